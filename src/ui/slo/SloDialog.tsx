import { useState } from 'react';
import { shallow } from 'zustand/shallow';
import { controlRateTargets } from '../../sim/scenario';
import { REFERENCE_SLO, TERM_TITLES, TERMS } from '../../sim/sloCost';
import type { SloSettings, TermName } from '../../sim/sloCost';
import { ACTION_ROLES, inputsOf, SERVING_ROLES } from '../../sim/tableInputs';
import { costAssumptions, deploymentAssumptions } from '../../view/panels/assumptions';
import { simulationCaveats } from '../../view/panels/caveats';
import { SLO_INPUTS } from '../../view/panels/inputs';
import type { PanelsView } from '../../view/panels/panelsSlice';
import { Dialog } from '../kit/Dialog';
import { HeadedTable } from '../kit/HeadedTable';
import { Assumptions } from '../panels/Assumptions';
import { ColumnToggles } from '../panels/ColumnToggles';
import { InputField } from '../panels/fields';
import { Following } from '../panels/Panel';
import type { PanelProps } from '../panels/Panel';
import { useActions } from '../useExplorer';
import { CostNotes } from './CostNotes';
import { costingsOf } from './costs';
import { CostTable } from './CostTable';

export default function SloDialog({ subject, study, openDialog }: PanelProps) {
  const { setSlo, resetSlo } = useActions();
  const { table, panels } = subject;
  const { slo, scenario } = panels;
  const { kind, columns } = inputsOf(table);
  const isAction = kind === 'action';
  const sources = (isAction ? ACTION_ROLES : SERVING_ROLES).flatMap((role) => columns[role] ?? []);
  const costings = costingsOf(subject, study);
  const ofSimulation = isAction
    ? [
        ...deploymentAssumptions(table, scenario),
        ...simulationCaveats(table, scenario).map(({ text }) => text),
      ]
    : [];
  // New fields hold none of the text that the old ones refused.
  const [presets, setPresets] = useState(0);
  const preset = (label: string, values: Partial<SloSettings>, apply = setSlo) => (
    <button
      className="button panel-toggle"
      aria-pressed={shallow(slo, { ...slo, ...values })}
      onClick={() => {
        apply(values);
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
          <CostTable costings={costings} panels={panels} />
          <p className="cost-notes">
            <CostNotes subject={subject} costings={costings} />
          </p>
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
            {preset('Reference values', REFERENCE_SLO, resetSlo)}
            {isAction &&
              preset(
                `From the ${scenario.controlHz} Hz control rate`,
                controlRateTargets(scenario),
              )}
          </div>
          <SloFields key={presets} panels={panels} />
          <p className="soft small">
            An empty target is assumed, at its reference value. Speed adds weight × target ÷ speed.
            The others add weight × exp(penalty × the share by which the figure is worse than its
            SLO). A TTFT or TPOT SLO of 0 leaves its term out.
          </p>
        </section>
      </div>
      <ColumnToggles
        subject={subject}
        names={isAction ? ['slo_cost', 'deployed_slo_cost'] : ['slo_cost']}
      />
      <Assumptions sentences={[...new Set([...costAssumptions(table), ...ofSimulation])]} />
    </Dialog>
  );
}

function SloFields({ panels: { slo, ownTargets } }: { panels: PanelsView }) {
  const { setSlo, assumeTarget } = useActions();
  const target = (term: TermName) => (
    <InputField
      hideLabel
      input={SLO_INPUTS[`${term}Target`]}
      value={ownTargets.includes(term) ? slo[`${term}Target`] : undefined}
      placeholder={String(REFERENCE_SLO[`${term}Target`])}
      onChange={(value) => setSlo({ [`${term}Target`]: value })}
      onClear={() => assumeTarget(term)}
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
