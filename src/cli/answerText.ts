import type { Estimate } from '../engine/curves/estimate';
import { withAchievedRate } from '../engine/curves/rates';
import { describeCloseCalls } from '../engine/explain/closeCalls';
import type { Group } from '../engine/explain/groups';
import { describeRelaxations } from '../engine/explain/relaxations';
import { describeTie, tieOf } from '../engine/explain/tie';
import {
  countOf,
  describeBudget,
  describeCell,
  describeCount,
  formatCell,
  formatCount,
  formatRatio,
  varies,
} from '../engine/format';
import { configName } from '../engine/names';
import { getColumn } from '../engine/table';
import type { Column, Objective, Table } from '../engine/table';
import { nameOfWorkload, workloadAnswers } from '../query/answer';
import type { Answer, WorkloadAnswer } from '../query/answer';
import type { Premises } from '../query/contract';
import type { frontOutcome, Grouped, pickOutcome } from '../query/results';
import { describeContenders, describeShape } from '../view/describeShape';
import type { Result } from '../view/Evaluator';
import { controlledColumns } from '../view/inPlay';
import { fleetColumns } from '../view/sizing/plan';
import {
  describeConfirmation,
  describeNeeds,
  estimateFigures,
  NO_BETTER_ESTIMATE,
} from '../view/sizing/sizingWords';
import type { View } from '../view/view';
import { alignColumns } from './alignColumns';
import { gainLines } from './gainText';
import { paragraphs } from './terminal';

const VERDICT_WORDS = { holds: 'Holds', unsure: 'Unsure', broken: 'Does not hold' };

export function pickText(
  answer: Answer,
  { offers, grouped, estimate, calls, json }: ReturnType<typeof pickOutcome>,
) {
  const { result, view } = answer;
  const { table, pick } = result;
  const { objective, required } = json;
  const plain = { ...table, columns: table.columns.map(untitled) };
  const tie = pick !== null && tieOf(result.filter, objective);
  const noPick = result.count > 0 ? 'No pick.' : 'Nothing fits.';
  const contenders = describeContenders({ ...result, table: plain });
  const shaping = describeShape(view.shape, answer.shaped);
  return paragraphs([
    [
      pick === null ? noPick : `Pick: ${configName(table, pick)}`,
      `${describeCount(result)}, ${describeQuestion(result, [objective])}${contenders ? `; ${contenders}` : ''}.`,
      ...inOneLine(shaping),
      ...(tie ? [describeTie(plain, objective, tie)] : []),
      ...(pick === null ? [] : describeCloseCalls(plain, result.budgets, objective, calls)),
    ],
    pick === null ? describeRelaxations(plain, objective, offers) : cellLines(table, view, pick),
    required ? [`${VERDICT_WORDS[required.verdict]}: ${required.reason}`] : [],
    gainLines(answer),
    describeNeeds(result),
    estimate === undefined ? [] : estimateLines(estimate, table),
    grouped ? groupLines(grouped, objective) : [],
    workloadLines(workloadAnswers(answer), objective),
    assumptionLines(json, shaping),
  ]);
}

export function frontText(
  answer: Answer,
  { rows, grouped, groupFronts, workloads, json }: ReturnType<typeof frontOutcome>,
) {
  const { result, view } = answer;
  const summary =
    `${describeCount(result)} and ${formatCount(rows.length)} ` +
    `${rows.length === 1 ? 'is' : 'are'} on the front, ${describeQuestion(result, json.objectives)}.`;
  const shaping = describeShape(view.shape, answer.shaped);
  const block = (heading: string, table: Table, front: readonly number[]) => [
    `${heading}:${front.length > 0 ? '' : ' nothing fits.'}`,
    ...rowLines(table, view, front),
  ];
  const others = workloads.filter(({ isOpened }) => !isOpened);
  const { listed, rest } = firstWorkloads(others, ({ front }) => front.length === 0);
  return paragraphs([
    [summary, ...inOneLine(shaping)],
    rowLines(result.table, view, rows),
    gainLines(answer),
    ...(grouped?.groups ?? []).map(({ value }, at) =>
      block(`${grouped!.groupBy} ${value || 'empty'}`, grouped!.table, groupFronts![at]!),
    ),
    ...listed.map((each) => block(nameOfWorkload(each), each.shaped.table, each.front)),
    rest,
    assumptionLines(json, shaping),
  ]);
}

function inOneLine(sentences: readonly string[]): string[] {
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

const MOST_WORKLOADS_LISTED = 8;

/** A few, in their order. Those that fail the gate are the last to be left out. */
function firstWorkloads<Each>(all: readonly Each[], fails: (each: Each) => boolean) {
  const byUrgency = [...all.filter(fails), ...all.filter((each) => !fails(each))];
  const first = new Set(byUrgency.slice(0, MOST_WORKLOADS_LISTED));
  const unlisted = all.filter((each) => !first.has(each));
  const failing = unlisted.filter(fails).length;
  const rest =
    `And ${countOf(unlisted.length, 'more workload')}, which --json lists` +
    `${failing > 0 ? `; nothing fits in ${formatCount(failing)} of them` : ''}.`;
  return { listed: all.filter((each) => first.has(each)), rest: unlisted.length > 0 ? [rest] : [] };
}

function workloadLines(all: readonly WorkloadAnswer[], objective: Objective): string[] {
  const answered = all.filter(({ isAnswered }) => isAnswered);
  if (answered.length < 2) return [];
  const { listed, rest } = firstWorkloads(answered, ({ pick }) => pick === null);
  const lines = listed.map((each) => {
    const { table } = each.shaped;
    const counts = { fitCount: each.fitting.length, rowCount: table.rowCount };
    return [nameOfWorkload(each), ...pickCells(table, objective, { ...counts, pick: each.pick })];
  });
  return [...alignColumns([['workload', 'fit', objective.column, 'pick'], ...lines]), ...rest];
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

function groupLines({ table, groupBy, groups, gainOf }: Grouped, objective: Objective) {
  const gainCell = (gain: number | null) => (gain === null ? '–' : formatRatio(gain));
  return alignColumns([
    [groupBy, ...(gainOf ? ['gain'] : []), 'fit', objective.column, 'pick'],
    ...groups.map((group) => [
      group.value || 'empty',
      ...(gainOf ? [gainCell(gainOf(group))] : []),
      ...pickCells(table, objective, group),
    ]),
  ]);
}

function pickCells(
  table: Table,
  { column }: Objective,
  { fitCount, rowCount, pick }: Pick<Group, 'fitCount' | 'rowCount' | 'pick'>,
): string[] {
  const fit = `${formatCount(fitCount)} of ${formatCount(rowCount)}`;
  if (pick === null) return [fit, '–', 'nothing fits'];
  return [fit, describeCell(getColumn(table, column), pick), configName(table, pick)];
}

function cellLines(table: Table, view: View, row: number): string[] {
  const columns = shownColumns(table, view).map(untitled);
  return alignColumns(
    columns.map((column) => [column.name, describeCell(column, row), column.origin ?? '']),
  );
}

function rowLines(table: Table, view: View, rows: readonly number[]): string[] {
  if (rows.length === 0) return [];
  const columns = shownColumns(table, view).map(untitled);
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
function shownColumns(table: Table, view: View): readonly Column[] {
  if (table.columns.length <= MOST_COLUMNS_SHOWN_WHOLE)
    return withAchievedRate(table, table.columns);
  const shown = new Set([...controlledColumns(table, view), ...fleetColumns(table)]);
  const columns = table.columns.filter(
    (column) =>
      shown.has(column) ||
      ((column.role === 'file' || ['runs', 'failed_runs'].includes(column.name)) && varies(column)),
  );
  return withAchievedRate(table, columns);
}

export function assumptionLines({ assumptions }: Premises, said: readonly string[] = []): string[] {
  const lines = assumptions.filter((each) => !said.includes(each)).map((each) => `- ${each}`);
  return lines.length > 0 ? ['Assumptions:', ...lines] : [];
}
