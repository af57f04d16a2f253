/** `attainment` and `goodput`: how many of a run's requests met limits that were chosen afterwards. */
import { countOf, firstFew, listOf } from '../format';
import { configName } from '../names';
import { allRows } from '../partition';
import type { Problem } from '../problems';
import { metricCombiner } from '../shape/combineRepeats';
import { takeCells, unshaped } from '../shape/shaped';
import type { Combining, Shaped, SourceRows } from '../shape/shaped';
import { numberColumn } from '../table';
import type { Column, NumberColumn, Table } from '../table';
import { countGood } from './countGood';
import { isWhole, limitedTimes, TIME_TITLES, untimedLimit } from './requests';
import type { RequestLimits, RequestsOfRuns } from './requests';

/** "requests with TTFT ≤ 500 ms and TPOT ≤ 50 ms". */
export function describeGood(limits: RequestLimits): string {
  const parts = limitedTimes(limits).map((time) => `${TIME_TITLES[time]} ≤ ${limits[time]} ms`);
  return `requests with ${listOf(parts) || 'a reply'}`;
}

export const ATTAINMENT = 'attainment';
export const GOODPUT = 'goodput';

/** The two columns, with a figure for each of these runs and none for the others. */
export function goodputOfRuns(
  runs: Table,
  rows: Uint32Array,
  limits: RequestLimits,
): NumberColumn[] {
  const shares = new Float64Array(runs.rowCount).fill(NaN);
  const rates = shares.slice();
  for (const row of rows) {
    const requests = runs.requests?.byRow[row];
    if (!isWhole(requests)) continue;
    const good = countGood(requests, limits);
    shares[row] = good / requests.sent;
    rates[row] = good / (requests.duration ?? NaN);
  }
  const info = { better: 'max', origin: 'computed' } as const;
  const met = describeGood(limits);
  return [
    numberColumn(ATTAINMENT, shares, {
      ...info,
      title: 'Attainment',
      unit: 'fraction',
      description: `The share of ${met}`,
    }),
    numberColumn(GOODPUT, rates, {
      ...info,
      title: 'Goodput',
      unit: 'req/s',
      description: `The rate of ${met}`,
    }),
  ].map((column) => ({ ...column, isLinear: true }));
}

/** Whoever sets such limits asks for the most requests within them, so these columns lead. */
export function withGoodputColumns(table: Table, added: readonly Column[]): Table {
  const names = added.map(({ name }) => name);
  const { firstView = {} } = table;
  const [plot] = firstView.plots ?? [];
  const hasRate = added.some(
    (each) => each.name === GOODPUT && each.type === 'number' && each.values.some(Number.isFinite),
  );
  return {
    ...table,
    columns: [...table.columns.filter(({ name }) => !names.includes(name)), ...added],
    firstView: {
      ...firstView,
      objective: { column: hasRate ? GOODPUT : ATTAINMENT, direction: 'max' },
      metrics: [...names, ...(firstView.metrics ?? [])],
      ...(hasRate && {
        plots: [{ x: ATTAINMENT, y: GOODPUT }, ...(plot ? [{ x: plot.x, y: GOODPUT }] : [])],
      }),
    },
  };
}

/**
 * Adds the columns to the configs that were made of `runs`. Repeats are combined as for any metric.
 * The other columns stay the same objects, so a drag of a limit costs only these two.
 */
export function withGoodput(
  configs: Table,
  runs: Table,
  sourceRows: SourceRows | null,
  combinedBy: Combining | undefined,
  limits: RequestLimits,
): Shaped {
  const rows = sourceRows?.rows ?? allRows(runs.rowCount);
  const toConfigs =
    sourceRows && combinedBy
      ? metricCombiner(runs, sourceRows, combinedBy)
      : (column: NumberColumn) => (sourceRows ? takeCells(column, rows) : column);
  const added = goodputOfRuns(runs, rows, limits).map(toConfigs);
  return unshaped(withGoodputColumns(configs, added), lacksIn(runs, rows, limits));
}

const MOST_NAMED = 4;

function lacksIn(runs: Table, rows: Uint32Array, limits: RequestLimits): Problem[] {
  const rowsByLack = new Map<string, number[]>();
  for (const row of rows) {
    const lack = !runs.failures.has(row) && lackIn(runs.requests!.byRow[row]!, limits);
    if (lack) (rowsByLack.get(lack) ?? rowsByLack.set(lack, []).get(lack)!).push(row);
  }
  return [...rowsByLack].map(([lack, own]) => {
    const names = own.slice(0, MOST_NAMED + 1).map((row) => configName(runs, row));
    const which = own.length === rows.length ? '' : ` (${firstFew(names, MOST_NAMED)})`;
    return { cause: `In ${countOf(own.length, 'run')}${which}, ${lack}.` };
  });
}

function lackIn(requests: RequestsOfRuns['byRow'][number], limits: RequestLimits): string | null {
  const result = 'so attainment and goodput have no measurement';
  if (requests?.kind === 'sample') return `the list of requests is only a sample, ${result}`;
  if (!isWhole(requests)) return `the requests were not kept, ${result}`;
  const untimed = untimedLimit(requests, limits);
  if (untimed) return `the requests have no ${TIME_TITLES[untimed]}, ${result}`;
  if (!requests.duration) return 'no file gives the duration, so goodput has no measurement';
  return requests.endsEarly && (limits.tpot ?? limits.e2e) !== undefined
    ? 'replies are timed to their last token, as the files hold no end times. The tool measured a longer TPOT, so attainment may be a little high'
    : null;
}
