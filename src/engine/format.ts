import { memoizePer } from './memoize';
import { numberText, titleOf } from './table';
import type { Budget, Column, Table } from './table';

/** The words and figures that the page, the exports and the command line share. */

const SHOWN_DIGITS = 6;

/** A figure for reading: rounded to `digits` significant digits, but never in its whole part. */
export function formatNumber(value: number, digits = SHOWN_DIGITS): string {
  if (Number.isNaN(value)) return '–';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '-∞';
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-5 || size >= 1e15)) {
    return Number(value.toPrecision(digits)).toExponential();
  }
  const rounded = size >= 10 ** digits ? Math.round(value) : Number(value.toPrecision(digits));
  return size >= 10_000 ? formatCount(rounded) : String(rounded);
}

/** The page's figures are for taking in at a glance, and keep this many digits. */
export const BRIEF_DIGITS = 4;
/** A whole number below this is a count, and rounding it would save no room. */
const LEAST_ROUNDED_COUNT = 100_000;

export function briefNumber(value: number, digits = BRIEF_DIGITS): string {
  const isCount = Number.isInteger(value) && Math.abs(value) < LEAST_ROUNDED_COUNT;
  return formatNumber(isCount ? value : Number(value.toPrecision(digits)), digits);
}

/** The first use of `Intl` takes 15 ms, and most commands never need it. */
let numberFormat: Intl.NumberFormat | undefined;

export function formatCount(count: number): string {
  if (count >= 0 && count < 1000) return String(count);
  numberFormat ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: 20 });
  return numberFormat.format(count);
}

/** "1 config", "27 configs". */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c". */
export function listOf(texts: readonly string[]): string {
  return texts.length < 2 ? texts.join('') : `${texts.slice(0, -1).join(', ')} and ${texts.at(-1)}`;
}

/** "a, b, c, …". */
export function firstFew(texts: readonly string[], most: number): string {
  return (texts.length > most ? [...texts.slice(0, most), '…'] : texts).join(', ');
}

/** "9 of 27 fit". */
export function describeCount({ table, count }: { table: Table; count: number }): string {
  return `${formatCount(count)} of ${formatCount(table.rowCount)} fit`;
}

/** A fraction is a bare number. */
export function shownUnit(unit: string): string {
  return unit === 'fraction' ? '' : unit;
}

export function withUnit(figure: string, unit: string): string {
  if (shownUnit(unit) === '') return figure;
  return unit === '%' || unit === '×' ? figure + unit : `${figure} ${unit}`;
}

export function formatCell(column: Column, row: number): string {
  if (column.type === 'text') return column.categories[column.codes[row]!] || '–';
  return column.unreadable?.get(row) ?? formatNumber(column.values[row]!);
}

/** Few digits, but as many as it takes for a figure that breaks `budget` to be seen to. */
export function digitsUnder(value: number, { min = -Infinity, max = Infinity }: Budget = {}) {
  const breaks = (figure: number) => figure < min || figure > max;
  let digits = BRIEF_DIGITS;
  while (breaks(value) && !breaks(Number(value.toPrecision(digits)))) digits++;
  return digits;
}

/** A metric in few digits; a setting is a name, and stays whole. */
export function briefCell(column: Column, row: number, budget?: Budget): string {
  if (column.type === 'text' || column.kind !== 'metric' || column.unreadable?.has(row))
    return formatCell(column, row);
  const value = column.values[row]!;
  return briefNumber(value, digitsUnder(value, budget));
}

/** A cell with its unit. What is no measurement, such as a 0 that cannot be one, does not get it. */
export function describeCell(column: Column, row: number, format = formatCell): string {
  const cell = format(column, row);
  if (column.type === 'text' || !Number.isNaN(column.values[row]))
    return withUnit(cell, column.unit);
  return column.unreadable?.has(row) ? `no measurement (${cell})` : cell;
}

/** "Error ≤ 0.05", "Precision = int8 or int4". Limits are given in full, never rounded. */
export function describeBudget(
  column: Pick<Column, 'name' | 'title' | 'unit'>,
  { min, max, allowed, excluded }: Budget,
): string {
  const cells = (texts: readonly string[]) => texts.map((text) => text || 'empty').join(' or ');
  const limit = (value: number) => withUnit(numberText(value), column.unit);
  const limits = [
    min !== undefined && `≥ ${limit(min)}`,
    max !== undefined && `≤ ${limit(max)}`,
    allowed && `= ${cells(allowed) || 'nothing'}`,
    excluded && `≠ ${cells(excluded)}`,
  ];
  return `${titleOf(column)} ${limits.filter(Boolean).join(' and ')}`;
}

export const varies = memoizePer((column: Column): boolean => {
  if (column.type === 'text') return column.categories.length > 1;
  return column.values.some((value) => !Object.is(value, column.values[0]));
});

/** "76%", "0.42%", without a sign. A share short of the whole never rounds up to "100%", which would mean all. */
export function formatPercent(share: number, digits = 2): string {
  const percent = Math.abs(share) * 100;
  const figures = [digits, 3, 4].map((each) => formatNumber(percent, each));
  const honest = figures.find((figure) => figure !== '100' || percent >= 100);
  return honest ? `${honest}%` : 'over 99.99%';
}

/** "0.425×". Only a ratio of 1 reads as 1. */
export function formatRatio(ratio: number): string {
  const figures = [3, 4, SHOWN_DIGITS].map((digits) => formatNumber(ratio, digits));
  return `${figures.find((figure) => figure !== '1') ?? 1}×`;
}
