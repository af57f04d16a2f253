import FlatQueue from 'flatqueue';
import { CallQueue } from './callQueue';
import { RankRecorder } from './rankRecorder';

/** All that a rank knows of a robot. */
export interface Caller {
  /** The time that it set an alarm for has come. */
  wake?(): void;
  /** Its oldest call in the queue is in the batch that the rank has just begun. */
  served(): void;
}

/** One GPU, and the clock of its robots. When free, it takes the waiting calls in order. */
export class GpuRank {
  readonly recorder = new RankRecorder();
  readonly calls = new CallQueue();
  /** The seats of the robots that have something to do at a time, by that time. */
  readonly alarms = new FlatQueue<number>();
  busyMs = 0;
  /** When the latest batch began, and when it ends. */
  beganMs = 0;
  doneMs = 0;
  private readonly callers: Caller[] = [];

  /** `batchMs` holds the times of batches of 1, 2, … */
  constructor(private readonly batchMs: readonly number[]) {}

  /** Gives a robot the number by which its calls and alarms are known. */
  seat(caller: Caller): number {
    return this.callers.push(caller) - 1;
  }

  /** Runs every batch that starts before `untilMs`. */
  run(untilMs: number, cap: number): void {
    const { alarms, calls, callers } = this;
    for (;;) {
      const nextMs =
        alarms.length > 0 ? Math.min(calls.firstMs, alarms.peekValue()!) : calls.firstMs;
      const startMs = Math.max(this.doneMs, nextMs);
      if (startMs >= untilMs) return;
      while (alarms.length > 0 && alarms.peekValue()! <= startMs) callers[alarms.pop()!]!.wake!();
      const waiting = calls.waitingAt(startMs);
      if (waiting === 0) continue;

      const size = Math.min(waiting, cap);
      const latencyMs = this.batchMs[size - 1]!;
      this.beganMs = startMs;
      this.doneMs = startMs + latencyMs;
      this.busyMs += latencyMs;
      this.recorder.record(latencyMs, size, waiting);
      for (let i = 0; i < size; i++) callers[calls.take()]!.served();
    }
  }
}
