import { worseOf } from '../budgets';
import { formulaFunction } from '../formula/evaluate';
import { columnsReadBy, readFormula } from '../formula/parse';
import { findColumn, getNumberColumn, isNumberColumn, nameInRuns } from '../table';
import type { NumberColumn, Table } from '../table';
import { marginOf, scaled, together } from './scatter';
import type { Scatter } from './scatter';

/** How a column follows from others. */
export interface Derivation {
  readonly inputs: readonly string[];
  /** What a row's figure would be with these figures of its inputs. */
  readonly valueOf: (values: readonly number[], row: number) => number;
}

export function derivationOf(table: Table, column: NumberColumn): Derivation | null {
  const { worstOf, formula, slopes, at } = column;
  const own = (name: string) => (findColumn(table, `${name}@${at}`) ? `${name}@${at}` : name);
  if (worstOf) return { inputs: worstOf, valueOf: (values) => worseOf(column)(...values) };
  if (slopes) {
    const terms = [...slopes]
      .filter(([name]) => isNumberColumn(findColumn(table, own(name))))
      .map(([name, slope]) => ({ input: getNumberColumn(table, own(name)), slope }));
    return {
      inputs: terms.map(({ input }) => input.name),
      valueOf: (values, row) =>
        terms.reduce(
          (sum, { input, slope }, term) =>
            sum + (slope[row]! * (values[term]! - input.values[row]!) || 0),
          column.values[row]!,
        ),
    };
  }
  if (formula === undefined) return null;
  const parsed = readFormula(formula, table);
  // Shaping may have taken away a column that the formula read.
  if (typeof parsed === 'string') return null;
  const names = [...new Set(columnsReadBy(parsed))];
  return { inputs: names.map(own), valueOf: formulaFunction(parsed, names) };
}

/** These names, and those of every column that they follow from, as the runs have them too. */
export function withInputs(table: Table, names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const column = findColumn(table, name);
    if (!isNumberColumn(column)) return name;
    const inputs = column.ratio ? [column.ratio.of] : (derivationOf(table, column)?.inputs ?? []);
    return [nameInRuns(column), ...withInputs(table, inputs)];
  });
}

/** How far to move an input to see its effect: across its interval, but nowhere near to zero. */
export function stepOf(value: number, error: Scatter): number {
  return Math.min(marginOf(error), Math.abs(value) / 2 || Infinity);
}

/**
 * The slope across a step each way, which also sees a jump within it, as when a count is rounded
 * up. One side may have no figure, and the other then tells.
 */
export function slopeOf(below: number, value: number, above: number, step: number): number {
  const slopes = [(above - below) / 2 / step, (above - value) / step, (value - below) / step];
  return slopes.find(Number.isFinite) ?? 0;
}

/** Each input moves in turn, and the effects add up as independent ones do. */
export function passedOn(
  { valueOf }: Derivation,
  row: number,
  values: readonly number[],
  errors: readonly Scatter[],
): Scatter {
  const effects = errors.map((error, at) => {
    const step = stepOf(values[at]!, error);
    const moved = (shift: number) => valueOf(values.with(at, values[at]! + shift), row);
    return scaled(error, step && slopeOf(moved(-step), moved(0), moved(step), step));
  });
  return together(effects);
}
