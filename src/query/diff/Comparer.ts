import { DEFAULT_TOLERANCE, findChanges, hasMeasurement } from '../../engine/diff/findChanges';
import type { Changes } from '../../engine/diff/findChanges';
import type { Criteria } from '../../engine/diff/judgePick';
import { matchConfigs } from '../../engine/diff/matchConfigs';
import type { Match } from '../../engine/diff/matchConfigs';
import { memoizeLast } from '../../engine/memoize';
import { configName } from '../../engine/names';
import { Unanswerable } from '../../engine/problems';
import { valuesAcross } from '../../engine/shape/sideBySide';
import type { ComparedTable } from '../../engine/shape/sideBySide';
import { findColumn, getNumberColumn, isNumberColumn } from '../../engine/table';
import type { Column, Direction, Table } from '../../engine/table';
import { describeUnitChange } from '../../engine/units';
import { withColumnsInPaths } from '../../io/read/combine/pathCells';
import type { SloSettings } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import type { TableInputs } from '../../sim/tableInputs';
import type { ColumnEdits } from '../../view/columnEdits';
import { Evaluator } from '../../view/Evaluator';
import type { SimulatedColumns } from '../../view/panels/panelColumns';
import { sloOf } from '../../view/panels/targets';
import { isWaiting } from '../../view/problemWords';
import type { ShapedTable } from '../../view/shaping';
import { BLANK_VIEW, withFields } from '../../view/view';
import type { View } from '../../view/view';
import { decide, noObjective, withDefaultsFixed } from '../answer';
import type { Answer } from '../answer';
import { checkInputLengths } from './checkLengths';
import { inheritMeanings } from './inheritMeanings';
import { judgeDecision, noRunsFor } from './judgeDecision';
import type { DecisionJudgement } from './judgeDecision';

export interface Comparison extends DecisionJudgement, Changes {
  readonly view: View;
  readonly terms: Criteria;
  /** Each has the rows of every workload, and the pick of the one that the old table opens on. */
  readonly before: Answer;
  readonly after: Answer;
  readonly match: Match;
}

/** A correction or an assumed noise may be of a column that is gone, and no pick changes. */
const EXCUSED = ['edits', 'noise'];

/** One of the two tables, under a question that changes. */
class Version {
  private simulated: SimulatedColumns | null = null;

  constructor(
    readonly evaluator: Evaluator,
    private readonly age: 'old' | 'new',
  ) {}

  /** For which nothing is simulated. */
  fit(view: View): Answer {
    const answer = decide(this.evaluator, { view }, this.simulated);
    const lost = answer.problems.find(
      (problem) => isWaiting(problem) && !EXCUSED.includes(problem.about!.field!),
    );
    if (!lost) return answer;
    const { field, item, value } = lost.about!;
    const isOfValue = value !== undefined && (field === 'baseline' || field === 'scope');
    const place = field === 'computed' ? ` for ${item}` : isOfValue ? ` for ${item} ${value}` : '';
    throw new Unanswerable(
      `In the ${this.age} table${place}, ${lost.cause}`,
      ...(lost.remedies ?? []),
    );
  }

  answer(view: View): Answer {
    const fitted = this.fit(view);
    if (!fitted.shaped.awaited) return fitted;
    this.simulated = this.evaluator.simulate(fitted.view);
    return this.fit(view);
  }
}

const EVERY_WORKLOAD = () => true;

/** Compares two tables under one question, as that changes. It throws `Unanswerable`. */
export class Comparer {
  private readonly opened: Version;
  private readonly whole: Version;
  private readonly after: Table;

  constructor(before: Evaluator, after: Table) {
    this.opened = new Version(before, 'old');
    this.whole = new Version(new Evaluator(before.source, EVERY_WORKLOAD), 'old');
    this.after = withFailedColumns(withColumnsInPaths(after, before.source.columns), before.source);
  }

  /** The old table's question, whose defaults the new table must not choose afresh. */
  private ask(asked: View) {
    const view = { ...asked, display: BLANK_VIEW.display };
    const answer = this.opened.fit(view);
    const { shaped } = answer;
    const pinned = withDefaultsFixed(view, answer);
    const edits = this.editsFor(pinned.shape.edits);
    const old = shaped.workload ? this.whole : this.opened;
    return {
      view: pinned,
      viewNow: withFields(pinned, { edits }),
      old,
      now: this.newVersion(old.fit(pinned)),
      cells: shaped.workload?.cells,
    };
  }

  private readonly editsFor = memoizeLast((edits: ColumnEdits) =>
    inheritMeanings(this.opened.evaluator.source, this.after, edits),
  );

  /** A metric that stood side by side still does, though its new figures agree or have failed. */
  private newVersion({ shaped }: Answer): Version {
    const columns = shaped.table.columns.filter(isNumberColumn);
    const names = columns.filter(({ worstOf }) => worstOf).map(({ name }) => name);
    return this.splitting(JSON.stringify(names));
  }

  private readonly splitting = memoizeLast((names: string) => {
    const differing = JSON.parse(names) as string[];
    const source: ComparedTable = differing.length > 0 ? { ...this.after, differing } : this.after;
    return new Version(new Evaluator(source, EVERY_WORKLOAD), 'new');
  });

  compare(asked: View, label: Criteria['label']): Comparison {
    const { view, viewNow, old, now, cells } = this.ask(asked);
    const [before, after] = [old.answer(view), now.answer(viewNow)];
    const { objective, table } = before.result;
    if (!objective) throw noObjective(table);
    const match = this.matchOf(before.shaped, after.shaped, view.shape.combine === 'none');
    checkWorstOfSame(match, objective.column);
    for (const name of [objective.column, ...before.result.budgets.keys()])
      checkWorstOfAll(match, name);
    const { columns, slo } = after.view.shape.panels;
    if (columns.includes('slo_cost')) checkCostTerms(match, sloOf(table)(slo));
    this.checkLengths(
      match,
      before.shaped,
      after.shaped,
      old.evaluator.runs(view.shape),
      now.evaluator.runs(viewNow.shape),
    );
    const tolerance = asked.display.comparison.tolerance ?? DEFAULT_TOLERANCE;
    // The new table's own, since only it may have lost requests.
    const terms = { budgets: after.result.budgets, objective, tolerance, label };
    const { groupBy } = view.question.grouping;
    const { picks, ...judgement } = judgeDecision(match, before, after, { groupBy, cells }, terms);
    const withPick = (answer: Answer, pick: number | null) => ({
      ...answer,
      result: { ...answer.result, pick },
    });
    return {
      ...judgement,
      view: { ...before.view, display: asked.display },
      terms,
      before: withPick(before, picks.before),
      after: withPick(after, picks.after),
      match,
      ...this.changesOf(match, objective.column, objective.direction, tolerance),
    };
  }

  /** The configs alone, which no budget changes and for which nothing need be simulated. */
  match(asked: View): { match: Match; before: ShapedTable; after: ShapedTable } {
    const { view, viewNow, old, now } = this.ask({ ...asked, question: BLANK_VIEW.question });
    const [before, after] = [old.fit(view).shaped, now.fit(viewNow).shaped];
    return { match: this.matchOf(before, after, view.shape.combine === 'none'), before, after };
  }

  private readonly matchOf = memoizeLast(
    (before: ShapedTable, after: ShapedTable, areRunsWanted: boolean) => {
      checkUnits(before.table, after.table);
      const has = valuesAcross(after.table);
      const gone = valuesAcross(before.table).filter((value) => !has.includes(value));
      // The worst of fewer workloads would pass for a gain.
      if (has.length > 0 && gone.length > 0) throw noRunsFor(gone);
      const [oldRuns, newRuns] = [this.opened.evaluator.source, this.after];
      return matchConfigs({ ...before, runs: oldRuns, areRunsWanted }, { ...after, runs: newRuns });
    },
  );

  private readonly checkLengths = memoizeLast(
    (match: Match, before: ShapedTable, after: ShapedTable, oldRuns: Table, newRuns: Table) =>
      checkInputLengths(match, { runs: oldRuns, shaped: before }, { runs: newRuns, shaped: after }),
  );

  private readonly changesOf = memoizeLast(
    (match: Match, column: string, direction: Direction, tolerance: number) =>
      findChanges(match, { column, direction }, tolerance),
  );
}

/** The worst of more workloads would pass for a loss. */
function checkWorstOfSame({ before, after }: Match, objective: string): void {
  const had = valuesAcross(before);
  const added = valuesAcross(after).filter((value) => !had.includes(value));
  if (had.length > 0 && added.length > 0 && getNumberColumn(after, objective).worstOf)
    throw new Unanswerable(
      `The old table has no runs for ${added.join(', ')}, so its worst ${objective} is of other workloads.`,
      { step: 'leave them out', means: 'scope' },
    );
}

/** One workload may lose a value that the others keep, and the worst of fewer would pass for a gain. */
function checkWorstOfAll({ before, after, rowNow }: Match, name: string): void {
  const worst = findColumn(after, name);
  if (!isNumberColumn(worst)) return;
  for (const part of worst.worstOf ?? []) {
    const [was, is] = [findColumn(before, part), getNumberColumn(after, part)];
    const isLost = (now: number, row: number) =>
      isNumberColumn(was) &&
      Number.isFinite(was.values[row]! + worst.values[now]!) &&
      Number.isNaN(is.values[now]);
    const row = rowNow.findIndex(isLost);
    if (row >= 0) throw noRunsFor([`${configName(before, row)} under ${is.at}`]);
  }
}

/** A cost that has lost a term would pass for a gain, and one that has a new term for a loss. */
function checkCostTerms({ before, after, rowNow }: Match, slo: SloSettings): void {
  const [had, has] = [inputsOf(before), inputsOf(after)];
  const [was, is] = [before, after].map((table) => getNumberColumn(table, 'slo_cost').values);
  for (const term of had.kind === 'serving' ? (['ttft', 'tpot', 'success'] as const) : []) {
    const role = term === 'success' ? 'successRate' : term;
    const lacks = ({ columns }: TableInputs, row: number) =>
      Number.isNaN(columns[role]?.values[row] ?? NaN);
    const row = rowNow.findIndex(
      (now, old) => Number.isFinite(was![old]! + is![now]!) && lacks(had, old) !== lacks(has, now),
    );
    if (row < 0 || slo[`${term}Weight`] * slo[`${term}Target`] === 0) continue;
    // An old table without a success rate was taken to lose nothing, which a new one is held to.
    if (lacks(had, row) && term === 'success') continue;
    const [age, { columns }] = lacks(had, row) ? ['old', has] : ['new', had];
    throw new Unanswerable(
      `The ${age} table has no ${columns[role]!.name}, which the SLO cost rests on.`,
    );
  }
}

/** Those that convert have been converted by now. */
function checkUnits(before: Table, after: Table): void {
  for (const { name, unit, values } of before.columns.filter(isNumberColumn)) {
    const now = findColumn(after, name);
    if (!isNumberColumn(now) || now.unit === unit || ![values, now.values].every(hasMeasurement))
      continue;
    const cause = describeUnitChange(name, unit, now.unit);
    throw new Unanswerable(`In the new table, ${cause}`, {
      step: 'give both tables the same unit',
      means: 'unit',
    });
  }
}

/** Runs that failed may have written no figures at all. That is a regression, not a lost column. */
function withFailedColumns(after: Table, before: Table): Table {
  const hasAllFailed = after.failures.size === after.rowCount;
  const emptied = before.columns.filter(isNumberColumn).flatMap((column): Column[] => {
    const now = findColumn(after, column.name);
    const isEmpty = now?.type === 'text' && now.categories.every((text) => text === '');
    if (column.kind !== 'metric' || !(isEmpty || (hasAllFailed && now?.type !== 'number')))
      return [];
    const values = new Float64Array(after.rowCount).fill(NaN);
    return [{ ...column, values, unreadable: undefined }];
  });
  if (emptied.length === 0) return after;
  const kept = after.columns.filter(({ name }) => !emptied.some((each) => each.name === name));
  return { ...after, columns: [...kept, ...emptied] };
}
