import { greatest } from 'd3-array';
import { listOf } from '../../engine/format';
import { isInvented } from '../../engine/invented';
import type { Table } from '../../engine/table';
import { formatFigure } from '../../sim/figures';
import { sloCost, TERM_TITLES, whyInfinite } from '../../sim/sloCost';
import type { Service, SloCost, Term, TermName } from '../../sim/sloCost';
import { inputsOf, totalOf } from '../../sim/tableInputs';
import { isGiven, sloOf } from './targets';
import type { GivenSlo } from './targets';

/** An SLO cost, with what may be said of it: only a known figure is held to a target that was set. */

export interface CostedTerm extends Term {
  readonly figure: 'known' | 'assumed' | 'missing';
  readonly isTargetGiven: boolean;
  readonly verdict: 'met' | 'missed' | null;
}

export interface Costing extends SloCost {
  readonly terms: readonly CostedTerm[];
  /** The term that adds most. */
  readonly driver: CostedTerm;
  readonly hasFailed: boolean;
}

export function costingOf(
  service: Service,
  table: Table,
  given: GivenSlo,
  assumed?: TermName,
): Costing {
  const cost = sloCost(service, sloOf(table)(given));
  const terms = cost.terms.map((term): CostedTerm => {
    const { name, value, status } = term;
    const figure = Number.isNaN(value) ? 'missing' : name === assumed ? 'assumed' : 'known';
    const isTargetGiven = isGiven(given, name);
    const isJudged = figure === 'known' && isTargetGiven && status !== 'dropped';
    return { ...term, figure, isTargetGiven, verdict: isJudged ? status : null };
  });
  return { ...cost, terms, driver: greatest(terms, (term) => term.cost)!, hasFailed: false };
}

/** Of a row's own figures. For a robot's model, that is alone on the device. */
export function costingAt(table: Table, row: number, given: GivenSlo): Costing {
  const inputs = inputsOf(table);
  const hasSuccess = inputs.kind === 'serving' && inputs.columns.successRate;
  const costing = costingOf(
    inputs.serviceAt(row),
    table,
    given,
    hasSuccess ? undefined : 'success',
  );
  return { ...costing, total: totalOf(costing, inputs), hasFailed: table.failures.has(row) };
}

/** A cost counts as measured only if every term that it has is, against a target that was set. */
export function originOf(costing: Costing | undefined, table: Table) {
  const isAssumed = costing?.terms.some(
    ({ status, weight, figure, isTargetGiven }) =>
      status !== 'dropped' && weight > 0 && (figure === 'assumed' || !isTargetGiven),
  );
  if (isAssumed !== false) return 'assumed';
  return isInvented(table) ? 'invented' : 'measured';
}

/** A penalty is exponential, so past this a figure says only that an assumed target does not suit. */
const OFF_THE_SCALE = 1000;

function isOffTheScale({ cost, value, isTargetGiven }: CostedTerm): boolean {
  return cost > OFF_THE_SCALE && !isTargetGiven && value > 0 && value < Infinity;
}

export function formatCost({ total, driver }: Costing): string {
  return isOffTheScale(driver) ? formatPart(driver) : formatFigure(total);
}

/** What a term adds. It has three decimals where they fit, so that the parts line up. */
export function formatPart(term: CostedTerm): string {
  if (term.status === 'dropped') return '–';
  if (isOffTheScale(term)) return `>\u00a0${OFF_THE_SCALE}`;
  return term.cost < 10 ? term.cost.toFixed(3) : formatFigure(term.cost);
}

/** How a config stands against its targets, and which could not be judged, in two short sentences. */
export function describeStanding(costing: Costing): string {
  const { terms, driver, total, onTarget, hasFailed } = costing;
  if (hasFailed) return 'The run failed, so it meets no SLO.';
  const unjudged = terms.filter(
    ({ figure, isTargetGiven, target }) =>
      target > 0 && (figure === 'missing' || (figure === 'assumed' && isTargetGiven)),
  );
  const ofUnjudged = unjudged.length > 0 && `Not measured, so not judged: ${namesOf(unjudged)}.`;
  const verdict = describeVerdicts(costing);
  const addsMost = `${TERM_TITLES[driver.name]} adds most`;
  if (!verdict) {
    const hasTargets = terms.some(({ isTargetGiven }) => isTargetGiven);
    return `${addsMost}. ${ofUnjudged || (hasTargets ? 'No target can be judged.' : 'Every target is assumed, so none is judged.')}`;
  }
  const restsOnAssumed = !driver.isTargetGiven && total > onTarget && driver.cost >= total / 2;
  const remark = ofUnjudged || (restsOnAssumed && `${addsMost}, against an assumed target.`);
  return remark ? `${verdict} ${remark}` : verdict;
}

function describeVerdicts(costing: Costing): string | null {
  const { terms, driver, total } = costing;
  if (total === Infinity && !isOffTheScale(driver))
    return driver.figure === 'missing' ? 'The cost is infinite.' : whyInfinite(costing);
  const missed = terms.filter(({ verdict }) => verdict === 'missed');
  const met = terms.filter(({ verdict }) => verdict === 'met');
  if (missed.length > 0) return `It misses ${yourTargets(missed)}.`;
  return met.length > 0 ? `It meets ${yourTargets(met)}.` : null;
}

function namesOf(terms: readonly Term[]): string {
  return listOf(
    terms.map(({ name }) => (name === 'speed' || name === 'success' ? name : TERM_TITLES[name])),
  );
}

function yourTargets(terms: readonly Term[]): string {
  return `your ${namesOf(terms)} ${terms.length > 1 ? 'targets' : 'target'}`;
}
