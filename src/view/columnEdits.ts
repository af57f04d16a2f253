import { isFigureRole, isUncertainty, withMeaning } from '../engine/meaning';
import type { Meaning } from '../engine/meaning';
import { memoizePer } from '../engine/memoize';
import type { Column, Correction, NumberColumn, Table } from '../engine/table';
import { columnInUnit } from '../engine/units';
import { valueRange } from '../engine/valueRange';
import { asNumbers, withMarkRead } from '../io/read/cells/rereading';

export interface ColumnEdit extends Correction {
  /** The unit that the file gave when `unit` was settled. A file that gives another is converted. */
  readonly read?: string;
}

export type ColumnEdits = ReadonlyMap<string, ColumnEdit>;

/** Merges `change` into a column's edit. The role of a figure belongs to one column, so it moves. */
export function withColumnEdit(edits: ColumnEdits, name: string, change: ColumnEdit): ColumnEdits {
  const next = new Map(edits);
  for (const [other, edit] of edits) {
    if (isFigureRole(change.role) && edit.role === change.role)
      next.set(other, { ...edit, role: 'none' });
  }
  const { read, ...earlier } = edits.get(name) ?? {};
  const isRelabelled = change.unit !== undefined || read === undefined;
  return next.set(name, { ...earlier, ...(!isRelabelled && { read }), ...change });
}

export function applyColumnEdits(table: Table, edits: ColumnEdits): Table {
  if (edits.size === 0) return table;
  const movedRoles = new Set([...edits.values()].map((edit) => edit.role).filter(isFigureRole));
  const columns = table.columns.map((column): Column => {
    const edit = edits.get(column.name);
    const losesRole = movedRoles.has(column.role);
    return edit || losesRole
      ? edited(column, { ...(losesRole && { role: 'none' }), ...edit })
      : column;
  });
  return { ...table, columns };
}

/** Whether there is anything in the column that could be taken as a number. */
export function holdsFigures(column: Column): boolean {
  return column.type === 'number' || column.categories.some((text) => /\d/.test(text));
}

/** Whether the edit leaves the column with numbers. */
export function givesNumbers(column: Column, { type, kind }: ColumnEdit): boolean {
  return (
    column.type === 'number' || ((type === 'number' || kind === 'metric') && holdsFigures(column))
  );
}

function edited(column: Column, edit: ColumnEdit): Column {
  const { type: _type, mark, unit, read, title, ...choices } = edit;
  let typed = column.type === 'text' && givesNumbers(column, edit) ? numbersIn(column) : column;
  if (mark && typed.type === 'number') typed = withMarkRead(typed, mark);
  if (read === '' && !unit && mayBePerCents(typed)) typed = { ...typed, unit: '%' };
  const keepsUnit = typed.unit === '' && !(read === '%' && mayBeShares(typed));
  const isRestated = read !== undefined && typed.unit !== read && !keepsUnit;
  if (isRestated && typed.type === 'number') typed = inUnit(typed, unit ?? read);
  const chosen = Object.entries(choices).map(([field, value]) => [
    field,
    value === 'none' ? undefined : value,
  ]);
  const stated = withMeaning(typed, 'user', {
    ...(Object.fromEntries(chosen) as Partial<Meaning>),
    ...(unit !== undefined && { unit }),
    ...(isRestated && { unit: typed.unit }),
    ...(title !== undefined && { title: title || undefined }),
    ...(typed.type === 'text' && choices.kind === 'metric' && { kind: typed.kind }),
  });
  // A deviation that is none after all is about no other column.
  return stated.statisticOf && !isUncertainty(stated)
    ? { ...stated, statisticOf: undefined }
    : stated;
}

/** Bare figures from 0 to 1, of which nothing says whether 0.5 is a half or half a per cent. */
export function mayBeShares(column: Column): boolean {
  if (column.type !== 'number' || column.unit !== '') return false;
  const { min, max } = valueRange(column.values);
  return min !== null && min >= 0 && max! <= 1;
}

/** What such shares look like if a later file gives them out of 100, and still without a unit. */
export function mayBePerCents(column: Column): boolean {
  if (column.type !== 'number' || column.unit !== '' || column.better === 'min') return false;
  const { max } = valueRange(column.values);
  return max !== null && max > 10 && max <= 100;
}

function inUnit(column: NumberColumn, unit: string): NumberColumn {
  return columnInUnit(column, unit) ?? { ...column, formerUnit: unit };
}

/** The same cells for each edit of the column, so that their sorted index is made once. */
const numbersIn = memoizePer(asNumbers);
