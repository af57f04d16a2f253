import { pairs } from 'd3-array';
import { isUncertainty } from '../../engine/meaning';
import { memoizePer } from '../../engine/memoize';
import type { Column, NumberColumn } from '../../engine/table';

/** What sets the numbers that a person picks apart from those that are measured. */

/** A sweep has no more values than this. */
const MOST_CHOICES = 256;

/** The distinct finite values, rising. Undefined if there are too many for a sweep. */
export const fewValuesOf = ({ values }: NumberColumn) => fewValuesIn(values);

const fewValuesIn = memoizePer((values: Float64Array): readonly number[] | undefined => {
  // A short column is sorted sooner than it is hashed.
  const few = values.length <= MOST_CHOICES ? values.slice() : distinctIfFew(values);
  if (!few) return undefined;
  const rising: number[] = [];
  // Adding 0 makes 0 of -0.
  for (const value of few.sort())
    if (Number.isFinite(value) && value !== rising[rising.length - 1]) rising.push(value + 0);
  return rising;
});

function distinctIfFew(values: Float64Array): Float64Array | undefined {
  const distinct = new Set<number>();
  for (let row = 0; row < values.length; row++) {
    if (values[row] === values[row - 1]) continue;
    if (distinct.add(values[row]!).size > MOST_CHOICES) return undefined;
  }
  return new Float64Array(distinct);
}

/** As 0.25, 12, 768, 1500 and 0.99 are, and 0.81, 23 and 1021 are not. */
export function isRound(value: number): boolean {
  const size = Math.abs(value);
  const digits = size.toExponential().replace(/\.|e.*/g, '');
  if (/^(\d|\d5|\d[27]5|99+)$/.test(digits)) return true;
  if (!Number.isInteger(size)) return isPowerOfTwo(size);
  return size <= 16 || size % (size <= 128 ? 4 : 32) === 0 || (size >= 100 && digits.length === 2);
}

/** All round, or all whole multiples of the first, as 6, 18 and 42 are. */
export function looksPicked(rising: readonly number[]): boolean {
  const [first = 0] = rising;
  const areMultiples = first > 1 && rising.length > 2 && rising.every((each) => each % first === 0);
  return areMultiples || rising.every(isRound);
}

export function isPowerOfTwo(value: number): boolean {
  return Number.isInteger(Math.log2(value));
}

/** Values that grow by even steps, or round ones that grow by a fifth and more each time. */
export function isLadder(rising: readonly number[]): boolean {
  const steps = pairs(rising, (a, b) => Number((b - a).toPrecision(6)));
  const isEven = new Set(steps.slice(1)).size === 1;
  if (!rising.every(isRound)) return isEven && rising.length > 5;
  const grows = pairs(rising).every(([a, b]) => b >= 1.2 * a);
  return (isEven && rising.length > 3) || (grows && rising.length > 2);
}

/** 0, 1, 2 and so on, or 1, 2, 3. */
export function isCounting(rising: readonly number[]): boolean {
  const [first = NaN] = rising;
  return (first === 0 || first === 1) && rising.every((value, at) => value === first + at);
}

/** As an index does, even one that skips rows or starts again. */
export function countsUp({ values }: NumberColumn): boolean {
  let steps = 0;
  for (let row = 1; row < values.length; row++) if (values[row] === values[row - 1]! + 1) steps++;
  return steps >= 0.7 * (values.length - 1);
}

/** Whether it has figures or texts of its own, and so can have a role. */
export function isFilled(column: Column): boolean {
  return !isUncertainty(column) && (column.type === 'text' || column.values.some(Number.isFinite));
}
