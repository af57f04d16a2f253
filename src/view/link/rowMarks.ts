import { isChosen } from '../../engine/meaning';
import { memoizePer } from '../../engine/memoize';
import type { Problem } from '../../engine/problems';
import { cellText } from '../../engine/table';
import type { Table } from '../../engine/table';
import { movePins } from '../slices/rowSlices';
import { withFields } from '../view';
import type { View } from '../view';
import type { LinkReader } from './LinkReader';

/** For each row that a view names, a fingerprint of which run that is: `row.7=9f2c41d0`. */
export type RowMarks = ReadonlyMap<number, string>;

export function writeRowMarks({ display }: View, source: Table, params: URLSearchParams): void {
  const { selected, pins } = display;
  const rows = selected === null ? pins : [selected, ...pins];
  for (const row of rows) params.set(`row.${row + 1}`, markerOf(source)(row));
}

export function readRowMarks(link: LinkReader): RowMarks {
  const marks = link.each('row.', (key) => link.text(key));
  return new Map([...marks].map(([row, mark]) => [Number(row) - 1, mark]));
}

/** The view with its rows where their runs are now. A row whose run has gone is let go. */
export function followRowMarks(view: View, marks: RowMarks, source: Table, baselineRow?: number) {
  const problems: Problem[] = [];
  if (marks.size === 0) return { view, problems, baselineRow };
  const markOf = markerOf(source);
  const follow = (key: string) => (row: number) => {
    const mark = marks.get(row);
    if (mark === undefined || (row < source.rowCount && markOf(row) === mark)) return row;
    for (let other = 0; other < source.rowCount; other++) if (markOf(other) === mark) return other;
    const cause = 'the file has changed, and no longer holds that config.';
    problems.push({ about: { key, value: String(row + 1) }, cause });
    return null;
  };
  const { selected, pins } = view.display;
  const pinsNow = new Map(pins.map((row) => [row, follow('pin')(row)]));
  const moved = {
    selected: selected === null ? null : follow('row')(selected),
    pins: movePins(pins, (row) => pinsNow.get(row)!),
  };
  return {
    view: withFields(view, moved),
    problems,
    baselineRow: pinsNow.get(baselineRow!) ?? undefined,
  };
}

/** FNV-1a over what was run, and not what came out: measuring again leaves a mark as it is. */
const markerOf = memoizePer((source: Table) => {
  const described = source.columns.filter((column) => isChosen(column) || column.role === 'seed');
  const columns = (described.length > 0 ? described : source.columns).toSorted((a, b) =>
    a.name < b.name ? -1 : 1,
  );
  return (row: number): string => {
    const text = columns.map((column) => cellText(column, row)).join('\n');
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return (hash >>> 0).toString(16);
  };
});
