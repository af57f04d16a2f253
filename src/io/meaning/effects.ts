import { cross, extent, groups, mean, median, quantile, range } from 'd3-array';
import { isUncertainty } from '../../engine/meaning';
import { allRows, orderByClass } from '../../engine/partition';
import type { Partition } from '../../engine/partition';
import { metricsOf } from '../../engine/table';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';

/** What a column does to the results, if it does more than count their repeats. */

/** A sample of this size tells. */
const [MOST_CONFIGS, MOST_STEPS, MOST_RESULTS, MOST_ROWS] = [100, 100, 40, 2000];
/** Of a figure's size. Repeats that differ by more are rare, and stay apart. */
const MOST_NOISE = 0.15;

export interface Effect {
  readonly result: NumberColumn;
  /** A config's range of the result as a share of its size, on average. */
  readonly spread: number;
  /** 1 if each step of the column moves the result the same way, and 0 if half do. */
  readonly agreement: number;
  /** The result in the last third of the column's values over that in the first, in a typical config. */
  readonly growth: number;
  /** Whether the middle third lies between those two, in most configs. */
  readonly isSteady: boolean;
}

export function isNoise({ spread, agreement }: Effect): boolean {
  return spread < MOST_NOISE && agreement < 1;
}

export function isTrend({ spread, agreement }: Effect): boolean {
  return spread > 2 * MOST_NOISE && agreement > 0.8;
}

/** As a loss does, which falls for all its ups and downs. */
export function drifts({ growth }: Effect): boolean {
  return Math.abs(Math.log(Math.abs(growth))) > MOST_NOISE;
}

/** By what factor the result gets worse. One without a direction is taken for a cost. */
export function worsening({ result, growth }: Effect): number {
  return result.better === 'max' ? 1 / growth : growth;
}

export function resultsAmong(columns: readonly Column[]): NumberColumn[] {
  return metricsOf({ columns })
    .filter((column) => !isUncertainty(column))
    .slice(0, MOST_RESULTS);
}

/** For each result that it changes, what the column does to it within a config. */
export function effectsOf(
  { values }: NumberColumn,
  columns: readonly Column[],
  configs: Partition,
): Effect[] {
  const { rows, starts } = orderByClass(configs, allRows(values.length));
  const sweeps = range(Math.min(configs.count, MOST_CONFIGS))
    .map((config) => {
      const [start, end] = [starts[config]!, starts[config + 1]!];
      return range(start, end, Math.ceil((end - start) / MOST_STEPS))
        .map((at) => rows[at]!)
        .filter((row) => Number.isFinite(values[row]))
        .sort((a, b) => values[a]! - values[b]!);
    })
    .filter((sweep) => values[sweep[0]!]! < values[sweep.at(-1)!]!);
  return resultsAmong(columns).flatMap((result) => {
    const series = sweeps
      .map((sweep) => sweep.map((row) => result.values[row]!).filter(Number.isFinite))
      .filter((each) => each.length > 1);
    const moves = series.flatMap((each) =>
      each.slice(1).map((value, at) => Math.sign(value - each[at]!)),
    );
    if (!moves.some(Boolean)) return [];
    const spread = mean(
      series,
      (each) => (Math.max(...each) - Math.min(...each)) / Math.max(...each.map(Math.abs)),
    )!;
    const thirds = series.map((each) => {
      const size = Math.max(1, Math.floor(each.length / 3));
      return [each.slice(0, size), each.slice(size, -size), each.slice(-size)].map((part) =>
        median(part),
      );
    });
    const growth = median(thirds, ([first, , last]) => last! / first!)!;
    const turns = thirds.filter(
      ([first, middle, last]) =>
        middle! < (1 - MOST_NOISE) * Math.min(first!, last!) ||
        (1 - MOST_NOISE) * middle! > Math.max(first!, last!),
    );
    const isSteady = 2 * turns.length < thirds.length;
    return { result, spread, agreement: Math.abs(mean(moves)!), growth, isSteady };
  });
}

/** By what factor a result differs between the column's texts, in the configs that they sway most. */
export function swayOf(
  { values }: NumberColumn,
  { codes }: TextColumn,
  { classOf }: Partition,
): number {
  const rows = range(Math.min(codes.length, MOST_ROWS)).filter((row) => values[row]! > 0);
  const configs = groups(
    rows,
    (row) => classOf[row],
    (row) => codes[row],
  );
  const spans = configs.flatMap(([, cells]) => {
    const logs = cells.map(([, alike]) => mean(alike, (row) => Math.log(values[row]!))!);
    const [lowest = 0, highest = 0] = extent(logs);
    return highest - lowest || [];
  });
  return Math.exp(quantile(spans, 0.75) ?? 0);
}

/** 1 if the rows that have more of one have more of the other, and -1 if they have less. */
export function concordance(one: NumberColumn, other: NumberColumn): number {
  const rows = range(0, one.values.length, Math.ceil(one.values.length / MOST_STEPS));
  const signs = cross(rows, rows, (a, b) =>
    Math.sign((one.values[a]! - one.values[b]!) * (other.values[a]! - other.values[b]!)),
  );
  return mean(signs.filter(Boolean)) ?? 0;
}

/** Whether the rows that are better in one tend to be worse in the other. */
export function areTraded(one: NumberColumn, other: NumberColumn): boolean {
  const sign = one.better === other.better ? 1 : -1;
  return one.better !== undefined && sign * concordance(one, other) < -1 / 3;
}
