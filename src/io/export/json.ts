import { cellText } from '../../engine/table';
import type { Column, Table } from '../../engine/table';

/** A file has only its headings to say that a figure rests on no measurement. */
export function exportedName({ name, origin }: Column): string {
  return origin === 'simulated' ? `${name} (simulated)` : name;
}

export type JsonCell = number | string | null;

/** An empty or unreadable cell is null. JSON has no infinity, so that is `"inf"` or `"-inf"`. */
export function jsonCell(column: Column, row: number): JsonCell {
  if (column.type === 'number' && Number.isFinite(column.values[row])) return column.values[row]!;
  return cellText(column, row) || null;
}

/** One row by column name. `fromEntries` makes even `__proto__` an ordinary key. */
export function recordOf({ columns }: Table, row: number): Record<string, JsonCell> {
  return Object.fromEntries(columns.map((column) => [column.name, jsonCell(column, row)]));
}

/** `rows` as a JSON array of objects, one to a line. */
export function* toJson({ columns }: Table, rows: Iterable<number>): Generator<string> {
  // Written key by key, since an object would move a column named `95` to the front.
  const keys = columns.map((column) => JSON.stringify(exportedName(column)));
  let separator = '';
  yield '[';
  for (const row of rows) {
    const pairs = columns.map(
      (column, at) => `${keys[at]}: ${JSON.stringify(jsonCell(column, row))}`,
    );
    yield `${separator}\n  {${pairs.join(', ')}}`;
    separator = ',';
  }
  yield '\n]\n';
}
