import { memo } from 'react';
import type { Direction } from '../../engine/table';
import type { Point } from './frame';

const MOST_DOTS = 80;

interface Props {
  points: readonly Point[];
  /** Which way is better along x. */
  direction: Direction;
  dotRadius: number;
}

/** The edge of what the front dominates: steps, since nothing was measured between two configs. */
export const FrontLine = memo(function FrontLine({ points, direction, dotRadius: r }: Props) {
  const bestFirst = points.toSorted((a, b) => (direction === 'min' ? a.x - b.x : b.x - a.x));
  const steps = bestFirst.map(({ x, y }, index) => (index === 0 ? `M${x} ${y}` : `H${x}V${y}`));
  const dots = (points.length <= MOST_DOTS ? points : []).map(
    ({ x, y }) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  );
  return (
    <>
      <path className="front-line" d={steps.join('')} />
      <path className="front-dots" d={dots.join('')} />
    </>
  );
});
