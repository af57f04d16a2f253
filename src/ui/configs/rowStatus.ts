import { breachesOf } from '../../engine/budgets';
import type { Breach } from '../../engine/budgets';
import { briefCell, formatCell, formatNumber } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Result } from '../../view/Evaluator';

export interface RowStatus {
  readonly kind: 'pick' | 'front' | 'fits' | 'over' | 'failed' | 'waiting';
  readonly text: string;
  /** The cells that break a budget, by column, each with the digits that it takes to see that. */
  readonly broken?: ReadonlyMap<string, string>;
}

export function statusOf(result: Result, row: number, isOnFront = false): RowStatus {
  const { table, budgets, filter, pick, waiting } = result;
  const failure = table.failures.get(row);
  if (failure !== undefined) return { kind: 'failed', text: `Failed: ${failure}` };
  if (waiting) return { kind: 'waiting', text: 'Simulating…' };
  if (row === pick) return { kind: 'pick', text: 'Pick' };
  if (filter.fits[row] && isOnFront) return { kind: 'front', text: 'Fits, on the front' };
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
