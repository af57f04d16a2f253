import { memoizePer } from './memoize';
import { distinctValues, unmeasuredRows } from './sortedRows';
import { cellText, numberText } from './table';
import type { Column } from './table';

const MOST_NUMBER_CHOICES = 64;

/**
 * The cell texts that a column can be filtered by: categories as they come, numbers rising, and
 * then infinite and empty cells. Null for a number column with too many values to list.
 */
export const choicesOf = memoizePer((column: Column): readonly string[] | null => {
  if (column.type === 'text') return column.categories;
  const { values } = column;
  const measured = distinctValues(values, MOST_NUMBER_CHOICES);
  if (!measured) return null;
  const choices = new Set(measured.map(numberText));
  for (const row of unmeasuredRows(values)) choices.add(cellText(column, row));
  return [...choices];
});
