import { columnWithRole } from './table';
import type { Table } from './table';

export const SIDES = ['input', 'output'] as const;
export type Side = (typeof SIDES)[number];
/** In tokens a request, where they are known. */
export type Lengths = Partial<Record<Side, number>>;

/** Requests this much shorter or longer are other work, so their speed says little of the old one. */
const MOST_MOVE = 0.2;

export function isOtherLength(was = NaN, is = NaN): boolean {
  return Math.abs(is - was) > MOST_MOVE * was;
}

/**
 * By row, how many tokens a request took in or gave out, on average. Undefined where the table does
 * not say. A length that is given for each request counts before a total over those that succeeded.
 */
export function meanLengths(table: Pick<Table, 'columns'>, side: Side): Float64Array | undefined {
  const each = columnWithRole(table, `${side}Length`);
  if (each) return each.values;
  const total = columnWithRole(table, `${side}Tokens`);
  const succeeded = columnWithRole(table, 'succeeded');
  return succeeded && total?.values.map((sum, row) => sum / succeeded.values[row]!);
}
