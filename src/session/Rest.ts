/** Calls back once nothing has happened for a while. A drag puts it off at no cost of a new timer. */
export class Rest {
  private due = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onRest: () => void) {}

  /** Calls back in `ms`, and not at the earlier time that was asked for before. */
  putOff(ms: number): void {
    this.due = performance.now() + ms;
    this.timer ??= setTimeout(() => this.wake(), ms);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wake(): void {
    const left = this.due - performance.now();
    this.timer = left > 0 ? setTimeout(() => this.wake(), left) : undefined;
    if (left <= 0) this.onRest();
  }
}
