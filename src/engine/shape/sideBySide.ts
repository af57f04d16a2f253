import { range } from 'd3-array';
import { worstFigures } from '../budgets';
import { columnProblem } from '../columnCheck';
import { columnsOfKind } from '../configs';
import { firstFew, formatCount } from '../format';
import { isChosen } from '../meaning';
import { configName } from '../names';
import { allRows, firstRows, orderByClass, partitionByAll, splitCount } from '../partition';
import type { Partition } from '../partition';
import { NAME_THE_SETTINGS } from '../problems';
import type { Problem, Remedy } from '../problems';
import { shortLabels } from '../sharedText';
import {
  cellText,
  findColumn,
  getColumn,
  isNumberColumn,
  metricsOf,
  MOST_CELLS,
  MOST_LEADING_METRICS,
  titleOf,
} from '../table';
import type { Caveat, Column, FirstView, NumberColumn, Table } from '../table';
import { identityAcross, identityWithin } from './followers';
import { NO_ROW, sharedCells, takeCells, unshaped } from './shaped';
import type { Shaped, SourceRows } from './shaped';
import { workloadsOf } from './workloads';
import type { Workload } from './workloads';

export const MOST_SIDE_BY_SIDE = 24;

export interface ComparedTable extends Table {
  /** Metrics that the other table shows to differ side by side. Each shaping step passes it on. */
  readonly differing?: readonly string[];
}

/**
 * One row for each config across the values of `names`. A metric `M` that differs between them
 * becomes `M@VALUE` for each, and `M` itself is the worst of those. A missing or failed run is no
 * measurement. Two runs for one cell are refused, since choosing one would hide the other.
 */
export function setSideBySide(
  table: Table,
  names: readonly string[],
  by: readonly string[],
): Shaped {
  const about = {
    key: 'across',
    value: names.join(', '),
    item: names.length > 1 ? undefined : names[0],
  };
  const refuse = (cause: string, ...remedies: Remedy[]) =>
    unshaped(table, [{ about, cause, remedies, dropped: true }]);
  for (const name of names) {
    const column = findColumn(table, name);
    if (!column) return refuse(columnProblem(table, name)!);
    if (column.kind === 'metric')
      return refuse(`${name} is a metric. Name a setting, such as a test or a device.`);
  }
  const across = names.map((name) => getColumn(table, name));
  const workloads = partitionByAll(across, table.rowCount);
  if (workloads.count > MOST_SIDE_BY_SIDE) {
    const text = `it has ${formatCount(workloads.count)} values, and at most ${MOST_SIDE_BY_SIDE} can stand side by side.`;
    return refuse(text, { step: 'keep to a few', means: 'scope' });
  }
  const others = workloadsOf(table, (column) => across.includes(column));
  const identity =
    others.length > 0
      ? identityWithin(others, table, across, by)
      : identityAcross(table, across, workloads, by);
  const configs = partitionByAll(identity, table.rowCount);
  if (configs.count * (workloads.count + 1) * table.columns.length > MOST_CELLS) {
    const text = `that would make over ${formatCount(MOST_CELLS)} cells.`;
    return refuse(text, { step: 'keep to fewer rows', means: 'scope' });
  }

  const labels = labelsOf(across, workloads);
  const runs = labels.map(() => new Uint32Array(configs.count).fill(NO_ROW));
  for (let row = 0; row < table.rowCount; row++) {
    const [workload, config] = [workloads.classOf[row]!, configs.classOf[row]!];
    if (runs[workload]![config] !== NO_ROW) {
      const text = `${configName(table, row)} was run more than once, and a cell holds one run.`;
      return refuse(text, { step: 'combine the repeats', means: 'combine' }, NAME_THE_SETTINGS);
    }
    runs[workload]![config] = row;
  }

  const members = orderByClass(configs, allRows(table.rowCount));
  const grid: Grid = {
    labels,
    runs: runs.map((rows) =>
      table.failures.size > 0 ? rows.map((row) => (table.failures.has(row) ? NO_ROW : row)) : rows,
    ),
    members,
    parts: others.map((each) => partOf(each, configs, runs)),
  };
  const firsts = firstRows(configs);
  const spread = table.columns.flatMap((column) => {
    const identifying = identity.find(({ name }) => name === column.name);
    if (identifying) return takeCells(identifying, firsts);
    return across.includes(column) ? [] : spreadColumn(table, column, grid);
  });
  const columns = spread.filter(
    (column, at) => spread.findIndex(({ name }) => name === column.name) === at,
  );

  const loads = columnsOfKind(table, 'load').filter((load) => !across.includes(load));
  const sameLoad: Problem = {
    cause: `Side by side, a row has the same ${loads.map(({ name }) => name).join(' and ')} in each.`,
    remedies: [
      { step: `for the best load in each, ask for a pick for each ${names[0]}`, means: 'group' },
    ],
  };
  const unpaired: Problem = {
    cause: `No config ran under more than one value of ${names.join(' and ')}.`,
    remedies: [NAME_THE_SETTINGS],
  };
  const isUnpaired = workloads.count > 1 && splitCount(configs, workloads) === 0;
  const problems = [
    ...(isUnpaired ? [unpaired] : [...whollyFailed(grid), ...onceMeasured(table, columns, grid)]),
    ...(loads.length > 0 ? [sameLoad] : []),
  ];
  const shaped: Table = {
    ...table,
    rowCount: configs.count,
    columns,
    ...outcomesOf(table, grid, configs, workloads),
    firstView: firstViewAcross(table, columns),
  };
  const sides = Array.from(firstRows(workloads), (row, at) => ({
    label: labels[at]!,
    cells: new Map(across.map((column) => [column.name, cellText(column, row)])),
  }));
  return { table: shaped, sourceRows: members, problems, sides };
}

/** The values that stand side by side in a table: the `VALUE` of each `M@VALUE`. */
export function valuesAcross({ columns }: Table): string[] {
  return [...new Set(columns.flatMap(({ at }) => at ?? []))];
}

interface Grid {
  readonly labels: readonly string[];
  /** For each workload, each config's run that did not fail. */
  readonly runs: readonly Uint32Array[];
  readonly members: SourceRows;
  /** Where the table spans other workloads too: the configs of each, and the values that it ran under. */
  readonly parts: readonly { readonly configs: Uint32Array; readonly sides: readonly number[] }[];
}

function partOf({ rows }: Workload, { classOf }: Partition, runs: Grid['runs']) {
  const configs = Uint32Array.from(new Set(rows.map((row) => classOf[row]!)));
  const hasRun = (side: number) => configs.some((config) => runs[side]![config] !== NO_ROW);
  return { configs, sides: range(runs.length).filter(hasRun) };
}

function labelsOf(across: readonly Column[], workloads: Partition): string[] {
  const rows = [...firstRows(workloads)];
  const parts = across.map((column) =>
    shortLabels(rows.map((row) => cellText(column, row) || 'empty')),
  );
  const labels = rows.map((_, at) => parts.map((part) => part[at]).join('_'));
  return labels.map((label, at) => (labels.indexOf(label) < at ? `${label}_${at + 1}` : label));
}

function spreadColumn(
  table: Table,
  column: Column,
  { labels, runs, members, parts }: Grid,
): Column[] {
  const isMetric = column.type === 'number' && column.kind === 'metric';
  const shared = isMetric ? sharedMeasurements(table, column, runs) : sharedCells(column, members);
  if (shared && (!isChosen(column) || !shared.includes(NO_ROW))) return [takeCells(column, shared)];
  const each = labels.map((label, at): Column => ({
    ...takeCells(column, runs[at]!),
    name: `${column.name}@${label}`,
    title: column.title && `${column.title} @ ${label}`,
    statisticOf: column.statisticOf && `${column.statisticOf}@${label}`,
    at: label,
    role: undefined,
    kind: isMetric ? 'metric' : 'label',
  }));
  if (!isMetric) return each;
  const values = worstFigures(column, each as NumberColumn[]);
  // Each of those workloads has the figures that it would have alone.
  for (const { configs, sides } of parts) {
    const own = sides.map((side) => configs.map((config) => runs[side]![config]!));
    const same = sharedMeasurements({ failures: table.failures }, column, own);
    const figures = (same ? [same] : own).map((rows) => takeCells(column, rows) as NumberColumn);
    worstFigures(column, figures).forEach((value, at) => (values[configs[at]!] = value));
  }
  const worst: NumberColumn = {
    ...column,
    values,
    title: `${titleOf(column)} (worst)`,
    description: `The worst of ${labels.join(', ')}, so that a budget on it holds in every one`,
    worstOf: each.map(({ name }) => name),
    unreadable: undefined,
    repeats: undefined,
    slopes: undefined,
    statisticOf: undefined,
  };
  return [worst, ...each];
}

/** For each config a run that measured the column, unless the runs of one config may disagree. */
function sharedMeasurements(
  { failures, differing }: Pick<ComparedTable, 'failures' | 'differing'>,
  { name, values, pending }: NumberColumn,
  runs: Grid['runs'],
): Uint32Array | null {
  if (pending || runs.length === 1 || differing?.includes(name)) return null;
  const shared = new Uint32Array(runs[0]!.length).fill(NO_ROW);
  let hasAgreed = false;
  for (const rows of runs) {
    for (let config = 0; config < rows.length; config++) {
      const value = values[rows[config]!] ?? NaN;
      if (Number.isNaN(value)) continue;
      if (shared[config] === NO_ROW) shared[config] = rows[config]!;
      else if (values[shared[config]!] === value) hasAgreed = true;
      else return null;
    }
  }
  if (hasAgreed || failures.size === 0) return shared;
  // Where failures left no config two figures, the one that remains must not pass for all.
  const mayMeasure = (rows: Uint32Array) => isMeasured(values, rows) || haveAllFailed(rows);
  return runs.filter(mayMeasure).length > 1 ? null : shared;
}

function isMeasured(values: Float64Array, rows: Uint32Array): boolean {
  return rows.some((row) => !Number.isNaN(values[row] ?? NaN));
}

function whollyFailed({ labels, runs }: Grid): Problem[] {
  const failed = labels.filter((_, at) => haveAllFailed(runs[at]!));
  if (failed.length === 0 || failed.length === labels.length) return [];
  const cause = `Every run for ${failed.join(', ')} failed, so no config has a worst figure.`;
  return [{ cause, remedies: [{ step: 'keep to the others', means: 'scope' }] }];
}

function haveAllFailed(rows: Uint32Array): boolean {
  return rows.every((row) => row === NO_ROW);
}

/** A metric that no config has two figures for stays one column, but does not hold in every one. */
function onceMeasured(table: Table, columns: readonly Column[], { labels, runs }: Grid): Problem[] {
  const names = metricsOf(table)
    .filter(({ values }) => runs.filter((rows) => isMeasured(values, rows)).length === 1)
    .map(({ name }) => name)
    .filter((name) => !columns.some((column) => column.name === `${name}@${labels[0]}`));
  if (names.length === 0) return [];
  const cause = `Measured under only one of ${labels.join(', ')}, so a budget says nothing of the others: ${firstFew(names, 6)}.`;
  return [{ cause }];
}

/** A config has failed when all its runs have. Of any other, a failed run is a caveat. */
function outcomesOf(
  table: Table,
  { labels, runs }: Grid,
  configs: Partition,
  workloads: Partition,
) {
  const [failures, caveats] = [new Map<number, string>(), new Map<number, Caveat>()];
  const labelOf = (row: number) => labels[workloads.classOf[row]!];
  for (const [row, { kind, text }] of table.caveats ?? [])
    caveats.set(configs.classOf[row]!, { kind, text: `For ${labelOf(row)}: ${text}` });
  for (const [row, reason] of table.failures) {
    const config = configs.classOf[row]!;
    if (runs.every((rows) => rows[config] === NO_ROW)) failures.set(config, reason);
    else
      caveats.set(config, {
        kind: 'failedRuns',
        text: `Its run for ${labelOf(row)} failed: ${reason}`,
      });
  }
  return { failures, caveats };
}

/** The sliders and the first plot go to the figures that now stand side by side. */
function firstViewAcross({ firstView }: Table, columns: readonly Column[]): FirstView | undefined {
  if (!firstView) return undefined;
  const partsOf = (name: string) =>
    columns.filter(isNumberColumn).find((column) => column.name === name)?.worstOf ?? [name];
  const first = firstView.metrics?.find((name) => partsOf(name).length > 1);
  const parts = first === undefined ? [] : partsOf(first);
  const [x, y] = parts;
  const metrics = (firstView.metrics ?? []).flatMap((name) =>
    name === first && parts.length <= 4 ? parts : name,
  );
  return {
    ...firstView,
    metrics: metrics.slice(0, MOST_LEADING_METRICS),
    plots: [...(x && y ? [{ x, y }] : []), ...(firstView.plots ?? [])].slice(0, 2),
  };
}
