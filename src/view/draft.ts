import { evaluateFormula } from '../engine/formula/evaluate';
import { readFormula } from '../engine/formula/parse';
import type { Table } from '../engine/table';
import { nameProblem, readersOf } from './computedColumns';
import type { ComputedColumn } from './computedColumns';

interface Draft {
  readonly column: ComputedColumn;
  /** The name of the column that it redefines; absent for a new one. */
  readonly replacing?: string;
  /** The row to try the formula on. */
  readonly row: number;
}

/** What is wrong with a definition that is being typed, and what it gives for one row. */
export function reviewDraft(table: Table, computed: readonly ComputedColumn[], draft: Draft) {
  const { column, replacing, row } = draft;
  // Reading only earlier columns rules out cycles.
  const place = table.columns.findIndex(({ name }) => name === replacing);
  const earlier = place < 0 ? table : { ...table, columns: table.columns.slice(0, place) };
  const formula = readFormula(column.formula, earlier);
  const readers = replacing === undefined ? '' : readersOf(table, computed, replacing).join(', ');
  const renamingProblem = readers
    ? `${replacing} is used by ${readers}, so it keeps its name.`
    : nameProblem(table, column.name);
  return {
    readable: earlier.columns,
    nameProblem: column.name === replacing ? null : renamingProblem,
    formulaProblem: typeof formula === 'string' ? formula : null,
    value: typeof formula === 'string' ? null : evaluateFormula(formula, 1, row)[0]!,
  };
}
