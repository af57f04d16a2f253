import { sloCost } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import { costCaveatAt } from '../../view/panels/caveats';
import { describeStanding, formatCost, restsOnAssumed } from '../../view/panels/targets';
import { Region } from '../kit/Region';
import { Figure, Panel, whyNoRow } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import { whyCostIsInfinite } from './costs';

export function SloPanel(props: PanelProps) {
  const { subject, openDialog } = props;
  const { table, row } = subject;
  const { slo, ownTargets } = subject.panels;
  const inputs = inputsOf(table);
  const isServed = inputs.kind === 'serving';
  // Served models differ too widely for any reference target to say much of one.
  if (isServed && ownTargets.length === 0) {
    return (
      <Region name="SLO cost" className="panel slo-panel">
        <p className="panel-sentence soft">
          Score the pick against your speed and latency targets.
        </p>
        <button className="button panel-action" onClick={() => openDialog('slo')}>
          Set targets
        </button>
      </Region>
    );
  }
  const cost = row === null ? undefined : sloCost(inputs.serviceAt(row), slo);
  const isAssumed = cost ? restsOnAssumed(cost, ownTargets) : ownTargets.length === 0;
  return (
    <Panel {...props} name="SLO cost" dialog="slo" origin={isAssumed ? 'assumed' : 'measured'}>
      <Figure value={cost ? formatCost(cost, ownTargets) : '–'}>
        {!isServed && 'on the device; '}lower is better
      </Figure>
      <p className="panel-sentence">
        {cost
          ? (whyCostIsInfinite(subject, cost) ??
            costCaveatAt(table, slo, row!) ??
            describeStanding(cost, ownTargets))
          : whyNoRow(subject)}
      </p>
    </Panel>
  );
}
