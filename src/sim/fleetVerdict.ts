import { countOf } from '../engine/format';
import type { Capacity } from './capacity';
import { formatShare, formatTermValue } from './figures';
import type { RowInputs, Scenario } from './scenario';
import { missedSlos, sloCost, TERM_TITLES, TERMS } from './sloCost';
import type { Service, SloSettings, Term, TermName } from './sloCost';
import { sureStall } from './sureStall';

/** Whether the user set a term's target. */
type IsGiven = (term: TermName) => boolean;

/** Whether the fleet that was entered meets its SLOs, in a sentence. */
export function describeFleet(
  { network, robots }: Scenario,
  service: Service,
  slo: SloSettings,
  isGiven: IsGiven,
): string {
  const misses = missedSlos(sloCost(service, slo));
  const fleet = network === 'device' ? 'Each robot' : `The fleet of ${countOf(robots, 'robot')}`;
  const areAllAssumed = !TERMS.some((name) => name !== 'speed' && isGiven(name));
  if (misses.length === 0)
    return `${fleet} ${areAllAssumed ? 'is within the assumed' : 'meets the'} SLOs.`;
  const isOwn = misses.some(({ name }) => isGiven(name));
  const verdict = isOwn ? 'misses the SLOs' : 'is outside the assumed SLOs';
  return `${fleet} ${verdict}: ${describeMisses(misses)}.`;
}

/** The first thing that stops the fleet from growing, in one short sentence. */
export function summariseCeiling({ robots, nextMisses }: Capacity, isGiven: IsGiven): string {
  const miss = nextMisses.find(({ name }) => isGiven(name)) ?? nextMisses[0];
  if (!miss) return 'No larger fleet can be simulated.';
  const { name, target } = miss;
  const slo = `the ${isGiven(name) ? '' : 'assumed '}SLO`;
  if (name === 'success' && target === 1) {
    const stalls = robots > 0 ? 'With one more, some stall' : 'Even one robot stalls';
    return `${stalls}, and ${slo} is no stalls.`;
  }
  const fleet = robots > 0 ? 'With one more' : 'Even with one';
  return name === 'success'
    ? `${fleet}, over ${formatShare(1 - target)} of ticks stall, which is all that ${slo} allows.`
    : `${fleet}, ${TERM_TITLES[name]} is over ${slo} of ${formatTermValue(name, target)}.`;
}

function describeMisses(misses: readonly Term[]): string {
  const clauses = misses.map(({ name, value, target }) => {
    if (name === 'success') return `${formatShare(1 - value)} of ticks stall`;
    const figure = value < Infinity ? formatTermValue(name, value) : 'infinite';
    return `${TERM_TITLES[name]} is ${figure}, over ${formatTermValue(name, target)}`;
  });
  return clauses.join(', and ');
}

/** What stops the fleet from growing, in a sentence or two. */
export function describeCeiling(
  { robots, nextMisses }: Capacity,
  config: RowInputs,
  scenario: Scenario,
): string {
  if (nextMisses.length === 0) return 'No larger fleet can be simulated.';
  const fleet = `${countOf(robots + 1, 'robot')}, ${describeMisses(nextMisses)}.`;
  if (robots > 0) return `With ${fleet}`;
  const stalls = nextMisses.some(({ name }) => name === 'success');
  const why = stalls ? sureStall(config, scenario) : null;
  return [`Even with ${fleet}`, why?.cause, why?.remedy].filter(Boolean).join(' ');
}
