import { Call, ticksIn } from './robot';
import type { RobotSetup } from './robot';
import { TickingRobot } from './ticking';

/** Asks for the next chunk while it still executes this one, as LeRobot's real-time chunking does. */
export class PrefetchRobot extends TickingRobot {
  private readonly call = new Call();

  constructor(setup: RobotSetup) {
    super(setup);
    this.send();
  }

  /** With one call in flight, all that follows its reply is known, up to the next call. */
  served(): void {
    const { call, model, log } = this;
    const replyMs = this.rank.doneMs + call.inboundMs;
    const latencyMs = replyMs - call.sentMs;
    log.add(latencyMs, call.bytes);
    this.hear(call, replyMs);
    const stride = Math.ceil(this.scheduler.decision.rho * model.horizon);
    this.tally.receive(ticksIn(latencyMs, model.tickMs), stride);
    this.send();
  }

  private send(): void {
    const { model, rank } = this;
    const sentMs = this.timeOf(this.tally.sentTick);
    if (sentMs < model.endMs) rank.calls.add(this.launch(this.call, sentMs), this.seat);
  }
}
