import { range } from 'd3-array';
import { useRef } from 'react';
import type { PointerEvent } from 'react';
import { looseSide, SIDES } from '../../engine/budgets';
import type { Side } from '../../engine/budgets';
import { clamp } from '../../engine/numbers';
import { sortedRows } from '../../engine/sortedRows';
import { selectBudget } from '../../session/selectors';
import type { ExplorerState } from '../../session/state';
import { limitName } from '../budgets/limitSteps';
import { useLimits } from '../budgets/useLimits';
import { nearestMeasurement } from '../scales/track';
import { useExplorer } from '../useExplorer';
import { useLive } from '../useLive';
import { INSET_PX } from './frame';
import type { PlotFrame } from './frame';

type Corner = readonly [along: number, across: number];

const EDGE_PX = 3;
/** A pill of 6 by 20 pixels: five corners for each half circle. */
const GRIP = [-1, 1].flatMap((end) =>
  range(5).map((corner): Corner => {
    const angle = (corner * Math.PI) / 4;
    return [3 * end * Math.cos(angle), end * (7 + 3 * Math.sin(angle))];
  }),
);
/** Lines often lie on marks, so a press that moves less than this is a click on the mark. */
const CLICK_SLOP_PX = 3;

export function BudgetLines({ frame }: { frame: PlotFrame }) {
  const names = frame.x.column === frame.y.column ? (['x'] as const) : (['x', 'y'] as const);
  return names.flatMap((name) =>
    SIDES.map((side) => <BudgetLine key={name + side} frame={frame} name={name} side={side} />),
  );
}

/** One limit as a line to drag. Without a limit, its grip waits at the edge. */
function BudgetLine({ frame, name, side }: { frame: PlotFrame; name: 'x' | 'y'; side: Side }) {
  const { column, scale, length, pixel, positionAt } = frame[name];
  const { move, end } = useLimits(column, 'line');
  const selectLimit = (state: ExplorerState) => selectBudget(state, column.name)[side];
  const hasLimit = useExplorer((state) => selectLimit(state) !== undefined);
  const live = useLive(selectLimit);
  const pressRef = useRef({ x: 0, y: 0, hasDragged: false });
  const waitsAtEdge = side === looseSide(column) && sortedRows(column.values).length > 0;
  if (!hasLimit && !waitsAtEdge) return null;

  const isUpright = name === 'x';
  const across = frame[isUpright ? 'y' : 'x'].length;
  const edge = isUpright === (side === 'max') ? length : 0;
  const placeOf = (limit?: number) =>
    clamp(limit === undefined ? edge : pixel(limit), EDGE_PX, length - EDGE_PX);
  /** An outline as if the line stood upright. As points, it costs a step no style and no transform. */
  const shape = (cornersAt: (at: number) => readonly Corner[]) =>
    live((limit) => ({
      points: cornersAt(placeOf(limit))
        .map((corner) => (isUpright ? corner : corner.toReversed()))
        .join(' '),
    }));
  const line = shape((at) => [
    [at, 0],
    [at, across],
  ]);
  const shade = shape((at) => [
    [at, 0],
    [at, across],
    [edge, across],
    [edge, 0],
  ]);
  const grip = shape((at) => GRIP.map(([along, aside]) => [at + along, across / 2 + aside]));

  const drag = (event: PointerEvent<SVGGElement>) => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const press = pressRef.current;
    press.hasDragged ||=
      Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLOP_PX;
    if (!press.hasDragged) return;
    const box = event.currentTarget.ownerSVGElement!.getBoundingClientRect();
    const to = isUpright ? event.clientX - box.left : event.clientY - box.top;
    const isAtEdge = (edge === 0 ? to : edge - to) < INSET_PX / 2;
    const nearest = nearestMeasurement(column.values, scale, positionAt(to));
    move({ [side]: isAtEdge && waitsAtEdge ? undefined : nearest });
  };

  return (
    <>
      {hasLimit && <polygon ref={shade} className="budget-shade" />}
      <g
        className={`budget-handle ${name}`}
        data-limit={`${side}.${column.name}`}
        onPointerDown={(event) => {
          pressRef.current = { x: event.clientX, y: event.clientY, hasDragged: false };
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={drag}
        onLostPointerCapture={end}
        onClick={(event) => pressRef.current.hasDragged && event.stopPropagation()}
      >
        <title>{`${limitName(column, side)}: drag to change`}</title>
        <polyline ref={line} className="budget-target" />
        {hasLimit && <polyline ref={line} className="budget-line" />}
        <polygon ref={grip} className="budget-grip" />
      </g>
    </>
  );
}
