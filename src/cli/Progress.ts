import type { Writable } from 'node:stream';

/** Work that is over sooner shows nothing. */
const DELAY_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/**
 * One line on a terminal that says how far the work is. The work itself draws it, since no timer
 * runs meanwhile. It holds no text of the user's, so it is safe and never wraps.
 */
export class Progress {
  private readonly isWanted: boolean;
  private nextDrawAt: number | undefined;
  private shown = '';

  constructor(private readonly stream: Writable & { readonly isTTY?: boolean }) {
    this.isWanted = stream.isTTY === true && process.env.TERM !== 'dumb';
  }

  /** As "Reading… 40%". With no unit, `done` is a count. */
  show(task: string, done?: number, unit: '%' | '' = '%'): void {
    if (!this.isWanted) return;
    const now = performance.now();
    this.nextDrawAt ??= now + DELAY_MS;
    // A new task is drawn at once, as it may not report again.
    const isNew = this.shown !== '' && !this.shown.startsWith(`${task}…`);
    if (now < this.nextDrawAt && !isNew) return;
    this.nextDrawAt = now + REDRAW_MS;
    this.shown =
      done === undefined ? `${task}…` : `${task}… ${unit ? Math.floor(100 * done) : done}${unit}`;
    this.stream.write(CLEAR_LINE + this.shown);
  }

  /** Before anything else is printed. */
  clear(): void {
    if (this.shown === '') return;
    this.stream.write(CLEAR_LINE);
    [this.shown, this.nextDrawAt] = ['', 0];
  }
}
