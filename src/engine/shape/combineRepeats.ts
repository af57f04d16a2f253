import { worseOf } from '../budgets';
import { columnsOfKind, configsOf, hasRepeats } from '../configs';
import { capitalised } from '../format';
import { tidy } from '../formula/evaluate';
import { isTail } from '../meaning';
import { allRows, firstRows, orderByClass, partitionByAll } from '../partition';
import { NAME_THE_SETTINGS } from '../problems';
import { pooledTail } from '../requests/pooledTails';
import { cellText, findColumn, metricsOf, numberColumn } from '../table';
import type { Caveat, Column, NumberColumn, Repeats, Table } from '../table';
import { twinRuns, uncountedRepeats } from './missingSetting';
import { sharedCells, takeCells, unshaped } from './shaped';
import type { Combining, Shaped, SourceRows } from './shaped';

export const COMBININGS = ['worst-tail', 'mean', 'median', 'none'] as const;

/**
 * Unasked, repeats are combined wherever there are any, unless a setting seems to be missing: a
 * mean of two configs is a figure that neither has. Saying what identifies a config settles that.
 */
export function combineAsAsked(table: Table, asked: Combining | null, isIdentified: boolean) {
  if (asked) return combineRepeats(table, asked);
  if (!hasRepeats(table)) return unshaped(table);
  const warning = isIdentified ? null : (twinRuns(table) ?? uncountedRepeats(table));
  if (!warning) return combineRepeats(table, 'worst-tail');
  const cause = `${warning} So the runs stay apart, and a lucky one can win.`;
  const remedies = [NAME_THE_SETTINGS, { step: 'combine them anyway', means: 'combine' } as const];
  return unshaped(table, [{ cause, remedies }]);
}

/**
 * One row for the repeats of each config, in order of first appearance. A metric is of the runs that
 * measured it and did not fail, and is no measurement if more than half lack it. A config fails if
 * more than half of its runs did. Any other cell stays if all the runs share it.
 */
export function combineRepeats(table: Table, rule: Combining): Shaped {
  const configs = configsOf(table);
  const members = orderByClass(configs, allRows(table.rowCount));
  const [runs, successes] = [sizesOf(members), sizesOf(succeededAmong(table, members))];
  const firsts = firstRows(configs);
  const combineOne = metricCombiner(table, members, rule);
  const columns = table.columns.map((column): Column => {
    if (column.type === 'number' && column.kind === 'metric') return combineOne(column);
    const identifying = configs.identity.find(({ name }) => name === column.name);
    return identifying
      ? takeCells(identifying, firsts)
      : takeCells(column, sharedCells(column, members));
  });

  const count = (name: string, values: Float64Array, description: string) => {
    const free = findColumn(table, name) ? `${name}_combined` : name;
    const title = capitalised(free.replaceAll('_', ' '));
    const info = { kind: 'label', origin: 'computed', title, description } as const;
    if (!findColumn(table, free)) columns.push(numberColumn(free, values, info));
  };
  count('runs', runs, 'How often the config was run');
  if (table.failures.size > 0) {
    count(
      'failed_runs',
      runs.map((all, at) => all - successes[at]!),
      'How many of its runs failed, and are in no figure',
    );
  }

  const failures = new Map<number, string>();
  const caveats = new Map<number, Caveat>();
  for (const [row, reason] of table.failures) {
    const config = configs.classOf[row]!;
    const [all, good] = [runs[config]!, successes[config]!];
    const tally = `${all - good} of its ${all} runs failed`;
    if (2 * good < all) failures.set(config, good === 0 ? reason : `${tally}: ${reason}`);
    else
      caveats.set(config, {
        kind: 'failedRuns',
        text: `${tally}, and its figures are of the rest: ${reason}`,
      });
  }
  for (const [row, { kind, text }] of table.caveats ?? []) {
    const config = configs.classOf[row]!;
    if (!caveats.has(config))
      caveats.set(config, { kind, text: runs[config]! > 1 ? `Of one of its runs: ${text}` : text });
  }
  // A run that hung is no measurement, and leaving it out in silence would flatter its config.
  for (const column of metricsOf(table)) {
    const { name, values } = column;
    if (takesWorst(column, rule)) continue;
    for (let row = 0; row < values.length; row++) {
      if (Math.abs(values[row]!) !== Infinity) continue;
      const config = configs.classOf[row]!;
      if (successes[config]! < 2 || caveats.has(config)) continue;
      const text = `One of its runs has an infinite ${name}, which its figure leaves out.`;
      caveats.set(config, { kind: 'hungRun', text });
    }
  }
  const twins = twinRuns(table);
  const problems = twins ? [{ cause: twins, remedies: [NAME_THE_SETTINGS] }] : [];
  const combined = { ...table, rowCount: configs.count, columns, failures, caveats };
  return { table: combined, sourceRows: members, problems, combinedBy: rule };
}

/** Makes a metric of the runs one of the configs, each of which has these `members`. */
export function metricCombiner(runs: Table, members: SourceRows, rule: Combining) {
  const sizes = sizesOf(members);
  const counted = { ...succeededAmong(runs, members), seeds: seedsOf(runs) };
  const { rows, starts } = counted;
  return (column: NumberColumn): NumberColumn => {
    const combined = combineMetric(column, counted, rule);
    const mayPool = runs.requests && takesWorst(column, rule);
    let isPooled = false;
    combined.repeats!.counts.forEach((count, config) => {
      if (2 * count < sizes[config]!) combined.values[config] = NaN;
      else if (mayPool) {
        const pooled = pooledTail(runs, column, rows.subarray(starts[config], starts[config + 1]));
        if (pooled !== undefined) [combined.values[config], isPooled] = [pooled, true];
      }
    });
    return isPooled ? { ...combined, isPooled } : combined;
  };
}

function sizesOf({ starts }: SourceRows): Float64Array {
  return new Float64Array(starts.length - 1).map((_, at) => starts[at + 1]! - starts[at]!);
}

function succeededAmong({ failures }: Table, members: SourceRows): SourceRows {
  if (failures.size === 0) return members;
  const rows = new Uint32Array(members.rows.length);
  let [count, at] = [0, 0];
  const starts = members.starts.map((end) => {
    for (; at < end; at++) if (!failures.has(members.rows[at]!)) rows[count++] = members.rows[at]!;
    return count;
  });
  return { rows: rows.subarray(0, count), starts };
}

function takesWorst(column: NumberColumn, rule: Combining): boolean {
  return rule === 'worst-tail' && isTail(column);
}

/** More different seeds than this are ids, which no two configs share. */
const MOST_SEEDS = 1000;

/** Each run's seed or number, with a name for each by which another table's can be found. */
export function seedsOf(table: Table) {
  const counters = columnsOfKind(table, 'repeat');
  const seeds = counters.length > 0 && partitionByAll(counters, table.rowCount);
  if (!seeds || seeds.count > MOST_SEEDS) return undefined;
  const nameOf = (row: number) => counters.map((column) => cellText(column, row)).join('\n');
  return { codes: seeds.classOf, names: Array.from(firstRows(seeds), nameOf) };
}

/** The runs that count for each config. */
interface CountedRuns extends SourceRows {
  readonly seeds: ReturnType<typeof seedsOf>;
}

export function combineMetric(
  column: NumberColumn,
  { rows, starts, seeds }: CountedRuns,
  rule: Combining,
): NumberColumn {
  const worse = takesWorst(column, rule) ? worseOf(column) : null;
  const configCount = starts.length - 1;
  const values = new Float64Array(configCount);
  const [figures, counts] = [new Float64Array(rows.length), new Uint32Array(configCount)];
  const codes = new Uint16Array(seeds ? rows.length : 0);
  for (let config = 0; config < configCount; config++) {
    const start = starts[config]!;
    // A running mean gives equal runs their exact value.
    let count = 0;
    let mean = 0;
    let worst = NaN;
    for (let at = start; at < starts[config + 1]!; at++) {
      const value = column.values[rows[at]!]!;
      // A run that hung has the worst tail of all.
      if (worse && !Number.isNaN(value)) worst = Number.isNaN(worst) ? value : worse(worst, value);
      if (!Number.isFinite(value)) continue;
      if (seeds) codes[start + count] = seeds.codes[rows[at]!]!;
      figures[start + count++] = value;
      mean += (value - mean) / count;
    }
    counts[config] = count;
    if (count === 0) values[config] = NaN;
    else if (worse) values[config] = worst;
    else if (rule === 'median') values[config] = medianOf(figures.slice(start, start + count));
    else values[config] = mean === figures[start] ? mean : tidy(mean);
  }
  const repeats: Repeats = {
    rule: worse ? 'worst' : rule === 'median' ? rule : 'mean',
    figures,
    starts: starts.subarray(0, configCount),
    counts,
    seeds: seeds && { codes, names: seeds.names },
  };
  return { ...column, values, repeats, unreadable: undefined };
}

function medianOf(values: Float64Array): number {
  values.sort();
  const [low, high] = [values[(values.length - 1) >> 1]!, values[values.length >> 1]!];
  return low === high ? low : tidy(low / 2 + high / 2);
}
