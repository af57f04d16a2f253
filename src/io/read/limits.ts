import { formatCount } from '../../engine/format';
import { MOST_CELLS } from '../../engine/table';
import { ReadError } from './ReadError';

/** Past these a file is refused at once. Below them, time and memory grow linearly. */
export const LIMITS = {
  /** For one file, and again for what it unpacks to. */
  fileBytes: 256 * 2 ** 20,
  rows: 2_000_000,
  columns: 2_000,
  cells: MOST_CELLS,
  depth: 64,
  /** For one file. */
  tables: 1_000,
} as const;

/** Too much data. Unlike other faults, it stops the reading of a whole folder. */
export class LimitError extends ReadError {}

/** Refuses a file by its size alone, so callers can ask before they load its bytes. */
export function checkFileSize(path: string, byteCount: number): void {
  if (byteCount <= LIMITS.fileBytes) return;
  throw new LimitError(
    `${path} is ${megabytes(byteCount)} MB, over the limit of ${megabytes(LIMITS.fileBytes)} MB ` +
      'a file. Split it, or leave out the rows and columns that you do not need.',
  );
}

export function checkUnpackedSize(path: string, byteCount: number): void {
  if (byteCount <= LIMITS.fileBytes) return;
  throw new LimitError(
    `${path} unpacks to more than the limit of ${megabytes(LIMITS.fileBytes)} MB a file. ` +
      'Leave out the rows and columns that you do not need.',
  );
}

function megabytes(bytes: number): string {
  return formatCount(Math.ceil(bytes / 2 ** 20));
}

export function checkTableSize(place: string, rowCount: number, columnCount: number): void {
  if (rowCount > LIMITS.rows) throw pastLimit(place, 'rows');
  if (columnCount > LIMITS.columns) throw pastLimit(place, 'columns');
  checkCellCount(place, rowCount * columnCount);
}

export function checkCellCount(place: string, count: number): void {
  if (count > LIMITS.cells) throw pastLimit(place, 'cells');
}

export function checkTableCount(path: string, count: number): void {
  if (count > LIMITS.tables) throw pastLimit(path, 'tables');
}

export function pastLimit(place: string, what: 'rows' | 'columns' | 'cells' | 'tables'): ReadError {
  // A file with too many columns is more likely a tokenizer's vocabulary than a set of results.
  const Refusal = what === 'rows' || what === 'cells' ? LimitError : ReadError;
  return new Refusal(
    `${place} is over the limit of ${formatCount(LIMITS[what])} ${what}. ` +
      'Leave out what you do not need.',
  );
}

export function checkDepth(place: string, depth: number): void {
  if (depth <= LIMITS.depth) return;
  throw new ReadError(
    `${place} is nested deeper than the limit of ${LIMITS.depth} levels. Save it as a flat table.`,
  );
}
