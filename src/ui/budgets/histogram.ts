import { range } from 'd3-array';
import { binRows } from '../../engine/bins';
import type { Filter } from '../../engine/liveFilter';
import { countBelow, sortedRows, valueAtRank } from '../../engine/sortedRows';
import type { NumberColumn } from '../../engine/table';
import { Tally } from '../../engine/tally';
import { trackOf } from '../scales/track';

export interface Bar {
  /** Its middle on the track, from 0 to 1. */
  readonly position: number;
  /** The least measurement in it. */
  readonly value: number;
  readonly total: number;
}

export interface Histogram {
  readonly bars: readonly Bar[];
  /** The most rows in any bar. */
  readonly tallest: number;
  /** For each bar, the rows that meet every budget but this column's own. */
  readonly tally: Tally;
}

const MOST_BARS = 48;

/** A bar for each measured value where they are few, else for equal stretches of the track. */
export function buildHistogram(filter: Filter, { name, values }: NumberColumn): Histogram {
  const { stops, scale, position } = trackOf(values);
  const edges = stops?.slice(1) ?? range(1, MOST_BARS).map((bar) => scale.valueAt(bar / MOST_BARS));
  const starts = [0, ...edges.map((edge) => countBelow(values, edge)), sortedRows(values).length];
  const bars = range(edges.length + 1).map((bar) => {
    const value = valueAtRank(values, starts[bar]!) ?? scale.highest;
    const total = starts[bar + 1]! - starts[bar]!;
    return { value, total, position: stops ? position(value) : (bar + 0.5) / MOST_BARS };
  });
  const bins = binRows(values, edges, new Uint8Array(values.length));
  const totals = bars.map(({ total }) => total);
  return {
    bars,
    tallest: Math.max(...totals),
    tally: new Tally(filter, bins, [...totals, values.length - starts.at(-1)!], name),
  };
}
