import { admitsUnmeasured, budgetTest, hasBounds } from '../budgets';
import { tidy } from '../formula/evaluate';
import type { Filter } from '../liveFilter';
import { nameBy, namingColumnsOf } from '../names';
import { costOf, criterionOf } from '../pick';
import { NO_ROW, takeCells } from '../shape/shaped';
import {
  cellText,
  createTable,
  getColumn,
  isNumberColumn,
  metricsOf,
  parseNumberText,
} from '../table';
import type { Budget, Column, Objective, Table } from '../table';
import type { Curve } from './curves';
import { boundsAlong, boundsBy, errorLeavingOut, Span } from './Span';
import type { Derivations, Extent, ExtentOf } from './Span';

/** A point between two measured loads. It is a run to make, not a result. */
export interface Estimate {
  readonly name: string;
  /** Its one row, in the columns of the table that it was estimated from. */
  readonly table: Table;
  /** The column that it lies along, and the measured loads on either side. */
  readonly load: string;
  readonly between: readonly [number, number];
  /** The rows at those loads. */
  readonly neighbours: readonly number[];
  /**
   * For the objective, each limited column and any asked for, the larger relative error of leaving out one of
   * those loads and predicting it. A derived column has its inputs' errors, passed on. Null where
   * neither has a load beyond it.
   */
  readonly doubt: ReadonlyMap<string, number | null>;
}

/**
 * The best point between measured loads that meets every budget, or null if none is strictly better
 * on the objective than the pick. It is what a scan of every span's `loadsWithin` would find: of
 * equals, the lowest load of the first curve. Halving each curve and span, and dropping a half whose bounds
 * cannot fit or win, only makes that quick.
 */
export function bestEstimate(
  filter: Filter,
  objective: Objective,
  curves: readonly Curve[],
  derivations: Derivations,
  alsoDoubted: readonly Column[] = [],
): Estimate | null {
  const { table } = filter;
  const goal = criterionOf(table, objective);
  const pick = filter.pick(objective);
  const budgets = [...filter.budgets].map(([name, budget]) => ({
    column: getColumn(table, name),
    budget,
  }));
  const textTests = budgets.flatMap(({ column, budget }) =>
    column.type === 'text' ? budgetTest(column, budget) : [],
  );
  const numberTests = budgets.flatMap(({ column, budget }) =>
    column.type === 'number'
      ? { ...budget, values: column.values, mayMeet: boundsTest(budget) }
      : [],
  );
  let best: { cost: number; span?: Span; load: number } = {
    cost: pick === null ? Infinity : costOf(goal, pick),
    load: NaN,
  };

  const leastCost = (boundsOf: ExtentOf) =>
    goal.sign * boundsOf(goal.values)[goal.sign > 0 ? 0 : 1];
  /** The least that these loads can cost, or NaN if none of them can both fit and win. */
  const promiseOf = (span: Span, from: number, to: number): number => {
    const boundsOf = span.boundsOver(from, to);
    const cost = leastCost(boundsOf);
    const mayFit = () => numberTests.every(({ values, mayMeet }) => mayMeet(boundsOf(values)));
    return mayWin(span, from, cost) && mayFit() ? cost : NaN;
  };
  const mayWin = (span: Span, load: number, cost: number) =>
    cost < best.cost || (cost === best.cost && span === best.span && load < best.load);

  const search = (span: Span) => {
    const { count, loadAt } = loadsWithin(span);
    const partOf = (first: number, last: number) => ({
      first,
      last,
      cost: promiseOf(span, loadAt(first), loadAt(last)),
    });
    const parts = count > 0 ? [partOf(0, count - 1)] : [];
    for (let part = parts.pop(); part; part = parts.pop()) {
      const { first, last, cost } = part;
      if (!mayWin(span, loadAt(first), cost)) continue;
      if (first === last) best = { cost, span, load: loadAt(first) };
      else {
        const middle = (first + last) >> 1;
        const [lower, upper] = [partOf(first, middle), partOf(middle + 1, last)];
        parts.push(...(upper.cost < lower.cost ? [lower, upper] : [upper, lower]));
      }
    }
  };

  const isHopeless = (boundsOf: ExtentOf) =>
    leastCost(boundsOf) > best.cost ||
    numberTests.some(({ values, min = -Infinity, max = Infinity }) => {
      const bounds = boundsOf(values);
      return bounds[0] > max || bounds[1] < min;
    });

  const searchCurve = (curve: Curve, first: number, last: number) => {
    if (last - first > 1) {
      if (isHopeless(boundsAlong(curve, first, last, derivations))) return;
      const middle = (first + last) >> 1;
      searchCurve(curve, first, middle);
      searchCurve(curve, middle, last);
      return;
    }
    const span = new Span(curve, first, derivations);
    if (Number.isNaN(promiseOf(span, curve.loads[first]!, curve.loads[last]!))) return;
    if (textTests.every((meets) => span.neighbours.every(meets))) search(span);
  };

  for (const curve of curves) searchCurve(curve, 0, curve.loads.length - 1);
  if (!best.span) return null;
  const limited = budgets.filter(({ budget }) => hasBounds(budget)).map(({ column }) => column);
  const deciding = [getColumn(table, objective.column), ...limited, ...alsoDoubted];
  return estimateAt(table, best.span, best.load, deciding, derivations);
}

/** Whether some value within the bounds meets the budget. */
function boundsTest(budget: Budget): (bounds: Extent) => boolean {
  const { min = -Infinity, max = Infinity } = budget;
  const allowed = budget.allowed?.map(parseNumberText);
  const excluded = budget.excluded?.map(parseNumberText) ?? [];
  const allowsNone =
    admitsUnmeasured(budget) &&
    !excluded.includes(NaN) &&
    (allowed?.some((each) => !Number.isFinite(each)) ?? true);
  return ([least, most]) =>
    Number.isNaN(least)
      ? allowsNone
      : most >= min &&
        least <= max &&
        !(least === most && excluded.includes(least)) &&
        (allowed?.some((value) => value >= least && value <= most) ?? true);
}

/** The loads that an estimate may name: whole, or round numbers 1,000 to 10,000 to a span. */
export function loadsWithin({ between: [low, high], curve: { sweep } }: Span) {
  const fine = 10 ** (Math.floor(Math.log10(tidy(high - low))) - 3);
  const step = sweep.whole.has(sweep.load.values) ? Math.max(1, fine) : fine;
  const first = Math.floor(tidy(low / step)) + 1;
  return {
    count: Math.ceil(tidy(high / step)) - first,
    loadAt: (index: number) => tidy((first + index) * step),
  };
}

function estimateAt(
  table: Table,
  span: Span,
  load: number,
  deciding: readonly Column[],
  derivations: Derivations,
): Estimate {
  const { curve, between, neighbours } = span;
  const { sweep } = curve;
  const moving = new Set([sweep.load, ...sweep.followers, ...deciding]);
  const cellOf = (column: Column): Column => {
    const own = sweep.identity.find(({ name }) => name === column.name) ?? column;
    // A run's file, date or count of repeats says nothing of a run that was never made.
    const isShared =
      neighbours.every((row) => cellText(own, row) === cellText(own, neighbours[0]!)) &&
      !(column.kind === 'label' && column.origin);
    const cell = takeCells(own, Uint32Array.of(isShared ? neighbours[0]! : NO_ROW));
    if (cell.type === 'text' || column.type === 'text') return cell;
    if (column.kind !== 'metric' && !moving.has(column)) return cell;
    const values = Float64Array.of(span.valueAt(column.values, load));
    return { ...column, values, unreadable: undefined, repeats: undefined, slopes: undefined };
  };
  const doubt = deciding
    .filter(isNumberColumn)
    .map(({ name, values }) => [name, doubtAt(table, span, load, values, derivations)] as const);
  const naming = [...new Set([...namingColumnsOf(table), sweep.load])].map(cellOf);
  return {
    name: nameBy(naming, 0),
    table: createTable(table.name, table.columns.map(cellOf)),
    load: sweep.load.name,
    between,
    neighbours,
    doubt: new Map(doubt),
  };
}

/**
 * As a share of the figure. A derived column takes the furthest that its inputs' doubt can carry it.
 * Its own error would hide a step: a rate that falls a little short needs one more replica.
 */
function doubtAt(
  table: Table,
  span: Span,
  load: number,
  values: Float64Array,
  derivations: Derivations,
): number | null {
  const ofMeasured = (cells: Float64Array) => {
    const errors = [span.at, span.at + 1].flatMap(
      (left) => errorLeavingOut(span.curve, left, cells, derivations) ?? [],
    );
    return errors.length > 0 ? Math.max(...errors) : null;
  };
  if (!derivations.has(values)) return ofMeasured(values);
  const [least, most] = boundsBy(derivations, (cells) => {
    const value = span.valueAt(cells, load);
    const isExact = !metricsOf(table).some((column) => column.values === cells);
    const reach = isExact ? 0 : Math.abs(value) * (ofMeasured(cells) ?? NaN);
    return [value - reach, value + reach];
  })(values);
  const value = span.valueAt(values, load);
  const doubt = least === most ? 0 : Math.max(most - value, value - least) / Math.abs(value);
  return Number.isFinite(doubt) ? doubt : null;
}
