import { LEAST_STRIDE, undominated } from './dominanceTree';
import type { Points } from './dominanceTree';
import type { Filter } from './liveFilter';
import { costOf, criterionOf, rowsCostingAtMost } from './pick';
import type { Criterion } from './pick';
import type { Objective, Table } from './table';

/**
 * The rows that no other of `rows` dominates, in table order. A row that lacks a measurement of
 * any objective is left out and dominates nothing. Exact duplicates are all on the front.
 */
export function paretoFront(
  table: Table,
  rows: ArrayLike<number>,
  objectives: readonly Objective[],
): Uint32Array {
  if (objectives.length === 0) return Uint32Array.from(rows).sort();
  const criteria = objectives.map((objective) => criterionOf(table, objective));
  return undominated(dropPlainlyDominated(rows, criteria)).slice().sort();
}

/**
 * Whether `row` is on the front of the feasible rows. For a few rows this is far cheaper than a
 * whole front: only the rows that match `row` on its strongest objective are looked at.
 */
export function isOnFront(filter: Filter, row: number, objectives: readonly Objective[]): boolean {
  const criteria = objectives.map((objective) => criterionOf(filter.table, objective));
  if (!filter.fits[row] || criteria.some((each) => costOf(each, row) === Infinity)) return false;
  const [rivals = []] = criteria
    .map((each) => rowsCostingAtMost(each, costOf(each, row)))
    .sort((a, b) => a.length - b.length);
  for (const rival of rivals) {
    if (filter.fits[rival] && dominates(criteria, rival, row)) return false;
  }
  return true;
}

/** Whether row `a` is at least as good as row `b` on every criterion, and better on one. */
export function dominates(criteria: readonly Criterion[], a: number, b: number): boolean {
  let better = false;
  for (const criterion of criteria) {
    const costA = costOf(criterion, a);
    const costB = costOf(criterion, b);
    if (costA > costB || costB === Infinity) return false;
    better ||= costA < costB;
  }
  return better;
}

/** Copies out the measured rows that no pivot dominates. On most tables that leaves very few. */
function dropPlainlyDominated(rows: ArrayLike<number>, criteria: readonly Criterion[]): Points {
  const width = criteria.length;
  const stride = Math.max(width, LEAST_STRIDE);
  const pivots = Float64Array.from(
    choosePivots(rows, criteria).flatMap((row) => criteria.map((each) => costOf(each, row))),
  );
  const ids = new Uint32Array(rows.length);
  const costs = new Float64Array(rows.length * stride);
  let count = 0;
  nextRow: for (let i = 0; i < rows.length; i++) {
    const row = rows[i]!;
    const start = count * stride;
    for (let axis = 0; axis < width; axis++) {
      const cost = costOf(criteria[axis]!, row);
      if (cost === Infinity) continue nextRow;
      costs[start + axis] = cost;
    }
    for (let pivot = 0; pivot < pivots.length; pivot += width) {
      let axis = 0;
      let isBetter = false;
      for (; axis < width && pivots[pivot + axis]! <= costs[start + axis]!; axis++)
        isBetter ||= pivots[pivot + axis]! < costs[start + axis]!;
      if (axis === width && isBetter) continue nextRow;
    }
    ids[count++] = row;
  }
  return { ids: ids.subarray(0, count), costs, width, stride };
}

const PIVOT_CANDIDATES = 512;
const MOST_PIVOTS = 16;

/** Rows that dominate many others. Which ones are chosen affects the speed, never the front. */
function choosePivots(rows: ArrayLike<number>, criteria: readonly Criterion[]): number[] {
  if (rows.length < PIVOT_CANDIDATES * 8) return [];
  const candidates = Array.from(
    { length: PIVOT_CANDIDATES },
    (_, i) => rows[Math.floor((i * rows.length) / PIVOT_CANDIDATES)]!,
  );
  return candidates
    .filter((row) => !candidates.some((other) => dominates(criteria, other, row)))
    .map((row) => ({ row, wins: candidates.filter((b) => dominates(criteria, row, b)).length }))
    .filter(({ wins }) => wins > 0)
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_PIVOTS)
    .map(({ row }) => row);
}
