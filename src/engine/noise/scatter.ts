import { memoizeLast } from '../memoize';

import jStat from 'jstat';

/** A standard deviation or standard error, and the degrees of freedom that it was estimated on. */
export interface Scatter {
  readonly sd: number;
  readonly df: number;
}

/** With this many degrees of freedom, t is the normal distribution to three digits. */
export const KNOWN_DF = 1000;
export const NO_SCATTER: Scatter = { sd: 0, df: KNOWN_DF };

/** A quantile is slow to find, and a large table asks for the same few again and again. */
function byDf(quantile: (df: number) => number): (df: number) => number {
  const found = new Float64Array(10 * KNOWN_DF + 1);
  return (df) => {
    const tenths = Math.max(1, Math.round(10 * Math.min(df, KNOWN_DF)));
    return (found[tenths] ||= quantile(tenths / 10));
  };
}

const tQuantile = memoizeLast((confidence: number) =>
  byDf((df) => jStat.studentt.inv((1 + confidence) / 2, df)),
);
const errorsIn95 = tQuantile(0.95);

/** By degrees of freedom, the share of the true variance that an estimate is below this often. */
export const varianceQuantile = (probability: number) =>
  byDf((df) => jStat.chisquare.inv(probability, df) / df);

/** Half the width of the 95% interval. */
export function marginOf({ sd, df }: Scatter): number {
  return sd && sd * errorsIn95(df);
}

/** The standard error behind half the width of an interval of this confidence. */
export function errorBehind(margin: number, df: number, confidence = 0.95): Scatter {
  return { sd: margin / tQuantile(confidence)(df), df };
}

export function scaled({ sd, df }: Scatter, factor: number): Scatter {
  return { sd: sd * Math.abs(factor), df };
}

/** Of a sum or difference of independent parts, with Welch's degrees of freedom. */
export function together(parts: readonly Scatter[]): Scatter {
  let [variance, unsteadiness] = [0, 0];
  for (const { sd, df } of parts) {
    variance += sd ** 2;
    unsteadiness += sd ** 4 / df;
  }
  return variance > 0 ? { sd: Math.sqrt(variance), df: variance ** 2 / unsteadiness } : NO_SCATTER;
}

/** Of two estimates of one error, the one with the narrower interval. */
export function narrower(a: Scatter, b: Scatter | null): Scatter {
  return b && marginOf(b) < marginOf(a) ? b : a;
}
