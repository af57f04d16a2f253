import { extent } from 'd3-array';
import { columnsOfKind, configsOf, hasRepeats } from '../configs';
import type { Role } from '../meaning';
import { allRows, orderByClass, partitionBy, partitionByAll, splitCount } from '../partition';
import type { Table } from '../table';
import { identityAcross } from './followers';

/** What there is to say about a table's runs, and which other shapes are worth offering. */
export interface ShapeFacts {
  readonly configCount: number;
  /** The fewest and the most runs that a config has. */
  readonly runs: readonly [number, number];
  /** A column of files or devices that hold the same configs, which could stand side by side. */
  readonly parallel: { readonly column: string; readonly count: number } | null;
}

const PLACES: readonly (Role | undefined)[] = ['file', 'folder', 'path', 'section', 'device'];
const MOST_OFFERED = 6;

/** `combined` is where each row's runs start, for a table whose repeats are combined. */
export function shapeFacts(table: Table, combined: Uint32Array | null): ShapeFacts {
  const configs = configsOf(table);
  const starts =
    combined ?? (hasRepeats(table) ? orderByClass(configs, allRows(table.rowCount)).starts : null);
  const [fewest = 1, most = 1] = extent(starts?.subarray(1) ?? [], (end, at) => end - starts![at]!);
  return { configCount: configs.count, runs: [fewest, most], parallel: parallelColumn(table) };
}

function parallelColumn(table: Table): ShapeFacts['parallel'] {
  // Under a load, the best config on each device is not at the same one.
  if (columnsOfKind(table, 'load').length > 0) return null;
  for (const column of columnsOfKind(table, 'name', 'setting')) {
    if (
      column.type !== 'text' ||
      column.categories.length > MOST_OFFERED ||
      !PLACES.includes(column.role)
    )
      continue;
    const places = partitionBy(column);
    const configs = partitionByAll(identityAcross(table, [column], places, []), table.rowCount);
    if (configs.count > 1 && splitCount(configs, places) >= configs.count / 2)
      return { column: column.name, count: places.count };
  }
  return null;
}
