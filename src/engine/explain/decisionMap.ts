import { budgetTest, withBudget } from '../budgets';
import type { Side } from '../budgets';
import type { Filter } from '../liveFilter';
import { keepRows } from '../partition';
import { costOf, criterionOf, rowComparator, rowsCostingAtMost } from '../pick';
import { sortedRows } from '../sortedRows';
import { getNumberColumn } from '../table';
import type { Budgets, Objective } from '../table';

/** One bound's slider. */
export interface Strip {
  readonly column: string;
  readonly side: Side;
  /** Rising values that cut the track into the smallest parts worth drawing. */
  readonly edges: readonly number[];
}

/** A stretch of a track, from the limit `from` up to, but not including, the next one's. */
export interface WinningRange {
  readonly from: number;
  /** The pick with the limit at `from`. */
  readonly row: number;
  /** How many configs win in turn here. Above 1, they were too close together to list. */
  readonly winners: number;
}

/**
 * Which config wins at each limit, given every other budget, from the tightest limit to the
 * loosest. Short of the first range nothing fits, and the last has no end. With more winners than
 * the track has edges, neighbours that span no whole part of it are merged, so the map stays small.
 */
export function decisionMap(filter: Filter, objective: Objective, track: Strip): WinningRange[] {
  const { values } = getNumberColumn(filter.table, track.column);
  const winners = winnersAlong(filter, objective, track);
  const isCrowded = winners.length > track.edges.length;
  const sign = track.side === 'max' ? 1 : -1;
  const edges = track.edges.map((edge) => edge * sign).sort((a, b) => a - b);
  let part = 0;
  const partOf = (row: number) => {
    while (part < edges.length && edges[part]! <= values[row]! * sign) part++;
    return part;
  };

  const ranges: { from: number; row: number; winners: number }[] = [];
  let afterNarrow = false;
  for (let i = 0; i < winners.length; i++) {
    const [row, next] = [winners[i]!, winners[i + 1]];
    const start = partOf(row);
    const isNarrow = isCrowded && next !== undefined && partOf(next) - start < 2;
    if (isNarrow && afterNarrow) ranges.at(-1)!.winners++;
    else ranges.push({ from: values[row]!, row, winners: 1 });
    afterNarrow = isNarrow;
  }
  return ranges;
}

/** All that a map depends on besides the table, as text: its own limit is no part of that. */
export function premiseOf(budgets: Budgets, objective: Objective, { column, side }: Strip): string {
  return JSON.stringify([
    objective,
    column,
    side,
    ...withBudget(budgets, column, { [side]: undefined }),
  ]);
}

/** Sorting a row costs about as much as walking past this many. */
const SORT_COST = 8;

/** Loosens the bound through the column's values, noting each row that takes over the lead. */
function winnersAlong(filter: Filter, objective: Objective, track: Strip): Uint32Array {
  const { table, broken } = filter;
  const column = getNumberColumn(table, track.column);
  const { values } = column;
  const rising = track.side === 'max';
  const rest = { ...filter.budgets.get(track.column), [track.side]: rising ? Infinity : -Infinity };
  const meetsRest = budgetTest(column, rest);
  const weight = filter.weightOf(track.column);
  const goal = criterionOf(table, objective);
  const compare = rowComparator(table, objective);
  const order = sortedRows(values);

  const winners = new Uint32Array(order.length);
  let count = 0;
  let leader = -1;
  let leadingCost = Number.MAX_VALUE;
  const admit = (row: number) => {
    if (broken[row] !== 0 && broken[row] !== weight) return;
    const cost = costOf(goal, row);
    if (cost > leadingCost || !meetsRest(row)) return;
    if (cost === leadingCost && leader >= 0 && compare(row, leader) > 0) return;
    // Rows of one value come in together, so only the best of them ever wins.
    if (leader >= 0 && values[row] === values[leader]) count--;
    winners[count++] = leader = row;
    leadingCost = cost;
  };

  for (let seen = 1; seen <= order.length; seen++) {
    admit(order[rising ? seen - 1 : order.length - seen]!);
    const isPowerOfTwo = (seen & (seen - 1)) === 0;
    if (!isPowerOfTwo) continue;
    // Soon few rows are good enough to take the lead, and the objective's index lists those.
    const challengers = rowsCostingAtMost(goal, leadingCost);
    if (challengers.length * SORT_COST > seen) continue;
    keepRows(challengers, meetsRest)
      .sort((a, b) => (values[a]! - values[b]!) * (rising ? 1 : -1))
      .forEach(admit);
    break;
  }
  return winners.subarray(0, count);
}
