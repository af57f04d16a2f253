import { greatest } from 'd3-array';
import { formatFigure, formatTermValue } from '../../sim/figures';
import { TERM_TITLES } from '../../sim/sloCost';
import type { SloCost, Term, TermName } from '../../sim/sloCost';

/** An assumed target counts in the cost like any other, but no config is said to fail it. */

type OwnTargets = readonly TermName[];

/** A penalty is exponential, so past this a figure says only that the assumption does not suit. */
const OFF_THE_SCALE = 1000;
const LIST = new Intl.ListFormat('en-GB');

/** Whether a figure that was measured is on the wrong side of an assumed target. */
function isOffAssumed({ name, status, value }: Term, own: OwnTargets): boolean {
  return status === 'missed' && !own.includes(name) && value > 0 && value < Infinity;
}

/** The term that makes most of a cost, if it does so only because its target is assumed. */
export function assumedDriverOf({ terms, total, onTarget }: SloCost, own: OwnTargets) {
  const largest = greatest(terms, ({ cost }) => cost)!;
  const drives = total > onTarget && largest.cost >= total / 2;
  return drives && isOffAssumed(largest, own) ? largest : undefined;
}

export function isOffTheScale(term: Term | undefined, own: OwnTargets): boolean {
  return term !== undefined && isOffAssumed(term, own) && term.cost > OFF_THE_SCALE;
}

export const OFF_THE_SCALE_TEXT = `>\u00a0${OFF_THE_SCALE}`;

export function formatCost(cost: SloCost, own: OwnTargets): string {
  const isOff = isOffTheScale(assumedDriverOf(cost, own), own);
  return isOff ? OFF_THE_SCALE_TEXT : formatFigure(cost.total);
}

export function restsOnAssumed({ terms }: SloCost, own: OwnTargets): boolean {
  return terms.some(({ name, status }) => status !== 'dropped' && !own.includes(name));
}

export function describeDriver({ name, target }: Term): string {
  return `Most of it is ${nameOf(name)}, against an assumed target of ${formatTermValue(name, target)}.`;
}

/** How a config stands against the targets, in one short sentence. */
export function describeStanding(cost: SloCost, own: OwnTargets): string {
  const judged = cost.terms.filter(
    ({ name, status }) => status !== 'dropped' && own.includes(name),
  );
  const missed = judged.filter(({ status }) => status === 'missed');
  const driver = assumedDriverOf(cost, own);
  if (driver && (missed.length === 0 || isOffTheScale(driver, own))) return describeDriver(driver);
  if (missed.length > 0) return `It misses ${yourTargets(missed)}.`;
  if (judged.length > 0) return `It meets ${yourTargets(judged)}.`;
  return `Exactly on the assumed targets, it would be ${formatFigure(cost.onTarget)}.`;
}

function nameOf(term: TermName): string {
  return term === 'speed' || term === 'success' ? term : TERM_TITLES[term];
}

function yourTargets(terms: readonly Term[]): string {
  const names = LIST.format(terms.map(({ name }) => nameOf(name)));
  return `your ${names} ${terms.length > 1 ? 'targets' : 'target'}`;
}
