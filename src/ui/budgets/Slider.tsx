import './slider.css';
import { use } from 'react';
import type { ReactNode } from 'react';
import type { Side } from '../../engine/budgets';
import { briefNumber, digitsUnder } from '../../engine/format';
import { sortedRows } from '../../engine/sortedRows';
import type { Budget, NumberColumn } from '../../engine/table';
import { OriginTag } from '../kit/OriginTag';
import { trackOf } from '../scales/track';
import { useStatus } from '../useExplorer';
import { useLive } from '../useLive';
import { DecisionMap } from './DecisionMap';
import { Distribution } from './Distribution';
import { LimitHolderContext } from './limitHolder';
import { limitName } from './limitSteps';
import { handleState, useLimits } from './useLimits';
import { NO_LIMIT_PX, useSliderDrag } from './useSliderDrag';

interface Props {
  column: NumberColumn;
  sides: readonly Side[];
  /** Shows which config wins at each limit. */
  hasMap: boolean;
  /** In place of the column's own values. */
  backdrop?: ReactNode;
}

const FINE_HINT = 'Hold Shift, or pull away from the track, to move one row’s value at a time';

/** A step renders none of it: the moving parts are live. */
export function Slider({ column, sides, hasMap, backdrop }: Props) {
  const { trackRef, handlers, isFine } = useSliderDrag(column, sides);
  if (column.pending) return <Progress />;
  if (sortedRows(column.values).length === 0) {
    return <p className="slider-empty soft small row">No config has a measurement of this.</p>;
  }
  const track = trackOf(column.values);
  const { lowest, highest, type } = track.scale;
  return (
    <div
      className={`slider ${sides.map((side) => `has-${side}`).join(' ')}`}
      title={track.stops ? undefined : FINE_HINT}
      {...handlers}
    >
      <div ref={trackRef} className="slider-track">
        {backdrop ?? <Distribution column={column} />}
        <div className="slider-rail">
          <Allowed column={column} />
        </div>
        {sides.map((side) => (
          <Handle key={side} column={column} side={side} />
        ))}
        <div className="slider-ends">
          <End column={column} value={lowest} />
          {column.origin && <OriginTag origin={column.origin} />}
          {(isFine || type === 'log') && (
            <span>{isFine ? 'one value at a time' : 'log scale'}</span>
          )}
          <End column={column} value={highest} />
        </div>
        <div className="slider-map">{hasMap && <DecisionMap column={column} />}</div>
      </div>
    </div>
  );
}

/** The lowest or the highest figure, which never rounds to within a limit that it breaks. */
function End({ column, value }: { column: NumberColumn; value: number }) {
  const { select } = use(LimitHolderContext);
  const live = useLive((state) => digitsUnder(value, select(state, column.name)));
  return <span ref={live((digits) => ({ text: briefNumber(value, digits) }))} />;
}

/** The stretch of the rail between the limits. */
function Allowed({ column }: { column: NumberColumn }) {
  const { select } = use(LimitHolderContext);
  const live = useLive((state) => select(state, column.name));
  const { position } = trackOf(column.values);
  const looksOf = ({ min, max }: Budget) => {
    const from = min === undefined ? 0 : position(min);
    const to = max === undefined ? 1 : position(max);
    return { style: { transform: `translateX(${from * 100}%) scaleX(${Math.max(0, to - from)})` } };
  };
  return <div ref={live(looksOf)} />;
}

function Progress() {
  const { percent, error } = useStatus(({ sweep }) => sweep);
  return (
    <p className="slider-empty soft small row">{error ?? `Simulating every config: ${percent}%`}</p>
  );
}

function Handle({ column, side }: { column: NumberColumn; side: Side }) {
  const { select } = use(LimitHolderContext);
  const live = useLive((state) => select(state, column.name)[side]);
  const { moveByKey, end } = useLimits(column, 'keys');
  const { position } = trackOf(column.values);
  const rest = side === 'max' ? `calc(100cqw + ${NO_LIMIT_PX}px)` : `${-NO_LIMIT_PX}px`;
  const looksOf = (limit: number | undefined) => ({
    style: { translate: limit === undefined ? rest : `${position(limit) * 100}cqw` },
    ...handleState(column, side, limit),
  });
  return (
    <div
      ref={live(looksOf)}
      className="slider-handle"
      data-side={side}
      role="slider"
      tabIndex={0}
      aria-label={limitName(column, side)}
      onKeyDown={(event) => moveByKey(side, event)}
      onKeyUp={end}
    />
  );
}
