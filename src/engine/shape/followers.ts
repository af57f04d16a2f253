import { identityOf } from '../configs';
import { partitionBy, partitionByAll, refine, splitClasses, splitCount } from '../partition';
import type { Partition } from '../partition';
import type { Column, Table } from '../table';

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
    return (
      kind === 'load' ||
      kind === 'workload' ||
      by.includes(column.name) ||
      (kind === 'name' && overlap > 0)
    );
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

/** The share of rows whose cell also occurs under another workload. */
function overlapOf(cells: Partition, workloads: Partition): number {
  const isSplit = splitClasses(cells, workloads);
  return cells.classOf.reduce((sum, each) => sum + isSplit[each]!, 0) / cells.classOf.length;
}
