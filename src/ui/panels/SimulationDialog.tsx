import { Fragment, useState } from 'react';
import type { ReactNode } from 'react';
import { OWN_DEVICE } from '../../session/panelActions';
import { hasOwnDevice } from '../../sim/scenario';
import { deploymentAssumptions } from '../../view/panels/assumptions';
import { simulationCaveats } from '../../view/panels/caveats';
import type { Caveat } from '../../view/panels/caveats';
import { Dialog } from '../kit/Dialog';
import { Notice } from '../kit/Notice';
import { OriginTag } from '../kit/OriginTag';
import { useActions } from '../useExplorer';
import { Assumptions } from './Assumptions';
import { ColumnToggles } from './ColumnToggles';
import { Following, whyNoRun } from './Panel';
import type { PanelProps } from './Panel';

interface Props extends PanelProps {
  title: string;
  inputs: ReactNode;
  children: ReactNode;
}

const SHARED_DEVICE: Caveat = {
  text: 'These robots share their GPUs, with no network between. Does the model run on the robot?',
  remedy: { label: 'One robot to a device', change: OWN_DEVICE },
};

/** The frame of both views of the simulation: its results, beside the inputs that change them. */
export function SimulationDialog({ title, inputs, children, subject, study, openDialog }: Props) {
  const { setScenario, resetSimulation } = useActions();
  // New fields hold none of the text that the old ones refused.
  const [resets, setResets] = useState(0);
  const { table } = subject;
  const { scenario } = subject.panels;
  const sharesDevice = scenario.link === 'device' && !scenario.trace && !hasOwnDevice(scenario);
  const caveats = [...simulationCaveats(table, scenario), ...(sharesDevice ? [SHARED_DEVICE] : [])];
  const problem = whyNoRun(subject, study.run);
  return (
    <Dialog title={title} wide onClose={() => openDialog(null)}>
      <div className="simulation">
        <div className="simulation-results">
          <div className="row">
            <Following subject={subject} />
            <OriginTag origin="simulated" />
          </div>
          {problem && <Notice tone="warn">{problem}</Notice>}
          {caveats.map(({ text, remedy }) => (
            <Notice key={text} tone="warn">
              {text}{' '}
              {remedy && (
                <button className="link" onClick={() => setScenario(remedy.change)}>
                  {remedy.label}
                </button>
              )}
            </Notice>
          ))}
          {children}
        </div>
        <div className="simulation-inputs">
          <Fragment key={resets}>{inputs}</Fragment>
          <button
            className="button"
            title="Keeps the link and the trace"
            onClick={() => {
              resetSimulation();
              setResets(resets + 1);
            }}
          >
            Reset the simulation
          </button>
        </div>
        <div>
          <ColumnToggles subject={subject} names={['stall_share', 'deployed_staleness']} />
          <Assumptions sentences={deploymentAssumptions(table, scenario)} />
        </div>
      </div>
    </Dialog>
  );
}
