/** Which rows each row is held against. */
import { budgetTest } from '../budgets';
import { columnsOfKind, hasRepeats, identityOf } from '../configs';
import { fewestIdentifying } from '../diff/identity';
import { memoizePer } from '../memoize';
import {
  allRows,
  keepRows,
  orderByClass,
  partitionBy,
  partitionByAll,
  refine,
  splitClasses,
  splitCount,
} from '../partition';
import type { Partition } from '../partition';
import type { SourceRows } from '../shape/shaped';
import { cellText, findColumn, getColumn } from '../table';
import type { Column, Table } from '../table';

/** By column, the cell that a baseline has: one for a setting's value, or as many as name a row. */
export type Baseline = ReadonlyMap<string, string>;

/** The rows of one class have the same baseline. */
export interface Pairing extends Partition {
  /** For each class, the rows that are its baseline: several where repeats stay apart, or none. */
  readonly members: SourceRows;
  readonly isBaseline: (row: number) => boolean;
  /** Settings that change with the baseline's column, and so cannot be held equal. */
  readonly followers: readonly string[];
}

/** A metric names no config, and workloads do not compete. */
export const canNameBaseline = ({ kind }: Column) => kind !== 'metric' && kind !== 'workload';

/**
 * A row's baseline has these cells, and otherwise the row's own settings, load and workload. Where a
 * workload has only one such config, it is everyone's: at their own load, if it ran at several.
 */
export const pairingOf = memoizePer((table: Table) =>
  memoizePer((baseline: Baseline): Pairing => {
    const named = [...baseline.keys()].flatMap((name) => findColumn(table, name) ?? []);
    const isUsable = named.length === baseline.size && named.every(canNameBaseline);
    const tests = named.map((each) => budgetTest(each, { allowed: [baseline.get(each.name)!] }));
    const isBaseline = (row: number) => isUsable && tests.every((has) => has(row));
    const rows = keepRows(allRows(table.rowCount), isBaseline);

    const identity = identityOf(table, named);
    const ofKind = (kind: Column['kind']) => identity.filter((column) => column.kind === kind);
    const partition = (columns: readonly Column[]) => partitionByAll(columns, table.rowCount);
    const workloads = partition(ofKind('workload'));
    const loads = refine(workloads, partition(ofKind('load')));
    const values = partition(named);
    const followers = followersOf(ofKind('setting'), values, refine(values, loads));
    const plain = partition(ofKind('setting').filter((column) => !followers.includes(column)));
    // A name is rarely the same for two values of a setting, so it counts only where it must.
    const names = partition(ofKind('name'));
    const needsNames =
      names.count > 1 && splitCount(refine(refine(plain, loads), values), names) > 0;
    const settings = needsNames ? refine(plain, names) : plain;
    const configs = refine(settings, loads);

    const among = ({ classOf, count }: Partition) => ({
      classOf: rows.map((row) => classOf[row]!),
      count,
    });
    const [hasConfigs, hasLoads] = [settings, loads].map((each) =>
      splitClasses(among(workloads), among(each)),
    );
    const classOf = workloads.classOf.map((workload, row) => {
      if (hasConfigs![workload]) return workloads.count + loads.count + configs.classOf[row]!;
      return hasLoads![workload] ? workloads.count + loads.classOf[row]! : workload;
    });
    const classes = { classOf, count: workloads.count + loads.count + configs.count };
    return {
      ...classes,
      members: orderByClass(classes, rows),
      isBaseline,
      followers: hasConfigs!.includes(1) ? followers.map(({ name }) => name) : [],
    };
  }),
);

/**
 * The settings that have one cell for each of the `values`, and the texts that spell a value out, as
 * `llama-fp8` does a precision: no two values share one, and the configs differ without it too.
 */
function followersOf(settings: readonly Column[], values: Partition, apart: Partition): Column[] {
  const configCount = (columns: readonly Column[]) =>
    refine(apart, partitionByAll(columns, apart.classOf.length)).count;
  return settings.reduce<Column[]>((followers, column) => {
    const cells = partitionBy(column);
    const kept = settings.filter((each) => !followers.includes(each));
    const spellsOut = () =>
      column.type === 'text' &&
      splitCount(cells, values) === 0 &&
      configCount(kept.filter((each) => each !== column)) === configCount(kept);
    return splitCount(values, cells) === 0 || spellsOut() ? [...followers, column] : followers;
  }, []);
}

export function baselineRowsOf({ classOf, members }: Pairing, row: number): Uint32Array {
  return members.rows.subarray(members.starts[classOf[row]!], members.starts[classOf[row]! + 1]);
}

/** The baseline that is this very row, by the cells that will find it in the next table too. */
export function baselineAt(table: Table, row: number): Baseline {
  const { needed } = fewestIdentifying(identityOf(table), table.rowCount);
  const columns = [...needed, ...(hasRepeats(table) ? columnsOfKind(table, 'repeat') : [])];
  return new Map(
    columns
      .filter(canNameBaseline)
      .map(({ name }) => [name, cellText(getColumn(table, name), row)]),
  );
}
