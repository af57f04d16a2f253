// A drag in any tool, in rounds, so that tools can take turns on a machine whose speed drifts.
import { mean, median, quantile } from 'd3-array';
import { startTrace, sweep, untilIdle } from './probe.mjs';

/** Where along its track each round starts, so that a few slow steps still cover the track. */
export const ROUND_STARTS = [0.45, 0.1, 0.8];
/** A peer's step can take a second. */
const SLOW_ROUND = { ms: 2000, steps: 4 };

/** The first move only reaches the start. One that leaves a slider's limit alone is no step. */
const stepsAmong = (moves) =>
  moves.filter(({ limit }, at) => at > 0 && (limit === undefined || limit !== moves[at - 1].limit));

/** A grip holds a page's control: it says where to drag, and checks what the page then showed. */
export async function dragRound(page, grip, startShare, stepCount) {
  const moves = [];
  const start = performance.now();
  const addWork = await startTrace(page);
  let afterMs;
  try {
    for await (const move of sweep(page, grip, startShare)) {
      moves.push(move);
      const count = stepsAmong(moves).length;
      const isLate = grip.maySlow && performance.now() - start > SLOW_ROUND.ms;
      if (count >= (isLate ? SLOW_ROUND.steps : stepCount)) break;
      if (moves.length > 100 * (count + 1)) throw new Error('The drag moves nothing.');
    }
    afterMs = await untilIdle(page);
  } finally {
    await addWork(moves);
  }
  await grip.check?.(moves);
  return { steps: stepsAmong(moves), afterMs };
}

/** Deferred work comes in lumps, which a median would hide. */
export function summarise(rounds) {
  const steps = rounds.flatMap((round) => round.steps);
  const spread = (key) => ({
    p50: quantile(steps, 0.5, (step) => step[key]),
    p95: quantile(steps, 0.95, (step) => step[key]),
  });
  return {
    steps: steps.length,
    work: spread('work'),
    fromInput: spread('fromInput'),
    deferredMs: mean(steps, (step) => step.deferred),
    cpuMs: mean(steps, (step) => step.cpu),
    afterMs: median(rounds, (round) => round.afterMs),
  };
}
