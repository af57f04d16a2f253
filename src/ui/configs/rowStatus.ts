import { breachesOf } from '../../engine/budgets';
import type { Breach } from '../../engine/budgets';
import { briefCell, countOf, formatCell, formatNumber } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Result } from '../../view/Evaluator';

export interface RowStatus {
  readonly kind: 'pick' | 'front' | 'fits' | 'over' | 'failed' | 'waiting';
  readonly text: string;
  /** The cells that break a budget, by column, each with the digits that it takes to see that. */
  readonly broken?: ReadonlyMap<string, string>;
}

/** A plot has the front of its own two axes, so a front of more metrics says how many. */
export function statusOf(result: Result, row: number, frontOf = 0): RowStatus {
  const { table, budgets, filter, pick, waiting } = result;
  const failure = table.failures.get(row);
  if (failure !== undefined) return { kind: 'failed', text: `Failed: ${failure}` };
  if (waiting) return { kind: 'waiting', text: 'Simulating…' };
  if (row === pick) return { kind: 'pick', text: 'Pick' };
  if (filter.fits[row] && frontOf > 0)
    return { kind: 'front', text: `On the front of ${countOf(frontOf, 'metric')}` };
  if (filter.fits[row]) return { kind: 'fits', text: 'Fits' };
  const breaches = breachesOf(table, budgets, row);
  return {
    kind: 'over',
    text: breaches.map((breach) => describeBreach(breach, row)).join(', '),
    broken: new Map(
      breaches.map(({ column }) => [column.name, briefCell(column, row, budgets.get(column.name))]),
    ),
  };
}

function describeBreach(breach: Breach, row: number): string {
  const title = titleOf(breach.column);
  if ('limit' in breach) {
    return `${title} ${breach.side === 'max' ? '>' : '<'} ${formatNumber(breach.limit)}`;
  }
  if (breach.side === 'unmeasured') return `${title} not measured`;
  return `${title} ${formatCell(breach.column, row)} ruled out`;
}
