import { range } from 'd3-array';
import { memo, useCallback, useMemo } from 'react';
import { paretoFront } from '../../engine/front';
import { selectFilter, selectFitsVersion } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import type { Colouring } from './colouring';
import { pointOf } from './frame';
import type { PlotFrame, Point } from './frame';
import { FrontLine } from './FrontLine';
import { boxAround } from './labels';
import { PlotLabels } from './PlotLabels';
import { useFront } from './useFront';
import { useGoals } from './useGoals';

const CROSS = 'm-3.5-3.5l7 7m0-7l-7 7';
/** An exclamation mark, above and to the right. */
export const CAVEAT_SHAPE = 'm10-11v5m0 3.5v.1';
const MARK_PX = 5;

export interface PointsProps {
  frame: PlotFrame;
  colouring: Colouring;
  isLabelled: boolean;
  estimate: Point | null;
}

/** The browser keeps track of every transform apart, which costs a drag more than the marks do. */
const placed = (shape: string, { x, y }: Point) => `M${x} ${y}${shape}`;

/** A shaped mark for each row of a small table, and their front. A step changes only classes. */
export function Marks({ frame, colouring, isLabelled, estimate }: PointsProps) {
  const filter = useExplorer(selectFilter);
  const { table } = filter;
  useExplorer(selectFitsVersion);
  const goals = useGoals(frame);
  const { points, marks, boxes, caveats } = useMemo(() => {
    const all = range(table.rowCount).map((row) => pointOf(frame, row));
    const drawn = all.flatMap((point, row) => {
      const { shape, colour } = colouring.groups[colouring.groupOf(row)]!;
      const hasFailed = table.failures.has(row);
      return point
        ? { row, point, colour, hasFailed, d: placed(hasFailed ? CROSS : shape, point) }
        : [];
    });
    return {
      points: all,
      marks: drawn,
      boxes: drawn.map(({ point }) => boxAround(point, MARK_PX)),
      caveats: drawn
        .filter(({ row }) => table.caveats?.has(row))
        .map(({ point }) => placed(CAVEAT_SHAPE, point))
        .join(''),
    };
  }, [table, frame, colouring]);
  const findFront = useCallback(
    () =>
      [...paretoFront(table, filter.rows(), goals)]
        .map((row) => ({ row, ...points[row]! }))
        .sort((a, b) => a.x - b.x),
    [table, filter, goals, points],
  );
  const frontPoints = useFront(findFront);
  const front = new Set(frontPoints.map(({ row }) => row));

  return (
    <>
      <FrontLine points={frontPoints} direction={goals[0].direction} dotRadius={7} />
      <g>
        {marks.map(({ row, d, colour, hasFailed }) => {
          const fitting = front.has(row) ? 'fits front' : 'fits';
          const status = filter.fits[row] ? fitting : hasFailed ? 'failed' : 'over';
          return <Mark key={row} row={row} d={d} colour={colour} status={status} />;
        })}
      </g>
      {caveats && <path className="caveat-mark" d={caveats} />}
      {isLabelled && (
        <PlotLabels frame={frame} front={frontPoints} marks={boxes} estimate={estimate} />
      )}
    </>
  );
}

const Mark = memo(function Mark(props: { row: number; d: string; colour: string; status: string }) {
  const { row, d, colour, status } = props;
  return (
    <path
      className={`mark ${status}`}
      data-row={row + 1}
      d={d}
      style={{ color: `var(${colour})` }}
    />
  );
});
