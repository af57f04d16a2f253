import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { memoizeLast } from '../engine/memoize';
import { hasNetwork } from './networks';
import { networkOf, USUAL_STEP_MS } from './scenario';
import type { Scenario, Trace } from './scenario';

/** The round trip of a call sent at a time, both in ms. Times must not go backwards. */
export type RoundTrips = (timeMs: number) => number;

/** Draws from an exponential distribution with the given mean. */
type Draw = (mean: number) => number;

/** In means: a uniform number has 53 bits. */
const LARGEST_DRAW = 53 * Math.LN2;

/** Congestion peaks half way, and lasts from second 35 to second 85 of a run of 120. */
const CONGESTION_HALF_WIDTH = 25 / 120;

/**
 * A fraction for each robot, evenly spread however many robots there are. A robot keeps its own
 * when the fleet grows, so that fleets of different sizes can be compared.
 */
export function staggerOf(robot: number): number {
  const goldenRatio = (1 + Math.sqrt(5)) / 2;
  return (robot * goldenRatio) % 1;
}

/** The seed's streams of random numbers, which never overlap. Finding one is slow, so they are kept. */
const streamsOf = memoizeLast((seed: number) => {
  const source = xoroshiro128plus(seed);
  const starts: (typeof source)[] = [];
  return (index: number): Draw => {
    while (starts.length <= index) {
      source.jump();
      starts.push(source.clone());
    }
    const stream = starts[index]!.clone();
    return (mean) => -mean * Math.log(1 - uniformFloat64(stream));
  };
});

/** The connection of each robot. Its jitter and bursts depend only on the seed and the robot's number. */
export function roundTripsOf(scenario: Scenario): (robot: number) => RoundTrips {
  const { trace, network, jitterMs, burstsPerMinute, seed } = scenario;
  if (trace) return (robot) => replayed(trace, staggerOf(robot));
  const steady = congested(scenario);
  if (!hasNetwork(network) || (jitterMs === 0 && burstsPerMinute === 0)) return () => steady;
  const stream = streamsOf(seed);
  return (robot) => noisy(steady, scenario, stream(2 * robot), stream(2 * robot + 1));
}

/** When congestion begins, on a network that has any. */
export function calmUntilMs({ seconds }: Scenario): number {
  return (0.5 - CONGESTION_HALF_WIDTH) * seconds * 1000;
}

/** No call that is sent from `fromMs` until `untilMs` has a round trip outside these, in ms. */
export function roundTripRange(
  scenario: Scenario,
  fromMs: number,
  untilMs: number,
): [least: number, most: number] {
  const { trace, network, jitterMs, burstsPerMinute, burstDelayMs } = scenario;
  if (trace) return [Math.min(...trace.roundTripsMs), Math.max(...trace.roundTripsMs)];
  if (!hasNetwork(network)) return [0, 0];
  const { roundTripMs, congestionMs } = networkOf(scenario);
  const noiseMs = jitterMs * LARGEST_DRAW + (burstsPerMinute > 0 ? burstDelayMs : 0);
  const steady = congested(scenario);
  return [
    Math.min(steady(fromMs), steady(untilMs)),
    roundTripMs + noiseMs + (untilMs > calmUntilMs(scenario) ? congestionMs : 0),
  ];
}

/** Plays a trace in a loop, from a share of the way in. */
function replayed({ stepMs, roundTripsMs }: Trace, offset: number): RoundTrips {
  const step = stepMs ?? USUAL_STEP_MS;
  const first = Math.floor(offset * roundTripsMs.length);
  return (timeMs) => roundTripsMs[(first + Math.floor(timeMs / step)) % roundTripsMs.length]!;
}

function congested(scenario: Scenario): RoundTrips {
  const { roundTripMs, congestionMs } = networkOf(scenario);
  const endMs = scenario.seconds * 1000;
  return (timeMs) => {
    if (congestionMs === 0) return roundTripMs;
    const fromPeak = Math.abs(timeMs / endMs - 0.5) / CONGESTION_HALF_WIDTH;
    return roundTripMs + congestionMs * Math.max(0, 1 - fromPeak);
  };
}

/** Bursts have their own stream, so they fall at the same times however often a robot calls. */
function noisy(
  steady: RoundTrips,
  scenario: Scenario,
  drawJitter: Draw,
  drawGap: Draw,
): RoundTrips {
  const { jitterMs, burstsPerMinute, burstDelayMs, burstSeconds } = scenario;
  const gapMs = () => (burstsPerMinute > 0 ? drawGap(60_000 / burstsPerMinute) : Infinity);
  let burstAtMs = gapMs();
  return (timeMs) => {
    while (burstAtMs + burstSeconds * 1000 <= timeMs) burstAtMs += gapMs();
    return (
      steady(timeMs) +
      (jitterMs > 0 ? drawJitter(jitterMs) : 0) +
      (burstAtMs <= timeMs ? burstDelayMs : 0)
    );
  };
}
