import { formatCount } from '../../engine/format';
import type { Problem, Remedy } from '../../engine/problems';
import { findColumn } from '../../engine/table';
import type { Column, ColumnInfo, Table } from '../../engine/table';
import { SIMULATION_LIMITS } from '../../sim/scenario';
import { inputsOf } from '../../sim/tableInputs';
import { isFormula } from '../computedColumns';
import { needOf } from './needs';
import type { Need } from './needs';

/** The columns that the panels can add to a table. Their names are part of the link format. */
export const PANEL_COLUMNS = {
  slo_cost: {
    title: 'SLO cost',
    unit: '',
    origin: 'computed',
    description: 'The SLO cost of the measured figures: lower is better',
  },
  deployed_slo_cost: {
    title: 'Deployed SLO cost',
    unit: '',
    origin: 'simulated',
    description: 'The SLO cost in the simulated deployment',
  },
  stall_share: {
    title: 'Stall share',
    unit: '%',
    origin: 'simulated',
    description: 'Control ticks without an action, in the simulated deployment',
  },
  deployed_staleness: {
    title: 'Deployed staleness',
    unit: 'ticks',
    origin: 'simulated',
    description: 'Age of the oldest executed action, in the simulated deployment',
  },
} as const satisfies Record<string, Partial<ColumnInfo>>;

export type PanelColumnName = keyof typeof PANEL_COLUMNS;
export const PANEL_COLUMN_NAMES = Object.keys(PANEL_COLUMNS) as PanelColumnName[];

export function isSimulated(name: PanelColumnName): boolean {
  return PANEL_COLUMNS[name].origin === 'simulated';
}

export function isCost(name: PanelColumnName): boolean {
  return name === 'slo_cost' || name === 'deployed_slo_cost';
}

/** A panel's column gives way to one of that name from the file or from a formula. */
export function isUsersOwn(column: Column): boolean {
  return !column.origin || isFormula(column);
}

/** Why a table cannot have this column, with a cause that ends a sentence; null when it can. */
export function whyUnavailable(table: Table, name: PanelColumnName): Problem | null {
  const namesake = findColumn(table, name);
  if (namesake)
    return isUsersOwn(namesake) ? { cause: 'the table has its own column of that name.' } : null;
  const need = needOf(inputsOf(table), { simulates: isSimulated(name) });
  if (need) return problemOf(need);
  if (!isSimulated(name) || table.rowCount <= SIMULATION_LIMITS.rows) return null;
  const [most, count] = [SIMULATION_LIMITS.rows, table.rowCount].map(formatCount);
  return {
    cause: `at most ${most} rows can be simulated, and this table has ${count}.`,
    remedies: [{ step: 'keep to fewer', means: 'scope' }],
  };
}

function problemOf(need: Need): Problem {
  const giveRole = (roles: string): Remedy => ({
    step: `give a column the role ${roles}`,
    means: 'role',
  });
  if (need.lacks === 'horizon') {
    const remedies: Remedy[] = [
      { step: 'give one for all rows', means: 'horizon' },
      giveRole('horizon'),
    ];
    return { cause: 'it needs the execution horizon.', remedies };
  }
  if (need.lacks === 'unit') {
    const names = need.columns.map(({ name }) => name).join(' and ');
    return {
      cause: `it needs the unit of ${names}.`,
      remedies: [{ step: 'give it', means: 'unit' }],
    };
  }
  const isServed = need.role === 'throughput';
  return {
    cause: `it needs ${isServed ? 'a throughput, or ' : ''}the time of a call or per action.`,
    remedies: [giveRole(`${isServed ? 'throughput, ' : ''}callTime or timePerAction`)],
  };
}

/** The columns that `table` could have and does not have yet. */
export function offeredColumns(table: Table) {
  return PANEL_COLUMN_NAMES.filter(
    (name) => !findColumn(table, name) && !whyUnavailable(table, name),
  ).map((name) => ({ name, ...PANEL_COLUMNS[name] }));
}
