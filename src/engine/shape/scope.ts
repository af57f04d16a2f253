import { budgetTest, hasBounds } from '../budgets';
import { columnProblem } from '../columnCheck';
import { firstFew } from '../format';
import { allRows, keepRows } from '../partition';
import type { Problem } from '../problems';
import { cellText, findColumn, getColumn } from '../table';
import type { Budget, Budgets, Table } from '../table';
import { takeRows, unshaped } from './shaped';
import type { Shaped } from './shaped';

/** Limits that say which runs count. Unlike a budget's, the rows that break them are gone. */
export type Scope = Budgets;

/** `scope`, kept to these very cells in their columns. */
export function keptTo(scope: Scope, cells: ReadonlyMap<string, string>): Scope {
  return new Map([
    ...scope,
    ...[...cells].map(([name, text]) => [name, { allowed: [text] }] as const),
  ]);
}

const MOST_VALUES_NAMED = 6;

/** The rows in scope. A limit that no row meets is refused, as it would leave nothing to show. */
export function scopeRows(table: Table, scope: Scope): Shaped {
  const problems: Problem[] = [];
  let rows = allRows(table.rowCount);
  for (const [name, limits] of scope) {
    const refusal = refusalOf(table, rows, name, limits);
    if (!refusal) rows = keepRows(rows, budgetTest(getColumn(table, name), limits));
    else {
      const about = { key: `scope.${name}`, item: name, value: refusal.value };
      problems.push({ about, cause: refusal.cause, dropped: true });
    }
  }
  return {
    ...(rows.length < table.rowCount ? takeRows(table, rows.slice()) : unshaped(table)),
    problems,
  };
}

function refusalOf(
  table: Table,
  rows: Uint32Array,
  name: string,
  limits: Budget,
): { cause: string; value?: string } | null {
  const fault = columnProblem(table, name, hasBounds(limits) ? 'number' : undefined);
  const column = findColumn(table, name);
  if (fault || !column) return { cause: fault! };
  if (column.origin === 'simulated') return { cause: 'a scope cannot be on a simulated column.' };
  const isMet = (each: Budget) => rows.some(budgetTest(column, each));
  const value = limits.allowed?.find((each) => !isMet({ allowed: [each] }));
  if (value === undefined && isMet(limits)) return null;
  const texts = new Set<string>();
  rows.some((row) => texts.add(cellText(column, row) || 'empty').size > MOST_VALUES_NAMED);
  const lack = value === undefined ? 'that leaves no row' : 'no row has that value';
  const where = rows.length < table.rowCount ? ' within the rest of the scope' : '';
  const cause = `${lack}${where}. The values of ${name} are ${firstFew([...texts], MOST_VALUES_NAMED)}.`;
  return { cause, value };
}
