import { groupingProblem } from '../../engine/explain/groups';
import type { NoiseOptions } from '../../engine/noise/noiseModel';
import { getColumn, numberText } from '../../engine/table';
import { renameKeys } from './slice';
import type { Fitting, Slice } from './slice';

export function noisePercentProblem(percent: number): string | null {
  return percent >= 0 && percent <= 100 ? null : 'It takes 0 to 100 per cent.';
}

export const noiseSlice: Slice<'question', NoiseOptions> = {
  section: 'question',
  read: (link) => ({
    assumed: link.each('noise.', (key) => link.number(key, noisePercentProblem)),
    repeats: link.oneOf('repeats', ['0', '1']) !== '0',
  }),
  write({ repeats, assumed }, params) {
    for (const [column, percent] of assumed) params.set(`noise.${column}`, numberText(percent));
    if (!repeats) params.set('repeats', '0');
  },
  fit(noise, { has }) {
    const assumed = [...noise.assumed].filter(([name]) => has(`noise.${name}`, name, 'number'));
    return { ...noise, assumed: new Map(assumed) };
  },
  rename: (noise, renamed) => ({ ...noise, assumed: renameKeys(noise.assumed, renamed) }),
};

/** Null leaves the choice to the table. */
export interface Grouping {
  readonly groupBy: string | null;
  /** The metric that each group's front trades against the objective. */
  readonly versus: string | null;
}

export const groupingSlice: Slice<'question', Grouping> = {
  section: 'question',
  read: (link) => ({ groupBy: link.text('group') ?? null, versus: link.text('versus') ?? null }),
  write({ groupBy, versus }, params) {
    if (groupBy !== null) params.set('group', groupBy);
    if (versus !== null) params.set('versus', versus);
  },
  fit: ({ groupBy, versus }, fitting) => ({
    groupBy: groupBy !== null && canGroupBy(groupBy, fitting) ? groupBy : null,
    versus: versus !== null && fitting.has('versus', versus, 'number') ? versus : null,
  }),
  rename: ({ groupBy, versus }, renamed) => ({
    groupBy: renamed(groupBy),
    versus: renamed(versus),
  }),
};

function canGroupBy(name: string, { table, has, drop }: Fitting): boolean {
  if (!has('group', name)) return false;
  const column = getColumn(table, name);
  // Workloads get an answer each anyway, however many they are.
  const problem = column.kind === 'workload' ? null : groupingProblem(column);
  return problem === null || drop('group', problem, { item: name, value: name });
}
