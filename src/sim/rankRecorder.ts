/** The rank recorder of MindIE's data-parallel scheduler, and the aggregate that ranks steer by. */

/** One rank's recent figures. A null is a source that the rank does not have yet. */
export interface RankReading {
  readonly latency: number | null;
  readonly batch: number | null;
  readonly running: number;
}

export const RANK_FIGURES = ['latency', 'batch', 'running'] as const;
export type RankFigure = (typeof RANK_FIGURES)[number];

export interface Aggregate extends Readonly<Record<RankFigure, number>> {
  readonly validRanks: number;
  /** For each figure, the index of the first rank that sets it; null when no rank takes part. */
  readonly setBy: Readonly<Record<RankFigure, number | null>>;
}

/**
 * The largest of each figure on its own, so they may come from different ranks. A rank that lacks
 * either source is left out whole. With no rank taking part, every figure is 0.
 */
export function aggregateOf(readings: readonly RankReading[]): Aggregate {
  const worst = { latency: 0, batch: 0, running: 0, validRanks: 0 };
  const setBy: Record<RankFigure, number | null> = { latency: null, batch: null, running: null };
  readings.forEach(({ latency, batch, running }, rank) => {
    if (latency === null || batch === null) return;
    const figures = { latency, batch, running };
    worst.validRanks++;
    for (const figure of RANK_FIGURES) {
      if (setBy[figure] !== null && figures[figure] <= worst[figure]) continue;
      worst[figure] = figures[figure];
      setBy[figure] = rank;
    }
  });
  return { ...worst, setBy };
}

/** How many of a rank's latest batches count as recent. */
export const WINDOW_BATCHES = 10;

export class RankRecorder {
  private readonly latencies = new Float64Array(WINDOW_BATCHES);
  private readonly sizes = new Float64Array(WINDOW_BATCHES);
  private batches = 0;
  private running = 0;

  /** `running` counts the calls on the rank as the batch starts, in it or waiting. */
  record(latencyMs: number, size: number, running: number): void {
    const slot = this.batches++ % WINDOW_BATCHES;
    this.latencies[slot] = latencyMs;
    this.sizes[slot] = size;
    this.running = running;
  }

  read(): RankReading {
    const { running } = this;
    if (this.batches === 0) return { latency: null, batch: null, running };
    return {
      latency: this.mean(this.latencies),
      batch: Math.floor(this.mean(this.sizes)),
      running,
    };
  }

  private mean(window: Float64Array): number {
    let total = 0;
    for (let i = 0; i < WINDOW_BATCHES; i++) total += window[i]!;
    return total / Math.min(this.batches, WINDOW_BATCHES);
  }
}
