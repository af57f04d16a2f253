import { memo, useState } from 'react';
import { formatMs } from '../../sim/figures';
import { aggregateOf, WINDOW_BATCHES } from '../../sim/rankRecorder';
import { batchTargetMsOf } from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import type { Run } from '../../sim/simulate';
import { Crosshair } from '../panels/Crosshair';
import { ChartKey, TimeChart } from '../panels/TimeChart';
import { RankTable } from './RankTable';

interface Props {
  run: Run;
  scenario: Scenario;
}

const LATENCY = { color: 'var(--ink)' };
const TARGET = { color: 'var(--line-strong)', dashes: '7 4' };
const CAP = { color: 'var(--series-0)', width: 3 };
const BATCH = { color: 'var(--mark)', width: 1 };

/** The aggregate and the cap over time, and every rank at the second under the crosshair. */
export function FleetTimeline({ run, scenario }: Props) {
  const { seconds } = scenario;
  const targetMs = batchTargetMsOf(scenario);
  const [share, setShare] = useState(1);
  const second = Math.max(1, Math.round(share * seconds));
  const { cap, readings } = run.history[second - 1]!;
  return (
    <>
      <Crosshair
        seconds={seconds}
        value={second}
        step={1}
        reading={`${second} s, batch cap ${cap}`}
        onChange={(to) => setShare(to / seconds)}
      >
        <Charts run={run} scenario={scenario} />
      </Crosshair>
      <ChartKey
        lines={{
          'Worst batch latency': LATENCY,
          ...(targetMs < Infinity && { [`Its target, ${formatMs(targetMs)}`]: TARGET }),
          'Shared batch cap': CAP,
          'Largest batch size': BATCH,
        }}
      />
      <h3 className="fleet-moment">
        At {second} s, with a batch cap of {cap}
      </h3>
      <RankTable ranks={run.ranks} readings={readings} />
      <p className="soft small">
        Latency and size are means over a rank's last {WINDOW_BATCHES} batches. Running counts the
        calls on it, waiting ones too, as its last batch began.
      </p>
    </>
  );
}

/** Apart from the table, so that moving the crosshair redraws no chart. */
const Charts = memo(function Charts({ run: { history }, scenario }: Props) {
  const { seconds } = scenario;
  const targetMs = batchTargetMsOf(scenario);
  const aggregates = history.map(({ readings }) => aggregateOf(readings));
  const worst = (figure: 'latency' | 'batch') =>
    aggregates.map((aggregate, index) => ({ time: index + 1, value: aggregate[figure] }));
  const caps = [...history, history.at(-1)!].map(({ cap }, time) => ({ time, value: cap }));
  return (
    <>
      <TimeChart
        seconds={seconds}
        height={130}
        unit="ms"
        series={[{ ...LATENCY, points: worst('latency') }]}
        levels={targetMs < Infinity ? [{ ...TARGET, value: targetMs }] : []}
      />
      <TimeChart
        seconds={seconds}
        height={110}
        series={[
          { ...CAP, points: caps, stepped: true },
          { ...BATCH, points: worst('batch') },
        ]}
        counts
        showTime
      />
    </>
  );
});
