import './panelDialogs.css';
import type { ReactNode } from 'react';
import type { Subject } from '../../session/subject';
import { LINK_NAMES, linkTitle } from '../../sim/links';
import { CLIENTS, sizeProblem, USUAL_CHUNK } from '../../sim/scenario';
import type { Client, Scenario } from '../../sim/scenario';
import { inputsOf } from '../../sim/tableInputs';
import { disordersIn, rangeProblem, SCENARIO_INPUTS } from '../../view/panels/inputs';
import type { NumberInput, ScenarioNumber } from '../../view/panels/inputs';
import { NumberField } from '../kit/NumberField';
import { Select } from '../kit/Select';
import { useActions } from '../useExplorer';

interface InputFieldProps {
  input: NumberInput;
  value: number | undefined;
  onChange: (value: number) => void;
  onClear?: () => void;
  placeholder?: string;
  /** Any further reason to refuse a value that is in range. */
  check?: (value: number) => string | null;
  hideLabel?: boolean;
}

export function asSentence(clause: string): string {
  return `${clause[0]!.toUpperCase()}${clause.slice(1)}.`;
}

export function InputField({ input, check, ...field }: InputFieldProps) {
  const sentenceOn = (value: number) => {
    const problem = rangeProblem(input, value) ?? check?.(value);
    return problem && asSentence(problem);
  };
  return <NumberField label={input.label} unit={input.unit} check={sentenceOn} {...field} />;
}

/** What an input that may be left empty stands for then. */
function placeholderOf(name: ScenarioNumber, { batchMs }: Scenario): string | undefined {
  if (name === 'batchTargetTicks') return batchMs ? 'none' : '1';
  return name === 'chunkActions' ? String(USUAL_CHUNK) : undefined;
}

export function ScenarioFields(props: { scenario: Scenario; names: readonly ScenarioNumber[] }) {
  const { setScenario } = useActions();
  const { scenario, names } = props;
  const problemIn = (next: Scenario) => disordersIn(next)[0]?.problem ?? sizeProblem(next);
  return names.map((name) => {
    const placeholder = placeholderOf(name, scenario);
    return (
      <InputField
        key={name}
        input={SCENARIO_INPUTS[name]}
        value={scenario[name] ?? undefined}
        placeholder={placeholder}
        check={(value) => problemIn({ ...scenario, [name]: value })}
        onChange={(value) => setScenario({ [name]: value })}
        onClear={placeholder ? () => setScenario({ [name]: null }) : undefined}
      />
    );
  });
}

const CLIENT_TEXTS: Record<Client, { label: string; hint: string }> = {
  prefetch: { label: 'LeRobot RTC (prefetch)', hint: 'Asks for the next chunk while it moves.' },
  blocking: { label: 'openpi (blocking)', hint: 'Stops after its horizon, until a chunk comes.' },
  periodic: { label: 'Armory (periodic)', hint: 'Calls at a fixed rate, answered or not.' },
};

/** How a robot calls, and how much of a call it executes. */
export function RobotFields({ subject: { table, panels } }: { subject: Subject }) {
  const { setScenario } = useActions();
  const { scenario } = panels;
  const names: ScenarioNumber[] = ['controlHz', 'chunkActions'];
  if (!inputsOf(table).columns.horizon) names.push('horizon');
  if (scenario.client === 'periodic') names.push('callsPerSecond');
  return (
    <fieldset className="panel-fields">
      <legend>Robot</legend>
      <div className="field whole-row">
        <Select
          label="Client"
          options={CLIENTS.map((value) => ({ value, label: CLIENT_TEXTS[value].label }))}
          value={scenario.client}
          onChange={(client) => setScenario({ client })}
        />
        <span className="soft small">{CLIENT_TEXTS[scenario.client].hint}</span>
      </div>
      <ScenarioFields scenario={scenario} names={names} />
    </fieldset>
  );
}

export function LinkSelect({ scenario }: { scenario: Scenario }) {
  const { chooseLink } = useActions();
  const suffix = scenario.trace ? ' + trace' : '';
  return (
    <Select
      label="Link"
      options={LINK_NAMES.map((value) => ({ value, label: linkTitle(value) + suffix }))}
      value={scenario.link}
      onChange={chooseLink}
    />
  );
}

/** Inputs that are seldom needed, folded away. */
export function Fold({ title, children }: { title: string; children: ReactNode }) {
  return (
    <details className="panel-fold">
      <summary>{title}</summary>
      <div className="panel-fields">{children}</div>
    </details>
  );
}
