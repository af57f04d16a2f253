import type { NumberColumn } from '../../engine/table';
import type { Cells } from '../read/cells/Cells';
import { parseQuantity } from '../read/cells/quantity';
import { looksMarked } from '../read/cells/rereading';

const MOST_TEXTS = 5000;

/**
 * How the column's `1.250` was read, if none of its cells settles that. By now a point is the
 * decimal mark, so a column that was read as thousands has commas.
 */
export function doubtfulMarkOf(cells: Cells, values: Float64Array): NumberColumn['mark'] {
  const { texts, codes } = cells;
  if (texts.length > MOST_TEXTS) return undefined;
  const figureIn = (text: string) => (/\d[.,]\d/.test(text) ? parseQuantity(text) : undefined);
  if (texts.some((text) => figureIn(text) && !parseQuantity(text, ','))) return undefined;
  const figures = texts.map(figureIn);
  const marked = texts.filter((_, code) => figures[code]);
  if (marked.length === 0) return undefined;
  const reading = marked.some((text) => /\d,\d/.test(text)) ? 'thousands' : 'decimal';
  const exceptions = new Set<number>();
  const isPlain = values.every((value, row) => {
    const figure = figures[codes[row] ?? 0];
    if (Number.isFinite(value) && looksMarked(value, reading) !== (figure !== undefined))
      exceptions.add(value);
    // Figures that were converted from another unit, or that have a deviation, are left alone.
    return figure ? figure.value === value && figure.spread === undefined : !(value % 1);
  });
  return isPlain ? { reading, exceptions: [...exceptions] } : undefined;
}
