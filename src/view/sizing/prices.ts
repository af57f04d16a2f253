import { columnProblem } from '../../engine/columnCheck';
import { distinctCells } from '../../engine/partition';
import { findColumn, parseNumberText } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { someOf } from '../lacking';

/** `hw:b200=5,h200=2.5`: dollars a GPU-hour by the cells of one column, in any letter case. */
export interface PriceList {
  readonly column: Column;
  /** By the value as it was typed. */
  readonly prices: ReadonlyMap<string, number>;
}

const FORM = 'Write a list as COLUMN:VALUE=PRICE,VALUE=PRICE, with a point for decimals.';

/** Null for a text that is no list, and a sentence for a faulty one. */
export function readPriceList(text: string, table: Table): PriceList | string | null {
  if (!text.includes('=') || findColumn(table, text)) return null;
  const colons = [...text.matchAll(/:/g)].map(({ index }) => index);
  const at = colons.find((each) => findColumn(table, text.slice(0, each).trim())) ?? colons[0];
  if (at === undefined) return FORM;
  const name = text.slice(0, at).trim();
  const column = findColumn(table, name);
  if (!column) return columnProblem(table, name);

  const prices = new Map<string, number>();
  // A value may hold a comma, so only one that follows a price ends an entry.
  for (const entry of text.slice(at + 1).split(/(?<==[^=,;]*)[,;]/)) {
    if (entry.trim() === '') continue;
    const [, typed, figure = ''] = /^(.*)=(.*)$/s.exec(entry) ?? [];
    if (typed === undefined || /^\d+[,;]/.test(typed)) return FORM;
    const [value, price] = [typed.trim(), parseNumberText(figure.replace('$', ''))];
    if (!(price >= 0 && price < Infinity)) return `"${figure}" is no price for ${value}.`;
    if ((prices.get(value) ?? price) !== price) return `${value} has two prices.`;
    prices.set(value, price);
  }
  return { column, prices };
}

export function writePriceList({ column, prices }: PriceList): string {
  return `${column.name}:${[...prices].map(([value, price]) => `${value}=${price}`).join(',')}`;
}

/** NaN where the list has none. */
export function priceOf({ prices }: PriceList, cell: string): number {
  return prices.get(cell) ?? [...prices].find(([value]) => isAlike(value, cell))?.[1] ?? NaN;
}

export function pricesByRow(list: PriceList): Float64Array {
  const { texts, classOf } = distinctCells(list.column);
  const byCell = texts.map((cell) => priceOf(list, cell));
  return new Float64Array(classOf.length).map((_, row) => byCell[classOf[row]!]!);
}

/** A sentence on the values of a list that no row has, if there are any. */
export function unknownPrices(text: string, table: Table): string | null {
  const list = readPriceList(text, table);
  if (!list || typeof list === 'string') return null;
  const unknown = absentValues(list);
  if (unknown.length === 0) return null;
  const cells = distinctCells(list.column).texts;
  return `The price list names ${someOf(unknown)}, which no row has as its ${list.column.name}. There are ${someOf(cells)}.`;
}

/** The values that have a price, and no row. */
export function absentValues({ column, prices }: PriceList): string[] {
  const cells = distinctCells(column).texts;
  return [...prices.keys()].filter((value) => !cells.some((cell) => isAlike(value, cell)));
}

function isAlike(value: string, cell: string): boolean {
  return value.toLowerCase() === cell.trim().toLowerCase();
}

/** A price without the entries of a list that no row has. Null if that leaves none. */
export function withPricesOf(table: Table, text: string): string | null {
  const list = readPriceList(text, table);
  if (!list || typeof list === 'string') return text;
  const absent = absentValues(list);
  const prices = [...list.prices].filter(([value]) => !absent.includes(value));
  return prices.length > 0 ? writePriceList({ ...list, prices: new Map(prices) }) : null;
}
