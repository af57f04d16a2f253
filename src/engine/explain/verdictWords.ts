import type { Breach } from '../budgets';
import { BRIEF_DIGITS, describeBudget, describeCell, formatCell } from '../format';
import { assumedBetter } from '../meaning';
import { configName } from '../names';
import { getColumn, getNumberColumn, titleOf } from '../table';
import type { Column, Objective, Table } from '../table';
import { briefAmong, briefUnder } from './briefFigures';
import { describeDifference, differenceOf, formatAmount } from './difference';
import type { Standing } from './whyNot';

/** Why a row is not the pick, one sentence for each reason. */
export function describeVerdict(
  table: Table,
  objective: Objective,
  row: number,
  verdict: Standing,
): string[] {
  const goal = titleOf(getColumn(table, objective.column));
  switch (verdict.kind) {
    case 'pick':
      return [`It is the pick: nothing that fits is better on ${goal}.`];
    case 'failed':
      return [`Its run failed: ${verdict.reason}`];
    case 'unmeasured':
      return [`It has no measurement of ${goal}, so it cannot be the pick.`];
    case 'breaks':
      return [
        ...verdict.broken.map((each) => describeBroken(getColumn(table, each.column), each, row)),
        verdict.wouldPick === row
          ? 'With the budgets loosened that far, it would be the pick.'
          : `Even with the budgets loosened that far, ${nameBeside(table, verdict.wouldPick, row)} would win.`,
      ];
    case 'beaten':
      return [
        describeDefeat(table, objective, row, verdict),
        describeStanding(table, row, verdict),
      ];
  }
}

function describeBroken(column: Column, broken: Breach<string>, row: number): string {
  if (!('limit' in broken)) {
    return broken.side === 'allowed'
      ? `${titleOf(column)} is ${formatCell(column, row)}, which is not allowed.`
      : `${titleOf(column)} has a budget, but was not measured.`;
  }
  const { side, limit, value } = broken;
  const budget = { [side]: limit };
  const excess = formatAmount(column, value - limit, BRIEF_DIGITS);
  const figure = describeCell(column, row, () => briefUnder(value, budget));
  return `It breaks ${describeBudget(column, budget)} by ${excess}, at ${figure}.`;
}

function describeDefeat(
  table: Table,
  objective: Objective,
  row: number,
  { winner, on }: { winner: number; on: string | null },
): string {
  const name = nameBeside(table, winner, row);
  if (on === null)
    return `It fits, and ties on every metric with ${name}, which comes first in the table.`;
  const column = getNumberColumn(table, on);
  const tie =
    on === objective.column ? '' : ` and ties on ${titleOf(getColumn(table, objective.column))}`;
  const difference = differenceOf(column, assumedBetter(column), { row: winner, baseline: row });
  const figureOf = (each: number) => describeCell(column, each, briefAmong([winner, row]));
  const margin = difference
    ? `${figureOf(winner)} against ${figureOf(row)}, ${describeDifference(column, difference)}`
    : 'this one has no measurement of it';
  return `It fits${tie}, but ${name} wins on ${titleOf(column)}: ${margin}.`;
}

function describeStanding(
  table: Table,
  row: number,
  { dominatedBy, isOnFront }: { dominatedBy: number | null; isOnFront: boolean },
): string {
  if (isOnFront)
    return 'It is still on the Pareto front: whatever beats it on one metric loses on another.';
  if (dominatedBy === null) return 'It is not on the Pareto front, since it lacks a measurement.';
  return `It is not on the Pareto front: ${nameBeside(table, dominatedBy, row)} matches or beats it on every metric with a slider.`;
}

/** Repeated runs share a name, so the row's number tells them apart. */
function nameBeside(table: Table, other: number, row: number): string {
  const name = configName(table, other);
  return name === configName(table, row) ? `${name} (row ${other + 1})` : name;
}
