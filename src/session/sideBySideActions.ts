import { NO_BUDGETS, withoutBudget, withTighter } from '../engine/budgets';
import { keptTo } from '../engine/shape/scope';
import type { Beside } from '../engine/shape/shaped';
import { findColumn, isNumberColumn, nameInRuns } from '../engine/table';
import type { Table } from '../engine/table';
import { fieldsOf, withFields } from '../view/view';
import type { Fields } from '../view/view';
import type { JobScheduler } from './JobScheduler';
import { selectShaped } from './selectors';
import type { Store } from './state';
import type { ViewActions } from './viewActions';

/** What was set on one workload stays set on that workload, side by side and apart again. */
export function sideBySideActions(
  store: Store,
  scheduler: JobScheduler,
  { setView, updateView }: ViewActions,
) {
  async function setAcross(across: readonly string[]): Promise<void> {
    const state = store.getState();
    const { evaluator, asked } = state;
    const { scope, combine } = asked.shape;
    const opened = selectShaped(state).workload?.cells;
    const added = across.filter((name) => !asked.shape.across.includes(name));
    const apart = without(asked.shape.apart, added);
    for (const name of across) {
      const [only, other] = state.view.shape.scope.get(name)?.allowed ?? [];
      const text = opened?.get(name) ?? (other === undefined ? only : undefined);
      if (text !== undefined) apart.set(name, text);
    }
    const chosen = across.filter((name) => apart.has(name) && !opened?.has(name));
    const view = withFields(asked, {
      across,
      apart,
      scope: chosen.reduce(withoutBudget, scope),
      budgets: chosen.reduce(withoutBudget, asked.question.budgets),
      // Each cell of the new table must be one figure.
      combine: combine === 'none' ? null : combine,
    });
    const shaping = scheduler.prepare(evaluator, view, new AbortController().signal);
    if (shaping) await shaping;
    if (store.getState().asked !== asked) return;
    const { table, sides } = evaluator.shaped(evaluator.fit(view, null).view.shape, null);
    const label = labelIn(sides, apart);
    const own = (name: string) => (label && isSplit(table, name) ? `${name}@${label}` : name);
    setView(withFields(view, withQuestionOn(own, fieldsOf(view))));
  }

  function takenApart(fields: Fields): Partial<Fields> {
    const { table, sides } = selectShaped(store.getState());
    const label = labelIn(sides, fields.apart);
    const whole = (name: string) =>
      label && findColumn(table, name)?.at === label ? nameInRuns({ name, at: label }) : name;
    const apart = without(fields.apart, fields.across);
    const scope = keptTo(fields.scope, without(fields.apart, [...apart.keys()]));
    return { ...withQuestionOn(whole, fields), across: [], apart, scope };
  }

  return {
    setAcross,
    takeApart: () => updateView(takenApart),

    /** Shows the pick for each value of a column, which then no longer stands side by side. */
    pickForEach: (groupBy: string) =>
      updateView((fields) => ({
        ...(fields.across.includes(groupBy) && takenApart(fields)),
        grouping: { groupBy, versus: null },
        tab: 'groups',
      })),
  };
}

function without(cells: ReadonlyMap<string, string>, names: readonly string[]) {
  return new Map([...cells].filter(([name]) => !names.includes(name)));
}

function labelIn(sides: readonly Beside[] = [], cells: ReadonlyMap<string, string>) {
  return sides.find((side) => [...side.cells].every(([name, text]) => cells.get(name) === text))
    ?.label;
}

function isSplit(table: Table, name: string): boolean {
  const column = findColumn(table, name);
  return isNumberColumn(column) && column.worstOf !== undefined;
}

/** The objective and the budgets, each on the column that `renamed` gives. Of two limits, the tighter holds. */
function withQuestionOn(renamed: (name: string) => string, { objective, budgets }: Fields) {
  return {
    objective: objective && { ...objective, column: renamed(objective.column) },
    budgets: [...budgets].reduce(
      (sofar, [name, budget]) => withTighter(sofar, renamed(name), budget),
      NO_BUDGETS,
    ),
  };
}
