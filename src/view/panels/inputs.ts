import { capitalised, formatNumber, withUnit } from '../../engine/format';
import { TRACE_LIMITS } from '../../io/trace/recording';
import { SIMULATION_LIMITS } from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import type { LinkReader } from '../link/LinkReader';
import type { GivenSlo } from './targets';

/** Each number that a panel takes, declared once for both its field and its key in the link. */
export interface NumberInput {
  readonly key: string;
  readonly label: string;
  readonly unit: string;
  readonly min: number;
  readonly max: number;
  readonly whole: boolean;
}

function real(key: string, label: string, min: number, max: number, unit = ''): NumberInput {
  return { key, label, unit, min, max, whole: false };
}

function whole(...input: Parameters<typeof real>): NumberInput {
  return { ...real(...input), whole: true };
}

export const SLO_INPUTS: Readonly<Record<Exclude<keyof GivenSlo, 'assumedSpeeds'>, NumberInput>> = {
  speedTarget: real('slo.speed', 'Speed target', 0.001, 1e9, '/s'),
  assumedSpeed: real('slo.speed.assumed', 'Assumed speed target', 1e-9, 1e15, '/s'),
  speedWeight: real('slo.speed.weight', 'Speed weight', 0, 100),
  ttftTarget: real('slo.ttft', 'TTFT SLO', 0, 3600, 's'),
  ttftWeight: real('slo.ttft.weight', 'TTFT weight', 0, 100),
  ttftPenalty: real('slo.ttft.penalty', 'TTFT penalty', 0, 100),
  tpotTarget: real('slo.tpot', 'TPOT SLO', 0, 3600, 's'),
  tpotWeight: real('slo.tpot.weight', 'TPOT weight', 0, 100),
  tpotPenalty: real('slo.tpot.penalty', 'TPOT penalty', 0, 100),
  successTarget: real('slo.success', 'Success SLO', 0, 1),
  successWeight: real('slo.success.weight', 'Success weight', 0, 100),
  successPenalty: real('slo.success.penalty', 'Success penalty', 0, 100),
};

export type ScenarioNumber = {
  [Name in keyof Scenario]: Scenario[Name] extends number | null ? Name : never;
}[keyof Scenario];

export const SCENARIO_INPUTS: Readonly<Record<ScenarioNumber, NumberInput>> = {
  upMbps: real('link.up', 'Upload', 0.01, 1e6, 'Mbit/s'),
  downMbps: real('link.down', 'Download', 0.01, 1e6, 'Mbit/s'),
  roundTripMs: real('link.rtt', 'Round trip', 0, 10_000, 'ms'),
  congestionMs: real('link.congestion', 'Peak congestion', 0, 10_000, 'ms'),
  jitterMs: real('link.jitter', 'Mean jitter', 0, 10_000, 'ms'),
  burstsPerMinute: real('link.bursts', 'Bursts', 0, 60, '/min'),
  burstDelayMs: real('link.burst.delay', 'Burst delay', 0, 10_000, 'ms'),
  burstSeconds: real('link.burst.length', 'Burst length', 0.01, 60, 's'),
  seed: whole('link.seed', 'Seed', 0, 1e9),

  float16AboveMs: real('scheduler.float16', 'float16 above', 0, 10_000, 'ms'),
  int8AboveMs: real('scheduler.int8', 'int8 above', 0, 10_000, 'ms'),
  alpha: real('scheduler.alpha', 'Average weight α', 0, 1),
  baseRho: whole('scheduler.rho', 'Base ρ', 1, 1000),
  rhoStep: whole('scheduler.rho.step', 'Step of ρ', 0, 1000),
  minRho: whole('scheduler.rho.min', 'Least ρ', 1, 1000),
  maxRho: whole('scheduler.rho.max', 'Greatest ρ', 1, 1000),

  controlHz: real('robot.rate', 'Control rate', 1, 1000, 'Hz'),
  callsPerSecond: real('robot.requests', 'Calls a second', 0.01, 1000),
  chunkActions: whole('robot.chunk', 'Actions a call', 1, 10_000),
  horizon: whole('robot.horizon', 'Horizon', 1, 10_000),
  payloadValues: whole('robot.payload', 'Payload', 1, 1e9, 'values'),
  replyBytes: whole('robot.reply', 'Reply', 0, 1e9, 'bytes'),
  backboneMs: real('robot.backbone', 'Backbone time', 0, 10_000, 'ms'),
  seconds: whole('robot.seconds', 'Length of run', 10, 600, 's'),

  robots: whole('fleet.robots', 'Robots', 1, SIMULATION_LIMITS.robots),
  ranks: whole('fleet.ranks', 'GPU ranks', 1, 64),
  maxBatch: whole('fleet.batch', 'Maximum batch', 1, 256),
  slowdown: real('fleet.slowdown', 'Slowdown of rank 1', 1, 100, '×'),
  batchCost: real('fleet.batch.cost', 'Cost of each extra call', 0, 2, '×'),
  batchTargetTicks: real('fleet.batch.target', 'Batch latency target', 0.01, 1000, 'ticks'),
};

/** Pairs whose first may not be above its second. */
const IN_ORDER = [
  ['minRho', 'maxRho'],
  ['float16AboveMs', 'int8AboveMs'],
] as const;

/** The pairs of inputs that are out of order, each with the end of a sentence. */
export function disordersIn(scenario: Scenario) {
  const quote = (name: (typeof IN_ORDER)[number][number]) => {
    const { label, unit } = SCENARIO_INPUTS[name];
    return `"${label}" (${withUnit(formatNumber(scenario[name]), unit)})`;
  };
  return IN_ORDER.filter(([low, high]) => scenario[low] > scenario[high]).map((names) => ({
    names,
    problem: `${quote(names[0])} cannot be more than ${quote(names[1])}`,
  }));
}

/** One of the measured batch times. */
export const BATCH_TIME = real('fleet.batch.ms', 'Measured batch times', 0.001, 600_000, 'ms');

export function batchTimesProblem(times: readonly number[]): string | null {
  const { max } = SCENARIO_INPUTS.maxBatch;
  if (times.length > max) return `it takes at most ${max} times`;
  const bad = times.findIndex((ms) => rangeProblem(BATCH_TIME, ms));
  return bad < 0 ? null : `for a batch of ${bad + 1}, ${rangeProblem(BATCH_TIME, times[bad]!)}`;
}

export const STALL_LIMIT = real('stalls.before', 'Stall share', 0, 100, '%');
export const WATCHED_ROBOT = whole('timeline', 'Robot', 1, SIMULATION_LIMITS.robots);
export const TRACE_STEP = real(
  'trace.step',
  'Time between samples',
  TRACE_LIMITS.stepMs.min,
  TRACE_LIMITS.stepMs.max,
  'ms',
);

/** What is wrong with a value, as the end of a sentence; null when it is in range. */
export function rangeProblem({ min, max, whole: isWhole }: NumberInput, value: number) {
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return null;
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  return `it takes a ${isWhole ? 'whole ' : ''}number ${range}`;
}

export function asSentence(clause: string): string {
  return `${capitalised(clause)}.`;
}

/** The link's value for an input, unless it is absent or out of range. */
export function readInput(link: LinkReader, input: NumberInput): number | undefined {
  return link.number(input.key, (value) => rangeProblem(input, value));
}
