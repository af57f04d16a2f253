import { TriangleAlert } from 'lucide-react';
import { memo } from 'react';
import { briefCell, formatCell } from '../../engine/format';
import { configName } from '../../engine/names';
import { numberText } from '../../engine/table';
import type { Budgets, Column, Table } from '../../engine/table';
import { ConfigName } from '../kit/ConfigName';
import { LongText } from '../kit/LongText';
import type { RowStatus } from './rowStatus';
import type { GridColumns } from './useGridColumns';

interface CellsProps {
  table: Table;
  row: number;
  columns: GridColumns;
  budgets: Budgets;
  status: RowStatus;
}

interface Props extends CellsProps {
  id: string;
  /** Its place in the list. */
  index: number;
  isSelected: boolean;
  isHovered: boolean;
  hasCursor: boolean;
}

export function ConfigRow({ id, index, isSelected, isHovered, hasCursor, ...cells }: Props) {
  return (
    <tr
      id={id}
      className={`config ${cells.status.kind}${isHovered ? ' hovered' : ''}${hasCursor ? ' cursor' : ''}`}
      data-row={cells.row + 1}
      aria-rowindex={index + 2}
      aria-selected={isSelected}
    >
      <Cells {...cells} />
    </tr>
  );
}

/** A row that only moves up or down keeps its cells, and the browser their laid-out text. */
const Cells = memo(
  function Cells({ table, row, columns, budgets, status }: CellsProps) {
    const caveat = table.caveats?.get(row);
    const hasStatus = columns.statusWidth > 0;
    return (
      <>
        <td
          className="name"
          title={[configName(table, row), !hasStatus && status.text, caveat]
            .filter(Boolean)
            .join('\n')}
        >
          {caveat && <TriangleAlert role="img" aria-label={caveat} />}
          <ConfigName table={table} row={row} />
          {!hasStatus && <span className="status visually-hidden">{status.text}</span>}
        </td>
        {columns.cells.map(({ column }) => {
          const isBroken = status.broken.includes(column.name);
          const text = briefCell(column, row, isBroken ? budgets.get(column.name) : undefined);
          const isUnreadable = column.type === 'number' && column.unreadable?.has(row);
          return (
            <td
              key={column.name}
              className={column.type + (isUnreadable ? ' unreadable' : isBroken ? ' broken' : '')}
              title={
                isUnreadable ? 'Not a number, so it counts as no measurement' : inFull(column, row)
              }
            >
              {column.type === 'text' ? <LongText column={column} text={text} /> : text}
            </td>
          );
        })}
        {hasStatus && (
          <td className="status" title={status.text}>
            {status.text}
          </td>
        )}
      </>
    );
  },
  // The budgets that matter to a row are those it breaks, and the status's text gives their limits.
  (a, b) =>
    a.table === b.table &&
    a.row === b.row &&
    a.columns === b.columns &&
    a.status.text === b.status.text,
);

function inFull(column: Column, row: number): string {
  const isMeasured = column.type === 'number' && Number.isFinite(column.values[row]);
  return isMeasured ? numberText(column.values[row]!) : formatCell(column, row);
}
