import { gather } from './lane';

const DIGIT_BITS = 11;
const DIGIT_MASK = 2 ** DIGIT_BITS - 1;
const MOST_INSERTED = 128;

/** Each row travels with the part of its value that is being sorted on, so reads stay in order. */
interface Keyed {
  readonly rows: Uint32Array;
  readonly keys: Uint32Array;
}

/**
 * Sorts `rows` in place by their finite values, stably, and several times faster than comparing
 * them. The high half of a double's bits settles six digits, so few rows need the low half's passes.
 */
export function radixSort(rows: Uint32Array, values: Float64Array): Uint32Array {
  const { length } = rows;
  const spare = { rows: new Uint32Array(length), keys: new Uint32Array(length) };
  const { high, lowByRow } = keysOf(rows, values);
  sortByKeys({ rows, keys: high }, spare);
  const low = gather(lowByRow, rows) as Uint32Array;
  for (let start = 0, end = 1; start < length; start = end++) {
    let isSorted = true;
    for (; end < length && high[end] === high[start]; end++)
      isSorted &&= low[end - 1]! <= low[end]!;
    if (isSorted) continue;
    if (end - start <= MOST_INSERTED) insertionSort({ rows, keys: low }, start, end);
    else sortByKeys(part({ rows, keys: low }, start, end), part(spare, start, end));
  }
  return rows;
}

function part({ rows, keys }: Keyed, start: number, end: number): Keyed {
  return { rows: rows.subarray(start, end), keys: keys.subarray(start, end) };
}

/** The two halves of each value's bits, flipped so that they order as the values do. */
function keysOf(rows: Uint32Array, values: Float64Array) {
  const bits = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  const [high, lowByRow] = [new Uint32Array(rows.length), new Uint32Array(values.length)];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]!;
    // By its value and not its sign bit, since -0 must sort as 0.
    const negative = -Number(values[row]! < 0) | 0;
    high[i] = (bits[2 * row + 1]! | (1 << 31)) ^ negative;
    lowByRow[row] = bits[2 * row]! ^ negative;
  }
  return { high, lowByRow };
}

function sortByKeys(given: Keyed, spare: Keyed): void {
  let [from, to] = [given, spare];
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
    if (sortByDigit(from, to, shift)) [from, to] = [to, from];
  }
  if (from === given) return;
  given.rows.set(from.rows);
  given.keys.set(from.keys);
}

/** A counting sort. Where all have the same digit, it writes nothing and gives false. */
function sortByDigit({ rows, keys }: Keyed, to: Keyed, shift: number): boolean {
  const starts = new Uint32Array(DIGIT_MASK + 2);
  for (let i = 0; i < keys.length; i++) starts[((keys[i]! >>> shift) & DIGIT_MASK) + 1]!++;
  if (starts.includes(keys.length)) return false;
  for (let digit = 1; digit < starts.length; digit++) starts[digit]! += starts[digit - 1]!;
  for (let i = 0; i < keys.length; i++) {
    const at = starts[(keys[i]! >>> shift) & DIGIT_MASK]!++;
    to.keys[at] = keys[i]!;
    to.rows[at] = rows[i]!;
  }
  return true;
}

function insertionSort({ rows, keys }: Keyed, start: number, end: number): void {
  for (let next = start + 1; next < end; next++) {
    const row = rows[next]!;
    const key = keys[next]!;
    let at = next;
    for (; at > start && keys[at - 1]! > key; at--) {
      rows[at] = rows[at - 1]!;
      keys[at] = keys[at - 1]!;
    }
    rows[at] = row;
    keys[at] = key;
  }
}
