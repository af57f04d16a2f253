import { varies } from '../../engine/format';
import { isPath } from '../../engine/meaning';
import { findColumn } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { valueRange } from '../../engine/valueRange';
import { mayBePerCents, mayBeShares, withColumnEdit } from '../../view/columnEdits';
import type { ColumnEdit, ColumnEdits } from '../../view/columnEdits';

/**
 * The edits under which a new table's columns mean what the old one's do, and are in its units. Each
 * file is guessed at alone, so a column could else change its part in the decision between two runs.
 */
export function inheritMeanings(old: Table, now: Table, edits: ColumnEdits): ColumnEdits {
  // Where no `file.variant` stands for them any longer, the paths themselves name the configs.
  const needsPaths = old.columns.some(
    ({ name, kind, role }) => role === 'path' && kind === 'name' && !findColumn(now, name),
  );
  const inherited = old.columns.flatMap((was) => {
    if (needsPaths && isPath(was)) return [];
    const is = findColumn(now, was.name);
    const edit = edits.get(was.name) ?? {};
    const more = is && inheritance(was, is, edit);
    return more && Object.keys(more).length > 0 ? [[was.name, { ...edit, ...more }] as const] : [];
  });
  return inherited.length > 0 ? new Map([...edits, ...inherited]) : edits;
}

function inheritance(was: Column, is: Column, edit: ColumnEdit): ColumnEdit {
  const areFigures = [was, is].every(
    (each) => each.type === 'number' && each.values.some(Number.isFinite),
  );
  // A column that was the same on every row gave no evidence of its kind.
  const isKnown = varies(was) || !varies(is);
  return {
    ...(!edit.kind && was.kind !== is.kind && isKnown && { kind: was.kind }),
    ...(!edit.better && was.better && was.better !== is.better && { better: was.better }),
    ...(!edit.role && isAllStaged(is) && !isAllStaged(was) && { role: 'stage' }),
    ...(!edit.mark && markLike(was, is)),
    ...(areFigures &&
      (was.unit !== is.unit || (isShare(was) && mayBePerCents(is))) &&
      edit.read === undefined && { unit: edit.unit ?? was.unit, read: was.unit }),
  };
}

/** Unlike a count that happened to be 0 or 1. */
function isShare(column: Column): boolean {
  const hasParts = column.type === 'number' && column.values.some((value) => value % 1 > 0);
  return column.kind === 'metric' && hasParts && mayBeShares(column);
}

/** Alone, such a table counts its marked runs, for it has no others. They stand in for no results. */
function isAllStaged({ stages, role }: Column): boolean {
  return !!stages && role !== 'stage';
}

/** Gives each column that marks every run this role, unless the user gave it one. */
export function withLoneStages({ columns }: Table, edits: ColumnEdits, role: 'stage' | 'none') {
  return columns
    .filter((column) => isAllStaged(column) && !edits.get(column.name)?.role)
    .reduce((sofar, { name }) => withColumnEdit(sofar, name, { role }), edits);
}

/** The wrong reading of `1.250` is off by 1,000, and no figure moves by a tenth of that. */
const MOST_MOVE = 100;

function markLike(was: Column, is: Column): ColumnEdit {
  if (was.type !== 'number' || is.type !== 'number' || !is.mark || was.unit !== is.unit) return {};
  const [old, now] = [valueRange(was.values), valueRange(is.values)];
  if (!old.min || !now.min) return {};
  if (is.mark.reading === 'decimal')
    return now.min > 0 && now.min * MOST_MOVE < old.min ? { mark: 'thousands' } : {};
  return old.min > 0 && now.max! > old.max! * MOST_MOVE ? { mark: 'decimal' } : {};
}
