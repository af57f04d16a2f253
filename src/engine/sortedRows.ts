import { memoizePer } from './memoize';
import { radixSort } from './radixSort';

/** Sorted indexes: built once per column, then shared by budgets, picks, sliders and the table. */

const cache = new WeakMap<Float64Array, Uint32Array>();

/** The rows that hold a measurement, by rising value; equal values keep their row order. */
export function sortedRows(values: Float64Array): Uint32Array {
  let rows = cache.get(values);
  if (!rows) cache.set(values, (rows = sortMeasuredRows(values)));
  return rows;
}

/** The rest of the rows, in table order. */
export const unmeasuredRows = memoizePer((values: Float64Array): Uint32Array => {
  const rows = new Uint32Array(values.length - sortedRows(values).length);
  for (let row = 0, next = 0; next < rows.length; row++) {
    if (!Number.isFinite(values[row])) rows[next++] = row;
  }
  return rows;
});

/** Takes over an index that another thread built, so that this one need not sort. */
export function adoptSortedRows(values: Float64Array, rows: Uint32Array): void {
  cache.set(values, rows);
}

/** The index if it has been built, for handing to another thread. */
export function builtSortedRows(values: Float64Array): Uint32Array | undefined {
  return cache.get(values);
}

/** How many measurements are below `limit`: its first position in `sortedRows`. */
export function countBelow(values: Float64Array, limit: number): number {
  return bisect(values, (value) => value < limit);
}

/** How many measurements are at or below `limit`. */
export function countUpTo(values: Float64Array, limit: number): number {
  return bisect(values, (value) => value <= limit);
}

/** The part of `sortedRows` with values from `min` to `max`, both included. */
export function rowsBetween(values: Float64Array, min: number, max: number): Uint32Array {
  return sortedRows(values).subarray(countBelow(values, min), countUpTo(values, max));
}

function bisect(values: Float64Array, isBefore: (value: number) => boolean): number {
  const rows = sortedRows(values);
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(values[rows[middle]!]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The smallest measurement above `value`, if there is one. */
export function valueAbove(values: Float64Array, value: number): number | undefined {
  return valueAtRank(values, countUpTo(values, value));
}

/** The largest measurement below `value`, if there is one. */
export function valueBelow(values: Float64Array, value: number): number | undefined {
  return valueAtRank(values, countBelow(values, value) - 1);
}

export function valueAtRank(values: Float64Array, rank: number): number | undefined {
  const row = sortedRows(values)[rank];
  return row === undefined ? undefined : values[row];
}

/** The distinct measurements in rising order, or null when there are more than `most`. */
export function distinctValues(values: Float64Array, most: number): number[] | null {
  const distinct: number[] = [];
  for (let next = valueAtRank(values, 0); next !== undefined; next = valueAbove(values, next)) {
    if (distinct.push(next) > most) return null;
  }
  return distinct;
}

const RADIX_FROM_ROWS = 4096;

function sortMeasuredRows(values: Float64Array): Uint32Array {
  const all = new Uint32Array(values.length);
  let count = 0;
  for (let row = 0; row < values.length; row++) {
    if (Number.isFinite(values[row])) all[count++] = row;
  }
  const rows = count === all.length ? all : all.slice(0, count);
  if (count < RADIX_FROM_ROWS) return rows.sort((a, b) => values[a]! - values[b]! || a - b);
  return radixSort(rows, values);
}
