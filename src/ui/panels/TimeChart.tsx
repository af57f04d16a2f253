import { max, min } from 'd3-array';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Line, LineChart, usePlotArea, useYAxisScale, XAxis, YAxis } from 'recharts';
import { formatCount, formatNumber } from '../../engine/format';
import { formatMs } from '../../sim/figures';
import type { TimePoint } from '../../sim/timeline';
import type { Size } from '../useSize';
import { PLOT_INSET } from './ChartBox';

/** Each is styled by its name, as a class. */
interface Series {
  readonly name: string;
  readonly points: readonly TimePoint[];
  readonly stepped?: boolean;
}

/** A time to compare the series with, such as a threshold. The lowest comes first. */
interface Level {
  readonly name: string;
  readonly ms: number;
}

interface Props extends Size {
  seconds: number;
  series: readonly Series[];
  levels?: readonly Level[];
  /** The values are counts, and not times in ms. */
  counts?: boolean;
  /** For a chart that stands over another with the same times. */
  hideTime?: boolean;
  /** Room between the lines and the time axis, in pixels, for `children` to draw in. */
  below?: number;
  children?: ReactNode;
}

/** Where a series goes this many times above the levels, a linear axis would press them together. */
const LOG_FROM = 5;
const LABEL_PX = 11;
const MARGIN = { top: 6, right: PLOT_INSET.right, bottom: 0, left: 0 };
const AXIS = {
  type: 'number',
  tickLine: false,
  axisLine: false,
  interval: 0,
  allowDataOverflow: true,
} as const;

/** On one line, however narrow the axis. */
const formatTick = (ms: number) => formatMs(ms).replace(' ', '\u00a0');

export default function TimeChart(props: Props) {
  const {
    width,
    height,
    seconds,
    series,
    levels = [],
    counts,
    hideTime,
    below = 0,
    children,
  } = props;
  const heights = levels.map(({ ms }) => ms);
  const values = [...series.flatMap(({ points }) => points.map(({ value }) => value)), ...heights];
  const [lowest, highest] = [min(values) ?? 0, max(values) || 1];
  const isLog = heights.length > 1 && lowest > 0 && highest > LOG_FROM * max(heights)!;
  const top = roundUp(isLog ? 1.5 * highest : highest);
  const [from, to] = [
    isLog ? 10 ** Math.floor(Math.log10(lowest)) : 0,
    counts ? Math.ceil(top) : top,
  ];
  // An axis that is given a new object or function lays the whole chart out again.
  const timeTicks = useMemo(
    () => ({
      ticks: [0, 1, 2, 3, 4].map((quarter) => (quarter * seconds) / 4),
      tickFormatter: (second: number) =>
        formatNumber(second) + (second === seconds ? '\u00a0s' : ''),
    }),
    [seconds],
  );
  const domain = useMemo(() => [from, to], [from, to]);
  const padding = useMemo(() => ({ bottom: below }), [below]);
  return (
    <LineChart
      // Its scale follows its props a render late, and a log scale has no place for a new 0.
      key={String(isLog)}
      width={width}
      height={height}
      margin={MARGIN}
      accessibilityLayer={false}
    >
      <XAxis
        {...AXIS}
        dataKey="time"
        domain={[0, seconds]}
        {...timeTicks}
        tickSize={2}
        height={15}
        tick={!hideTime}
      />
      <YAxis
        {...AXIS}
        scale={isLog ? 'log' : 'linear'}
        domain={domain}
        ticks={domain}
        tickFormatter={counts ? formatCount : formatTick}
        tickSize={3}
        width={PLOT_INSET.left}
        padding={padding}
      />
      {children}
      <Levels levels={levels} domain={domain} isLog={isLog} />
      {series.map(({ name, points, stepped }) => (
        <Line
          key={name}
          className={name}
          data={points}
          dataKey="value"
          type={stepped ? 'stepAfter' : 'linear'}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </LineChart>
  );
}

/** To a figure that reads at a glance, with a little room above. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 12].find((each) => each * power > value)!;
}

/** The edges of the plot, and each level with its time at the right. */
function Levels({
  levels,
  domain,
  isLog,
}: {
  levels: readonly Level[];
  domain: number[];
  isLog: boolean;
}) {
  const [area, scale] = [usePlotArea(), useYAxisScale()];
  if (!area || !scale) return null;
  const across = (value: number) => `M${area.x} ${Math.round(scale(value)!) + 0.5}h${area.width}`;
  const labelY = (at: number): number =>
    Math.min(scale(levels[at]!.ms)!, at > 0 ? labelY(at - 1) - LABEL_PX : Infinity);
  return (
    <g>
      <path className="chart-edge" d={domain.map(across).join('')} />
      {isLog && (
        <text x={area.x - 5} y={(scale(domain[0])! + scale(domain[1])!) / 2} className="before">
          log
        </text>
      )}
      {levels.map(({ name, ms }, at) => (
        <g key={name} className={`chart-level ${name}`}>
          <path d={across(ms)} />
          <text x={area.x + area.width + 4} y={labelY(at)} className="after">
            {formatMs(ms)}
          </text>
        </g>
      ))}
    </g>
  );
}
