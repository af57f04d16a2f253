import { achievedRateOf, offeredRateOf } from '../../../engine/curves/rates';
import { formatCount, formatNumber } from '../../../engine/format';
import { createTable, isNumberColumn, numberColumn } from '../../../engine/table';
import type { Column, NumberColumn } from '../../../engine/table';
import { keyOf } from '../../../engine/words';
import { firstMatch } from '../../profiles/profile';
import type { Profile } from '../../profiles/profile';
import { isLatency, ownKeyOf } from './vocabulary';

/** What became of each run's requests: how many succeeded, and whether it kept up with them. */

const RATE = 'success_rate';
const COUNTS = {
  succeeded:
    /^(completed|successful|succeeded|success(es)?(_count)?|(num_)?(successful|completed|ok)_requests|requests_(ok|completed))$/,
  failed:
    /^(failed|failures|errors|(failures?|error|failed)_count|(num|n|number)_(errors|failed)|(num_)?failed_requests|requests_failed)$/,
  sent: /^(num_prompts|(total|num|n)_requests(_started)?|request_count|requests(_sent)?)$/,
  unfinished: /^incomplete(_requests)?$/,
};

export type RequestCounts = Partial<Record<keyof typeof COUNTS, Float64Array>>;

export function requestCounts(
  columns: readonly Column[],
  profile: Profile | undefined,
): RequestCounts {
  const numbers = columns.filter(isNumberColumn);
  const find = (count: keyof typeof COUNTS) => {
    const stated = profile?.requests?.[count];
    if (stated) return firstMatch(numbers, [stated])?.values;
    const values = firstMatch(numbers, [COUNTS[count]], ownKeyOf)?.values;
    return values?.some((value) => value % 1 > 0) ? undefined : values;
  };
  const [succeeded, failed] = [find('succeeded'), find('failed')];
  const sent = find('sent') ?? listLengths(firstMatch(columns, [/(^|_)errors$/]));
  // With nothing above 1, they mark how the whole run went.
  const areCounts = profile?.requests ?? [succeeded, sent].some((each) => each?.some((n) => n > 1));
  return areCounts ? { succeeded, failed, sent, unfinished: find('unfinished') } : {};
}

/** A list with an item for each request that was sent, of which reading leaves only the length. */
function listLengths(column: Column | undefined): Float64Array | undefined {
  if (column?.type !== 'text') return undefined;
  const lengths = column.categories.map((text) =>
    Number(/^\[([\d,]+) items\]$/.exec(text)?.[1]!.replaceAll(',', '')),
  );
  return lengths.some(Boolean)
    ? Float64Array.from(column.codes, (code) => lengths[code]!)
    : undefined;
}

/** The share of requests that succeeded, where the file counts them but does not say it. */
export function successRateOf(
  columns: readonly Column[],
  counts: RequestCounts,
  profile: Profile | undefined,
): NumberColumn | undefined {
  const { succeeded, failed, sent } = counts;
  const omitsZero = profile?.requests?.omitsZero;
  const isOwnRate = ({ name }: Column) => name !== RATE && keyOf(name).startsWith(RATE);
  const known = [succeeded, failed, sent].filter((each) => !!each);
  if (columns.some(isOwnRate) || known.length < (omitsZero ? 1 : 2)) return undefined;
  const rates = known[0]!.map((_, row) => {
    const [good, all] = tallyAt(counts, row, omitsZero);
    return good / all;
  });
  return numberColumn(RATE, rates, {
    unit: 'fraction',
    better: 'max',
    origin: 'computed',
    description: 'Requests that succeeded, as a share of those sent',
  });
}

/** How many requests succeeded, and of how many. Any two of the three counts tell. */
function tallyAt(counts: RequestCounts, row: number, omitsZero = false): [number, number] {
  const [good, bad, sent] = [counts.succeeded, counts.failed, counts.sent].map((values) => {
    const value = values?.[row] ?? NaN;
    return omitsZero && Number.isNaN(value) ? 0 : value;
  }) as [number, number, number];
  if (Number.isNaN(good)) return [counts.succeeded ? NaN : sent - bad, sent];
  return [good, Number.isNaN(bad) ? sent : good + bad];
}

/** By row, the share of requests that succeeded. Without latencies, a rate may be a task's score. */
export function successShares(
  columns: readonly Column[],
  profile: Profile | undefined,
): Float64Array | undefined {
  const numbers = columns.filter(isNumberColumn);
  if (!profile?.requests && !numbers.some(({ name }) => isLatency(name))) return undefined;
  const rate = numbers.find(({ role }) => role === 'successRate');
  if (rate) return asFractions(rate);
  // Elsewhere an error rate is the model's.
  const isServing = numbers.some(({ unit, role }) => unit === 'req/s' || role === 'ttft');
  const percentages = numbers.filter(({ unit }) => unit === '%');
  const lost =
    isServing &&
    (firstMatch(numbers, [/^(error|failure|fail)_(rate|pct|percent)/], ownKeyOf) ??
      firstMatch(percentages, [/^(errors?|failures?|failed)$/], ownKeyOf));
  return lost ? asFractions(lost).map((share) => 1 - share) : undefined;
}

function asFractions({ unit, values }: NumberColumn): Float64Array {
  const isPercent = unit === '%' || values.some((value) => value > 1);
  return isPercent ? values.map((value) => value / 100) : values;
}

/** Past this share of lost requests, even a p99 leaves some of them out. */
const MOST_LOST = 0.01;
/** A run that is cut off always has some requests under way. */
const MOST_UNFINISHED = 1 / 3;
/** A run's duration includes its last requests, so its rate falls a little short in any case. */
const LEAST_SERVED = 0.9;

/** For each run that counts, but lost requests or did not keep up, a sentence that says so. */
export function caveatsOf(
  columns: readonly Column[],
  counts: RequestCounts,
  failures: ReadonlyMap<number, string>,
  profile: Profile | undefined,
): Map<number, string> {
  const numbers = columns.filter(isNumberColumn);
  const table = createTable('', columns);
  const [achieved, offered] = [achievedRateOf(table), offeredRateOf(table)].map((rate) =>
    rate?.unit === 'req/min' ? rate.values.map((value) => value / 60) : rate?.values,
  );
  const hasRequests = profile?.requests ?? achieved ?? counts.succeeded ?? counts.failed;
  const shares =
    hasRequests || numbers.some(({ role }) => role === 'ttft')
      ? successShares(columns, profile)
      : undefined;

  const lostAt = (row: number) => {
    const lost = 1 - (shares?.[row] ?? 1);
    if (!(lost > MOST_LOST + 1e-9)) return undefined;
    const [good, all] = tallyAt(counts, row, profile?.requests?.omitsZero);
    const tally =
      good >= 0 && all > 0 ? `: it completed ${formatCount(good)} of ${formatCount(all)}` : '';
    const figures = profile?.requests?.measuresFailed
      ? 'include the lost ones'
      : 'leave the lost ones out';
    return `It lost ${formatNumber(100 * lost, 3)}% of its requests${tally}. Its figures ${figures}.`;
  };
  const behindAt = (row: number) => {
    const open = counts.unfinished?.[row] ?? 0;
    const all = open && open + tallyAt(counts, row)[1];
    if (open > MOST_UNFINISHED * all) {
      return `It did not keep up: ${formatCount(open)} of ${formatCount(all)} requests were incomplete when it ended.`;
    }
    const [served, rate] = [achieved?.[row] ?? NaN, offered?.[row] ?? NaN];
    if (!(Number.isFinite(rate) && served < LEAST_SERVED * rate)) return undefined;
    return `It did not keep up: it was offered ${Number(rate.toPrecision(6))} req/s and served ${Number(served.toPrecision(3))}.`;
  };

  const caveats = new Map<number, string>();
  (shares ?? counts.unfinished ?? (achieved && offered))?.forEach((_, row) => {
    const [lost, behind] = [lostAt(row), behindAt(row)];
    const caveat = lost && behind ? `${lost} ${behind}` : (lost ?? behind);
    if (caveat && !failures.has(row)) caveats.set(row, caveat);
  });
  return caveats;
}
