import { range } from 'd3-array';
import { memo, useMemo } from 'react';
import type { Group } from '../../../engine/explain/groups';
import { cellText, titleOf } from '../../../engine/table';
import type { Column } from '../../../engine/table';
import { axisTitle } from '../../kit/axisTitle';
import { Axes, layOut } from '../../plots/Axes';
import { BudgetLines } from '../../plots/BudgetLines';
import { pointOf } from '../../plots/frame';
import type { PlotFrame } from '../../plots/frame';
import { FrontLine } from '../../plots/FrontLine';
import type { PlotSetup } from '../../plots/plotSetup';
import { Rings } from '../../plots/Rings';
import { useGoals } from '../../plots/useGoals';
import { ZeroBreaks } from '../../plots/ZeroBreaks';
import { useActions } from '../../useExplorer';
import type { Latest } from '../../useJob';
import { useSize } from '../../useSize';
import { groupMark } from './groupMark';

/** A longer front is drawn as its line and its pick alone. */
const MOST_MARKS = 40;
const MOST_BACKDROP_ROWS = 300;

interface Props {
  setup: PlotSetup;
  by: Column;
  groups: Latest<readonly Group[]>;
}

export function GroupFronts({ setup, by, groups }: Props) {
  const [x, y] = [setup.x.column, setup.y.column];
  const [sizeRef, size] = useSize();
  const layout = useMemo(() => layOut(setup, size), [setup, size]);
  const frame = layout?.frame;
  return (
    <figure className="plot groups-fronts small">
      <span className="clipped">{axisTitle(y)}</span>
      <div ref={sizeRef} className="plot-chart">
        {layout && frame && (
          <>
            <Axes layout={layout} />
            <div
              className="plot-layer"
              style={{ left: layout.left, width: frame.x.length, height: frame.y.length }}
            >
              <svg
                role="img"
                aria-label={`The front of each ${titleOf(by)}: ${titleOf(y)} against ${titleOf(x)}`}
              >
                <ZeroBreaks frame={frame} />
                <BudgetLines frame={frame} />
                {x.values.length <= MOST_BACKDROP_ROWS && <Backdrop frame={frame} by={by} />}
                <g className={groups.current ? undefined : 'lagging'}>
                  {groups.value?.toReversed().map((group) => (
                    <Front key={group.value} frame={frame} by={by} group={group} />
                  ))}
                </g>
                <Rings frame={frame} hasCentres={false} />
              </svg>
            </div>
          </>
        )}
      </div>
      <span className="clipped at-end">{axisTitle(x)}</span>
    </figure>
  );
}

/** Every row, faintly, to show what the fronts were chosen from. */
const Backdrop = memo(function Backdrop({ frame, by }: { frame: PlotFrame; by: Column }) {
  return range(frame.x.column.values.length).map((row) => {
    const point = pointOf(frame, row);
    const { style, shape } = groupMark(by, cellText(by, row));
    const transform = point && `translate(${point.x} ${point.y}) scale(0.8)`;
    return (
      transform && (
        <path key={row} className="mark fits backdrop" d={shape} {...{ style, transform }} />
      )
    );
  });
});

function Front({ frame, by, group }: { frame: PlotFrame; by: Column; group: Group }) {
  const { toggleSelected, setHovered } = useActions();
  const [{ direction }] = useGoals(frame);
  const { style, shape } = groupMark(by, group.value);
  const front = [...group.front];
  const marked = new Set([...(front.length <= MOST_MARKS ? front : []), group.pick]);
  return (
    <g className="group-front" data-group={group.value} style={style}>
      <FrontLine
        points={front.flatMap((row) => pointOf(frame, row) ?? [])}
        direction={direction}
        dotRadius={0}
      />
      {[...marked].map((row) => {
        const point = row === null ? null : pointOf(frame, row);
        if (row === null || !point) return null;
        return (
          <path
            key={row}
            className="mark fits"
            d={shape}
            style={style}
            transform={`translate(${point.x} ${point.y}) scale(${row === group.pick ? 1.35 : 0.9})`}
            onPointerEnter={() => setHovered(row)}
            onPointerLeave={() => setHovered(null)}
            onClick={() => toggleSelected(row)}
          >
            <title>{group.value}</title>
          </path>
        );
      })}
    </g>
  );
}
