import { mean, sum, variance as varianceOf } from 'd3-array';
import { clamp } from '../numbers';
import { medianInPlace } from './median';
import { varianceQuantile } from './scatter';
import type { Scatter } from './scatter';

const [LOWEST, TYPICAL, HIGHEST] = [0.005, 0.5, 0.995].map(varianceQuantile);
/** However alike the configs seem, the others count for no more degrees of freedom than this. */
const MOST_BORROWED_DF = 50;
/** With fewer, the interval of a config that ran once would take in everything. */
const FEWEST_BORROWED_DF = 2;

/**
 * Two or three runs say little of their own noise, but a table has many configs. As in a moderated
 * t-test, each config's relative variance is drawn towards that of the others: strongly where all
 * are alike, and weakly where they differ. A config whose spread is unlike the rest, as after a
 * wild run, neither lends nor borrows. One with no spread of its own takes the others'.
 */
export function moderate(count: number, spreadOf: (config: number) => Scatter | null) {
  const [variances, dfs] = [new Float64Array(count), new Float64Array(count)];
  const measured: number[] = [];
  for (let config = 0; config < count; config++) {
    const own = spreadOf(config);
    if (!own || !(own.df > 0) || !Number.isFinite(own.sd)) continue;
    [variances[config], dfs[config]] = [own.sd ** 2, own.df];
    measured.push(config);
  }
  const typicalOf = (configs: readonly number[]) =>
    medianInPlace(configs.map((config) => variances[config]! / TYPICAL!(dfs[config]!))) || 0;
  // Rounding can make most configs' runs agree exactly.
  const typical = typicalOf(measured) || typicalOf(measured.filter((each) => variances[each]));
  const bounded = new Float64Array(count);
  for (const config of measured) {
    const df = dfs[config]!;
    bounded[config] = clamp(variances[config]!, typical * LOWEST!(df), typical * HIGHEST!(df));
  }
  const isLikeTheRest = (config: number) => bounded[config] === variances[config];

  const alike = measured.filter(isLikeTheRest);
  const totalDf = sum(alike, (config) => dfs[config]);
  const pooled = sum(alike, (config) => variances[config]! * dfs[config]!) / totalDf;
  // One that is unlike the rest still shows that configs differ, but cannot set the scale of that.
  const prior = priorOf(measured, bounded, dfs, pooled);

  return (config: number): Scatter | null => {
    const [variance, df] = [variances[config]!, dfs[config]!];
    if (df === 0) {
      const borrowed = Math.min(totalDf, Math.max(FEWEST_BORROWED_DF, prior.df));
      return totalDf > 0 ? { sd: Math.sqrt(pooled), df: borrowed } : null;
    }
    if (!isLikeTheRest(config)) return { sd: Math.sqrt(variance), df };
    const drawn = (variance * df + prior.variance * prior.df) / (df + prior.df);
    return { sd: Math.sqrt(drawn), df: Math.min(df + prior.df, totalDf) };
  };
}

/** The first terms of the series for the mean and the variance of a variance's logarithm. */
const logBias = (df: number) => -1 / df - 1 / (3 * df * df);
const logVariance = (df: number) => 2 / df + 2 / (df * df) + 4 / (3 * df * df * df);

/**
 * Smyth's fit: the variance to draw towards, and its weight in degrees of freedom. That follows from
 * how much more the configs' variances differ than chance would make them.
 */
function priorOf(
  configs: readonly number[],
  variances: Float64Array,
  dfs: Float64Array,
  pooled: number,
) {
  const logs = configs.map((config) => Math.log(variances[config]!) - logBias(dfs[config]!));
  const excess = varianceOf(logs)! - mean(configs, (config) => logVariance(dfs[config]!))!;
  const df = (1 + Math.sqrt(1 + 2 * excess)) / excess;
  if (!(excess > 0 && df < MOST_BORROWED_DF)) return { variance: pooled, df: MOST_BORROWED_DF };
  return { variance: Math.min(pooled, Math.exp(mean(logs)! + logBias(df))), df };
}
