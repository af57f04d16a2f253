import { inputsOf } from '../../sim/tableInputs';
import { describeStanding, originOf } from '../../view/panels/costing';
import { isCost } from '../../view/panels/offers';
import { Region } from '../kit/Region';
import { Panel, whyNoRow } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import { CostBars } from './CostBars';

export function SloPanel(props: PanelProps) {
  const { subject, study, openDialog } = props;
  const { slo, columns } = subject.panels;
  const { costing } = study;
  const isServed = inputsOf(subject.table).kind === 'serving';
  // Served models differ too widely for any reference target to say much of one.
  if (isServed && Object.keys(slo).length === 0 && !columns.some(isCost)) {
    return (
      <Region name="SLO cost" className="panel slo-panel slo-offer">
        <p className="panel-sentence soft">
          Score the pick against your speed and latency targets.
        </p>
        <button className="button panel-action" onClick={() => openDialog('slo')}>
          Set targets
        </button>
      </Region>
    );
  }
  return (
    <Panel {...props} name="SLO cost" dialog="slo" origin={originOf(costing, subject.table)}>
      <CostBars costing={costing} place={isServed ? undefined : 'on the device'} />
      <p className="panel-sentence">{costing ? describeStanding(costing) : whyNoRow(subject)}</p>
    </Panel>
  );
}
