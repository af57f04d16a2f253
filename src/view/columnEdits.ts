import type { Column, ColumnKind, Direction, Part, Role, Table } from '../engine/table';

/** The user's corrections to how a column was read. A unit relabels; it converts nothing. */
export interface ColumnEdit {
  readonly kind?: ColumnKind;
  readonly unit?: string;
  readonly better?: Direction;
  readonly role?: Role | 'none';
  readonly part?: Part;
}

export type ColumnEdits = ReadonlyMap<string, ColumnEdit>;

/** Merges `change` into a column's edit. A role belongs to one column, so it moves. */
export function withColumnEdit(edits: ColumnEdits, name: string, change: ColumnEdit): ColumnEdits {
  const next = new Map(edits);
  for (const [other, edit] of edits) {
    if (change.role && edit.role === change.role) next.set(other, { ...edit, role: 'none' });
  }
  return next.set(name, { ...edits.get(name), ...change });
}

export function applyColumnEdits(table: Table, edits: ColumnEdits): Table {
  if (edits.size === 0) return table;
  const movedRoles = new Set([...edits.values()].map((edit) => edit.role));
  const columns = table.columns.map((column): Column => {
    const losesRole = column.role && movedRoles.has(column.role);
    if (!edits.has(column.name) && !losesRole) return column;
    const edit = edits.get(column.name) ?? {};
    const { kind, unit, better, part, role = losesRole ? 'none' : column.role } = edit;
    return {
      ...column,
      kind: kind === 'metric' && column.type === 'text' ? column.kind : (kind ?? column.kind),
      unit: unit ?? column.unit,
      role: role === 'none' ? undefined : role,
      ...(part && { part, workload: part === 'condition' }),
      ...(better && { better, betterIsGuess: false }),
    };
  });
  return { ...table, columns };
}
