import { budgetTest } from '../budgets';
import type { Stage } from '../meaning';
import { allRows, keepRows } from '../partition';
import type { Table } from '../table';
import { takeRows, unshaped } from './shaped';
import type { LeftOut, Shaped } from './shaped';

export function stageColumns({ columns }: Table) {
  return columns.filter(({ role, stages }) => role === 'stage' && stages?.length);
}

const WHY_NO_RESULT: Record<Stage, string> = {
  unfinished: 'It is unfinished.',
  warmUp: 'It is a warm-up.',
  predicted: 'It is a prediction.',
  earlyRound: 'It is of an early round.',
  earlyStep: 'Its run went on after this step.',
};

/** The runs that are results: no warm-ups, unfinished runs, predictions or early rounds and steps. */
export function withoutStagedRuns(table: Table): Shaped {
  const leftOut: LeftOut[] = [];
  const marked = new Map<number, string>();
  let rows = allRows(table.rowCount);
  for (const column of stageColumns(table)) {
    for (const [stage, reason] of Object.entries(WHY_NO_RESULT) as [Stage, string][]) {
      const allowed = column.stages!.flatMap((each) => (each.stage === stage ? each.text : []));
      const staged = allowed.length > 0 ? keepRows(rows, budgetTest(column, { allowed })) : [];
      if (staged.length === 0) continue;
      for (const row of staged) marked.set(row, reason);
      leftOut.push({ column: column.name, stage, count: staged.length });
      rows = keepRows(rows, (row) => !marked.has(row));
    }
  }
  if (marked.size === 0) return unshaped(table);
  // A table keeps at least a row, so here they stay, and never fit.
  if (rows.length === 0) return unshaped({ ...table, failures: marked });
  return { ...takeRows(table, rows.slice()), leftOut };
}
