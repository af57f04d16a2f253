import { inEveryOne } from '../engine/budgets';
import { columnsOfKind, identifyBy } from '../engine/configs';
import { LiveFilter } from '../engine/liveFilter';
import type { Filter } from '../engine/liveFilter';
import { memoizeLast, memoizePer } from '../engine/memoize';
import type { Problem } from '../engine/problems';
import { stageColumns } from '../engine/shape/stages';
import { measures } from '../engine/shape/workloads';
import type { Budgets, Column, Objective, Table } from '../engine/table';
import { sizeProblem } from '../sim/scenario';
import { runToEnd } from '../sim/steps';
import { sweep } from '../sim/sweep';
import { controlledColumns, frontObjectives, metricsInPlay } from './inPlay';
import type { RowSimulations, SimulatedColumns } from './panels/panelColumns';
import { withRolesInView } from './panels/roles';
import { reconcile } from './reconcile';
import { Shaper } from './shaping';
import type { Shape, ShapedTable } from './shaping';
import { Fitting } from './slices/slice';
import type { Section } from './slices/slice';
import { stableList } from './stableList';
import { BLANK_VIEW, fitSection, reusing, shapeKey, withFields } from './view';
import type { View } from './view';
import { whyAbsent } from './whyAbsent';

/** The answer to a view's question. */
export interface Result {
  readonly table: Table;
  readonly budgets: Budgets;
  readonly objective: Objective | null;
  /** Up to date with `budgets` for as long as this is its evaluator's latest result. */
  readonly filter: Filter;
  readonly count: number;
  readonly pick: number | null;
  /** True while a budget or the objective waits for a simulation; there is no answer yet. */
  readonly waiting: boolean;
}

/** What is in force of a view that was asked for, with the table's defaults for the rest. */
export interface Fitted {
  readonly view: View;
  readonly problems: readonly Problem[];
}

/** Tables that another thread has shaped, by the key of their shape. */
export type Prepared = ReadonlyMap<string, ShapedTable>;

/** Tables in which another thread found no repeats, so that this one need not look. */
export const knownSingleRuns = new WeakSet<Table>();

/**
 * Answers for one view of one table, as that view changes. It owns the filter and the caches, and
 * gives the same object again until the answer changes, so callers can compare by identity.
 */
export class Evaluator {
  /** For each list, since every step of a drag needs the runs both as asked and as fitted. */
  private readonly edit = memoizePer((edits: Shape['edits']) =>
    memoizeLast((horizon: number | null) => withRolesInView(this.source, edits, horizon)),
  );
  private readonly identify = memoizePer((runs: Table) =>
    memoizePer((by: Shape['by']) => identifyBy(runs, by)),
  );
  private readonly shaper: Shaper;
  private adopted: Prepared = new Map();
  private readonly filterFor = memoizeLast((table: Table) => new LiveFilter(table));
  private lastReconciled = BLANK_VIEW;
  private lastFitted = BLANK_VIEW;

  /** @param spans Whether the workloads of a column stay in one table, for the caller to tell apart. */
  constructor(
    readonly source: Table,
    spans: (column: Column) => boolean = () => false,
  ) {
    this.shaper = new Shaper(spans);
  }

  /** The source's rows, with the user's corrections to its columns. */
  runs({ edits, panels }: Shape): Table {
    return this.edit(edits)(panels.scenario.horizon);
  }

  shaped(shape: Shape, simulated: SimulatedColumns | null): ShapedTable {
    const adopted = this.adopted.size > 0 && this.adopted.get(shapeKey(shape));
    return adopted && !(adopted.awaited && simulated) ? adopted : this.shape(shape, simulated);
  }

  private readonly shape = memoizeLast((shape: Shape, simulated: SimulatedColumns | null) => {
    const plain = this.mayCombine(shape) ? shape : { ...shape, combine: 'none' as const };
    return this.shaper.opened(this.identified(shape), plain, simulated);
  });

  /** Each workload that a fitted shape lets in, simulated if need be. Empty if there is just one. */
  readonly workloads = memoizeLast((shape: Shape): ShapedTable[] =>
    this.shaper.each(this.identified(shape), shape).map((shapeWith) => {
      const shaped = shapeWith(null);
      return shaped.awaited ? shapeWith(simulationOf(shaped.awaited)) : shaped;
    }),
  );

  /** The same, with simulated columns left pending. */
  readonly unsimulatedWorkloads = memoizeLast((shape: Shape): ShapedTable[] =>
    this.shaper.each(this.identified(shape), shape).map((shapeWith) => shapeWith(null)),
  );

  /** Whether `view` takes a pass over every row that no other thread has made. */
  needsShaping(view: View): boolean {
    const { shape } = this.reconciled(view);
    const runs = this.runs(shape);
    const changesRows =
      shape.scope.size + shape.across.length + stageColumns(runs).length > 0 ||
      this.mayCombine(shape) ||
      columnsOfKind(runs, 'workload').length > 0;
    return changesRows && !this.adopted.has(shapeKey(shape));
  }

  private mayCombine({ combine, by, edits }: Shape): boolean {
    if (combine) return combine !== 'none';
    const isAsRead = by.length === 0 && ![...edits.values()].some(({ kind }) => kind);
    return !(isAsRead && knownSingleRuns.has(this.source));
  }

  /** Does the shaping that `view` needs, for another thread's evaluator to `adopt`. */
  prepare(view: View): Prepared {
    const shapes = [this.reconciled(view).shape, this.fit(view, null).view.shape];
    return new Map(shapes.map((shape) => [shapeKey(shape), this.shaped(shape, null)]));
  }

  adopt(prepared: Prepared): void {
    this.adopted = prepared;
  }

  private identified(shape: Shape): Table {
    return this.identify(this.runs(shape))(shape.by);
  }

  /** Back and Forward decode equal shapes into new objects, which must not be shaped again. */
  private reconciled(view: View): View {
    const reconciled = reconcile(view, this.identified(view.shape));
    return (this.lastReconciled = reusing(this.lastReconciled, reconciled));
  }

  /** It is quick enough for each step of a drag, since a section that is unchanged is not fitted again. */
  readonly fit = memoizeLast((asked: View, simulated: SimulatedColumns | null): Fitted => {
    const { shape, question, display } = this.reconciled(asked);
    const shaping = this.fitShape(shape, question.objective?.column, simulated);
    const shaped = this.shaped(shaping.part, simulated);
    const asking = this.fitted('question', question, shaped, shaping.part);
    const showing = this.fitDisplay(display, shaped, shaping.part);
    const view = { shape: shaping.part, question: asking.part, display: showing.part };
    // The very shape that was just shaped: an equal one would have the table shaped again at each step.
    this.lastFitted = reusing({ ...this.lastFitted, shape: view.shape }, view);
    const ofTable = shaped.problems.filter(({ about }) => !about);
    const problems = [...shaping.problems, ...ofTable, ...asking.problems, ...showing.problems];
    return { view: this.lastFitted, problems };
  });

  private readonly fitShape = memoizeLast(
    (asked: Shape, objective: string | undefined, simulated: SimulatedColumns | null) => {
      const shaped = this.shaped(asked, simulated);
      const { part, problems } = this.fitted('shape', asked, shaped, asked);
      const isElsewhere = objective && shaped.workload && !measures(shaped.table, objective);
      const opensOn = isElsewhere ? objective : null;
      const view = withFields({ ...this.lastFitted, shape: part }, { opensOn });
      // What fitting left alone stays the very object that was shaped, and is not shaped again.
      const asAsked = { ...this.lastFitted, shape: asked };
      return { part: reusing(asAsked, reusing(this.lastFitted, view)).shape, problems };
    },
  );

  private readonly fitDisplay = memoizeLast(
    (display: View['display'], shaped: ShapedTable, shape: Shape) =>
      this.fitted('display', display, shaped, shape),
  );

  private fitted<In extends Section>(
    section: In,
    part: View[In],
    shaped: ShapedTable,
    shape: Shape,
  ) {
    const fitting = new Fitting(this.source, shaped, (name) =>
      whyAbsent(name, shaped.table, shape, this.source),
    );
    return { part: fitSection(section, part, fitting), problems: fitting.problems };
  }

  result({ shape, question }: View, simulated: SimulatedColumns | null): Result {
    const { budgets, objective } = question;
    return this.resultFor(this.shaped(shape, simulated).table, budgets, objective);
  }

  /** What the page's worker would deliver for this view, at once. Null when it needs nothing, or too much. */
  simulate({ shape }: View): SimulatedColumns | null {
    const { awaited } = this.shaped(shape, null);
    return awaited && simulationOf(awaited);
  }

  private readonly resultFor = memoizeLast(
    (table: Table, budgets: Budgets, objective: Objective | null): Result => {
      const filter = this.filterFor(table).update(inEveryOne(table, budgets));
      const waiting = table.columns.some(
        ({ name, pending }) => pending && (budgets.has(name) || name === objective?.column),
      );
      const pick = objective && !waiting ? filter.pick(objective) : null;
      return { table, budgets, objective, filter, count: filter.count, pick, waiting };
    },
  );

  readonly controlledColumns = stableList(controlledColumns);
  readonly metricsInPlay = stableList(metricsInPlay);
  readonly frontObjectives = stableList(frontObjectives);
}

function simulationOf({ key, configs, scenario }: RowSimulations): SimulatedColumns | null {
  if (sizeProblem(scenario)) return null;
  return { key, summaries: runToEnd(sweep(configs, scenario)) };
}
