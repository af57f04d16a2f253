import { describeCell, formatCount } from '../../engine/format';
import { configName, namingColumnsOf } from '../../engine/names';
import { shortLabels } from '../../engine/sharedText';
import { getColumn, metricsOf, titleOf, titleWithin } from '../../engine/table';
import type { Column, Direction, Table } from '../../engine/table';
import type { Result } from '../../view/Evaluator';

const MOST_FILES = 8;

/** "Lowest latency". */
export function describeGoal(column: Column, direction: Direction): string {
  return `${direction === 'min' ? 'Lowest' : 'Highest'} ${titleWithin(column)}`;
}

/** A table's few files are often its machines, and a name that is unique without them hides which. */
export function unnamedFileOf(table: Table, row: number | null): string | undefined {
  const file = table.columns.find(({ role, kind }) => role === 'file' && kind === 'name');
  if (row === null || file?.type !== 'text' || namingColumnsOf(table).includes(file))
    return undefined;
  const { categories, codes } = file;
  const areFew =
    categories.length > 1 && categories.length <= Math.min(MOST_FILES, table.rowCount / 2);
  return areFew ? shortLabels(categories)[codes[row]!] : undefined;
}

export function whyNoPick({ table, objective, count, waiting }: Result, isRefused = false): string {
  if (waiting && isRefused) return 'The simulation cannot run. Compression says why.';
  if (waiting) return 'Simulating every config…';
  if (!objective && metricsOf(table).length > 0)
    return 'What should be optimised? Choose it under Budgets.';
  if (!objective) return 'No metric to choose by. Mark one under Columns.';
  if (table.failures.size === table.rowCount) return 'Every config failed';
  if (count === 0) return 'Nothing fits these budgets';
  return `No config that fits has a measurement of ${titleOf(getColumn(table, objective.column))}`;
}

/** The whole answer as a sentence, for a screen reader. */
export function announce(result: Result): string {
  const { table, objective, pick } = result;
  if (pick === null || !objective) return `${whyNoPick(result)}.`;
  const goal = getColumn(table, objective.column);
  const figure = describeCell(goal, pick);
  return `Pick: ${configName(table, pick)}. ${titleOf(goal)} ${figure}. Configs that fit: ${formatCount(result.count)}.`;
}
