import type { Recipe } from '../../engine/files';
import { isInvented } from '../../engine/invented';
import { findColumn, isNumberColumn, metricsOf } from '../../engine/table';
import type { Table } from '../../engine/table';
import { isDecisionFile } from '../../io/read/paths';
import type { Deciding } from '../../workers/readChosen';
import type { ChosenFile } from '../../workers/readingTasks';
import type { ExplorerState } from '../state';

/** The files that a table was read from. A browser lets go of them at a reload. */
export const filesBehind = new WeakMap<Table, readonly ChosenFile[]>();

/** A decision file that comes alone is about the files that are open. */
export function withOpenFiles(chosen: readonly ChosenFile[], open: Table): readonly ChosenFile[] {
  if (!chosen.every(({ path }) => isDecisionFile(path))) return chosen;
  const results = filesBehind.get(open)?.filter(({ path }) => !isDecisionFile(path));
  return [...(results ?? []), ...chosen];
}

/** Whether other rules left each run in its row, as those do that only add or name columns. */
export function hasSameRows(before: Table, after: Table): boolean {
  return (
    before.rowCount === after.rowCount &&
    metricsOf(before).every(({ name, values }) => {
      const now = findColumn(after, name);
      return isNumberColumn(now) && values.every((value, row) => Object.is(value, now.values[row]));
    })
  );
}

export function inheritedFrom({ decision, columns }: Table): Deciding {
  const names = columns.map(({ name }) => name);
  return decision
    ? { inherited: { decision, columns: names, isExample: isInvented({ columns }) } }
    : {};
}

export function statedFor({ decision }: Table, recipe: Recipe, { asked }: ExplorerState): Deciding {
  const kinds = [...asked.shape.edits].flatMap(([name, { kind }]) =>
    kind ? [[name, kind] as const] : [],
  );
  // The text is kept for its comments, but its lines no longer lead to these rules.
  const source = decision?.source && { ...decision.source, lines: {} };
  const changed = { question: {}, ...decision, recipe, source, isChanged: true };
  return { stated: { decision: changed, kinds: new Map(kinds) } };
}
