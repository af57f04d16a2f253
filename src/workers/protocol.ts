import type { Table } from '../engine/table';
import type { Steps } from '../sim/steps';
import { TableReceiver, TableSender } from './tableTransfer';
import type { TablePart } from './tableTransfer';

/** The one protocol between the page and its workers: a call, its progress, and its end. */

export type OnProgress = (fraction: number) => void;

/** A task answers at once, by a promise, or in `Steps`, between which others may go first. */
export type Tasks = Record<string, (input: never, report: OnProgress) => unknown>;

export type InputOf<Task> = Task extends (input: infer Input, report: OnProgress) => unknown
  ? Input
  : never;
export type OutputOf<Task> = Task extends (...input: never) => infer Output
  ? Output extends Steps<infer Last>
    ? Last
    : Awaited<Output>
  : never;

export type Message =
  | { readonly type: 'call'; readonly id: number; readonly name: string; readonly value: unknown }
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'progress'; readonly id: number; readonly fraction: number }
  | { readonly type: 'output'; readonly id: number; readonly value: unknown }
  | {
      readonly type: 'error';
      readonly id: number;
      readonly text: string;
      readonly foreseen: boolean;
    };

/** A worker, or the page as a worker sees it. */
export interface Port {
  postMessage(message: unknown, options?: { transfer: ArrayBuffer[] }): void;
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
}

/**
 * One end of the talk. Messages arrive in order. A table among the fields of a `value` goes ahead
 * of it, and stays at the other end under that field's name, so that it is sent only once.
 */
export class Line {
  private readonly sender: TableSender;
  private sending = Promise.resolve();

  constructor(
    private readonly port: Port,
    onMessage: (message: Message) => void,
  ) {
    this.sender = new TableSender((part, transfer = []) => port.postMessage(part, { transfer }));
    const receiver = new TableReceiver();
    port.addEventListener(
      'message',
      ({ data }: MessageEvent<TablePart | (Message & { handles?: string[] })>) => {
        if ('handle' in data) return receiver.take(data);
        for (const handle of data.handles ?? []) {
          Object.assign((data as { value: object }).value, { [handle]: receiver.table(handle) });
        }
        onMessage(data);
      },
    );
  }

  send(message: Message): Promise<void> {
    // A task that does not pause would hold back its own progress.
    if (message.type === 'progress') return this.post(message);
    const sent = this.sending.then(() => this.post(message));
    this.sending = sent.catch(() => {});
    return sent;
  }

  private async post(message: Message): Promise<void> {
    const value = 'value' in message ? message.value : null;
    const fields = value?.constructor === Object ? Object.entries(value) : [];
    const handles = fields.filter(([, field]) => isTable(field)).map(([name]) => name);
    for (const [name, field] of fields) if (isTable(field)) await this.sender.send(name, field);
    const rest = Object.fromEntries(fields.filter(([name]) => !handles.includes(name)));
    this.port.postMessage(handles.length > 0 ? { ...message, handles, value: rest } : message);
  }
}

function isTable(value: unknown): value is Table {
  return value instanceof Object && 'rowCount' in value && 'columns' in value;
}
