import { memo, useMemo } from 'react';
import type { Direction, Objective } from '../../engine/table';
import { selectFitsVersion, selectTable } from '../../session/selectors';
import { goalFor } from '../../view/inPlay';
import { stableList } from '../../view/stableList';
import { useExplorer } from '../useExplorer';
import type { PlotFrame, Point } from './frame';

/** Which way is better along a plot's x and y. */
export function useGoals({ x, y }: PlotFrame): readonly [Objective, Objective] {
  const table = useExplorer(selectTable);
  const objective = useExplorer((state) => state.view.question.objective);
  return useMemo(
    () => [goalFor(table, objective, x.column.name), goalFor(table, objective, y.column.name)],
    [table, objective, x, y],
  );
}

/** What a memoised `find` gives for the rows that fit now. Most steps leave it the same array. */
export function useFront<Item>(find: () => Item[]): readonly Item[] {
  const frontAt = useMemo(() => stableList((_version: number) => find()), [find]);
  return useExplorer((state) => frontAt(selectFitsVersion(state)));
}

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
