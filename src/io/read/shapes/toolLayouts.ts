import { max, sum } from 'd3-array';
import { keyOf } from '../../meaning/words';
import type { Profile, ToolLayout } from '../../profiles/profile';
import type { Cell, Cells } from '../cells/Cells';
import { ReadError } from '../ReadError';
import { mapColumns, rowsOf, sheetOfRecords, withColumns } from '../sheet';
import type { Sheet } from '../sheet';
import {
  withEpisodeCount,
  withHeadlinesFirst,
  withModelArguments,
  withoutDetails,
} from './evaluations';

/** The tables of one file as its tool's profile describes them: a row for each run, a figure in each cell. */
export function laidOut(sheets: Sheet[], profile: Profile): Sheet[] {
  const { refusal, caption, renames = [], rewrites = [], layouts = [] } = profile;
  const marks = refusal && [...sheets[0]!.columns].find(([name]) => refusal.column.test(name))?.[1];
  if (marks && refusal.cell.test(`${marks.at(0)}`))
    throw new ReadError(refusal.text.replace('{}', () => sheets[0]!.path));
  const tidied = sheets.map((sheet) => {
    const stated = Object.entries(caption?.exec(sheet.caption ?? '')?.groups ?? {})
      .filter(([name]) => !sheet.columns.has(name))
      .map(([name, cell]) => [name, () => cell] as const);
    if (stated.length + renames.length + rewrites.length === 0) return sheet;
    const columns = [...withColumns(sheet, stated).columns].map(
      ([name, cells]): [string, Cells] => [
        renames.reduce((sofar, [from, to]) => sofar.replace(from, to), name),
        rewrites.reduce((sofar, rewrite) => rewritten(sofar, name, rewrite), cells),
      ],
    );
    return { ...sheet, columns: new Map(columns) };
  });
  return layouts.reduce((sofar, layout) => LAYOUTS[layout](sofar), tidied);
}

/** A rewrite gives a number, so that no doubt about its decimal mark is left. */
function rewritten(
  cells: Cells,
  name: string,
  [column, cell, replacement]: NonNullable<Profile['rewrites']>[number],
) {
  if (!column.test(keyOf(name))) return cells;
  return cells.rewritten((text) =>
    cell.test(text) ? Number(text.replace(cell, replacement)) : undefined,
  );
}

const each = (change: (sheet: Sheet) => Sheet) => (sheets: Sheet[]) => sheets.map(change);

const LAYOUTS: Record<ToolLayout, (sheets: Sheet[]) => Sheet[]> = {
  firstTable: (sheets) => sheets.slice(0, 1),
  rowPerMetric: asOneRun,
  listedPercentiles: each(withP99s),
  listedLoads: each(withLoads),
  modelArguments: each(withModelArguments),
  headlinesFirst: each(withHeadlinesFirst),
  episodes: each((sheet) => withoutDetails(withEpisodeCount(sheet))),
  figurePerGpu: each((sheet) =>
    mapColumns(sheet, (cells, name) => cells.rewritten((text) => overAllGpus(text, keyOf(name)))),
  ),
  llamaTests: each(withTests),
  jmhSamples: each(withSamples),
  readsAndWrites: each(withBothWays),
};

export function cellsMatching({ columns }: Sheet, key: RegExp): Cells | undefined {
  return [...columns].find(([name]) => key.test(keyOf(name)))?.[1];
}

/** The figures in a cell such as `[0.5, -1e-3]`. */
function figuresIn(cell: Cell): number[] {
  return `${cell}`.match(/-?\d+(\.\d+)?(e[+-]?\d+)?/gi)?.map(Number) ?? [];
}

/** AIPerf's CSV is one run, in which metrics are rows and statistics are columns. */
function asOneRun(sheets: Sheet[]): Sheet[] {
  const run = new Map(sheets.flatMap(statisticsOf));
  const warnings = sheets.flatMap((sheet) => sheet.warnings);
  return [{ ...sheetOfRecords(sheets[0]!.path, [run]), warnings }];
}

function statisticsOf(sheet: Sheet): [string, Cell][] {
  const columns = [...sheet.columns];
  const metricAt = columns.findIndex(([name]) => /^metric$/i.test(name));
  if (metricAt < 0) return [];
  // In the table of GPU telemetry, the columns before the metric say which GPU it is about.
  const naming = columns.slice(0, metricAt + 1).filter(([name]) => !/name|uuid/i.test(name));
  return rowsOf(sheet).flatMap((row) => {
    const metric = naming.map(([, cells]) => cells.at(row)).join('.');
    return columns
      .slice(metricAt + 1)
      .map(([statistic, cells]): [string, Cell] => [
        /^value$/i.test(statistic) ? metric : `${metric}.${statistic}`,
        cells.at(row),
      ]);
  });
}

/** GuideLLM's CSV lists the minimum, nine percentiles and the maximum in one cell. */
function withP99s(sheet: Sheet): Sheet {
  const added = [...sheet.columns].flatMap(([name, cells]) => {
    const own = name.replace(/Percentiles$/, 'P99');
    if (sheet.columns.has(own) || !/latency|token.*ms/i.test(name)) return [];
    return [[own, (row: number) => figuresIn(cells.at(row)).at(-2) ?? ''] as const];
  });
  return withColumns(sheet, added);
}

/** There, each row has the list of all the loads, and its own place in that list. */
function withLoads(sheet: Sheet): Sheet {
  const places = cellsMatching(sheet, /^run_info_run_index$/);
  const added = ['streams', 'rate'].flatMap((load) => {
    const own = cellsMatching(sheet, new RegExp(`^run_info_profile_${load}$`));
    const profiles = cellsMatching(sheet, /^run_info_profile$/);
    const listAt = (row: number) =>
      own?.at(row) ?? new RegExp(`"${load}": *(\\[.*?\\])`).exec(`${profiles?.at(row)}`)?.[1];
    const loads = rowsOf(sheet).map((row) => figuresIn(listAt(row) ?? '')[Number(places?.at(row))]);
    if (loads.includes(undefined) || sheet.columns.has(`strategy.${load}`)) return [];
    return [[`strategy.${load}`, (row: number) => loads[row]!] as const];
  });
  return withColumns(sheet, added);
}

/** Of perf_analyzer's `GPU-a1:69.5;GPU-b2:20;`, the sum of the power, and else the figure of the busiest. */
function overAllGpus(text: string, key: string): number | undefined {
  const figures = Array.from(text.matchAll(/GPU-[\w-]{1,60}:([^;]+);/g), ([, each]) =>
    Number(each),
  );
  return figures.length > 0 && key.includes('power') ? sum(figures) : max(figures);
}

/** llama-bench names a test only in its Markdown: `pp512`, `tg128 @ d4096`. Its speed counts the prompt too. */
function withTests(sheet: Sheet): Sheet {
  const countAt = (name: string, row: number) => Number(sheet.columns.get(name)?.at(row) ?? 0);
  const named = cellsMatching(sheet, /^test$/);
  if (!named && !sheet.columns.has('n_prompt')) return sheet;
  const testAt = (row: number) => {
    if (named) return `${named.at(row)}`;
    const [prompt, generated, depth] = ['n_prompt', 'n_gen', 'n_depth'].map((name) =>
      countAt(name, row),
    );
    const parts = [prompt && `pp${prompt}`, generated && `tg${generated}`];
    return parts.filter(Boolean).join('+') + (depth ? ` @ d${depth}` : '');
  };
  const shareAt = (row: number) => {
    const [prompt, generated] = [/pp ?(\d+)/, /tg ?(\d+)/].map((part) =>
      Number(part.exec(testAt(row))?.[1] ?? 0),
    );
    return generated! / (prompt! + generated!);
  };
  return withColumns(named ? sheet : withColumns(sheet, [['test', testAt]]), [
    ['output_share', shareAt],
  ]);
}

/** JMH's JSON does not count the samples. Each iteration is one, unless single calls were timed. */
function withSamples(sheet: Sheet): Sheet {
  const [forks, iterations, mode] = ['forks', 'measurementIterations', 'mode'].map((name) =>
    sheet.columns.get(name),
  );
  if (!forks || !iterations) return sheet;
  const countAt = (row: number) =>
    mode?.at(row) === 'sample'
      ? NaN
      : Number(iterations.at(row)) * Math.max(1, Number(forks.at(row)));
  return withColumns(sheet, [['primaryMetric.samples', countAt]]);
}

/** fio gives reads and writes apart, and times of 0 for those that a job did not do. */
function withBothWays(sheet: Sheet): Sheet {
  const figureAt = (name: string, row: number) => Number(sheet.columns.get(name)?.at(row));
  const totals = ['iops', 'bw'].map(
    (name) =>
      [
        name,
        (row: number) => sum(['read', 'write'], (way) => figureAt(`${way}.${name}`, row)),
      ] as const,
  );
  const times = [...sheet.columns].flatMap(([name, cells]) => {
    const [, way] = /^(read|write)\.c?lat_ns/.exec(name) ?? [];
    const timeAt = (row: number) => (figureAt(`${way}.iops`, row) > 0 ? cells.at(row) : '');
    return way ? [[name, timeAt] as const] : [];
  });
  return withColumns(sheet, [...totals, ...times]);
}
