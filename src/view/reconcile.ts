import { metricOfRatio } from '../engine/baseline/ratios';
import { withoutBudget, withTighter } from '../engine/budgets';
import { configsOf } from '../engine/configs';
import { assumedBetter, isDirectionOpen, isTail } from '../engine/meaning';
import { memoizePer } from '../engine/memoize';
import { partitionBy, splitCount } from '../engine/partition';
import { findColumn } from '../engine/table';
import type { Column, Objective, Table } from '../engine/table';
import { withColumnEdit } from './columnEdits';
import { leadingMetrics } from './firstView';
import { PANEL_COLUMN_NAMES } from './panels/offers';
import { isSizingName } from './sizing/plan';
import { NOTHING_GIVEN } from './sizing/sizingSlice';
import { withFields } from './view';
import type { View } from './view';

/** Where a question bears on how the table must be shaped, the view that says so in its shape. */
export function reconcile(view: View, runs: Table): View {
  const rules = [
    withSizingItNames,
    withRunsScoped,
    withGroupsApart,
    withWorstTurned,
    withRatiosInPlay,
  ];
  return rules.reduce((sofar, rule) => rule(sofar, runs), view);
}

function columnsIn({ question, display }: View): string[] {
  return [
    question.objective?.column,
    question.grouping.groupBy,
    ...question.budgets.keys(),
    ...display.controls,
    ...display.plots.flatMap(({ x, y }) => [x, y]),
    display.sort?.column,
  ].flatMap((name) => name || []);
}

/** The words that a view uses for columns, in its question, its formulas and its display. */
function namesIn(view: View): string[] {
  const texts = [...columnsIn(view), ...view.shape.computed.map(({ formula }) => formula)];
  return texts.flatMap((text) => text.match(/[\w.]+/g) ?? []);
}

/** The leading metrics have a ratio anyway. They are not listed, so that no drag changes the shape. */
function withRatiosInPlay(view: View, runs: Table): View {
  if (view.shape.baseline.size === 0) return view;
  const names = columnsIn(view)
    .map((name) => metricOfRatio(name) ?? name)
    .map((name) => (findColumn(runs, name) ? name : name.split('@')[0]!))
    .filter((name) => (findColumn(runs, name)?.kind ?? 'metric') === 'metric')
    .filter((name) => !leadingMetrics(runs).some((metric) => metric.name === name));
  return withFields(view, { ratioOf: [...new Set(names)].sort() });
}

/** Naming a panel's column, one of sizing or a ratio, there or among `others`, asks for it. */
export function withColumnsItNames(view: View, others: readonly string[]): View {
  const { panels } = view.shape;
  const wanted = [
    ...panels.columns,
    ...namesIn(view),
    ...others.map((name) => metricOfRatio(name) ?? name),
  ];
  const columns = PANEL_COLUMN_NAMES.filter((name) => wanted.includes(name));
  const added = others.filter((name) => metricOfRatio(name) !== null || isSizingName(name));
  const controls = [...new Set([...view.display.controls, ...added])];
  return withFields(view, { panels: { ...panels, columns }, controls });
}

/** Two sizing columns need no input, so naming one is enough. */
function withSizingItNames(view: View, runs: Table): View {
  const { sizing, computed } = view.shape;
  const isAsked = (name: string) =>
    namesIn(view).includes(name) &&
    !findColumn(runs, name) &&
    !computed.some((column) => column.name === name);
  const asks = !sizing && ['tok_s_per_gpu', 'tok_s_per_user'].some(isAsked);
  return asks ? withFields(view, { sizing: NOTHING_GIVEN }) : view;
}

/** Whether the repeats of one config differ in a column, so that combining would blank it. */
function isErased({ shape }: View, runs: Table, column: Column | undefined): boolean {
  const mayDiffer = column?.kind === 'repeat' || column?.kind === 'label';
  return shape.combine !== 'none' && mayDiffer && splitsConfigs(runs)(column);
}

const splitsConfigs = memoizePer((runs: Table) =>
  memoizePer((column: Column) => splitCount(configsOf(runs), partitionBy(column)) > 0),
);

/** A budget on a workload, on what is side by side or on a repeat's number says which runs count, and so is a scope. */
function withRunsScoped(view: View, runs: Table): View {
  return [...view.question.budgets].reduce((sofar, [name, budget]) => {
    const column = findColumn(runs, name);
    const isScope = column?.kind === 'workload' || (column && view.shape.across.includes(name));
    if (!isScope && !isErased(view, runs, column)) return sofar;
    const scope = withTighter(sofar.shape.scope, name, budget);
    // No scope can say that nothing counts. As a budget, it lets nothing fit.
    if (scope.get(name)?.allowed?.length === 0) return sofar;
    return withFields(sofar, { scope, budgets: withoutBudget(sofar.question.budgets, name) });
  }, view);
}

/** A column to group by or to set side by side becomes a workload, where combining would blank it. */
function withGroupsApart(view: View, runs: Table): View {
  const edits = [view.question.grouping.groupBy ?? '', ...view.shape.across]
    .filter((name) => isErased(view, runs, findColumn(runs, name)))
    .reduce((sofar, name) => withColumnEdit(sofar, name, { kind: 'workload' }), view.shape.edits);
  return withFields(view, { edits });
}

/**
 * The worst figure, side by side or of a tail's repeats, is the worst in the way that the user asks
 * for: by the objective or, where its direction is open or a formula's default, by a lone limit.
 */
function withWorstTurned(view: View, runs: Table): View {
  const { objective, budgets } = view.question;
  const { across, computed } = view.shape;
  const isBeside = across.length > 0;
  const limited = [...budgets].flatMap(([column, { min, max }]): Objective[] => {
    const read = findColumn(runs, column);
    const isGuess = read ? isDirectionOpen(read) : !view.shape.edits.get(column)?.better;
    // A drag of a latency's lower limit must not make its tail the best run's.
    const isOpen = isBeside ? isGuess : !read?.better;
    const isLone = (min === undefined) !== (max === undefined) && column !== objective?.column;
    return isOpen && isLone ? [{ column, direction: min === undefined ? 'min' : 'max' }] : [];
  });
  const asked = [...limited, ...(objective ? [objective] : [])].filter(
    ({ column }) => isBeside || isTail(findColumn(runs, column) ?? {}),
  );
  return asked.reduce((sofar, { column, direction }) => {
    const { edits } = sofar.shape;
    const known = findColumn(runs, column) ?? computed.find(({ name }) => name === column);
    const better = edits.get(column)?.better ?? (known ? assumedBetter(known) : direction);
    return better === direction
      ? sofar
      : withFields(sofar, { edits: withColumnEdit(edits, column, { better: direction }) });
  }, view);
}
