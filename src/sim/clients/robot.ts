import type { CallLog } from '../callLog';
import type { Caller, GpuRank } from '../gpuRank';
import { transferMs } from '../networks';
import type { RoundTrips } from '../roundTrips';
import { networkOf, tickMsOf, ticksPerCallOf } from '../scenario';
import type { Scenario } from '../scenario';
import { payloadBytes, Scheduler, WIRE_FORMATS } from '../scheduler';
import type { WireFormat } from '../scheduler';
import type { TimelineRecorder } from '../timeline';

/** Keeps a latency of exactly n ticks from rounding up to n + 1. */
const TICK_ROUNDING = 1e-9;

export function ticksIn(ms: number, tickMs: number): number {
  return Math.max(0, Math.ceil(ms / tickMs - TICK_ROUNDING));
}

/** What all the robots of a run have in common. */
export class RobotModel {
  readonly tickMs: number;
  readonly endMs: number;
  readonly downloadMs: number;
  /** Of the periodic client. */
  readonly ticksPerCall: number;
  readonly keepsLatest: boolean;
  /** In the order of `WIRE_FORMATS`. */
  readonly uploads: readonly { format: WireFormat; bytes: number; ms: number }[];

  constructor(
    readonly scenario: Scenario,
    readonly horizon: number,
    readonly chunk: number,
  ) {
    const { upMbps, downMbps } = networkOf(scenario);
    this.tickMs = tickMsOf(scenario);
    this.endMs = scenario.seconds * 1000;
    this.ticksPerCall = ticksPerCallOf(scenario);
    this.keepsLatest = scenario.queue === 'latest';
    this.downloadMs = transferMs(scenario.replyBytes, downMbps);
    this.uploads = WIRE_FORMATS.map((format) => {
      const bytes = payloadBytes(scenario.payloadValues, format);
      return { format, bytes, ms: transferMs(bytes, upMbps) };
    });
  }
}

export interface RobotSetup {
  readonly model: RobotModel;
  readonly rank: GpuRank;
  readonly startMs: number;
  readonly roundTrips: RoundTrips;
  readonly log: CallLog;
  readonly timeline?: TimelineRecorder;
}

/** A robot's control ticks so far. */
export interface TickCounts {
  readonly executed: number;
  readonly stalled: number;
  /** -1 until an action has come from a chunk other than the first. */
  readonly worstStaleness: number;
}

/** One call's way across the network. */
export class Call {
  sentMs = 0;
  bytes = 0;
  outboundMs = 0;
  inboundMs = 0;
}

/** A robot's end of its connection. When it calls, and what it does meanwhile, is up to each client. */
export abstract class Robot implements Caller {
  abstract readonly tally: TickCounts;
  formatSwitches = 0;
  protected readonly scheduler: Scheduler;
  protected readonly model: RobotModel;
  protected readonly rank: GpuRank;
  protected readonly seat: number;
  protected readonly log: CallLog;
  protected readonly timeline?: TimelineRecorder;
  private readonly roundTrips: RoundTrips;

  constructor(setup: RobotSetup) {
    this.model = setup.model;
    this.rank = setup.rank;
    this.seat = setup.rank.seat(this);
    this.log = setup.log;
    this.timeline = setup.timeline;
    this.roundTrips = setup.roundTrips;
    this.scheduler = new Scheduler(setup.model.scenario);
  }

  abstract served(): void;
  /** Brings the tally to the end of the run. */
  abstract finish(): void;

  /** Fills in a call that leaves at `sentMs`, and gives the time at which it reaches the rank. */
  protected launch(call: Call, sentMs: number): number {
    const { model, roundTrips } = this;
    const oneWayMs = roundTrips(sentMs) / 2;
    const { format } = this.scheduler.decision;
    const upload = model.uploads[format === 'float32' ? 0 : format === 'float16' ? 1 : 2]!;
    call.sentMs = sentMs;
    call.bytes = upload.bytes;
    call.outboundMs = oneWayMs + upload.ms;
    call.inboundMs = oneWayMs + model.downloadMs;
    return sentMs + call.outboundMs;
  }

  /** Tells the scheduler how long a call was on the network. */
  protected hear(call: Call, replyMs: number): void {
    const { scheduler } = this;
    if (replyMs >= this.model.endMs) return;
    const networkMs = call.outboundMs + call.inboundMs;
    const before = scheduler.decision.format;
    const decision = scheduler.report(networkMs);
    if (decision.format !== before) this.formatSwitches++;
    this.timeline?.reply(replyMs, networkMs, scheduler.averageMs, decision);
  }
}
