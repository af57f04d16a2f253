import { countOf } from '../engine/format';
import { configName } from '../engine/names';
import { allRows, keepRows } from '../engine/partition';
import { cellText } from '../engine/table';
import type { Column, Table } from '../engine/table';

const MOST_NAMED = 12;

export function someOf(texts: readonly string[], count = texts.length): string {
  const named = texts.slice(0, MOST_NAMED).map((text) => text || 'empty');
  return `${named.join(', ')}${count > named.length ? ` and ${count - named.length} more` : ''}`;
}

/** A warning on the rows that lack an input of a computed column, by their names or their cells in `key`. */
export function describeLacking(
  table: Table,
  values: Float64Array,
  what: string,
  key?: Column,
): string[] {
  const rows = keepRows(
    allRows(table.rowCount),
    (row) => Number.isNaN(values[row]) && !table.failures.has(row),
  );
  if (rows.length === 0) return [];
  const named = key
    ? `${key.name} ${someOf([...new Set(Array.from(rows, (row) => cellText(key, row)))])}`
    : someOf(
        Array.from(rows.subarray(0, MOST_NAMED), (row) => configName(table, row)),
        rows.length,
      );
  return [
    `There is no ${what} for ${named} (${countOf(rows.length, 'row')}). ` +
      'Such a row cannot win on a figure that needs one, or meet a budget on it.',
  ];
}
