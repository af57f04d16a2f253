import { paretoFront } from '../front';
import type { Filter } from '../liveFilter';
import { intervalOf, noiseModel } from '../noise/noiseModel';
import type { Noise, NoiseOptions } from '../noise/noiseModel';
import type { Objective } from '../table';

/** A figure and its 95% interval. */
export interface ErrorBar {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly isAssumed: boolean;
}

/** The bars of one config, crossing at its figures. */
export interface Cross {
  readonly x: ErrorBar;
  readonly y: ErrorBar;
  readonly isPick: boolean;
}

export interface BarsRequest {
  readonly axes: readonly [x: Objective, y: Objective];
  readonly objective: Objective | null;
  readonly options: NoiseOptions;
  /** Spares the search for the other configs, where their bars would not be drawn. */
  readonly pickOnly?: boolean;
}

/** More bars than this hide the points that they belong to. */
export const MOST_CROSSES = 120;

/**
 * Error bars for the feasible configs that have noise on either axis. When those are too many to
 * read, for the front of the two axes; when even that is, for the pick alone.
 */
export function errorBars(filter: Filter, request: BarsRequest): Cross[] {
  const { axes, objective, options, pickOnly } = request;
  const noise = noiseModel(filter.table, options, filter.budgets);
  if (!axes.some(({ column }) => noise.isKnownFor(column))) return [];
  const { classOf } = noise.configs;
  const configsOf = (rows: Uint32Array) => {
    const configs = new Set<number>();
    for (const row of rows) if (configs.add(classOf[row]!).size > MOST_CROSSES) return null;
    return configs;
  };
  const legible = (rows: Uint32Array) =>
    configsOf(rows) ?? configsOf(paretoFront(filter.table, rows, axes));
  const configs = (pickOnly ? null : legible(filter.rows())) ?? new Set<number>();
  const pick = objective && filter.pick(objective);
  const picked = pick === null ? null : classOf[pick]!;
  if (picked !== null) configs.add(picked);

  const [alongX, alongY] = [noise.ofConfigs(axes[0].column), noise.ofConfigs(axes[1].column)];
  return [...configs]
    .map((each) => ({ x: barOf(alongX(each)), y: barOf(alongY(each)), isPick: each === picked }))
    .filter(({ x, y }) => x.high - x.low + (y.high - y.low) > 0);
}

/** Whether any of these columns can have error bars, whatever the budgets. */
export function hasNoise(
  { table }: Filter,
  [options, ...columns]: readonly [NoiseOptions, ...string[]],
) {
  const noise = noiseModel(table, options);
  return columns.some((column) => noise.isKnownFor(column));
}

function barOf(noise: Noise): ErrorBar {
  const [low, high] = intervalOf(noise);
  return { value: noise.value, low, high, isAssumed: noise.source === 'assumed' };
}
