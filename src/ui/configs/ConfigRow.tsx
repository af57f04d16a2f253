import { TriangleAlert } from 'lucide-react';
import { memo, useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { formatCell } from '../../engine/format';
import type { Filter } from '../../engine/liveFilter';
import { memoizeLast } from '../../engine/memoize';
import { nameParts } from '../../engine/names';
import { getColumn, numberText } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectFilter, selectResult } from '../../session/selectors';
import type { ExplorerState } from '../../session/state';
import type { Result } from '../../view/Evaluator';
import { RowFlag } from '../baseline/BaselineTools';
import { LongText } from '../kit/LongText';
import { useExplorer } from '../useExplorer';
import { useLive } from '../useLive';
import { STATUS } from './grid';
import type { GridColumns, ListedRow } from './grid';
import { statusOf } from './rowStatus';
import type { RowStatus } from './rowStatus';

interface RowProps {
  filter: Filter;
  listed: ListedRow;
  columns: GridColumns;
}

interface Props extends RowProps {
  id: string;
  /** Its place in the list. */
  index: number;
  /** How many metrics the front has, if the row is on it. Else 0. */
  frontOf: number;
  isSelected: boolean;
  isHovered: boolean;
  hasCursor: boolean;
}

export function ConfigRow(props: Props) {
  const { filter, listed, columns, id, index, frontOf, isSelected, isHovered, hasCursor } = props;
  const { row } = listed.original;
  const selectStatus = useMemo(() => {
    const statusIn = memoizeLast((result: Result) => statusOf(result, row, frontOf));
    // A row is about to go once the table is another, in which its number means nothing.
    return (state: ExplorerState) =>
      selectFilter(state) === filter ? statusIn(selectResult(state)) : undefined;
  }, [filter, row, frontOf]);
  const kind = useExplorer((state) => selectStatus(state)?.kind);
  return (
    <tr
      id={id}
      className={`config ${kind}${isHovered ? ' hovered' : ''}${hasCursor ? ' cursor' : ''}`}
      data-row={row + 1}
      aria-rowindex={index + 2}
      aria-selected={isSelected}
    >
      <Cells {...{ filter, listed, columns, selectStatus, isHovered }} />
    </tr>
  );
}

interface CellsProps extends RowProps {
  selectStatus: (state: ExplorerState) => RowStatus | undefined;
  isHovered: boolean;
}

/**
 * A row that only moves up or down keeps its cells, and the browser their laid-out text. React
 * Table makes `listed` anew for each list, and `selectStatus` changes with the row and its table.
 */
const Cells = memo(
  RowCells,
  (a, b) =>
    a.selectStatus === b.selectStatus && a.columns === b.columns && a.isHovered === b.isHovered,
);

function RowCells({ filter, listed, selectStatus, isHovered }: CellsProps) {
  const { row } = listed.original;
  const cells = listed.getAllCells();
  const { table } = filter;
  const broken = useExplorer(useShallow((state) => selectStatus(state)?.broken));
  // It quotes the limit that the row breaks, so it changes with each step.
  const live = useLive((state) => selectStatus(state)?.text);
  const caveat = table.caveats?.get(row)?.text;
  const hasStatus = cells.at(-1)!.column.id === STATUS;
  const titleWith = (status?: string) => ({
    title: [cells[0]!.getValue<string>(), !hasStatus && status, caveat].filter(Boolean).join('\n'),
  });
  return (
    <>
      <td ref={live(titleWith)} className="name">
        {caveat && <TriangleAlert role="img" aria-label={caveat} />}
        <LongText parts={nameParts(table, row)} />
        {isHovered && <RowFlag table={table} row={row} />}
        {!hasStatus && <span ref={live((text) => ({ text }))} className="status visually-hidden" />}
      </td>
      {cells.map((cell) => {
        const name = cell.column.columnDef.meta?.column.name;
        if (name === undefined) return null;
        const column = getColumn(table, name);
        const isBroken = broken?.has(column.name);
        const text = broken?.get(column.name) ?? cell.getValue<string>();
        const isUnreadable = column.type === 'number' && column.unreadable?.has(row);
        return (
          <td
            key={column.name}
            className={column.type + (isUnreadable ? ' unreadable' : isBroken ? ' broken' : '')}
            title={
              isUnreadable ? 'Not a number, so it counts as no measurement' : inFull(column, row)
            }
          >
            {column.type === 'text' ? <LongText parts={[{ column, text }]} /> : text}
          </td>
        );
      })}
      {hasStatus && (
        <td className="status">
          <div ref={live((text) => ({ text, title: text }))} className="clipped" />
        </td>
      )}
    </>
  );
}

function inFull(column: Column, row: number): string {
  const isMeasured = column.type === 'number' && Number.isFinite(column.values[row]);
  return isMeasured ? numberText(column.values[row]!) : formatCell(column, row);
}
