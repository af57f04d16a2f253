import { X } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { PointerEvent } from 'react';
import { hasBounds, looseSide } from '../../../engine/budgets';
import type { Side } from '../../../engine/budgets';
import { formatNumber } from '../../../engine/format';
import { titleOf } from '../../../engine/table';
import type { NumberColumn } from '../../../engine/table';
import { selectBudget } from '../../../session/selectors';
import { handleState, useLimits } from '../../budgets/useLimits';
import { IconButton } from '../../kit/IconButton';
import { tickLabel } from '../../scales/axisScale';
import { trackOf } from '../../scales/track';
import { useActions, useExplorer } from '../../useExplorer';
import { REST_PX, ticksAlong } from './layout';

const TOP_FIRST = ['max', 'min'] as const;
const SLOP_PX = 4;

interface Drag {
  /** The handle that was grabbed. Without one, the drag draws a new range. */
  readonly side: Side | undefined;
  readonly startY: number;
  readonly bottom: number;
  hasMoved: boolean;
}

/** One axis, and on it the column's budget as a range with a handle at each end. */
export function Brush({ column, x, length }: { column: NumberColumn; x: number; length: number }) {
  const { setBudget } = useActions();
  const { move, moveByKey, end } = useLimits(column, 'brush');
  const budget = useExplorer((state) => selectBudget(state, column.name));
  const dragRef = useRef<Drag | null>(null);
  const track = trackOf(column.values);
  const title = titleOf(column);
  const ticks = useMemo(() => ticksAlong(track, length), [track, length]);

  const yOf = (value: number) => REST_PX + (1 - track.position(value)) * length;
  const endOf = (side: Side) => {
    const limit = budget[side];
    if (limit !== undefined) return yOf(limit);
    return side === 'max' ? REST_PX / 2 : length + REST_PX * 1.5;
  };

  /** The nearest measurement, or no limit past that side's end of the axis. */
  const limitAt = (side: Side, clientY: number, { bottom }: Drag) => {
    const rise = bottom - REST_PX - clientY;
    const overshoot = side === 'max' ? rise - length : -rise;
    return overshoot > REST_PX / 4 ? undefined : track.nearest(rise / length);
  };

  const start = (event: PointerEvent<HTMLElement>) => {
    if (event.button !== 0 || !event.isPrimary) return;
    const side = TOP_FIRST.find((each) => each === (event.target as HTMLElement).dataset.side);
    const { bottom } = event.currentTarget.getBoundingClientRect();
    dragRef.current = { side, startY: event.clientY, bottom, hasMoved: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const follow = ({ clientY, isPrimary }: PointerEvent) => {
    const drag = dragRef.current;
    if (!drag || !isPrimary) return;
    drag.hasMoved ||= Math.abs(clientY - drag.startY) > SLOP_PX;
    if (!drag.hasMoved) return;
    if (drag.side) return move({ [drag.side]: limitAt(drag.side, clientY, drag) });
    move({
      min: limitAt('min', Math.max(clientY, drag.startY), drag),
      max: limitAt('max', Math.min(clientY, drag.startY), drag),
    });
  };
  const stop = () => {
    dragRef.current = null;
    end();
  };
  const finish = ({ clientY }: PointerEvent) => {
    const drag = dragRef.current;
    const side = looseSide(column);
    // A tap on the axis asks for this value or a better one.
    if (drag && !drag.hasMoved && !drag.side) move({ [side]: limitAt(side, clientY, drag) });
    stop();
  };

  const [top, bottom] = [endOf('max'), endOf('min')];
  return (
    <div className="brush" style={{ left: x }} role="group" aria-label={`${title} axis`}>
      <div className="brush-ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick} style={{ top: yOf(tick) }}>
            {tickLabel(tick)}
          </span>
        ))}
      </div>
      <div
        className="brush-strip"
        onPointerDown={start}
        onPointerMove={follow}
        onPointerUp={finish}
        onPointerCancel={stop}
      >
        {hasBounds(budget) && (
          <div className="brush-range" style={{ top, height: Math.max(0, bottom - top) }} />
        )}
        {TOP_FIRST.map((side) => (
          <div
            key={side}
            className="brush-handle"
            style={{ top: endOf(side) }}
            data-side={side}
            role="slider"
            tabIndex={0}
            aria-orientation="vertical"
            aria-label={`${side === 'max' ? 'Upper' : 'Lower'} limit of ${title}`}
            {...handleState(column, side, budget[side])}
            onKeyDown={(event) => moveByKey(side, event)}
            onKeyUp={end}
          >
            {budget[side] !== undefined && (
              <span>{`${side === 'max' ? '≤' : '≥'} ${formatNumber(budget[side], 4)}`}</span>
            )}
          </div>
        ))}
      </div>
      {hasBounds(budget) && (
        <IconButton
          icon={X}
          className="brush-clear"
          label={`Clear the limits of ${title}`}
          title="Clear these limits"
          onClick={() => setBudget(column.name, { min: undefined, max: undefined })}
        />
      )}
    </div>
  );
}
