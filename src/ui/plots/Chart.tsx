import { memo, useMemo } from 'react';
import type { ReactNode } from 'react';
import { withoutMiddle } from '../kit/textRoom';
import { tickLabel, ticksOf, ZERO_BAND } from '../scales/axisScale';
import type { AxisScale } from '../scales/axisScale';
import { useSize } from '../useSize';
import type { Size } from '../useSize';
import { INSET_PX, plotAxis } from './frame';
import type { PlotAxis, PlotFrame } from './frame';
import type { PlotSetup } from './plotSetup';

export interface Layout {
  /** Where the marks go. Left of it stand the y axis's labels. */
  readonly area: Size & { readonly left: number };
  readonly frame: PlotFrame;
  /** Labels by their distance from the area's left or bottom edge, in pixels. */
  readonly labels: Record<'x' | 'y', ReadonlyMap<number, string>>;
}

interface Props {
  setup: PlotSetup;
  children: (layout: Layout) => ReactNode;
}

/** Axes that fill the room they are given, with `children` over them. */
export function Chart({ setup, children }: Props) {
  const [sizeRef, size] = useSize();
  const layout = useMemo(() => layOut(setup, size), [setup, size]);
  return (
    <div ref={sizeRef} className="plot-chart">
      {layout && <Axes size={size} {...layout} />}
      {layout && children(layout)}
    </div>
  );
}

const X_AXIS_HEIGHT = 20;
const CHARACTER_PX = 6.6;
const LEAST_SIDE_PX = 100;

/** Null until the plot has been given room. */
function layOut({ x, y }: PlotSetup, size: Size): Layout | null {
  if (Math.min(size.width, size.height) < LEAST_SIDE_PX) return null;
  const height = size.height - X_AXIS_HEIGHT;
  const yLabels = y.names
    ? namesOf(y.scale, y.names, height, size.width / 2)
    : labelsOf(y.scale, height, () => 56);
  const left = Math.min(Math.ceil(widestOf([...yLabels.values()])) + 10, size.width / 2);
  const width = size.width - left;
  return {
    area: { left, width, height },
    frame: {
      x: plotAxis(x.column, x.scale, width, 'right'),
      y: plotAxis(y.column, y.scale, height, 'up'),
    },
    labels: { x: labelsOf(x.scale, width, (labels) => widestOf(labels) + 56), y: yLabels },
  };
}

function widestOf(labels: readonly string[]): number {
  return Math.max(1, ...labels.map((label) => label.length)) * CHARACTER_PX;
}

function labelsOf(scale: AxisScale, length: number, roomFor: (labels: string[]) => number) {
  const span = length - 2 * INSET_PX;
  const margin = INSET_PX / 3 / span;
  const room = roomFor(ticksOf(scale, 5, margin).map(tickLabel));
  const count = Math.max(2, Math.floor(span / room));
  // One tick does not make a scale, and round values can be so far apart that it takes asking for more.
  const tries = [count, 2 * count].map((wanted) => ticksOf(scale, wanted, margin));
  const ticks = tries.find(({ length }) => length > 1) ?? tries[0]!;
  return new Map(ticks.map((tick) => [INSET_PX + scale.position(tick) * span, tickLabel(tick)]));
}

const NAME_PX = 15;

/** From the best on, as many names as there is room for. */
function namesOf(
  scale: AxisScale,
  names: ReadonlyMap<number, string>,
  length: number,
  width: number,
) {
  const span = length - 2 * INSET_PX;
  const stride = Math.ceil((names.size * NAME_PX) / span);
  const room = Math.floor((width - 10) / CHARACTER_PX);
  return new Map(
    [...names]
      .filter((_, at) => at % stride === 0)
      .map(([value, name]) => [INSET_PX + scale.position(value) * span, withoutMiddle(name, room)]),
  );
}

const TICK_PX = 3;

const Axes = memo(function Axes({ size, area, labels }: Layout & { size: Size }) {
  const { left, width, height } = area;
  const across = [...labels.x];
  const up = [...labels.y].map(([fromBottom, label]) => [height - fromBottom, label] as const);
  const lines = (upright: number, level: number) =>
    across.map(([x]) => `M${x} ${height}v${upright}`).join('') +
    up.map(([y]) => `M0 ${y}h${level}`).join('');
  return (
    <svg className="plot-axes" {...size} aria-hidden="true">
      <g transform={`translate(${left} 0)`}>
        <path className="grid-lines" d={lines(-height, width)} />
        <path className="axis-lines" d={`M0 0V${height}H${width}${lines(TICK_PX, -TICK_PX)}`} />
        {across.map(([x, label], at) => (
          <text key={`x${at}`} x={x} y={height + 15} textAnchor="middle">
            {label}
          </text>
        ))}
        {up.map(([y, label], at) => (
          <text key={`y${at}`} x={-6} y={y + 4} textAnchor="end">
            {label}
          </text>
        ))}
      </g>
    </svg>
  );
});

const breakAt = ({ pixel, scale }: PlotAxis) => pixel(scale.valueAt(ZERO_BAND / 2));

/** Two slashes across a log axis, between zero and the rest. */
export function ZeroBreaks({ frame: { x, y } }: { frame: PlotFrame }) {
  const across = x.scale.hasZeroBand ? `M${breakAt(x) - 4} ${y.length + 4}l4-8m0 8l4-8` : '';
  const up = y.scale.hasZeroBand ? `M-4 ${breakAt(y) + 4}l8-4m-8 0l8-4` : '';
  return <path className="zero-break" d={across + up} />;
}
