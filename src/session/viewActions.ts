import { withBudget, withoutBudget } from '../engine/budgets';
import { memoizePer } from '../engine/memoize';
import type { Problem } from '../engine/problems';
import { sourceRowsOf } from '../engine/shape/shaped';
import { columnWithRole, findColumn } from '../engine/table';
import type { Budget, Budgets, Column, Objective, Preset, Table } from '../engine/table';
import { withColumnEdit } from '../view/columnEdits';
import type { ColumnEdit } from '../view/columnEdits';
import { Evaluator } from '../view/Evaluator';
import { askedBy, firstViewOf, parseLink } from '../view/link/codec';
import type { DataRef } from '../view/link/dataRef';
import { ANY_SUCCESS } from '../view/lostRequests';
import { describeOnPage, describeProblem, isWaiting } from '../view/problemWords';
import type { PlotChoice } from '../view/slices/displaySlices';
import { fieldsOf, withFields } from '../view/view';
import type { Fields, View } from '../view/view';
import { withoutDropped } from '../view/waiting';
import type { JobScheduler } from './JobScheduler';
import { selectSelected, selectShaped, selectTable } from './selectors';
import type { StatusStore, Store } from './state';

export type ViewActions = ReturnType<typeof viewActions>;

/** A change of these that the table refuses is taken back, since it could only wait for good. */
const SHAPING = ['scope', 'across', 'by'] as const;

/** A change of what is asked. A column that the user `removed` takes along whatever names it. */
interface Asking {
  readonly asked: View;
  readonly removed?: string;
}

export function viewActions(store: Store, status: StatusStore, scheduler: JobScheduler) {
  const evaluatorFor = memoizePer((source: Table) => new Evaluator(source));
  /** What will show once its large table has been shaped. Changes meanwhile go to it. */
  let waiting: { asking: Asking; controller: AbortController } | undefined;

  const refuse = (heading: string, items: string[]) =>
    store.setState({ notice: { heading, items } });

  function stopWaiting(): void {
    if (!waiting) return;
    waiting.controller.abort();
    waiting = undefined;
    status.setState({ shaping: null });
  }

  /** True if the view has to wait. */
  function waitForShape(asking: Asking): boolean {
    const { asked } = asking;
    if (waiting?.asking.asked.shape === asked.shape) {
      waiting.asking = { ...waiting.asking, ...asking };
      return true;
    }
    stopWaiting();
    const controller = new AbortController();
    const shaping = scheduler.prepare(store.getState().evaluator, asked, controller.signal);
    if (!shaping) return false;
    waiting = { asking, controller };
    status.setState({ shaping: asked.shape });
    const finish = (error?: Error) => {
      if (controller.signal.aborted) return;
      const last = waiting!.asking;
      stopWaiting();
      if (error) refuse('The table could not be shaped.', [error.message]);
      else ask(last);
    };
    shaping.then(() => finish(), finish);
    return true;
  }

  /** The one way that the view changes. Pass a `gesture` for each step of a drag, then end it. */
  function ask(asking: Asking, gesture?: string): void {
    const { asked, removed } = asking;
    const before = store.getState();
    const mayReshape = !gesture || waiting || asked.shape !== before.asked.shape;
    if (mayReshape && waitForShape(asking)) return;
    const fitted = before.evaluator.fit(asked, before.simulated);
    const { view, problems } = fitted;
    const dropped = problems.filter((problem) => problem.dropped);
    const orphans = dropped.filter(({ about }) => removed !== undefined && about?.item === removed);
    if (orphans.length > 0) return ask({ asked: withoutDropped(asked, fitted, orphans) });

    const isNew = ({ about, cause }: Problem) =>
      SHAPING.some(
        (name) => about?.field === name && asked.shape[name] !== before.asked.shape[name],
      ) && !before.problems.some((each) => each.cause === cause);
    const refusals = dropped
      .filter(isNew)
      .map((each) => describeOnPage(each, store.getState().source));
    if (refusals.length > 0)
      return refuse('That cannot be done, so nothing has changed.', refusals);

    const { controls } = before.view.display;
    const added = view.display.controls.find(
      (name) => !controls.includes(name) && !before.view.question.budgets.has(name),
    );
    store.setState({
      asked,
      view,
      problems,
      gesture: gesture ?? null,
      addedControl: added ?? before.addedControl,
      ...(view.shape !== before.view.shape && { hovered: null }),
    });
  }

  const lastAsked = () => waiting?.asking.asked ?? store.getState().asked;
  const changed = (change: (fields: Fields) => Partial<Fields>) =>
    withFields(lastAsked(), change(fieldsOf(lastAsked())));

  /** `change` is given what was asked, and not what is in force. */
  function updateView(change: (fields: Fields) => Partial<Fields>, gesture?: string): void {
    ask({ asked: changed(change) }, gesture);
  }

  function removeColumn(removed: string, change: (fields: Fields) => Partial<Fields>): void {
    ask({ asked: changed(change), removed });
  }

  /** Changing the default floor on requests makes it the user's own, and lifting it is kept as such. */
  function updateBudgets(change: (budgets: Budgets) => Budgets, gesture?: string): void {
    const state = store.getState();
    const name = columnWithRole(selectTable(state), 'successRate')?.name ?? '';
    const inForce = state.view.question.budgets.get(name);
    updateView(({ budgets, controls }) => {
      if (!inForce) return { budgets: change(budgets) };
      const next = change(new Map(budgets).set(name, budgets.get(name) ?? inForce));
      const own = next.get(name) ?? ANY_SUCCESS;
      if (own === inForce && !budgets.has(name)) return { budgets: withoutBudget(next, name) };
      const hasControl = controls.includes(name);
      return {
        budgets: withBudget(next, name, own),
        ...(!hasControl && { controls: [...controls, name] }),
      };
    }, gesture);
  }

  /** Takes a row of the shaped table. Null goes back to following the pick. */
  function selectRow(row: number | null): void {
    const shaped = selectShaped(store.getState());
    updateView(() => ({ selected: row === null ? null : sourceRowsOf(shaped, row)[0]! }));
  }

  return {
    setView: (asked: View) => ask({ asked }),
    updateView,
    updateBudgets,
    removeColumn,
    selectRow,

    /** The view stays as it is, without the changes that were waiting. */
    cancelShaping: stopWaiting,

    /** Null if `openTable` will be quick. Otherwise it will be once this has resolved. */
    prepareTable: (source: Table, link: string, signal: AbortSignal) =>
      scheduler.prepare(evaluatorFor(source), parseLink(link).view, signal),

    /** Shows `source` as `link` asks; with no link, in its first view. */
    openTable: (source: Table, data: DataRef, link = '') => {
      stopWaiting();
      const evaluator = evaluatorFor(source);
      const simulated = source === store.getState().source ? store.getState().simulated : null;
      const { view: asked, problems: unread } = askedBy(parseLink(link), source);
      const { view, problems } = evaluator.fit(asked, simulated);
      // What waits has a notice of its own, for as long as it does.
      const linkProblems = [
        ...unread,
        ...problems.filter((each) => each.dropped && !isWaiting(each)),
      ].map((each) => describeProblem(each, 'page'));
      const fresh = { gesture: null, hovered: null, addedControl: null, notice: null };
      store.setState({
        source,
        evaluator,
        data,
        asked,
        view,
        problems,
        simulated,
        linkProblems,
        ...fresh,
      });
    },

    endGesture: () => {
      if (store.getState().gesture !== null) store.setState({ gesture: null });
    },

    setBudget: (column: string, change: Budget, gesture?: string) =>
      updateBudgets((budgets) => withBudget(budgets, column, change), gesture),

    setObjective: (objective: Objective) => updateView(() => ({ objective })),

    setDisplay: (change: Partial<View['display']>) => updateView(() => change),

    setPlot: (index: number, change: PlotChoice) =>
      updateView(({ plots }) => ({ plots: plots.with(index, { ...plots[index], ...change }) })),

    /** Chooses a row; choosing it again goes back to following the pick. */
    toggleSelected: (row: number) =>
      selectRow(selectSelected(store.getState()) === row ? null : row),

    setHovered: (hovered: number | null) => {
      if (store.getState().hovered !== hovered) store.setState({ hovered });
    },

    editColumn: (column: string, change: ColumnEdit) =>
      updateView(({ edits, objective }) => ({
        edits: withColumnEdit(edits, column, change),
        ...(change.better &&
          change.better !== 'none' &&
          objective?.column === column && { objective: { column, direction: change.better } }),
      })),

    /** Puts a column back as it was read. An objective that turned with its direction turns back. */
    undoEdits: ({ name, better }: Column) =>
      updateView(({ edits, objective }) => ({
        edits: new Map([...edits].filter(([edited]) => edited !== name)),
        ...(better &&
          objective?.column === name &&
          objective.direction === edits.get(name)?.better && {
            objective: { column: name, direction: better },
          }),
      })),

    addControl: (column: string) =>
      updateView(({ controls }) => ({ controls: [...new Set([...controls, column])] })),

    removeControl: (column: string) => {
      const isSuccess = findColumn(selectTable(store.getState()), column)?.role === 'successRate';
      removeColumn(column, ({ budgets, controls, panels }) => ({
        budgets: withBudget(withoutBudget(budgets, column), column, isSuccess ? ANY_SUCCESS : {}),
        // A panel's column exists only for its control.
        panels: panels.columns.some((name) => name === column)
          ? { ...panels, columns: panels.columns.filter((name) => name !== column) }
          : panels,
        controls: controls.filter((name) => name !== column),
      }));
    },

    /** Lets go of what cannot apply for the moment. */
    forgetWaiting: () => {
      const state = store.getState();
      ask({ asked: withoutDropped(state.asked, state, state.problems) });
    },

    noteControlFocused: () => store.setState({ addedControl: null }),

    applyPreset: ({ objective, budgets }: Preset) =>
      updateView(() => ({ objective, budgets, selected: null })),

    /** Back to the table's first budgets and objective. Column edits and panel inputs stay. */
    resetBudgets: () => {
      const { objective, budgets } = firstViewOf(selectTable(store.getState())).question;
      updateView(() => ({ objective, budgets, controls: [], selected: null }));
    },

    dismissNotice: () => store.setState({ notice: null }),

    dismissLinkProblems: () => store.setState({ linkProblems: [] }),
  };
}
