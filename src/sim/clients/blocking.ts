import { Call, Robot, ticksIn } from './robot';
import type { RobotSetup } from './robot';

/**
 * Executes its horizon, then waits for the next chunk inside a control step, as openpi's runtime
 * does. The wait takes the place of that step's sleep, so only what is over one tick is lost. It is
 * not rounded to ticks, and a cycle that the rank has begun counts whole.
 */
export class BlockingRobot extends Robot {
  readonly tally = { executed: 0, stalled: 0, worstStaleness: -1 };
  private readonly call = new Call();
  /** When the call that is away was sent; infinite once there are no more. */
  private waitingSinceMs = Infinity;

  constructor(setup: RobotSetup) {
    super(setup);
    this.send(setup.startMs);
  }

  wake(): void {
    this.rank.calls.add(this.call.sentMs + this.call.outboundMs, this.seat);
  }

  served(): void {
    const { call, tally } = this;
    const { tickMs, horizon, chunk } = this.model;
    const replyMs = this.rank.doneMs + call.inboundMs;
    const latencyMs = replyMs - call.sentMs;
    this.log.add(latencyMs, call.bytes);
    this.hear(call, replyMs);
    this.waitUntil(replyMs);

    const actions = Math.min(Math.ceil(horizon), chunk);
    if (tally.executed > 0) {
      const staleness = Math.max(1, ticksIn(latencyMs, tickMs)) + actions - 2;
      tally.worstStaleness = Math.max(tally.worstStaleness, staleness);
    }
    tally.executed += actions;
    this.send(call.sentMs + Math.max(latencyMs, tickMs) + (actions - 1) * tickMs);
  }

  finish(): void {
    this.waitUntil(this.model.endMs);
  }

  private send(sentMs: number): void {
    const { model, rank } = this;
    if (sentMs >= model.endMs) return;
    this.waitingSinceMs = sentMs;
    rank.alarms.push(this.seat, this.launch(this.call, sentMs));
  }

  private waitUntil(timeMs: number): void {
    const { model, timeline } = this;
    const { waitingSinceMs } = this;
    this.waitingSinceMs = Infinity;
    if (ticksIn(timeMs - waitingSinceMs, model.tickMs) <= 1) return;
    this.tally.stalled += (timeMs - waitingSinceMs) / model.tickMs - 1;
    timeline?.stall(waitingSinceMs + model.tickMs, timeMs);
  }
}
