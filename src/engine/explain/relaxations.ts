import { budgetTest, choiceOf, hasBounds } from '../budgets';
import { describeCell } from '../format';
import type { Filter } from '../liveFilter';
import { configName } from '../names';
import { keepRows } from '../partition';
import { costOf, criterionOf, pickRow, rowComparator } from '../pick';
import { valueAbove, valueBelow } from '../sortedRows';
import { getColumn, titleOf } from '../table';
import type { Budget, Column, Loosening, Objective, Table } from '../table';
import { applyChanges, changesToAdmit, describeChanges } from './changes';
import { nearMisses } from './nearMisses';
import type { NearMisses } from './nearMisses';

export interface Relaxation {
  readonly changes: readonly Loosening[];
  /** The pick once the changes are made. */
  readonly row: number;
}

/** Sets of budgets multiply, so only those that ask least are offered. */
const MOST_SETS = 6;

/**
 * The least loosening that gives a pick with a strictly better objective, or any pick when nothing
 * fits. There is one for each budget that is enough alone, in the budgets' order. When none is,
 * there is one for each smallest set of budgets that is enough. Empty when no loosening helps.
 */
export function relaxations(filter: Filter, objective: Objective): Relaxation[] {
  const { table, budgets } = filter;
  const goal = criterionOf(table, objective);
  const pick = filter.pick(objective);
  const groups = nearMisses(filter, goal, pick === null ? Infinity : costOf(goal, pick));
  let offers = groups.map((group) => ({ group, ...nearestRow(filter, objective, group) }));
  if (groups.some(({ columns }) => columns.length > 1)) {
    offers = offers.sort((a, b) => a.effort - b.effort || 0).slice(0, MOST_SETS);
  }
  return offers.map(({ group, row }) => {
    const changes = changesToAdmit(table, budgets, row);
    const changed = applyChanges(budgets, changes);
    const admitted = group.columns.reduce(
      (rows, name) => keepRows(rows, budgetTest(getColumn(table, name), changed.get(name) ?? {})),
      group.rows,
    );
    return { changes, row: pickRow(table, admitted, objective)! };
  });
}

/** The row that asks the least of the budgets that it breaks. */
function nearestRow({ table, budgets }: Filter, objective: Objective, group: NearMisses) {
  const gauges = group.columns.map((name) => gaugeOf(getColumn(table, name), budgets.get(name)!));
  const compare = rowComparator(table, objective);
  // Efforts are rounded, so on a tie the values themselves say which row is nearer.
  const breakTie = (a: number, b: number) => {
    for (const { reach } of gauges) if (reach(a) !== reach(b)) return reach(a) - reach(b);
    return compare(a, b);
  };
  const nearest = { row: group.rows[0]!, effort: Infinity };
  for (let i = 0; i < group.rows.length; i++) {
    const row = group.rows[i]!;
    let effort = 0;
    for (const gauge of gauges) effort += gauge.effort(row);
    if (effort < nearest.effort || (effort === nearest.effort && breakTie(row, nearest.row) < 0)) {
      nearest.row = row;
      nearest.effort = effort;
    }
  }
  return nearest;
}

interface Gauge {
  /** How far the budget must give, as a share of its column's range. A new value counts as 1. */
  readonly effort: (row: number) => number;
  /** Rises with the distance past a bound, without rounding. */
  readonly reach: (row: number) => number;
}

function gaugeOf(column: Column, budget: Budget): Gauge {
  if (column.type === 'text' || !hasBounds(budget)) return { effort: () => 1, reach: () => 0 };
  const { values } = column;
  const { min = -Infinity, max = Infinity } = budget;
  const range = valueBelow(values, Infinity)! - valueAbove(values, -Infinity)! || 1;
  const isAllowed = budgetTest(column, choiceOf(budget) ?? {});
  return {
    effort: (row) => {
      const value = values[row]!;
      if (!Number.isFinite(value)) return Infinity;
      const gap = Math.max(0, min - value) + Math.max(0, value - max);
      return gap / range + Number(!isAllowed(row));
    },
    reach: (row) => {
      const value = values[row]!;
      if (!Number.isFinite(value)) return Infinity;
      return value > max ? value : value < min ? -value : -Infinity;
    },
  };
}

/** What to say above the relaxations when nothing fits. */
export function relaxationsHeading(
  table: Table,
  objective: Objective,
  offers: readonly Relaxation[],
): string {
  if (!offers[0]) {
    const goal = titleOf(getColumn(table, objective.column));
    return `No budget is in the way: no successful run has a measurement of ${goal}.`;
  }
  const budgetCount = new Set(offers[0].changes.map(({ column }) => column)).size;
  if (budgetCount > 1) return `No single change is enough. It takes ${budgetCount} budgets:`;
  return offers.length > 1 ? 'Any one of these changes is enough:' : 'One change is enough:';
}

/** The heading, then a line such as "Allow Error ≤ 0.245 rmse: bf16 · 2 steps, Latency 0.9 ms". */
export function describeRelaxations(
  table: Table,
  objective: Objective,
  offers: readonly Relaxation[],
): string[] {
  const goal = getColumn(table, objective.column);
  const lines = offers.map(({ changes, row }) => {
    const result = `${titleOf(goal)} ${describeCell(goal, row)}`;
    return `${describeChanges(table, changes)}: ${configName(table, row)}, ${result}`;
  });
  return [relaxationsHeading(table, objective, offers), ...lines];
}
