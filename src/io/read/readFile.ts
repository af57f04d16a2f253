import { profileOf } from '../profiles/recognise';
import type { RowsPath } from '../recipe/RowsPath';
import { withDecimalPoints } from './cells/decimalMarks';
import { withoutRemarks } from './cells/remarks';
import { withUnknownUnits } from './cells/unknownUnits';
import { readSheets } from './formats/readSheets';
import type { Source } from './formats/source';
import { DamagedFile, ReadError } from './ReadError';
import { withoutSecrets } from './secrets';
import { withoutAggregates } from './shapes/aggregates';
import { withGroupsStacked } from './shapes/columnGroups';
import { withDictColumns } from './shapes/dictCells';
import { withMetricColumns } from './shapes/metricRows';
import { withNameArguments } from './shapes/nameArguments';
import { withSecondaryColumns } from './shapes/secondaryRows';
import { laidOut } from './shapes/toolLayouts';
import { namesOf } from './sheet';
import type { Sheet } from './sheet';

/** A file that lacks the place where a rule says that its rows are. */
export class NoSuchRows extends DamagedFile {}

/** The tables of runs in one file: those at `rows`, or else those that its format suggests. */
export async function readFile(
  bytes: Uint8Array,
  source: Source,
  rows?: RowsPath,
): Promise<Sheet[]> {
  const { path } = source;
  if (!rows) return tablesIn(await readSheets(bytes, source), path);
  let isJson = false;
  const recordsIn: Source['recordsIn'] = (value) => {
    isJson = true;
    return rows.recordsIn(value);
  };
  const sheets = await readSheets(bytes, { ...source, recordsIn });
  const found = isJson ? sheets : rows.sheetsAmong(sheets);
  if (found.every(({ rowCount }) => rowCount === 0)) throw new NoSuchRows(`${path} ${rows.lack}`);
  return tablesIn(found, path, { hasStatedRows: isJson });
}

/** One file's sheets, each with a row for each run. */
export function tablesIn(
  found: readonly Sheet[],
  path: string,
  { hasStatedRows = false } = {},
): Sheet[] {
  const filled = found.filter(({ rowCount, columns }) => rowCount > 0 && columns.size > 0);
  if (filled.length === 0) throw noTable(path, 'rows of results');
  const profile = profileOf(filled.length === 1 ? namesOf(filled[0]!) : filled.flatMap(namesOf));
  const [first, ...others] = (profile ? laidOut(filled, profile) : filled)
    .map((sheet) => (profile ? sheet : withUnknownUnits(withoutRemarks(sheet))))
    .map(withDecimalPoints)
    .map(withSecondaryColumns)
    .map((sheet) => (profile ? sheet : withMetricColumns(withDictColumns(sheet))))
    .map((sheet) => (profile || hasStatedRows ? sheet : withGroupsStacked(sheet)))
    .map(withoutAggregates)
    .map(withNameArguments)
    .map(withoutSecrets);
  const leftOut = found
    .filter(({ rowCount }) => rowCount === 0)
    .flatMap(({ warnings }) => warnings);
  return [{ ...first!, warnings: [...leftOut, ...first!.warnings] }, ...others];
}

export function noTable(place: string, lack: string): ReadError {
  return new ReadError(
    `${place} has no ${lack}, so it is no table. A table needs a header, then a line for each config.`,
  );
}
