import { least } from 'd3-array';
import { partitionBy, refine } from '../partition';
import type { Partition } from '../partition';
import { numberColumn, numberText, parseNumberText, textColumn } from '../table';
import type { Column, NumberColumn } from '../table';

/** One column of both tables, as classes of the old table's rows followed by the new one's, from `split`. */
export interface Key extends Partition {
  readonly columns?: readonly [Column, Column];
}

export function jointKey(a: Column, b: Column, spell?: (text: string) => string): Key {
  const columns = [a, b] as const;
  if (a.type === 'number' && b.type === 'number') {
    const values = new Float64Array(a.values.length + b.values.length);
    values.set(a.values);
    values.set(a.origin && a.kind === 'workload' ? snapped(b, a) : b.values, a.values.length);
    return { ...partitionBy(numberColumn('', values)), columns };
  }
  // One odd cell makes a column text, and `1.0` must still be the other table's 1.
  const asNumber = (text: string) => numberText(parseNumberText(text)) || text;
  const asText = (column: Column) =>
    column.type === 'text' ? column : textColumn('', Array.from(column.values, numberText));
  const [x, y] = [asText(a), asText(b)];
  const texts = inOneCase(x.categories, y.categories);
  const respell = a.type === b.type ? spell : asNumber;
  const { codes, categories } = textColumn('', respell ? texts.map(respell) : texts);
  const classOf = new Uint32Array(x.codes.length + y.codes.length);
  x.codes.forEach((code, row) => (classOf[row] = codes[code]!));
  const newCodes = codes.subarray(x.categories.length);
  y.codes.forEach((code, row) => (classOf[x.codes.length + row] = newCodes[code]!));
  return { classOf, count: categories.length, columns };
}

/** More values than this are names, which nothing respells. */
const MOST_RESPELLED = 1000;

/** A spreadsheet saves `True` as `TRUE`. Letter case counts only where a table goes by it. */
function inOneCase(...lists: (readonly string[])[]): string[] {
  const texts = lists.flat();
  if (texts.length > MOST_RESPELLED) return texts;
  const folded = lists.map((list) => list.map((text) => text.toUpperCase()));
  return folded.every((list) => new Set(list).size === list.length) ? folded.flat() : texts;
}

/** A typical length that a reader measured moves a little from one measurement to the next. */
const LENGTH_DRIFT = 0.15;

function snapped({ values }: NumberColumn, to: NumberColumn): Float64Array {
  const lengths = [...new Set(to.values)].filter(Number.isFinite);
  return values.map((value) => {
    const nearest = least(lengths, (length) => Math.abs(length - value)) ?? NaN;
    return Math.abs(nearest - value) <= LENGTH_DRIFT * nearest ? nearest : value;
  });
}

export function joined(keys: readonly Partition[], rowCount: number): Partition {
  const whole: Partition = { classOf: new Uint32Array(rowCount), count: 1 };
  return keys.reduce((sofar, key) => (key.count > 1 ? refine(sofar, key) : sofar), whole);
}

/** How many rows share their class with an earlier row of their own table. */
export function clashCount({ classOf, count }: Partition, split: number): number {
  const seenIn = new Uint8Array(count);
  let clashes = 0;
  for (let row = 0; row < classOf.length; row++) {
    const table = row < split ? 1 : 2;
    if (seenIn[classOf[row]!] === table) clashes++;
    seenIn[classOf[row]!] = table;
  }
  return clashes;
}

export function isOverlapping({ classOf, count }: Partition, split: number): boolean {
  const isOld = new Uint8Array(count);
  for (let row = 0; row < split; row++) isOld[classOf[row]!] = 1;
  return classOf.subarray(split).some((each) => isOld[each] === 1);
}

/** For each class, a row of the new table that is in it, or -1. */
export function newRowsOf({ classOf, count }: Partition, split: number): Int32Array {
  const rows = new Int32Array(count).fill(-1);
  for (let row = split; row < classOf.length; row++) rows[classOf[row]!] = row - split;
  return rows;
}
