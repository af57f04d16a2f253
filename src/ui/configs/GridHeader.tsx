import { memo } from 'react';
import { titleOf } from '../../engine/table';
import { keyAndDescription } from '../kit/axisTitle';
import { WrappingName } from '../kit/WrappingName';
import { useExplorer } from '../useExplorer';
import { unitLineOf } from './chooseColumns';
import { NAME, STATUS } from './grid';
import type { GridHeading } from './grid';

const SORTED = { asc: 'ascending', desc: 'descending' } as const;

export const GridHeader = memo(function GridHeader({ headings }: { headings: GridHeading[] }) {
  // The headings stay the same objects as the sorting changes, so this is what renders them again.
  const sort = useExplorer(({ view }) => view.display.sort);
  return (
    <thead>
      <tr aria-rowindex={1}>
        {headings.map((heading) => (
          <Heading key={heading.id} heading={heading} isBestFirst={!sort} />
        ))}
      </tr>
    </thead>
  );
});

function Heading({ heading, isBestFirst }: { heading: GridHeading; isBestFirst: boolean }) {
  const { id, columnDef } = heading.column;
  const column = columnDef.meta?.column;
  const sorted = heading.column.getIsSorted();
  const byName = isBestFirst ? 'best fit first' : '';
  return (
    <th
      scope="col"
      className={column?.type ?? (id === NAME ? 'name' : 'status')}
      style={{ width: heading.getSize() }}
      aria-sort={sorted ? SORTED[sorted] : undefined}
    >
      {id === STATUS ? (
        <div>
          <span>Status</span>
          <small />
        </div>
      ) : (
        <button
          title={column ? keyAndDescription(column) : 'Sort by name'}
          onClick={heading.column.getToggleSortingHandler()}
        >
          <span>{column ? <WrappingName name={titleOf(column)} /> : 'Config'}</span>
          <small className="clipped">{column ? unitLineOf(column) : byName}</small>
        </button>
      )}
    </th>
  );
}
