import { bisectRight, range } from 'd3-array';
import { memoizePer } from '../../engine/memoize';
import { clamp } from '../../engine/numbers';
import {
  countUpTo,
  distinctValues,
  valueAbove,
  valueAtRank,
  valueBelow,
} from '../../engine/sortedRows';
import { axisScale } from './axisScale';
import type { AxisScale } from './axisScale';

/** A slider's scale, from the lowest measurement at 0 to the highest at 1. */
export interface Track {
  readonly scale: AxisScale;
  /** Every distinct measurement, or null when there are too many to give each its own place. */
  readonly stops: readonly number[] | null;
  /** Kept within 0 to 1. */
  readonly position: (value: number) => number;
  /** The measurement that lies nearest. */
  readonly nearest: (position: number) => number;
}

const MOST_STOPS = 100;
const WANTED_GAP = 0.02;

const onTrack = (position: number) => clamp(position, 0, 1);

export const trackOf = memoizePer((values: Float64Array): Track => {
  const scale = axisScale(values);
  const stops = distinctValues(values, MOST_STOPS);
  if (!stops || stops.length < 2) {
    return {
      scale,
      stops,
      position: (value) => onTrack(scale.position(value)),
      nearest: (position) => nearestMeasurement(values, scale, position),
    };
  }
  const places = spreadApart(stops.map(scale.position));
  return {
    scale,
    stops,
    position(value) {
      const next = clamp(bisectRight(stops, value), 1, stops.length - 1);
      const [from, to] = [scale.position(stops[next - 1]!), scale.position(stops[next]!)];
      const share =
        to > from ? (scale.position(value) - from) / (to - from) : +(value >= stops[next]!);
      return places[next - 1]! + onTrack(share) * (places[next]! - places[next - 1]!);
    },
    nearest(position) {
      const next = clamp(bisectRight(places, position), 1, places.length - 1);
      return stops[position - places[next - 1]! <= places[next]! - position ? next - 1 : next]!;
    },
  };
});

/** Widens the narrowest gaps at the cost of the others, so that a pointer can hit every stop. */
function spreadApart(positions: readonly number[]): number[] {
  const gaps = positions.slice(1).map((position, index) => position - positions[index]!);
  const least = Math.min(WANTED_GAP, 0.8 / gaps.length);
  const excesses = gaps.map((gap) => Math.max(0, gap - least));
  const excess = excesses.reduce((sum, each) => sum + each);
  const spare = 1 - least * gaps.length;
  let place = 0;
  const share = (each: number) => (excess > 0 ? each / excess : 1 / gaps.length);
  return [0, ...excesses.map((each) => onTrack((place += least + spare * share(each))))];
}

export function nearestMeasurement(values: Float64Array, scale: AxisScale, position: number) {
  const rank = countUpTo(values, scale.valueAt(position));
  const [below, above] = [valueAtRank(values, rank - 1), valueAtRank(values, rank)];
  if (below === undefined || above === undefined) return below ?? above ?? 0;
  return position - scale.position(below) <= scale.position(above) - position ? below : above;
}

/** The measurement `steps` places away, or undefined past either end. */
export function stepMeasurement(values: Float64Array, from: number, steps: number) {
  let value: number | undefined = from;
  for (let left = Math.abs(steps); left > 0 && value !== undefined; left--) {
    value = (steps > 0 ? valueAbove : valueBelow)(values, value);
  }
  return value;
}

/** The rising values that cut a track into equal parts, so that a worker can draw to its scale. */
export function edgesOf({ scale, stops, position }: Track, parts: number): number[] {
  return range(1, parts).map((part) => {
    if (!stops) return scale.valueAt(part / parts);
    return stops.find((stop) => position(stop) >= part / parts) ?? Number.MAX_VALUE;
  });
}
