import { range } from 'd3-array';
import { briefCell } from '../../engine/format';
import { memoizePer } from '../../engine/memoize';
import { lengthOf } from '../../engine/table';
import type { Column } from '../../engine/table';

const ROWS_MEASURED = 50;

/** About how many characters a column's cells need. Room kept by it does not shift during a drag. */
export const longestCell = memoizePer((column: Column): number => {
  const lastRow = lengthOf(column) - 1;
  // Spread over the table, since ids and counters grow longer towards its end.
  const rows = range(ROWS_MEASURED + 1).map((at) => Math.round((at * lastRow) / ROWS_MEASURED));
  return Math.max(...rows.map((row) => briefCell(column, row).length));
});
