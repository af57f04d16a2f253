import { range } from 'd3-array';
import { CallLog } from './callLog';
import { Deployment } from './deployment';
import type { DeployedRank, Watched } from './deployment';
import { aggregateOf } from './rankRecorder';
import type { RankReading } from './rankRecorder';
import { drawsOf, inForce, sizeProblem } from './scenario';
import type { RowInputs, Scenario } from './scenario';
import { Scheduler } from './scheduler';
import type { Steps } from './steps';
import { summarise } from './summary';
import type { Summary } from './summary';
import { TimelineRecorder } from './timeline';
import type { Timeline } from './timeline';

/** The ranks at the end of one second, and the batch cap that was in force during it. */
interface FleetSecond {
  readonly cap: number;
  readonly readings: readonly RankReading[];
}

/** The summary is of every draw of the robots' phases, and the rest is of the first. */
export interface Run {
  readonly summary: Summary;
  readonly history: readonly FleetSecond[];
  readonly ranks: readonly { readonly robots: number; readonly busyShare: number }[];
}

/**
 * Robots call one config on GPU ranks, each across a connection of its own. The same inputs always give
 * the same run. Ranks meet only in the batch cap, which moves once a second, so each rank can run
 * a second on its own.
 */
export function* simulate(config: RowInputs, entered: Scenario, watched?: Watched): Steps<Run> {
  const scenario = inForce(entered);
  const problem = sizeProblem(scenario);
  if (problem) throw new RangeError(`${problem}.`);
  const { robots, seconds } = scenario;
  const deployment = new Deployment(config, scenario);
  const draws = drawsOf(scenario);
  const log = new CallLog();
  const fleets: DeployedRank[][] = [];
  const history: FleetSecond[] = [];

  for (let draw = 0; draw < draws; draw++) {
    const fleet = range(scenario.ranks).map((rank) =>
      deployment.rank({ rank, robots, draw }, log, draw === 0 ? watched : undefined),
    );
    fleets.push(fleet);
    for (let second = 1, cap = deployment.maxBatch; second <= seconds; second++) {
      for (const { gpu } of fleet) gpu.run(second * 1000, cap);
      const readings = fleet.map(({ gpu }) => gpu.recorder.read());
      if (draw === 0) history.push({ cap, readings });
      cap = deployment.nextCap(cap, aggregateOf(readings).latency);
      yield (draw + second / seconds) / draws;
    }
  }

  return {
    summary: summarise(fleets.flat(), log, draws),
    history,
    ranks: fleets[0]!.map((rank) => ({
      robots: rank.robots.length,
      busyShare: Math.min(1, rank.gpu.busyMs / (seconds * 1000)),
    })),
  };
}

export interface WatchedRun extends Run {
  readonly timeline: Timeline;
}

/** A run with the timeline of one robot, counted from 0. */
export function* simulateWatching(
  config: RowInputs,
  scenario: Scenario,
  robot: number,
): Steps<WatchedRun> {
  const timeline = new TimelineRecorder();
  const run = yield* simulate(config, scenario, { robot, timeline });
  return { ...run, timeline: timeline.finish(scenario.seconds, new Scheduler(scenario).decision) };
}
