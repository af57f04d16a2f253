import { Fifo } from '../fifo';
import { Call, ticksIn } from './robot';
import type { RobotSetup } from './robot';
import { TickingRobot } from './ticking';

class PeriodicCall extends Call {
  sentTick = 0;
  executedWhenSent = 0;
  /** When it reaches the rank, and once it is served, when its reply reaches the robot. */
  arrivesMs = 0;
}

/**
 * Calls at a fixed rate, whether or not a reply has come, as the client of the Armory experiments
 * does. It sends on the tick nearest each period, from a random phase, and ignores the horizon and
 * ρ. Its calls share one connection, so neither they nor their replies overtake one another.
 *
 * With a `latest` queue, only its oldest call has a place at the rank. When that place comes up,
 * the newest call that has arrived takes it.
 */
export class PeriodicRobot extends TickingRobot {
  private readonly unserved = new Fifo<PeriodicCall>();
  private readonly inbound = new Fifo<PeriodicCall>();
  /** Calls that are over, to be used again: making each anew would take most of a run's time. */
  private readonly spare: PeriodicCall[] = [];
  private sent = 0;
  private nextTick = 0;
  private lastArrivalMs = 0;
  private lastReplyMs = 0;

  constructor(setup: RobotSetup) {
    super(setup);
    this.sleep();
  }

  wake(): void {
    const { model, rank, unserved } = this;
    this.takeReplies(this.nextTick);
    const call = this.spare.pop() ?? new PeriodicCall();
    call.sentTick = this.nextTick;
    call.executedWhenSent = this.tally.executedBefore(call.sentTick);
    const arrivesMs = this.launch(call, this.timeOf(call.sentTick));
    call.arrivesMs = this.lastArrivalMs = Math.max(this.lastArrivalMs, arrivesMs);
    if (!model.keepsLatest || unserved.length === 0) rank.calls.add(call.arrivesMs, this.seat);
    unserved.push(call);
    this.nextTick = Math.round(++this.sent * model.ticksPerCall);
    this.sleep();
  }

  served(): void {
    const { model, rank, unserved } = this;
    this.dropReplaced();
    const call = unserved.shift();
    call.arrivesMs = this.lastReplyMs = Math.max(this.lastReplyMs, rank.doneMs + call.inboundMs);
    this.log.add(call.arrivesMs - call.sentMs, call.bytes);
    this.inbound.push(call);
    if (model.keepsLatest && unserved.length > 0)
      rank.calls.add(unserved.at(0).arrivesMs, this.seat);
  }

  override finish(): void {
    this.dropReplaced();
    this.takeReplies(Infinity);
    super.finish();
  }

  /** Until its next call is due. */
  private sleep(): void {
    const dueMs = this.timeOf(this.nextTick);
    if (dueMs < this.model.endMs) this.rank.alarms.push(this.seat, dueMs);
  }

  private dropReplaced(): void {
    const { model, rank, unserved } = this;
    while (model.keepsLatest && unserved.length > 1 && unserved.at(1).arrivesMs <= rank.beganMs) {
      this.log.drop(unserved.at(0).bytes);
      this.spare.push(unserved.shift());
    }
  }

  private takeReplies(byTick: number): void {
    const { inbound } = this;
    while (inbound.length > 0) {
      const call = inbound.at(0);
      const tick = call.sentTick + ticksIn(call.arrivesMs - call.sentMs, this.model.tickMs);
      if (tick > byTick) return;
      this.spare.push(inbound.shift());
      this.hear(call, call.arrivesMs);
      this.tally.take(tick, call.sentTick, call.executedWhenSent);
    }
  }
}
