import { CartesianGrid, Line, LineChart, ReferenceLine, XAxis, YAxis } from 'recharts';
import { formatFigure } from '../../sim/figures';
import type { Point } from '../../sim/timeline';

/** Where the plot lies in a chart. The crosshair and the lanes line up with it. */
export const PLOT_INSET = { left: 56, right: 14 };

interface Series {
  readonly points: readonly Point[];
  readonly color: string;
  readonly width?: number;
  readonly stepped?: boolean;
}

/** A level to compare the series with, such as a threshold. */
interface Level {
  readonly value: number;
  readonly color: string;
  readonly dashes: string;
}

interface Props {
  seconds: number;
  height: number;
  series: readonly Series[];
  levels?: readonly Level[];
  /** For counts: the axis then has whole numbers, and room for only a few. */
  counts?: boolean;
  unit?: string;
  showTime?: boolean;
}

const TICK = { fill: 'var(--ink-soft)', fontSize: 11 };

export function TimeChart(props: Props) {
  const { seconds, height, series, levels = [], counts, unit = '', showTime } = props;
  const axis = { type: 'number', tick: TICK, stroke: 'var(--faint)' } as const;
  return (
    <div aria-hidden>
      <LineChart
        responsive
        style={{ width: '100%', height }}
        margin={{ top: 8, right: PLOT_INSET.right, bottom: showTime ? 0 : 8, left: 0 }}
        accessibilityLayer={false}
      >
        <CartesianGrid stroke="var(--line)" vertical={false} />
        <XAxis
          {...axis}
          dataKey="time"
          domain={[0, seconds]}
          ticks={[0, 1, 2, 3, 4].map((quarter) => (quarter * seconds) / 4)}
          unit=" s"
          height={22}
          hide={!showTime}
          allowDataOverflow
        />
        <YAxis
          {...axis}
          width={PLOT_INSET.left}
          allowDecimals={!counts}
          tickCount={counts ? 3 : 5}
          tickFormatter={(value: number) => `${formatFigure(value)}\u00a0${unit}`.trim()}
        />
        {levels.map(({ value, color, dashes }) => (
          <ReferenceLine
            key={dashes}
            y={value}
            stroke={color}
            strokeWidth={1.5}
            strokeDasharray={dashes}
            ifOverflow="extendDomain"
          />
        ))}
        {series.map(({ points, color, width = 1.75, stepped }) => (
          <Line
            key={color}
            data={points}
            dataKey="value"
            type={stepped ? 'stepAfter' : 'linear'}
            stroke={color}
            strokeWidth={width}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </div>
  );
}

/** Names each line, after a sample of it. */
export function ChartKey({ lines }: { lines: Record<string, Partial<Series & Level>> }) {
  return (
    <p className="chart-key">
      {Object.entries(lines).map(([name, { color, dashes, width = 2 }]) => (
        <span key={name}>
          <svg width="18" height="8" aria-hidden>
            <path d="M0 4h18" stroke={color} strokeWidth={width} strokeDasharray={dashes} />
          </svg>
          {name}
        </span>
      ))}
    </p>
  );
}
