import './compression.css';
import { memo, useState } from 'react';
import { formatCount } from '../../engine/format';
import { formatMs } from '../../sim/figures';
import type { Scenario } from '../../sim/scenario';
import { lanesOf, momentAt, outlineOf } from '../../sim/timeline';
import type { Timeline } from '../../sim/timeline';
import { Crosshair } from '../panels/Crosshair';
import { ChartKey, PLOT_INSET, TimeChart } from '../panels/TimeChart';

interface Props {
  timeline: Timeline;
  scenario: Scenario;
}

const SLOTS = 500;
const LANE_COLORS = {
  float32: 'var(--series-8)',
  float16: 'var(--series-0)',
  int8: 'var(--series-5)',
  stalls: 'var(--bad)',
};
const REPORTED = { color: 'var(--line-strong)', width: 1 };
const AVERAGE = { color: 'var(--ink)' };
const FLOAT16 = { color: LANE_COLORS.float16, dashes: '2 3' };
const INT8 = { color: LANE_COLORS.int8, dashes: '7 4' };

export function RobotTimeline({ timeline, scenario }: Props) {
  const [share, setShare] = useState(0.5);
  const second = share * timeline.seconds;
  const moment = momentAt(timeline, second);
  const readout = Object.entries({
    Time: `${second.toFixed(1)} s`,
    Reported: formatMs(moment.reportedMs),
    Average: formatMs(moment.averageMs),
    Format: moment.format,
    ρ: String(moment.rho),
    Robot: moment.stalled ? 'stalled' : Number.isNaN(moment.reportedMs) ? 'starting' : 'moving',
    'Stalls so far': formatCount(moment.stallsSoFar),
  });
  return (
    <>
      <dl className="timeline-readout">
        {readout.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Crosshair
        seconds={timeline.seconds}
        value={second}
        step={0.5}
        reading={readout.map((entry) => entry.join(' ')).join(', ')}
        onChange={(to) => setShare(to / timeline.seconds)}
      >
        <Charts timeline={timeline} scenario={scenario} />
      </Crosshair>
      <ChartKey
        lines={{
          'Reported network latency': REPORTED,
          'Moving average': AVERAGE,
          [`float16 above ${formatMs(scenario.float16AboveMs)}`]: FLOAT16,
          [`int8 above ${formatMs(scenario.int8AboveMs)}`]: INT8,
        }}
      />
    </>
  );
}

/** Apart from the readout, so that moving the crosshair redraws no chart. */
const Charts = memo(function Charts({ timeline, scenario }: Props) {
  const { seconds, first } = timeline;
  const rho = [
    { time: 0, value: first.rho },
    ...outlineOf(timeline, 'rho', SLOTS),
    { time: seconds, value: momentAt(timeline, seconds).rho },
  ];
  return (
    <>
      <TimeChart
        seconds={seconds}
        height={170}
        unit="ms"
        series={[
          { ...REPORTED, points: outlineOf(timeline, 'reportedMs', SLOTS) },
          { ...AVERAGE, points: outlineOf(timeline, 'averageMs', SLOTS) },
        ]}
        levels={[
          { ...FLOAT16, value: scenario.float16AboveMs },
          { ...INT8, value: scenario.int8AboveMs },
        ]}
      />
      <Lanes timeline={timeline} />
      <div className="timeline-rho">
        <span aria-hidden>ρ</span>
        <TimeChart
          seconds={seconds}
          height={76}
          series={[{ ...AVERAGE, points: rho, stepped: true }]}
          counts
          showTime
        />
      </div>
    </>
  );
});

/** A band for each wire format while it is in force, and one for stalls. */
function Lanes({ timeline }: { timeline: Timeline }) {
  const lanes = lanesOf(timeline, SLOTS);
  const slotOf = (second: number) => (second / timeline.seconds) * SLOTS;
  return (
    <div className="lanes" style={{ marginRight: PLOT_INSET.right }} aria-hidden>
      {(Object.keys(LANE_COLORS) as (keyof typeof lanes)[]).map((name) => {
        // A stall of one tick is far thinner than a pixel, and must still show.
        const bands = lanes[name].map(([from, to]) => {
          const width = Math.max(0.6, slotOf(to) - slotOf(from));
          return `M${slotOf(from).toFixed(1)} 0v1h${width.toFixed(1)}V0z`;
        });
        return (
          <div key={name} className="lane">
            <span>{name}</span>
            <svg viewBox={`0 0 ${SLOTS} 1`} preserveAspectRatio="none">
              <path d={bands.join('')} fill={LANE_COLORS[name]} />
            </svg>
          </div>
        );
      })}
    </div>
  );
}
