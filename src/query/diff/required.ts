import { breachesOf, budgetTest, NO_BUDGETS, withBudget } from '../../engine/budgets';
import { whyUnfit } from '../../engine/diff/judgePick';
import { configName } from '../../engine/names';
import { allRows, keepRows } from '../../engine/partition';
import { rowComparator } from '../../engine/pick';
import { getColumn, parseNumberText } from '../../engine/table';
import type { Column } from '../../engine/table';
import type { Result } from '../../view/Evaluator';
import type { PickResult } from '../contract';
import { checkCondition, parseCondition } from '../where';

/**
 * `--require`: whether the config that its `=` conditions name fits, and keeps to its limits.
 * It holds new results to a decision where the old ones are not at hand.
 */
export function checkRequired(result: Result, texts: readonly string[]): PickResult['required'] {
  const { table, budgets, objective } = result;
  const conditions = texts.map((text) => parseCondition(text, table, 'require'));
  for (const condition of conditions) checkCondition(condition, table);
  const naming = conditions.filter(({ key }) => key === 'in');
  const limits = conditions
    .filter(({ key }) => key !== 'in')
    .map(({ key, column, value }) =>
      withBudget(NO_BUDGETS, column, { [key]: parseNumberText(value) }),
    );
  const tests = naming.map(({ column, value }) =>
    budgetTest(getColumn(table, column), { allowed: [value] }),
  );
  const rows = keepRows(allRows(table.rowCount), (row) => tests.every((meets) => meets(row)));
  const named = naming.map(({ text }) => text).join(' and ');
  if (rows.length === 0) return { holds: false, reason: `No config has ${named}.` };

  const met = keepRows(
    rows,
    (row) =>
      result.filter.fits[row] === 1 &&
      limits.every((limit) => breachesOf(table, limit, row).length === 0),
  );
  const compare = rowComparator(table, objective!);
  const row = (met.length > 0 ? met : rows).reduce((a, b) => (compare(a, b) < 0 ? a : b));
  const label = ({ name }: Column) => name;
  const unfit = [budgets, ...limits].map((each) => whyUnfit(table, each, row, label)).find(Boolean);
  return {
    holds: !unfit,
    reason: `${configName(table, row)} ${unfit ?? 'fits, and meets what is required.'}`,
  };
}
