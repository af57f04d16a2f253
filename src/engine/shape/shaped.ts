import type { Stage } from '../meaning';
import { memoizePer } from '../memoize';
import { allRows } from '../partition';
import type { Problem } from '../problems';
import { cellsOf } from '../table';
import type { Column, Table } from '../table';

/** Row `k` of a shaped table came from the source's `rows` from `starts[k]` up to `starts[k + 1]`. */
export interface SourceRows {
  readonly rows: Uint32Array;
  readonly starts: Uint32Array;
}

/**
 * How a config's repeats become one figure. `worst-tail` is the mean, but the worst repeat's for a
 * tail percentile: that bounds the percentile of their pooled requests, which a mean does not.
 * Where the runs kept their requests, it is that very percentile.
 */
export type Combining = 'worst-tail' | 'mean' | 'median';

/** How many runs a column marked as no results. */
export interface LeftOut {
  readonly column: string;
  readonly stage: Stage;
  readonly count: number;
}

/** One of the values that stand side by side: the `VALUE` of `M@VALUE`, and the cells that it is for. */
export interface Beside {
  readonly label: string;
  readonly cells: ReadonlyMap<string, string>;
}

/** What a shaping step gives. */
export interface Shaped {
  readonly table: Table;
  /** Null while every row is still the source's row of that number. */
  readonly sourceRows: SourceRows | null;
  readonly problems: readonly Problem[];
  readonly leftOut?: readonly LeftOut[];
  /** Absent while each row is one run. */
  readonly combinedBy?: Combining;
  readonly sides?: readonly Beside[];
}

export function unshaped(table: Table, problems: readonly Problem[] = []): Shaped {
  return { table, sourceRows: null, problems };
}

/** One step after another, with rows traced back to the first one's source. */
export function followedBy(first: Shaped, next: Shaped): Shaped {
  const problems = [...first.problems, ...next.problems];
  const [earlier, later] = [first.sourceRows, next.sourceRows];
  const sourceRows = earlier && later ? traceBack(later)(earlier) : (earlier ?? later);
  return { ...first, ...next, sourceRows, problems };
}

const traceBack = memoizePer((later: SourceRows) =>
  memoizePer((earlier: SourceRows): SourceRows => {
    const sizeOf = (between: number) => earlier.starts[between + 1]! - earlier.starts[between]!;
    const rows = new Uint32Array(later.rows.reduce((total, between) => total + sizeOf(between), 0));
    const starts = new Uint32Array(later.starts.length);
    let count = 0;
    for (let row = 1, at = 0; row < starts.length; starts[row++] = count) {
      for (; at < later.starts[row]!; at++) {
        const between = later.rows[at]!;
        for (let each = earlier.starts[between]!; each < earlier.starts[between + 1]!; each++) {
          rows[count++] = earlier.rows[each]!;
        }
      }
    }
    return { rows, starts };
  }),
);

export function sourceRowsOf({ sourceRows }: Pick<Shaped, 'sourceRows'>, row: number): number[] {
  if (!sourceRows) return [row];
  const { rows, starts } = sourceRows;
  return Array.from(rows.subarray(starts[row], starts[row + 1])).sort((a, b) => a - b);
}

/** The row that a row of the source went into, or null if it was left out. */
export function shapedRowOf({ sourceRows }: Pick<Shaped, 'sourceRows'>, sourceRow: number) {
  if (!sourceRows) return sourceRow;
  const place = placesOf(sourceRows)[sourceRow] ?? -1;
  return place < 0 ? null : place;
}

const placesOf = memoizePer(({ rows, starts }: SourceRows): Int32Array => {
  const places = new Int32Array(rows.reduce((last, row) => Math.max(last, row), 0) + 1).fill(-1);
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let at = starts[row]!; at < starts[row + 1]!; at++) places[rows[at]!] = row;
  }
  return places;
});

/** The table of `rows`, in that order, with all that it knows of each. */
export function takeRows(table: Table, rows: Uint32Array): Shaped {
  const { requests } = table;
  const taken: Table = {
    ...table,
    rowCount: rows.length,
    columns: table.columns.map((column) => takeCells(column, rows)),
    failures: takeNotes(table.failures, rows),
    ...(table.caveats && { caveats: takeNotes(table.caveats, rows) }),
    ...(requests && {
      requests: { ...requests, byRow: Array.from(rows, (row) => requests.byRow[row] ?? null) },
    }),
  };
  return { table: taken, sourceRows: { rows, starts: allRows(rows.length + 1) }, problems: [] };
}

/** Stands where there is no row to take a cell from, and gives an empty one. */
export const NO_ROW = 2 ** 31 - 1;

/** For each group, a row with the cell that all its rows share, else `NO_ROW`. */
export function sharedCells(column: Column, { rows, starts }: SourceRows): Uint32Array {
  const cells = cellsOf(column);
  return starts.slice(1).map((end, group) => {
    const first = rows[starts[group]!]!;
    for (let at = starts[group]! + 1; at < end; at++) {
      if (!Object.is(cells[rows[at]!], cells[first])) return NO_ROW;
    }
    return first;
  });
}

export function takeCells(column: Column, rows: Uint32Array): Column {
  if (column.type === 'number') {
    const values = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) values[at] = column.values[rows[at]!] ?? NaN;
    const unreadable = column.unreadable && takeNotes(column.unreadable, rows);
    const take = (byRow: Uint32Array) => rows.map((row) => byRow[row] ?? 0);
    const { repeats: all, slopes: steep } = column;
    const repeats = all && {
      ...all,
      starts: take(all.starts),
      counts: take(all.counts),
    };
    const slopes =
      steep &&
      new Map(
        [...steep].map(([name, slope]) => [
          name,
          Float64Array.from(rows, (row) => slope[row] ?? 0),
        ]),
      );
    return { ...column, values, unreadable, repeats, slopes };
  }
  // Texts that no row has any more must go, or they would still be offered as choices.
  const { length: emptyCode } = column.categories;
  const known = rows.some((row) => row >= column.codes.length) ? column.categories.indexOf('') : -1;
  // Sparse, so that a few rows of a column with a million texts cost only those rows.
  const renumbered: number[] = rows.length < emptyCode / 8 ? [] : Array<number>(emptyCode + 1);
  const categories: string[] = [];
  const codes = new Uint32Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    const code = column.codes[rows[at]!] ?? (known < 0 ? emptyCode : known);
    codes[at] = renumbered[code] ??= categories.push(column.categories[code] ?? '') - 1;
  }
  return { ...column, categories, codes };
}

function takeNotes<Note>(notes: ReadonlyMap<number, Note>, rows: Uint32Array): Map<number, Note> {
  const taken = new Map<number, Note>();
  if (notes.size > 0) rows.forEach((row, at) => notes.has(row) && taken.set(at, notes.get(row)!));
  return taken;
}
