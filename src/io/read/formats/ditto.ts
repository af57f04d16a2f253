import type { Cells } from '../cells/Cells';
import { numbered } from '../phrases';
import { rowsOf, withColumns, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';

/**
 * Tables made for reading name a group once and leave its other cells empty. The sign of that is
 * first columns with gaps, beside a full column whose values come round again.
 */
export function withDittoCells(sheet: Sheet): Sheet {
  const columns = [...sheet.columns];
  const first = columns[0]?.[1];
  const rows = rowsOf(sheet);
  if (!first || first.at(0) === '' || rows.every((row) => first.at(row) !== '')) return sheet;
  const hasSameGaps = (cells: Cells) =>
    rows.every((row) => (cells.at(row) === '') === (first.at(row) === ''));
  const count = columns.findIndex(([, cells]) => !hasSameGaps(cells));
  const beside = new Set(rows.map((row) => columns[count]?.[1].at(row) ?? ''));
  if (beside.has('') || beside.size === rows.length) return sheet;

  const filled = columns.slice(0, count).map(([name, cells]) => {
    let above = cells.at(0);
    const cellAt = (row: number) => (cells.at(row) === '' ? above : (above = cells.at(row)));
    return [name, cellAt] as const;
  });
  const names = filled.map(([name]) => name);
  const warning = `${sheet.path}: empty cells in ${numbered('column', names)} were read as "same as above".`;
  return withWarnings(withColumns(sheet, filled), warning);
}
