import { choicesOf } from '../engine/choices';
import { columnsOfKind } from '../engine/configs';
import { varies } from '../engine/format';
import { isChosen, isDirectionOpen } from '../engine/meaning';
import { memoizePer } from '../engine/memoize';
import { namingColumnsOf } from '../engine/names';
import {
  findColumn,
  isNumberColumn,
  metricsOf,
  MOST_LEADING_METRICS,
  objectiveOf,
} from '../engine/table';
import type { Column, NumberColumn, Objective, Table } from '../engine/table';
import { LinkReader } from './link/LinkReader';

/** What a table opens on: its own `firstView` where it has one, else a handful of its columns. */

export const leadingMetrics = memoizePer((table: Table): NumberColumn[] => {
  const metrics = metricsOf(table);
  const named = (table.firstView?.metrics ?? []).flatMap(
    (name) => metrics.find((metric) => metric.name === name) ?? [],
  );
  if (named.length > 0) return named;
  const measured = metrics.filter((metric) => !metric.origin);
  const varying = measured.filter(varies);
  return (varying.length > 0 ? varying : measured).slice(0, MOST_LEADING_METRICS);
});

/** The settings worth a control from the start: those that name a config or a workload. */
export const leadingSettings = memoizePer((table: Table): Column[] => {
  const naming = namingColumnsOf(table);
  const workloads = columnsOfKind(table, 'workload');
  // Beside settings, a name for each row adds nothing to choose by.
  const isChoice = (column: Column) => {
    const count = choicesOf(column)?.length ?? Infinity;
    return count < table.rowCount || (naming.length === 1 && count === table.rowCount);
  };
  return [...new Set([...naming, ...workloads])].filter(
    (column) => isChosen(column) && varies(column) && (column.kind !== 'name' || isChoice(column)),
  );
});

/** Whether a column has a control without being asked for. */
export function isLeading(table: Table, column: Column): boolean {
  return [...leadingMetrics(table), ...leadingSettings(table)].includes(column);
}

export function firstObjective(table: Table): Objective | null {
  const stated = table.firstView?.objective;
  const column = stated && findColumn(table, stated.column);
  const candidates = [...(isNumberColumn(column) ? [column] : []), ...leadingMetrics(table)].filter(
    // A reader that names metrics but no objective found none that could be trusted as a default.
    ({ sources }) => stated ?? (!table.firstView?.metrics?.length || sources?.better === 'user'),
  );
  const directed = candidates.filter((each) => each.better ?? each === column);
  // The workload in scope may have been measured in another way.
  const first = directed.find(({ values }) => values.some(Number.isFinite)) ?? directed[0];
  if (!first) return null;
  // Only a guess gives way to the stated direction; the user's own word on a column does not.
  return first === column && isDirectionOpen(first) ? stated! : objectiveOf(first);
}

/** The axes of plot 0 or 1, or null for a table without numbers. */
export function firstAxes(table: Table, plot: number): { x: string; y: string } | null {
  const stated = table.firstView?.plots?.[plot];
  const isAxis = (name: string) => isNumberColumn(findColumn(table, name));
  if (stated && isAxis(stated.x) && isAxis(stated.y)) return stated;
  const all = table.columns.filter(isNumberColumn);
  const telling = all.filter((column) => column.kind !== 'label' && column.kind !== 'repeat');
  const numbers = telling.length > 0 ? telling : all;
  const [x, ...others] = new Set([...leadingMetrics(table), ...numbers.filter(varies), ...numbers]);
  return x ? { x: x.name, y: (others[plot] ?? others[0] ?? x).name } : null;
}

/** The columns whose sorted index the first frame of `link` will need. */
export function columnsToIndex(table: Table, link: string): NumberColumn[] {
  const reader = new LinkReader(link);
  const sliding = leadingSettings(table).filter((column) => !choicesOf(column));
  const leading = new Set([
    ...[...leadingMetrics(table), ...sliding].map(({ name }) => name),
    ...[0, 1].flatMap((plot) => Object.values(firstAxes(table, plot) ?? {})),
    ...(table.firstView?.budgets?.keys() ?? []),
    firstObjective(table)?.column,
  ]);
  return table.columns
    .filter(isNumberColumn)
    .filter(({ name }) => leading.has(name) || reader.mentions(name));
}
