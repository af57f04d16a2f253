import { columnsOfKind } from '../configs';
import { allRows, orderByClass, partitionByAll } from '../partition';
import { shortCell } from '../sharedText';
import { cellText, findColumn, titleWithin } from '../table';
import type { Column, Table } from '../table';

/** By column, the cell text that the rows of one workload share. */
export type WorkloadCells = ReadonlyMap<string, string>;

/** Rows that did the same work, and so may fairly compete. */
export interface Workload {
  readonly cells: WorkloadCells;
  readonly rows: Uint32Array;
}

/**
 * The rows that agree in every one of `columns`, in order of first appearance. A run that failed
 * before it could say which workload it had makes none of its own.
 */
export function splitWorkloads(table: Table, columns: readonly Column[]): Workload[] {
  const partition = partitionByAll(columns, table.rowCount);
  const { rows, starts } = orderByClass(partition, allRows(table.rowCount));
  const all = Array.from({ length: partition.count }, (_, at) => {
    const own = rows.subarray(starts[at], starts[at + 1]);
    const cells = new Map(columns.map((column) => [column.name, cellText(column, own[0]!)]));
    return { cells, rows: own };
  });
  const known = all.filter(
    (each) => ![...each.cells.values()].includes('') || !hasOnlyFailures(table, each.rows),
  );
  return known.length > 0 ? known : all;
}

/** The workloads that must not compete, which is none if there is just one. */
export function workloadsOf(table: Table, isSpared: (column: Column) => boolean): Workload[] {
  const columns = columnsOfKind(table, 'workload').filter((column) => !isSpared(column));
  const all = columns.length > 0 ? splitWorkloads(table, columns) : [];
  return all.length > 1 ? all : [];
}

function hasOnlyFailures({ failures }: Table, rows: Uint32Array): boolean {
  return rows.every((row) => failures.has(row));
}

/** Whether a table of one workload is of this one. */
export function isOfWorkload(table: Table, cells: WorkloadCells): boolean {
  // A run that failed may not say which it had.
  let row = 0;
  while (row < table.rowCount - 1 && table.failures.has(row)) row++;
  return [...cells].every(([name, text]) => {
    const column = findColumn(table, name);
    return !column || cellText(column, row) === text;
  });
}

/** False where runs succeeded and none has a figure in the column, as a prompt has no output rate. */
export function measures(table: Table, name: string): boolean {
  const column = findColumn(table, name);
  if (column?.type !== 'number') return false;
  if (column.pending || table.failures.size === table.rowCount) return true;
  const { values, repeats } = column;
  return values.some(
    (value, row) => !table.failures.has(row) && (!Number.isNaN(value) || repeats?.counts[row]),
  );
}

/** "input_len 1024 · output_len 128". */
export function workloadName(
  table: Table,
  cells: WorkloadCells,
  label: (column: Column) => string = titleWithin,
): string {
  const parts = [...cells].map(([name, text]) => {
    const column = findColumn(table, name);
    return `${column ? label(column) : name} ${shortCell(column, text) || 'empty'}`;
  });
  return parts.join(' · ');
}
