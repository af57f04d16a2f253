import { memoizePer } from '../engine/memoize';
import { tableWarnings } from '../engine/problems';
import { shapedRowOf } from '../engine/shape/shaped';
import type { Shaped } from '../engine/shape/shaped';
import type { Budget } from '../engine/table';
import type { Result } from '../view/Evaluator';
import { describeOnPage } from '../view/problemWords';
import type { ShapedTable } from '../view/shaping';
import { movePins } from '../view/slices/rowSlices';
import type { Pins } from '../view/slices/rowSlices';
import type { ExplorerState } from './state';

/** Each selector returns the same object until its answer changes, so views can compare by identity. */

export function selectShaped({ evaluator, view, simulated }: ExplorerState): ShapedTable {
  return evaluator.shaped(view.shape, simulated);
}

export function selectResult({ evaluator, view, simulated }: ExplorerState): Result {
  return evaluator.result(view, simulated);
}

/** The source's rows, with the user's corrections to its columns. */
export const selectRuns = ({ evaluator, view }: ExplorerState) => evaluator.runs(view.shape);
export const selectTable = (state: ExplorerState) => selectShaped(state).table;
export const selectPick = (state: ExplorerState) => selectResult(state).pick;
export const selectFilter = (state: ExplorerState) => selectResult(state).filter;
/** The filter is changed in place, so follow this to learn that other rows fit. */
export const selectFitsVersion = (state: ExplorerState) => selectFilter(state).fitsVersion;

/** The row that was clicked, in the shaped table. */
export function selectSelected(state: ExplorerState): number | null {
  const { selected } = state.view.display;
  return selected === null ? null : shapedRowOf(selectShaped(state), selected);
}

/** The row that the side panels follow: the one clicked, else the pick. */
export function selectChosen(state: ExplorerState): number | null {
  return selectSelected(state) ?? selectPick(state);
}

/** The pinned rows of the shaped table. */
export function selectPins(state: ExplorerState): Pins {
  return pinsIn(selectShaped(state))(state.view.display.pins);
}

const pinsIn = memoizePer((shaped: Shaped) =>
  memoizePer((pins: Pins) => movePins(pins, (row) => shapedRowOf(shaped, row))),
);

const NO_LIMITS: Budget = {};

export const selectBudget = ({ view }: ExplorerState, column: string): Budget =>
  view.question.budgets.get(column) ?? NO_LIMITS;

export const selectControlledColumns = (state: ExplorerState) =>
  state.evaluator.controlledColumns(selectTable(state), state.view);

export const selectMetricsInPlay = (state: ExplorerState) =>
  state.evaluator.metricsInPlay(selectTable(state), state.view);

export const selectFrontObjectives = (state: ExplorerState) =>
  state.evaluator.frontObjectives(selectTable(state), state.view);

/** The table's warnings, in the page's words. A new array. */
export function selectWarnings(state: ExplorerState): string[] {
  const warnings = tableWarnings(selectTable(state), state.problems);
  return warnings
    .filter(({ isQuestion }) => !isQuestion)
    .map((each) => describeOnPage(each, state.source));
}
