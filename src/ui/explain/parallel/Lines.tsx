import { range } from 'd3-array';
import { useMemo } from 'react';
import type { MouseEvent } from 'react';
import { clamp } from '../../../engine/numbers';
import type { Table } from '../../../engine/table';
import { selectFrontObjectives, selectResult } from '../../../session/selectors';
import { useMarkedRows } from '../../plots/Rings';
import { useActions, useExplorer } from '../../useExplorer';
import { useJob } from '../../useJob';
import { pathOf, rowNear } from './layout';
import type { ParallelLayout } from './layout';

/** One line for each row of a small table. */
export function Lines({ table, layout }: { table: Table; layout: ParallelLayout }) {
  const { toggleSelected, setHovered } = useActions();
  const { filter } = useExplorer(selectResult);
  const front = new Set(useJob('front', useExplorer(selectFrontObjectives)).value);
  const paths = useMemo(
    () => range(table.rowCount).map((row) => pathOf(layout, row)),
    [table, layout],
  );
  const kindOf = (row: number) => (front.has(row) ? 'front' : filter.fits[row] ? 'fits' : 'over');
  const layers = ['over', 'fits', 'front'].map((kind) => ({
    kind,
    rows: range(table.rowCount).filter((row) => kindOf(row) === kind),
  }));

  const rowUnder = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = currentTarget.getBoundingClientRect();
    const topFirst = layers.toReversed().flatMap(({ rows }) => rows);
    return rowNear(layout, topFirst, clientX - box.left, clientY - box.top);
  };
  const choose = (event: MouseEvent) => {
    const row = rowUnder(event);
    if (row !== null) toggleSelected(row);
  };

  return (
    <svg
      role="img"
      aria-label="Parallel coordinates, with a line for each config"
      onPointerMove={(event) => setHovered(rowUnder(event))}
      onPointerLeave={() => setHovered(null)}
      onClick={choose}
    >
      {layers.map(({ kind, rows }) => (
        <g key={kind} className={`parallel-line ${kind}`} strokeOpacity={opacityFor(rows.length)}>
          {rows.map((row) => (
            <path key={row} d={paths[row]} />
          ))}
        </g>
      ))}
    </svg>
  );
}

/** Many lines fade, so that where they bunch shows and the pick stands out. */
function opacityFor(lineCount: number): number {
  return clamp(2.5 / Math.sqrt(lineCount), 0.25, 0.8);
}

/** The pick, the clicked row and the row under the pointer, over all the others. */
export function MarkedLines({ layout }: { layout: ParallelLayout }) {
  return (
    <svg className="parallel-marked" aria-hidden="true">
      {Object.entries(useMarkedRows()).map(
        ([kind, row]) =>
          row !== null && (
            <g key={kind} data-row={row + 1}>
              {kind !== 'hovered' && (
                <path className="parallel-line backing" d={pathOf(layout, row)} />
              )}
              <path className={`parallel-line ${kind}`} d={pathOf(layout, row)} />
            </g>
          ),
      )}
    </svg>
  );
}
