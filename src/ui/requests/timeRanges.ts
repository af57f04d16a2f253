import { bisectLeft, quantileSorted, range, sum } from 'd3-array';
import { memoizePer } from '../../engine/memoize';
import { TIME_TITLES, TIMES, wholeRequests } from '../../engine/requests/requests';
import type { RequestsOfRuns, Time } from '../../engine/requests/requests';
import { sortedPool } from '../../engine/requests/statistics';
import { numberColumn } from '../../engine/table';
import type { NumberColumn } from '../../engine/table';

/** One of the times over all of a table's requests, which its slider and its plot both span. */
export interface TimeRange {
  readonly time: Time;
  /** Named by the time. Its values are the round limits that the slider stops at, rising. */
  readonly stops: NumberColumn;
  /** For each stop, about how many requests lie between the one before and it. */
  readonly counts: Uint32Array;
}

/** Enough for the bars behind a slider. No figure is taken from them. */
const MOST_SKETCHED = 20_000;

export const timeRangesOf = memoizePer((requests: RequestsOfRuns): TimeRange[] =>
  TIMES.flatMap((time) => {
    const lists = wholeRequests(requests).flatMap(({ times }) => times[time] ?? []);
    const stride = Math.ceil(sum(lists, ({ length }) => length) / MOST_SKETCHED);
    const every = (times: Float64Array) =>
      Float64Array.from(range(0, times.length, stride), (at) => times[at]!);
    const sketch = Array.from(sortedPool(lists.map(every))).filter((ms) => ms > 0);
    if (sketch.length === 0) return [];
    const stops = roundStops(quantileSorted(sketch, 0.002)!, longestOf(lists));
    const counts = new Uint32Array(stops.length);
    for (const ms of sketch) counts[bisectLeft(stops, ms)]!++;
    return {
      time,
      stops: numberColumn(time, stops, { unit: 'ms', title: `${TIME_TITLES[time]} of a request` }),
      counts,
    };
  }),
);

function longestOf(lists: readonly Float64Array[]): number {
  let longest = 0;
  for (const times of lists)
    for (let at = 0; at < times.length; at++)
      if (times[at]! > longest && times[at]! < Infinity) longest = times[at]!;
  return longest;
}

/** Limits within a decade, as people choose them, the finest first. */
const SERIES = [
  [...range(10, 40), ...range(40, 100, 2)],
  [...range(10, 30), ...range(30, 100, 5)],
  [10, 12, 15, 18, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90],
  [10, 15, 20, 30, 50, 70],
];
const MOST_STOPS = 80;

/** From the last round value under `low` to the first that `high` meets. */
function roundStops(low: number, high: number): number[] {
  const exponents = range(Math.floor(Math.log10(low)) - 2, Math.floor(Math.log10(high)) + 1);
  const spans = SERIES.map((digits) => {
    const all = exponents.flatMap((exponent) =>
      digits.map((each) => Number(`${each}e${exponent}`)),
    );
    return all.slice(bisectLeft(all, low) - 1, bisectLeft(all, high) + 1);
  });
  return spans.find(({ length }) => length <= MOST_STOPS) ?? spans.at(-1)!;
}
