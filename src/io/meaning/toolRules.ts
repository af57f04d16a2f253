import { range, sum } from 'd3-array';
import { countOf } from '../../engine/format';
import { cellText, lengthOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { allMatches, firstMatch } from '../profiles/profile';
import type { Profile, RowRule } from '../profiles/profile';

/** For each column that a profile's rule is about: by row, the cell that the rule holds for. */
export function matchesOf({ column: key, cell, unless }: RowRule, columns: readonly Column[]) {
  const other = unless && firstMatch(columns, [unless[0]]);
  return allMatches(columns, [key]).map((column) => (row: number) => {
    const text = cellText(column, row);
    return cell.test(text) && !(other && unless[1].test(cellText(other, row))) && text;
  });
}

export function toolWarning(columns: readonly Column[], profile: Profile | undefined): string[] {
  const rule = profile?.warning;
  if (typeof rule !== 'object') return rule ? [rule] : [];
  // Among other rows, those of a stage are left out and the answer says so.
  const [cellAt] = matchesOf(
    rule,
    columns.filter(({ role }) => role !== 'stage'),
  );
  const count = cellAt && sum(range(lengthOf(columns[0]!)), (row) => Number(cellAt(row) !== false));
  return count ? [rule.text.replace('{}', countOf(count, 'row'))] : [];
}
