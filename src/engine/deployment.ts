/**
 * What a table tells of one replica: its GPUs, the requests that it serves and the tokens that it
 * writes. Each follows from the roles and units of columns, and is null where they do not say.
 */
import { achievedRateOf, offeredRateOf, perSecondFactor } from './curves/rates';
import { apply, formulaOf, over, times } from './formula/build';
import type { Formula } from './formula/parse';
import type { Role } from './meaning';
import { memoizePer } from './memoize';
import { cellText, columnWithRole, isNumberColumn } from './table';
import type { Column, NumberColumn, Table } from './table';
import { convertUnit, isTimeUnit, unitFactor } from './units';

/** A figure for each row. It stays a formula, so that an estimate can derive it as well. */
export interface RowFormula {
  readonly formula: Formula;
  /** Where it comes from, for the user. */
  readonly text: string;
}

export function secondsOf(column: NumberColumn): Formula {
  return times(column, convertUnit(1, column.unit, 's') ?? NaN);
}

/** For each row the first that it has of: a count, the sum of its pools, the product of its parallel sizes. */
export const gpusOf = memoizePer((table: Table): RowFormula | null => {
  const ways = [
    sumOf(withRoles(table, 'gpus')),
    sumOf(withRoles(table, 'poolGpus', 'outputGpus')),
    parallelSizesOf(table),
  ].filter((way) => way !== null);
  if (ways.length === 0) return null;
  const values = new Float64Array(table.rowCount).map((_, row) => {
    for (const { countAt } of ways) if (countAt(row) > 0) return countAt(row);
    return NaN;
  });
  const text = ways.map((way) => way.text).join(', else ');
  return { formula: { column: text, values }, text };
});

/** One way to count GPUs. It gives 0 for a row that it knows nothing of. */
interface GpuCount {
  readonly text: string;
  readonly countAt: (row: number) => number;
}

function sumOf(columns: readonly NumberColumn[]): GpuCount | null {
  if (columns.length === 0) return null;
  return {
    text: columns.map(({ name }) => name).join(' + '),
    countAt: (row) => columns.reduce((sum, { values }) => sum + (values[row]! || 0), 0),
  };
}

function parallelSizesOf(table: Table): GpuCount | null {
  const sizes = withRoles(table, 'parallelSize', 'dataParallelSize');
  if (sizes.length === 0) return null;
  const data = sizes.find(({ role }) => role === 'dataParallelSize');
  const flag = data && sizes.length > 1 && table.columns.find(({ role }) => role === 'dpAttention');
  // With DP attention, the data parallel ranks lie within the tensor parallel GPUs.
  const takesGpus = (size: Column, row: number) => size !== data || !flag || !isOn(flag, row);
  const product = sizes.map(({ name }) => name).join(' × ');
  return {
    text: flag ? `${product} (without ${data.name} where ${flag.name} is on)` : product,
    countAt: (row) =>
      sizes.reduce((count, size) => {
        const factor = size.values[row]!;
        return factor > 0 && takesGpus(size, row) ? (count || 1) * factor : count;
      }, 0),
  };
}

function isOn(flag: Column, row: number): boolean {
  return /^(true|yes|on|1)$/i.test(cellText(flag, row));
}

/** The requests a second that one replica answered, well or not, as the table reports them. */
export function reportedRateOf(table: Table, gpus = gpusOf(table)): RowFormula | null {
  const column = achievedRateOf(table);
  const factor = column && (column.unit ? perSecondFactor(column.unit) : 1);
  if (!column || !factor) return null;
  const rate = { formula: times(column, factor), text: column.name };
  if (column.unit.endsWith('/GPU')) {
    const own = gpusOf(table) ?? gpus;
    return own && { formula: times(rate.formula, own.formula), text: `${rate.text} × GPUs` };
  }
  // Triton counts an inference for each item of a request's batch.
  const batch = column.unit.startsWith('infer/') && columnWithRole(table, 'batch');
  if (!batch) return rate;
  const formula = apply((all, size) => all / (size > 0 ? size : 1), rate.formula, batch);
  return { formula, text: `${rate.text} ÷ ${batch.name}` };
}

/** The requests a second that one replica served with success: given, counted, or by Little's law. */
export function rateOf(table: Table, gpus = gpusOf(table)): RowFormula | null {
  const reported = reportedRateOf(table, gpus);
  if (!reported) return countedRateOf(table) ?? ofSuccesses(table, rateOfUsers(table));
  const { role } = achievedRateOf(table)!;
  // A load tool counts every reply, while the tools for LLMs count only those that succeeded.
  const hasFailures = role === 'throughput' ? !columnWithRole(table, 'ttft') : role === 'replyRate';
  return hasFailures ? ofSuccesses(table, reported) : reported;
}

/** Whether the runs served requests. Their rate may still be for the user to say. */
export const canBeSized = memoizePer(
  (table: Table) =>
    !!(
      rateOf(table) ??
      achievedRateOf(table) ??
      offeredRateOf(table) ??
      columnWithRole(table, 'concurrency')
    ),
);

function countedRateOf(table: Table): RowFormula | null {
  const [served, duration] = [
    columnWithRole(table, 'succeeded'),
    columnWithRole(table, 'duration'),
  ];
  if (!served || !duration || !isTimeUnit(duration.unit)) return null;
  return { formula: over(served, secondsOf(duration)), text: `${served.name} ÷ ${duration.name}` };
}

function rateOfUsers(table: Table): RowFormula | null {
  const [users, latency] = [columnWithRole(table, 'concurrency'), meanLatencyOf(table)];
  // Under an offered rate, concurrency is only a ceiling that a run may never have reached.
  if (!users || !latency || offeredRateOf(table)) return null;
  return { formula: over(users, secondsOf(latency)), text: `${users.name} ÷ ${latency.name}` };
}

/** The mean time of a whole request. A median or a tail says nothing sure of it. */
export function meanLatencyOf(table: Table): NumberColumn | undefined {
  const latency = columnWithRole(table, 'e2e');
  const isMean = latency && (latency.statistic ?? 'mean') === 'mean';
  return isMean && isTimeUnit(latency.unit) && !latency.unit.includes('/') ? latency : undefined;
}

function ofSuccesses(table: Table, rate: RowFormula | null): RowFormula | null {
  const success = columnWithRole(table, 'successRate');
  if (!rate || !success) return rate;
  const share = times(success, success.unit === '%' ? 0.01 : 1);
  return {
    formula: apply((all, good) => (Number.isNaN(good) ? all : all * good), rate.formula, share),
    text: `${rate.text} × ${success.name}`,
  };
}

/** The output tokens a second of one replica, or of each of its GPUs. */
function outputRateOf(table: Table): (RowFormula & { readonly isPerGpu: boolean }) | null {
  const column = columnWithRole(table, 'throughput');
  if (!column) return null;
  const isPerGpu = column.unit.endsWith('/GPU');
  // Without a unit, only the table of an LLM is known to count tokens.
  const isOfLlm = columnWithRole(table, 'ttft') ?? columnWithRole(table, 'tpot');
  const unit = column.unit || (isOfLlm || column.sources?.role === 'user' ? 'tok/s' : '');
  const factor = unitFactor(unit.replace(/\/GPU$/, ''), 'tok/s');
  if (!factor) return null;
  const [all, share] = [times(column, factor), columnWithRole(table, 'outputShare')];
  return share
    ? { formula: times(all, share), text: `${column.name} × ${share.name}`, isPerGpu }
    : { formula: all, text: column.name, isPerGpu };
}

/** Output tokens a second for each GPU, where a replica has `gpus` of them. */
export function tokensPerGpuOf(table: Table, gpus: RowFormula | null): RowFormula | null {
  const output = outputRateOf(table);
  if (!output) return null;
  if (!output.isPerGpu)
    return gpus && { formula: over(output.formula, gpus.formula), text: `${output.text} ÷ GPUs` };
  const [own, pool] = [gpusOf(table), columnWithRole(table, 'outputGpus')];
  if (!gpus || !own || (gpus === own && !pool)) return output;
  const counted = pool
    ? apply((some, all) => some || all, formulaOf(pool), own.formula)
    : own.formula;
  return {
    formula: times(output.formula, over(counted, gpus.formula)),
    text: `${output.text}, spread over all GPUs`,
  };
}

function withRoles(table: Table, ...roles: Role[]): NumberColumn[] {
  return table.columns
    .filter(isNumberColumn)
    .filter(({ role, at }) => !at && roles.includes(role!));
}

/** Whether a column counts hardware, so that more of it makes another deployment. */
export function countsHardware({ role }: Column): boolean {
  return HARDWARE_ROLES.has(role);
}

const HARDWARE_ROLES = new Set<Role | undefined>([
  'gpus',
  'poolGpus',
  'outputGpus',
  'parallelSize',
  'dataParallelSize',
  'hardwareCount',
]);
