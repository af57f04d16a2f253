/**
 * On a large table, the time of a drag's step goes into fetching what is known of each row that
 * crosses the bound, since those rows lie all over the table. A lane keeps copies of such arrays in
 * the dragged column's order, where the same rows lie side by side.
 */

export type ByRow = Uint8Array | Uint32Array;

/** About a millisecond's work. */
const ROWS_A_SLICE = 2 ** 16;

export class Lane {
  private readonly copies = new WeakMap<ByRow, { readonly entries: ByRow; filled: number }>();

  constructor(readonly order: Uint32Array) {}

  /** Copies one more slice of `byRow`. False if none was left. */
  copySlice(byRow: ByRow): boolean {
    const { order, copies } = this;
    if (!copies.has(byRow)) copies.set(byRow, { entries: like(byRow, order.length), filled: 0 });
    const copy = copies.get(byRow)!;
    const rows = order.subarray(copy.filled, copy.filled + ROWS_A_SLICE);
    gather(byRow, rows, copy.entries.subarray(copy.filled));
    copy.filled += rows.length;
    return rows.length > 0;
  }

  /** The entries of the rows at these ranks, from the copy if that has got so far. */
  read(byRow: ByRow, start: number, end: number): ByRow {
    const copy = this.copies.get(byRow);
    if (copy && end <= copy.filled) return copy.entries.subarray(start, end);
    return gather(byRow, this.order.subarray(start, end));
  }

  /** Keeps the copy of an array that changes up to date. */
  write(byRow: ByRow, start: number, entries: ByRow): void {
    this.copies.get(byRow)?.entries.set(entries, start);
  }
}

function like(array: ByRow, length: number): ByRow {
  return array instanceof Uint8Array ? new Uint8Array(length) : new Uint32Array(length);
}

/** In a loop that does nothing else, many scattered entries are on their way from memory at once. */
export function gather(array: ByRow, places: ByRow, entries = like(array, places.length)): ByRow {
  for (let i = 0; i < places.length; i++) entries[i] = array[places[i]!]!;
  return entries;
}
