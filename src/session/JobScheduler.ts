import { shallow } from 'zustand/vanilla/shallow';
import type { Table } from '../engine/table';
import type { DiffTasks } from '../query/diff/diffTasks';
import type { Evaluator } from '../view/Evaluator';
import type { View } from '../view/view';
import type { AnalysisTasks } from '../workers/analysis.worker';
import type { InputOf, OutputOf } from '../workers/protocol';
import type { SimulationTasks } from '../workers/simulation.worker';
import { nextTask } from '../workers/tableTransfer';
import { WorkerClient } from '../workers/WorkerClient';
import { isAnalysis, isSimulation, restsOn } from './jobKinds';
import type { JobInput, JobName, JobOutput, PremiseOf } from './jobKinds';
import { Rest } from './Rest';
import { selectFilter, selectShaped, selectTable } from './selectors';
import { RESHAPING_DRAG } from './state';
import type { ExplorerState, StatusStore, Store } from './state';
import AnalysisWorker from '../workers/analysis.worker?worker';
import DiffWorker from '../workers/diff.worker?worker';
import SimulationWorker from '../workers/simulation.worker?worker';

/** What a job gave, with the question that it answers. */
export interface JobAnswer<Name extends JobName> {
  readonly premises: readonly unknown[];
  readonly input: JobInput<Name>;
  readonly value?: JobOutput<Name>;
  readonly error?: string;
}

/** Whether jobs are quick enough on this many rows to run in the frame of a drag's step. */
export const fitsInFrame = (rowCount: number) => rowCount <= 500;
/** Whether the page can walk this many rows for all of its parts in one task. */
export const fitsInTask = (rowCount: number) => rowCount <= 50_000;

/** Longer than the gap between a drag's steps, so that slow work does not compete with them. */
export const REST_MS = 60;

/** Decides when and where slow work runs. Only the newest answer lands. */
export class JobScheduler {
  readonly analysis = new WorkerClient<AnalysisTasks>(() => new AnalysisWorker());
  readonly simulation = new WorkerClient<SimulationTasks>(() => new SimulationWorker());
  /** A worker of its own, so that no job that follows a drag waits for a comparison. */
  private readonly diff = new WorkerClient<DiffTasks>(() => new DiffWorker());
  private diffOnPage: DiffTasks | undefined;

  private nextSlice: (() => boolean) | undefined;

  constructor(private readonly store: Store) {
    store.subscribe(({ gesture, source }) => {
      if (gesture !== null && gesture !== RESHAPING_DRAG && !fitsInTask(source.rowCount))
        void this.workAhead(() => selectFilter(store.getState()).workAhead());
    });
  }

  /** Between the steps of a drag, gets ready for the rest: calls `slice` until it gives false. */
  async workAhead(slice: () => boolean): Promise<void> {
    const isUnderWay = this.nextSlice !== undefined;
    this.nextSlice = slice;
    if (isUnderWay) return;
    do await nextTask();
    while (this.nextSlice());
    this.nextSlice = undefined;
  }

  /**
   * Calls `work` for what `select` gives, now and after each change, once that has stayed the
   * same a while. The signal aborts at the next change. Returns the function that stops it.
   */
  follow<Selected>(
    select: (state: ExplorerState) => Selected,
    work: (selected: Selected, signal: AbortSignal) => void,
    { hasRested = false } = {},
  ): () => void {
    let last: { selected: Selected } | undefined;
    let working: AbortController | undefined;
    const start = () => work(last!.selected, (working = new AbortController()).signal);
    const rest = new Rest(start);
    const abort = () => {
      working?.abort();
      working = undefined;
    };
    const check = (state: ExplorerState) => {
      const selected = select(state);
      if (last && shallow(last.selected, selected)) return;
      const isFirst = !last;
      last = { selected };
      abort();
      if (isFirst && hasRested) start();
      else rest.putOff(isFirst && state.gesture === null ? 0 : REST_MS);
    };
    check(this.store.getState());
    const unsubscribe = this.store.subscribe(check);
    return () => {
      unsubscribe();
      rest.cancel();
      abort();
    };
  }

  /** Keeps a job's answer up to date, outside the frames of a drag. */
  watch<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    premiseOf: PremiseOf,
    onAnswer: (answer: JobAnswer<Name>) => void,
  ): () => void {
    return this.follow(
      (state) => restsOn(name, premiseOf, state),
      (premises, signal) => {
        const land = (outcome: { value: JobOutput<Name> } | { error: string }) =>
          signal.aborted || onAnswer({ premises, input, ...outcome });
        this.run(name, input, signal).then(
          (value) => land({ value: value as JobOutput<Name> }),
          (error: Error) => land({ error: error.message }),
        );
      },
      // A simulation's input is itself chosen once the drag rests.
      { hasRested: isSimulation(name) },
    );
  }

  private run(name: JobName, input: unknown, signal: AbortSignal): Promise<unknown> {
    const state = this.store.getState();
    const { source, asked, view } = state;
    if (isSimulation(name)) return this.simulation.call(name, input as never, { signal });
    if (!isAnalysis(name))
      return this.compare(name, { ...(input as object), source, view: asked } as never, signal);
    const { budgets } = view.question;
    return this.analysis.call(
      'job',
      { table: selectTable(state), budgets, name, input },
      { signal },
    );
  }

  /** Runs a task on two tables. Small ones need no worker, unless they may have to be simulated. */
  async compare<Name extends keyof DiffTasks>(
    name: Name,
    input: InputOf<DiffTasks[Name]>,
    signal: AbortSignal,
  ): Promise<OutputOf<DiffTasks[Name]>> {
    const {
      source,
      before = source,
      view,
    } = input as { source: Table; before?: Table; view?: View };
    const maySimulate = !name.startsWith('carry') && view!.shape.panels.columns.length > 0;
    if (maySimulate || !fitsInFrame(Math.max(source.rowCount, before.rowCount)))
      return this.diff.call(name, input, { signal });
    const { createDiffTasks } = await import('../query/diff/diffTasks');
    this.diffOnPage ??= createDiffTasks();
    return this.diffOnPage[name](input as never) as OutputOf<DiffTasks[Name]>;
  }

  /** Null if the view's table can be shaped at once. Otherwise a worker does it first. */
  prepare(evaluator: Evaluator, view: View, signal: AbortSignal): Promise<void> | null {
    const { source } = evaluator;
    if (fitsInTask(source.rowCount) || !evaluator.needsShaping(view)) return null;
    return this.analysis
      .call('prepare', { source, view }, { signal })
      .then(({ shapes, ...tables }) =>
        evaluator.adopt(
          new Map(shapes.map(({ key, rest, at }) => [key, { ...rest, table: tables[at]! }])),
        ),
      );
  }

  /** Fills pending columns, starting afresh whenever what they depend on changes. */
  followSweeps(status: StatusStore): () => void {
    const show = (percent: number | null, error: string | null = null) =>
      status.setState({ sweep: { percent, error } });
    return this.follow(
      (state) => selectShaped(state).awaited?.key,
      (_key, signal) => {
        const { awaited } = selectShaped(this.store.getState());
        show(awaited && 0);
        if (!awaited) return;
        const onProgress = (fraction: number) => show(Math.floor(100 * fraction));
        this.simulation
          .call('sweep', [awaited.configs, awaited.scenario], { signal, onProgress })
          .then(
            (summaries) => this.store.setState({ simulated: { key: awaited.key, summaries } }),
            (error: Error) => signal.aborted || show(null, error.message),
          );
      },
    );
  }
}
