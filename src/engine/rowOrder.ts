import { memoizePer } from './memoize';
import { allRows } from './partition';
import { sortedRows, unmeasuredRows } from './sortedRows';
import { cellsOf } from './table';
import type { Column, Direction, TextColumn } from './table';

/** Every row, ordered by a column. Rows with nothing in it come last in either direction. */
export function orderBy(column: Column, direction: Direction): Uint32Array {
  const values = column.type === 'number' ? column.values : alphabeticalRanks(column);
  const measured = sortedRows(values);
  if (direction === 'min' && measured.length === values.length) return measured;
  const order = new Uint32Array(values.length);
  order.set(measured);
  if (direction === 'max') order.subarray(0, measured.length).reverse();
  order.set(unmeasuredRows(values), measured.length);
  return order;
}

/** Every row, ordered by the first column, then by the next where that is equal, and so on. */
export function orderByAll(columns: readonly Column[], rowCount: number, direction: Direction) {
  const order = columns.reduceRight(stablyBy, allRows(rowCount).slice());
  return direction === 'min' ? order : order.reverse();
}

function stablyBy(rows: Uint32Array, column: Column): Uint32Array {
  const [sorted, cells] = [orderBy(column, 'min'), cellsOf(column)];
  const firstPlace = new Uint32Array(rows.length);
  sorted.forEach((row, at) => {
    const before = sorted[at - 1]!;
    firstPlace[row] = at > 0 && Object.is(cells[row], cells[before]) ? firstPlace[before]! : at;
  });
  const [order, filled] = [new Uint32Array(rows.length), new Uint32Array(rows.length)];
  for (const row of rows) order[firstPlace[row]! + filled[firstPlace[row]!]!++] = row;
  return order;
}

const alphabeticalRanks = memoizePer(({ categories, codes }: TextColumn) => {
  const collator = new Intl.Collator('en', { numeric: true });
  const rankOfCode = new Float64Array(categories.length);
  [...categories.keys()]
    .sort((a, b) => collator.compare(categories[a]!, categories[b]!))
    .forEach((code, rank) => (rankOfCode[code] = categories[code] === '' ? NaN : rank));
  const ranks = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) ranks[row] = rankOfCode[codes[row]!]!;
  return ranks;
});

/** A list of rows that is read a screenful at a time, and never built whole. */
export interface RowList {
  readonly length: number;
  slice(start: number, end: number): number[];
  indexOf(row: number): number;
}

export function plainList(rows: Uint32Array): RowList {
  return {
    length: rows.length,
    slice: (start, end) => [...rows.subarray(start, end)],
    indexOf: (row) => rows.indexOf(row),
  };
}

/** The pick, then the other rows that fit now, then the rest; each part in the given order. */
export function fittingFirstList(
  order: Uint32Array,
  filter: { readonly fits: Uint8Array; readonly count: number },
  pick: number | null,
): RowList {
  const { fits } = filter;
  const lead = pick === null ? [] : [pick];
  const take = (fit: number, start: number, end: number) => {
    const rows: number[] = [];
    const skipped = pick ?? -1;
    for (let i = 0, seen = 0; seen < end && i < order.length; i++) {
      const row = order[i]!;
      const counts = Number(fits[row] === fit) & Number(row !== skipped);
      if (seen >= start && counts) rows.push(row);
      seen += counts;
    }
    return rows;
  };
  return {
    length: order.length,
    slice(start, end) {
      const { count } = filter;
      return [
        ...lead.slice(start, end),
        ...(start < count ? take(1, start - lead.length, Math.min(end, count) - lead.length) : []),
        ...take(0, start - count, end - count),
      ];
    },
    indexOf(row) {
      if (row === pick) return 0;
      let index = fits[row] ? lead.length : filter.count;
      for (let i = 0; order[i] !== row; i++) {
        index += Number(fits[order[i]!] === fits[row] && order[i] !== pick);
      }
      return index;
    },
  };
}
