import { paretoFront } from '../../engine/front';
import type { Objective, Table } from '../../engine/table';
import { injectPageData } from '../saved/pageData';
import { toCsv } from './csv';
import { toJson } from './json';

/** Plain data, so that it can go to a worker. */
export type ExportJob =
  | {
      readonly format: 'csv' | 'json';
      readonly table: Table;
      readonly rows: Uint32Array;
      /** Of the rows, only those on this front. */
      readonly frontOn?: readonly Objective[];
    }
  | {
      readonly format: 'html';
      readonly table: Table;
      readonly before?: Table;
      readonly page: string;
      readonly link: string;
    };

/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF';

export function exportFile(job: ExportJob, onProgress: (fraction: number) => void): Blob {
  if (job.format === 'html') return blobOf([injectPageData(job.page, job)], 'text/html');
  const { table, frontOn } = job;
  const rows = frontOn ? paretoFront(table, job.rows, frontOn) : job.rows;
  function* counted() {
    for (let at = 0; at < rows.length; at++) {
      onProgress(at / rows.length);
      yield rows[at]!;
    }
  }
  if (job.format === 'json') return blobOf(toJson(table, counted()), 'application/json');
  const csv = blobOf(toCsv(table, counted()), 'text/csv');
  return isAscii(table) ? csv : new Blob([BYTE_ORDER_MARK, csv], { type: csv.type });
}

const PART_LENGTH = 1 << 20;

/** In parts, since the whole may be longer than a string can be. */
function blobOf(pieces: Iterable<string>, type: string): Blob {
  const parts: Blob[] = [];
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < PART_LENGTH) continue;
    parts.push(new Blob([text]));
    text = '';
  }
  return new Blob([...parts, text], { type });
}

function isAscii({ columns }: Table): boolean {
  return columns
    .flatMap((column) => [
      column.name,
      column.unit,
      ...(column.type === 'text' ? column.categories : (column.unreadable?.values() ?? [])),
    ])
    .every((text) => /^\p{ASCII}*$/u.test(text));
}
