import { withoutBudget } from '../engine/budgets';
import { hasRepeats } from '../engine/configs';
import type { Statistic } from '../engine/shape/combineRepeats';
import { withWorkload } from '../view/workloads';
import type { Workloads } from '../view/workloads';
import { selectRuns } from './selectors';
import type { Store } from './state';
import type { ViewActions } from './viewActions';

export function shapeActions(store: Store, { updateView }: ViewActions) {
  const runs = () => selectRuns(store.getState());

  return {
    /** Keeps to the workload of a row of the source or, for null, lets all of them in. */
    keepToWorkload: (workloads: Workloads, row: number | null) =>
      updateView(({ scope, budgets, across }) => ({
        scope: withWorkload(scope, workloads, row),
        budgets: workloads.columns.reduce((rest, { name }) => withoutBudget(rest, name), budgets),
        across: across.filter((name) => !workloads.columns.some((column) => column.name === name)),
      })),

    /** Null lets every value in. */
    setScope: (column: string, values: readonly string[] | null) =>
      updateView(({ scope }) => {
        const others = [...scope].filter(([name]) => name !== column);
        return { scope: new Map(values ? [...others, [column, values]] : others) };
      }),

    setCombine: (combine: Statistic | null) => updateView(() => ({ combine })),

    /** Each cell of the new table must be one figure, so any repeats are combined too. */
    setAcross: (across: readonly string[]) =>
      updateView(({ scope, budgets, combine }) => ({
        across,
        scope: new Map([...scope].filter(([name]) => !across.includes(name))),
        budgets: across.reduce(withoutBudget, budgets),
        combine: combine ?? (across.length > 0 && hasRepeats(runs()) ? 'mean' : null),
      })),

    forgetBy: () => updateView(() => ({ by: [] })),
  };
}
