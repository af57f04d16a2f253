/** An answer as the JSON that the command prints, the library returns and an embed posts. */
import type { Judgement } from '../engine/diff/judgeLimits';
import { closeCalls } from '../engine/explain/closeCalls';
import { compareGroups } from '../engine/explain/groups';
import type { Group } from '../engine/explain/groups';
import { relaxations } from '../engine/explain/relaxations';
import { paretoFront } from '../engine/front';
import { rowComparator } from '../engine/pick';
import type { Problem } from '../engine/problems';
import type { WorkloadCells } from '../engine/shape/workloads';
import { findColumn, isNumberColumn, parseNumberText } from '../engine/table';
import type { Objective, Table } from '../engine/table';
import { recordOf } from '../io/export/json';
import { describeShape } from '../view/describeShape';
import { describeSuccessFloor } from '../view/lostRequests';
import { assumptionsInForce } from '../view/panels/assumptions';
import { describeProblem } from '../view/problemWords';
import { estimateIn } from '../view/sizing/estimating';
import { describeSizing } from '../view/sizing/sizingWords';
import { goalsOf, noObjective, problemsOf, spanning, workloadAnswers } from './answer';
import type { Answer, WorkloadAnswer } from './answer';
import type { Counts, FrontResult, PickResult, Premises, Row, Verdict } from './contract';
import { checkRequired } from './diff/required';
import { gainsOf, groupGain } from './gains';

/** An answer whose problems are put into a door's words. Without `describe`, they are the page's. */
type Worded = Answer & { readonly describe?: (problem: Problem) => string };

export function pickOutcome(answer: Worded) {
  const { result, view, question } = answer;
  const { table, filter, objective, pick } = result;
  if (!objective) throw noObjective(table);
  const offers = pick === null ? relaxations(filter, objective) : [];
  const grouped = groupsOf(answer, [objective]);
  const estimate = estimateIn(result, view);
  const calls = closeCalls(filter, { objective, options: view.question.noise });
  const json: PickResult = {
    rows: table.rowCount,
    feasible: filter.count,
    pick: rowOrNull(table, pick),
    tied: calls.tied && calls.tied.rows.map((row) => recordOf(table, row)),
    close: calls.close,
    objective: { ...objective },
    ...premisesOf(answer, [objective]),
    relaxations: offers.map(({ changes, row }) => ({ changes, pick: recordOf(table, row) })),
    ...(question.required?.length && { required: verdictJson(checkRequired(answer)) }),
    ...(estimate !== undefined && {
      estimate: estimate && {
        row: recordOf(estimate.table, 0),
        load: estimate.load,
        between: estimate.between,
        doubt: Object.fromEntries(estimate.doubt),
      },
    }),
    ...gainsJson(answer),
    ...(grouped && { groups: grouped.groups.map((group) => groupJson(grouped, group)) }),
    ...(answer.shaped.workload && { workloads: answered(answer).map(workloadJson) }),
  };
  return { offers, grouped, estimate, calls, json };
}

export type UnaskedResult = Counts & Premises & { readonly pick: null };

/** For a page, which shows a table that has no objective yet where a command would refuse it. */
export function unaskedOutcome(answer: Answer): UnaskedResult {
  const { table, count } = answer.result;
  return { rows: table.rowCount, feasible: count, pick: null, ...premisesOf(answer, []) };
}

export function frontOutcome(answer: Worded) {
  const { table, filter, objective } = answer.result;
  const goals = goalsOf(answer);
  if (!goals[0]) throw noObjective(table);
  const order = objective ?? goals[0];
  const frontOf = (of: Table, fitting: Uint32Array) =>
    goals.every(({ column }) => findColumn(of, column))
      ? Array.from(paretoFront(of, fitting, goals)).sort(rowComparator(of, order))
      : [];
  const recordsOf = (of: Table, rows: readonly number[]) => rows.map((row) => recordOf(of, row));
  const rows = frontOf(table, filter.rows());
  const grouped = groupsOf(answer, goals, order);
  const groupFronts = grouped?.groups.map(({ front }) => frontOf(grouped.table, front));
  const workloads = answered(answer).map((each) => ({
    ...each,
    front: frontOf(each.shaped.table, each.fitting),
  }));
  const json: FrontResult = {
    rows: table.rowCount,
    feasible: filter.count,
    front: recordsOf(table, rows),
    objectives: goals.map((goal) => ({ ...goal })),
    ...premisesOf(answer, goals),
    ...gainsJson(answer),
    ...(grouped && {
      groups: grouped.groups.map((group, at) => ({
        ...groupJson(grouped, group),
        front: recordsOf(grouped.table, groupFronts![at]!),
      })),
    }),
    ...(answer.shaped.workload && {
      workloads: workloads.map((each) => ({
        ...workloadJson(each),
        front: recordsOf(each.shaped.table, each.front),
      })),
    }),
  };
  return { rows, grouped, groupFronts, workloads, json };
}

function answered(answer: Answer): WorkloadAnswer[] {
  return workloadAnswers(answer).filter(({ isAnswered }) => isAnswered);
}

export interface Grouped {
  readonly table: Table;
  readonly groupBy: string;
  readonly groups: readonly Group[];
  readonly gainOf?: (group: Group) => number | null;
}

function groupsOf(answer: Answer, goals: readonly Objective[], order = goals[0]!): Grouped | null {
  const { groupBy } = answer.view.question.grouping;
  if (groupBy === null) return null;
  const { table, filter } = spanning(answer, (name) => name === groupBy).result;
  const groups = compareGroups(filter, order, groupBy, goals);
  const gainOf = groupGain(table, answer.view.shape.baseline, groupBy, groups, order.column);
  return { table, groupBy, groups, gainOf };
}

function groupJson({ table, groupBy, gainOf }: Grouped, group: Group) {
  return {
    value: cellJson(table, groupBy, group.value),
    feasible: group.fitCount,
    pick: rowOrNull(table, group.pick),
    ...(gainOf && { gain: gainOf(group) }),
  };
}

function gainsJson(answer: Answer): Pick<PickResult, 'gains'> {
  const [groupBy] = answer.view.shape.baseline.keys();
  if (groupBy === undefined) return {};
  const gains = gainsOf(answer).map(({ value, column, ratio, low, high, ratios }) => ({
    value: cellJson(answer.result.table, groupBy, value),
    column,
    ratio,
    low,
    high,
    pairs: ratios.length,
  }));
  return { gains };
}

function workloadJson({ cells, shaped: { table }, fitting, pick }: WorkloadAnswer) {
  return { scope: scopeJson(table, cells), feasible: fitting.length, pick: rowOrNull(table, pick) };
}

export function verdictJson({ verdict, reason }: Judgement): Verdict {
  return { verdict, holds: verdict === 'holds', reason };
}

export function scopeJson(table: Table, cells: WorkloadCells): Row {
  return Object.fromEntries([...cells].map(([name, text]) => [name, cellJson(table, name, text)]));
}

function cellJson(table: Table, name: string, text: string): Row[string] {
  const isFigure =
    isNumberColumn(findColumn(table, name)) && Number.isFinite(parseNumberText(text));
  return isFigure ? Number(text) : text || null;
}

export function rowOrNull(table: Table, row: number | null): Row | null {
  return row === null ? null : recordOf(table, row);
}

export function premisesOf(answer: Worded, goals: readonly Objective[]): Premises {
  const { view, result, shaped, describe = (each) => describeProblem(each, 'page') } = answer;
  const { table, budgets } = result;
  const origins = table.columns.flatMap(({ name, origin }) => (origin ? [[name, origin]] : []));
  const limits = [...budgets].map(([name, { orUnknown: _lets, ...budget }]) => [name, budget]);
  return {
    budgets: Object.fromEntries(limits),
    origins: Object.fromEntries(origins),
    assumptions: [
      ...describeShape(view.shape, shaped),
      ...describeDefaultBudgets(answer),
      ...describeSizing(table, view.shape.sizing),
      ...assumptionsInForce(table, view.shape.panels),
    ],
    warnings: [...new Set(problemsOf(answer, goals).map(describe))],
  };
}

/** The floor on requests is the one budget that nobody has to ask for. */
function describeDefaultBudgets({ question, result }: Answer): string[] {
  return [...result.budgets.keys()]
    .filter((name) => !question.view.question.budgets.has(name))
    .map(describeSuccessFloor);
}
