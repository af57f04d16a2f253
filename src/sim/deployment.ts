import { range } from 'd3-array';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { memoizeLast } from '../engine/memoize';
import { clamp } from '../engine/numbers';
import type { CallLog } from './callLog';
import { BlockingRobot } from './clients/blocking';
import { PeriodicRobot } from './clients/periodic';
import { PrefetchRobot } from './clients/prefetch';
import { RobotModel } from './clients/robot';
import type { Robot } from './clients/robot';
import { GpuRank } from './gpuRank';
import { roundTripsOf, staggerOf } from './roundTrips';
import { batchTargetMsOf, batchTimesOf, chunkOf, ENOUGH_DRAWN, maxBatchOf } from './scenario';
import type { RowInputs, Scenario } from './scenario';
import type { TimelineRecorder } from './timeline';

const ROBOTS = { prefetch: PrefetchRobot, blocking: BlockingRobot, periodic: PeriodicRobot };

/** Robots that wait for their replies start spread over this time. */
export const STAGGER_MS = 1000;
/** The cap stays put while batch latency is within this share of its target. */
const CAP_DEADBAND = 0.1;

/** Fractions of a period: `ENOUGH_DRAWN.robots` of them for each draw that there can be. */
const phasesOf = memoizeLast((seed: number) => {
  const stream = xoroshiro128plus(~seed);
  stream.jump();
  return range(ENOUGH_DRAWN.robots ** 2 / 2).map(() => uniformFloat64(stream));
});

/** One rank of a fleet of `robots`, in one draw of the phases. All count from 0. */
export interface RankPlace {
  readonly rank: number;
  readonly robots: number;
  readonly draw: number;
}

export interface DeployedRank {
  readonly gpu: GpuRank;
  readonly robots: readonly Robot[];
}

export interface Watched {
  readonly robot: number;
  readonly timeline: TimelineRecorder;
}

/** Robots are dealt to ranks in turn. */
export function robotsOn({ rank, robots }: Omit<RankPlace, 'draw'>, { ranks }: Scenario): number {
  return Math.ceil((robots - rank) / ranks);
}

/** A config in a scenario, at any size of fleet. A robot stays the same as the fleet grows. */
export class Deployment {
  readonly model: RobotModel;
  readonly maxBatch: number;
  /** For each rank, the times of its batches of 1, 2, … */
  readonly batchMs: readonly (readonly number[])[];
  private readonly batchTargetMs: number;
  private readonly networkOf: ReturnType<typeof roundTripsOf>;

  constructor(
    config: RowInputs,
    readonly scenario: Scenario,
  ) {
    this.model = new RobotModel(scenario, config.horizon, chunkOf(config, scenario));
    this.batchMs = range(scenario.ranks).map((rank) => batchTimesOf(config, scenario, rank));
    this.maxBatch = maxBatchOf(scenario);
    this.batchTargetMs = batchTargetMsOf(scenario);
    this.networkOf = roundTripsOf(scenario);
  }

  /** A rank and its robots, before their first second. */
  rank(place: RankPlace, log: CallLog, watched?: Watched): DeployedRank {
    const { model, scenario } = this;
    const Client = ROBOTS[scenario.client];
    const gpu = new GpuRank(this.batchMs[place.rank]!);
    const robots = range(place.rank, place.robots, scenario.ranks).map(
      (robot) =>
        new Client({
          model,
          rank: gpu,
          startMs: this.startMsOf(robot, place.draw),
          roundTrips: this.networkOf(robot),
          log,
          timeline: robot === watched?.robot ? watched.timeline : undefined,
        }),
    );
    return { gpu, robots };
  }

  startMsOf(robot: number, draw: number): number {
    const { scenario, model } = this;
    if (scenario.client !== 'periodic') return staggerOf(robot) * STAGGER_MS;
    const phase = phasesOf(scenario.seed)[draw * ENOUGH_DRAWN.robots + robot]!;
    return phase * model.ticksPerCall * model.tickMs;
  }

  /** The cap that all ranks share, after a second that ended with this worst batch latency. */
  nextCap(cap: number, latencyMs: number): number {
    const load = latencyMs / this.batchTargetMs;
    const step = load > 1 + CAP_DEADBAND ? -1 : load < 1 - CAP_DEADBAND ? 1 : 0;
    return clamp(cap + step, 1, this.maxBatch);
  }
}
