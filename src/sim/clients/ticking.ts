import { ControlLoop } from '../controlLoop';
import { Robot, ticksIn } from './robot';
import type { RobotSetup } from './robot';

/** A robot whose control loop ticks on, with an action or without, while its calls are away. */
export abstract class TickingRobot extends Robot {
  readonly tally: ControlLoop;
  private readonly startMs: number;

  constructor(setup: RobotSetup) {
    super(setup);
    const { model, startMs, timeline } = setup;
    this.startMs = startMs;
    this.tally = new ControlLoop(
      model.chunk,
      ticksIn(model.endMs - startMs, model.tickMs),
      timeline && ((from, to) => timeline.stall(this.timeOf(from), this.timeOf(to))),
    );
  }

  finish(): void {
    this.tally.finish();
  }

  protected timeOf(tick: number): number {
    return this.startMs + tick * this.model.tickMs;
  }
}
