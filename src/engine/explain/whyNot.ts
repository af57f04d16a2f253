import { breachesOf, feasibleRows } from '../budgets';
import type { Breach } from '../budgets';
import { dominates } from '../front';
import type { Filter } from '../liveFilter';
import { keepRows } from '../partition';
import { costOf, criterionOf, pickRow } from '../pick';
import type { Loosening, Objective } from '../table';
import { applyChanges, changesToAdmit } from './changes';
import { firstDifference } from './tie';

export type Standing =
  | { readonly kind: 'pick' }
  | { readonly kind: 'failed'; readonly reason: string }
  /** It has no measurement of the objective, so no budgets could make it the pick. */
  | { readonly kind: 'unmeasured' }
  | {
      readonly kind: 'breaks';
      readonly broken: readonly Breach<string>[];
      /** Each broken limit, moved just far enough to admit the row. */
      readonly changes: readonly Loosening[];
      readonly wouldPick: number;
    }
  | {
      readonly kind: 'beaten';
      readonly winner: number;
      /** The first column on which the two differ. With none, the earlier row wins. */
      readonly on: string | null;
      /** The best feasible row that is as good on every one of `goals`, and better on one. */
      readonly dominatedBy: number | null;
      /** A row that lacks one of `goals` is neither dominated nor on the front. */
      readonly isOnFront: boolean;
    };

/** Why a row is or is not the pick. `goals` are the metrics that the decision is about. */
export function whyNot(
  filter: Filter,
  objective: Objective,
  row: number,
  goals: readonly Objective[],
): Standing {
  const { table, budgets } = filter;
  const reason = table.failures.get(row);
  if (reason !== undefined) return { kind: 'failed', reason };
  const costOn = (goal: Objective, of: number) => costOf(criterionOf(table, goal), of);
  if (costOn(objective, row) === Infinity) return { kind: 'unmeasured' };

  if (!filter.fits[row]) {
    const changes = changesToAdmit(table, budgets, row);
    const admitted = feasibleRows(table, applyChanges(budgets, changes));
    const broken = breachesOf(table, budgets, row).map((breach) => ({
      ...breach,
      column: breach.column.name,
    }));
    return { kind: 'breaks', broken, changes, wouldPick: pickRow(table, admitted, objective)! };
  }

  const winner = filter.pick(objective)!;
  if (winner === row) return { kind: 'pick' };
  const isTied = costOn(objective, winner) === costOn(objective, row);
  const on = isTied ? firstDifference(table, winner, row) : objective.column;
  const criteria = goals.map((goal) => criterionOf(table, goal));
  const dominators = keepRows(filter.rows(), (other) => dominates(criteria, other, row));
  const dominatedBy = pickRow(table, dominators, objective);
  const isOnFront = dominatedBy === null && goals.every((goal) => costOn(goal, row) < Infinity);
  return { kind: 'beaten', winner, on, dominatedBy, isOnFront };
}
