import { useId, useMemo } from 'react';
import type { SyntheticEvent } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { selectFilter, selectFrontObjectives, selectSelected } from '../../session/selectors';
import { useActions, useExplorer } from '../useExplorer';
import { useJob } from '../useJob';
import { useSize } from '../useSize';
import { ConfigRow } from './ConfigRow';
import { useGrid, useGridColumns } from './grid';
import type { GridColumns } from './grid';
import { GridHeader } from './GridHeader';
import { useGridNavigation } from './useGridNavigation';
import { useRowList } from './useRowList';

/** The columns are laid out here, apart from the rows, which alone follow a drag. */
export function ConfigGrid() {
  const [sizeRef, size] = useSize();
  const columns = useGridColumns(size.width);
  return (
    <div className="configs-room">
      <Rows columns={columns} height={size.height} sizeRef={sizeRef} />
    </div>
  );
}

interface Props {
  columns: GridColumns;
  height: number;
  sizeRef: (element: HTMLElement | null) => void;
}

function Rows({ columns, height, sizeRef }: Props) {
  const { setHovered, toggleSelected } = useActions();
  const filter = useExplorer(selectFilter);
  const objectives = useExplorer(selectFrontObjectives);
  const selected = useExplorer(selectSelected);
  const hovered = useExplorer((state) => state.hovered);
  const { list, current } = useRowList();
  const { scrollerProps, onKeyDown, cursor, start, end, above, below } = useGridNavigation(
    list,
    height,
    sizeRef,
  );
  const id = useId();

  const rows = useExplorer(
    useShallow((state) => (selectFilter(state) === filter ? list.slice(start, end) : [])),
  );
  const front = useJob(
    'frontAmong',
    useMemo(() => ({ rows, objectives }), [rows, objectives]),
    { restsOnFits: true },
  );
  const grid = useGrid(columns, filter.table, rows);
  const withRow = (act: (row: number) => void) => (event: SyntheticEvent) => {
    const number = (event.target as Element).closest<HTMLElement>('[data-row]')?.dataset.row;
    if (number) act(Number(number) - 1);
  };

  return (
    <div className="configs-scroller" {...scrollerProps}>
      <table
        role="grid"
        aria-label="All configs"
        aria-rowcount={list.length + 1}
        aria-activedescendant={cursor >= start && cursor < end ? `${id}-${cursor}` : undefined}
        aria-busy={!current}
        tabIndex={0}
        style={{ minWidth: grid.getTotalSize() }}
        className={grid.getIsSomeColumnsPinned() ? 'has-pinned' : undefined}
        onKeyDown={onKeyDown}
        onClick={withRow(toggleSelected)}
        onPointerMove={withRow(setHovered)}
        onPointerLeave={() => setHovered(null)}
      >
        <GridHeader headings={grid.getHeaderGroups()[0]!.headers} />
        <tbody className={current ? undefined : 'lagging'}>
          <tr aria-hidden="true" style={{ height: above }} />
          {grid.getRowModel().rows.map((listed, offset) => (
            <ConfigRow
              key={rows[offset]}
              id={`${id}-${start + offset}`}
              index={start + offset}
              filter={filter}
              listed={listed}
              columns={columns}
              frontOf={
                front.current && front.value?.has(listed.original.row) ? objectives.length : 0
              }
              isSelected={listed.original.row === selected}
              isHovered={listed.original.row === hovered}
              hasCursor={cursor === start + offset}
            />
          ))}
          <tr aria-hidden="true" style={{ height: below }} />
        </tbody>
      </table>
      {list.length === 0 && (
        <p className="soft configs-empty">
          {current ? 'No config is on the front.' : 'Finding the front…'}
        </p>
      )}
    </div>
  );
}
