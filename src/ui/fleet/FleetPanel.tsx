import { summariseCeiling } from '../../sim/fleetVerdict';
import { Panel } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import { CapacityFigure } from './CapacityFigure';

export function FleetPanel({ subject, study, openDialog }: PanelProps) {
  const found = study.capacity.value;
  const ceiling = found && summariseCeiling(found, subject.panels.ownTargets);
  return (
    <Panel name="Fleet" dialog="fleet" origin="simulated" subject={subject} openDialog={openDialog}>
      <CapacityFigure subject={subject} study={study} ceiling={ceiling} />
    </Panel>
  );
}
