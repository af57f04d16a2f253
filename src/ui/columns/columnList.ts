import type { Column } from '../../engine/table';
import { selectControlledColumns, selectRuns } from '../../session/selectors';
import type { ExplorerState } from '../../session/state';
import { guessedFields } from '../../view/meaningWords';

export const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'used', label: 'In use' },
  { value: 'guessed', label: 'Guessed' },
  { value: 'changed', label: 'Changed' },
] as const;
export type ColumnFilter = (typeof FILTERS)[number]['value'];

/** The columns, as they were read, that pass `filter` and hold every word of `query`. */
export function findColumns(
  state: ExplorerState,
  { query, filter }: { query: string; filter: ColumnFilter },
): Column[] {
  const controlled = new Set(selectControlledColumns(state).map(({ name }) => name));
  const passes: Record<ColumnFilter, (column: Column) => unknown> = {
    all: () => true,
    used: (column) => controlled.has(column.name) || column.role,
    guessed: (column) =>
      guessedFields(column).length > 0 || (column.kind === 'metric' && !column.better),
    changed: (column) => state.view.shape.edits.has(column.name),
  };
  const passing = new Set(
    selectRuns(state)
      .columns.filter(passes[filter])
      .map(({ name }) => name),
  );
  const words = query.toLowerCase().split(/\s+/);
  return state.source.columns.filter(({ name, title = '' }) => {
    const text = `${name} ${title}`.toLowerCase();
    return passing.has(name) && words.every((word) => text.includes(word));
  });
}
