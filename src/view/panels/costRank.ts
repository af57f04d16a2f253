import type { Filter } from '../../engine/liveFilter';
import { memoizeLast, memoizePer } from '../../engine/memoize';
import { getNumberColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import type { SloSettings } from '../../sim/sloCost';
import { measuredCosts } from './panelColumns';

/** A row's place among the feasible rows, from 1. Equal costs share a place. */
export interface CostRank {
  readonly place: number;
  readonly feasible: number;
  /** If not, `place` is where it would come. */
  readonly fits: boolean;
}

function rankOf({ fits, count }: Filter, costs: Float64Array, row: number): CostRank | null {
  const own = costs[row]!;
  if (Number.isNaN(own)) return null;
  let place = 1;
  for (let other = 0; other < costs.length; other++) {
    place += fits[other]! & Number(costs[other]! < own);
  }
  return { place, feasible: count, fits: fits[row] === 1 };
}

export function costRank(filter: Filter, { row, slo }: { row: number; slo: SloSettings }) {
  return rankOf(filter, costsOf(filter.table)(JSON.stringify(slo)), row);
}

/** By the targets as text, since an input is cloned on its way to a worker. */
const costsOf = memoizePer((table: Table) =>
  memoizeLast((text: string) => measuredCosts(table, JSON.parse(text) as SloSettings)),
);

export function deployedCostRank(filter: Filter, row: number) {
  return rankOf(filter, getNumberColumn(filter.table, 'deployed_slo_cost').values, row);
}
