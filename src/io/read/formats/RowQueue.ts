import { isQuantity } from '../cells/quantity';

export interface GridRow {
  /** Trimmed. */
  readonly cells: readonly string[];
  readonly line: number;
}

const HEADER_SEARCH_ROWS = 200;
const ROWS_AFTER_HEADER = 12;

export function isBlank({ cells }: GridRow): boolean {
  return !cells[0] && cells.every((cell) => cell === '');
}

/** Rows one at a time, with a look ahead for finding a header. */
export class RowQueue {
  private readonly source: Iterator<GridRow, unknown>;
  private readonly ahead: GridRow[] = [];

  constructor(rows: Iterable<GridRow>) {
    this.source = rows[Symbol.iterator]();
  }

  next(): GridRow | undefined {
    if (this.ahead.length > 0) return this.ahead.shift();
    const result = this.source.next();
    return result.done ? undefined : result.value;
  }

  putBack(row: GridRow): void {
    this.ahead.unshift(row);
  }

  /** The coming rows that are not blank, up to a few rows into the data. They stay in the queue. */
  head(most = HEADER_SEARCH_ROWS): GridRow[] {
    const seen: GridRow[] = [];
    const filled: GridRow[] = [];
    let withNumbers = 0;
    while (filled.length < most && withNumbers < ROWS_AFTER_HEADER) {
      const row = this.next();
      if (!row) break;
      if (!isBlank(row)) filled.push(row);
      if (!isBlank(row) || seen.at(-1) === filled.at(-1)) seen.push(row);
      if (row.cells.some(isQuantity)) withNumbers++;
    }
    this.ahead.unshift(...seen);
    return filled;
  }

  skipThrough(row: GridRow): void {
    this.ahead.splice(0, this.ahead.indexOf(row) + 1);
  }
}
