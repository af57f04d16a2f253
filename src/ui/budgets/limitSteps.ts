import { bisector } from 'd3-array';
import type { Side } from '../../engine/budgets';
import { BRIEF_DIGITS, briefNumber, formatNumber } from '../../engine/format';
import { sortedRows } from '../../engine/sortedRows';
import { titleOf } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';
import { stepMeasurement, trackOf } from '../scales/track';

/** Undefined is no limit, which lies one step past the loosest measurement. */
export type Limit = number | undefined;

export function limitName(column: Column, side: Side): string {
  return `${titleOf(column)} at ${side === 'max' ? 'most' : 'least'}`;
}

/**
 * A figure that was copied from the page stands for the values that are shown so, and admits them
 * all. But a round number is a requirement, and means itself: on a measured column one of up to four
 * digits, such as 1024 or 99.95.
 */
export function limitAsShown({ values, origin }: NumberColumn, side: Side, typed: number): number {
  const hasAtMost = (digits: number) => Number(typed.toPrecision(digits)) === typed;
  if (!origin && hasAtMost(BRIEF_DIGITS)) return typed;
  const format =
    hasAtMost(BRIEF_DIGITS) && !hasAtMost(BRIEF_DIGITS - 1) ? briefNumber : formatNumber;
  const shownAt = (row: number) => Number(format(values[row]!).replaceAll(',', ''));
  const rows = sortedRows(values);
  const search = bisector(shownAt);
  const loosest = rows[side === 'max' ? search.right(rows, typed) - 1 : search.left(rows, typed)];
  if (loosest === undefined || shownAt(loosest) !== typed) return typed;
  return Math[side](typed, values[loosest]!);
}

/** Steps through the measurements. A limit can loosen to none, but stops at the tightest value. */
export function stepLimit(values: Float64Array, side: Side, limit: Limit, steps: number): Limit {
  if (steps === 0) return limit;
  const next = stepMeasurement(values, limit ?? (side === 'max' ? Infinity : -Infinity), steps);
  if (next !== undefined || steps > 0 === (side === 'max')) return next;
  const { lowest, highest } = trackOf(values).scale;
  return side === 'max' ? Math.min(lowest, limit ?? lowest) : Math.max(highest, limit ?? highest);
}

const PAGE = 0.1;

/** Where a key takes a limit, or null for a key that does nothing. */
export function limitAfterKey(key: string, values: Float64Array, side: Side, limit: Limit) {
  const track = trackOf(values);
  const page = (sign: number) => {
    const from = limit === undefined ? Number(side === 'max') : track.position(limit);
    const paged = track.nearest(from + sign * PAGE);
    const stepped = stepLimit(values, side, limit, sign);
    return stepped === undefined || (stepped - paged) * sign > 0 ? stepped : paged;
  };
  switch (key) {
    case 'ArrowRight':
    case 'ArrowUp':
      return stepLimit(values, side, limit, 1);
    case 'ArrowLeft':
    case 'ArrowDown':
      return stepLimit(values, side, limit, -1);
    case 'PageUp':
      return page(1);
    case 'PageDown':
      return page(-1);
    case 'Home':
      return side === 'max' ? track.scale.lowest : undefined;
    case 'End':
      return side === 'max' ? undefined : track.scale.highest;
    default:
      return null;
  }
}
