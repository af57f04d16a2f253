import { useRef, useState } from 'react';
import type { PointerEvent } from 'react';
import type { Side } from '../../engine/budgets';
import type { NumberColumn } from '../../engine/table';
import { trackOf } from '../scales/track';
import { stepLimit } from './limitSteps';
import type { Limit } from './limitSteps';
import { useLimits } from './useLimits';

/** How far past the track's end the handle rests at "no limit". */
export const NO_LIMIT_PX = 24;
const TOUCH_SLOP_PX = 4;
const FINE_PULL_PX = 80;
const FINE_STEP_PX = 6;

interface Drag {
  readonly side: Side;
  readonly box: DOMRect;
  readonly startX: number;
  readonly onHandle: boolean;
  hasMoved: boolean;
  fineFrom: { x: number; limit: Limit } | null;
}

/**
 * Pointer handling for a slider. It always lands on a measurement. Where those are too close to
 * tell apart, holding Shift or pulling away from the track steps through them one by one.
 */
export function useSliderDrag(column: NumberColumn, sides: readonly Side[]) {
  const { limitOn, move, end } = useLimits(column, 'slider');
  const trackRef = useRef<HTMLDivElement>(null);
  const dragRef = useRef<Drag | null>(null);
  const [isFine, setFine] = useState(false);
  const track = trackOf(column.values);

  const moveTo = (drag: Drag, { clientX, clientY, shiftKey }: PointerEvent) => {
    const { side, box } = drag;
    const wantsFine = !track.stops && (shiftKey || Math.abs(clientY - box.bottom) > FINE_PULL_PX);
    drag.fineFrom = wantsFine ? (drag.fineFrom ?? { x: clientX, limit: limitOn(side) }) : null;
    drag.hasMoved = true;
    if (wantsFine !== isFine) setFine(wantsFine);
    let limit: Limit;
    if (drag.fineFrom) {
      const steps = Math.round((clientX - drag.fineFrom.x) / FINE_STEP_PX);
      limit = stepLimit(column.values, side, drag.fineFrom.limit, steps);
    } else if ((side === 'max' ? clientX - box.right : box.left - clientX) < NO_LIMIT_PX / 2) {
      limit = track.nearest((clientX - box.left) / box.width);
    }
    move({ [side]: limit });
  };

  const nearestSide = (x: number, box: DOMRect) => {
    const distance = (side: Side) => {
      const limit = limitOn(side);
      const rest = side === 'max' ? box.right + NO_LIMIT_PX : box.left - NO_LIMIT_PX;
      const handleX = limit === undefined ? rest : box.left + track.position(limit) * box.width;
      // The nudge parts two handles on one value.
      return Math.abs(x - handleX - (side === 'max' ? 1 : -1));
    };
    return sides.reduce((a, b) => (distance(a) <= distance(b) ? a : b));
  };

  const stop = () => {
    dragRef.current = null;
    setFine(false);
    end();
  };

  const handlers = {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.button !== 0 || !event.isPrimary) return;
      const box = trackRef.current!.getBoundingClientRect();
      const side = nearestSide(event.clientX, box);
      const handle = event.currentTarget.querySelector<HTMLElement>(`[data-side=${side}]`)!;
      const onHandle = event.target === handle;
      const drag = { side, box, onHandle, startX: event.clientX, hasMoved: false, fineFrom: null };
      dragRef.current = drag;
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      handle.focus({ preventScroll: true });
      // A finger may be starting to scroll the page, so it waits for a move or a tap.
      if (!onHandle && event.pointerType !== 'touch') moveTo(drag, event);
    },
    onPointerMove(event: PointerEvent) {
      const drag = dragRef.current;
      if (!drag || !event.isPrimary) return;
      const slop = event.pointerType === 'touch' ? TOUCH_SLOP_PX : 0;
      if (drag.hasMoved || Math.abs(event.clientX - drag.startX) > slop) moveTo(drag, event);
    },
    onPointerUp(event: PointerEvent) {
      const drag = dragRef.current;
      if (drag && !drag.hasMoved && !drag.onHandle) moveTo(drag, event);
      stop();
    },
    onPointerCancel: stop,
  };
  return { trackRef, handlers, isFine };
}
