import { reasonFor } from '../engine/fileWords';
import { tableWarnings } from '../engine/problems';
import { titleOf } from '../engine/table';
import type { Column, NumberColumn, Table } from '../engine/table';
import { valueRange } from '../engine/valueRange';
import { describeProblem } from '../view/problemWords';
import type { InspectedColumn, InspectResult } from './contract';

/** How the files were read. */
export function inspectionOf(table: Table): InspectResult {
  const { name, tool, rowCount, columns, failures, files } = table;
  return {
    name,
    tool: tool ?? null,
    rows: rowCount,
    columns: columns.map(columnJson),
    files: (files?.fates ?? []).map((file) => {
      const { path, rows, fate, why } = file;
      return { path, rows, fate, ...(why && { reason: reasonFor(file) }) };
    }),
    failures: [...failures].map(([row, reason]) => ({ row: row + 1, reason })),
    warnings: tableWarnings(table).map((problem) => describeProblem(problem, 'command')),
  };
}

function columnJson(column: Column): InspectedColumn {
  return {
    name: column.name,
    type: column.type,
    title: titleOf(column),
    kind: column.kind,
    unit: column.unit,
    better: column.kind === 'metric' ? (column.better ?? null) : null,
    role: column.role ?? null,
    statistic: column.statistic ?? null,
    sources: { ...column.sources },
    ...(column.type === 'number' ? rangeJson(column) : { distinct: column.categories.length }),
  };
}

function rangeJson({ values, mark }: NumberColumn) {
  const { min, max, blank, infinite } = valueRange(values);
  return { min, max, unmeasured: blank + infinite, ...(mark && { mark: mark.reading }) };
}
