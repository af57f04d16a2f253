import { Cells } from '../cells/Cells';
import { checkTableSize } from '../limits';
import type { DescribedSheet, Meaning } from '../describe/describeSheets';
import { idOf } from './families';

/** The sheets one under the other, with every column that any of them has. */
export function stack(sheets: readonly DescribedSheet[]): DescribedSheet {
  const [first] = sheets;
  if (sheets.length === 1) return first!;
  const rowCount = sheets.reduce((sum, sheet) => sum + sheet.rowCount, 0);
  const columns = new Map<string, Cells>();
  const meanings = new Map<string, Meaning>();
  const profile = sheets.find((sheet) => sheet.profile)?.profile;
  const nameById = new Map<string, string>();
  const settled = new Set<string>();
  let start = 0;
  for (const sheet of sheets) {
    for (const [own, cells] of sheet.columns) {
      const known = nameById.get(idOf(own));
      const name =
        known !== undefined && !columns.has(own) && !sheet.columns.has(known) ? known : own;
      if (!columns.has(name)) {
        checkTableSize('The table that these files make', rowCount, columns.size + 1);
        columns.set(name, new Cells());
        nameById.set(idOf(name), name);
      }
      // A failed run's file may lack both the cells and the columns that its tool is known by.
      const knowsMore = sheet.profile === profile && !cells.isEmpty && !settled.has(name);
      if (knowsMore) settled.add(name);
      if (knowsMore || !meanings.has(name)) meanings.set(name, sheet.meanings.get(own)!);
      const stacked = columns.get(name)!;
      for (let row = 0; row < sheet.rowCount; row++) stacked.set(start + row, cells.at(row));
    }
    start += sheet.rowCount;
  }
  const { path, quantity } = first!;
  return { path, quantity, rowCount, columns, meanings, profile, warnings: [] };
}
