import { range } from 'd3-array';
import { memo, useMemo } from 'react';
import { paretoFront } from '../../engine/front';
import { selectResult } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import type { Colouring, Group } from './colouring';
import { pointOf } from './frame';
import type { PlotFrame, Point } from './frame';
import { FrontLine } from './FrontLine';
import { PlotLabels } from './PlotLabels';
import { useGoals } from './useGoals';

const CROSS = 'M-3.5-3.5l7 7m0-7l-7 7';
/** An exclamation mark, above and to the right. */
export const CAVEAT_SHAPE = 'M8-10v5m0 3.5v.1';

export interface PointsProps {
  frame: PlotFrame;
  colouring: Colouring;
  isLabelled: boolean;
}

/** A shaped mark for each row of a small table, and their front. */
export function Marks({ frame, colouring, isLabelled }: PointsProps) {
  const { table, filter } = useExplorer(selectResult);
  const goals = useGoals(frame);
  const points = useMemo(
    () => range(table.rowCount).map((row) => pointOf(frame, row)),
    [table, frame],
  );
  const front = [...paretoFront(table, filter.rows(), goals)];

  const frontPoints = front.map((row) => points[row]!).sort((a, b) => a.x - b.x);

  const marksOf = (fits: number) =>
    points.map((point, row) => {
      if (!point || filter.fits[row] !== fits) return null;
      const status = fits ? 'fits' : table.failures.has(row) ? 'failed' : 'over';
      const group = colouring.groups[colouring.groupOf(row)]!;
      return <Mark key={row} {...{ row, point, group, status }} onFront={front.includes(row)} />;
    });
  return (
    <>
      <g>{marksOf(0)}</g>
      <FrontLine points={frontPoints} direction={goals[0].direction} dotRadius={7} />
      <g>{marksOf(1)}</g>
      {[...(table.caveats?.keys() ?? [])].map((row) => {
        const point = points[row];
        return (
          point && (
            <path
              key={row}
              className="caveat-mark"
              d={CAVEAT_SHAPE}
              transform={`translate(${point.x} ${point.y})`}
            />
          )
        );
      })}
      {isLabelled && (
        <PlotLabels
          frame={frame}
          front={frontPoints}
          marks={points.filter((point) => point !== null)}
        />
      )}
    </>
  );
}

interface MarkProps {
  row: number;
  point: Point;
  group: Group;
  status: string;
  onFront: boolean;
}

const Mark = memo(function Mark({ row, point, group, status, onFront }: MarkProps) {
  return (
    <path
      className={`mark ${status}${onFront ? ' front' : ''}`}
      data-row={row + 1}
      d={status === 'failed' ? CROSS : group.shape}
      transform={`translate(${point.x} ${point.y})`}
      style={{ color: `var(${group.colour})` }}
    />
  );
});
