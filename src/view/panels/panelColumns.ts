import { memoizePer } from '../../engine/memoize';
import { withDerivedNoise } from '../../engine/noise/derivedNoise';
import { takeRows } from '../../engine/shape/shaped';
import { workloadsOf } from '../../engine/shape/workloads';
import { columnWithRole, numberColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import { inForce } from '../../sim/scenario';
import type { RowInputs, Scenario } from '../../sim/scenario';
import { sloCost } from '../../sim/sloCost';
import type { SloSettings } from '../../sim/sloCost';
import type { Summary } from '../../sim/summary';
import { inputsOf, totalOf } from '../../sim/tableInputs';
import { describeLacking } from '../lacking';
import { simulationCaveats } from './caveats';
import { PANEL_COLUMNS } from './offers';
import type { PanelColumnName } from './offers';
import { sloOf } from './targets';
import type { GivenSlo } from './targets';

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

interface PanelInputs {
  /** Null unless one of the columns is a cost. */
  readonly slo: GivenSlo | null;
  /** The workloads that will stand side by side, and so share their targets. */
  readonly across: readonly string[];
  readonly sweep: RowSimulations | null;
  readonly summaries: Summaries | null;
}

/** A simulated column is pending, and empty, until there are `summaries`. Caveats come with them. */
export function withPanelColumns(
  table: Table,
  names: readonly PanelColumnName[],
  { slo, across, sweep, summaries }: PanelInputs,
): Table {
  const given = slo ?? {};
  const workloadAt = slo ? workloadsByRow(table, across) : () => table;
  const added = names.map((name) => {
    const info = PANEL_COLUMNS[name];
    if (name === 'slo_cost') {
      const costs = (of: Table) => measuredCosts(of, given, workloadAt);
      const inputs = COST_ROLES.flatMap((role) => columnWithRole(table, role)?.name ?? []);
      return withDerivedNoise(numberColumn(name, costs(table), info), table, inputs, costs);
    }
    if (!summaries) {
      const empty = new Float64Array(table.rowCount).fill(NaN);
      return numberColumn(name, empty, { ...info, pending: true });
    }
    const valueOf = SIMULATED_VALUE[name];
    const values = summaries.map((each, row) =>
      each ? valueOf(each, sloOf(workloadAt(row))(given)) : NaN,
    );
    return numberColumn(name, values, info);
  });
  const warnings = [
    ...added.flatMap(({ name, values }) =>
      name === 'slo_cost' ? describeLacking(table, values, 'TTFT or TPOT') : [],
    ),
    ...(sweep ? simulationCaveats(table, sweep.scenario).map(({ text }) => text) : []),
  ];
  return {
    ...table,
    columns: [...table.columns, ...added],
    warnings: [...new Set([...table.warnings, ...warnings])],
    // Later steps can change the rows, and the card must use the target that its column did.
    ...(slo && { speedTarget: sloOf(workloadAt(0))(slo).speedTarget }),
  };
}

const SIMULATED_VALUE = {
  deployed_slo_cost: ({ service }: Summary, slo: SloSettings) => sloCost(service, slo).total,
  // Rounded so that a budget set to one of these values is short enough to read.
  stall_share: ({ stallShare }: Summary) => Number((100 * stallShare).toPrecision(4)),
  deployed_staleness: ({ worstStaleness }: Summary) => worstStaleness,
};

/** Where a table spans several workloads, each row is costed as it would be in a table of its own one. */
function workloadsByRow(table: Table, across: readonly string[]) {
  const tables = Array<Table>(table.rowCount).fill(table);
  for (const { rows } of workloadsOf(table, ({ name }) => across.includes(name))) {
    const own = takeRows(table, rows).table;
    for (const row of rows) tables[row] = own;
  }
  return (row: number) => tables[row]!;
}

/** The SLO cost of every row, from its measurements. */
export function measuredCosts(
  table: Table,
  given: GivenSlo,
  workloadAt = (_row: number) => table,
): Float64Array {
  const inputs = inputsOf(table);
  return new Float64Array(table.rowCount).map((_, row) => {
    const workload = workloadAt(row);
    return totalOf(sloCost(inputs.serviceAt(row), sloOf(workload)(given)), inputsOf(workload));
  });
}
