import { inEveryOne, withoutBudget } from '../../engine/budgets';
import { LiveFilter } from '../../engine/liveFilter';
import { findColumn } from '../../engine/table';
import type { Budgets, Table } from '../../engine/table';
import { linkTitle } from '../../sim/links';
import type { Config, Scenario } from '../../sim/scenario';
import { sureStall } from '../../sim/sureStall';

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

/** "on 5G". A trace is not named, since a file's name can be of any length. */
export function onLink({ link, trace }: Scenario): string {
  if (trace) return 'on the traced link';
  if (link === 'device') return 'on the device';
  return link === 'custom' ? 'on the custom link' : `on ${linkTitle(link)}`;
}

/** Why a config stalls, for a simulation in which it did. */
export function whyItStalls(config: Config, scenario: Scenario, subject = 'It'): string {
  const sure = sureStall(config, scenario, subject);
  return sure?.cause ?? 'Its actions run out before the next reply comes.';
}
