import { cellText } from './table';
import type { Column } from './table';

/** Rows sorted into classes, which are numbered from 0. */
export interface Partition {
  readonly classOf: Uint32Array;
  readonly count: number;
}

/** One class for each distinct cell, in order of first appearance. Empty cells are a class too. */
export function partitionBy(column: Column): Partition {
  if (column.type === 'text') return { classOf: column.codes, count: column.categories.length };
  return partitionByKey(column.values);
}

/** The same classes, with the cell text of each. */
export function distinctCells(column: Column): Partition & { texts: string[] } {
  const partition = partitionBy(column);
  return { ...partition, texts: Array.from(firstRows(partition), (row) => cellText(column, row)) };
}

/** An open hash table of each class's first row, which is several times quicker than a `Map`. */
function partitionByKey(keys: Float64Array): Partition {
  const shift = Math.clz32(keys.length | 1) - 1;
  const firsts = new Int32Array(2 ** (32 - shift)).fill(-1);
  const bits = new Int32Array(keys.buffer, keys.byteOffset, 2 * keys.length);
  const classOf = new Uint32Array(keys.length);
  let count = 0;
  for (let row = 0; row < keys.length; row++) {
    const key = keys[row]!;
    // Zero and NaN each have several patterns of bits.
    const hash = key ? Math.imul(bits[2 * row]!, 0x85ebca6b) ^ bits[2 * row + 1]! : 0;
    let slot = Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) >>> shift;
    while (firsts[slot]! >= 0 && !isSameKey(keys[firsts[slot]!]!, key))
      slot = (slot + 1) & (firsts.length - 1);
    if (firsts[slot]! < 0) firsts[slot] = row;
    classOf[row] = firsts[slot] === row ? count++ : classOf[firsts[slot]!]!;
  }
  return { classOf, count };
}

const isSameKey = (a: number, b: number) => a === b || (Number.isNaN(a) && Number.isNaN(b));

/** The classes of rows that share a class in both `a` and `b`, in order of first appearance. */
export function refine(a: Partition, b: Partition): Partition {
  if (a.count * b.count <= a.classOf.length) return refineByGrid(a, b);
  const classOf = new Uint32Array(a.classOf.length);
  const lastSeenIn = new Int32Array(a.count).fill(-1);
  const firstRowOf = new Uint32Array(a.count);
  const { rows } = orderByClass(b, allRows(classOf.length));
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]!;
    const inA = a.classOf[row]!;
    if (lastSeenIn[inA] !== b.classOf[row]) firstRowOf[inA] = row;
    lastSeenIn[inA] = b.classOf[row]!;
    classOf[row] = firstRowOf[inA]!;
  }
  // Each row now names the first row of its class, which has its number by the time it is asked.
  let count = 0;
  for (let row = 0; row < classOf.length; row++) {
    classOf[row] = classOf[row] === row ? count++ : classOf[classOf[row]!]!;
  }
  return { classOf, count };
}

/** One pass, for so few pairs of classes that each can have a place of its own. */
function refineByGrid(a: Partition, b: Partition): Partition {
  const classOf = new Uint32Array(a.classOf.length);
  const grid = new Int32Array(a.count * b.count).fill(-1);
  let count = 0;
  for (let row = 0; row < classOf.length; row++) {
    const place = a.classOf[row]! * b.count + b.classOf[row]!;
    if (grid[place]! < 0) grid[place] = count++;
    classOf[row] = grid[place]!;
  }
  return { classOf, count };
}

/** A counting sort: class `k` is `rows` from `starts[k]` up to `starts[k + 1]`. */
export function orderByClass({ classOf, count }: Partition, unordered: Uint32Array) {
  const starts = new Uint32Array(count + 1);
  for (let i = 0; i < unordered.length; i++) starts[classOf[unordered[i]!]! + 1]!++;
  for (let each = 0; each < count; each++) starts[each + 1]! += starts[each]!;
  const next = starts.slice();
  const rows = new Uint32Array(unordered.length);
  for (let i = 0; i < unordered.length; i++) rows[next[classOf[unordered[i]!]!]!++] = unordered[i]!;
  return { rows, starts };
}

/** One class for each distinct combination of cells, in order of first appearance. */
export function partitionByAll(columns: readonly Column[], rowCount: number): Partition {
  const whole: Partition = { classOf: new Uint32Array(rowCount), count: Math.min(1, rowCount) };
  return columns.reduce(
    (sofar, column) => (sofar.count < rowCount ? refine(sofar, partitionBy(column)) : sofar),
    whole,
  );
}

/** How many classes of `whole` hold rows of more than one class of `other`. */
export function splitCount(whole: Partition, other: Partition): number {
  return splitClasses(whole, other).reduce((sum, isSplit) => sum + isSplit, 0);
}

/** 1 for each such class. */
export function splitClasses(whole: Partition, { classOf }: Partition): Uint8Array {
  const firsts = firstRows(whole);
  const isSplit = new Uint8Array(whole.count);
  for (let row = 0; row < classOf.length; row++) {
    const each = whole.classOf[row]!;
    if (classOf[row] !== classOf[firsts[each]!]) isSplit[each] = 1;
  }
  return isSplit;
}

export function firstRows({ classOf, count }: Partition): Uint32Array {
  const rows = new Uint32Array(count);
  for (let row = classOf.length - 1; row >= 0; row--) rows[classOf[row]!] = row;
  return rows;
}

export function allRows(rowCount: number): Uint32Array {
  const rows = new Uint32Array(rowCount);
  for (let row = 0; row < rowCount; row++) rows[row] = row;
  return rows;
}

/** `rows.filter`, which engines run many times slower on a large typed array. */
export function keepRows(rows: Uint32Array, keeps: (row: number) => boolean): Uint32Array {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    kept[count] = rows[i]!;
    count += Number(keeps(rows[i]!));
  }
  return kept.subarray(0, count);
}
