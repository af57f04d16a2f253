import { BRIEF_DIGITS, briefNumber, formatCell } from '../format';
import type { Budget } from '../table';

/** Figures in few digits, but in enough of them to show the difference that a view is about. */

const MOST_DIGITS = 17;

function fewestDigits(suffice: (round: (value: number) => number) => boolean): number {
  const roundTo = (digits: number) => (value: number) => Number(value.toPrecision(digits));
  let digits = BRIEF_DIGITS;
  while (digits < MOST_DIGITS && !suffice(roundTo(digits))) digits++;
  return digits;
}

/** Writes the cells of `rows` so that no two look the same unless they are. */
export function briefAmong(rows: readonly number[]): typeof formatCell {
  return (column, row) => {
    if (column.type === 'text' || column.unreadable?.has(row)) return formatCell(column, row);
    const values = rows.map((each) => column.values[each]!);
    const { size } = new Set(values);
    const digits = fewestDigits((round) => new Set(values.map(round)).size === size);
    return briefNumber(column.values[row]!, digits);
  };
}

/** A figure that is seen to break `budget` if it does. */
export function briefUnder(
  value: number,
  { min = -Infinity, max = Infinity }: Budget = {},
): string {
  const breaks = (figure: number) => figure < min || figure > max;
  return briefNumber(
    value,
    fewestDigits((round) => !breaks(value) || breaks(round(value))),
  );
}
