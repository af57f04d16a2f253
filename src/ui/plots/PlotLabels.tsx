import { pairs } from 'd3-array';
import { memo } from 'react';
import { shortName } from '../../engine/names';
import type { Table } from '../../engine/table';
import { selectPick, selectTable } from '../../session/selectors';
import { withoutMiddle } from '../kit/textRoom';
import { useExplorer } from '../useExplorer';
import { pointOf } from './frame';
import type { PlotFrame, Point } from './frame';
import { useGoals } from './Front';
import { boxAround, charactersIn, placeLabel } from './labels';
import type { Box } from './labels';

const PICK = 'Pick: ';
const FRONT = 'Pareto front';
const RING_PX = 10;
/** A label may be this long on any plot that holds it, and on a wide one take half of the width. */
const ENOUGH_CHARACTERS = 42;
/** Where along the front its label may stand, the likeliest first. */
const STATIONS = [0.5, 0.35, 0.65, 0.15, 0.85];

interface Props {
  frame: PlotFrame;
  /** In their order along it. */
  front: readonly Point[];
  marks?: readonly Box[];
  estimate: Point | null;
}

/** Names the pick and the front where they stand. */
export const PlotLabels = memo(function PlotLabels({ frame, front, marks = [], estimate }: Props) {
  const table = useExplorer(selectTable);
  const pick = useExplorer(selectPick);
  const [goalX, goalY] = useGoals(frame);
  const better = { x: goalX.direction === 'min' ? -1 : 1, y: goalY.direction === 'min' ? 1 : -1 };
  const [width, height] = [frame.x.length, frame.y.length];
  const drawn = [...marks, ...stepsOf(front, better)];
  const around = { width, height, better, drawn, taken: [] as Box[] };
  const label = (kind: string, text: string, anchors: readonly Point[]) => {
    const box = placeLabel(text, anchors, around);
    around.taken.push(box);
    return <Label kind={kind} text={text} {...box} />;
  };

  const point = pick === null ? null : pointOf(frame, pick);
  if (point) around.taken.push(boxAround(point, RING_PX));
  if (estimate) around.taken.push(boxAround(estimate, RING_PX));
  // Beside the pick's ring, it would read as the pick's label.
  const apart = front.filter(({ x, y }) => x !== point?.x || y !== point.y);
  const stations = STATIONS.flatMap((share) => apart[Math.floor(share * apart.length)] ?? front);
  return (
    <>
      {point && label('of-pick', pickLabel(table, pick!, width), [point])}
      {front.length > 0 && label('of-front', FRONT, [...new Set(stations)])}
    </>
  );
});

function pickLabel(table: Table, pick: number, width: number): string {
  const whole = PICK + shortName(table, pick);
  const wanted = Math.max(ENOUGH_CHARACTERS, charactersIn(width / 2, whole));
  const room = Math.min(wanted, charactersIn(width, whole));
  return withoutMiddle(PICK + shortName(table, pick, room - PICK.length), room);
}

function Label({ kind, text, ...box }: Box & { kind: string; text: string }) {
  return (
    <g className={`plot-label ${kind}`}>
      {kind === 'of-front' && <title>Nothing that fits beats these configs on both axes</title>}
      <rect {...box} rx={4} />
      <text x={box.x + box.width / 2} y={box.y + 12.5}>
        {text}
      </text>
    </g>
  );
}

const MOST_STEPS = 40;

/** The level and the upright part of each step of the front, or of a few that stand for many. */
function stepsOf(front: readonly Point[], better: Point): Box[] {
  const stride = Math.ceil(front.length / MOST_STEPS);
  const corners = front.filter((_, at) => at % stride === 0).sort((a, b) => (b.x - a.x) * better.x);
  return pairs(corners).flatMap(([from, to]) => [
    { x: Math.min(from.x, to.x), y: from.y, width: Math.abs(to.x - from.x), height: 0 },
    { x: to.x, y: Math.min(from.y, to.y), width: 0, height: Math.abs(to.y - from.y) },
  ]);
}
