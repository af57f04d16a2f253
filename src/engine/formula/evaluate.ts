import type { Formula } from './parse';

/** Rows are worked through in blocks, so that no step of a formula needs a whole column. */
const BLOCK_ROWS = 4096;

/**
 * A formula's value for each row. A row has none (NaN) when any cell that it reads is no
 * measurement, or when any step has no finite result, as in a division by zero.
 */
export function evaluateFormula(formula: Formula, rowCount: number, firstRow = 0): Float64Array {
  const blockAt = compile(formula);
  const values = new Float64Array(rowCount);
  for (let start = 0; start < rowCount; start += BLOCK_ROWS) {
    const length = Math.min(BLOCK_ROWS, rowCount - start);
    const block = blockAt(firstRow + start, length);
    for (let i = 0; i < length; i++) values[start + i] = tidy(block[i]!);
  }
  return values;
}

function compile(formula: Formula): (start: number, length: number) => Float64Array {
  if ('values' in formula) return (start) => formula.values.subarray(start);
  const block = new Float64Array(BLOCK_ROWS);
  if ('constant' in formula) {
    block.fill(formula.constant);
    return () => block;
  }
  const { operation } = formula;
  const [first, second] = formula.operands.map(compile);
  return (start, length) => {
    const a = first!(start, length);
    const b = second?.(start, length) ?? a;
    for (let i = 0; i < length; i++) {
      const measured = Number.isFinite(a[i]) && Number.isFinite(b[i]);
      block[i] = measured ? operation(a[i]!, b[i]!) : NaN;
    }
    return block;
  };
}

const DIGITS = 14;
/** The powers of ten that a double holds exactly. */
const POWERS = Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/**
 * Drops the last digits, which hold only rounding error, so that 0.0894 * 50 meets a budget of
 * 4.47. `toPrecision` does the same, but too slowly for millions of rows.
 */
export function tidy(value: number): number {
  if (!Number.isFinite(value)) return NaN;
  if (Number.isInteger(value)) return value + 0;
  const scale = POWERS[DIGITS - 1 - Math.floor(Math.log10(Math.abs(value)))];
  return scale ? Math.round(value * scale) / scale : Number(value.toPrecision(DIGITS));
}

/** The formula as a function of one value for each of its `inputs`, wherever those come from. */
export function formulaFunction(
  formula: Formula,
  inputs: readonly string[],
): (values: readonly number[]) => number {
  if ('constant' in formula) return () => formula.constant;
  if ('column' in formula) return (values) => values[inputs.indexOf(formula.column)]!;
  const [first, second = first] = formula.operands.map((each) => formulaFunction(each, inputs));
  return (values) => formula.operation(first!(values), second!(values));
}
