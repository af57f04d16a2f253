import type { Problem } from '../../engine/problems';
import { ATTAINMENT, describeGood, GOODPUT } from '../../engine/requests/goodput';
import { isWhole, limitedTimes, TIMES } from '../../engine/requests/requests';
import type { RequestLimits, Time } from '../../engine/requests/requests';
import type { Table } from '../../engine/table';
import type { Slice } from './slice';

/** As vLLM spells them. */
export const TIME_KEYS: Record<Time, string> = { ttft: 'ttft', tpot: 'tpot', e2e: 'e2el' };

export function requestLimitProblem(ms: number): string | null {
  return ms > 0 ? null : 'A limit is a time above 0 ms.';
}

export function keepsRequests({ requests }: Table): boolean {
  return requests?.byRow.some(isWhole) ?? false;
}

function whyNoRequests({ name, requests }: Table): string {
  return requests?.byRow.some((each) => each?.kind === 'sample')
    ? `${name} lists only a sample of each run's requests.`
    : `${name} does not keep the requests behind its runs.`;
}

/** For `attainment` and `goodput`, what it takes to have them. Null for any other column. */
export function whyNoGoodput(column: string, source: Table): Problem | null {
  if ((column !== ATTAINMENT && column !== GOODPUT) || !source.requests) return null;
  if (!keepsRequests(source)) return { cause: whyNoRequests(source) };
  return {
    cause: `${column} counts the requests that meet limits, and none is set.`,
    remedies: [{ step: 'set a limit for each request', means: 'goodput' }],
  };
}

/** Null while requests are not judged. `goodput=1` judges them by no limit, as real replies or not. */
export const requestLimitsSlice: Slice<'shape', RequestLimits | null> = {
  section: 'shape',
  read(link) {
    const given = TIMES.flatMap((time) => {
      const limit = link.number(`goodput.${TIME_KEYS[time]}`, requestLimitProblem);
      return limit === undefined ? [] : [[time, limit] as const];
    });
    return link.flag('goodput') || given.length > 0 ? Object.fromEntries(given) : null;
  },
  write(limits, params) {
    if (!limits) return;
    const times = limitedTimes(limits);
    for (const time of times) params.set(`goodput.${TIME_KEYS[time]}`, String(limits[time]));
    if (times.length === 0) params.set('goodput', '1');
  },
  fit(limits, { source, drop }) {
    const fixed = source.requests?.fixedLimits;
    if (fixed && limits && TIMES.some((time) => limits[time] !== fixed[time]))
      drop(
        'goodput',
        `this copy came without its requests, and has figures only for ${describeGood(fixed)}.`,
      );
    if (fixed) return fixed;
    return !limits || keepsRequests(source)
      ? limits
      : drop('goodput', whyNoRequests(source)) || null;
  },
};
