import { sort } from 'd3-array';
import { memoizePer } from './memoize';
import { numberText } from './table';
import type { Column } from './table';

const MOST_NUMBER_CHOICES = 64;

/**
 * The cell texts that a column can be filtered by: categories as they come, numbers rising, and
 * then infinite and empty cells. Null for a number column with too many values to list.
 */
export const choicesOf = memoizePer((column: Column): readonly string[] | null => {
  if (column.type === 'text') return column.categories;
  const { values } = column;
  // No sorted index is asked for: most columns would need it for nothing else.
  const seen: number[] = [];
  for (let row = 0, measured = 0; row < values.length; row++) {
    if (seen.includes(values[row]!)) continue;
    seen.push(values[row]!);
    if (Number.isFinite(values[row]) && ++measured > MOST_NUMBER_CHOICES) return null;
  }
  return sort(seen, (value) => (Number.isFinite(value) ? value : Infinity)).map(numberText);
});
