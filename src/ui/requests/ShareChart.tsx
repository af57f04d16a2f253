import { max, min, range } from 'd3-array';
import { memo } from 'react';
import { briefNumber, formatPercent } from '../../engine/format';
import { clamp } from '../../engine/numbers';
import { TIME_TITLES } from '../../engine/requests/requests';
import type { Requests, Time } from '../../engine/requests/requests';
import { shareWithin, sortedTimes } from '../../engine/requests/statistics';
import { axisScale, tickLabel, ticksOf } from '../scales/axisScale';
import { useAtRest } from '../useExplorer';
import { useSize } from '../useSize';

export interface Contender {
  readonly row: number;
  readonly part: 'pick' | 'best' | 'rival';
  readonly runs: readonly Requests[];
}

interface Props {
  time: Time;
  limit: number | undefined;
  contenders: readonly Contender[];
}

const MARGIN = { left: 38, right: 10, top: 22, bottom: 22 };
const SHARES = [0, 0.25, 0.5, 0.75, 1];
const LABEL = { width: 46, height: 14 };
const TICK_ROOM = 56;
/** Times that span more than this factor are on a log scale, where a tail stays in sight. */
const MOST_LINEAR_SPAN = 12;

/**
 * For each time, the share of the requests sent that came within it. A curve meets the limit at the
 * share that passed, and ends short of 100% by those that were lost.
 */
export const ShareChart = memo(function ShareChart({ time, limit, contenders }: Props) {
  const [ref, { width, height }] = useSize();
  // The axis makes room for a limit once it rests, and never moves under a drag of it.
  const restingLimit = useAtRest(({ view }) => view.shape.requestLimits?.[time]);
  const scale = scaleFor(contenders, time, restingLimit);
  const [left, right] = [MARGIN.left, width - MARGIN.right];
  const [top, bottom] = [MARGIN.top, height - MARGIN.bottom];
  const xOf = (ms: number) => left + clamp(scale.position(ms), 0, 1) * (right - left);
  const yOf = (share: number) => bottom - share * (bottom - top);

  const curves = contenders
    .filter(({ runs }) => runs.some(({ times }) => times[time]))
    .map(({ part, runs }) => {
      const pointAt = (x: number) =>
        `${x} ${yOf(shareWithin(runs, time, scale.valueAt((x - left) / (right - left)))).toFixed(1)}`;
      const line = `M${[...range(left, right, 2), right + 0.01].map(pointAt).join('L')}`;
      return { part, line, share: shareWithin(runs, time, limit ?? Infinity) };
    });
  const lost = 1 - shareWithin(contenders[0]!.runs, time, Infinity);
  const title = TIME_TITLES[time];
  const shares = curves.map(({ part, share }) => `${part} ${formatPercent(share, 3)}`).join(', ');
  const x = limit === undefined ? right : xOf(limit);
  const labelYs = apart(
    curves.map(({ share }) => yOf(share)),
    top,
    bottom,
  );
  // Beyond the limit, the room under a curve is clear. Before it, the room above is.
  const isBeyond = x + LABEL.width < right;

  return (
    <figure className="share-chart">
      <figcaption>
        <strong>{title}</strong>{' '}
        <span className="soft">ms{scale.type === 'log' && ', log scale'}</span>
      </figcaption>
      <div ref={ref} className="share-chart-area">
        {right > left && bottom > top && (
          <svg
            width={width}
            height={height}
            role="img"
            aria-label={`${title}, ${limit === undefined ? 'with no limit' : `within ${limit} ms`}: ${shares}`}
          >
            {limit !== undefined && (
              <rect className="too-slow" x={x} y={top} width={right - x} height={bottom - top} />
            )}
            {SHARES.map((share) => (
              <g key={share} transform={`translate(0 ${Math.round(yOf(share)) + 0.5})`}>
                <line className={share === 0 ? 'axis' : 'grid'} x1={left} x2={right} />
                <text x={left - 6} dy="0.34em" textAnchor="end">
                  {100 * share}%
                </text>
              </g>
            ))}
            {ticksOf(scale, Math.max(2, Math.floor((right - left) / TICK_ROOM)), 0).map((tick) => (
              <g key={tick} transform={`translate(${Math.round(xOf(tick)) + 0.5} ${bottom})`}>
                <line className="axis" y2={4} />
                <text y={16} textAnchor="middle">
                  {tickLabel(tick)}
                </text>
              </g>
            ))}
            {lost > 0 && yOf(1 - lost) - top > LABEL.height && (
              <g className="lost">
                <line x1={left} x2={right} y1={yOf(1 - lost)} y2={yOf(1 - lost)} />
                <text x={left + 4} y={yOf(1 - lost) - 4}>
                  {formatPercent(lost)} lost
                </text>
              </g>
            )}
            {curves.toReversed().map(({ part, line }) => (
              <g key={part} data-part={part}>
                {part !== 'rival' && <path className="wash" d={`${line}V${bottom}H${left}Z`} />}
                <path className="shares" d={line} />
              </g>
            ))}
            {limit !== undefined && (
              <>
                <line className="limit" x1={x} x2={x} y1={top - 4} y2={bottom} />
                <text
                  className="limit-label"
                  x={clamp(x, left + 30, width - 40)}
                  y={top - 9}
                  textAnchor="middle"
                >
                  ≤ {briefNumber(limit, 6)} ms
                </text>
                {curves.map(({ part, share }, at) => (
                  <g key={part} data-part={part}>
                    <circle cx={x} cy={yOf(share)} r={4} />
                    <text
                      className="share"
                      x={isBeyond ? x + 8 : x - 8}
                      y={labelYs[at]}
                      dy="0.34em"
                      textAnchor={isBeyond ? 'start' : 'end'}
                    >
                      {formatPercent(share, 3)}
                    </text>
                  </g>
                ))}
              </>
            )}
          </svg>
        )}
      </div>
    </figure>
  );
});

/** Spans the contenders' replies, but for the quickest few, and the limit. */
function scaleFor(contenders: readonly Contender[], time: Time, limit: number | undefined) {
  const lists = contenders.flatMap(({ runs }) => runs.flatMap(({ times }) => times[time] ?? []));
  const ends = lists
    .map(sortedTimes)
    .flatMap((sorted) => [sorted[Math.floor(sorted.length / 100)], sorted.at(-1)]);
  const shown = [...ends, limit].filter((ms) => ms !== undefined && ms > 0) as number[];
  const [low, high] = [(min(shown) ?? 1) / 1.1, (max(shown) ?? 1) * 1.1];
  return axisScale(Float64Array.of(low, high), high / low > MOST_LINEAR_SPAN ? 'log' : 'linear');
}

/** Places for the labels of one or two marks: just under each, in the plot, and clear of each other. */
function apart(marks: readonly number[], top: number, bottom: number): number[] {
  const { height } = LABEL;
  const wanted = marks.map((y) => clamp(y + 0.7 * height, top, bottom - height / 2));
  const [first = 0, second = Infinity] = wanted;
  if (Math.abs(first - second) >= height) return wanted;
  const upper = Math.min(first, second, bottom - 1.5 * height);
  return marks[0]! <= marks[1]! ? [upper, upper + height] : [upper + height, upper];
}
