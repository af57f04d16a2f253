import type { Table } from './table';

const MARK = 'invented';

export const INVENTED_FIGURES = 'These figures are invented, as an example. Nothing was run.';

/**
 * Whether a column says "invented" and nothing else, as the examples' files do. The mark is in the
 * cells so that it goes wherever they go, into a CSV file too, and never onto anyone's own results.
 */
export function isInvented({ columns }: Pick<Table, 'columns'>): boolean {
  return columns.some(
    (column) =>
      column.type === 'text' &&
      column.categories.every((text) => text === MARK || text === '') &&
      column.categories.includes(MARK),
  );
}
