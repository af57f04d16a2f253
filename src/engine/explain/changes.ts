import { breachesOf, withBudget } from '../budgets';
import type { Side } from '../budgets';
import { describeBudget } from '../format';
import { valueAbove, valueBelow } from '../sortedRows';
import { cellText, getColumn, getNumberColumn, titleOf } from '../table';
import type { Budgets, Loosening, Table } from '../table';

/** The least that must change for a row to meet every budget. */
export function changesToAdmit(table: Table, budgets: Budgets, row: number): Loosening[] {
  return breachesOf(table, budgets, row).map((breach) => {
    const column = breach.column.name;
    if ('limit' in breach) return { column, side: breach.side, limit: breach.value };
    if (breach.side === 'unmeasured') return { column, side: 'unmeasured' };
    return { column, side: 'allowed', value: cellText(breach.column, row) };
  });
}

export function applyChanges(budgets: Budgets, changes: readonly Loosening[]): Budgets {
  return changes.reduce((changed, change) => {
    const { column } = change;
    if ('limit' in change) return withBudget(changed, column, { [change.side]: change.limit });
    if (change.side === 'unmeasured') {
      return withBudget(changed, column, { min: undefined, max: undefined });
    }
    const { allowed, excluded } = changed.get(column) ?? {};
    return withBudget(changed, column, {
      allowed: allowed && [...new Set([...allowed, change.value])],
      excluded: excluded?.filter((value) => value !== change.value),
    });
  }, budgets);
}

/** "Allow Staleness ≤ 49 ticks and Precision = int8". */
export function describeChanges(
  table: Table,
  changes: readonly Loosening[],
  leastDigits?: number,
): string {
  const parts = changes.map((change) => {
    const column = getColumn(table, change.column);
    if ('limit' in change) {
      const { values } = getNumberColumn(table, change.column);
      return describeBudget(column, { [change.side]: shortLimit(values, change, leastDigits) });
    }
    if (change.side === 'unmeasured') return `any ${titleOf(column)}, measured or not`;
    return describeBudget(column, { allowed: [change.value] });
  });
  return `Allow ${parts.join(' and ')}`;
}

/** A limit of few digits that admits the very same rows: 12.3457 for at most 12.345678901. */
export function shortLimit(
  values: Float64Array,
  { side, limit }: { side: Side; limit: number },
  leastDigits = 6,
): number {
  const sign = side === 'max' ? 1 : -1;
  const next = (side === 'max' ? valueAbove : valueBelow)(values, limit) ?? sign * Infinity;
  const magnitude = Math.floor(Math.log10(Math.abs(limit)));
  for (let digits = Math.max(leastDigits, magnitude + 1); digits < 16; digits++) {
    const halfStep = 10 ** (magnitude - digits + 1) / 2;
    const short = [limit, limit + sign * halfStep]
      .map((value) => Number(value.toPrecision(digits)))
      .find((value) => value * sign >= limit * sign && value * sign < next * sign);
    if (short !== undefined) return short;
  }
  return limit;
}
