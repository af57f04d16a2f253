import { pairingOf } from '../engine/baseline/pairing';
import type { Baseline } from '../engine/baseline/pairing';
import { countOf, describeBudget, firstFew, formatCount } from '../engine/format';
import { isTail } from '../engine/meaning';
import type { Stage } from '../engine/meaning';
import type { LeftOut } from '../engine/shape/shaped';
import { valuesAcross } from '../engine/shape/sideBySide';
import { workloadName } from '../engine/shape/workloads';
import { getColumn, metricsOf, titleOf } from '../engine/table';
import type { Budget, Table } from '../engine/table';
import type { Result } from './Evaluator';
import type { Shape, ShapedTable } from './shaping';

/** How the rows were made from the runs, as sentences. */
export function describeShape(
  { scope, across, by, baseline }: Shape,
  shaped: ShapedTable,
): string[] {
  const { table, leftOut = [], workload } = shaped;
  const kept = [...scope].map(([name, limits]) => describeScope(name, limits));
  const values = valuesAcross(table).join(', ');
  return [
    ...leftOut.map(describeLeftOut),
    kept.length > 0 && `Only runs with ${kept.join(' and ')} count.`,
    by.length > 0 && `A config is identified by ${by.join(', ')}.`,
    describeCombining(shaped),
    workload &&
      `The ${formatCount(workload.of)} workloads do not compete; this one is ` +
        `${workloadName(table, workload.cells, ({ name }) => name)}.`,
    across.length > 0 &&
      `Each row is a config across ${across.join(' and ')}${values && ` (${values})`}. ` +
        'A figure without an @ is the worst of them, or the same in all.',
    baseline.size > 0 && describeBaseline(table, baseline),
  ].filter((sentence) => typeof sentence === 'string');
}

function describeBaseline(table: Table, baseline: Baseline): string {
  const cells = [...baseline].map(([name, text]) => `${name} ${text || 'empty'}`);
  const { members, followers } = pairingOf(table)(baseline);
  const apart = followers.length > 0 ? `, apart from ${firstFew(followers, 3)}` : '';
  const pairs = members.rows.length > 1 ? `, with all else equal${apart}` : '';
  return `The baseline is ${cells.join(' · ')}${pairs}.`;
}

export function describeScope(name: string, limits: Budget): string {
  return describeBudget({ name, unit: '' }, limits);
}

const STAGED: Record<Stage, string> = {
  unfinished: 'unfinished run',
  warmUp: 'warm-up',
  predicted: 'prediction',
  earlyRound: 'early-round run',
  earlyStep: 'earlier step',
};

export function describeLeftOut({ column, stage, count }: LeftOut): string {
  return `${countOf(count, STAGED[stage])}, marked in ${column}, ${count === 1 ? 'is' : 'are'} left out.`;
}

function describeCombining({ table, combinedBy }: ShapedTable): string | undefined {
  if (!combinedBy) return undefined;
  const hasTails = combinedBy === 'worst-tail' && metricsOf(table).some(isTail);
  const tail = metricsOf(table).some(({ isPooled }) => isPooled)
    ? "that of their pooled requests, or the worst run's where those do not give it"
    : "the worst run's";
  return (
    `Each figure is the ${combinedBy === 'median' ? 'median' : 'mean'} of a config's repeated runs` +
    `${hasTails ? `, and a tail percentile ${tail}` : ''}.`
  );
}

/** "341 of them measured top1", where some that fit do not; else null. */
export function describeContenders({ table, filter, objective, pick }: Result) {
  if (!objective || pick === null) return null;
  const count = filter.countMeasured(objective.column);
  const goal = titleOf(getColumn(table, objective.column));
  return count < filter.count ? `${formatCount(count)} of them measured ${goal}` : null;
}
