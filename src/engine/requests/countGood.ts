import { bisectRight } from 'd3-array';
import { limitedTimes, TIMES, untimedLimit } from './requests';
import type { RequestLimits, Requests, Time } from './requests';

/** For a drag of one time's limit: that time, rising, of the replies that meet the other limits. */
const dragged = new WeakMap<
  Requests,
  { time: Time; limits: RequestLimits; rising: Float64Array }
>();

function readyFor(requests: Requests, limits: RequestLimits) {
  const ready = dragged.get(requests);
  const isSame = (time: Time) => time === ready!.time || limits[time] === ready!.limits[time];
  return ready && TIMES.every(isSame) ? ready : undefined;
}

/** How many requests met every limit. NaN if one of them cannot be judged. */
export function countGood(requests: Requests, limits: RequestLimits): number {
  if (untimedLimit(requests, limits)) return NaN;
  const ready = readyFor(requests, limits);
  if (ready) return bisectRight(ready.rising, limits[ready.time] ?? Infinity);
  const { replies, times } = requests;
  const [first, second = first, third = first] = limitedTimes(limits);
  if (!first || replies === 0) return replies;
  const [a, b, c] = [times[first]!, times[second!]!, times[third!]!];
  const [mostA, mostB, mostC] = [limits[first]!, limits[second!]!, limits[third!]!];
  let late = 0;
  for (let at = 0; at < replies; at++)
    late += +(a[at]! > mostA) | +(b[at]! > mostB) | +(c[at]! > mostC);
  return replies - late;
}

/** A longer run would take more than a frame to sort. */
const MOST_SORTED = 100_000;

/** Gets one more run ready for a drag of this time's limit. False once all are. */
export function prepareOneRun(
  runs: readonly Requests[],
  time: Time,
  limits: RequestLimits,
): boolean {
  const canSort = (run: Requests) => run.times[time] && run.replies <= MOST_SORTED;
  const run = runs.find((each) => canSort(each) && readyFor(each, limits)?.time !== time);
  if (!run) return false;
  const kept = run.times[time]!.map((ms) => (Number.isNaN(ms) ? -Infinity : ms));
  let count = kept.length;
  for (const other of limitedTimes(limits).filter((each) => each !== time)) {
    const [times = [], most] = [run.times[other], limits[other]!];
    for (let at = 0; at < times.length; at++) {
      if (!(times[at]! > most) || Number.isNaN(kept[at])) continue;
      // Sorting puts these last.
      kept[at] = NaN;
      count--;
    }
  }
  dragged.set(run, { time, limits, rising: kept.sort().subarray(0, count) });
  return true;
}
