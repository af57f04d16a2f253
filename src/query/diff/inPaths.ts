/**
 * A table has columns only for what differs among its own files' names. Another measurement has
 * other files, so what the names say is looked up in the names themselves.
 */
import { wordsByRow, wordsIn } from '../../engine/diff/pathNames';
import { memoizeText } from '../../engine/memoize';
import { sourceRowsOf } from '../../engine/shape/shaped';
import {
  cellText,
  findColumn,
  numberColumn,
  parseNumberText,
  textColumn,
} from '../../engine/table';
import type { Column, ColumnInfo, Table } from '../../engine/table';
import { matterOf } from '../../io/meaning/pathWords';
import { tokensInPath, valuesInPath } from '../../io/read/combine/pathColumns';
import { fileNameOf, folderOf } from '../../io/read/paths';
import type { Answer } from '../answer';

function pathReader(runs: Table): (row: number) => string {
  const [folder, file] = ['folder', 'file'].map((place) =>
    runs.columns.find(({ role }) => role === place),
  );
  const only = runs.files?.fates.find(({ fate }) => fate === 'read')?.path ?? runs.name;
  return (row) => (file ? `${folder ? cellText(folder, row) : ''}/${cellText(file, row)}` : only);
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

const COMMIT_OR_BUILD = /^((?=.*\d)(?=.*[a-f])[\da-f]{7,40}|(build|nightly|job|pr)\d+)$/;

/**
 * The rows whose files would be called `text` among other files: their paths have its words, and
 * no more than all the paths have, so that `int8_awq` does not stand in for `int8` beside `fp16`.
 */
export function pathTest({ evaluator, view, shaped }: Answer, name: string, text: string) {
  const lasting = (words: readonly string[]) => words.filter((each) => !COMMIT_OR_BUILD.test(each));
  const runs = withColumnsInPaths(evaluator.runs(view.shape), PLACES);
  const words = wordsByRow({ ...shaped, runs }, false).map(lasting);
  const wanted = lasting(wordsIn(name === 'folder' ? text.slice(text.indexOf('/') + 1) : text));
  const stemOf = (word: string) => word.replace(/[\d.]+$/, '');
  const usual = [...new Set(words)]
    .map((list) => list.map(stemOf))
    .reduce((sofar, stems) => sofar.filter((stem) => stems.includes(stem)));
  return (row: number) =>
    wanted.length > 0 &&
    wanted.every((word) => words[row]!.includes(word)) &&
    words[row]!.every((word) => wanted.includes(word) || usual.includes(stemOf(word)));
}

const PLACES = (['folder', 'file'] as const).map((role) => ({
  name: role,
  role,
  kind: 'label' as const,
  unit: '',
}));

/** A word of the old row's paths, and the one that the new row's have in its place. */
export function changeInPaths(before: Answer, pick: number, after: Answer, row: number) {
  const [old, now] = [tokensBehind(before, pick), tokensBehind(after, row)];
  const changes = old.flatMap((was) => {
    const matter = matterOf(was);
    // A column is matched, or else the user has made it a label.
    if (!matter || now.includes(was) || findColumn(before.result.table, `file.${matter}`))
      return [];
    const is = now.find((token) => matterOf(token) === matter && !old.includes(token));
    return is ? [{ was, is }] : [];
  });
  return changes[0];
}

function tokensBehind({ evaluator, view, shaped }: Answer, row: number): string[] {
  const paths = new Set(sourceRowsOf(shaped, row).map(pathReader(evaluator.runs(view.shape))));
  const tokens = [...paths].flatMap(tokensInPath);
  return [...new Set(tokens.map((token) => token.toLowerCase().replace('=', '')))];
}
