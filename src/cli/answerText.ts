import type { Estimate } from '../engine/curves/estimate';
import { withAchievedRate } from '../engine/curves/rates';
import type { Group } from '../engine/explain/groups';
import { describeRelaxations } from '../engine/explain/relaxations';
import { describeTie, tieOf } from '../engine/explain/tie';
import {
  describeBudget,
  describeCell,
  describeCount,
  formatCell,
  formatCount,
  varies,
} from '../engine/format';
import { configName } from '../engine/names';
import { getColumn } from '../engine/table';
import type { Column, Objective, Table } from '../engine/table';
import { answerFront, answerPick } from '../query/answers';
import type { Premises } from '../query/contract';
import type { Question } from '../query/question';
import type { Result } from '../view/Evaluator';
import { controlledColumns } from '../view/inPlay';
import { fleetColumns } from '../view/sizing/plan';
import {
  describeConfirmation,
  describeNeeds,
  estimateFigures,
  NO_BETTER_ESTIMATE,
} from '../view/sizing/sizingWords';
import { describeContenders } from '../view/warnings';
import { alignColumns, paragraphs } from './terminal';

export function pickText(
  question: Question,
  { offers, groups, estimate, json }: ReturnType<typeof answerPick>,
) {
  const { result } = question;
  const { table, pick } = result;
  const { objective, required } = json;
  const plain = { ...table, columns: table.columns.map(untitled) };
  const tie = pick !== null && tieOf(result.filter, objective);
  const contenders = describeContenders({ ...result, table: plain });
  return paragraphs([
    [
      pick === null ? 'Nothing fits.' : `Pick: ${configName(table, pick)}`,
      `${describeCount(result)}, ${describeQuestion(result, [objective])}${contenders ? `; ${contenders}` : ''}.`,
      ...(tie ? [describeTie(plain, objective, tie)] : []),
    ],
    pick === null ? describeRelaxations(plain, objective, offers) : cellLines(question, pick),
    required ? [`${required.holds ? 'Holds' : 'Does not hold'}: ${required.reason}`] : [],
    describeNeeds(result),
    estimate === undefined ? [] : estimateLines(estimate, table),
    groups ? groupLines(question, groups, objective) : [],
    assumptionLines(json),
  ]);
}

export function frontText(
  question: Question,
  { rows, groups, json }: ReturnType<typeof answerFront>,
) {
  const { result, view } = question;
  const summary =
    `${describeCount(result)} and ${formatCount(rows.length)} ` +
    `${rows.length === 1 ? 'is' : 'are'} on the front, ${describeQuestion(result, json.objectives)}.`;
  return paragraphs([
    [summary],
    rowLines(question, rows),
    ...(groups ?? []).map(({ value, front }) => [
      `${view.question.grouping.by} ${value || 'empty'}:${front.length > 0 ? '' : ' nothing fits.'}`,
      ...rowLines(question, [...front]),
    ]),
    assumptionLines(json),
  ]);
}

function estimateLines(estimate: Estimate | null, table: Table): string[] {
  if (!estimate) return [NO_BETTER_ESTIMATE];
  const figures = estimateFigures(estimate, table);
  const cells = figures.map(({ column, figure, doubt }) => [column.name, figure, doubt]);
  return [
    `Estimate: ${estimate.name}`,
    ...describeConfirmation(estimate, table),
    '',
    ...alignColumns(cells),
  ];
}

function groupLines(
  { view, result: { table } }: Question,
  groups: readonly Group[],
  objective: Objective,
) {
  const goal = getColumn(table, objective.column);
  return alignColumns([
    [view.question.grouping.by!, 'fit', goal.name, 'pick'],
    ...groups.map(({ value, fitCount, rowCount, pick }) => [
      value || 'empty',
      `${formatCount(fitCount)} of ${formatCount(rowCount)}`,
      ...(pick === null
        ? ['–', 'nothing fits']
        : [describeCell(goal, pick), configName(table, pick)]),
    ]),
  ]);
}

function cellLines(question: Question, row: number): string[] {
  const columns = shownColumns(question).map(untitled);
  return alignColumns(
    columns.map((column) => [column.name, describeCell(column, row), column.origin ?? '']),
  );
}

function rowLines(question: Question, rows: readonly number[]): string[] {
  if (rows.length === 0) return [];
  const columns = shownColumns(question).map(untitled);
  const notes = columns.map(({ unit, origin }) => [unit, origin].filter(Boolean).join(', '));
  return alignColumns(
    [
      columns.map(({ name }) => name),
      ...(notes.some(Boolean) ? [notes] : []),
      ...rows.map((row) => columns.map((column) => formatCell(column, row))),
    ],
    (at) => columns[at]!.type === 'number',
  );
}

/** A column by the name that flags take, not by the page's heading, and without a unit that repeats it. */
function untitled(column: Column): Column {
  return { ...column, title: undefined, unit: column.unit === column.name ? '' : column.unit };
}

/** "minimising ms_per_action, with rmse ≤ 0.05". */
function describeQuestion({ table, budgets }: Result, goals: readonly Objective[]): string {
  const aims = goals.map(
    ({ column, direction }) => `${direction === 'min' ? 'minimising' : 'maximising'} ${column}`,
  );
  const limits = [...budgets].map(([name, budget]) =>
    describeBudget(untitled(getColumn(table, name)), budget),
  );
  return `${aims.join(', ')}, with ${limits.join(', ') || 'no budgets'}`;
}

const MOST_COLUMNS_SHOWN_WHOLE = 12;

/** A narrow table whole; of a wide one, what the page gives a control, and where each row is from. */
function shownColumns({ result: { table }, view }: Question): readonly Column[] {
  if (table.columns.length <= MOST_COLUMNS_SHOWN_WHOLE)
    return withAchievedRate(table, table.columns);
  const shown = new Set([...controlledColumns(table, view), ...fleetColumns(table)]);
  const columns = table.columns.filter(
    (column) =>
      shown.has(column) ||
      (['file', 'runs', 'failed_runs'].includes(column.name) && varies(column)),
  );
  return withAchievedRate(table, columns);
}

export function assumptionLines({ assumptions }: Premises): string[] {
  return assumptions.length > 0 ? ['Assumptions:', ...assumptions.map((each) => `- ${each}`)] : [];
}
