import { budgetTest } from '../../engine/budgets';
import { memoizeLast } from '../../engine/memoize';
import { allRows, keepRows } from '../../engine/partition';
import { Unanswerable } from '../../engine/problems';
import type { WorkloadCells } from '../../engine/shape/workloads';
import { findColumn, getColumn, isNumberColumn, titleOf } from '../../engine/table';
import type { Objective, Table } from '../../engine/table';
import { Evaluator } from '../../view/Evaluator';
import { describeProblem } from '../../view/problemWords';
import type { View } from '../../view/view';
import { listGains } from '../listGains';
import { listWorkloads } from '../listWorkloads';
import { warningsAbout } from './answerDiff';
import { carryLink, carryView } from './carryView';
import { Comparer } from './Comparer';
import type { Comparison } from './Comparer';
import { listChanges } from './listChanges';

export interface OldAndNew {
  readonly before: Table;
  readonly source: Table;
  readonly view: View;
}

/** A config's way across a plot, in the values of its axes. */
export interface Move {
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  /** `worse` if either axis is, and `same` while both are within the tolerance or the noise. */
  readonly verdict: 'better' | 'worse' | 'changed' | 'same';
}

/** A plot's axes, and the workload on it if there are several. */
interface Plotted {
  readonly x: string;
  readonly y: string;
  readonly workload?: WorkloadCells;
}

const MOST_LISTED = 100;
const MOST_MOVES = 300;
/** More would hide a large table's cloud. */
const MOST_MOVES_OF_MANY = 40;

/**
 * What a page asks about two tables, or about workloads that are not on it. Each set keeps the comparer of its last pair. Inputs and
 * outputs must survive a structured clone.
 */
export function createDiffTasks() {
  const comparerFor = memoizeLast(
    (before: Table, source: Table) => new Comparer(new Evaluator(before), source),
  );

  const evaluatorFor = memoizeLast((source: Table) => new Evaluator(source));

  /** A text is why there is no comparison. */
  function compare({ before, source, view }: OldAndNew): Comparison | string {
    try {
      return comparerFor(before, source).compare(view, titleOf);
    } catch (error) {
      if (error instanceof Unanswerable) return describeProblem(error.problem, 'page');
      throw error;
    }
  }

  return {
    carryLink,
    carryView,
    workloads: ({
      source,
      view,
      objective,
    }: Omit<OldAndNew, 'before'> & { objective: Objective }) =>
      listWorkloads(evaluatorFor(source), view, objective),
    gains: ({ source, view }: Omit<OldAndNew, 'before'>) => listGains(evaluatorFor(source), view),
    changes(input: OldAndNew & { all: boolean }) {
      const comparison = compare(input);
      if (typeof comparison === 'string') return comparison;
      const listing = listChanges(comparison, { most: MOST_LISTED, all: input.all });
      return {
        ...listing,
        warnings: warningsAbout(comparison).map((each) => describeProblem(each, 'page')),
      };
    },
    moves(input: OldAndNew & Plotted) {
      const comparison = compare(input);
      return typeof comparison === 'string' ? [] : movesOf(comparison, input);
    },
  };
}

export type DiffTasks = ReturnType<typeof createDiffTasks>;

/** Every config's in a small table, and the largest in a large one. */
function movesOf({ match, changes }: Comparison, { x, y, workload }: Plotted): Move[] {
  const { before, after, rowNow } = match;
  const tests = [...(workload ?? [])].map(([name, text]) =>
    budgetTest(getColumn(after, name), { allowed: [text] }),
  );
  const isShown = (row: number) => rowNow[row]! >= 0 && tests.every((meets) => meets(rowNow[row]!));
  const shown = keepRows(allRows(before.rowCount), isShown);
  const isSmall = shown.length <= MOST_MOVES;
  const verdicts = new Map<number, Move['verdict']>();
  for (const { row, column, verdict, size } of changes) {
    const isDrawn = (column === x || column === y) && size > 0 && size < Infinity && isShown(row);
    const hasRoom = isSmall || verdicts.size < MOST_MOVES_OF_MANY || verdicts.has(row);
    if (isDrawn && hasRoom && verdicts.get(row) !== 'worse') verdicts.set(row, verdict);
  }
  const figureOf = (table: Table, name: string, row: number) => {
    const column = findColumn(table, name);
    return isNumberColumn(column) && !table.failures.has(row) ? (column.values[row] ?? NaN) : NaN;
  };
  const pointOf = (table: Table, row: number) =>
    [figureOf(table, x, row), figureOf(table, y, row)] as const;
  const rows = isSmall ? shown : verdicts.keys();
  return Array.from(rows, (row) => ({
    from: pointOf(before, row),
    to: pointOf(after, rowNow[row]!),
    verdict: verdicts.get(row) ?? ('same' as const),
  })).filter(({ from, to }) => [...from, ...to].every(Number.isFinite));
}
