import { bindingWords, budgetPrices } from '../engine/explain/budgetPrices';
import { closeCallWords } from '../engine/explain/closeCalls';
import { decisionMap } from '../engine/explain/decisionMap';
import type { Strip } from '../engine/explain/decisionMap';
import { errorBars, hasNoise } from '../engine/explain/errorBars';
import { compareGroups, outlineOfFront } from '../engine/explain/groups';
import { lineDensity } from '../engine/explain/lineDensity';
import { noiseReport } from '../engine/explain/noiseReport';
import { runnerUp, tieOf } from '../engine/explain/tie';
import { whyNot } from '../engine/explain/whyNot';
import { isOnFront, paretoFront } from '../engine/front';
import type { Filter } from '../engine/liveFilter';
import { shapeFacts } from '../engine/shape/shapeFacts';
import { getNumberColumn } from '../engine/table';
import type { Objective } from '../engine/table';
import { costRank, deployedCostRank } from '../view/panels/costRank';
import type { estimateFor } from '../view/sizing/estimating';

type Goals = readonly Objective[];

interface GroupsInput {
  readonly objective: Objective;
  readonly groupBy: string;
  readonly axes: readonly [x: Objective, y: Objective];
  /** Cut the x axis into the smallest parts worth drawing. */
  readonly edges: readonly number[];
}

/**
 * What the page asks that grows with the table. A job is a pure function of the filter, which holds
 * the table and the budgets, and of an input. Inputs and outputs must survive a structured clone.
 */
export const JOBS = {
  front: (filter: Filter, objectives: Goals) =>
    paretoFront(filter.table, filter.rows(), objectives),
  frontAmong: (filter: Filter, input: { rows: readonly number[]; objectives: Goals }) =>
    new Set(input.rows.filter((row) => isOnFront(filter, row, input.objectives))),
  prices: budgetPrices,
  bindingWords,
  tie: tieOf,
  closeCallWords,
  decisionMap: (filter: Filter, { objective, track }: { objective: Objective; track: Strip }) =>
    decisionMap(filter, objective, track),
  /** Without a row, it answers for the runner-up. */
  whyNot: (filter: Filter, input: { objective: Objective; row: number | null; goals: Goals }) => {
    const row = input.row ?? runnerUp(filter, input.objective);
    return row === null
      ? null
      : { row, verdict: whyNot(filter, input.objective, row, input.goals) };
  },
  noise: noiseReport,
  errorBars,
  hasNoise,
  groups: (filter: Filter, { objective, groupBy, axes, edges }: GroupsInput) => {
    const { values } = getNumberColumn(filter.table, axes[0].column);
    return compareGroups(filter, objective, groupBy, axes).map((group) => ({
      ...group,
      front: outlineOfFront(group.front, values, edges),
    }));
  },
  lineDensity,
  shapeFacts: ({ table }: Filter, { starts }: { starts: Uint32Array | null }) =>
    shapeFacts(table, starts),
  costRank,
  deployedCostRank,
};

/** Only the worker has the code of `estimate`, so ask for it as `heavy`. */
export type Jobs = typeof JOBS & { estimate: typeof estimateFor };

export function runJob(
  name: keyof Jobs,
  filter: Filter,
  input: unknown,
  jobs: Partial<Jobs> = JOBS,
): unknown {
  return (jobs[name] as (filter: Filter, input: unknown) => unknown)(filter, input);
}
