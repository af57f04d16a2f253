import { budgetTest } from '../budgets';
import { columnProblem } from '../columnCheck';
import { firstFew } from '../format';
import { allRows, keepRows } from '../partition';
import { cellText, findColumn, getColumn } from '../table';
import type { Table } from '../table';
import { takeRows, unshaped } from './shaped';
import type { Problem, Shaped } from './shaped';

/** For each column, the cell texts of the rows to keep. */
export type Scope = ReadonlyMap<string, readonly string[]>;

const MOST_VALUES_NAMED = 6;

/** The rows in scope. A value that no row has is refused, as it would leave nothing to show. */
export function scopeRows(table: Table, scope: Scope): Shaped {
  const problems: Problem[] = [];
  let rows = allRows(table.rowCount);
  for (const [name, values] of scope) {
    const key = `scope.${name}`;
    const refusal = refusalOf(table, rows, name, values);
    if (refusal) problems.push({ key, message: key + refusal, dropped: true });
    else rows = keepRows(rows, budgetTest(getColumn(table, name), { allowed: values }));
  }
  return {
    ...(rows.length < table.rowCount ? takeRows(table, rows.slice()) : unshaped(table)),
    problems,
  };
}

/** Why `rows` cannot be kept to these values, as what follows the key; else null. */
function refusalOf(table: Table, rows: Uint32Array, name: string, values: readonly string[]) {
  const column = findColumn(table, name);
  if (!column) return `: ${columnProblem(table, name)}`;
  if (column.origin === 'simulated') return ': a scope cannot be on a simulated column.';
  const unknown = values.find((value) => !rows.some(budgetTest(column, { allowed: [value] })));
  if (unknown === undefined) return null;
  const texts = new Set<string>();
  rows.some((row) => texts.add(cellText(column, row) || 'empty').size > MOST_VALUES_NAMED);
  const named = firstFew([...texts], MOST_VALUES_NAMED);
  const where = rows.length < table.rowCount ? ' within the rest of the scope' : '';
  return `=${unknown}: no row has that value${where}. The values are ${named}.`;
}
