import { formatCount } from '../engine/format';
import { formatShare, formatTicks } from './figures';
import type { Config, Scenario } from './scenario';
import { WIRE_FORMATS } from './scheduler';
import type { WireFormat } from './scheduler';
import { simulate } from './simulate';
import type { Summary } from './summary';
import { mapSteps } from './steps';
import type { Steps } from './steps';

export const POLICIES = ['scheduler', ...WIRE_FORMATS] as const;

/** The same run with the scheduler on, and with it off in each format. */
export type Comparison = Readonly<Record<'scheduler' | WireFormat, Summary>>;

export function* comparePolicies(config: Config, scenario: Scenario): Steps<Comparison> {
  const runs = yield* mapSteps(POLICIES, (policy) =>
    simulate(config, {
      ...scenario,
      schedulerOn: policy === 'scheduler',
      defaultFormat: policy === 'scheduler' ? scenario.defaultFormat : policy,
    }),
  );
  const summaries = POLICIES.map((policy, index) => [policy, runs[index]!.summary]);
  return Object.fromEntries(summaries) as Comparison;
}

/** A scheduler flips when it switches on this share of calls, and more often than a rise and fall. */
const FLIPPING = { shareOfCalls: 0.1, switchesPerRobot: 8 };
/** Stall shares within this share of each other count as the same. */
const SAME_STALLS = 0.05;

/** One sentence on what the scheduler does for this config on this link. */
export function verdictOf(comparison: Comparison, scenario: Scenario): string {
  const subject = scenario.schedulerOn ? 'The scheduler' : 'Switched on, the scheduler';
  const { formatSwitches, calls } = comparison.scheduler;
  const perRobot = formatSwitches / scenario.robots;
  const effect = effectOf(comparison, scenario.defaultFormat) + rivalOf(comparison, scenario);
  if (perRobot <= FLIPPING.switchesPerRobot || formatSwitches < FLIPPING.shareOfCalls * calls) {
    return `${subject} ${effect}.`;
  }
  const noisy = scenario.trace || scenario.jitterMs > 0 || scenario.burstsPerMinute > 0;
  const cause = noisy
    ? 'the average keeps crossing a threshold'
    : 'compressing takes latency back under the threshold';
  const times = formatCount(Math.round(perRobot));
  return `${subject} keeps flipping (${times} switches a robot) as ${cause}; it ${effect}.`;
}

function isBelow(a: Summary, b: Summary): boolean {
  return a.stallShare < b.stallShare * (1 - SAME_STALLS);
}

const FRACTIONS = ['half', 'a third', 'a quarter', 'a fifth'];

/** How much less fixed int8 stalls, where it beats both the scheduler and the default format. */
function rivalOf(comparison: Comparison, { defaultFormat }: Scenario): string {
  const { scheduler: on, [defaultFormat]: off, int8 } = comparison;
  if (!isBelow(int8, on) || !isBelow(int8, off)) return '';
  if (int8.stallShare === 0) return '; fixed int8 never stalls';
  const times = on.stallShare / int8.stallShare;
  const isRound = Math.abs(times / Math.round(times) - 1) < 0.15;
  const fraction = isRound ? FRACTIONS[Math.round(times) - 2] : undefined;
  const amount = fraction ? `${fraction} as much` : 'less';
  return `; fixed int8 stalls ${amount} (${formatShare(int8.stallShare)})`;
}

function effectOf(comparison: Comparison, format: WireFormat): string {
  const { scheduler: on, [format]: off, int8 } = comparison;
  const stalls = `from ${formatShare(off.stallShare)} to ${formatShare(on.stallShare)} of ticks`;
  if (isBelow(off, on)) return `does harm: stalls rise ${stalls}`;
  if (isBelow(on, off)) {
    const isLevel = !isBelow(on, int8) && !isBelow(int8, on);
    return `cuts stalls ${stalls}${isLevel ? ', no better than fixed int8' : ''}`;
  }
  if (on.formatSwitches === 0 && on.bytesSent === off.bytesSent) {
    return `does not help: it never leaves ${format}`;
  }
  const saved = Math.round(100 * (1 - on.bytesSent / off.bytesSent));
  const bytes = `sends ${Math.abs(saved)}% ${saved < 0 ? 'more' : 'fewer'} bytes`;
  if (on.stallShare > 0) return `does not help with stalls, ${saved > 0 ? 'but' : 'and'} ${bytes}`;
  return on.worstStaleness > off.worstStaleness
    ? `${bytes}, but staleness rises from ${off.worstStaleness} to ${formatTicks(on.worstStaleness)}`
    : `${bytes}, with no stalls either way`;
}
