import { breachesOf, budgetTest, NO_BUDGETS, withBudget } from '../../engine/budgets';
import { configsOf } from '../../engine/configs';
import { whyUnfit } from '../../engine/diff/judgePick';
import type { Judgement } from '../../engine/diff/judgePick';
import { countOf } from '../../engine/format';
import { configName } from '../../engine/names';
import { allRows, keepRows } from '../../engine/partition';
import { rowComparator } from '../../engine/pick';
import { getColumn, parseNumberText } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { Evaluator } from '../../view/Evaluator';
import type { Result } from '../../view/Evaluator';
import { hasPlainRepeats } from '../../view/opening';
import { withFields } from '../../view/view';
import type { Question } from '../question';
import { checkCondition, parseCondition } from '../where';
import type { Condition } from '../where';

/**
 * `--require`: whether the config that its `=` conditions name fits, and keeps to its limits.
 * It holds new results to a decision where the old ones are not at hand. As in `diff`, repeats
 * count by their mean, so that no lucky run passes.
 */
export function checkRequired({ source, view, result, required }: Question): Judgement {
  const { table } = result;
  const conditions = required.map((text) => parseCondition(text, table, 'require'));
  for (const condition of conditions) checkCondition(condition, table);
  const rows = namedRows(table, conditions);
  if (configsAmong(table, rows).size === rows.length || !hasPlainRepeats(table))
    return judge(result, conditions);

  const evaluator = new Evaluator(source);
  const pooled = evaluator.fit(withFields(view, { combine: 'mean' }), null).view;
  const { holds, reason } = judge(evaluator.result(pooled, evaluator.simulate(pooled)), conditions);
  return { holds, reason: `On the mean of its runs, ${reason}` };
}

function judge({ table, budgets, objective, filter }: Result, conditions: readonly Condition[]) {
  const rows = namedRows(table, conditions);
  const named = conditions.flatMap(({ key, text }) => (key === 'in' ? text : [])).join(' and ');
  if (rows.length === 0) return { holds: false, reason: `No config has ${named}.` };

  const limits = conditions
    .filter(({ key }) => key !== 'in')
    .map(({ key, column, value }) =>
      withBudget(NO_BUDGETS, column, { [key]: parseNumberText(value) }),
    );
  const met = keepRows(
    rows,
    (row) =>
      filter.fits[row] === 1 && limits.every((limit) => breachesOf(table, limit, row).length === 0),
  );
  // A config that is new, and that the conditions name as well, must not stand in for the chosen one.
  const [good, { classOf }] = [configsAmong(table, met), configsOf(table)];
  const unmet = keepRows(rows, (row) => !good.has(classOf[row]!));
  const deciding = unmet.length > 0 && (named || met.length === 0) ? unmet : met;
  const compare = rowComparator(table, objective!);
  const row = deciding.reduce((a, b) => (compare(a, b) < 0 ? a : b));
  const label = ({ name }: Column) => name;
  const unfit = [budgets, ...limits].map((each) => whyUnfit(table, each, row, label)).find(Boolean);
  const count = configsAmong(table, rows).size;
  const lead = unfit && named && count > 1 ? `${countOf(count, 'config')} have ${named}, and ` : '';
  return {
    holds: !unfit,
    reason: `${lead}${configName(table, row)} ${unfit ?? 'fits, and meets what is required.'}`,
  };
}

function namedRows(table: Table, conditions: readonly Condition[]): Uint32Array {
  const tests = conditions
    .filter(({ key }) => key === 'in')
    .map(({ column, value }) => budgetTest(getColumn(table, column), { allowed: [value] }));
  return keepRows(allRows(table.rowCount), (row) => tests.every((meets) => meets(row)));
}

function configsAmong(table: Table, rows: Uint32Array): Set<number> {
  const { classOf } = configsOf(table);
  return new Set(rows.map((row) => classOf[row]!));
}
