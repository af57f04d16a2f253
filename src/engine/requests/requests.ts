/**
 * The requests behind a run's figures, in one form for every tool. Only real replies have times. A
 * request that failed, came back empty or never ended is counted in `sent`, and meets no limit.
 */

/** Each is also the role of the columns that summarise it. */
export const TIMES = ['ttft', 'tpot', 'e2e'] as const;
export type Time = (typeof TIMES)[number];

export const TIME_TITLES: Record<Time, string> = {
  ttft: 'TTFT',
  tpot: 'TPOT',
  e2e: 'End-to-end time',
};

/** For one table. Each takes up to 24 bytes. */
export const MOST_REQUESTS = 20_000_000;

/** The time of a reply that has none to give, as one token has no TPOT. It meets any limit. */
export const EXEMPT = NaN;
/** The time of a reply that was not timed. It meets no limit. */
export const UNTIMED = Infinity;

export interface Requests {
  readonly kind: 'whole';
  readonly sent: number;
  readonly replies: number;
  /** Of the run, in seconds. Absent where no file tells. */
  readonly duration?: number;
  /** In ms, for each reply. A time that the tool did not record is absent. */
  readonly times: Readonly<Partial<Record<Time, Float64Array>>>;
  /** True where replies were timed to their last token, and the tool's own figures run longer. */
  readonly endsEarly?: boolean;
}

/** A list of only some of a run's requests. Nobody knows how they were chosen, so none is kept. */
export interface Sample {
  readonly kind: 'sample';
}

/** What a copy without the requests keeps of them, for each run of a config. */
export interface Pool {
  readonly kind: 'pool';
  /** The same for the runs that were pooled, and how many they were. */
  readonly id: number;
  readonly runCount: number;
  /** In ms, by time and percentile: `ttft p99`. */
  readonly tails: Readonly<Record<string, number>>;
}

/** Inclusive, in ms. */
export type RequestLimits = Readonly<Partial<Record<Time, number>>>;

export interface RequestsOfRuns {
  readonly byRow: readonly (Requests | Sample | Pool | null)[];
  /** In a copy without the requests, the limits that its attainment and goodput are for. */
  readonly fixedLimits?: RequestLimits;
}

export function isWhole(each: RequestsOfRuns['byRow'][number] | undefined): each is Requests {
  return each?.kind === 'whole';
}

export function wholeRequests(requests: RequestsOfRuns | undefined): Requests[] {
  return requests?.byRow.filter(isWhole) ?? [];
}

export function limitedTimes(limits: RequestLimits): Time[] {
  return TIMES.filter((time) => limits[time] !== undefined);
}

/** The first limit that cannot be judged, as the replies were not timed that way. */
export function untimedLimit({ times, replies }: Requests, limits: RequestLimits) {
  return limitedTimes(limits).find((time) => replies > 0 && !times[time]);
}
