import { range } from 'd3-array';
import { memoizeText } from '../../engine/memoize';
import { Cells } from './cells/Cells';
import type { Cell } from './cells/Cells';
import { checkTableSize } from './limits';

/** One table as a file holds it: named columns of cells, with no meaning given to them yet. */
export interface Sheet {
  readonly path: string;
  /** What tells it from other tables of its file: a heading, or a worksheet's name. */
  readonly title?: string;
  /** The headings that it is under, and the lines of text above it. */
  readonly caption?: string;
  /** What separated its cells, which hints at how it writes decimals. */
  readonly delimiter?: string;
  /** True if its last row was cut short, and so left out. */
  readonly isCut?: boolean;
  readonly rowCount: number;
  readonly columns: ReadonlyMap<string, Cells>;
  readonly warnings: readonly string[];
}

/** One string for all the copies of a name, which saves their memory and makes them quick to compare. */
export const sharedName = memoizeText((name) => name);

export function namesOf(sheet: Sheet): string[] {
  return [...sheet.columns.keys()];
}

/** Gathers records whose keys may differ from one to the next. */
export function sheetOfRecords(path: string, records: Iterable<ReadonlyMap<string, Cell>>): Sheet {
  const columns = new Map<string, Cells>();
  let rowCount = 0;
  for (const record of records) {
    for (const [name, cell] of record) {
      let cells = columns.get(name);
      if (!cells) {
        checkTableSize(path, rowCount, columns.size + 1);
        columns.set(name, (cells = new Cells({ isMarkInDoubt: true })));
      }
      cells.set(rowCount, cell);
    }
    checkTableSize(path, ++rowCount, columns.size);
  }
  return { path, rowCount, columns, warnings: [] };
}

/** With these columns added, or in place of those of their names. Each gives its cells by row. */
export function withColumns(
  sheet: Sheet,
  added: readonly (readonly [string, (row: number) => Cell])[],
): Sheet {
  const columns = new Map(sheet.columns);
  for (const [name, cellAt] of added) columns.set(name, Cells.from(sheet.rowCount, cellAt));
  checkTableSize(sheet.path, sheet.rowCount, columns.size);
  return { ...sheet, columns };
}

/** The same sheet if no column changes. */
export function mapColumns<S extends Sheet>(
  sheet: S,
  map: (cells: Cells, name: string) => Cells,
): S {
  let columns: Map<string, Cells> | undefined;
  sheet.columns.forEach((cells, name) => {
    const mapped = map(cells, name);
    if (mapped !== cells) (columns ??= new Map(sheet.columns)).set(name, mapped);
  });
  return columns ? { ...sheet, columns } : sheet;
}

export function withoutRows<S extends Sheet>(sheet: S, isGone: (row: number) => boolean): S {
  const rows = rowsOf(sheet).filter((row) => !isGone(row));
  return { ...mapColumns(sheet, (cells) => cells.take(rows)), rowCount: rows.length };
}

/** A false entry is skipped, so callers can write `condition && message`. */
export function withWarnings<S extends Sheet>(
  sheet: S,
  ...added: (string | false | undefined)[]
): S {
  const texts = added.filter((each) => typeof each === 'string');
  return texts.length > 0 ? { ...sheet, warnings: [...sheet.warnings, ...texts] } : sheet;
}

export function rowsOf({ rowCount }: Sheet): number[] {
  return range(rowCount);
}

/** A function that tells how often it has had a key before. */
export function turnCounter(): (key: string) => number {
  const counts = new Map<string, number>();
  return (key) => counts.set(key, (counts.get(key) ?? -1) + 1).get(key)!;
}

/** `name`, or `name (2)` and so on if it is taken. */
export function freeName(name: string, taken: { has(name: string): boolean }): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} (${copy})`;
  return free;
}

const APOSTROPHE = "'".charCodeAt(0);

/** Our exports put an apostrophe before text that a spreadsheet would run as a formula. */
export function unguarded(text: string): string {
  return text.charCodeAt(0) === APOSTROPHE && /^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text;
}
