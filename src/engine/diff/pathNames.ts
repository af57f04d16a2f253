import { sourceRowsOf } from '../shape/shaped';
import type { Shaped } from '../shape/shaped';
import { cellText } from '../table';
import type { Table } from '../table';
import { undated } from './versions';

/** One of the two tables: a row for each config, and the runs that it was made from. */
export interface Measured extends Shaped {
  readonly runs: Table;
  /** Whether the user asked that repeats stay apart. */
  readonly areRunsWanted?: boolean;
}

const REPEAT = /(?<![a-z])(run|rep|repeat|seed|attempt)[\s_=#-]?\d+/gi;

/**
 * What the paths of its files call each config, for the old table's rows and then the new one's.
 * `file.variant` cannot serve, since it holds only what differs among the files of one table.
 */
export function pathNames(before: Measured, after: Measured): string[] {
  const folders = [before, after].map(({ runs }) => foldersOf(runs));
  const [old, now] = [before, after].map((side, at) => {
    const { root } = folders[at]!;
    // The folder that holds a table says nothing, unless the other table has it inside.
    return wordsByRow(side, root !== null && !folders[1 - at]!.inner.has(root));
  }) as [string[][], string[][]];
  return [...withoutVersion(old, now), ...withoutVersion(now, old)];
}

function foldersOf(runs: Table) {
  const column = runs.columns.find(({ role }) => role === 'folder');
  const paths = column?.type === 'text' ? column.categories.map((path) => path.split('/')) : [];
  const root = paths[0] && paths.every(([top]) => top === paths[0]![0]) ? paths[0][0]! : null;
  return { root, inner: new Set(paths.flatMap((path) => path.slice(root === null ? 0 : 1))) };
}

/** A run's folder and file, as far as the table has columns for them. */
export function pathInColumns(runs: Table): (row: number) => string {
  const [folder, file] = ['folder', 'file'].map((place) =>
    runs.columns.find(({ role }) => role === place),
  );
  return (row) =>
    `${folder ? cellText(folder, row) : ''}/${file ? cellText(file, row) : runs.name}`;
}

/** The words that the paths of all a config's runs have. Rows from the same files share a list. */
export function wordsByRow(side: Measured, skipsRoot: boolean): string[][] {
  const { table, runs } = side;
  const pathOf = pathInColumns(runs);
  const wordsOf = (path: string) => wordsIn(skipsRoot ? path.slice(path.indexOf('/')) : path);
  const known = new Map<string, string[]>();
  return Array.from({ length: table.rowCount }, (_, row) => {
    const paths = [...new Set(sourceRowsOf(side, row).map(pathOf))];
    const key = paths.join('\n');
    if (!known.has(key)) known.set(key, shared(paths.map(wordsOf)));
    return known.get(key)!;
  });
}

/** Without its dates, its count of repeats and its extension. */
export function wordsIn(path: string): string[] {
  const lasting = undated(path)
    .replace(/\.[a-z]\w{0,7}(\.gz)?$/i, '')
    .replace(REPEAT, '');
  return lasting.match(/[\p{L}\p{N}.+]+/gu) ?? [];
}

function shared(lists: readonly string[][]): string[] {
  return lists.reduce((sofar, list) => sofar.filter((word) => list.includes(word)));
}

/** A word in every path of one table and in none of the other's, such as `v2`, names the version. */
function withoutVersion(own: readonly string[][], other: readonly string[][]): string[] {
  const elsewhere = new Set([...new Set(other)].flat());
  const version = shared([...new Set(own)]).filter((word) => !elsewhere.has(word));
  return own.map((list) => list.filter((word) => !version.includes(word)).join(' '));
}
