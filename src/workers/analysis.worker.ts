import { inEveryOne } from '../engine/budgets';
import { LiveFilter } from '../engine/liveFilter';
import { memoizeLast } from '../engine/memoize';
import { sortedRows } from '../engine/sortedRows';
import type { Budgets, Table } from '../engine/table';
import type { ExportJob } from '../io/export/exportFile';
import { JOBS, runJob } from '../query/jobs';
import type { Jobs } from '../query/jobs';
import { Evaluator } from '../view/Evaluator';
import { columnsToIndex } from '../view/firstView';
import { encodeLink } from '../view/link/codec';
import { estimateFor } from '../view/sizing/estimating';
import type { View } from '../view/view';
import type { OnProgress } from './protocol';
import { serveTasks } from './serveTasks';

const filterFor = memoizeLast((table: Table) => new LiveFilter(table));

const evaluatorFor = memoizeLast((source: Table) => new Evaluator(source));

const ANALYSIS_TASKS = {
  /** The tables are fields of their own, and so travel column by column, with their indexes. */
  prepare({ source, view }: { source: Table; view: View }) {
    const prepared = [...evaluatorFor(source).prepare(view)];
    const tables = [...new Set(prepared.map(([, { table }]) => table))];
    const needed = tables.flatMap((table) => columnsToIndex(table, encodeLink(view)));
    for (const { values } of needed) sortedRows(values);
    const shapes = prepared.map(([key, { table, ...rest }]) => ({
      key,
      rest,
      at: tables.indexOf(table),
    }));
    return Object.assign<object, Record<number, Table>, { shapes: typeof shapes }>({}, tables, {
      shapes,
    });
  },
  job: (call: { table: Table; budgets: Budgets; name: keyof Jobs; input: unknown }) =>
    runJob(
      call.name,
      filterFor(call.table).update(inEveryOne(call.table, call.budgets)),
      call.input,
      { ...JOBS, estimate: estimateFor },
    ),
  // A CSV's headings are checked by the readers, which no other task needs.
  exportFile: async (job: ExportJob, report: OnProgress) =>
    (await import('../io/export/exportFile')).exportFile(job, report),
};

export type AnalysisTasks = typeof ANALYSIS_TASKS;

serveTasks(self, ANALYSIS_TASKS);
