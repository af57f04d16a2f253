import { deviation, mean, range, rank } from 'd3-array';
import { ratioName, ratioOf } from '../../engine/baseline/ratios';
import { hasBounds } from '../../engine/budgets';
import { memoizePer } from '../../engine/memoize';
import { getNumberColumn, metricsOf } from '../../engine/table';
import type { NumberColumn, Table } from '../../engine/table';
import { firstAxes, firstObjective } from '../../view/firstView';
import type { View } from '../../view/view';

/** Which columns the plots show where the user has not said. Only for a table with numbers. */

export interface AxisNames {
  readonly x: string;
  readonly y: string;
}

export function axesOf(table: Table, view: View, index: number): AxisNames {
  const { x, y } = figureAxes(table, view, index);
  const chosen = view.display.plots[index]!;
  // A limit is drawn only on its own column, so a metric that is limited as a ratio is shown as one.
  const shown = (name: string, isChosen: boolean) => {
    const ratio = ratioOf(table, name)?.name;
    const isLimited = !isChosen && ratio && view.question.budgets.has(ratio);
    return (view.display.ratios || isLimited ? ratio : name) ?? name;
  };
  return { x: shown(x, Boolean(chosen.x)), y: shown(y, Boolean(chosen.y)) };
}

function figureAxes(table: Table, view: View, index: number): AxisNames {
  const { x, y } = view.display.plots[index]!;
  const objective = view.question.objective?.column;
  const first = firstAxes(table, index)!;
  if (x || y || !objective) return { x: x ?? first.x, y: y ?? first.y };
  const unseen = index === 1 && unseenBudget(table, view);
  if (unseen) {
    const isObjectiveUp = figureAxes(table, view, 0).y === objective;
    return isObjectiveUp ? { x: unseen, y: objective } : { x: objective, y: unseen };
  }
  // The worst of several figures, drawn against one of them, would be a mere diagonal.
  const { worstOf = [] } = getNumberColumn(table, objective);
  if ([objective, ...worstOf].some((name) => name === first.x || name === first.y)) return first;
  // A plot is about the objective, so a new one takes the place of the table's own.
  return { ...first, [first.y === firstObjective(table)?.column ? 'y' : 'x']: objective };
}

/** A metric with a limit that the main plot says nothing about. It is worth a second plot. */
export function unseenBudget(table: Table, view: View): string | undefined {
  const shown = Object.values(figureAxes(table, view, 0)).map((name) =>
    getNumberColumn(table, name),
  );
  return metricsOf(table).find(
    (metric) =>
      [metric.name, ratioName(metric.name)].some((name) =>
        hasBounds(view.question.budgets.get(name) ?? {}),
      ) && shown.every((axis) => axis !== metric && !rankAlike(metric)(axis)),
  )?.name;
}

const SAMPLED_ROWS = 400;
const LEAST_LIKENESS = 0.85;

/** Whether two metrics put the configs in much the same order, or its reverse: Spearman's rho. */
const rankAlike = memoizePer((a: NumberColumn) =>
  memoizePer((b: NumberColumn): boolean => {
    const { length } = a.values;
    const rows = range(0, length, Math.ceil(length / SAMPLED_ROWS)).filter((row) =>
      Number.isFinite(a.values[row]! + b.values[row]!),
    );
    const [ranksA, ranksB] = [a, b].map(({ values }) => rank(rows.map((row) => values[row]!)));
    const [meanA, meanB] = [mean(ranksA!)!, mean(ranksB!)!];
    const products = ranksA!.reduce(
      (sum, each, at) => sum + (each - meanA) * (ranksB![at]! - meanB),
      0,
    );
    const rho = products / (rows.length - 1) / deviation(ranksA!)! / deviation(ranksB!)!;
    return Math.abs(rho) >= LEAST_LIKENESS;
  }),
);
