import { groups } from 'd3-array';
import { countOf } from '../../../engine/format';
import { allRows, orderByClass } from '../../../engine/partition';
import type { DescribedSheet } from '../../meaning/priors';
import type { Profile } from '../../profiles/profile';
import { checkTableSize } from '../limits';
import { listed } from '../phrases';
import { cellsMatching } from '../shapes/toolLayouts';
import { rowsOf } from '../sheet';
import type { JoinedSheet, Pairing, RowPairs } from './JoinedSheet';
import { keysOf } from './joinKeys';
import { Keys } from './Keys';

export interface GuessedJoin extends Pairing {
  /** The path of the right sheet, and how its rows were matched, for the user. */
  readonly path: string;
  /** Absent where the tool states the join, so that nothing about it is a guess. */
  readonly how: string | undefined;
}

/**
 * How the rows of two sheets that describe the same configs pair up; undefined if they do not. A row
 * without a match is kept.
 */
export function guessJoin(left: JoinedSheet, right: DescribedSheet): GuessedJoin | undefined {
  const rule = left.profile?.join === right.profile?.join ? left.profile?.join : undefined;
  const ruled = rule?.map(({ name }) => name) ?? [];
  const found = rule
    ? { keys: Keys.of(ruled, keysByRule(left, rule), keysByRule(right, rule)), names: ruled }
    : keysOf(left, right);
  if (!found?.keys.matchCount) return undefined;
  const place = `The join of ${left.path} and ${right.path}`;
  const width = left.columns.size + right.columns.size;
  const check = (count: number) => checkTableSize(place, count, width);
  const { pairs, isByOrder, isRepeated, unmatched } = pairsOf(found.keys, !rule, check);
  const how =
    `on ${listed(found.names)}.` +
    (isRepeated ? ' A row with several matches appears once for each.' : '') +
    (isByOrder ? ' Rows that nothing tells apart were paired in their order.' : '') +
    (unmatched > 0 ? ` ${countOf(unmatched, 'row')} had no match and stayed partly empty.` : '');
  return { pairs, on: found.names, path: right.path, how: rule ? undefined : how };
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
  joins: readonly Pick<GuessedJoin, 'path' | 'how'>[],
): string[] {
  const guessed = joins.filter(({ how }) => how);
  return groups(guessed, ({ how }) => how!).map(([how, alike]) => {
    const paths = [...new Set([first, ...alike.map(({ path }) => path)])];
    return `${paths.length > 1 ? listed(paths) : `The tables of ${first}`} were joined ${how}`;
  });
}

/** With `pairsRepeats`, a key that both sides repeat equally often stands for repeated runs. */
function pairsOf({ left, right }: Keys, pairsRepeats: boolean, check: (count: number) => void) {
  const { rows, starts } = orderByClass(right, allRows(right.classOf.length));
  const pairs: RowPairs = { left: [], right: [] };
  let [isByOrder, isRepeated, unmatched] = [false, false, 0];
  const pair = (own: number, other: number) => {
    pairs.left.push(own);
    check(pairs.right.push(other));
    if (own < 0 || other < 0) unmatched++;
  };
  left.classOf.forEach((key, row) => {
    const matchCount = right.sizes[key]!;
    if (matchCount === 0) pair(row, -1);
    else if (pairsRepeats && matchCount === left.sizes[key]) {
      isByOrder ||= matchCount > 1;
      pair(row, rows[starts[key]!++]!);
    } else {
      isRepeated ||= matchCount > 1 || left.sizes[key]! > 1;
      for (let at = 0; at < matchCount; at++) pair(row, rows[starts[key]! + at]!);
    }
  });
  right.classOf.forEach((key, row) => left.sizes[key] || pair(-1, row));
  return { pairs, isByOrder, isRepeated, unmatched };
}
