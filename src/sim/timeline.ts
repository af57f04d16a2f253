import { bisectRight, extent } from 'd3-array';
import { WIRE_FORMATS } from './scheduler';
import type { SchedulerChoice, WireFormat } from './scheduler';

/** A stretch of the run, in seconds. */
export type Period = readonly [from: number, to: number];

/** One robot's run. The arrays have an entry for each reply, and the scheduler's answer to it. */
export interface Timeline {
  readonly seconds: number;
  readonly first: SchedulerChoice;
  readonly time: Float64Array;
  readonly reportedMs: Float64Array;
  readonly averageMs: Float64Array;
  /** Indices into `WIRE_FORMATS`. */
  readonly format: Float64Array;
  readonly rho: Float64Array;
  readonly stallFrom: Float64Array;
  readonly stallTo: Float64Array;
}

type Series = Exclude<keyof Timeline, 'seconds' | 'first'>;

export class TimelineRecorder {
  private readonly series: Record<Series, number[]> = {
    time: [],
    reportedMs: [],
    averageMs: [],
    format: [],
    rho: [],
    stallFrom: [],
    stallTo: [],
  };

  reply(
    timeMs: number,
    reportedMs: number,
    averageMs: number,
    { format, rho }: SchedulerChoice,
  ): void {
    this.series.time.push(timeMs / 1000);
    this.series.reportedMs.push(reportedMs);
    this.series.averageMs.push(averageMs);
    this.series.format.push(WIRE_FORMATS.indexOf(format));
    this.series.rho.push(rho);
  }

  stall(fromMs: number, toMs: number): void {
    this.series.stallFrom.push(fromMs / 1000);
    this.series.stallTo.push(toMs / 1000);
  }

  finish(seconds: number, first: SchedulerChoice): Timeline {
    const arrays = Object.entries(this.series).map(([name, all]) => [name, new Float64Array(all)]);
    return { seconds, first, ...(Object.fromEntries(arrays) as Record<Series, Float64Array>) };
  }
}

export interface Moment extends SchedulerChoice {
  /** NaN before the first reply. */
  readonly reportedMs: number;
  readonly averageMs: number;
  readonly stalled: boolean;
  readonly stallsSoFar: number;
}

export function momentAt(timeline: Timeline, second: number): Moment {
  const reply = bisectRight(timeline.time, second) - 1;
  const stallsSoFar = bisectRight(timeline.stallFrom, second);
  return {
    reportedMs: timeline.reportedMs[reply] ?? NaN,
    averageMs: timeline.averageMs[reply] ?? NaN,
    format: reply < 0 ? timeline.first.format : WIRE_FORMATS[timeline.format[reply]!]!,
    rho: timeline.rho[reply] ?? timeline.first.rho,
    stalled: second < (timeline.stallTo[stallsSoFar - 1] ?? 0),
    stallsSoFar,
  };
}

/** When each format was in force, and the stalls. Gaps narrower than one of `slots` are closed. */
export function lanesOf(
  timeline: Timeline,
  slots: number,
): Record<WireFormat | 'stalls', Period[]> {
  const { seconds, time, format, first, stallFrom, stallTo } = timeline;
  const lanes: ReturnType<typeof lanesOf> = { float32: [], float16: [], int8: [], stalls: [] };
  const extend = (lane: Period[], from: number, to: number) => {
    const joins = lane.length > 0 && from - lane.at(-1)![1] < seconds / slots;
    lane.push([joins ? lane.pop()![0] : from, Math.min(to, seconds)]);
  };
  extend(lanes[first.format], 0, time[0] ?? seconds);
  time.forEach((from, i) => extend(lanes[WIRE_FORMATS[format[i]!]!], from, time[i + 1] ?? seconds));
  stallFrom.forEach((from, i) => extend(lanes.stalls, from, stallTo[i]!));
  return lanes;
}

/** The least and the greatest ρ that went with a format: one value if they agree, and none if it was never used. */
export function rhoRangeOf({ first, format, rho }: Timeline, used: WireFormat): number[] {
  const values = Array.from(rho).filter((_, reply) => WIRE_FORMATS[format[reply]!] === used);
  if (first.format === used) values.push(first.rho);
  return values.length > 0 ? [...new Set(extent(values) as number[])] : [];
}

export interface TimePoint {
  readonly time: number;
  readonly value: number;
}

/** A series thinned to the lowest and the highest point of each slot, so that no spike is lost. */
export function outlineOf(
  timeline: Timeline,
  series: 'reportedMs' | 'averageMs',
  slots: number,
): TimePoint[] {
  const { time, seconds, [series]: values } = timeline;
  const slotOf = (index: number) => Math.floor((time[index]! / seconds) * slots);
  const points: TimePoint[] = [];
  for (let start = 0, end = 0; start < time.length; start = end) {
    let [low, high] = [start, start];
    for (; end < time.length && slotOf(end) === slotOf(start); end++) {
      if (values[end]! < values[low]!) low = end;
      if (values[end]! > values[high]!) high = end;
    }
    for (const index of new Set([Math.min(low, high), Math.max(low, high)])) {
      if (!Number.isNaN(values[index])) points.push({ time: time[index]!, value: values[index]! });
    }
  }
  return points;
}
