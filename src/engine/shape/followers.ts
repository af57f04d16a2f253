import { identityOf } from '../configs';
import {
  allRows,
  partitionBy,
  partitionByAll,
  refine,
  splitClasses,
  splitCount,
} from '../partition';
import type { Partition } from '../partition';
import { getColumn } from '../table';
import type { Column, Table } from '../table';
import { NO_ROW, takeCells, takeRows } from './shaped';
import type { Workload } from './workloads';

/**
 * The columns that make a config when its runs under several workloads are set side by side. A
 * setting is left out if it merely follows the workload, as the batch size of a device does: the
 * other columns tell the runs apart without it, and it differs between the workloads for most configs.
 * A baseline's pairs go by a stricter rule: a setting that was tuned for each is not "all else equal".
 */
export function identityAcross(
  table: Table,
  across: readonly Column[],
  workloads: Partition,
  by: readonly string[],
): Column[] {
  const candidates = identityOf(table, across).map((column) => {
    const cells = partitionBy(column);
    return { column, cells, overlap: overlapOf(cells, workloads) };
  });
  const isCertain = ({ column, overlap }: (typeof candidates)[number]) => {
    const { kind } = column;
    return kind === 'load' || by.includes(column.name) || (kind === 'name' && overlap > 0);
  };
  const identity = candidates.filter(isCertain).map(({ column }) => column);
  let configs = partitionByAll(identity, table.rowCount);
  let cellCount = refine(configs, workloads).count;
  const doubtful = candidates
    .filter((candidate) => !isCertain(candidate))
    .sort((a, b) => b.overlap - a.overlap || b.cells.count - a.cells.count);

  const determined = doubtful.filter(({ column, cells }) => {
    const finer = refine(configs, cells);
    const finerCount = refine(finer, workloads).count;
    if (finerCount === cellCount) return true;
    [configs, cellCount] = [finer, finerCount];
    identity.push(column);
    return false;
  });
  const paired = splitCount(configs, workloads);
  const own = determined.filter(({ cells }) => splitCount(configs, cells) <= paired / 2);
  return [...identity, ...own.map(({ column }) => column)];
}

/** The same for a table that spans other workloads too. A setting is blank in those where it follows. */
export function identityWithin(
  parts: readonly Workload[],
  table: Table,
  across: readonly Column[],
  by: readonly string[],
): Column[] {
  const followersIn = ({ rows }: Workload) => {
    const own = takeRows(table, rows).table;
    const sides = across.map(({ name }) => getColumn(own, name));
    const kept = identityAcross(own, sides, partitionByAll(sides, rows.length), by);
    return identityOf(own, sides)
      .map(({ name }) => name)
      .filter((name) => !kept.some((each) => each.name === name));
  };
  const followers = parts.map(followersIn);
  return identityOf(table, across).flatMap((column) => {
    const following = parts.filter((_, at) => followers[at]!.includes(column.name));
    const cells = allRows(table.rowCount).slice();
    for (const { rows } of following) for (const row of rows) cells[row] = NO_ROW;
    return following.length < parts.length ? takeCells(column, cells) : [];
  });
}

/** The share of rows whose cell also occurs under another workload. */
function overlapOf(cells: Partition, workloads: Partition): number {
  const isSplit = splitClasses(cells, workloads);
  return cells.classOf.reduce((sum, each) => sum + isSplit[each]!, 0) / cells.classOf.length;
}
