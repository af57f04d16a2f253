import { breachesOf, budgetTest, hasBounds } from '../../engine/budgets';
import { columnsOfKind, configsOf } from '../../engine/configs';
import { judgeFit, worstOf } from '../../engine/diff/judgeLimits';
import type { Judgement } from '../../engine/diff/judgeLimits';
import { undated } from '../../engine/diff/versions';
import { countOf } from '../../engine/format';
import { configName } from '../../engine/names';
import { evidenceOf } from '../../engine/noise/evidence';
import { measuredNoise } from '../../engine/noise/noiseModel';
import { allRows, keepRows, partitionByAll } from '../../engine/partition';
import { rowComparator } from '../../engine/pick';
import { findColumn, getNumberColumn } from '../../engine/table';
import type { Budget, Budgets, Column } from '../../engine/table';
import { namesFiles } from '../../io/read/combine/pathCells';
import { withFields } from '../../view/view';
import { decide, spanning } from '../answer';
import type { Answer } from '../answer';
import { withLoneStages } from './inheritMeanings';
import { pathTest } from './inPaths';
import { judgeFiles, judgeLengths, moreLost, runsBehind } from './judgeRuns';

/**
 * `--require`: whether the config that its `=` conditions name fits, and keeps to its limits, in
 * every workload that it ran. It holds new results to a decision where the old ones are not at hand.
 */
export function checkRequired(asked: Answer): Judgement {
  const answer = spanning(withStagesKept(asked), () => true);
  const { result, view, question } = answer;
  const { table, budgets, objective, filter } = result;
  const conditions = question.required ?? [];
  const naming = conditions.filter(({ budget }) => !hasBounds(budget));
  const tests = naming.map(({ column, budget }) => namingTest(answer, column, budget));
  const rows = keepRows(allRows(table.rowCount), (row) => tests.every(({ meets }) => meets(row)));
  const named = naming.map(({ text }) => text).join(' and ');
  if (rows.length === 0) return { verdict: 'broken', reason: `No config has ${named}.` };

  const limits = conditions
    .filter(({ budget }) => hasBounds(budget))
    .map(({ column, budget }) => new Map([[column, budget]]));
  const met = keepRows(
    rows,
    (row) =>
      filter.fits[row] === 1 && limits.every((limit) => breachesOf(table, limit, row).length === 0),
  );
  // Another config that the conditions name must not stand in for the chosen one, nor a lucky run
  // unless runs were asked for. With none named, each workload needs some config that passes.
  const { classOf } = !named
    ? partitionByAll(columnsOfKind(table, 'workload'), table.rowCount)
    : view.shape.combine === 'none'
      ? configsOf(table)
      : { classOf: allRows(table.rowCount) };
  const passing = new Set(met.map((row) => classOf[row]!));
  const unmet = keepRows(rows, (row) => !passing.has(classOf[row]!));
  const noise = measuredNoise(table);
  const judge = (row: number, within: Budgets, part: 'error' | 'unshared') =>
    judgeFit(table, within, row, {
      label: ({ name }: Column) => name,
      evidenceFor(name) {
        const figure = noise.ofRows(name)(row);
        return evidenceOf(figure, figure[part], getNumberColumn(table, name).repeats, row);
      },
    });
  // A required limit stands for an earlier measurement, which had the same seeds' effects in it.
  const judged = (row: number) => ({
    row,
    ...(worstOf([
      judge(row, budgets, 'error'),
      ...limits.map((each) => judge(row, each, 'unshared')),
    ]) ?? MEETS),
  });
  const bestFirst = Array.from(unmet.length > 0 ? unmet : met).sort(
    rowComparator(table, objective!),
  );
  // Each class is as good as its best verdict, and the answer as bad as the worst class.
  const byClass = new Map<number, ReturnType<typeof judged>>();
  for (const row of unmet.length > 0 ? bestFirst : bestFirst.slice(0, 1)) {
    const sofar = byClass.get(classOf[row]!);
    if (sofar?.verdict === 'unsure') continue;
    const own = judged(row);
    if (!sofar || own.verdict === 'unsure') byClass.set(classOf[row]!, own);
  }
  const deciding = worstOf([...byClass.values()])!;
  const { verdict, reason } = deciding;
  const count = new Set(rows.map((row) => configsOf(table).classOf[row]!)).size;
  const isShared = verdict !== 'holds' && named && count > 1;
  const lead = isShared ? `${countOf(count, 'config')} have ${named}, and ` : '';
  const name = configName(table, deciding.row);
  // Where they are named, every config is required, and not just the best.
  const required = named ? Array.from(rows) : [deciding.row];
  const [strange] = required.flatMap((row) =>
    tests.flatMap((each) => each.strangeWord?.(row) ?? []),
  );
  return worstOf([
    { verdict, reason: `${lead}${name} ${reason}` },
    strange === undefined ? null : mayBeAnother(named, strange),
    ...judgeAsBefore(answer, required),
    judgeFiles(asked.evaluator.source),
  ])!;
}

/** Holds the runs behind these rows to what the question says of the earlier ones. */
function judgeAsBefore(answer: Answer, rows: readonly number[]): (Judgement | null)[] {
  const { failures, lengths } = answer.question;
  if (failures === undefined && !lengths) return [];
  const all = rows.map((row) => ({ row, runs: runsBehind(answer, row) }));
  const nameOf = (row: number) => configName(answer.result.table, row);
  const lossy = all.find(({ runs }) => runs.lost > (failures ?? Infinity));
  return [
    lossy ? moreLost(nameOf(lossy.row), lossy.runs, failures!) : null,
    ...all.map(({ row, runs }) =>
      lengths ? judgeLengths(nameOf(row), lengths, runs.lengths) : null,
    ),
  ];
}

/** Runs that are all unfinished or predicted meet no requirement, unless the user lets them count. */
function withStagesKept(answer: Answer): Answer {
  const { evaluator, question } = answer;
  const stated = question.view.shape.edits;
  const edits = withLoneStages(evaluator.source, stated, 'stage');
  if (edits === stated) return answer;
  return decide(evaluator, { ...question, view: withFields(question.view, { edits }) });
}

/** What a config's files are called depends on the files beside them. */
function namingTest(answer: Answer, name: string, budget: Budget) {
  const { table } = answer.result;
  const column = findColumn(table, name);
  const meets = column ? cellTest(column, budget) : () => false;
  const [text] = budget.allowed ?? [];
  const isFound = !namesFiles(name) || text === undefined || allRows(table.rowCount).some(meets);
  return isFound ? { meets, strangeWord: null } : pathTest(answer, name, text);
}

function mayBeAnother(named: string, word: string): Judgement {
  return {
    verdict: 'unsure',
    reason:
      `The files that seem to have ${named} also have ${word} in their names, so they may be of another config. ` +
      'Running a second of the old configs too would settle it, as would requiring the name that they have.',
  };
}

/** A name that no row has goes without its date, as it does between two tables. */
function cellTest(column: Column, budget: Budget): (row: number) => boolean {
  if (column.type !== 'text' || column.kind !== 'name') return budgetTest(column, budget);
  const { categories } = column;
  const allowed = budget.allowed?.flatMap((name) =>
    categories.includes(name) ? name : categories.filter((each) => undated(each) === undated(name)),
  );
  return budgetTest(column, { ...budget, allowed });
}

const MEETS: Judgement = { verdict: 'holds', reason: 'fits, and meets what is required.' };
