import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { shallow } from 'zustand/shallow';
import { formatNumber } from '../../engine/format';
import { controlRateTargets } from '../../sim/scenario';
import { TERM_TITLES, TERMS } from '../../sim/sloCost';
import type { SloSettings, TermName } from '../../sim/sloCost';
import { ACTION_ROLES, inputsOf, SERVING_ROLES } from '../../sim/tableInputs';
import { costAssumptions, deploymentAssumptions } from '../../view/panels/assumptions';
import { simulationCaveats } from '../../view/panels/caveats';
import { costingOf, describeStanding, originOf } from '../../view/panels/costing';
import type { Costing } from '../../view/panels/costing';
import { SLO_INPUTS } from '../../view/panels/inputs';
import type { GivenSlo } from '../../view/panels/targets';
import { Dialog } from '../kit/Dialog';
import { HeadedTable } from '../kit/HeadedTable';
import { OriginTag } from '../kit/OriginTag';
import type { Origin } from '../kit/OriginTag';
import { Assumptions } from '../panels/Assumptions';
import { ColumnToggles } from '../panels/ColumnToggles';
import { InputField } from '../panels/fields';
import { Following } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import { useActions } from '../useExplorer';
import { CostBars } from './CostBars';
import { DeployedRank, MeasuredRank } from './CostRanks';

export default function SloDialog({ subject, study, openDialog }: PanelProps) {
  const { setSlo, resetSlo } = useActions();
  const { table, panels } = subject;
  const { slo: given, scenario } = panels;
  const { costing, run, simulated, slo } = study;
  const { kind, columns } = inputsOf(table);
  const isAction = kind === 'action';
  const sources = (isAction ? ACTION_ROLES : SERVING_ROLES).flatMap((role) => columns[role] ?? []);
  const service = run.value?.summary.service;
  const deployed = useMemo(
    () => service && costingOf(service, table, given),
    [service, table, given],
  );
  const ofControlRate = controlRateTargets(scenario, simulated?.[0].chunk);
  const ofSimulation = isAction
    ? [
        ...deploymentAssumptions(table, scenario),
        ...simulationCaveats(table, scenario).map(({ text }) => text),
      ]
    : [];
  // New fields hold none of the text that the old ones refused.
  const [presets, setPresets] = useState(0);
  const preset = (label: string, isInForce: boolean, apply: () => void) => (
    <button
      className="button panel-toggle"
      aria-pressed={isInForce}
      onClick={() => {
        apply();
        setPresets(presets + 1);
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title="SLO cost" wide onClose={() => openDialog(null)}>
      <div className="slo-dialog">
        <section className="stack">
          <Following subject={subject} />
          <div className="costings">
            <CostSection
              title={isAction ? 'On the device' : 'This run'}
              origin={originOf(costing, table)}
              costing={costing}
            >
              <MeasuredRank subject={subject} slo={slo} />
            </CostSection>
            {isAction && (
              <CostSection
                title="Deployed"
                origin="simulated"
                costing={deployed}
                busy={!run.current}
              >
                {deployed && <DeployedRank subject={subject} />}
              </CostSection>
            )}
          </div>
          <p className="soft small">
            A low cost can hide a target that is not met, so each one that you set is marked.{' '}
            {isAction && 'Add Deployed SLO cost below to rank that too.'} Read from{' '}
            {sources.map(({ name }) => name).join(', ')}.{' '}
            <button className="link" onClick={() => openDialog('setup')}>
              {isAction
                ? 'Assign other columns'
                : "Assign other columns, or simulate a robot's model"}
            </button>
          </p>
        </section>
        <section className="stack">
          <h3>Your targets</h3>
          <div className="row wraps">
            {preset('Default values', Object.keys(given).length === 0, resetSlo)}
            {isAction &&
              preset(
                `From the ${scenario.controlHz} Hz control rate`,
                shallow(given, { ...given, ...ofControlRate }),
                () => setSlo(ofControlRate),
              )}
          </div>
          <SloFields key={presets} given={given} slo={slo} />
          <p className="soft small">
            An empty target is assumed, at the figure that its field shows. Speed adds weight ×
            target ÷ speed. The others add weight × exp(penalty × the share by which the figure is
            worse than its SLO). A TTFT or TPOT SLO of 0 leaves its term out.
          </p>
        </section>
      </div>
      <ColumnToggles
        subject={subject}
        names={isAction ? ['slo_cost', 'deployed_slo_cost'] : ['slo_cost']}
      />
      <Assumptions sentences={[...new Set([...costAssumptions(table, given), ...ofSimulation])]} />
    </Dialog>
  );
}

interface SectionProps {
  title: string;
  origin: Origin;
  costing: Costing | undefined;
  busy?: boolean;
  children: ReactNode;
}

function CostSection({ title, origin, costing, busy, children }: SectionProps) {
  return (
    <section className="costing" aria-label={title} aria-busy={busy}>
      <h3>
        {title} <OriginTag origin={origin} />
      </h3>
      <CostBars costing={costing} />
      <p className="panel-sentence">
        {costing && describeStanding(costing)} {children}
      </p>
    </section>
  );
}

function SloFields({ given, slo }: { given: GivenSlo; slo: SloSettings }) {
  const { setSlo } = useActions();
  const target = (term: TermName) => (
    <InputField
      hideLabel
      input={SLO_INPUTS[`${term}Target`]}
      value={given[`${term}Target`]}
      placeholder={formatNumber(slo[`${term}Target`])}
      onChange={(value) => setSlo({ [`${term}Target`]: value })}
      onClear={() => setSlo({ [`${term}Target`]: undefined })}
    />
  );
  const field = (name: keyof SloSettings) => (
    <InputField
      hideLabel
      input={SLO_INPUTS[name]}
      value={slo[name]}
      onChange={(value) => setSlo({ [name]: value })}
    />
  );
  return (
    <HeadedTable className="slo-fields" headings={['Term', 'Target', 'Weight', 'Penalty']}>
      {TERMS.map((name) => (
        <tr key={name}>
          <th scope="row">{TERM_TITLES[name]}</th>
          <td>{target(name)}</td>
          <td>{field(`${name}Weight`)}</td>
          <td>{name !== 'speed' && field(`${name}Penalty`)}</td>
        </tr>
      ))}
    </HeadedTable>
  );
}
