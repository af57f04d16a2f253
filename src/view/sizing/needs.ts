/** What sizing and estimates lack, where they cannot give what a view asks for. */
import type { Means, Problem } from '../../engine/problems';
import { findColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import { isSizingName, planOf } from './plan';
import type { SizingColumn } from './plan';
import { NOTHING_GIVEN } from './sizingSlice';
import type { Sizing } from './sizingSlice';

interface SizingInput {
  readonly what: string;
  readonly means?: Means;
}

const NEEDS = {
  demand: { what: 'the requests a second to serve', means: 'demand' },
  rate: { what: 'the requests a second that one deployment serves', means: 'rate' },
  gpus: { what: 'the GPUs in one deployment', means: 'gpus' },
  price: { what: 'the dollars a GPU-hour', means: 'price' },
  tokens: { what: 'output tokens a second: a column in tok/s with the role throughput' },
  tpot: { what: 'the time per output token: a column with the role tpot' },
} satisfies Record<string, SizingInput>;

function needsOf(name: SizingColumn, table: Table, sizing: Sizing): SizingInput[] {
  const plan = planOf(table, sizing);
  const hasTokens = planOf(table, { ...sizing, gpus: '1' }).tokens !== null;
  const fleet = [!sizing.demand && NEEDS.demand, !plan.rate && NEEDS.rate];
  const tokens = [!plan.tokens && (hasTokens ? NEEDS.gpus : NEEDS.tokens)];
  const [gpus, price] = [!plan.gpus && NEEDS.gpus, !plan.price && NEEDS.price];
  const needs: Record<SizingColumn, (SizingInput | false)[]> = {
    replicas_needed: fleet,
    gpus_needed: [...fleet, gpus],
    usd_per_month: [...fleet, gpus, price],
    usd_per_mtok: [...tokens, price],
    tok_s_per_gpu: tokens,
    tok_s_per_user: [NEEDS.tpot],
  };
  return needs[name].filter((need) => need !== false);
}

/** What a sizing column that the table lacks is waiting for. Null for any other name. */
export function whyNotSized(name: string, table: Table, sizing: Sizing | null): Problem | null {
  if (!isSizingName(name) || findColumn(table, name)) return null;
  const needs = needsOf(name, table, sizing ?? NOTHING_GIVEN);
  if (needs.length === 0) return null;
  const means = needs.flatMap((need) => need.means ?? []);
  return {
    cause: `${name} needs ${needs.map(({ what }) => what).join(', and ')}.`,
    remedies:
      means.length > 0 ? [{ step: means.length > 1 ? 'give them' : 'give that', means }] : [],
  };
}
