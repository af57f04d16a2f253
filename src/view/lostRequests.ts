import { withBudget, withoutBudget } from '../engine/budgets';
import { ATTAINMENT } from '../engine/requests/goodput';
import { valueBelow } from '../engine/sortedRows';
import { columnWithRole, findColumn } from '../engine/table';
import type { Budgets, NumberColumn, Table } from '../engine/table';

/** Past 1% of lost requests, even a p99 leaves some of them out. */
const LEAST_SUCCESS = { fraction: 0.99, percent: 99 };

/** The budget that lifts the default one. */
export const ANY_SUCCESS = { orUnknown: true } as const;

/**
 * `budgets`, with a floor on the share of requests that succeeded. It applies unless `stated` has
 * a word on that column or on attainment, and shows only where some row is under it. An unknown
 * share passes.
 */
export function withSuccessFloor(table: Table, budgets: Budgets, stated: Budgets): Budgets {
  const column = columnWithRole(table, 'successRate');
  if (!column) return budgets;
  const { name } = column;
  if (stated.has(name)) {
    const { min = 0, max, allowed, excluded } = stated.get(name)!;
    // A floor of 0 asks for nothing, so it must not rule out a run whose counts are unknown.
    if (min > 0 || max !== undefined || allowed || excluded) return budgets;
    return budgets.get(name)?.min === undefined
      ? withoutBudget(budgets, name)
      : withBudget(budgets, name, ANY_SUCCESS);
  }
  // Attainment counts lost requests too, so a budget on it has the last word on them.
  if ([...budgets.keys()].some(isAttainment)) return budgets;
  const min = floorFor(table, column);
  return min === null ? budgets : withBudget(budgets, name, { min, orUnknown: true });
}

export function describeSuccessFloor(name: string): string {
  return `A run that lost over ${100 - LEAST_SUCCESS.percent}% of its requests does not fit, unless a budget on ${name} says otherwise. Unknown counts pass.`;
}

/** Also in one workload, or as a share of the baseline's. */
const isAttainment = (name: string) => name.split(/[@/]/)[0] === ATTAINMENT;

function floorFor(table: Table, column: NumberColumn): number | null {
  const floor = column.unit === '%' ? LEAST_SUCCESS.percent : LEAST_SUCCESS.fraction;
  const figures = [column, ...(column.worstOf ?? []).map((name) => findColumn(table, name))];
  const isUnder = figures.some(
    (each) => each?.type === 'number' && valueBelow(each.values, floor) !== undefined,
  );
  return isUnder ? floor : null;
}
