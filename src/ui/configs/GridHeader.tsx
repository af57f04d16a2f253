import { memo } from 'react';
import { titleOf } from '../../engine/table';
import type { Objective } from '../../engine/table';
import { WrappingName } from '../kit/WrappingName';
import { useActions, useExplorer } from '../useExplorer';
import { unitLineOf } from './chooseColumns';
import type { GridColumns } from './useGridColumns';

/** Rising, then falling, then back to the pick first. */
function nextSort(sort: Objective | null, column: string): Objective | null {
  if (sort?.column !== column) return { column, direction: 'min' };
  return sort.direction === 'min' ? { column, direction: 'max' } : null;
}

export const GridHeader = memo(function GridHeader({ columns }: { columns: GridColumns }) {
  const { setDisplay } = useActions();
  const sort = useExplorer((state) => state.view.display.sort);
  return (
    <thead>
      <tr aria-rowindex={1}>
        <th scope="col" className="name" style={{ width: columns.name.width }}>
          <div>
            <span>Config</span>
            {sort ? (
              <button className="link" onClick={() => setDisplay({ sort: null })}>
                List the best fit first
              </button>
            ) : (
              <small>best fit first</small>
            )}
          </div>
        </th>
        {columns.cells.map(({ column, width }) => {
          const direction = sort?.column === column.name ? sort.direction : undefined;
          return (
            <th
              key={column.name}
              scope="col"
              className={column.type}
              style={{ width }}
              aria-sort={direction && (direction === 'min' ? 'ascending' : 'descending')}
            >
              <button
                title={column.description ?? column.name}
                onClick={() => setDisplay({ sort: nextSort(sort, column.name) })}
              >
                <span>
                  <WrappingName name={titleOf(column)} />
                </span>
                <small className="clipped">{unitLineOf(column)}</small>
              </button>
            </th>
          );
        })}
        {columns.statusWidth > 0 && (
          <th scope="col" className="status" style={{ width: columns.statusWidth }}>
            <div>
              <span>Status</span>
              <small />
            </div>
          </th>
        )}
      </tr>
    </thead>
  );
});
