import { tidy } from '../formula/evaluate';
import type { Operation } from '../formula/functions';
import type { Formula } from '../formula/parse';
import type { Curve } from './curves';
import { interpolate } from './interpolate';

/** By a computed column's values, the formula that gives them. Any other column is interpolated. */
export type Derivations = ReadonlyMap<Float64Array, Formula>;

/** Both are NaN where there is no value at all. */
export type Extent = readonly [least: number, most: number];
export type ExtentOf = (values: Float64Array) => Extent;

/** The part of a curve from its load number `at` to the next. Columns go by their `values`. */
export class Span {
  private interpolants?: Map<Float64Array, (load: number) => number>;

  constructor(
    readonly curve: Curve,
    readonly at: number,
    private readonly derivations: Derivations,
  ) {}

  get between(): [number, number] {
    return [this.curve.loads[this.at]!, this.curve.loads[this.at + 1]!];
  }

  /** The measured rows at its two ends. */
  get neighbours(): number[] {
    return this.curve.runs.slice(this.at, this.at + 2).flat();
  }

  valueAt(values: Float64Array, load: number): number {
    return this.boundsOver(load, load)(values)[0];
  }

  /**
   * Gives limits that a column keeps to from one load to another. They are exact for a measured
   * column, which is monotone, and for a single load; for a formula they may be wider.
   */
  boundsOver(from: number, to: number): ExtentOf {
    return boundsBy(this.derivations, (values) => {
      const first = this.interpolated(values, from);
      const last = from === to ? first : this.interpolated(values, to);
      if (Number.isNaN(first + last)) return [NaN, NaN];
      return first < last ? [first, last] : [last, first];
    });
  }

  private interpolated(values: Float64Array, load: number): number {
    const { sweep, loads, runs } = this.curve;
    if (values === sweep.load.values) return load;
    // Most spans are ruled out by their ends alone.
    if (load === loads[this.at]) return meanOf(values, runs[this.at]!);
    if (load === loads[this.at + 1]) return meanOf(values, runs[this.at + 1]!);
    this.interpolants ??= new Map();
    let interpolant = this.interpolants.get(values);
    if (!interpolant) {
      const [start, end] = [Math.max(0, this.at - 1), this.at + 3];
      const means = runs.slice(start, end).map((rows) => meanOf(values, rows));
      const smooth = interpolate(loads.slice(start, end), means, this.at - start);
      interpolant = sweep.whole.has(values) ? (each) => Math.round(smooth(each)) : smooth;
      this.interpolants.set(values, interpolant);
    }
    return interpolant(load);
  }
}

/** As `boundsOver`, from a curve's load number `first` to `last`. A gap leaves a column unbounded. */
export function boundsAlong(
  { runs }: Curve,
  first: number,
  last: number,
  derivations: Derivations,
) {
  return boundsBy(derivations, (values) => {
    let least = Infinity;
    let most = -Infinity;
    for (let at = first; at <= last; at++) {
      const mean = meanOf(values, runs[at]!);
      least = Math.min(least, mean);
      most = Math.max(most, mean);
    }
    return Number.isNaN(least) ? [-Infinity, Infinity] : [least, most];
  });
}

/** Extends the bounds of the measured columns to the formulas over them. */
export function boundsBy(derivations: Derivations, ofMeasured: ExtentOf): ExtentOf {
  let derived: Map<Formula, Extent> | undefined;
  const ofFormula = (formula: Formula): Extent => {
    if ('constant' in formula) return [formula.constant, formula.constant];
    if ('values' in formula) return ofColumn(formula.values);
    const { operation, operands } = formula;
    const first = ofFormula(operands[0]!);
    return boundsOfOperation(operation, first, operands[1] ? ofFormula(operands[1]) : first);
  };
  const ofColumn = (values: Float64Array): Extent => {
    const formula = derivations.get(values);
    if (!formula) return ofMeasured(values);
    // Formulas that each read the one before many times would otherwise take for ever.
    derived ??= new Map();
    if (!derived.has(formula)) {
      const raw = ofFormula(formula);
      derived.set(formula, raw[0] === -Infinity ? raw : [tidy(raw[0]), tidy(raw[1])]);
    }
    return derived.get(formula)!;
  };
  return ofColumn;
}

/** Counted from the first, so that the mean of equal values is exactly that value. */
function meanOf(values: Float64Array, rows: readonly number[]): number {
  const first = values[rows[0]!]!;
  return first + rows.reduce((sum, row) => sum + (values[row]! - first), 0) / rows.length;
}

/** Every operation is monotone in each operand on either side of zero, so the corners tell. */
function boundsOfOperation(operation: Operation, first: Extent, second: Extent): Extent {
  if (Number.isNaN(first[0]) || Number.isNaN(second[0])) return [NaN, NaN];
  if (first[0] === -Infinity || second[0] === -Infinity) return [-Infinity, Infinity];
  let least = Infinity;
  let most = -Infinity;
  let hasGap = false;
  for (let i = cornerCount(first) - 1; i >= 0; i--) {
    for (let j = cornerCount(second) - 1; j >= 0; j--) {
      const value = operation(i < 2 ? first[i]! : 0, j < 2 ? second[j]! : 0);
      if (Number.isFinite(value)) {
        least = Math.min(least, value);
        most = Math.max(most, value);
      } else hasGap = true;
    }
  }
  if (least > most) return [NaN, NaN];
  return hasGap ? [-Infinity, Infinity] : [least, most];
}

/** The corners are its two ends, and then zero if that lies between them. */
function cornerCount(bounds: Extent): number {
  return bounds[0] === bounds[1] ? 1 : bounds[0] < 0 && bounds[1] > 0 ? 3 : 2;
}

/** The relative error of predicting a curve's load number `at` from the others, else null. */
export function errorLeavingOut(
  curve: Curve,
  at: number,
  values: Float64Array,
  derivations: Derivations,
): number | null {
  if (at === 0 || at === curve.loads.length - 1) return null;
  const rest = { ...curve, loads: curve.loads.toSpliced(at, 1), runs: curve.runs.toSpliced(at, 1) };
  const predicted = new Span(rest, at - 1, derivations).valueAt(values, curve.loads[at]!);
  const measured = meanOf(values, curve.runs[at]!);
  const error = predicted === measured ? 0 : Math.abs(predicted / measured - 1);
  return Number.isFinite(error) ? error : null;
}
