import { mean, median, range } from 'd3-array';
import { isUncertainty } from '../../engine/meaning';
import { allRows, orderByClass } from '../../engine/partition';
import type { Partition } from '../../engine/partition';
import { metricsOf } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';

/** What a column of numbers does to the results, if it does more than count their repeats. */

/** A sample of this size tells. */
const [MOST_CONFIGS, MOST_STEPS, MOST_RESULTS] = [100, 100, 40];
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
