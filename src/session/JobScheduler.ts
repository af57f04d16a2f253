import { shallow } from 'zustand/vanilla/shallow';
import type { Budgets, Table } from '../engine/table';
import { JOBS } from '../query/jobs';
import type { Jobs } from '../query/jobs';
import type { Evaluator } from '../view/Evaluator';
import { changesRows } from '../view/shaping';
import type { View } from '../view/view';
import type { AnalysisTasks } from '../workers/analysis.worker';
import AnalysisWorker from '../workers/analysis.worker?worker';
import type { InputOf, OutputOf } from '../workers/protocol';
import type { SimulationTasks } from '../workers/simulation.worker';
import SimulationWorker from '../workers/simulation.worker?worker';
import { WorkerClient } from '../workers/WorkerClient';
import { Rest } from './Rest';
import { selectShaped, selectTable } from './selectors';
import type { ExplorerState, StatusStore, Store } from './state';

/** A job of `query/` is about the open table and its budgets. A simulation has only its input. */
export type JobName = keyof Jobs | keyof SimulationTasks;
export type JobInput<Name extends JobName> = Name extends keyof Jobs
  ? Parameters<Jobs[Name]>[1]
  : InputOf<SimulationTasks[Name & keyof SimulationTasks]>;
export type JobOutput<Name extends JobName> = OutputOf<(Jobs & SimulationTasks)[Name]>;

/** What of the budgets a job's answer rests on, as a value to compare by identity. */
export type PremiseOf = (budgets: Budgets) => unknown;

/** What a job gave, with the question that it answers. */
export interface JobAnswer<Name extends JobName> {
  readonly table?: Table;
  readonly premise?: unknown;
  readonly input: JobInput<Name>;
  readonly value?: JobOutput<Name>;
  readonly error?: string;
}

export function isAnalysis(name: JobName): name is keyof Jobs {
  return name in JOBS || name === 'estimate';
}

/** Whether jobs are quick enough on this many rows to run in the frame of a drag's step. */
export const fitsInFrame = (rowCount: number) => rowCount <= 500;
/** Whether the page can walk this many rows for all of its parts in one task. */
export const fitsInTask = (rowCount: number) => rowCount <= 50_000;

/** Longer than the gap between a drag's steps, so that slow work does not compete with them. */
const REST_MS = 60;

/** Decides when and where slow work runs. Only the newest answer lands. */
export class JobScheduler {
  readonly analysis = new WorkerClient<AnalysisTasks>(() => new AnalysisWorker());
  readonly simulation = new WorkerClient<SimulationTasks>(() => new SimulationWorker());

  constructor(private readonly store: Store) {}

  /**
   * Calls `work` for what `select` gives, now and after each change, once that has stayed the
   * same a while. The signal aborts at the next change. Returns the function that stops it.
   */
  follow<Selected>(
    select: (state: ExplorerState) => Selected,
    work: (selected: Selected, signal: AbortSignal) => void,
  ): () => void {
    let last: { selected: Selected } | undefined;
    let working: AbortController | undefined;
    const rest = new Rest(() => work(last!.selected, (working = new AbortController()).signal));
    const abort = () => {
      working?.abort();
      working = undefined;
    };
    const check = (state: ExplorerState) => {
      const selected = select(state);
      if (last && shallow(last.selected, selected)) return;
      rest.putOff(last || state.gesture !== null ? REST_MS : 0);
      last = { selected };
      abort();
    };
    check(this.store.getState());
    const unsubscribe = this.store.subscribe(check);
    return () => {
      unsubscribe();
      rest.cancel();
      abort();
    };
  }

  /** Keeps a job's answer up to date, from a worker. */
  watch<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    premiseOf: PremiseOf,
    onAnswer: (answer: JobAnswer<Name>) => void,
  ): () => void {
    const job: JobName = name;
    const about = (state: ExplorerState) =>
      isAnalysis(job)
        ? { table: selectTable(state), premise: premiseOf(state.view.question.budgets) }
        : null;
    return this.follow(about, (question, signal) => {
      const { budgets } = this.store.getState().view.question;
      const output = isAnalysis(job)
        ? this.analysis.call(
            'job',
            { table: question!.table, budgets, name: job, input },
            { signal },
          )
        : this.simulation.call(job, input as never, { signal });
      output.then(
        (value) => onAnswer({ ...question, input, value: value as JobOutput<Name> }),
        (error: Error) => signal.aborted || onAnswer({ ...question, input, error: error.message }),
      );
    });
  }

  /** Null if the view's table can be shaped at once. Otherwise a worker does it first. */
  prepare(evaluator: Evaluator, view: View, signal: AbortSignal): Promise<void> | null {
    const { source } = evaluator;
    if (fitsInTask(source.rowCount) || !changesRows(view.shape) || evaluator.hasAdopted(view))
      return null;
    return this.analysis
      .call('prepare', { source, view }, { signal })
      .then((prepared) => evaluator.adopt(prepared));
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
