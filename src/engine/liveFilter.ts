import { admitsUnmeasured, budgetTest, choiceOf, NO_BUDGETS, sameBudget } from './budgets';
import { Lane } from './lane';
import type { ByRow } from './lane';
import { pickRow } from './pick';
import { countBelow, countUpTo, rowsBetween, sortedRows, unmeasuredRows } from './sortedRows';
import { getColumn, getNumberColumn, lengthOf } from './table';
import type { Budget, Budgets, Column, Objective, Table } from './table';

/** Rows that crossed one column's budget together: 1 into it, or -1 out of it. */
export interface Crossing {
  readonly weight: number;
  readonly change: 1 | -1;
  /** Where among them those stand that break no other budget, and so came to fit or ceased to. */
  readonly decided: Uint32Array;
  /** The same for those that break the budget of this weight, and no other. */
  readonly breakingOnly: (weight: number) => Uint32Array;
  /** The entry of each of them in an array by row. */
  readonly entriesOf: (byRow: ByRow) => ByRow;
}

/** The rows that fit, for reading. Only the filter's owner moves its budgets. */
export type Filter = Readonly<Omit<LiveFilter, 'update'>>;

/**
 * Feasibility kept up to date as budgets move, by Crossfilter's method: moving a bound touches
 * only the rows that cross it. It always agrees with `feasibleRows`, its oracle in the tests.
 *
 * This is the engine's one mutable object. Its arrays describe the budgets of the last `update`.
 */
export class LiveFilter {
  /** 1 for each feasible row. */
  readonly fits: Uint8Array;
  /**
   * For each row, the summed weights of the columns whose budgets it breaks. Any two weights add
   * up to more than any one, so a row breaks exactly one budget when this equals that weight.
   */
  readonly broken: Uint32Array;
  count: number;
  budgets = NO_BUDGETS;
  /** Rises by one with each update that changed a budget. */
  version = 0;
  /** Rises whenever a row comes to fit or ceases to. */
  fitsVersion = 0;
  /** What the last version changed, or null when that was more than one column's budget. */
  private crossings: Crossing[] | null = null;
  /** For the column that moved last. Every change of `broken` goes through it, or ends it. */
  private lane: Lane | null = null;
  /** The arrays that the last version's crossings were looked up in, as the next one's will be. */
  private readonly lookedUp = new Set<ByRow>();

  constructor(readonly table: Table) {
    this.fits = new Uint8Array(table.rowCount).fill(1);
    this.broken = new Uint32Array(table.rowCount);
    this.count = table.rowCount;
    const failureWeight = 2 * table.columns.length + 1;
    this.cross(all(Uint32Array.from(table.failures.keys()), -1), failureWeight);
  }

  weightOf(column: string): number {
    const { columns } = this.table;
    return columns.length + 1 + columns.indexOf(getColumn(this.table, column));
  }

  update(budgets: Budgets): this {
    const before = this.budgets;
    const moved = [...new Set([...before.keys(), ...budgets.keys()])].filter(
      (name) => !sameBudget(before.get(name), budgets.get(name)),
    );
    const columns = moved.map((name) => getColumn(this.table, name));
    this.budgets = budgets;
    if (moved.length === 0) return this;
    this.lookedUp.clear();
    const crossings = columns.flatMap((column) => {
      const [was, is] = [before.get(column.name) ?? {}, budgets.get(column.name) ?? {}];
      const isByRank = column.type === 'number' && !choiceOf(was) && !choiceOf(is);
      const order = isByRank ? sortedRows(column.values) : null;
      if (order !== this.lane?.order) this.lane = order && new Lane(order);
      const stretches = isByRank
        ? rankedCrossings(column.values, this.lane!, was, is)
        : scannedCrossings(column, was, is);
      return stretches
        .filter(({ start, end }) => start < end)
        .map((stretch) => this.cross(stretch, this.weightOf(column.name)));
    });
    this.version++;
    this.crossings = moved.length === 1 ? crossings : null;
    return this;
  }

  /** What has changed since a version, or null where it takes a look at every row to tell. */
  crossingsSince(version: number): readonly Crossing[] | null {
    if (version === this.version) return [];
    return version === this.version - 1 ? this.crossings : null;
  }

  /** Does a little of the work that makes more steps on the same column quicker. False once done. */
  workAhead(): boolean {
    return [this.broken, ...this.lookedUp].some((byRow) => this.lane?.copySlice(byRow));
  }

  /** The feasible rows in table order. */
  rows(): Uint32Array {
    const { fits } = this;
    const rows = new Uint32Array(this.count);
    for (let row = 0, next = 0; next < rows.length; row++) {
      rows[next] = row;
      next += fits[row]!;
    }
    return rows;
  }

  /** How many of the rows that fit have a measurement in a column, and so could win on it. */
  countMeasured(column: string): number {
    const { values } = getNumberColumn(this.table, column);
    return unmeasuredRows(values).reduce((count, row) => count - this.fits[row]!, this.count);
  }

  /** The same row as `pickRow` over `rows()`, found from the good end of the objective's index. */
  pick(objective: Objective): number | null {
    const { fits } = this;
    const { values } = getNumberColumn(this.table, objective.column);
    const order = sortedRows(values);
    const { min = -Infinity, max = Infinity } = this.budgets.get(objective.column) ?? {};
    const step = objective.direction === 'min' ? 1 : -1;
    const first = step > 0 ? countBelow(values, min) : countUpTo(values, max) - 1;
    for (let i = first; this.count > 0 && i >= 0 && i < order.length; i += step) {
      if (!fits[order[i]!]) continue;
      const best = values[order[i]!]!;
      const ties = rowsBetween(values, best, best).filter((row) => fits[row]);
      return pickRow(this.table, ties, objective);
    }
    return null;
  }

  private cross({ lane, start, end, change }: Stretch, weight: number): Crossing {
    const { broken, fits } = this;
    const rows = lane.order.subarray(start, end);
    const sums = lane.read(broken, start, end);
    for (let i = 0; i < rows.length; i++) broken[rows[i]!] = sums[i]! -= change * weight;
    lane.write(broken, start, sums);
    const breakingOnly = (other: number) => placesOf(sums, change > 0 ? other : other + weight);
    const decided = breakingOnly(0);
    const fit = Number(change > 0);
    for (let i = 0; i < decided.length; i++) fits[rows[decided[i]!]!] = fit;
    this.count += change * decided.length;
    if (decided.length > 0) this.fitsVersion++;
    const entriesOf = (byRow: ByRow) => {
      this.lookedUp.add(byRow);
      return lane.read(byRow, start, end);
    };
    return { weight, change, decided, breakingOnly, entriesOf };
  }
}

/** Without a branch, which would be guessed wrong half of the time. */
function placesOf(entries: ByRow, wanted: number): Uint32Array {
  const places = new Uint32Array(entries.length);
  let count = 0;
  for (let i = 0; i < entries.length; i++) {
    places[count] = i;
    count += Number(entries[i] === wanted);
  }
  return places.subarray(0, count);
}

/** The rows of a lane from one rank up to another, which enter a budget or leave it. */
interface Stretch {
  readonly lane: Lane;
  readonly start: number;
  readonly end: number;
  readonly change: 1 | -1;
}

function all(rows: Uint32Array, change: 1 | -1): Stretch {
  return { lane: new Lane(rows), start: 0, end: rows.length, change };
}

function rankedCrossings(values: Float64Array, lane: Lane, before: Budget, after: Budget) {
  const ranksOf = ({ min = -Infinity, max = Infinity }: Budget) => {
    const start = countBelow(values, min);
    return { start, end: Math.max(start, countUpTo(values, max)) };
  };
  const onlyIn = (a: Budget, b: Budget, change: 1 | -1): Stretch[] => {
    const [inside, outside] = [ranksOf(a), ranksOf(b)];
    return [
      { lane, start: inside.start, end: Math.min(inside.end, outside.start), change },
      { lane, start: Math.max(inside.start, outside.end), end: inside.end, change },
      ...(admitsUnmeasured(a) && !admitsUnmeasured(b) ? [all(unmeasuredRows(values), change)] : []),
    ];
  };
  return [...onlyIn(after, before, 1), ...onlyIn(before, after, -1)];
}

function scannedCrossings(column: Column, before: Budget, after: Budget) {
  const met = budgetTest(column, before);
  const meets = budgetTest(column, after);
  const rowCount = lengthOf(column);
  // One buffer holds both lists: entering rows from its start, leaving rows from its end.
  const rows = new Uint32Array(rowCount);
  let entered = 0;
  let left = rowCount;
  for (let row = 0; row < rowCount; row++) {
    const now = meets(row);
    if (now !== met(row)) rows[now ? entered++ : --left] = row;
  }
  return [all(rows.subarray(0, entered), 1), all(rows.subarray(left), -1)];
}
