import { inEveryOne, withoutBudget } from '../../engine/budgets';
import { LiveFilter } from '../../engine/liveFilter';
import { findColumn } from '../../engine/table';
import type { Budgets, Table } from '../../engine/table';
import { linkTitle } from '../../sim/links';
import { chunkOf } from '../../sim/scenario';
import type { Config, Scenario } from '../../sim/scenario';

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
  const { client, callsPerSecond, controlHz } = scenario;
  const chunk = chunkOf(config, scenario);
  if (client === 'blocking') return 'A blocking client stands still until each reply comes.';
  if (client === 'periodic' && callsPerSecond * chunk <= controlHz)
    return 'It calls too seldom to have an action to spare, so any delay stalls it.';
  if (client === 'prefetch' && config.horizon >= chunk)
    return `${subject} runs all ${chunk} actions of a call before asking for more, so any delay stalls it.`;
  return 'Its actions run out before the next reply comes.';
}
