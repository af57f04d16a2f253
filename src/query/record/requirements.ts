import { withoutBudget } from '../../engine/budgets';
import { columnsOfKind } from '../../engine/configs';
import { DEFAULT_TOLERANCE } from '../../engine/diff/findChanges';
import { fewestIdentifying, isDefining, isIncidental } from '../../engine/diff/identity';
import { undated } from '../../engine/diff/versions';
import { varies } from '../../engine/format';
import { distinctCells } from '../../engine/partition';
import type { Shaped } from '../../engine/shape/shaped';
import { cellText, getNumberColumn, numberText } from '../../engine/table';
import type { Column, Objective, Table } from '../../engine/table';
import type { Result } from '../../view/Evaluator';
import { withFields } from '../../view/view';
import type { View } from '../../view/view';

/** The `--require` conditions that name the pick, and hold it to its figure on the objective. */
export function requirementsOf({ table, pick, objective }: Result, view: View): string[] {
  if (pick === null || !objective) return [];
  const naming = namingColumns(table, pick).filter(
    (column) => varies(column) || !view.shape.scope.has(column.name),
  );
  const tolerance = view.display.comparison.tolerance ?? DEFAULT_TOLERANCE;
  const isSetting = naming.some(({ name }) => name === objective.column);
  return [
    ...naming.map((column) => `${column.name}=${cellText(column, pick)}`),
    ...(isSetting ? [] : [limitOf(table, pick, objective, tolerance)]),
  ];
}

/**
 * The view kept to the workloads that were shown. The worst of fewer side by side would pass, and
 * one that is ruled out must not be named. Dated ones will change.
 */
export function withWorkloadsKept(view: View, { table, sides = [] }: Shaped): View {
  const [{ scope }, { budgets }] = [view.shape, view.question];
  const beside = [...(sides[0]?.cells.keys() ?? [])].map(
    (name) => [name, sides.map(({ cells }) => cells.get(name)!)] as const,
  );
  const remaining = table.columns
    .filter(
      ({ kind, name }) =>
        kind === 'workload' && (scope.get(name)?.excluded ?? budgets.get(name)?.excluded),
    )
    .map((column) => [column.name, distinctCells(column).texts] as const);
  const kept = [...beside, ...remaining]
    .filter(([, texts]) => texts.every((text) => undated(text) === text))
    .map(([name, texts]) => [name, { allowed: [...new Set(texts)] }] as const);
  return withFields(view, {
    scope: new Map([...scope, ...kept]),
    budgets: kept.map(([name]) => name).reduce(withoutBudget, budgets),
  });
}

/** What will still name this config when it is measured again, beside configs that are new by then. */
function namingColumns(table: Table, pick: number): Column[] {
  const varying = columnsOfKind(table, 'name', 'setting', 'workload', 'load');
  const { needed } = fewestIdentifying(varying, table.rowCount);
  const join = table.decision?.recipe.join ?? [];
  // Files that the user joins on these have one config for each, whatever else the files record.
  const isKeyed = needed.some(({ name }) => join.includes(name));
  const constant = table.columns.filter((column) => {
    const { kind, type, sources } = column;
    const isLoneName = kind === 'name' && sources?.kind !== 'tool' && table.rowCount === 1;
    const isSaidByKey = isKeyed && kind === 'setting' && type === 'number';
    const tells = isLoneName ? !isIncidental(column) : isDefining(column) && !isSaidByKey;
    return tells && !varies(column) && cellText(column, pick) !== '';
  });
  return [...varying.filter((column) => needed.includes(column)), ...constant];
}

/** The tolerance alone. Noise never widens a limit: it makes a near miss unsure when that comes. */
function limitOf(table: Table, pick: number, { column, direction }: Objective, tolerance: number) {
  const value = getNumberColumn(table, column).values[pick]!;
  const margin = (tolerance * Math.abs(value)) / 100;
  const [sign, operator] = direction === 'min' ? [1, '<='] : [-1, '>='];
  const rounded = Number((value + sign * margin).toPrecision(6));
  return `${column}${operator}${numberText(sign * Math.max(sign * rounded, sign * value))}`;
}
