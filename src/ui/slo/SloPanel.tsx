import type { Subject } from '../../session/subject';
import { sloCost, whyInfinite } from '../../sim/sloCost';
import type { SloCost } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import { costCaveatAt } from '../../view/panels/caveats';
import {
  assumedDriverOf,
  describeStanding,
  formatCost,
  restsOnAssumed,
} from '../../view/panels/targets';
import { Region } from '../kit/Region';
import { Figure, Panel, whyNoRow } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';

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
      <p className="panel-sentence">{cost ? explain(subject, row!, cost) : whyNoRow(subject)}</p>
    </Panel>
  );
}

function explain({ table, panels: { slo, ownTargets } }: Subject, row: number, cost: SloCost) {
  if (table.failures.has(row)) return 'The run failed, so it meets no SLO.';
  const infinite = assumedDriverOf(cost, ownTargets) ? null : whyInfinite(cost);
  return infinite ?? costCaveatAt(table, slo, row) ?? describeStanding(cost, ownTargets);
}
