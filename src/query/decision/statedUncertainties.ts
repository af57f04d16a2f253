/** Ties a figure to the column that a decision names as its `stderr`, `interval` or `trials`. */
import { columnProblem } from '../../engine/columnCheck';
import { placeIn } from '../../engine/files';
import type { DecisionFile } from '../../engine/files';
import { withMeaning } from '../../engine/meaning';
import { cellText, getColumn, numberColumn } from '../../engine/table';
import type { Column, NumberColumn, Table } from '../../engine/table';
import { ReadError } from '../../io/read/ReadError';
import { freeName } from '../../io/read/sheet';
import type { Config } from '../contract';

export const UNCERTAINTY_KEYS = ['stderr', 'interval', 'trials'] as const;
type UncertaintyKey = (typeof UNCERTAINTY_KEYS)[number];

export function columnsIn({ question }: DecisionFile): NonNullable<Config['columns']> {
  return (question as Config).columns ?? {};
}

export function withStatedUncertainties(given: Table, decision: DecisionFile): Table {
  let table = given;
  for (const [name, statement] of Object.entries(columnsIn(decision))) {
    for (const key of UNCERTAINTY_KEYS) {
      const holder = statement[key];
      if (holder === undefined) continue;
      const cause = columnProblem(table, name, 'number') ?? holderProblem(table, name, key, holder);
      if (cause) throw new ReadError(`${placeIn(decision, 'columns', name, key)}: ${cause}`);
      table = tied(table, getColumn(table, name), key, holder);
    }
  }
  return table;
}

function holderProblem(table: Table, name: string, key: UncertaintyKey, holder: string | number) {
  if (typeof holder === 'number') return null;
  if (holder === name) return `${name} cannot be its own ${key}.`;
  const problem = columnProblem(table, holder, 'number');
  if (!problem || key !== 'interval' || columnProblem(table, holder)) return problem;
  const hasPairs = halfWidths(getColumn(table, holder), table).some(Number.isFinite);
  return hasPairs ? null : `${holder} holds neither numbers nor pairs such as [0.81, 0.87].`;
}

function tied(table: Table, figure: Column, key: UncertaintyKey, holder: string | number): Table {
  const own = typeof holder === 'string' ? getColumn(table, holder) : undefined;
  const values =
    own?.type === 'number'
      ? own.values
      : own
        ? halfWidths(own, table)
        : new Float64Array(table.rowCount).fill(Number(holder));
  // One count of trials may serve several scores, and then each later one gets a copy.
  const isFree =
    own?.type === 'number' &&
    (own.sources?.statistic !== 'user' || own.statisticOf === figure.name);
  const taken = new Set(table.columns.map(({ name }) => name));
  const base = isFree ? own : numberColumn(freeName(`${figure.name} ${key}`, taken), values);
  const isCount = key === 'trials';
  const column: NumberColumn = withMeaning(base, 'user', {
    kind: 'metric',
    statistic: key,
    statisticOf: figure.name,
    unit: isCount ? '' : base.unit || figure.unit,
    better: isCount ? 'max' : 'min',
    role: undefined,
  });
  const columns = table.columns.map((each) => {
    const isReplaced = each.statisticOf === figure.name && each.statistic === key;
    return each === base ? column : isReplaced ? { ...each, statisticOf: undefined } : each;
  });
  const { firstView } = table;
  const metrics = firstView?.metrics?.filter((name) => name !== column.name);
  return {
    ...table,
    columns: isFree ? columns : [...columns, column],
    firstView: { ...firstView, metrics },
  };
}

function halfWidths(column: Column, { rowCount }: Table): Float64Array {
  return Float64Array.from({ length: rowCount }, (_, row) => {
    // The dash in `0.81-0.87` is no sign.
    const ends =
      cellText(column, row)
        .match(/((?<![\d%])-)?\d+(\.\d+)?(e[+-]?\d+)?/gi)
        ?.map(Number) ?? [];
    return ends.length === 2 ? Math.abs(ends[1]! - ends[0]!) / 2 : NaN;
  });
}
