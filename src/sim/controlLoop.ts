/**
 * A robot's actions, counted in ticks. Between a request and a reply nothing can surprise it, so
 * it moves from one to the next by arithmetic. The tests hold it to a loop that takes every tick.
 *
 * With a constant delay of d ticks, a stride s, a chunk H and p = max(s, d), it never stalls
 * exactly when p + d ≤ H, and its worst staleness is then p + d − 1. With s = H it stalls for
 * d ÷ (H + d) of the time.
 */
export class ControlLoop {
  executed = 0;
  stalled = 0;
  /** -1 until an action has come from a chunk other than the first. */
  worstStaleness = -1;
  /** The tick at which the call in flight was sent. The first goes out at tick 0. */
  sentTick = 0;
  private executedWhenSent = 0;
  private tick = 0;
  private chunks = 0;
  private chunkSentTick = 0;
  private chunkEnd = 0;

  constructor(
    private readonly chunkActions: number,
    private readonly endTick: number,
    private readonly onStall?: (fromTick: number, toTick: number) => void,
  ) {}

  /**
   * Takes the reply `delay` ticks after its request, and sends the next request once `stride`
   * actions have been executed since that one.
   */
  receive(delay: number, stride: number): void {
    const arrival = this.sentTick + delay;
    if (arrival >= this.endTick) {
      this.sentTick = this.endTick + 1;
      return;
    }
    this.take(arrival, this.sentTick, this.executedWhenSent);
    const due = this.executedWhenSent + Math.min(stride, this.chunkActions);
    this.sentTick = arrival + Math.max(0, due - this.executed);
    this.executedWhenSent = Math.max(due, this.executed);
  }

  /** From tick `arrival`, executes a chunk that is numbered from the count when it was requested. */
  take(arrival: number, sentTick: number, executedWhenSent: number): void {
    if (arrival >= this.endTick) return;
    // Ticks before the first reply count for nothing.
    if (this.chunks === 0) this.tick = arrival;
    this.runUntil(arrival);
    this.chunks++;
    this.chunkSentTick = sentTick;
    this.chunkEnd = executedWhenSent + this.chunkActions;
  }

  executedBefore(tick: number): number {
    if (this.chunks > 0) this.runUntil(tick);
    return this.executed;
  }

  /** A robot that never had a reply stalls for the whole run: it must not pass for a smooth one. */
  finish(): void {
    this.runUntil(this.endTick);
  }

  private runUntil(tick: number): void {
    const end = Math.min(tick, this.endTick);
    const actions = Math.min(end - this.tick, this.chunkEnd - this.executed);
    const idleFrom = this.tick + actions;
    if (actions > 0 && this.chunks > 1) {
      this.worstStaleness = Math.max(this.worstStaleness, idleFrom - 1 - this.chunkSentTick);
    }
    if (idleFrom < end) this.onStall?.(idleFrom, end);
    this.executed += actions;
    this.stalled += end - idleFrom;
    this.tick = end;
  }
}
