import type { Table } from '../engine/table';
import type { Sharing } from '../query/sharing';
import { encodeLink } from '../view/link/codec';
import { withFields } from '../view/view';
import type { View } from '../view/view';
import type { CallOptions } from '../workers/WorkerClient';
import type { Explorer } from './explorer';
import { selectFrontObjectives, selectResult } from './selectors';
import type { Status } from './state';

const LONGEST_STEM = 60;

/** "l4-deploy-frontier-front.csv", from the table's name and `-front.csv`. */
export function fileNameFor({ name }: Table, ending: string): string {
  const words = name.replace(/\.[a-z]{2,7}$/i, '').match(/[\p{L}\p{N}]+/gu) ?? ['paretoscope'];
  return words.join('-').toLowerCase().slice(0, LONGEST_STEM) + ending;
}

/** The table that a view compares with, once it is at hand. */
export function oldTableOf({ display }: View, before: Status['before']): Table | undefined {
  return (before?.hash === display.comparison.before && before.table) || undefined;
}

/** `page` is the single-file build. It compares with `before` only if it is given that to hold. */
export async function pageFile(
  { scheduler }: Explorer,
  page: string,
  { copy }: Sharing,
  before: Table | undefined,
  options: CallOptions,
) {
  const { source: table, asked } = copy;
  const { comparison } = asked.display;
  const compared = before ? comparison : { ...comparison, before: null };
  const link = encodeLink(withFields(asked, { embed: false, comparison: compared }));
  const job = { format: 'html', table, before, page, link } as const;
  const blob = await scheduler.analysis.callAlone('exportFile', job, options);
  return { name: fileNameFor(table, '.html'), blob };
}

export type RowSet = 'feasible' | 'front';

/** The rows in table order, which keeps the pick the same when the file is opened again. */
export async function rowsFile(
  { store, scheduler }: Explorer,
  set: RowSet,
  format: 'csv' | 'json',
  options: CallOptions,
) {
  const state = store.getState();
  const { table, filter } = selectResult(state);
  const frontOn = set === 'front' ? selectFrontObjectives(state) : undefined;
  const job = { format, table, rows: filter.rows(), frontOn };
  const blob = await scheduler.analysis.callAlone('exportFile', job, options);
  return { name: fileNameFor(table, `-${set}.${format}`), blob };
}
