import { memoizeLast, memoizePer } from '../../engine/memoize';
import { withDerivedNoise } from '../../engine/noise/derivedNoise';
import { columnWithRole, numberColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import { inForce } from '../../sim/scenario';
import type { RowInputs, Scenario } from '../../sim/scenario';
import { sloCost } from '../../sim/sloCost';
import type { SloSettings } from '../../sim/sloCost';
import type { Summary } from '../../sim/summary';
import { inputsOf } from '../../sim/tableInputs';
import { caveatsWithCosts, simulationCaveats } from './caveats';
import { isCost, PANEL_COLUMNS } from './offers';
import type { PanelColumnName } from './offers';

type Summaries = readonly (Summary | null)[];

/** A simulation of every row. The SLOs are not in it, so editing them reruns nothing. */
export interface RowSimulations {
  /** The same text for equal sweeps, whichever table, link or edit they came from. */
  readonly key: string;
  readonly configs: readonly (RowInputs | null)[];
  readonly scenario: Scenario;
}

export interface SimulatedColumns {
  /** Of the sweep that these answer. */
  readonly key: string;
  readonly summaries: Summaries;
}

export const sweepOf = memoizePer((table: Table) =>
  memoizePer((entered: Scenario): RowSimulations => {
    const scenario = inForce(entered);
    const configs = Array.from({ length: table.rowCount }, (_, row) =>
      inputsOf(table).configAt(row, scenario),
    );
    return { key: JSON.stringify([configs, scenario]), configs, scenario };
  }),
);

const COST_ROLES = [
  'throughput',
  'ttft',
  'tpot',
  'successRate',
  'callTime',
  'timePerAction',
] as const;

/** A simulated column is pending, and empty, until there are `summaries`. Caveats come with them. */
export function withPanelColumns(
  table: Table,
  names: readonly PanelColumnName[],
  {
    slo,
    sweep,
    summaries,
  }: { slo: SloSettings; sweep: RowSimulations | null; summaries: Summaries | null },
): Table {
  const added = names.map((name) => {
    const info = PANEL_COLUMNS[name];
    if (name === 'slo_cost') {
      const costs = (of: Table) => measuredCosts(of, slo);
      const inputs = COST_ROLES.flatMap((role) => columnWithRole(table, role)?.name ?? []);
      return withDerivedNoise(numberColumn(name, costs(table), info), table, inputs, costs);
    }
    if (!summaries) {
      const empty = new Float64Array(table.rowCount).fill(NaN);
      return numberColumn(name, empty, { ...info, pending: true });
    }
    const values = summaries.map((each) => (each ? SIMULATED_VALUE[name](each, slo) : NaN));
    return numberColumn(name, values, info);
  });
  const warnings = sweep ? simulationCaveats(table, sweep.scenario).map(({ text }) => text) : [];
  return {
    ...table,
    columns: [...table.columns, ...added],
    warnings: [...new Set([...table.warnings, ...warnings])],
    // Later steps can change the rows, and the card must use the target that its column did.
    ...(names.some(isCost) && { speedTarget: slo.speedTarget }),
    ...(names.includes('slo_cost') && { caveats: caveatsWithCosts(table, slo) }),
  };
}

const SIMULATED_VALUE = {
  deployed_slo_cost: ({ service }: Summary, slo: SloSettings) => sloCost(service, slo).total,
  // Rounded so that a budget set to one of these values is short enough to read.
  stall_share: ({ stallShare }: Summary) => Number((100 * stallShare).toPrecision(4)),
  deployed_staleness: ({ worstStaleness }: Summary) => worstStaleness,
};

/** The SLO cost of every row, from its measurements. */
export function measuredCosts(table: Table, slo: SloSettings): Float64Array {
  // As text, since an input is cloned on its way to a worker.
  return costsOf(table)(JSON.stringify(slo));
}

const costsOf = memoizePer((table: Table) =>
  memoizeLast((text: string) => {
    const [inputs, slo] = [inputsOf(table), JSON.parse(text) as SloSettings];
    return new Float64Array(table.rowCount).map(
      (_, row) => sloCost(inputs.serviceAt(row), slo).total,
    );
  }),
);
