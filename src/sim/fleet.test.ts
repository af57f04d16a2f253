import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { transferMs } from './networks';
import { aggregateOf, RankRecorder } from './rankRecorder';
import { roundTripsOf, staggerOf } from './roundTrips';
import { DEFAULT_SCENARIO, networkOf } from './scenario';
import { payloadBytes, Scheduler } from './scheduler';
import { simulate } from './simulate';
import { runToEnd } from './steps';
import fc from 'fast-check';

/** The whole fleet the slow way: every tick, arrival and batch is an event on one clock. */
function everyEvent({ callMs, horizon }, scenario) {
  const { chunkActions, seconds, batchCost, maxBatch } = scenario;
  const [tickMs, endMs, link] = [1000 / scenario.controlHz, seconds * 1000, networkOf(scenario)];
  const events = [];
  const at = (time, act) => time < endMs && events.push({ time, act });
  const total = { calls: 0, bytesSent: 0, stalled: 0, executed: 0, worstStaleness: NaN, caps: [] };
  let cap = maxBatch;

  const ranks = Array.from({ length: scenario.ranks }, (_, index) => ({
    computeMs: callMs * (index === 0 ? scenario.slowdown : 1),
    recorder: new RankRecorder(),
    waiting: [],
    busy: false,
  }));
  function startBatch(rank, now) {
    if (rank.busy || rank.waiting.length === 0) return;
    const running = rank.waiting.length;
    const batch = rank.waiting.splice(0, cap);
    const ms = rank.computeMs * (1 + batchCost * (batch.length - 1));
    rank.recorder.record(ms, batch.length, running);
    rank.busy = true;
    for (const call of batch) {
      call.replyMs = now + ms + call.backMs;
      total.calls++;
      total.bytesSent += call.bytes;
    }
    at(now + ms, () => {
      rank.busy = false;
      startBatch(rank, now + ms);
    });
  }

  range(scenario.robots).forEach((robot) => {
    const roundTrips = roundTripsOf(scenario)(robot);
    const [rank, scheduler] = [ranks[robot % ranks.length], new Scheduler(scenario)];
    let [chunk, call, executed, idle] = [null, null, 0, 0];
    const timeOf = (tick) => staggerOf(robot) * 1000 + tick * tickMs;
    const onTick = (tick) => {
      const now = timeOf(tick);
      if (call?.replyMs <= now) {
        scheduler.report(call.outMs + call.backMs);
        if (!chunk) total.stalled -= idle;
        [chunk, call] = [call, null];
      }
      const stride = Math.min(scheduler.decision.rho * horizon, chunkActions);
      if (!call && (!chunk || executed - chunk.base >= stride)) {
        const bytes = payloadBytes(scenario.payloadValues, scheduler.decision.format);
        const half = roundTrips(now) / 2;
        const outMs = half + transferMs(bytes, link.upMbps);
        const backMs = half + transferMs(scenario.replyBytes, link.downMbps);
        const sent = (call = { tick, base: executed, bytes, outMs, backMs });
        at(now + outMs, () => {
          rank.waiting.push(sent);
          startBatch(rank, now + outMs);
        });
      }
      if (chunk && executed < chunk.base + chunkActions) {
        executed++;
        total.executed++;
        const age = tick - chunk.tick;
        if (chunk.tick > 0 && !(total.worstStaleness >= age)) total.worstStaleness = age;
      } else {
        idle++;
        total.stalled++;
      }
      at(timeOf(tick + 1), () => onTick(tick + 1));
    };
    at(timeOf(0), () => onTick(0));
  });

  for (let second = 0; second < seconds; second++) {
    at(second * 1000, () => {
      const load = aggregateOf(ranks.map(({ recorder }) => recorder.read())).latency / tickMs;
      if (load > 1.1 && cap > 1) cap--;
      if (load < 0.9 && cap < maxBatch) cap++;
      total.caps.push(cap);
    });
  }
  while (events.length > 0) {
    const next = events.reduce((first, event) => (event.time < first.time ? event : first));
    events.splice(events.indexOf(next), 1);
    next.act();
  }
  const { stalled, executed, ...rest } = total;
  return { ...rest, stallShare: stalled / (stalled + executed) };
}

test('running each rank a second at a time gives what one clock for the whole fleet gives', () => {
  const count = (min, max) => fc.integer({ min, max });
  // The odd fraction keeps a reply from landing exactly on a tick, where rounding would decide.
  const configs = fc.record({
    callMs: count(1, 60).map((ms) => ms + 0.137),
    horizon: count(1, 30),
  });
  const changes = fc.record({
    network: fc.constantFrom('lan', 'local', '1gbe', '5g', '4g'),
    jitterMs: count(0, 20),
    burstsPerMinute: count(0, 20),
    seed: count(0, 99),
    schedulerOn: fc.boolean(),
    controlHz: fc.constantFrom(20, 50),
    chunkActions: count(1, 50),
    robots: count(1, 16),
    ranks: count(1, 3),
    maxBatch: count(1, 6),
    slowdown: count(1, 3),
  });
  fc.assert(
    fc.property(configs, changes, (config, change) => {
      const scenario = { ...DEFAULT_SCENARIO, ...change, seconds: 8 };
      const { summary, history } = runToEnd(simulate(config, scenario));
      const caps = history.map(({ cap }) => cap);
      expect({ ...summary, caps }).toMatchObject(everyEvent(config, scenario));
    }),
  );
});
