/** A metric as a share of the baseline's is a column, so a budget, an axis or a sort on it is a plain one. */
import { worstFigures } from '../budgets';
import { countOf, firstFew } from '../format';
import { memoizePer } from '../memoize';
import { configName } from '../names';
import { allRows, keepRows } from '../partition';
import type { Problem } from '../problems';
import { unshaped } from '../shape/shaped';
import type { Shaped } from '../shape/shaped';
import { findColumn, getNumberColumn, isNumberColumn, metricsOf, titleOf } from '../table';
import type { NumberColumn, Table } from '../table';
import { baselineRowsOf, pairingOf } from './pairing';
import type { Baseline, Pairing } from './pairing';

const SUFFIX = '/baseline';

export const ratioName = (metric: string) => metric + SUFFIX;

/** The metric that a name is the ratio of, or null for any other name. */
export function metricOfRatio(name: string): string | null {
  return name.endsWith(SUFFIX) ? name.slice(0, -SUFFIX.length) : null;
}

export function ratioOf(table: Table, metric: string): NumberColumn | undefined {
  const column = findColumn(table, ratioName(metric));
  return isNumberColumn(column) && column.ratio ? column : undefined;
}

/** No ratio where the base is not above 0. 0.76 of 0.8 must meet a limit of 0.95, whatever doubles say. */
export function share(value: number, base: number): number {
  if (!(base > 0 && Number.isFinite(base + value))) return NaN;
  const exact = value / base;
  const round = Math.round(exact * 1e9) / 1e9;
  return Math.abs(round - exact) <= Math.abs(exact) * 4 * Number.EPSILON ? round : exact;
}

/** Each row's figure over that of its baseline, which is their mean where repeats stay apart. */
function sharesOf(
  { failures }: Table,
  { members, count, classOf }: Pairing,
  { values }: NumberColumn,
) {
  const bases = new Float64Array(count);
  for (let each = 0; each < count; each++) {
    let [sum, measured] = [0, 0];
    for (let at = members.starts[each]!; at < members.starts[each + 1]!; at++) {
      const row = members.rows[at]!;
      if (failures.has(row) || !Number.isFinite(values[row])) continue;
      sum += values[row]!;
      measured++;
    }
    bases[each] = sum / measured;
  }
  const shares = new Float64Array(values.length);
  for (let row = 0; row < shares.length; row++)
    shares[row] = share(values[row]!, bases[classOf[row]!]!);
  for (const row of failures.keys()) shares[row] = NaN;
  return shares;
}

export const ratioColumn = memoizePer((table: Table) =>
  memoizePer((baseline: Baseline) =>
    memoizePer((metric: NumberColumn): NumberColumn => {
      const { name, better, sources, origin, pending, at, worstOf } = metric;
      const pairing = pairingOf(table)(baseline);
      const parts = worstOf?.map((each) =>
        ratioColumn(table)(baseline)(getNumberColumn(table, each)),
      );
      // Side by side it is the worst of the ratios, so that a budget on it holds in each workload.
      const values = parts ? worstFigures(metric, parts) : sharesOf(table, pairing, metric);
      return {
        type: 'number',
        name: ratioName(name),
        title: `${titleOf(metric)} vs baseline`,
        description: `${titleOf(metric)} over that of the row's baseline`,
        unit: '×',
        kind: 'metric',
        origin: origin ?? 'computed',
        better,
        sources,
        pending,
        at,
        values,
        ratio: { of: name, classOf: pairing.classOf, members: pairing.members },
        worstOf: worstOf?.map(ratioName),
      };
    }),
  ),
);

/** The table with a ratio for each of these metrics, and with the rows that get none named. */
export function withRatios(table: Table, baseline: Baseline, names: readonly string[]): Shaped {
  const asked = table.columns.filter(isNumberColumn).filter(({ name }) => names.includes(name));
  const wanted = new Set(asked.flatMap(({ name, worstOf = [] }) => [name, ...worstOf]));
  const metrics = metricsOf(table).filter(({ name }) => wanted.has(name));
  const ratios = metrics.map(ratioColumn(table)(baseline));
  // Exported rows hold such columns, from a baseline that may have been another.
  const own = table.columns.filter((column) => !ratios.some(({ name }) => name === column.name));
  return unshaped(
    { ...table, columns: [...own, ...ratios] },
    withoutRatios(table, baseline, metrics),
  );
}

const MOST_NAMED = 3;

function withoutRatios(
  table: Table,
  baseline: Baseline,
  metrics: readonly NumberColumn[],
): Problem[] {
  const pairing = pairingOf(table)(baseline);
  const { classOf, members } = pairing;
  const hasRun = (row: number) => !table.failures.has(row);
  const names = (rows: Uint32Array) =>
    firstFew(
      Array.from(rows.subarray(0, MOST_NAMED + 1), (row) => configName(table, row)),
      MOST_NAMED,
    );
  const alone = keepRows(
    allRows(table.rowCount),
    (row) => members.starts[classOf[row]!] === members.starts[classOf[row]! + 1] && hasRun(row),
  );
  const failed = keepRows(
    members.rows,
    (row) => !hasRun(row) && !baselineRowsOf(pairing, row).some(hasRun),
  );
  const unusable = metrics
    .filter((metric) => !metric.worstOf && !metric.pending && metric.values.some(Number.isFinite))
    .flatMap((metric) => {
      const ratios = ratioColumn(table)(baseline)(metric).values;
      const isUsable = new Uint8Array(pairing.count);
      for (const row of members.rows) if (!Number.isNaN(ratios[row])) isUsable[classOf[row]!] = 1;
      const rows = keepRows(members.rows, (row) => hasRun(row) && !isUsable[classOf[row]!]);
      return rows.length > 0
        ? `There is no ratio of ${metric.name} to a baseline that lacks it or is not above 0: ${names(rows)}.`
        : [];
    });
  return [
    alone.length > 0 &&
      `There is no baseline, and so no ratio, for ${countOf(alone.length, 'config')}: ${names(alone)}.`,
    failed.length > 0 && `There is no ratio to a baseline that failed: ${names(failed)}.`,
    ...unusable,
  ].flatMap((cause) => (cause ? { cause } : []));
}
