import { mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { CallLog } from '../callLog';
import { Deployment } from '../deployment';
import { DEFAULT_SCENARIO } from '../scenario';
import { simulate } from '../simulate';
import { runToEnd } from '../steps';
import { summarise } from '../summary';
import fc from 'fast-check';

const NO_NETWORK = { ...DEFAULT_SCENARIO, network: 'local', robots: 1, ranks: 1 };
const run = (config, changes) => runToEnd(simulate(config, { ...NO_NETWORK, ...changes }));
const percent = (config, changes) => 100 * run(config, changes).summary.stallShare;
const count = (min, max) => fc.integer({ min, max });

describe('the prefetching client', () => {
  test.each([
    [25, 0],
    [30, 16.7],
    [40, 37.5],
    [50, 50],
  ])("at a delay of %i ticks stalls %f%, as LeRobot's queue does", (delay, stalls) => {
    expect(percent({ callMs: 20 * delay, horizon: 20 }, { seconds: 600 })).toBeCloseTo(stalls, 0);
  });

  test('is given a chunk as long as its horizon, unless the chunk is stated', () => {
    const config = { callMs: 50, horizon: 100 };
    expect(percent(config, { seconds: 600 })).toBeCloseTo((100 * 3) / 103, 1);
    expect(percent(config, { seconds: 600, chunkActions: 50 })).toBeCloseTo((100 * 3) / 53, 1);
  });
});

describe('the blocking client', () => {
  test('loses 1 − s·T ÷ ((s − 1)·T + max(L, T)) of its time', () => {
    fc.assert(
      fc.property(count(1, 4000), count(1, 50), count(5, 100), (tenths, horizon, controlHz) => {
        const [callMs, tick] = [tenths / 10, 1000 / controlHz];
        const loss = 1 - (horizon * tick) / ((horizon - 1) * tick + Math.max(callMs, tick));
        const changes = { client: 'blocking', controlHz, seconds: 10 };
        expect(percent({ callMs, horizon }, changes)).toBeCloseTo(100 * loss, 6);
      }),
    );
  });

  test("is within a point of the 14% that openpi's runtime lost", () => {
    expect(percent({ callMs: 95, horizon: 25 }, { client: 'blocking' })).toBeCloseTo(13.04, 2);
  });

  test('does not stretch its horizon by ρ', () => {
    const calls = (baseRho) =>
      run({ callMs: 95, horizon: 5 }, { client: 'blocking', network: '4g', baseRho }).summary.calls;
    expect(calls(5)).toBe(calls(1));
  });
});

describe('the periodic client', () => {
  /** One rank and its robots the slow way, a millisecond at a time. */
  function everyMillisecond(starts, { queue, batchMs, chunkActions, callsPerSecond, roundTripMs }) {
    const total = { executed: 0, stalled: 0, calls: 0 };
    const robots = starts.map((start) => ({ start, executed: 0, idle: 0, replies: [], end: null }));
    const [outbound, waiting] = [[], []];
    let freeAt = 0;
    for (let now = 0; now < 6000; now++) {
      for (const robot of robots) {
        const tick = (now - robot.start) / 50;
        if (tick < 0 || !Number.isInteger(tick)) continue;
        while (robot.replies[0]?.at <= now) robot.end = robot.replies.shift().base + chunkActions;
        if (tick % (20 / callsPerSecond) === 0) {
          outbound.push({ robot, base: robot.executed, at: now + roundTripMs / 2 });
        }
        if (robot.end === null) robot.idle++;
        else if (robot.executed < robot.end) robot.executed++;
        else total.stalled++;
      }
      while (outbound[0]?.at <= now) {
        const call = outbound.shift();
        const place = waiting.findIndex(({ robot }) => queue === 'latest' && robot === call.robot);
        waiting[place < 0 ? waiting.length : place] = call;
      }
      if (now < freeAt || waiting.length === 0) continue;
      const batch = waiting.splice(0, batchMs.length);
      freeAt = now + batchMs[batch.length - 1];
      total.calls += batch.length;
      for (const { robot, base } of batch)
        robot.replies.push({ base, at: freeAt + roundTripMs / 2 });
    }
    for (const { executed, idle, end } of robots) {
      total.executed += executed;
      if (end === null) total.stalled += idle;
    }
    return { calls: total.calls, stallShare: total.stalled / (total.stalled + total.executed) };
  }

  test('does what a loop over every millisecond does', () => {
    const changes = fc.record({
      queue: fc.constantFrom('fifo', 'latest'),
      batchMs: fc.array(count(1, 400), { minLength: 1, maxLength: 4 }),
      chunkActions: count(1, 30),
      callsPerSecond: fc.constantFrom(1, 2, 5, 20),
      roundTripMs: fc.constantFrom(0, 20, 300),
    });
    const phases = fc.uniqueArray(count(0, 199), {
      minLength: 1,
      maxLength: 6,
      selector: (ms) => ms % 50,
    });
    fc.assert(
      fc.property(changes, phases, (change, starts) => {
        const link = { network: 'custom', upMbps: Infinity, downMbps: Infinity };
        const scenario = {
          ...NO_NETWORK,
          ...link,
          ...change,
          client: 'periodic',
          controlHz: 20,
          seconds: 6,
        };
        const deployment = new Deployment({ callMs: 1, horizon: 1 }, scenario);
        deployment.startMsOf = (robot) => starts[robot];
        const log = new CallLog();
        const rank = deployment.rank({ rank: 0, robots: starts.length, draw: 0 }, log);
        for (const second of range(1, 7)) rank.gpu.run(second * 1000, change.batchMs.length);
        expect(summarise([rank], log, 1)).toMatchObject(everyMillisecond(starts, change));
      }),
    );
  });

  /** π0.5 on an RTX A6000, from the Armory experiments; docs/models.md gives the source. */
  const ARMORY = {
    client: 'periodic',
    callsPerSecond: 2,
    chunkActions: 10,
    queue: 'latest',
    maxBatch: 2,
    batchMs: [135.5, 205.3],
  };
  /** Robots, control rate in Hz, and the per cent of ticks without an action: a mean of five runs. */
  const MEASURED = [
    [1, 10, 0],
    [1, 20, 15.1],
    [1, 40, 50],
    [2, 20, 19.8],
    [3, 20, 22],
    [4, 10, 0],
    [4, 20, 28.3],
    [4, 40, 55.3],
    [5, 20, 43.9],
    [6, 20, 48.4],
    [8, 20, 55.8],
    [12, 20, 67.1],
    [16, 20, 73.1],
  ];

  test.each([1, 2])('is a mean of under 3 points from a measured fleet, with seed %i', (seed) => {
    const errors = MEASURED.map(([robots, controlHz, stalls]) =>
      Math.abs(
        percent({ callMs: 1, horizon: 10 }, { ...ARMORY, robots, controlHz, seed }) - stalls,
      ),
    );
    expect(mean(errors)).toBeLessThan(3);
    expect(Math.max(...errors)).toBeLessThan(8);
  });

  test.each([
    [2, 1, 0.2],
    [2, 2, 1.5],
    [4, 1, 25.9],
    [4, 2, 19.9],
    [4, 4, 21.7],
  ])(
    'with %i robots that call every tick, in batches of %i, is near the measured %f%',
    (robots, maxBatch, stalls) => {
      const batchMs = [135.5, 205.3, 257.8, 308.3];
      const changes = { ...ARMORY, controlHz: 20, callsPerSecond: 20, robots, maxBatch, batchMs };
      expect(Math.abs(percent({ callMs: 1, horizon: 10 }, changes) - stalls)).toBeLessThan(5);
    },
  );

  test('has its calls replaced by an overloaded `latest` queue, and piled up by `fifo`', () => {
    const overloaded = (queue) =>
      run({ callMs: 1, horizon: 10 }, { ...ARMORY, queue, robots: 16, controlHz: 20 }).summary;
    // Measured: 71.6% got no answer, and the p99 of the rest was 714 ms.
    expect(overloaded('latest').replacedShare).toBeCloseTo(0.716, 1);
    expect(overloaded('latest').p95Ms).toBeLessThan(714);
    expect(overloaded('fifo').replacedShare).toBe(0);
    expect(overloaded('fifo').p95Ms).toBeGreaterThan(60_000);
  });

  test('past the limit of calls is refused', () => {
    const changes = { client: 'periodic', callsPerSecond: 50, robots: 200 };
    expect(() => run({ callMs: 1, horizon: 1 }, changes)).toThrow(/limit of 1,000,000 calls/);
  });
});

describe('measured batch times', () => {
  const busy = (changes) =>
    run({ callMs: 1, horizon: 1 }, { robots: 16, batchMs: [70, 75, 82], ...changes }).history.at(
      -1,
    );

  test('replace the call time, and hold the cap at the largest batch that was measured', () => {
    expect(busy({})).toMatchObject({ cap: 3, readings: [{ latency: 82 }] });
    expect(busy({ maxBatch: 2, slowdown: 2 })).toMatchObject({ readings: [{ latency: 150 }] });
  });

  test('still give way to a target that is stated', () => {
    expect(busy({ batchTargetTicks: 1 })).toMatchObject({ cap: 1, readings: [{ latency: 70 }] });
  });
});
