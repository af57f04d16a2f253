import { range, ticks as linearTicks } from 'd3-array';
import { formatNumber } from '../../engine/format';
import { countUpTo, sortedRows, valueAtRank } from '../../engine/sortedRows';
import type { ScaleType } from '../../view/slices/displaySlices';

/** Lays a column's measurements out from 0 to 1. */
export interface AxisScale {
  readonly type: ScaleType;
  readonly lowest: number;
  readonly highest: number;
  /** True on a log scale that keeps a place for zero, set apart at its start. */
  readonly hasZeroBand: boolean;
  /** Falls outside 0 to 1 for a value outside the measurements. */
  readonly position: (value: number) => number;
  readonly valueAt: (position: number) => number;
}

export const ZERO_BAND = 0.12;

export function allowsLog(values: Float64Array): boolean {
  const [lowest, highest] = extentOf(values);
  return lowest >= 0 && highest > 0;
}

/**
 * Log where the values span decades, which a few strays near zero do not make them do. So it is
 * where a few stragglers would press half of them into a tenth of the scale.
 */
export function naturalScaleType(values: Float64Array): ScaleType {
  if (!allowsLog(values)) return 'linear';
  const [lowest, highest] = extentOf(values);
  const [zeros, { length }] = [countUpTo(values, 0), sortedRows(values)];
  const low = valueAtRank(values, zeros + Math.floor((length - zeros) / 20))!;
  const median = valueAtRank(values, length >> 1)!;
  const isPressed =
    zeros === 0 && highest > 10 * lowest && median - lowest < (highest - lowest) / 10;
  return isPressed || highest / low >= 100 ? 'log' : 'linear';
}

function extentOf(values: Float64Array): [number, number] {
  return [valueAtRank(values, 0) ?? 0, valueAtRank(values, sortedRows(values).length - 1) ?? 1];
}

/** Falls back to linear for values that a log scale cannot show. */
export function axisScale(values: Float64Array, asked = naturalScaleType(values)): AxisScale {
  const [lowest, highest] = extentOf(values);
  if (asked === 'linear' || !allowsLog(values)) {
    return { type: 'linear', lowest, highest, hasZeroBand: false, ...between(lowest, highest) };
  }
  const leastPositive = valueAtRank(values, countUpTo(values, 0))!;
  const logs = between(Math.log10(leastPositive), Math.log10(highest));
  const start = lowest === 0 ? ZERO_BAND : 0;
  const bandEnd = start + (1 - start) * logs.position(Math.log10(leastPositive));
  return {
    type: 'log',
    lowest,
    highest,
    hasZeroBand: start > 0,
    position(value) {
      if (start > 0 && value < leastPositive) return (value / leastPositive) * bandEnd;
      return value > 0 ? start + (1 - start) * logs.position(Math.log10(value)) : -Infinity;
    },
    valueAt(position) {
      if (start > 0 && position < bandEnd) return (position / bandEnd) * leastPositive;
      return 10 ** logs.valueAt((position - start) / (1 - start));
    },
  };
}

function between(low: number, high: number): Pick<AxisScale, 'position' | 'valueAt'> {
  // Halves, since the difference of two finite numbers can overflow.
  const middle = low / 2 + high / 2;
  const half = high / 2 - low / 2;
  // Values that differ only in their last digits are one point, as rounding would misplace them.
  const reach = half > 4 * Number.EPSILON * Math.abs(middle) ? half : Math.abs(middle) || 1;
  return {
    position: (value) => 0.5 + (value / 2 - middle / 2) / reach,
    valueAt: (position) => middle + (position - 0.5) * 2 * reach,
  };
}

/** At most about `count` round values, reaching up to `margin` past either end. */
export function ticksOf(scale: AxisScale, count: number, margin: number): number[] {
  const { lowest, highest } = scale;
  if (lowest === highest) return [lowest];
  const low = scale.valueAt(scale.hasZeroBand ? ZERO_BAND : -margin);
  const high = Math.min(scale.valueAt(1 + margin), Number.MAX_VALUE);
  // d3 cannot step through a range that floating point barely tells apart, or cannot hold.
  const width = high - low;
  if (!(width > Math.max(1e-290, Math.abs(high) * 1e-9) && width < 1e290)) return [lowest, highest];
  if (scale.type === 'linear') return linearTicks(low, high, count);
  const ticks = logTicks(Math.max(low, Number.MIN_VALUE), high, count);
  return scale.hasZeroBand ? [0, ...ticks] : ticks;
}

function logTicks(low: number, high: number, count: number): number[] {
  const exponents = range(Math.floor(Math.log10(low)), Math.floor(Math.log10(high)) + 1);
  const multiples = (digits: number[]) =>
    exponents
      .flatMap((exponent) => digits.map((digit) => Number(`${digit}e${exponent}`)))
      .filter((tick) => tick >= low && tick <= high);
  const ticks = [
    [1, 1.5, 2, 3, 5, 7],
    [1, 2, 3, 5],
    [1, 2, 5],
    [1, 3],
  ]
    .map(multiples)
    .find((each) => each.length <= count + 1);
  if (ticks) return ticks.length >= 2 ? ticks : linearTicks(low, high, Math.min(count, 3));
  const decades = multiples([1]);
  return decades.filter((_, index) => index % Math.ceil(decades.length / (count + 1)) === 0);
}

const COMPACT = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 10,
});

export function tickLabel(value: number): string {
  const size = Math.abs(value);
  return size >= 1e4 && size < 1e15 ? COMPACT.format(value) : formatNumber(value, 10);
}
