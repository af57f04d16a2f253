import { countOf, formatCount } from '../../engine/format';
import { summariseCeiling } from '../../sim/fleetVerdict';
import { hasOwnDevice } from '../../sim/scenario';
import { missedSlos, sloCost } from '../../sim/sloCost';
import { Figure, Panel, whyNoRow, whyNoRun } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';

export function FleetPanel(props: PanelProps) {
  const found = props.study.capacity.value;
  const ceiling = found && summariseCeiling(found, props.subject.panels.ownTargets);
  return (
    <Panel {...props} name="Fleet" dialog="fleet" origin="simulated">
      <CapacityFigure {...props} ceiling={ceiling} />
    </Panel>
  );
}

interface Props extends PanelProps {
  /** What stops one more, once that is known. */
  ceiling: string | undefined;
}

/** How many robots the config serves within the SLOs. */
export function CapacityFigure({ subject, study: { capacity, run }, ceiling }: Props) {
  const { scenario, slo } = subject.panels;
  const { value: found, input, current } = capacity;
  // The search can take seconds, and a fleet that passes is a lower bound at once.
  const service = !current && run.current && run.value?.summary.service;
  const atLeast = service && missedSlos(sloCost(service, slo)).length === 0 && scenario.robots;
  const robots = atLeast || found?.robots;
  const orMore = atLeast || found?.nextMisses.length === 0 ? '+' : '';
  const shown = (!atLeast && input?.[1]) || scenario;
  const noun = robots === 1 && !orMore ? 'robot' : 'robots';
  return (
    <div>
      <div aria-busy={!current}>
        <Figure value={robots === undefined ? '–' : formatCount(robots) + orMore}>
          {hasOwnDevice(shown) && robots! > shown.ranks
            ? `${noun} could share ${countOf(shown.ranks, 'device')}`
            : `${noun} within the SLOs on ${countOf(shown.ranks, 'rank')}`}
        </Figure>
      </div>
      <p className="panel-sentence">
        {whyNoRow(subject) ??
          whyNoRun(subject, capacity) ??
          (current ? ceiling : 'Trying every size of fleet…')}
      </p>
    </div>
  );
}
