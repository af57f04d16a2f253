import { greatest, sum } from 'd3-array';
import { memoizePer } from '../../engine/memoize';
import { isOfWorkload } from '../../engine/shape/workloads';
import type { WorkloadCells } from '../../engine/shape/workloads';
import type { Table } from '../../engine/table';
import { REFERENCE_SLO } from '../../sim/sloCost';
import type { SloSettings, TermName } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';

/** What the user gave. A target that is not here is assumed: it counts in the cost, and is not judged. */
export interface GivenSlo extends Partial<SloSettings> {
  /** Stands in for the table's highest speed, so that a cost on other data is on the same scale. */
  readonly assumedSpeed?: number;
  /** The same where workloads differ in it, by their cells as a query: `input_len=128&output_len=64`. */
  readonly assumedSpeeds?: ReadonlyMap<string, number>;
}

export function isGiven(given: GivenSlo, term: TermName): boolean {
  return given[`${term}Target`] !== undefined;
}

/** The speed target stands for the highest speed there is. */
export const highestSpeedOf = memoizePer((table: Table): number => {
  const inputs = inputsOf(table);
  let highest = 0;
  for (let row = 0; row < table.rowCount; row++) {
    const { speed } = inputs.serviceAt(row);
    if (speed > highest && speed < Infinity) highest = speed;
  }
  return highest || REFERENCE_SLO.speedTarget;
});

/** What was given, and what is assumed for the rest. */
export const sloOf = memoizePer((table: Table) =>
  memoizePer(({ assumedSpeed, assumedSpeeds, ...given }: GivenSlo): SloSettings => ({
    ...REFERENCE_SLO,
    ...given,
    speedTarget:
      given.speedTarget ??
      speedOfNearest(table, assumedSpeeds) ??
      assumedSpeed ??
      table.speedTarget ??
      highestSpeedOf(table),
  })),
);

/** Of the workload that shares most cells with the table's: a later table may differ in a length. */
function speedOfNearest(table: Table, speeds: GivenSlo['assumedSpeeds']): number | undefined {
  const sharedCells = ([cells]: [string, number]) =>
    sum(new URLSearchParams(cells), (cell) => Number(isOfWorkload(table, new Map([cell]))));
  return speeds && greatest(speeds, sharedCells)?.[1];
}

/**
 * `given`, with the assumed speed target fixed at that of each of these workloads, to be asked of other
 * data. Against its own highest speed, a table that slowed down all over would cost the same.
 */
export function withSpeedFixed(
  { assumedSpeed, assumedSpeeds, ...given }: GivenSlo,
  workloads: readonly { table: Table; workload?: { cells: WorkloadCells } }[],
): GivenSlo {
  const speeds = new Map(
    workloads.map(({ table, workload }) => [
      new URLSearchParams([...(workload?.cells ?? [])]).toString(),
      sloOf(table)({ assumedSpeed, assumedSpeeds }).speedTarget,
    ]),
  );
  const [first, second] = new Set(speeds.values());
  return {
    ...given,
    ...(second === undefined ? { assumedSpeed: first } : { assumedSpeeds: speeds }),
  };
}
