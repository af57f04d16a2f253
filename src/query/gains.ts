/** What an answer says against its baseline, in figures and in words. */
import { gainsOver } from '../engine/baseline/gains';
import type { Gain, Place } from '../engine/baseline/gains';
import { pairingOf } from '../engine/baseline/pairing';
import type { Baseline } from '../engine/baseline/pairing';
import { ratioName, ratioOf, share } from '../engine/baseline/ratios';
import type { Group } from '../engine/explain/groups';
import { countOf, formatRatio, listOf } from '../engine/format';
import { configName, namingColumnsOf } from '../engine/names';
import { workloadName } from '../engine/shape/workloads';
import { cellText, getColumn, getNumberColumn, titleOf } from '../engine/table';
import type { Column, Table } from '../engine/table';
import { metricsInPlay } from '../view/inPlay';
import type { ShapedTable } from '../view/shaping';
import type { Answer } from './answer';

/** The objective first. */
function comparedMetrics({ result: { table, objective }, view }: Answer): string[] {
  const names = metricsInPlay(table, view).map(({ name, ratio }) => ratio?.of ?? name);
  return [...new Set([...names.filter((name) => name === objective?.column), ...names])];
}

const MOST_UNBUDGETED = 3;

/** What a sentence has room for: the objective and each metric with a budget, or else the first few. */
export function decidingMetrics(answer: Answer): string[] {
  const { budgets } = answer.result;
  const [first, ...others] = comparedMetrics(answer);
  const limited = others.filter((name) => budgets.has(name) || budgets.has(ratioName(name)));
  return first ? [first, ...(limited.length > 0 ? limited : others.slice(0, MOST_UNBUDGETED))] : [];
}

function tablesInScope({ evaluator, view, shaped }: Answer): ShapedTable[] {
  return shaped.workload ? evaluator.workloads(view.shape) : [shaped];
}

/** Over every workload in scope. No budget bears on them, so a drag does not work them out again. */
export function gainsOf(answer: Answer): Gain[] {
  const [known, metrics] = [lastGains.get(answer.shaped), comparedMetrics(answer)];
  if (known && String(known.metrics) === String(metrics)) return known.gains;
  const tables = tablesInScope(answer).map(({ table }) => table);
  const gains = gainsOver(tables, answer.view.shape.baseline, metrics);
  lastGains.set(answer.shaped, { metrics, gains });
  return gains;
}

const lastGains = new WeakMap<ShapedTable, { metrics: string[]; gains: Gain[] }>();

/** The pair that a ratio comes from: "int8 · batch 4, for test rag". */
export function placeName(answer: Answer, { table: index, row, at }: Place): string {
  const { table, workload } = tablesInScope(answer)[index]!;
  const isNamed = (name: string) => namingColumnsOf(table).some((column) => column.name === name);
  const cells = new Map([...(workload?.cells ?? [])].filter(([name]) => !isNamed(name)));
  const under = [workloadName(table, cells), at].filter(Boolean).join(', ');
  return configName(table, row) + (under && `, for ${under}`);
}

/** Each group's pick over that of the baseline's group. Undefined unless the groups are by its column. */
export function groupGain(
  table: Table,
  baseline: Baseline,
  groupBy: string,
  groups: readonly Group[],
  objective: string,
) {
  if (baseline.size !== 1 || !baseline.has(groupBy)) return undefined;
  const { isBaseline } = pairingOf(table)(baseline);
  const base = groups.find(({ pick }) => pick !== null && isBaseline(pick))?.pick;
  const { values } = getNumberColumn(table, objective);
  return ({ pick }: Group) => {
    const gain = share(values[pick ?? -1] ?? NaN, values[base ?? -1] ?? NaN);
    return Number.isNaN(gain) ? null : gain;
  };
}

/** The pick against its own baseline, and what its value of the setting does everywhere. */
export function describeGains(
  answer: Answer,
  label: (column: Column) => string = titleOf,
): string[] {
  const { table, pick } = answer.result;
  const { baseline } = answer.view.shape;
  if (baseline.size === 0 || pick === null) return [];
  if (pairingOf(table)(baseline).isBaseline(pick)) return ['The pick is the baseline.'];
  const metrics = decidingMetrics(answer);
  const shares = metrics.flatMap((name) => {
    const ratio = ratioOf(table, name)?.values[pick] ?? NaN;
    return Number.isNaN(ratio) ? [] : `${formatRatio(ratio)} the ${label(getColumn(table, name))}`;
  });
  if (shares.length === 0) return ['The pick has no ratio to a baseline.'];
  const setting = getColumn(table, [...baseline.keys()][0]!);
  const value = cellText(setting, pick);
  const usual = gainsOf(answer).find((gain) => gain.value === value && gain.column === metrics[0]);
  return [
    `The pick has ${listOf(shares)} of its baseline.`,
    ...(usual && usual.ratios.length > 1
      ? [
          `All else equal, ${label(setting)} ${value} gives ${formatRatio(usual.ratio)} the ` +
            `${label(getColumn(table, usual.column))}: the median of ${countOf(usual.ratios.length, 'pair')}, ` +
            `from ${formatRatio(usual.low)} to ${formatRatio(usual.high)}.`,
        ]
      : []),
  ];
}
