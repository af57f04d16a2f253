import { inEveryOne, withoutBudget } from '../../engine/budgets';
import { LiveFilter } from '../../engine/liveFilter';
import { findColumn } from '../../engine/table';
import type { Budgets, Column, Table } from '../../engine/table';
import { stallsLess } from '../../sim/comparison';
import type { ComparedRun } from '../../sim/comparison';
import { formatShare } from '../../sim/figures';
import type { RowInputs, Scenario } from '../../sim/scenario';
import { sureStall } from '../../sim/sureStall';
import { rangeProblem, STALL_LIMIT } from './inputs';

/** The stall budget, and what the Compression panel says of a config's stalls. */

export function forbidsStalls(budgets: Budgets): boolean {
  return budgets.get('stall_share')?.max === 0;
}

/** Of the rows within every other budget. Null without a limit on simulated stalls. */
export function leastStalling(table: Table, budgets: Budgets): number | null {
  const isSimulated = findColumn(table, 'stall_share')?.origin === 'simulated';
  if (!isSimulated || budgets.get('stall_share')?.max === undefined) return null;
  const others = inEveryOne(table, withoutBudget(budgets, 'stall_share'));
  return new LiveFilter(table).update(others).pick({ column: 'stall_share', direction: 'min' });
}

/** Why a config stalls, for a simulation in which it did. */
export function whyItStalls(config: RowInputs, scenario: Scenario, subject = 'It'): string {
  const sure = sureStall(config, scenario, subject);
  return sure?.cause ?? 'Its actions run out before the next reply comes.';
}

/** What the scheduler does to a run that stalls less without it; null for any other. */
export function blameOnScheduler({ on, off, summary }: ComparedRun): string | null {
  if (summary !== on || !stallsLess(off, on)) return null;
  return off.stallShare === 0
    ? 'The scheduler causes these stalls: without it there are none.'
    : `The scheduler raises the stalls from ${formatShare(off.stallShare)} to ${formatShare(on.stallShare)}.`;
}

/** Why a limit on this column can mean nothing, as the end of a sentence; else null. */
export function stallLimitProblem({ name, origin }: Column, limit: number): string | null {
  return name === 'stall_share' && origin === 'simulated' ? rangeProblem(STALL_LIMIT, limit) : null;
}
