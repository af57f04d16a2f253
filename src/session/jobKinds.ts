import type { Budgets } from '../engine/table';
import type { DiffTasks } from '../query/diff/diffTasks';
import { JOBS } from '../query/jobs';
import type { Jobs } from '../query/jobs';
import type { InputOf, OutputOf } from '../workers/protocol';
import type { SimulationTasks } from '../workers/simulation.worker';
import { selectMetricsInPlay, selectTable } from './selectors';
import type { ExplorerState } from './state';

/**
 * An analysis is about the open table and its budgets, and a comparison about the view and an old
 * table or the other workloads. A simulation has only its input.
 */
type Inputs = { [Name in keyof Jobs]: Parameters<Jobs[Name]>[1] } & {
  [Name in ComparisonName]: Omit<InputOf<DiffTasks[Name]>, 'source' | 'view'>;
} & { [Name in keyof SimulationTasks]: InputOf<SimulationTasks[Name]> };

type ComparisonName = (typeof COMPARISONS)[number];
const COMPARISONS = ['changes', 'moves', 'workloads', 'gains'] as const;

export type JobName = keyof Inputs;
export type JobInput<Name extends JobName> = Inputs[Name];
export type JobOutput<Name extends JobName> = OutputOf<(Jobs & DiffTasks & SimulationTasks)[Name]>;

export function isAnalysis(name: JobName): name is keyof Jobs {
  return name in JOBS || name === 'estimate';
}

function isComparison(name: JobName): name is ComparisonName {
  return COMPARISONS.some((each) => each === name);
}

export function isSimulation(name: JobName): name is keyof SimulationTasks {
  return !isAnalysis(name) && !isComparison(name);
}

/** What of the budgets an analysis rests on, as a value to compare by identity. */
export type PremiseOf = (budgets: Budgets) => unknown;

/** All that a job's answer rests on beside its input. An analysis has its table first. */
export function restsOn(name: JobName, premiseOf: PremiseOf, state: ExplorerState): unknown[] {
  if (isAnalysis(name)) return [selectTable(state), premiseOf(state.view.question.budgets)];
  const { shape, question, display } = state.asked;
  if (isSimulation(name)) return [];
  // No budget moves a config or changes a ratio, so a drag leaves those alone.
  const asked = {
    moves: [question.objective],
    gains: [question.objective, selectMetricsInPlay(state)],
  }[name as string] ?? [question, display.controls];
  return [state.source, shape, state.view.shape, display.comparison, ...asked];
}
