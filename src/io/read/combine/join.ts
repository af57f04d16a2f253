import { groups } from 'd3-array';
import { countOf } from '../../../engine/format';
import type { DescribedSheet } from '../../meaning/priors';
import type { Profile } from '../../profiles/profile';
import { Cells } from '../cells/Cells';
import { checkTableSize } from '../limits';
import { fileNameOf } from '../paths';
import { listed } from '../phrases';
import { cellsMatching } from '../shapes/toolLayouts';
import { freeName, namesOf, rowsOf, turnCounter } from '../sheet';
import { cellsById, comparablesOf, idOf } from './families';
import { keysOf } from './joinKeys';
import type { Keys } from './joinKeys';

/** Rows of the left and the right sheet that make one row. -1 stands for no row. */
export type RowPair = readonly [number, number];

export interface Joined {
  readonly sheet: DescribedSheet;
  readonly on: readonly string[];
  /** The path of the right sheet, and how its rows were matched, for the user. */
  readonly path: string;
  /** Absent where the tool states the join, so that nothing about it is a guess. */
  readonly how: string | undefined;
}

/**
 * Two sheets that describe the same configs, side by side; undefined if they do not. A row without
 * a match is kept.
 */
export function join(left: DescribedSheet, right: DescribedSheet): Joined | undefined {
  const rule = left.profile?.join === right.profile?.join ? left.profile?.join : undefined;
  const keys = rule
    ? {
        names: rule.map(({ name }) => name),
        left: keysByRule(left, rule),
        right: keysByRule(right, rule),
      }
    : keysOf(left, right);
  if (!keys) return undefined;
  const place = `The join of ${left.path} and ${right.path}`;
  const width = left.columns.size + right.columns.size;
  const { pairs, isByOrder } = pairsOf(keys, !rule, (count) => checkTableSize(place, count, width));
  const matched = pairs.filter((pair) => !pair.includes(-1));
  if (matched.length === 0) return undefined;

  const unmatched = pairs.length - matched.length;
  const isRepeated = [0, 1].some(
    (side) => new Set(matched.map((pair) => pair[side])).size < matched.length,
  );
  const how =
    `on ${listed(keys.names)}.` +
    (isRepeated ? ' A row with several matches appears once for each.' : '') +
    (isByOrder ? ' Rows that nothing tells apart were paired in their order.' : '') +
    (unmatched > 0 ? ` ${countOf(unmatched, 'row')} had no match and stayed partly empty.` : '');
  return {
    sheet: sideBySide(left, right, pairs),
    on: keys.names,
    path: right.path,
    how: rule ? undefined : how,
  };
}

function keysByRule(sheet: DescribedSheet, rule: NonNullable<Profile['join']>): string[] {
  const columns = rule.map(({ column }) => cellsMatching(sheet, column));
  return rowsOf(sheet).map((row) =>
    rule.map(({ part }, at) => part.exec(`${columns[at]?.at(row)}`)).join(' '),
  );
}

/** One sentence for all the tables that were joined in the same way. */
export function joinWarnings(
  first: string,
  joins: readonly Pick<Joined, 'path' | 'how'>[],
): string[] {
  const guessed = joins.filter(({ how }) => how);
  return groups(guessed, ({ how }) => how!).map(([how, alike]) => {
    const paths = [...new Set([first, ...alike.map(({ path }) => path)])];
    return `${paths.length > 1 ? listed(paths) : `The tables of ${first}`} were joined ${how}`;
  });
}

/** With `pairsRepeats`, a key that both sides repeat equally often stands for repeated runs. */
function pairsOf({ left, right }: Keys, pairsRepeats: boolean, check: (count: number) => void) {
  const [leftRows, rightRows] = [rowsByKey(left), rowsByKey(right)];
  const turnOf = turnCounter();
  const pairs: RowPair[] = [];
  let isByOrder = false;
  left.forEach((key, row) => {
    const matches = rightRows.get(key) ?? [-1];
    const turn = matches.length > 1 ? turnOf(key) : 0;
    const isRepeatedRun = pairsRepeats && matches.length === leftRows.get(key)!.length;
    isByOrder ||= isRepeatedRun && turn > 0;
    for (const match of isRepeatedRun ? [matches[turn]!] : matches) pairs.push([row, match]);
    check(pairs.length);
  });
  right.forEach((key, row) => leftRows.has(key) || pairs.push([-1, row]));
  check(pairs.length);
  return { pairs, isByOrder };
}

export function rowsByKey(keys: readonly string[]): Map<string, number[]> {
  const rows = new Map<string, number[]>();
  keys.forEach((key, row) => rows.get(key)?.push(row) ?? rows.set(key, [row]));
  return rows;
}

/**
 * A column in which the two disagree stays with each, and the right one's gets the `suffix`. The
 * `keys`, by id, are one column even where one side leaves them open.
 */
export function sideBySide(
  left: DescribedSheet,
  right: DescribedSheet,
  pairs: readonly RowPair[],
  {
    keys = [],
    suffix = fileNameOf(right.path),
  }: { keys?: readonly string[]; suffix?: string } = {},
): DescribedSheet {
  const [columns, meanings] = [new Map(left.columns), new Map(left.meanings)];
  const rightById = cellsById(right);
  const rightRows = pairs.map(([, row]) => row);
  const merged = new Set<Cells>();
  // Where the left rows stay as they are, so do their cells, however many files are joined.
  const keepsRows = pairs.filter(([row]) => row >= 0).length === left.rowCount;
  for (const name of namesOf(left).filter((each) => !keepsRows || rightById.has(idOf(each)))) {
    const [cells, other] = [left.columns.get(name)!, rightById.get(idOf(name))];
    const isKey = keys.includes(idOf(name));
    const isSame =
      other && (isKey || /^(file|folder|table|column 1)$/.test(name) || agree(cells, other, pairs));
    if (isSame) merged.add(other);
    if (pairs.length === left.rowCount && !isKey) continue;
    const joined = Cells.from(pairs.length, (row) => {
      const [own] = pairs[row]!;
      const lacks = own < 0 || (isKey && cells.at(own) === '');
      return lacks && isSame ? other.at(rightRows[row]!) : cells.at(own);
    });
    columns.set(name, joined);
  }
  for (const [name, cells] of right.columns) {
    if (merged.has(cells)) continue;
    const own = columns.has(name) ? `${name} (${right.quantity ?? right.title ?? suffix})` : name;
    const free = freeName(own, columns);
    meanings.set(free, right.meanings.get(name)!);
    columns.set(free, cells.take(rightRows));
  }
  const profile = left.profile ?? right.profile;
  return { path: left.path, rowCount: pairs.length, columns, meanings, profile, warnings: [] };
}

function agree(left: Cells, right: Cells, pairs: readonly RowPair[]): boolean {
  const [leftAt, rightAt] = [comparablesOf(left), comparablesOf(right)];
  return pairs.every(([l, r]) => l < 0 || r < 0 || leftAt(l) === rightAt(r));
}
