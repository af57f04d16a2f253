import { columnsOfKind } from '../../engine/configs';
import { worstOf } from '../../engine/diff/judgeLimits';
import type { Judgement } from '../../engine/diff/judgeLimits';
import { judgePick } from '../../engine/diff/judgePick';
import type { Criteria } from '../../engine/diff/judgePick';
import type { Match } from '../../engine/diff/matchConfigs';
import { bestPickFirst } from '../../engine/explain/groups';
import { firstFew } from '../../engine/format';
import { keepRows } from '../../engine/partition';
import { pickRow } from '../../engine/pick';
import { Unanswerable } from '../../engine/problems';
import { splitWorkloads, workloadName } from '../../engine/shape/workloads';
import type { Workload, WorkloadCells } from '../../engine/shape/workloads';
import { getColumn } from '../../engine/table';
import type { Result } from '../../view/Evaluator';
import type { Answer } from '../answer';
import { judgeFiles, judgeMatch, judgeRuns } from './judgeRuns';

export interface DecisionJudgement extends Judgement {
  /** False where nothing fitted in the old table. */
  readonly hasDecision: boolean;
  /** Where the question has a pick for each value of a column. */
  readonly groups: readonly (Judgement & { readonly value: string })[] | null;
  /** Where there are several, each one that had a pick. */
  readonly workloads: readonly (Judgement & { readonly cells: WorkloadCells })[] | null;
}

interface Parts {
  /** The column to group by. */
  readonly groupBy: string | null;
  /** The workload that the old table opens on, if it has several. */
  readonly cells: WorkloadCells | undefined;
}

const MOST_NAMED = 4;

export function noRunsFor(names: readonly string[]): Unanswerable {
  const cause = `The new table has no runs for ${firstFew(names, MOST_NAMED)}.`;
  return new Unanswerable(cause, {
    step: 'measure those too, or leave them out',
    means: 'scope',
  });
}

/**
 * A decision is the pick of every workload and of every group in it, and has the worst of their
 * verdicts. One for which nothing fitted had no decision, and breaks none.
 */
export function judgeDecision(
  match: Match,
  before: Answer,
  after: Answer,
  { groupBy, cells }: Parts,
  terms: Criteria,
) {
  const [old, now] = [before.result, after.result];
  const ofFiles = judgeFiles(after.evaluator.source, before.evaluator.source);
  const choiceAmong = ({ table, filter }: Result, rows: Uint32Array) => {
    const fitting = keepRows(rows, (row) => filter.fits[row] === 1);
    return { fitting, pick: pickRow(table, fitting, terms.objective) };
  };
  const judged = (part: Workload) => {
    const choice = choiceAmong(old, part.rows);
    const { pick } = choice;
    const row = match.rowNow[pick ?? -1] ?? -1;
    const ofRuns =
      row < 0 ? [] : [judgeMatch(match, pick!, terms.label), judgeRuns(before, pick!, after, row)];
    return { ...part, pick, ...worstOf([judgePick(match, choice, terms), ...ofRuns, ofFiles])! };
  };
  const isOpened = (part: Workload, apart?: string) =>
    [...(cells ?? [])].every(([name, text]) => name === apart || part.cells.get(name) === text);
  const nameOf = (part: Workload) => workloadName(old.table, part.cells, terms.label);

  const columns = columnsOfKind(old.table, 'workload');
  const workloads = splitWorkloads(old.table, columns).map(judged);
  const decided = workloads.filter(({ pick }) => pick !== null);
  const counterpartOf = counterparts(match);
  const gone = workloads.length > 1 ? decided.filter((each) => !counterpartOf(each)) : [];
  if (gone.length > 0) throw noRunsFor(gone.map(nameOf));
  const groups =
    groupBy === null
      ? []
      : splitWorkloads(old.table, [...columns, getColumn(old.table, groupBy)]).map(judged);

  const opened = workloads.find((each) => isOpened(each)) ?? workloads[0]!;
  const leading = opened.pick === null ? (decided[0] ?? opened) : opened;
  const worst = worstOf([leading, ...decided, ...groups].filter(({ pick }) => pick !== null));
  const { verdict, reason } = worst ?? leading;
  const group = worst && groups.includes(worst) && (worst.cells.get(groupBy!) || 'empty');
  const others =
    verdict === 'holds' && decided.length > 1 ? ` All ${decided.length} workloads hold.` : '';
  const rowsNow = counterpartOf(opened)?.rows;
  return {
    verdict,
    reason: `${group ? `For ${group}, ` : ''}${reason}${others}`,
    hasDecision: decided.length > 0,
    groups:
      groupBy === null
        ? null
        : groups
            .filter((each) => isOpened(each, groupBy))
            .sort(bestPickFirst(old.table, terms.objective))
            .map((each) => ({
              value: each.cells.get(groupBy)!,
              verdict: each.verdict,
              reason: each.reason,
            })),
    workloads: workloads.length > 1 ? decided : null,
    picks: { before: opened.pick, after: rowsNow ? choiceAmong(now, rowsNow).pick : null },
  };
}

/** For a workload of the old table, the new table's that has its cells or any of its configs. */
function counterparts({ after, rowNow }: Match) {
  const workloads = splitWorkloads(after, columnsOfKind(after, 'workload'));
  const keyOf = ({ cells }: Workload) => JSON.stringify([...cells]);
  const byCells = new Map(workloads.map((each) => [keyOf(each), each]));
  const byRow = Array<Workload | undefined>(after.rowCount);
  for (const each of workloads) for (const row of each.rows) byRow[row] = each;
  return (old: Workload) => {
    const matched = old.rows.find((row) => byRow[rowNow[row]!] !== undefined);
    return matched === undefined ? byCells.get(keyOf(old)) : byRow[rowNow[matched]!];
  };
}
