import { range } from 'd3-array';
import { formatCount } from '../engine/format';
import { memoizePer } from '../engine/memoize';
import { NETWORK_PRESETS } from './networks';
import type { NetworkName, NetworkSpec } from './networks';
import { DEFAULT_SCHEDULER } from './scheduler';
import type { SchedulerOptions } from './scheduler';
import type { SloSettings } from './sloCost';

/** What the simulation takes from a row of the table. */
export interface RowInputs {
  readonly callMs: number;
  /** Actions executed from one call before the next. */
  readonly horizon: number;
  /** The actions that one call yields, where the table says. */
  readonly chunk?: number;
}

/** Recorded round trips, evenly spaced in time. */
export interface Trace {
  readonly name: string;
  /** Null where the recording does not say, and `USUAL_STEP_MS` is assumed. */
  readonly stepMs: number | null;
  readonly roundTripsMs: readonly number[];
  /** Warnings from reading it, such as lost probes, each a sentence. They go wherever it goes. */
  readonly notes?: readonly string[];
}

export const CLIENTS = ['prefetch', 'blocking', 'periodic'] as const;
export type Client = (typeof CLIENTS)[number];

/** `latest` keeps only each robot's newest call. Only a periodic client ever has two waiting. */
export const QUEUES = ['fifo', 'latest'] as const;
export type Queue = (typeof QUEUES)[number];

/** Everything that the simulation assumes. Its own `NetworkSpec` is that of the custom network. */
export interface Scenario extends SchedulerOptions, NetworkSpec {
  readonly network: NetworkName;
  /** Replaces the network's round trip, congestion, jitter and bursts. Bandwidth still counts. */
  readonly trace: Trace | null;
  /** The mean of an exponential delay on each call. */
  readonly jitterMs: number;
  readonly burstsPerMinute: number;
  readonly burstDelayMs: number;
  readonly burstSeconds: number;
  readonly seed: number;

  readonly controlHz: number;
  readonly client: Client;
  /** Of the periodic client. */
  readonly callsPerSecond: number;
  /** The actions that one call yields. Null leaves it to `chunkOf`. */
  readonly chunkActions: number | null;
  /** For a table without a horizon column. */
  readonly horizon: number | null;
  readonly payloadValues: number;
  readonly replyBytes: number;
  /** Compute that the table does not measure. */
  readonly backboneMs: number;
  readonly seconds: number;

  readonly robots: number;
  readonly ranks: number;
  readonly queue: Queue;
  readonly maxBatch: number;
  /** How many times as long the first rank takes. */
  readonly slowdown: number;
  /** What each further call in a batch adds, as a share of one call's compute. */
  readonly batchCost: number;
  /** Measured times of batches of 1, 2, … They replace the call time and `batchCost`. */
  readonly batchMs: readonly number[] | null;
  /** Null leaves it to `batchTargetMsOf`. */
  readonly batchTargetTicks: number | null;
}

export const DEFAULT_SCENARIO: Scenario = {
  ...DEFAULT_SCHEDULER,
  network: 'lan',
  upMbps: 100,
  downMbps: 100,
  roundTripMs: 10,
  congestionMs: 0,
  trace: null,
  jitterMs: 0,
  burstsPerMinute: 0,
  burstDelayMs: 200,
  burstSeconds: 2,
  seed: 1,
  controlHz: 50,
  client: 'prefetch',
  callsPerSecond: 2,
  chunkActions: null,
  horizon: null,
  payloadValues: 256 * 512,
  replyBytes: 6400,
  backboneMs: 0,
  seconds: 120,
  robots: 8,
  ranks: 2,
  queue: 'fifo',
  maxBatch: 8,
  slowdown: 1,
  batchCost: 0.3,
  batchMs: null,
  batchTargetTicks: null,
};

export const USUAL_CHUNK = 50;
/** Ping's own default. */
export const USUAL_STEP_MS = 1000;

export const SIMULATION_LIMITS = {
  robots: 1024,
  /** Robots × control rate × seconds, which bounds the calls of one run. */
  ticks: 8_000_000,
  /** Of periodic clients, which an overloaded rank must keep until it serves them. */
  calls: 1_000_000,
  /** For simulating every row of a table. */
  rows: 2000,
} as const;

export function networkOf(scenario: Scenario): NetworkSpec {
  return scenario.network === 'custom' ? scenario : NETWORK_PRESETS[scenario.network];
}

const FLEET_INPUTS = [
  'queue',
  'maxBatch',
  'slowdown',
  'batchCost',
  'batchMs',
  'batchTargetTicks',
] as const;

/**
 * What is simulated. On the device, robots share nothing and are all alike, so one stands for them.
 * What was entered for a fleet or a network waits until that is chosen again.
 */
export const inForce = memoizePer((scenario: Scenario): Scenario => {
  if (scenario.network !== 'device') return scenario;
  const unset = Object.fromEntries(FLEET_INPUTS.map((name) => [name, DEFAULT_SCENARIO[name]]));
  return { ...scenario, ...unset, robots: 1, ranks: 1, trace: null };
});

export function tickMsOf({ controlHz }: Scenario): number {
  return 1000 / controlHz;
}

/** H: the user's, else the table's, else at least the actions that the config executes from a call. */
export function chunkOf(
  { horizon, chunk }: Omit<RowInputs, 'callMs'>,
  { chunkActions }: Scenario,
): number {
  return chunkActions ?? chunk ?? Math.max(USUAL_CHUNK, Math.ceil(horizon));
}

/** Of the periodic client, which calls at most once a tick. */
export function ticksPerCallOf({ controlHz, callsPerSecond }: Scenario): number {
  return Math.max(1, controlHz / callsPerSecond);
}

/** A batch larger than any that was measured is not guessed at. */
export function maxBatchOf({ maxBatch, batchMs }: Scenario): number {
  return Math.min(maxBatch, batchMs?.length ?? Infinity);
}

/** How long a rank takes for batches of 1, 2, … up to the largest. */
export function batchTimesOf({ callMs }: RowInputs, scenario: Scenario, rank: number): number[] {
  const { batchMs, batchCost, backboneMs } = scenario;
  const slowdown = rank === 0 ? scenario.slowdown : 1;
  return range(maxBatchOf(scenario)).map((extra) =>
    batchMs
      ? (batchMs[extra]! + backboneMs) * slowdown
      : (callMs + backboneMs) * slowdown * (1 + batchCost * extra),
  );
}

/** Unless it is given: one tick, or with measured batch times none, so that the cap stays put. */
export function batchTargetMsOf(scenario: Scenario): number {
  return (scenario.batchTargetTicks ?? (scenario.batchMs ? Infinity : 1)) * tickMsOf(scenario);
}

/** The calls that one periodic robot sends in a run. */
export function periodicCallsOf(scenario: Scenario): number {
  return Math.ceil((scenario.controlHz * scenario.seconds) / ticksPerCallOf(scenario));
}

/** Draws of the phases go on until they hold this many robots or calls in all. */
export const ENOUGH_DRAWN = { robots: 128, calls: 250_000 };

/**
 * How many times a run is repeated with new phases. Periodic robots that collide on a rank do so on
 * every call, so one draw of a small fleet can be many points from the mean.
 */
export function drawsOf(scenario: Scenario): number {
  const { client, robots, ranks } = scenario;
  if (client !== 'periodic' || robots <= ranks) return 1;
  return Math.ceil(
    Math.min(ENOUGH_DRAWN.robots, ENOUGH_DRAWN.calls / periodicCallsOf(scenario)) / robots,
  );
}

/** The largest fleet that the limits allow at this control rate and length of run. */
export function mostRobots(scenario: Scenario): number {
  const { robots, ticks, calls } = SIMULATION_LIMITS;
  const byCalls = scenario.client === 'periodic' ? calls / periodicCallsOf(scenario) : Infinity;
  return Math.floor(Math.min(robots, ticks / (scenario.controlHz * scenario.seconds), byCalls));
}

/** Why a scenario is too large to run, or null. */
export function sizeProblem(entered: Scenario): string | null {
  const scenario = inForce(entered);
  const { robots, controlHz, callsPerSecond, seconds } = scenario;
  if (robots <= mostRobots(scenario)) return null;
  const { ticks, calls } = SIMULATION_LIMITS;
  const [rate, limit] =
    scenario.client === 'periodic' && robots * periodicCallsOf(scenario) > calls
      ? [`${callsPerSecond} calls a second`, `${formatCount(calls)} calls`]
      : [`${controlHz} Hz`, `${formatCount(ticks)} ticks`];
  return `${formatCount(robots)} robots at ${rate} for ${seconds} s is over the limit of ${limit} a run`;
}

/**
 * The targets that a control loop sets: a rank keeps up with its robots, a call is back within
 * half a chunk (the longest delay that any horizon hides), and an action takes at most a tick.
 */
export function controlRateTargets(scenario: Scenario, chunk = USUAL_CHUNK): Partial<SloSettings> {
  const { controlHz, chunkActions, robots, ranks } = inForce(scenario);
  return {
    speedTarget: controlHz * Math.ceil(robots / ranks),
    ttftTarget: (chunkActions ?? chunk) / 2 / controlHz,
    tpotTarget: 1 / controlHz,
    successTarget: 1,
  };
}
