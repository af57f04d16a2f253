import { ratioOf } from '../engine/baseline/ratios';
import { getColumn, getNumberColumn, isNumberColumn, objectiveOf } from '../engine/table';
import type { Column, NumberColumn, Objective, Table } from '../engine/table';
import { leadingMetrics, leadingSettings } from './firstView';
import type { View } from './view';

/** The columns with a control: the table's leading ones, and any that the view adds or uses. */
export function controlledColumns(table: Table, { question, display }: View): Column[] {
  const { budgets, objective } = question;
  const used = new Set([...budgets.keys(), objective?.column, ...display.controls]);
  const added = table.columns.filter((column) => used.has(column.name));
  const addedMetrics = added.filter((column) => column.kind === 'metric');
  const metrics = [...leadingMetrics(table), ...addedMetrics].flatMap((metric) => [
    metric,
    ...added.filter((column) => column === ratioOf(table, metric.name)),
  ]);
  return [...new Set([...metrics, ...leadingSettings(table), ...added])];
}

/** The metrics that the decision is about: those with a slider, or one on their ratio, and the objective. */
export function metricsInPlay(table: Table, view: View): NumberColumn[] {
  const isObjective = ({ name }: Column) => name === view.question.objective?.column;
  const metrics = controlledColumns(table, view)
    .filter(isNumberColumn)
    .filter((column) => column.kind === 'metric' || isObjective(column))
    .map((column) =>
      column.ratio && !isObjective(column) ? getNumberColumn(table, column.ratio.of) : column,
    );
  return [...new Set(metrics)];
}

/** Which way is better for a column; for the objective, that is the way the user chose. */
export function goalFor(table: Table, objective: Objective | null, column: string): Objective {
  return objective?.column === column ? objective : objectiveOf(getColumn(table, column));
}

/** What "the front" means outside a plot: the front on every metric in play. */
export function frontObjectives(table: Table, view: View): Objective[] {
  return metricsInPlay(table, view).map(({ name }) =>
    goalFor(table, view.question.objective, name),
  );
}

/** Whether the view itself asks for this column's control, which may else be there only by default. */
export function asksForControl({ question, display }: View, name: string): boolean {
  return question.budgets.has(name) || display.controls.includes(name);
}

/** A ratio's control takes the place of its metric's, which would only say "no limit" beside it. */
export function givesWayToRatio(table: Table, view: View, name: string): boolean {
  const ratio = ratioOf(table, name);
  return !!ratio && asksForControl(view, ratio.name) && !asksForControl(view, name);
}
