import type { Crossing, Filter } from './liveFilter';

const fetched = new Uint32Array(2048);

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
   * @param ignoring A column whose budget is left out, to show what loosening it would add.
   */
  constructor(
    private readonly filter: Filter,
    readonly bins: Uint8Array | Uint32Array,
    binCount: number,
    private readonly ignoring?: string,
  ) {
    this.counts = new Uint32Array(binCount);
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

  private follow({ weight, change, decided, breakingOnly }: Crossing): void {
    const { ignoredWeight, ignoring } = this;
    if (weight === ignoredWeight) return;
    this.add(decided, change);
    if (ignoring !== undefined && this.filter.budgets.has(ignoring))
      this.add(breakingOnly(ignoredWeight), change);
  }

  private add(rows: Uint32Array, change: number): void {
    const { bins, counts } = this;
    // Fetched in a loop of their own, many scattered rows are on their way from memory at once.
    for (let start = 0; start < rows.length; start += fetched.length) {
      const count = Math.min(fetched.length, rows.length - start);
      for (let i = 0; i < count; i++) fetched[i] = bins[rows[start + i]!]!;
      for (let i = 0; i < count; i++) counts[fetched[i]!]! += change;
    }
  }

  private recount(): void {
    const { bins, counts, ignoredWeight } = this;
    const { broken } = this.filter;
    counts.fill(0);
    for (let row = 0; row < bins.length; row++) {
      counts[bins[row]!]! += Number(broken[row] === 0) | Number(broken[row] === ignoredWeight);
    }
  }
}
