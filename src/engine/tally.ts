import type { ByRow } from './lane';
import type { Crossing, Filter } from './liveFilter';

/**
 * Feasible rows counted into bins: a histogram's bars or a plot's pixels. After a single budget
 * moves, only the rows that crossed it are recounted.
 */
export class Tally {
  private readonly counts: Uint32Array;
  private readonly ignoredWeight: number;
  private version = -Infinity;

  /**
   * @param bins The bin of each row.
   * @param totals How many rows each bin has in all.
   * @param ignoring A column whose budget is left out, to show what loosening it would add.
   */
  constructor(
    private readonly filter: Filter,
    readonly bins: ByRow,
    private readonly totals: ArrayLike<number>,
    private readonly ignoring?: string,
  ) {
    this.counts = new Uint32Array(totals.length);
    this.ignoredWeight = ignoring === undefined ? 0 : filter.weightOf(ignoring);
  }

  /** The counts under the filter's present budgets. The array is reused between calls. */
  read(): Uint32Array {
    const crossings = this.filter.crossingsSince(this.version);
    this.version = this.filter.version;
    if (!crossings) this.recount();
    for (const crossing of crossings ?? []) this.follow(crossing);
    return this.counts;
  }

  private follow({ weight, change, decided, breakingOnly, entriesOf }: Crossing): void {
    const { ignoredWeight, ignoring } = this;
    if (weight === ignoredWeight) return;
    const bins = entriesOf(this.bins);
    this.add(bins, decided, change);
    if (ignoring !== undefined && this.filter.budgets.has(ignoring))
      this.add(bins, breakingOnly(ignoredWeight), change);
  }

  private add(bins: ByRow, places: Uint32Array, change: number): void {
    const { counts } = this;
    for (let i = 0; i < places.length; i++) counts[bins[places[i]!]!]! += change;
  }

  private recount(): void {
    const { bins, counts, ignoredWeight } = this;
    const { broken } = this.filter;
    if (this.filter.count === bins.length) return counts.set(this.totals);
    counts.fill(0);
    for (let row = 0; row < bins.length; row++) {
      counts[bins[row]!]! += Number(broken[row] === 0) | Number(broken[row] === ignoredWeight);
    }
  }
}
