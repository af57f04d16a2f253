import type { Role } from '../engine/meaning';
import { memoizePer } from '../engine/memoize';
import { columnWithRole } from '../engine/table';
import type { NumberColumn, Table } from '../engine/table';
import { convertUnit } from '../engine/units';
import type { RowInputs, Scenario } from './scenario';
import type { Service, SloCost, Term } from './sloCost';

/** What the models take from a table. Columns are found by role, and units are never guessed. */

export const ACTION_ROLES = ['callTime', 'timePerAction', 'horizon', 'chunk'] as const;
export const SERVING_ROLES = ['throughput', 'ttft', 'tpot', 'successRate'] as const;
const PANEL_ROLES = [...ACTION_ROLES, ...SERVING_ROLES];

export interface TableInputs {
  /** Null while the table lacks the roles of both kinds, or the unit of one. */
  readonly kind: 'action' | 'serving' | null;
  readonly columns: Readonly<Partial<Record<Role, NumberColumn>>>;
  /** The role that times a robot's model. A measured call time goes before a derived one. */
  readonly timeRole: 'callTime' | 'timePerAction';
  /** As a column, or as one number for every row. */
  readonly hasHorizon: boolean;
  /** The times that no run measured, which the SLO cost leaves out for all rows alike. */
  readonly unmeasured: readonly ('ttft' | 'tpot')[];
  /** The roles whose column is in no unit that converts. */
  readonly unclearUnits: readonly Role[];
  /** Null for a failed run, or a row without a usable time, horizon or chunk. A stated chunk serves for all. */
  readonly configAt: (row: number, scenario?: Pick<Scenario, 'chunkActions'>) => RowInputs | null;
  /** As measured: for an action table, alone on the device. A failed run measured nothing. */
  serviceAt(row: number): Service;
}

const NO_SERVICE: Service = { speed: NaN, ttft: NaN, tpot: NaN, success: NaN };

const isCount = (actions: number) => actions >= 1 && actions < Infinity;

/** How many of a column's units make one of the model's: a second, a rate per second, a whole. */
function unitsPerBase(role: Role, { unit, values }: NumberColumn): number | undefined {
  switch (role) {
    case 'horizon':
    case 'chunk':
      return 1;
    case 'throughput':
      return convertUnit(1, unit.split('/')[1] ?? 's', 's') ?? 1;
    case 'successRate':
      if (unit === '%') return 100;
      return values.some((value) => value > 1) ? undefined : 1;
    default:
      return convertUnit(1, 's', unit.split('/')[0]!);
  }
}

export const inputsOf = memoizePer((table: Table): TableInputs => {
  const columns: Partial<Record<Role, NumberColumn>> = {};
  const scales: Partial<Record<Role, number>> = {};
  for (const role of PANEL_ROLES) {
    const column = columnWithRole(table, role);
    if (column) [columns[role], scales[role]] = [column, unitsPerBase(role, column)];
  }
  const unclearUnits = PANEL_ROLES.filter((role) => columns[role] && !scales[role]);
  const timeRole = columns.callTime ? 'callTime' : 'timePerAction';
  const hasHorizon = columns.horizon !== undefined || table.horizon !== undefined;
  const isAction = scales[timeRole] && hasHorizon;
  const isServing = scales.throughput && !SERVING_ROLES.some((role) => unclearUnits.includes(role));
  // Looked up once, since a pass over a million rows would spend its time on that.
  const readerOf = (role: Role) => {
    const [values, scale] = [columns[role]?.values, scales[role]!];
    return (row: number) => (values?.[row] ?? NaN) / scale;
  };
  const [timeAt, ownHorizonAt] = [readerOf(timeRole), readerOf('horizon')];
  const [speedAt, ttftAt, tpotAt] = [readerOf('throughput'), readerOf('ttft'), readerOf('tpot')];
  const [chunkAt, successAt] = [readerOf('chunk'), readerOf('successRate')];
  const horizonAt = columns.horizon ? ownHorizonAt : () => table.horizon!;
  /** How many of the time column's values make one call. */
  const perCall = (row: number) => (timeRole === 'callTime' ? 1 : horizonAt(row));

  return {
    kind: isAction ? 'action' : isServing ? 'serving' : null,
    columns,
    timeRole,
    hasHorizon,
    unclearUnits,
    unmeasured: (['ttft', 'tpot'] as const).filter(
      (role) =>
        !columns[role]?.values.some(
          (value, row) => !Number.isNaN(value) && !table.failures.has(row),
        ),
    ),
    configAt(row, scenario) {
      const horizon = horizonAt(row);
      const callMs = timeAt(row) * 1000 * perCall(row);
      if (!isCount(horizon) || !(callMs > 0 && callMs < Infinity) || table.failures.has(row))
        return null;
      if (!columns.chunk || scenario?.chunkActions) return { callMs, horizon };
      const chunk = Math.floor(chunkAt(row));
      return isCount(chunk) ? { callMs, horizon, chunk } : null;
    },
    serviceAt(row) {
      if (table.failures.has(row)) return NO_SERVICE;
      if (isAction) {
        const time = timeAt(row);
        const tpot = timeRole === 'callTime' ? time / horizonAt(row) : time;
        // A row that executes no action has no speed, whatever its times.
        return {
          speed: horizonAt(row) > 0 ? 1 / tpot : NaN,
          ttft: time * perCall(row),
          tpot,
          success: 1,
        };
      }
      return {
        speed: speedAt(row),
        ttft: ttftAt(row),
        tpot: tpotAt(row),
        success: columns.successRate ? successAt(row) : 1,
      };
    },
  };
});

/** The cost of a row's own figures. One that lacks a time which others have has none: it would win by that. */
export function totalOf({ total, terms }: SloCost, { kind, unmeasured }: TableInputs): number {
  const isLacking = ({ name, status, target, weight }: Term) =>
    status === 'dropped' && target * weight > 0 && !unmeasured.some((each) => each === name);
  return total < Infinity && kind === 'serving' && terms.some(isLacking) ? NaN : total;
}
