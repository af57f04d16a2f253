import './requests.css';
import { max, sum } from 'd3-array';
import { X } from 'lucide-react';
import { memo } from 'react';
import { countOf } from '../../engine/format';
import { memoizePer } from '../../engine/memoize';
import { describeGood } from '../../engine/requests/goodput';
import { TIME_TITLES, wholeRequests } from '../../engine/requests/requests';
import type { RequestLimits as Limits, RequestsOfRuns, Time } from '../../engine/requests/requests';
import type { Budget } from '../../engine/table';
import { requestLimitProblem } from '../../view/slices/requestLimitsSlice';
import { LimitField } from '../budgets/LimitField';
import { LimitHolderContext } from '../budgets/limitHolder';
import type { LimitHolder } from '../budgets/limitHolder';
import { Slider } from '../budgets/Slider';
import { IconButton } from '../kit/IconButton';
import { trackOf } from '../scales/track';
import { useActions, useExplorer } from '../useExplorer';
import { useLive } from '../useLive';
import { timeRangesOf } from './timeRanges';
import type { TimeRange } from './timeRanges';

const NO_LIMITS: Limits = {};
const asBudgets = memoizePer(({ ttft, tpot, e2e }: Limits): Record<string, Budget> => ({
  ttft: { max: ttft },
  tpot: { max: tpot },
  e2e: { max: e2e },
}));

const HOLDER: LimitHolder = {
  select: ({ view }, time) => asBudgets(view.shape.requestLimits ?? NO_LIMITS)[time]!,
  set: (actions, time, to, gesture) => actions.setRequestLimit(time as Time, to.max, gesture),
};

/** An offer on a table that kept its requests, and then a slider for each of their times. */
export default memo(function RequestLimits({ requests }: { requests: RequestsOfRuns }) {
  const { judgeRequests, stopJudgingRequests } = useActions();
  const isOn = useExplorer(({ view }) => view.shape.requestLimits !== null);
  const runs = wholeRequests(requests);
  if (requests.fixedLimits) {
    return (
      <p className="request-note">
        Attainment and goodput are for <strong>{describeGood(requests.fixedLimits)}</strong>. The
        limits are fixed, as this copy came without its requests.
      </p>
    );
  }
  if (runs.length === 0) return null;
  if (!isOn) {
    return (
      <p className="request-note">
        The files keep{' '}
        {countOf(
          sum(runs, ({ sent }) => sent),
          'request',
        )}
        .{' '}
        <button className="link" onClick={judgeRequests}>
          Count those that meet your limits
        </button>
      </p>
    );
  }
  return (
    <div className="request-limits" role="group" aria-label="Limits on each request">
      <div className="request-limits-head row">
        <span className="soft small">A good request meets every limit</span>
        <IconButton
          icon={X}
          className="at-end"
          label="Remove the limits on each request"
          title="Remove these limits"
          onClick={stopJudgingRequests}
        />
      </div>
      <LimitHolderContext value={HOLDER}>
        {timeRangesOf(requests).map((each) => (
          <TimeLimit key={each.time} range={each} />
        ))}
      </LimitHolderContext>
    </div>
  );
});

function TimeLimit({ range }: { range: TimeRange }) {
  const { time, stops } = range;
  const { expectRequestDrag } = useActions();
  const expectDrag = () => expectRequestDrag(time);
  return (
    <div className="budget with-slider" onPointerEnter={expectDrag} onFocus={expectDrag}>
      <div className="budget-head row">
        <h3>{TIME_TITLES[time]}</h3>
        <span className="budget-limits">
          <LimitField column={stops} side="max" check={requestLimitProblem} />
          <span className="field-unit">ms</span>
        </span>
      </div>
      <Slider column={stops} sides={['max']} hasMap={false} backdrop={<Bars range={range} />} />
    </div>
  );
}

const [WIDTH, HEIGHT] = [1000, 26];

/** All the table's requests, the stronger bars within the limit. */
function Bars({ range: { time, stops, counts } }: { range: TimeRange }) {
  const live = useLive(({ view }) => view.shape.requestLimits?.[time] ?? Infinity);
  const { position } = trackOf(stops.values);
  const tallest = max(counts)!;
  const barsUpTo = (limit: number) =>
    stops.values.reduce((path, ms, at) => {
      const height = Math.max(2, Math.round((counts[at]! / tallest) * HEIGHT));
      return counts[at] && ms <= limit
        ? `${path}M${Math.round(position(ms) * WIDTH)} ${HEIGHT}v-${height}`
        : path;
    }, '');
  return (
    <svg
      className="distribution"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path className="all" d={barsUpTo(Infinity)} />
      <path className="fitting" ref={live((limit) => ({ d: barsUpTo(limit) }))} />
    </svg>
  );
}
