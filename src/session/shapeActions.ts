import { withBudget, withoutBudget } from '../engine/budgets';
import { keptTo } from '../engine/shape/scope';
import type { WorkloadCells } from '../engine/shape/workloads';
import type { Budget } from '../engine/table';
import type { Shape } from '../view/shaping';
import type { ViewActions } from './viewActions';

export function shapeActions({ updateView }: ViewActions) {
  return {
    // A budget on such a column is a scope too, so it gives way to the new one.
    keepToWorkload: (cells: WorkloadCells) =>
      updateView(({ scope, budgets }) => ({
        scope: keptTo(scope, cells),
        budgets: [...cells.keys()].reduce(withoutBudget, budgets),
      })),
    /** Null lets every value in. */
    setScope: (column: string, limits: Budget | null) =>
      updateView(({ scope, budgets }) => ({
        scope: withBudget(withoutBudget(scope, column), column, limits ?? {}),
        budgets: withoutBudget(budgets, column),
      })),
    setCombine: (combine: Shape['combine']) => updateView(() => ({ combine })),

    forgetBy: () => updateView(() => ({ by: [] })),
  };
}
