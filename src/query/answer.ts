/** One typed question, and its one answer. The page, the embed, the record, the command and the library all ask here. */
import { metricOfRatio } from '../engine/baseline/ratios';
import { feasibleRows, hasBounds, inEveryOne, withoutBudget } from '../engine/budgets';
import { firstFew } from '../engine/format';
import type { Lengths } from '../engine/lengths';
import { isDirectionOpen } from '../engine/meaning';
import { memoizePer } from '../engine/memoize';
import { withInputs } from '../engine/noise/derivation';
import { pickRow } from '../engine/pick';
import { tableWarnings, Unanswerable } from '../engine/problems';
import type { Problem } from '../engine/problems';
import { keptTo } from '../engine/shape/scope';
import { isOfWorkload, measures, workloadName } from '../engine/shape/workloads';
import type { WorkloadCells } from '../engine/shape/workloads';
import { findColumn, getColumn, metricsOf } from '../engine/table';
import type { Objective, Table } from '../engine/table';
import { mayBeShares, withColumnEdit } from '../view/columnEdits';
import type { ColumnEdits } from '../view/columnEdits';
import { Evaluator } from '../view/Evaluator';
import type { Fitted, Result } from '../view/Evaluator';
import { frontObjectives } from '../view/inPlay';
import { withSuccessFloor } from '../view/lostRequests';
import { isCost } from '../view/panels/offers';
import type { SimulatedColumns } from '../view/panels/panelColumns';
import { withSpeedFixed } from '../view/panels/targets';
import type { ShapedTable } from '../view/shaping';
import { sizingProblems } from '../view/sizing/sizingWords';
import { withFields } from '../view/view';
import type { View } from '../view/view';
import { withoutDropped } from '../view/waiting';
import type { Condition } from './option';

export interface Question {
  /** As it was asked: what it leaves unsaid follows the table. */
  readonly view: View;
  /** For a front, each one that was named. The first is also the view's. */
  readonly objectives?: readonly Objective[];
  readonly required?: readonly Condition[];
  /** How many runs of the required config may have failed. */
  readonly failures?: number;
  /** Of its requests when the limits were set. */
  readonly lengths?: Lengths;
}

export interface Answer extends Fitted {
  readonly question: Question;
  readonly evaluator: Evaluator;
  /** With several workloads, these two are of the one that the page opens on. */
  readonly shaped: ShapedTable;
  readonly result: Result;
  readonly simulated: SimulatedColumns | null;
}

/** A page gives what its worker has `simulated` so far. Without that, the simulation is run here. */
export function decide(
  evaluator: Evaluator,
  question: Question,
  simulated?: SimulatedColumns | null,
): Answer {
  const { view, problems } = evaluator.fit(question.view, simulated ?? null);
  const figures = simulated === undefined ? evaluator.simulate(view) : simulated;
  const [shaped, result] = [evaluator.shaped(view.shape, figures), evaluator.result(view, figures)];
  return { question, evaluator, view, problems, shaped, result, simulated: figures };
}

export interface WorkloadAnswer {
  readonly cells: WorkloadCells;
  readonly shaped: ShapedTable;
  readonly isOpened: boolean;
  /** False for one that never measured the objective. It has no answer, and fails no gate. */
  readonly isAnswered: boolean;
  readonly fitting: Uint32Array;
  readonly pick: number | null;
}

/** An answer for each workload in scope. Empty where there is just one. */
export const workloadAnswers = memoizePer((answer: Answer): WorkloadAnswer[] => {
  const { evaluator, view, question, result } = answer;
  const opened = answer.shaped.workload?.cells;
  if (!opened) return [];
  const [objective] = result.objective ? [result.objective] : goalsOf(answer);
  return evaluator.workloads(view.shape).map((shaped) => {
    const { table, workload } = shaped;
    const budgets = withSuccessFloor(table, result.budgets, question.view.question.budgets);
    const isAnswered = objective !== undefined && measures(table, objective.column);
    // Side by side, a workload may lack a column that another has. Nothing measured it there.
    const fitting = [...budgets.keys()].every((name) => findColumn(table, name))
      ? feasibleRows(table, inEveryOne(table, budgets))
      : new Uint32Array();
    const pick = isAnswered ? pickRow(table, fitting, objective) : null;
    const { cells } = workload!;
    const isOpened = [...opened].every(([name, text]) => cells.get(name) === text);
    return { cells, shaped, isOpened, isAnswered, fitting, pick };
  });
});

export function nameOfWorkload({ shaped, cells }: WorkloadAnswer): string {
  return workloadName(shaped.table, cells, ({ name }) => name);
}

/** The answer with the workloads of some columns in one table, for the caller to tell apart. */
export function spanning(answer: Answer, spans: (name: string) => boolean): Answer {
  const { evaluator, question, shaped } = answer;
  if (![...(shaped.workload?.cells.keys() ?? [])].some(spans)) return answer;
  const view = pinnedView(answer, (name) => !spans(name));
  const spanner = new Evaluator(evaluator.source, ({ name }) => spans(name));
  return decide(spanner, { ...question, view });
}

/**
 * The view with the defaults that other rows would choose otherwise stated as this answer has them.
 * `pinned` are the cells of the opened workload that the view will keep to.
 */
export function withDefaultsFixed(
  view: View,
  answer: Answer,
  pinned: WorkloadCells = new Map(),
): View {
  const { evaluator, shaped, result } = answer;
  const fixed = withFields(view, { objective: view.question.objective ?? result.objective });
  const { columns, slo } = view.shape.panels;
  if (slo.speedTarget !== undefined || !(columns.some(isCost) || slo.assumedSpeeds)) return fixed;
  const workloads =
    pinned.size < (shaped.workload?.cells.size ?? 0)
      ? evaluator
          .unsimulatedWorkloads(answer.view.shape)
          .filter(({ table }) => isOfWorkload(table, pinned))
      : [shaped];
  return withFields(fixed, {
    panels: { ...view.shape.panels, slo: withSpeedFixed(slo, workloads) },
  });
}

/** The view that asks for this very answer: with its objective and workload, and nothing that waits. */
export function pinnedView(answer: Answer, pins = (_column: string) => true): View {
  // A baseline that no row has is why nothing meets a budget on a ratio, so it has to stay.
  const gone = answer.problems.filter(
    ({ about }) => about?.field !== 'baseline' || !restsOnRatio(answer.result),
  );
  const view = withoutDropped(answer.question.view, answer, gone);
  const cells = new Map([...(answer.shaped.workload?.cells ?? [])].filter(([name]) => pins(name)));
  return withFields(withDefaultsFixed(view, answer, cells), {
    budgets: [...cells.keys()].reduce(withoutBudget, view.question.budgets),
    scope: keptTo(view.shape.scope, cells),
    apart: new Map(),
    edits: withUnitsKept(view, answer),
  });
}

function restsOnRatio({ table, budgets, objective }: Result): boolean {
  const names = [...budgets.keys(), ...(objective ? [objective.column] : [])];
  return withInputs(table, names).some((name) => metricOfRatio(name) !== null);
}

/**
 * A limit is a bare number, and a file that states its own units may give others next time. These
 * edits have that file converted, in the columns that the view limits. A gate also limits the
 * objective, and nobody looks on if a bare share has become a per cent.
 */
export function withUnitsKept(
  { shape, question }: View,
  { evaluator, result }: Answer,
  { isGate = false } = {},
): ColumnEdits {
  const limited = [...question.budgets, ...shape.scope].filter(([, each]) => hasBounds(each));
  const others = isGate && result.objective ? [result.objective.column] : [];
  const names = withInputs(result.table, [...limited.map(([name]) => name), ...others]);
  return names.reduce((edits, name) => {
    const [column, edit] = [findColumn(evaluator.source, name), edits.get(name)];
    const mayChange = column?.unit
      ? column.sources?.unit === 'cells'
      : column && (edit?.unit || (isGate && mayBeShares(column)));
    return column && mayChange && edit?.read === undefined
      ? withColumnEdit(edits, name, { read: column.unit })
      : edits;
  }, shape.edits);
}

/** The objectives of a front: those that were named, else the metrics that the page has sliders for. */
export function goalsOf({ question, result, view }: Answer): readonly Objective[] {
  return question.objectives?.length ? question.objectives : frontObjectives(result.table, view);
}

export function noObjective(table: Table): Unanswerable {
  const lack = metricsOf(table).length > 0 ? 'does not say what to optimise' : 'has no metric';
  return new Unanswerable(`${table.name} ${lack}.`, { step: 'name a column', means: 'objective' });
}

/** All that anyone should know before trusting the answer on these goals. */
export function problemsOf(answer: Answer, goals: readonly Objective[]): Problem[] {
  const { result, view, problems } = answer;
  const { table, pick } = result;
  const caveat = pick === null ? undefined : table.caveats?.get(pick)?.text;
  return [
    ...tableWarnings(table, problems),
    ...guessedDirections(answer, goals),
    ...(caveat ? [{ cause: caveat }] : []),
    ...workloadQuestions(answer, goals),
    ...sizingProblems(table, view),
  ];
}

/** A direction that nobody stated decides the answer, so it is never used in silence. */
function guessedDirections({ question, result }: Answer, goals: readonly Objective[]): Problem[] {
  const stated = question.view.question.objective?.column;
  return (question.objectives?.length ? [] : goals)
    .filter(({ column }) => column !== stated && isDirectionOpen(getColumn(result.table, column)))
    .map(({ column, direction }) => ({
      cause: `That ${direction === 'min' ? 'lower' : 'higher'} is better for ${column} is a guess.`,
      remedies: [{ step: 'name what you want', means: 'objective' }],
    }));
}

const MOST_WORKLOADS_NAMED = 4;

/** The workloads that were skipped, and what is doubtful in the others. */
function workloadQuestions(answer: Answer, [goal]: readonly Objective[]): Problem[] {
  const all = workloadAnswers(answer);
  const skipped = all.filter(({ isAnswered }) => !isAnswered);
  const names = firstFew(
    skipped.slice(0, MOST_WORKLOADS_NAMED + 1).map(nameOfWorkload),
    MOST_WORKLOADS_NAMED,
  );
  const caveats = all.flatMap((each) => {
    if (each.isOpened) return [];
    const caveat = each.shaped.table.caveats?.get(each.pick ?? -1)?.text;
    const own = each.shaped.problems.filter(
      ({ about, cause }) => !about && !answer.shaped.problems.some((said) => said.cause === cause),
    );
    return [
      ...(caveat ? [`The pick for ${nameOfWorkload(each)}: ${caveat}`] : []),
      ...own.map(({ cause }) => `For ${nameOfWorkload(each)}: ${cause}`),
    ];
  });
  const more = caveats.length - MOST_WORKLOADS_NAMED;
  return [
    ...(goal && skipped.length > 0
      ? [`Skipped, as nothing measured ${goal.column}: ${names}.`]
      : []),
    ...caveats.slice(0, MOST_WORKLOADS_NAMED),
    ...(more > 0 ? [`There are ${more} more warnings about other workloads.`] : []),
  ].map((cause) => ({ cause }));
}
