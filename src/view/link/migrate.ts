/**
 * Turns a link of format 1 into one of today's format, at the point of opening. Nothing else knows
 * of format 1. test/fixtures/v1 holds links that must always open.
 */
import { columnsOfKind, hasRepeats } from '../../engine/configs';
import { scopeRows } from '../../engine/shape/scope';
import { columnWithRole } from '../../engine/table';
import type { Table } from '../../engine/table';
import { applyColumnEdits } from '../columnEdits';
import { withSuccessFloor } from '../lostRequests';
import { readView } from '../view';
import { fragmentOf, LinkReader } from './LinkReader';
import { migrateColumnKeys } from './migrateColumnKeys';
import { migratePanelKeys, stateOldPanelDefaults } from './migratePanelKeys';

export const LINK_VERSION = 2;

/**
 * On the table that it was made for, give that as `own`: the link then shows the view that it had.
 * On other data it keeps what it states, and takes today's defaults for the rest.
 */
export function migrateLink(link: string, own?: Table): string {
  const params = new URLSearchParams(fragmentOf(link));
  if (params.getAll('v').at(-1) !== '1') return link;
  params.set('v', String(LINK_VERSION));
  migrateColumnKeys(params);
  migratePanelKeys(params);
  if (own) stateOldDefaults(params, own);
  return params.toString();
}

/** Format 1 left repeats apart, let workloads compete, and let a run lose any share of its requests. */
function stateOldDefaults(params: URLSearchParams, source: Table): void {
  const { shape, question } = readView(new LinkReader(params.toString()));
  stateOldPanelDefaults(params, source, shape);
  const runs = applyColumnEdits(source, shape.edits);
  if (!shape.combine && (shape.by.length > 0 || hasRepeats(runs))) params.set('combine', 'none');

  const { table } = scopeRows(runs, shape.scope);
  for (const { name } of columnsOfKind(table, 'workload')) {
    if (shape.across.includes(name)) continue;
    params.set(`kind.${name}`, 'setting');
    if (shape.by.length > 0) params.append('by', name);
  }

  const rate = columnWithRole(table, 'successRate')?.name;
  const { budgets } = question;
  if (rate && !budgets.has(rate) && withSuccessFloor(table, budgets, budgets).has(rate))
    params.append('unknown', rate);
}
