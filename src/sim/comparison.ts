import { formatCount, formatPercent } from '../engine/format';
import { formatShare, formatTicks } from './figures';
import type { RowInputs, Scenario } from './scenario';
import { WIRE_FORMATS } from './scheduler';
import type { WireFormat } from './scheduler';
import { simulate, simulateWatching } from './simulate';
import type { WatchedRun } from './simulate';
import { mapSteps } from './steps';
import type { Steps } from './steps';
import type { Summary } from './summary';

export const POLICIES = ['scheduler', ...WIRE_FORMATS] as const;

/** The same run with the scheduler on, and with it off in each format. */
export type PolicySummaries = Readonly<Record<'scheduler' | WireFormat, Summary>>;

export function* comparePolicies(config: RowInputs, scenario: Scenario): Steps<PolicySummaries> {
  const runs = yield* mapSteps(POLICIES, (policy) =>
    simulate(config, {
      ...scenario,
      schedulerOn: policy === 'scheduler',
      defaultFormat: policy === 'scheduler' ? scenario.defaultFormat : policy,
    }),
  );
  const summaries = POLICIES.map((policy, index) => [policy, runs[index]!.summary]);
  return Object.fromEntries(summaries) as PolicySummaries;
}

/** A run, and the same fleet with the scheduler on and off. One of those is the run's own summary. */
export interface ComparedRun extends WatchedRun {
  readonly on: Summary;
  readonly off: Summary;
}

export function* simulateBothWays(
  config: RowInputs,
  scenario: Scenario,
  robot: number,
): Steps<ComparedRun> {
  const { schedulerOn } = scenario;
  const run = yield* simulateWatching(config, scenario, robot);
  const { summary } = yield* simulate(config, { ...scenario, schedulerOn: !schedulerOn });
  const [on, off] = schedulerOn ? [run.summary, summary] : [summary, run.summary];
  return { ...run, on, off };
}

/** A scheduler flips when it switches on this share of calls, and more often than a rise and fall. */
const FLIPPING = { shareOfCalls: 0.1, switchesPerRobot: 8 };
/** Stall shares within this share of each other count as the same. */
const SAME_STALLS = 0.05;
const SAME_BYTES = 0.01;

export function isFlipping({ formatSwitches, calls }: Summary, { robots }: Scenario): boolean {
  return (
    formatSwitches > FLIPPING.switchesPerRobot * robots &&
    formatSwitches >= FLIPPING.shareOfCalls * calls
  );
}

/** One sentence on what the scheduler does for this config on this network. */
export function verdictOf(comparison: PolicySummaries, scenario: Scenario): string {
  if (scenario.network === 'device') return 'On the device, there is nothing to compress.';
  const subject = scenario.schedulerOn ? 'The scheduler' : 'Switched on, the scheduler';
  const effect = effectOf(comparison, scenario.defaultFormat) + rivalOf(comparison, scenario);
  if (!isFlipping(comparison.scheduler, scenario)) return `${subject} ${effect}.`;
  const noisy = scenario.trace || scenario.jitterMs > 0 || scenario.burstsPerMinute > 0;
  const cause = noisy
    ? 'the average keeps crossing a threshold'
    : 'compressing takes latency back under the threshold';
  const times = formatCount(Math.round(comparison.scheduler.formatSwitches / scenario.robots));
  return `${subject} keeps flipping (${times} switches a robot) as ${cause}; it ${effect}.`;
}

export function stallsLess(a: Summary, b: Summary): boolean {
  return a.stallShare < b.stallShare * (1 - SAME_STALLS);
}

const FRACTIONS = ['half', 'a third', 'a quarter', 'a fifth'];

/** How much less fixed int8 stalls, where it beats both the scheduler and the default format. */
function rivalOf(comparison: PolicySummaries, { defaultFormat }: Scenario): string {
  const { scheduler: on, [defaultFormat]: off, int8 } = comparison;
  if (!stallsLess(int8, on) || !stallsLess(int8, off)) return '';
  if (int8.stallShare === 0) return '; fixed int8 never stalls';
  const times = on.stallShare / int8.stallShare;
  const isRound = Math.abs(times / Math.round(times) - 1) < 0.15;
  const fraction = isRound ? FRACTIONS[Math.round(times) - 2] : undefined;
  const amount = fraction ? `${fraction} as much` : 'less';
  return `; fixed int8 stalls ${amount} (${formatShare(int8.stallShare)})`;
}

function effectOf(comparison: PolicySummaries, format: WireFormat): string {
  const { scheduler: on, [format]: off, int8 } = comparison;
  const stalls = `from ${formatShare(off.stallShare)} to ${formatShare(on.stallShare)} of ticks`;
  if (stallsLess(off, on)) return `does harm: stalls rise ${stalls}`;
  if (stallsLess(on, off)) {
    const isLevel = !stallsLess(on, int8) && !stallsLess(int8, on);
    return `cuts stalls ${stalls}${isLevel ? ', no better than fixed int8' : ''}`;
  }
  if (on.formatSwitches === 0 && on.bytesSent === off.bytesSent) {
    return `does not help: it never leaves ${format}`;
  }
  const saved = 1 - on.bytesSent / off.bytesSent;
  const bytes =
    Math.abs(saved) < SAME_BYTES
      ? 'sends about as many bytes'
      : `sends ${formatPercent(saved, Math.abs(saved) < 0.1 ? 1 : 2)} ${saved < 0 ? 'more' : 'fewer'} bytes`;
  if (on.stallShare > 0)
    return `does not help with stalls, ${saved >= SAME_BYTES ? 'but' : 'and'} ${bytes}`;
  return on.worstStaleness > off.worstStaleness
    ? `${bytes}, but staleness rises from ${off.worstStaleness} to ${formatTicks(on.worstStaleness)}`
    : `${bytes}, with no stalls either way`;
}
