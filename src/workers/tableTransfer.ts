import { group } from 'd3-array';
import { isWhole, TIMES } from '../engine/requests/requests';
import type { Requests } from '../engine/requests/requests';
import { adoptSortedRows, builtSortedRows } from '../engine/sortedRows';
import { cellsOf } from '../engine/table';
import type { Column, NumberColumn, Table, TextColumn } from '../engine/table';

/** A table on its way to another thread, in parts small enough that neither has a long task. */

export type TablePart = { readonly handle: string } & (
  | /** `kept` has, for each column, its place in the handle's last table, or -1 if it follows. */
    { readonly table: Table; readonly kept: readonly number[] }
  | { readonly at: number; readonly column: Column; readonly sorted?: Uint32Array }
  | { readonly at: number; readonly texts: readonly string[] }
  | { readonly at: number; readonly requests: Requests }
);

const CELLS_A_TASK = 500_000;
const TEXTS_A_MESSAGE = 20_000;

/** Lets other work in, without the least delay of a timer. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

const handedOver = new WeakSet<ArrayBufferLike>();

/** For a table that this thread is done with: its columns move without a copy, and leave it empty. */
export function handOver({ columns }: Table): void {
  const byBuffer = group(columns.map(cellsOf), ({ buffer }) => buffer);
  for (const [buffer, users] of byBuffer) if (users.length === 1) handedOver.add(buffer);
}

function toTransfer<Cells extends Float64Array | Uint32Array>(
  cells: Cells,
): Cells & { buffer: ArrayBuffer } {
  const isFree = handedOver.has(cells.buffer) && cells.byteLength === cells.buffer.byteLength;
  return (isFree ? cells : cells.slice()) as Cells & { buffer: ArrayBuffer };
}

export class TableSender {
  private readonly sent = new Map<string, Table>();

  constructor(private readonly post: (part: TablePart, transfer?: ArrayBuffer[]) => void) {}

  /** Sends only the columns that the other end lacks, each with its index if that is built. */
  async send(handle: string, table: Table): Promise<void> {
    const before = this.sent.get(handle);
    if (table === before) return;
    this.sent.set(handle, table);
    const kept = table.columns.map((column) => before?.columns.indexOf(column) ?? -1);
    const runs = table.requests?.byRow ?? [];
    const byRow = runs.map((each) => (isWhole(each) ? null : each));
    const requests = table.requests && { requests: { ...table.requests, byRow } };
    this.post({ handle, table: { ...table, columns: [], ...requests }, kept });
    let cells = 0;
    const pauseAfter = async (count: number) => {
      if ((cells += count) < CELLS_A_TASK) return;
      cells = 0;
      await nextTask();
    };
    for (const [at, column] of table.columns.entries()) {
      if (kept[at]! >= 0) continue;
      await this.sendColumn(handle, at, column);
      await pauseAfter(table.rowCount);
    }
    for (const [at, each] of runs.entries()) {
      if (!isWhole(each)) continue;
      this.post({ handle, at, requests: each });
      await pauseAfter(TIMES.length * each.replies);
    }
  }

  /** Transferring a copy takes a fraction of the time that a structured clone does. */
  private async sendColumn(handle: string, at: number, column: Column): Promise<void> {
    if (column.type === 'number') {
      const [values, sorted] = [toTransfer(column.values), builtSortedRows(column.values)?.slice()];
      const buffers = sorted ? [values.buffer, sorted.buffer] : [values.buffer];
      return this.post({ handle, at, column: { ...column, values }, sorted }, buffers);
    }
    const codes = toTransfer(column.codes);
    this.post({ handle, at, column: { ...column, codes, categories: [] } }, [codes.buffer]);
    for (let start = 0; start < column.categories.length; start += TEXTS_A_MESSAGE) {
      if (start > 0) await nextTask();
      this.post({ handle, at, texts: column.categories.slice(start, start + TEXTS_A_MESSAGE) });
    }
  }
}

export class TableReceiver {
  private readonly tables = new Map<string, Table & { columns: Column[] }>();

  table(handle: string): Table {
    return this.tables.get(handle)!;
  }

  take(part: TablePart): void {
    const columns = this.tables.get(part.handle)?.columns ?? [];
    if ('table' in part) {
      this.tables.set(part.handle, { ...part.table, columns: part.kept.map((at) => columns[at]!) });
    } else if ('requests' in part) {
      (this.table(part.handle).requests!.byRow as Requests[])[part.at] = part.requests;
    } else if ('texts' in part) {
      ((columns[part.at] as TextColumn).categories as string[]).push(...part.texts);
    } else {
      columns[part.at] = part.column;
      if (part.sorted) adoptSortedRows((part.column as NumberColumn).values, part.sorted);
    }
  }
}
