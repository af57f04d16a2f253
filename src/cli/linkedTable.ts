import type { Table } from '../engine/table';
import { L4_TABLE } from '../io/builtin/l4';
import { shortHashOf } from '../io/saved/tableHash';
import { UsageError } from '../query/UsageError';
import type { DataRef } from '../view/link/dataRef';
import { unpackLinkedTable } from '../view/link/shareableLink';

export function linkedTableOf(data: DataRef): Table {
  switch (data.from) {
    case 'page':
    case 'builtin':
      return L4_TABLE;
    case 'link':
      return unpackLinkedTable(data);
    case 'hash':
      if (hasHash(L4_TABLE, data.hash)) return L4_TABLE;
      throw new UsageError(
        `--link: it names table ${data.hash}, but does not hold it. Give that table's files too.`,
      );
    case 'url':
      throw new UsageError(
        `--link: its table is at ${data.url}, and the command line fetches nothing. ` +
          'Download that file and give it too.',
      );
  }
}

export function hasHash(table: Table, hash: string): boolean {
  return shortHashOf(table) === hash;
}
