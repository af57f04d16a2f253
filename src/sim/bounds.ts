import { extent, max, min, sum } from 'd3-array';
import { ticksIn } from './clients/robot';
import type { RobotModel } from './clients/robot';
import { robotsOn, STAGGER_MS } from './deployment';
import type { Deployment } from './deployment';
import { calmUntilMs, roundTripRange } from './roundTrips';
import { periodicCallsOf } from './scenario';
import { Scheduler } from './scheduler';
import type { Service } from './sloCost';

/** What arithmetic alone says of a fleet's run, however its calls fall. Counts are of one draw. */
export interface RunBounds {
  readonly mostCalls: number;
  readonly mostTicks: number;
  readonly mostExecuted: number;
  readonly leastStalled: number;
  /** Besides those that are known once the ranks have run until `timeMs`. */
  leastStalledAfter(timeMs: number): number;
  readonly leastLatencyMs: number;
  /** The calls that take longer than `lateMs`. */
  leastLateCalls(lateMs: number): number;
  /** No run has worse service than this. Null unless it is certain that no robot stalls. */
  readonly worstService: Omit<Service, 'speed'> | null;
}

/** The bounds for each size of fleet. The tests hold every run to them. */
export function boundsOf(deployment: Deployment): (robots: number) => RunBounds {
  const { scenario, model, maxBatch } = deployment;
  const whole = new Stretch(deployment, model.endMs);
  // Congestion stretches the horizon, so a fleet may be surer to stall before it begins.
  const calm = new Stretch(deployment, calmUntilMs(scenario));
  const [shortest, longest] = extent(deployment.batchMs.flat()) as [number, number];
  const keepsCap = deployment.nextCap(maxBatch, longest * (1 + 1e-9)) === maxBatch;
  const leastCap = keepsCap ? maxBatch : 1;
  const speeds = deployment.batchMs.map((batchMs) => speedOf(batchMs, leastCap));
  const stallAtPeak = scenario.client === 'blocking' ? leastStallAtPeak(deployment, shortest) : 0;

  return (fleet) => {
    const ranks = speeds.map((speed, rank): Rank => {
      const robots = robotsOn({ rank, robots: fleet }, scenario);
      // A call waits for the batch under way, and then at most for full batches of the other robots.
      const batches = Math.ceil(robots / leastCap) + 1;
      return { speed, robots, mostQueuedMs: batches * speed.longest };
    });
    return {
      mostCalls: sum(ranks, (rank) => whole.mostCalls(rank)),
      // A blocking robot's last wait counts whole, however far past the end it goes.
      mostTicks: scenario.client === 'blocking' ? Infinity : fleet * whole.ticks,
      mostExecuted: sum(ranks, (rank) => whole.mostExecuted(rank)),
      leastStalled: sum(ranks, (rank) =>
        Math.max(whole.leastStalled(rank), calm.leastStalled(rank), rank.robots * stallAtPeak),
      ),
      leastStalledAfter: (timeMs) => sum(ranks, (rank) => whole.leastStalledAfter(timeMs, rank)),
      leastLatencyMs: whole.leastNetworkMs + shortest,
      leastLateCalls: (lateMs) =>
        sum(ranks, (rank) => Math.max(whole.leastLate(lateMs, rank), calm.leastLate(lateMs, rank))),
      worstService: whole.serviceWithin(
        whole.mostNetworkMs + max(ranks, (rank) => rank.mostQueuedMs)!,
      ),
    };
  };
}

/**
 * In ticks, for each blocking robot. It calls within half a cycle of the peak of congestion, unless
 * it is already stalled. That call's wait ends with its reply, or with the run.
 */
function leastStallAtPeak({ scenario, model }: Deployment, shortestMs: number): number {
  const { tickMs, endMs, horizon } = model;
  const halfMs = ((Math.ceil(horizon) + 1) * tickMs) / 2;
  const [tripMs] = roundTripRange(scenario, endMs / 2 - halfMs, endMs / 2 + halfMs);
  const waitMs = Math.min(tripMs + min(transfersOf(model))! + shortestMs, endMs / 2 - halfMs);
  return Math.min(1, waitMs / tickMs - 1) - 1e-6;
}

/** The time of a call's upload and download, in each format that it may have. */
function transfersOf({ scenario, uploads, downloadMs }: RobotModel): number[] {
  return uploads
    .filter(({ format }) => scenario.schedulerOn || format === scenario.defaultFormat)
    .map(({ ms }) => ms + downloadMs);
}

/** A rank's times in ms: of a batch, and for each call in one. A backlog goes in full batches. */
function speedOf(batchMs: readonly number[], leastCap: number) {
  const [shortest, longest] = extent(batchMs) as [number, number];
  const perCall = batchMs.map((ms, extra) => ms / (extra + 1));
  return {
    shortest,
    longest,
    leastPerCall: min(perCall)!,
    backlogPerCall: max(perCall.slice(leastCap - 1))!,
  };
}

interface Rank {
  readonly speed: ReturnType<typeof speedOf>;
  readonly robots: number;
  /** From a call's arrival to the end of its batch, for robots that wait for their replies. */
  readonly mostQueuedMs: number;
}

/** A run from its start until some time. */
class Stretch {
  readonly leastNetworkMs: number;
  readonly mostNetworkMs: number;
  /** The actions between two calls of a robot that waits for its replies. */
  private readonly leastStride: number;
  private readonly mostStride: number;
  readonly ticks: number;

  constructor(
    private readonly deployment: Deployment,
    private readonly untilMs: number,
  ) {
    const { scenario, model } = deployment;
    const [leastTripMs, mostTripMs] = roundTripRange(scenario, 0, untilMs);
    const transfers = transfersOf(model);
    const least = (this.leastNetworkMs = leastTripMs + min(transfers)!);
    const most = (this.mostNetworkMs = mostTripMs + max(transfers)!);
    // ρ rises with the time on the network, except that a time of 0 is ignored.
    const strides = [least * (1 - 1e-9), least + 1e-9, most * (1 + 1e-9)].map((ms) => {
      const rho = scenario.client === 'prefetch' ? new Scheduler(scenario).report(ms).rho : 1;
      return Math.min(model.chunk, Math.ceil(rho * model.horizon));
    });
    [this.leastStride, this.mostStride] = extent(strides) as [number, number];
    this.ticks = Math.ceil(untilMs / model.tickMs);
  }

  mostCalls({ robots, speed }: Rank): number {
    const { scenario, maxBatch } = this.deployment;
    const each =
      scenario.client === 'periodic' ? periodicCallsOf(scenario) : this.ticks / this.leastStride;
    return Math.min(robots * (each + 2), this.untilMs / speed.leastPerCall + maxBatch);
  }

  mostExecuted(rank: Rank): number {
    const { scenario, model } = this.deployment;
    const { chunk, ticksPerCall, keepsLatest } = model;
    const [calls, { robots }] = [this.mostCalls(rank), rank];
    const fromCalls = {
      // A chunk is numbered from before the last one ran out, so two yield at most H + s.
      prefetch: ((calls + 2 * robots) * (chunk + this.mostStride)) / 2,
      blocking: (calls + 2 * robots) * this.mostStride,
      // Where no call is skipped, each chunk reaches at most a period further than the last.
      periodic: calls * (keepsLatest ? chunk : Math.min(chunk, ticksPerCall)) + robots * chunk,
    }[scenario.client];
    return Math.min(fromCalls, robots * (this.ticks + chunk));
  }

  /**
   * A prefetching robot that always has a stride of actions in hand calls again after that stride,
   * or with its reply. So a rank that serves too few calls to fill its robots' time has late ones.
   */
  leastLate(lateMs: number, rank: Rank): number {
    const { scenario, model } = this.deployment;
    const { robots, mostQueuedMs } = rank;
    const onTime = Math.max(this.mostStride, ticksIn(lateMs, model.tickMs));
    const slowest = Math.floor((this.mostNetworkMs + mostQueuedMs) / model.tickMs) + 1;
    const applies = onTime < slowest && this.mostStride + slowest <= model.chunk;
    if (scenario.client !== 'prefetch' || !applies) return 0;
    const ticks = (robots * (this.untilMs - STAGGER_MS)) / model.tickMs;
    // Each robot's last call may never be served.
    const unfilled = ticks - (this.mostCalls(rank) + robots) * onTime;
    return Math.max(0, unfilled / (slowest - onTime) - robots);
  }

  /** For want of GPU time, or because even a call that never queues is too slow. */
  leastStalled(rank: Rank): number {
    const unserved = this.leastTicksAfter(0, rank) - this.mostExecuted(rank);
    return Math.max(unserved, this.leastStalledAfter(0, rank));
  }

  leastStalledAfter(timeMs: number, rank: Rank): number {
    const ofWholeCycles =
      this.leastTicksAfter(timeMs, rank) - 3 * this.deployment.model.chunk * rank.robots;
    return (
      Math.max(0, ofWholeCycles) * this.leastStallShare(this.leastNetworkMs + rank.speed.shortest)
    );
  }

  /** Ticks count from a robot's first reply, which at worst waits for every call sent before it. */
  private leastTicksAfter(timeMs: number, { robots, speed }: Rank): number {
    const { scenario, model } = this.deployment;
    const periodMs = model.ticksPerCall * model.tickMs;
    const [startMs, callsAhead] =
      scenario.client === 'periodic'
        ? [periodMs, robots * (3 + this.mostNetworkMs / periodMs)]
        : [STAGGER_MS, robots];
    const sentMs = Math.max(timeMs, startMs + callsAhead * speed.backlogPerCall);
    const replyMs = sentMs + this.mostNetworkMs + 2 * speed.longest;
    return robots * ((this.untilMs - replyMs) / model.tickMs - 2);
  }

  /** When no call takes longer than `latencyMs`; null if a robot may stall then. */
  serviceWithin(latencyMs: number): RunBounds['worstService'] {
    const { scenario, model } = this.deployment;
    const delay = Math.floor(latencyMs / model.tickMs) + 1;
    const leastTicks = (this.untilMs - STAGGER_MS) / model.tickMs - delay - 1;
    const mayStall = Math.max(this.mostStride, delay) + delay > model.chunk;
    if (scenario.client !== 'prefetch' || mayStall || leastTicks <= 0) return null;
    // With one call in flight, a robot cannot wait for longer than it runs.
    const waitedMs = Math.min(
      this.untilMs + latencyMs,
      (this.ticks / this.leastStride + 2) * latencyMs,
    );
    return { ttft: latencyMs / 1000, tpot: waitedMs / 1000 / leastTicks, success: 1 };
  }

  /** When no call is quicker than `latencyMs`. */
  private leastStallShare(latencyMs: number): number {
    const { scenario, model } = this.deployment;
    if (scenario.client === 'periodic') return 0;
    const { leastStride } = this;
    const delay = ticksIn(latencyMs - 1e-6, model.tickMs);
    const perAction =
      scenario.client === 'blocking'
        ? (latencyMs / model.tickMs - 1) / leastStride
        : Math.min((delay + leastStride - model.chunk) / leastStride, delay / model.chunk);
    return perAction > 1e-6 ? perAction / (1 + perAction) : 0;
  }
}
