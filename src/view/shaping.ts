import { greatest, sum } from 'd3-array';
import { withRatios } from '../engine/baseline/ratios';
import { memoizeLast } from '../engine/memoize';
import { withGoodput } from '../engine/requests/goodput';
import { combineAsAsked } from '../engine/shape/combineRepeats';
import { scopeRows } from '../engine/shape/scope';
import type { Scope } from '../engine/shape/scope';
import { followedBy, takeRows, unshaped } from '../engine/shape/shaped';
import type { Shaped, SourceRows } from '../engine/shape/shaped';
import { setSideBySide } from '../engine/shape/sideBySide';
import { stageColumns, withoutStagedRuns } from '../engine/shape/stages';
import { measures, workloadsOf } from '../engine/shape/workloads';
import type { Workload, WorkloadCells } from '../engine/shape/workloads';
import { findColumn } from '../engine/table';
import type { Column, Table } from '../engine/table';
import { applyColumnEdits } from './columnEdits';
import type { ColumnEdits } from './columnEdits';
import { withComputedColumns } from './computedColumns';
import { leadingMetrics } from './firstView';
import { isCost, isSimulated, whyUnavailable } from './panels/offers';
import type { PanelColumnName } from './panels/offers';
import { sweepOf, withPanelColumns } from './panels/panelColumns';
import type { RowSimulations, SimulatedColumns } from './panels/panelColumns';
import { withSizing } from './sizing/plan';
import { keepsRequests } from './slices/requestLimitsSlice';
import type { View } from './view';

export type Shape = View['shape'];

export interface ShapedTable extends Shaped {
  /** The simulation that the table's pending columns wait for. */
  readonly awaited: RowSimulations | null;
  /** Where the scope lets in several workloads: the one that these rows are of, and of how many. */
  readonly workload?: { readonly cells: WorkloadCells; readonly of: number };
}

/** What a step may read. It sets `awaited` if it leaves columns pending. */
interface Context {
  readonly runs: Table;
  readonly shape: Shape;
  readonly simulated: SimulatedColumns | null;
  awaited: RowSimulations | null;
}

interface Step {
  readonly inputs: (context: Context, table: Table, sofar: Shaped) => readonly unknown[] | null;
  readonly run: (table: Table, ...inputs: readonly unknown[]) => Shaped;
}

/** Null for `inputs` skips the step. It runs again only when its table or an input is another object. */
function step<const Inputs extends readonly unknown[]>(
  inputs: (context: Context, table: Table, sofar: Shaped) => Inputs | null,
  run: (table: Table, ...inputs: Inputs) => Shaped,
) {
  return { inputs, run } as Step;
}

const addPanelColumns = step(
  (context, table) => {
    const { panels, computed, edits, across } = context.shape;
    // Figures without a formula that has a role would be wrong, so they wait for its column.
    const hasRole = (name: string) => (edits.get(name)?.role ?? 'none') !== 'none';
    if (computed.some(({ name }) => hasRole(name) && !findColumn(table, name))) return null;
    const names = panels.columns.filter(
      (name) =>
        !findColumn(table, name) &&
        !computed.some((column) => column.name === name) &&
        !whyUnavailable(table, name),
    );
    if (names.length === 0) return null;
    const sweep = names.some(isSimulated) ? sweepOf(table)(panels.scenario) : null;
    // The figures of another sweep could give a wrong pick.
    const summaries =
      sweep && context.simulated?.key === sweep.key ? context.simulated.summaries : null;
    if (sweep && !summaries) context.awaited = sweep;
    return [names.join(), names.some(isCost) ? panels.slo : null, across, sweep, summaries];
  },
  (table, names, slo, across, sweep, summaries) =>
    unshaped(
      withPanelColumns(table, names.split(',') as PanelColumnName[], {
        slo,
        across,
        sweep,
        summaries,
      }),
    ),
);

const addFormulas = step(
  ({ shape }) => (shape.computed.length > 0 ? [shape.computed] : null),
  (table, computed) => unshaped(withComputedColumns(table, computed)),
);

/** Twice, since a formula may read a panel's column, and a panel a formula. */
const ADD_COLUMNS = [addPanelColumns, addFormulas, addPanelColumns, addFormulas];

const keepToResults = step(
  (_, table) => (stageColumns(table).length > 0 ? [] : null),
  withoutStagedRuns,
);

/** The part of the scope that is on some of the runs' columns or, for `undefined`, on none. */
const keepToScope = (isDue: (column: Column | undefined) => boolean) =>
  step(
    ({ runs, shape: { scope } }) => (scope.size > 0 ? [scope, runs] : null),
    (table, scope: Scope, runs) =>
      scopeRows(table, new Map([...scope].filter(([name]) => isDue(findColumn(runs, name))))),
  );

const combine = step(
  ({ shape: { combine: asked, by } }) => (asked === 'none' ? null : [asked, by.length > 0]),
  combineAsAsked,
);

/** Requests belong to runs. Whatever needs them later finds a config's runs by its source rows. */
const leaveRequests = step(
  (_, table) => (table.requests ? [] : null),
  (table) => unshaped({ ...table, requests: undefined }),
);

const addGoodput = step(
  ({ runs, shape: { requestLimits } }, _, { sourceRows, combinedBy }) =>
    requestLimits && keepsRequests(runs) ? [runs, sourceRows, combinedBy, requestLimits] : null,
  withGoodput,
);

const size = step(({ shape }) => shape.sizing && [shape.sizing, shape.computed], withSizing);

const setAcross = step(
  ({ shape: { across, by } }) => (across.length > 0 ? [across, by] : null),
  setSideBySide,
);

const addRatios = step(
  ({ runs, shape: { baseline, ratioOf } }) =>
    baseline.size > 0 ? [baseline, ratioOf, runs] : null,
  (table, baseline, named, runs) =>
    withRatios(table, baseline, [
      ...[runs, table].flatMap(leadingMetrics).map(({ name }) => name),
      ...named,
    ]),
);

/** From runs to configs. Workloads are chosen last, so that all of them are combined by one rule. */
const GATHERING = [
  keepToResults,
  keepToScope((column) => column !== undefined && column.kind !== 'workload'),
  combine,
  keepToScope((column) => column?.kind === 'workload'),
  leaveRequests,
];

/** For the configs of one workload. A column is derived from a row's figures as they are shown. */
const COMPLETING = [addGoodput, keepToScope((column) => !column), size, setAcross]
  .flatMap((each) => [each, ...ADD_COLUMNS])
  .concat(addRatios);

/** Runs steps again and again. The table stays the same object while its columns stay the same. */
function chain(steps: readonly Step[]) {
  const memoized = steps.map((each) => ({
    inputs: each.inputs,
    run: memoizeLast((table: Table, edits: ColumnEdits, ...inputs: readonly unknown[]) => {
      const shaped = each.run(table, ...inputs);
      const editsOfNew = [...edits].filter(
        ([name]) => !findColumn(table, name) && findColumn(shaped.table, name),
      );
      return { ...shaped, table: applyColumnEdits(shaped.table, new Map(editsOfNew)) };
    }),
  }));
  return (start: Shaped, given: Omit<Context, 'awaited'>): ShapedTable => {
    const context: Context = { ...given, awaited: null };
    let shaped = start;
    for (const { inputs, run } of memoized) {
      const taken = inputs(context, shaped.table, shaped);
      if (taken) shaped = followedBy(shaped, run(shaped.table, given.shape.edits, ...taken));
    }
    return { ...shaped, awaited: context.awaited };
  };
}

/** Makes the configs of one workload from a table of runs, as the shape changes. */
export class Shaper {
  private readonly gathering = chain(GATHERING);
  private readonly completing = chain(COMPLETING);
  private readonly take = memoizeLast(takeRows);

  /** @param spans Whether the workloads of a column stay in one table, for the caller to tell apart. */
  constructor(private readonly spans: (column: Column) => boolean) {}

  /** The workload that a page opens on: of those that measure `opensOn`, the one it had, else the largest. */
  opened(runs: Table, shape: Shape, simulated: SimulatedColumns | null): ShapedTable {
    const { gathered, workloads } = this.gather(runs, shape);
    const context = { runs, shape, simulated };
    const { opensOn, apart } = shape;
    const complete = (workload?: Workload) => this.complete(gathered, workloads, workload, context);
    const able = workloads.filter((each) => !opensOn || measures(complete(each).table, opensOn));
    const candidates = able.length > 0 ? able : workloads;
    const had = candidates.find(({ cells }) =>
      [...cells].every(([name, text]) => apart.get(name) === text),
    );
    return complete(had ?? this.largest(gathered.table, gathered.sourceRows, candidates));
  }

  /** Every workload in scope, each as a function of its simulation. Empty if there is just one. */
  each(runs: Table, shape: Shape) {
    const { gathered, workloads } = this.gather(runs, shape);
    const shaper = new Shaper(this.spans);
    return workloads.map(
      (workload) => (simulated: SimulatedColumns | null) =>
        shaper.complete(gathered, workloads, workload, { runs, shape, simulated }),
    );
  }

  private gather(runs: Table, shape: Shape) {
    const gathered = this.gathering(unshaped(runs), { runs, shape, simulated: null });
    return { gathered, workloads: this.workloadsIn(gathered.table, shape.across) };
  }

  private readonly workloadsIn = memoizeLast((table: Table, across: readonly string[]) =>
    workloadsOf(table, (column) => across.includes(column.name) || this.spans(column)),
  );

  private largest({ failures }: Table, sources: SourceRows | null, among: readonly Workload[]) {
    const runCount = (row: number) =>
      failures.has(row) ? 0 : sources ? sources.starts[row + 1]! - sources.starts[row]! : 1;
    return greatest(among, ({ rows }) => sum(rows, runCount));
  }

  private complete(
    gathered: Shaped,
    { length }: readonly Workload[],
    workload: Workload | undefined,
    context: Omit<Context, 'awaited'>,
  ): ShapedTable {
    if (!workload) return this.completing(gathered, context);
    const own = followedBy(gathered, this.take(gathered.table, workload.rows));
    return { ...this.completing(own, context), workload: { cells: workload.cells, of: length } };
  }
}
