import { EXEMPT, TIMES, UNTIMED } from '../../engine/requests/requests';
import type { Requests, Time } from '../../engine/requests/requests';

/** Finer than any tool measures. Rounding to it lets 0.057 s meet a limit of 57 ms. */
const STEPS_PER_MS = 1e6;

const rounded = (ms: number) =>
  ms >= 0 && ms < 1e9 ? Math.round(ms * STEPS_PER_MS) / STEPS_PER_MS : UNTIMED;

/** Gathers one run's requests. It takes numbers alone, so no prompt or reply can get in. */
export class RequestList {
  sent = 0;
  replies = 0;
  outputTokens = 0;
  private readonly times: Record<Time, number[]> = { ttft: [], tpot: [], e2e: [] };

  addLost(): void {
    this.sent++;
  }

  /** Times are in ms, and NaN where unknown, as `tokens` may be. An empty reply is lost. */
  add(ttft: number, tpot: number, e2e: number, tokens: number): void {
    this.sent++;
    if (ttft === 0 || tokens === 0) return;
    this.replies++;
    this.outputTokens += tokens;
    this.times.ttft.push(rounded(ttft));
    this.times.tpot.push(tokens === 1 ? EXEMPT : rounded(tpot));
    this.times.e2e.push(rounded(e2e));
  }

  /** @param duration In seconds. */
  toRequests(duration: number): Requests {
    const isRecorded = (times: number[]) => times.some(Number.isFinite) || !times.includes(UNTIMED);
    const recorded = TIMES.filter((time) => isRecorded(this.times[time]));
    return {
      kind: 'whole',
      sent: this.sent,
      replies: this.replies,
      ...(duration > 0 && duration < Infinity && { duration }),
      times: Object.fromEntries(recorded.map((time) => [time, new Float64Array(this.times[time])])),
    };
  }
}

/** The TPOT of a reply, as vLLM defines it: what follows the first token, for each further one. */
export function tpotOf(ttft: number, e2e: number, tokens: number): number {
  return (e2e - ttft) / (tokens - 1);
}

/** The value at these keys, in what either `JSON.parse` or our scanner gives. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (at, key) => (at instanceof Map ? at.get(key) : (at as Record<string, unknown> | null)?.[key]),
    value,
  );
}

export function numberOf(value: unknown): number {
  // A record that has been through another tool may have its numbers in quotes.
  if (typeof value === 'string') return value.trim() ? Number(value) : NaN;
  return typeof value === 'number' ? value : NaN;
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
