import { columnsOfKind, identityOf } from '../configs';
import { countsHardware } from '../deployment';
import { memoizePer } from '../memoize';
import { orderByClass, partitionByAll } from '../partition';
import { countUpTo, sortedRows } from '../sortedRows';
import { isNumberColumn } from '../table';
import type { Column, NumberColumn, Table } from '../table';

/** What the curves along one load column share. */
interface CurveFamily {
  readonly load: NumberColumn;
  /** The settings that were raised with the load, such as a batch limit that equals it. */
  readonly followers: readonly NumberColumn[];
  /** The load and those of its followers that were always whole numbers. */
  readonly whole: ReadonlySet<Float64Array>;
  /** What tells the curves apart, with the load cut out of names. */
  readonly identity: readonly Column[];
}

/** One config at two or more loads, with no failed run among them. */
export interface Curve {
  readonly sweep: CurveFamily;
  /** Ascending. */
  readonly loads: readonly number[];
  /** The rows at each load. Where there are several, the curve passes through their mean. */
  readonly runs: readonly (readonly number[])[];
}

/**
 * The curves along each load column, or along the `named` one alone. A load at which a run failed
 * cuts a curve in two. A load that is empty, infinite or not above zero, as tools write "no limit",
 * is on no curve.
 */
export function curvesOf(table: Table, named: string | null = null): readonly Curve[] {
  const loads = columnsOfKind(table, 'load').filter(isNumberColumn);
  const chosen = loads.filter(({ name }) => name === named);
  const followed = new Set<Column>();
  return (chosen.length > 0 ? chosen : loads).flatMap((load) => {
    if (followed.has(load)) return [];
    const curves = curvesAlong(table)(load);
    for (const follower of curves[0]?.sweep.followers ?? []) followed.add(follower);
    return curves;
  });
}

const curvesAlong = memoizePer((table: Table) =>
  memoizePer((load: NumberColumn): Curve[] => {
    const { values } = load;
    const byLoad = sortedRows(values).subarray(countUpTo(values, 0));
    const sweep = sweepOf(table, load, byLoad);
    const configs = partitionByAll(sweep.identity, table.rowCount);
    const { rows, starts } = orderByClass(configs, byLoad);
    const curves: Curve[] = [];
    for (let config = 0; config < configs.count; config++) {
      const stretches: number[][][] = [[]];
      for (const runs of runsByLoad(rows.subarray(starts[config], starts[config + 1]), values)) {
        if (runs.some((row) => table.failures.has(row))) stretches.push([]);
        else stretches.at(-1)!.push(runs);
      }
      for (const runs of stretches) {
        if (runs.length > 1)
          curves.push({ sweep, runs, loads: runs.map(([row]) => values[row!]!) });
      }
    }
    return curves;
  }),
);

function runsByLoad(byLoad: Uint32Array, loads: Float64Array): number[][] {
  const runs: number[][] = [];
  byLoad.forEach((row, at) => {
    if (at > 0 && loads[row] === loads[byLoad[at - 1]!]) runs.at(-1)!.push(row);
    else runs.push([row]);
  });
  return runs;
}

function sweepOf(table: Table, load: NumberColumn, byLoad: Uint32Array): CurveFamily {
  const followers = columnsOfKind(table, 'setting', 'load')
    .filter(isNumberColumn)
    // More hardware makes another deployment, however neatly it grew with the load.
    .filter((column) => column !== load && !countsHardware(column))
    .filter(({ values }) => follows(values, load.values, byLoad));
  const whole = [load, ...followers]
    .map(({ values }) => values)
    .filter((values) => byLoad.every((row) => Number.isInteger(values[row])));
  const identity = identityOf(table, [load, ...followers]);
  return { load, followers, whole: new Set(whole), identity };
}

/** Whether a setting equals the load, or has one value for each load and rises at most steps. */
function follows(setting: Float64Array, loads: Float64Array, byLoad: Uint32Array): boolean {
  if (byLoad.every((row) => setting[row] === loads[row])) return true;
  let [steps, rises] = [0, 0];
  for (let at = 1; at < byLoad.length; at++) {
    const [row, before] = [byLoad[at]!, byLoad[at - 1]!];
    const [isStep, rise] = [loads[row] !== loads[before], setting[row]! - setting[before]!];
    if (!(isStep ? rise >= 0 : rise === 0)) return false;
    steps += Number(isStep);
    rises += Number(rise > 0);
  }
  return rises > 1 && rises > steps / 2;
}
