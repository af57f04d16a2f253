import { min } from 'd3-array';
import { SIDES } from '../budgets';
import { BRIEF_DIGITS, briefCell, formatCell, shownUnit, withUnit } from '../format';
import type { Filter } from '../liveFilter';
import { costOf, criterionOf } from '../pick';
import { getColumn, getNumberColumn, titleOf } from '../table';
import type { Budget, Objective, Table } from '../table';
import { describeChanges } from './changes';
import { describeDifference, differenceOf, formatAmount } from './difference';
import { relaxations } from './relaxations';
import type { Relaxation } from './relaxations';

export interface BudgetPrice {
  readonly column: string;
  readonly budget: Budget;
  /** The least loosening of this budget alone that improves the objective. With one, it binds. */
  readonly next: Relaxation | null;
  /** How far its nearer bound could tighten before the pick stops fitting. Null without bounds. */
  readonly spare: number | null;
}

export interface Prices {
  readonly pick: number | null;
  /** Every way to a better pick, or to any pick when nothing fits; see `relaxations`. */
  readonly offers: readonly Relaxation[];
  /** One for each budget in force, in their order. Empty when nothing fits. */
  readonly budgets: readonly BudgetPrice[];
}

export function budgetPrices(filter: Filter, objective: Objective): Prices {
  const pick = filter.pick(objective);
  const offers = relaxations(filter, objective);
  if (pick === null) return { pick, offers, budgets: [] };
  const budgets = [...filter.budgets].map(([name, budget]) => {
    const column = getColumn(filter.table, name);
    const value = column.type === 'number' ? column.values[pick]! : NaN;
    const gaps = SIDES.flatMap((side) => budget[side] ?? []).map((limit) =>
      Math.abs(limit - value),
    );
    const next = offers.find(({ changes }) => changes.every((change) => change.column === name));
    return { column: name, budget, next: next ?? null, spare: min(gaps) ?? null };
  });
  return { pick, offers, budgets };
}

/** The offer that improves the objective most. */
export function bestOffer(table: Table, objective: Objective, { offers }: Prices) {
  const goal = criterionOf(table, objective);
  return offers.toSorted((a, b) => costOf(goal, a.row) - costOf(goal, b.row))[0];
}

/** "Error and Staleness bind.", or why none does. */
export function describeBinding(table: Table, objective: Objective, prices: Prices): string {
  const title = (name: string) => titleOf(getColumn(table, name));
  const binding = prices.budgets.filter(({ next }) => next).map(({ column }) => title(column));
  if (binding.length > 2) return `${binding.length} budgets bind.`;
  if (binding.length > 0) return `${binding.join(' and ')} bind${binding[1] ? '' : 's'}.`;
  if (prices.offers.length > 0) return 'No budget binds alone.';
  return `No budget binds: no config beats the pick on ${title(objective.column)}.`;
}

/** What binds the pick, and the most that loosening one budget would gain, if any would. */
export function bindingWords(filter: Filter, objective: Objective) {
  const { table } = filter;
  const prices = budgetPrices(filter, objective);
  const binding = describeBinding(table, objective, prices);
  const offer = bestOffer(table, objective, prices);
  if (!offer) return { binding, price: null };
  const gain = describeGain(table, objective, { row: offer.row, baseline: prices.pick }, briefCell);
  return { binding, price: `${describeChanges(table, offer.changes, BRIEF_DIGITS)}: ${gain}.` };
}

/** A row's objective beside a baseline's: "0.0894 ms/action, 76% faster". */
export function describeGain(
  table: Table,
  objective: Objective,
  rows: { row: number; baseline: number | null },
  format = formatCell,
): string {
  const goal = getNumberColumn(table, objective.column);
  const { row, baseline } = rows;
  const figure = format(goal, row);
  // A number without a unit does not say what it measures.
  const value = shownUnit(goal.unit) ? withUnit(figure, goal.unit) : `${titleOf(goal)} ${figure}`;
  const difference =
    baseline !== null && differenceOf(goal, objective.direction, { row, baseline });
  return difference ? `${value}, ${describeDifference(goal, difference)}` : value;
}

/** "9 MB to spare", measured to the nearer bound. Empty where there is no distance to tell. */
export function describeHeadroom(table: Table, { column, spare }: BudgetPrice): string {
  if (spare === null) return '';
  return `${spare === 0 ? 'nothing' : formatAmount(getColumn(table, column), spare, BRIEF_DIGITS)} to spare`;
}
