/**
 * React Table owns the grid's columns, its sorting and the cells of the rows in view. The engine
 * orders the rows, of which there may be millions, and hands over a screenful of their numbers.
 */
import {
  columnPinningFeature,
  columnSizingFeature,
  functionalUpdate,
  metaHelper,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import type { ColumnDef, Header, Row } from '@tanstack/react-table';
import { sum } from 'd3-array';
import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { briefCell } from '../../engine/format';
import { configName } from '../../engine/names';
import { getColumn } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { selectControlledColumns, selectTable } from '../../session/selectors';
import { BY_NAME } from '../../view/slices/displaySlices';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';
import { chooseColumns } from './chooseColumns';

const features = tableFeatures({
  columnPinningFeature,
  columnSizingFeature,
  rowSortingFeature,
  columnMeta: metaHelper<{ readonly column: Column }>(),
});

type Definition = ColumnDef<typeof features, Listed>;
type Listed = { readonly table: Table; readonly row: number };
export type ListedRow = Row<typeof features, Listed>;
export type GridHeading = Header<typeof features, Listed>;
export type GridColumns = ReturnType<typeof useGridColumns>;

/** An id is what the view sorts by, behind a prefix that keeps it apart from the status. */
const PREFIX = 'by:';
export const NAME = PREFIX + BY_NAME;
export const STATUS = 'status';

/** The columns of a grid that is `room` pixels wide. They hold still while a drag changes figures. */
export function useGridColumns(room: number) {
  const table = useBetweenTables(selectTable);
  const controlled = useBetweenTables(selectControlledColumns);
  const isExpanded = useExplorer(({ view }) => view.display.expanded);
  const showsRatios = useExplorer(({ view }) => view.display.ratios);
  const needed = useExplorer(
    useShallow(({ view: { question, display } }) => [
      question.objective?.column,
      display.sort?.column,
      ...question.budgets.keys(),
    ]),
  );
  return useMemo(() => {
    const wishes = { controlled, needed, isExpanded, room, showsRatios };
    const { nameWidth, cells, statusWidth } = chooseColumns(table, wishes);
    const definitions: Definition[] = [
      { id: NAME, size: nameWidth, accessorFn: (each) => configName(each.table, each.row) },
      ...cells.map(({ column, width }): Definition => ({
        id: PREFIX + column.name,
        size: width,
        meta: { column },
        accessorFn: (each) => briefCell(getColumn(each.table, column.name), each.row),
      })),
      ...(statusWidth > 0 ? [{ id: STATUS, size: statusWidth }] : []),
    ];
    // Where the grid scrolls sideways, what names a row stays in sight.
    const overflows = sum(definitions, ({ size }) => size) > room;
    return { definitions, pinning: { start: overflows ? [NAME] : [], end: [] } };
  }, [table, controlled, needed, isExpanded, room, showsRatios]);
}

/** The grid of these rows. A heading sorts rising, then falling, then by the best fit again. */
export function useGrid(
  { definitions, pinning }: GridColumns,
  table: Table,
  rows: readonly number[],
) {
  const { setDisplay } = useActions();
  const sort = useExplorer(({ view }) => view.display.sort);
  const sorting = useMemo(
    () => (sort ? [{ id: PREFIX + sort.column, desc: sort.direction === 'max' }] : []),
    [sort],
  );
  // oxlint-disable-next-line exhaustive-deps -- A row keeps its cells' values until `data` changes.
  const data = useMemo(() => rows.map((row) => ({ table, row })), [table, rows, definitions]);
  return useTable({
    features,
    columns: definitions,
    data,
    state: { sorting, columnPinning: pinning },
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    onSortingChange(update) {
      const [by] = functionalUpdate(update, sorting);
      const column = by?.id.slice(PREFIX.length) ?? '';
      setDisplay({ sort: by ? { column, direction: by.desc ? 'max' : 'min' } : null });
    },
  });
}
