import { columnsOfKind } from '../../engine/configs';
import { DEFAULT_TOLERANCE } from '../../engine/diff/findChanges';
import { fewestIdentifying, isIncidental } from '../../engine/diff/identity';
import { undated } from '../../engine/diff/versions';
import { varies } from '../../engine/format';
import type { Beside } from '../../engine/shape/shaped';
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

/** The view kept to the values side by side, since the worst of fewer would pass. Dated ones will change. */
export function withValuesAcrossKept(view: View, sides: readonly Beside[] = []): View {
  const kept = [...(sides[0]?.cells.keys() ?? [])]
    .map(
      (name) =>
        [name, { allowed: [...new Set(sides.map(({ cells }) => cells.get(name)!))] }] as const,
    )
    .filter(([, { allowed }]) => allowed.every((text) => undated(text) === text));
  return kept.length > 0
    ? withFields(view, { scope: new Map([...view.shape.scope, ...kept]) })
    : view;
}

/** What will still name this config when it is measured again, beside configs that are new by then. */
function namingColumns(table: Table, pick: number): Column[] {
  const varying = columnsOfKind(table, 'name', 'setting', 'workload', 'load');
  const { needed } = fewestIdentifying(varying, table.rowCount);
  const join = table.decision?.recipe.join ?? [];
  // Files that the user joins on these have one config for each, whatever else the files record.
  const isKeyed = needed.some(({ name }) => join.includes(name));
  const constant = table.columns.filter((column) => {
    const { kind } = column;
    const isFigure = column.type === 'number';
    const isOwn =
      column.sources?.kind !== 'tool' &&
      (kind === 'workload' || (kind === 'setting' && isFigure && !isKeyed));
    const isStated = !varies(column) && cellText(column, pick) !== '' && !isIncidental(column);
    return (isOwn || (kind === 'load' && isFigure)) && isStated;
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
