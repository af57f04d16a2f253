import { range, sum } from 'd3-array';
import { boundsOf } from './bounds';
import type { RunBounds } from './bounds';
import { CallLog } from './callLog';
import { Deployment, robotsOn } from './deployment';
import { RankReplay } from './rankReplay';
import { drawsOf, mostRobots } from './scenario';
import type { RowInputs, Scenario } from './scenario';
import { missedSlos, sloCost } from './sloCost';
import type { SloSettings, Term } from './sloCost';
import type { Steps } from './steps';
import { serviceOf, TTFT_PERCENTILE } from './summary';

export interface Capacity {
  readonly robots: number;
  /** The SLOs that one more robot misses. Empty when no more can be simulated. */
  readonly nextMisses: readonly Term[];
}

/** How much of each a run may have had, and still be able to meet its SLOs. */
interface Allowance {
  /** By the end of a second, less the stalls that are sure to follow. */
  stalledBy(second: number): number;
  readonly lateCalls: number;
  readonly waitedMs: number;
}

const LATE_SHARE = 1 - TTFT_PERCENTILE / 100;
const UNLIMITED: Allowance = { stalledBy: () => Infinity, lateCalls: Infinity, waitedMs: Infinity };
/** Rounding must never rule out a run that is exactly on target. */
const MARGIN = 1 + 1e-11;

/**
 * The largest fleet that meets the TTFT, TPOT and success SLOs. A fleet can pass where a smaller
 * one misses, so every size is tried, from the largest down. A size is given up as soon as it is
 * certain to miss: most by arithmetic, and most of the rest within their first seconds.
 */
export function* findCapacity(
  config: RowInputs,
  scenario: Scenario,
  slo: SloSettings,
  limit = mostRobots(scenario),
): Steps<Capacity> {
  const deployment = new Deployment(config, scenario);
  const boundsAt = boundsOf(deployment);
  const lateMs = slo.ttftTarget > 0 ? slo.ttftTarget * 1000 * MARGIN : Infinity;
  const kept: RankReplay[][] = [];

  function fleetOf(robots: number, draw: number): RankReplay[] {
    return (kept[draw] = range(scenario.ranks).map((rank) => {
      const place = { rank, robots, draw };
      const last = kept[draw]?.[rank];
      const isSame = last?.deployed.robots.length === robotsOn(place, scenario);
      return isSame ? last : new RankReplay(deployment, place, lateMs);
    }));
  }

  /** The SLOs that a fleet misses, or null once it is over its allowance. */
  function* missesOf(robots: number, allowed: Allowance): Steps<Term[] | null> {
    const draws = drawsOf({ ...scenario, robots });
    const ranks: RankReplay[] = [];
    let spent = { stalled: 0, lateCalls: 0, waitedMs: 0 };
    for (let draw = 0; draw < draws; draw++) {
      const fleet = fleetOf(robots, draw);
      const before = spent;
      for (let second = 0, cap = deployment.maxBatch; second < scenario.seconds; second++) {
        const mostStalled = draws * allowed.stalledBy(second + 1);
        let worstMs = 0;
        spent = { ...before };
        for (const rank of fleet) {
          const { batchLatencyMs, stalled, lateCalls, waitedMs } = rank.at(second, cap);
          if ((spent.stalled += stalled) > mostStalled) return null;
          if ((spent.lateCalls += lateCalls) > draws * allowed.lateCalls) return null;
          if ((spent.waitedMs += waitedMs) > draws * allowed.waitedMs) return null;
          worstMs = Math.max(worstMs, batchLatencyMs);
        }
        cap = deployment.nextCap(cap, worstMs);
        yield 1 - robots / limit;
      }
      ranks.push(...fleet);
    }
    // Finding the percentile is slow, and a TTFT that is clearly met needs no figure.
    const logs = ranks.map(({ log }) => log);
    const isPrompt =
      sum(logs, (log) => log.countOver(lateMs / MARGIN ** 2, 0)) <
      Math.floor(sum(logs, ({ count }) => count) * LATE_SHARE);
    const p95Ms = isPrompt ? NaN : CallLog.percentileMs(logs, TTFT_PERCENTILE);
    const deployed = ranks.map((rank) => rank.deployed);
    const { service } = serviceOf(deployed, spent.waitedMs, p95Ms);
    return missedSlos(sloCost(service, slo));
  }

  let robots = limit;
  for (; robots > 0; robots--) {
    const bounds = boundsAt(robots);
    const allowed = allowanceOf(bounds, slo);
    if (bounds.leastLatencyMs > lateMs || bounds.leastLateCalls(lateMs) > allowed.lateCalls)
      continue;
    if (bounds.leastStalled > allowed.stalledBy(scenario.seconds)) continue;
    const assured = bounds.worstService && sloCost({ speed: NaN, ...bounds.worstService }, slo);
    if (assured && missedSlos(assured).length === 0) break;
    if ((yield* missesOf(robots, allowed))?.length === 0) break;
  }
  return { robots, nextMisses: robots < limit ? (yield* missesOf(robots + 1, UNLIMITED))! : [] };
}

function allowanceOf(bounds: RunBounds, slo: SloSettings): Allowance {
  const { mostCalls, mostTicks, mostExecuted } = bounds;
  const stalled =
    Math.min(mostTicks, mostExecuted / slo.successTarget) * (MARGIN - slo.successTarget);
  return {
    stalledBy: (second) => stalled - bounds.leastStalledAfter(second * 1000),
    lateCalls: mostCalls * LATE_SHARE * MARGIN,
    waitedMs: slo.tpotTarget > 0 ? mostExecuted * slo.tpotTarget * 1000 * MARGIN : Infinity,
  };
}
