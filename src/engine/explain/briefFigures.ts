import { BRIEF_DIGITS, briefNumber, digitsUnder, formatCell } from '../format';
import type { Budget } from '../table';

/** Figures in few digits, but in enough of them to show the difference that a view is about. */

/** Writes the cells of `rows` so that no two look the same unless they are. */
export function briefAmong(rows: readonly number[]): typeof formatCell {
  return (column, row) => {
    if (column.type === 'text' || column.unreadable?.has(row)) return formatCell(column, row);
    const values = rows.map((each) => column.values[each]!);
    const distinctAt = (digits: number) =>
      new Set(values.map((value) => value.toPrecision(digits))).size;
    let digits = BRIEF_DIGITS;
    // It ends by 17 digits, which tell any two doubles apart.
    while (distinctAt(digits) < new Set(values).size) digits++;
    return briefNumber(column.values[row]!, digits);
  };
}

/** A figure that is seen to break `budget` if it does. */
export function briefUnder(value: number, budget?: Budget): string {
  return briefNumber(value, digitsUnder(value, budget));
}
