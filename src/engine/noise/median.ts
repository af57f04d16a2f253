import { quickselect } from 'd3-array';

/** Reorders the figures, none of which may be NaN. d3's `median` takes four times as long to copy them. */
export function medianInPlace(figures: number[]): number {
  const middle = figures.length >> 1;
  const upper = quickselect(figures, middle)[middle] ?? NaN;
  if (figures.length % 2 === 1) return upper;
  let lower = -Infinity;
  for (let at = 0; at < middle; at++) lower = Math.max(lower, figures[at]!);
  return lower + (upper - lower) / 2;
}
