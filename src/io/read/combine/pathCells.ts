/** Looks up in a table's paths what it has no column for, because its files' names all agree. */
import { pathInColumns } from '../../../engine/diff/pathNames';
import { memoizeText } from '../../../engine/memoize';
import { findColumn, numberColumn, parseNumberText, textColumn } from '../../../engine/table';
import type { Column, ColumnInfo, Table } from '../../../engine/table';
import { matterOf, mayNameConfig } from '../../meaning/pathWords';
import { fileNameOf, folderOf } from '../paths';
import { tokensInPath, valuesInPath } from './pathColumns';

export function pathReader(runs: Table): (row: number) => string {
  if (runs.columns.some(({ role }) => role === 'file')) return pathInColumns(runs);
  const only = runs.files?.fates.find(({ fate }) => fate === 'read')?.path ?? runs.name;
  return () => only;
}

/** The table with those of these columns that it lacks, and that every one of its paths gives. */
export function withColumnsInPaths(runs: Table, wanted: readonly ColumnInfo[]): Table {
  const pathOf = pathReader(runs);
  const added = wanted.flatMap(({ name, kind, role, unit, title, sources }): Column[] => {
    const cellIn = cellReader(name);
    if (!cellIn || findColumn(runs, name)) return [];
    const known = memoizeText(cellIn);
    const cells = Array.from({ length: runs.rowCount }, (_, row) => known(pathOf(row)));
    if (cells.includes('')) return [];
    const meaning = { kind, role, unit, title, sources, better: undefined };
    const values = cells.map(parseNumberText);
    const isText = !name.startsWith('file.') || values.some(Number.isNaN);
    return [isText ? textColumn(name, cells, meaning) : numberColumn(name, values, meaning)];
  });
  return added.length > 0 ? { ...runs, columns: [...runs.columns, ...added] } : runs;
}

function cellReader(name: string): ((path: string) => string) | undefined {
  if (name === 'file') return fileNameOf;
  if (name === 'folder') return (path) => fileNameOf(folderOf(path));
  if (!name.startsWith('file.')) return undefined;
  return (path) => valuesInPath(path).get(name.slice('file.'.length)) ?? '';
}

/** Whether a column of this name calls a config by its files. */
export function namesFiles(name: string): boolean {
  return /^(file|folder|file\.(variant|config))$/.test(name);
}

export function firstNaming(words: readonly string[]): string | undefined {
  return words.find(mayNameConfig);
}

/** The column that an option such as `file.conc=8` starts with. */
export function pathColumnIn(condition: string): string | undefined {
  return /^file\.\w+/.exec(condition)?.[0];
}

/** A word of the old paths that says what was run, and the one that the new paths have in its place. */
export function changedWord(table: Table, oldPaths: Iterable<string>, newPaths: Iterable<string>) {
  const [old, now] = [tokensOfAll(oldPaths), tokensOfAll(newPaths)];
  const changes = old.flatMap((was) => {
    const matter = matterOf(was);
    // A column is matched, or else the user has made it a label.
    if (!matter || now.includes(was) || findColumn(table, `file.${matter}`)) return [];
    const is = now.find((token) => matterOf(token) === matter && !old.includes(token));
    return is ? [{ was, is }] : [];
  });
  return changes[0];
}

function tokensOfAll(paths: Iterable<string>): string[] {
  const tokens = [...paths].flatMap(tokensInPath);
  return [...new Set(tokens.map((token) => token.toLowerCase().replace('=', '')))];
}
