import { sort } from 'd3-array';
import { varies } from '../../engine/format';
import { assumedBetter, isChosen, isGuess, isUncertainty } from '../../engine/meaning';
import { partitionBy, refine } from '../../engine/partition';
import type { Partition } from '../../engine/partition';
import {
  cellsOf,
  cellText,
  isNumberColumn,
  MOST_LEADING_METRICS,
  numberColumn,
  objectiveOf,
} from '../../engine/table';
import type { Column, FirstView, NumberColumn } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { allMatches, firstMatch } from '../profiles/profile';
import type { Profile } from '../profiles/profile';
import { isRateUnit } from '../read/cells/unitSpellings';
import { guessKind, parseName } from './parseName';
import { AMOUNT_OF_WORK, ASIDE, WHOLE_RUN } from './terms';
import { fewValuesOf, isRound } from './values';
import { keyOf } from './words';

const MOST_SETTINGS = 4;
/** A longer value is left out of a name that tells the rows apart without it. */
const LONGEST_ECHO = 24;
/** A sample shows well enough which settings tell rows apart. */
const SAMPLED_ROWS = 5000;

/** The handful of columns that a table opens on, whether it has six or six hundred. */
export function chooseFirstView(
  columns: readonly Column[],
  profile: Profile | undefined,
): FirstView {
  const metrics = chooseMetrics(columns, profile);
  const [first] = metrics;
  const settings = chooseSettings(columns, profile).map(({ name }) => name);
  if (!first) return { settings };
  const plots = choosePlots(first, metrics, profile);
  return {
    // With no sign of which way is better, any default would be a wrong pick half the time.
    ...(hasDirection(first) &&
      !isAside(first) &&
      !measuresBenchmark(first, columns) && { objective: objectiveOf(first) }),
    metrics: metrics.map(({ name }) => name),
    settings,
    ...(plots.length > 0 && { plots }),
  };
}

/** Round figures with no unit, under a name such as `size`, were more likely given than measured. */
function hasDirection(column: NumberColumn): boolean {
  const isVague = isGuess(column, 'better') && !column.unit && !parseName(column.name).isSure;
  const isSize = isVague && keyOf(column.name).endsWith('size');
  return column.better !== undefined && !(isSize && fewValuesOf(column)?.every(isRound));
}

function isAside(column: NumberColumn): boolean {
  return isUncertainty(column) || ASIDE.test(keyOf(column.name));
}

/** Whether it says how long or how large the benchmark was, which no config is better for. */
function measuresBenchmark(column: NumberColumn, columns: readonly Column[]): boolean {
  const { bare } = parseName(column.name);
  if (AMOUNT_OF_WORK.test(bare)) return true;
  if (!WHOLE_RUN.test(bare)) return false;
  const numbers = columns.filter(isNumberColumn);
  const amounts = numbers.filter(({ name }) => AMOUNT_OF_WORK.test(parseName(name).bare));
  const hasRate = numbers.some(
    ({ kind, unit, role }) => kind === 'metric' && (isRateUnit(unit) || role === 'throughput'),
  );
  // Over the same work, and with no rate beside it, the time that it took is the result.
  return column.role === 'e2e' ? amounts.length > 0 && hasRate : hasRate || amounts.some(varies);
}

function chooseMetrics(columns: readonly Column[], profile: Profile | undefined): NumberColumn[] {
  const measured = columns
    .filter(isNumberColumn)
    .filter(({ kind, values }) => kind === 'metric' && values.some(Number.isFinite));
  const figures = measured.filter((column) => !isAside(column));
  // Where no run lost a request, a slider for that has nothing to choose.
  const stated = allMatches(figures, profile?.metrics ?? []).filter(
    (column) => column.role !== 'successRate' || varies(column),
  );
  if (stated.length > 1) return stated.slice(0, MOST_LEADING_METRICS);

  const varying = figures.filter(varies);
  const pool = [varying, figures, measured].find((each) => each.length > 0) ?? [];
  const ranked = sort(
    pool,
    (column) => Number(measuresBenchmark(column, columns)),
    (column) => Number(!hasDirection(column)),
    (column) => -interestOf(column),
  );
  // One column of each family first, so that six percentiles do not crowd out accuracy.
  const families = ranked.map(({ name }) => familyOf(name));
  const heads = ranked.filter((_, at) => families.indexOf(families[at]!) === at);
  const guessed = ranked.length > MOST_LEADING_METRICS && heads.length > 2 ? heads : ranked;
  // A plain mean is what the table is about, even if its name does not say of what.
  // Beside a rate, it is the time that goes with that rate.
  const isRate = (column: NumberColumn) => isRateUnit(column.unit) && hasDirection(column);
  const plain = firstMatch(pool, [/^((stats|statistics)_)?(mean|avg|average)$/]);
  const mean = plain && (hasDirection(plain) || !pool.some(isRate)) ? plain : [];
  return [...new Set([stated, mean, guessed].flat())].slice(0, MOST_LEADING_METRICS);
}

const SPEED = /latency|e2e|end_to_end|ttft|per_action|inference_time/;

/** What a name adds to a column's claim on a slider. */
const INTEREST: readonly (readonly [RegExp, number])[] = [
  [SPEED, 4],
  [/(^|_)(acc|accuracy|top1|f1|auc|r2|map\d*|reward|return|score|psnr)(_|$)/, 3],
  [
    /(^|_)(mem|memory|vram|size|footprint|power|energy|cost|error|rmse|loss|perplexity|ppl)(_|$)/,
    2,
  ],
  // A classifier gets any recall by saying yes, so its F1 or AUC comes first.
  [/(^|_)recall(_|$)/, 2.75],
  [/(^|_)(load|loading|build|compile|startup|setup|init|warmup|cold)(_|$)/, -2],
  // How long it took to make or to score a config.
  [/(^|_)(quant[a-z]*|calibration|export|conversion|ppl|perplexity)_time(_|$)/, -3],
  [/(^|_)((val|valid|validation|eval|test)(?!_([mnu]?s|time)(_|$))|total)(_|$)/, 1],
  [/(^|_)(train|training|min|max|duration|runtime|util|utilization)(_|$)/, -2],
  // What a run started from, or should have come to, is not its result.
  [
    /(^|_)(baseline|initial|original|before|ref|predicted|expected|theoretical|ideal)(_|$)(?<!(vs|over|to)_\w+)/,
    -2,
  ],
];

function interestOf({ name, unit, values, statistic }: NumberColumn): number {
  // A size in billions counts parameters, and says less than one in bytes.
  const key = keyOf(unit === 'billion' ? name.replace(/size/i, 'params') : name);
  const sample = values.subarray(0, SAMPLED_ROWS);
  const isSparse = finiteCount(sample) < sample.length / 2;
  const depth = name.split(/[./]/).length - 1;
  const named = INTEREST.filter(([pattern]) => pattern.test(key));
  const words = named.reduce((sum, [, points]) => sum + points, 0);
  // Any other time says less than a latency or a score, and more than a size.
  const isTime = !SPEED.test(key) && (isTimeUnit(unit) || /(^|_)time(_|$)/.test(key));
  const time = isTime ? (WHOLE_RUN.test(parseName(name).bare) ? 1.5 : 2.5) : 0;
  const isThroughput = !isTimeUnit(unit) && /throughput|(^|_)qps(_|$)/.test(key);
  const ofRate = isThroughput ? 4 : unit.includes('/') ? 2.25 : 1;
  const rate = isRateUnit(unit) ? ofRate : 3 * Number(isThroughput);
  const isTail = statistic !== undefined && statistic !== 'mean' && statistic !== 'median';
  return (
    rate + time + words - 3 * Number(isSparse) - 2 * Math.max(0, depth - 1) - Number(isTail) / 8
  );
}

function finiteCount(values: Float64Array): number {
  let count = 0;
  for (let row = 0; row < values.length; row++) if (Number.isFinite(values[row])) count++;
  return count;
}

function familyOf(name: string): string {
  const qualifier = /^(p\d+|mean|avg|median|min|max|train|val|test|eval|epoch|best|last|\w*\d)$/;
  return (
    keyOf(name)
      .split('_')
      .filter((word) => word === 'f1' || !qualifier.test(word))
      .join('_') || name
  );
}

/** Each plot sets the objective against a metric, and by choice against one of another sort. */
function choosePlots(
  first: NumberColumn,
  metrics: readonly NumberColumn[],
  profile: Profile | undefined,
) {
  const stated = (profile?.plots ?? []).flatMap((keys) => firstMatch(metrics, keys) ?? []);
  if (stated.length > 0) return stated.map(({ name }) => ({ x: name, y: first.name }));
  const isSpeed = ({ unit }: NumberColumn) => isTimeUnit(unit) || isRateUnit(unit) || unit === '×';
  const likeness = (other: NumberColumn) => {
    const isOpposed = assumedBetter(other) !== assumedBetter(first);
    // A frequency is only the latency again, while a throughput is traded against it.
    const isInverse =
      isSpeed(first) && isSpeed(other) && !/throughput/i.test(first.name + other.name);
    if (isOpposed) return isInverse ? 2 : 0;
    return other.unit === first.unit ? 1 : 0;
  };
  const others = sort(metrics.slice(1).filter(varies), likeness);
  return others.slice(0, 2).map(({ name }) => ({ x: first.name, y: name }));
}

/** What names a config: the tool's own name for it, then the settings that tell rows apart. */
function chooseSettings(columns: readonly Column[], profile: Profile | undefined): Column[] {
  const name = profile?.runName && firstMatch(columns, [profile.runName]);
  const settings = columns.filter(
    (column) =>
      isChosen(column) && varies(column) && !isBackstop(column) && !(name && isContinuous(column)),
  );
  const stated = new Set([
    ...settings.filter((column) => column.name.startsWith('file.') && column.kind === 'name'),
    ...allMatches(settings, profile?.settings ?? []),
  ]);
  const rank = (column: Column) => {
    if (column.kind === 'workload') return 3;
    if (column.name === 'file' || column.name === 'table') return 2;
    return column.type === 'text' || guessKind(column.name) ? 0 : 1;
  };
  const hasRoomForAll = stated.size === 0 && settings.length <= MOST_SETTINGS;

  const chosen = name ? [name] : [];
  let groups: Partition | undefined;
  for (const column of new Set([...stated, ...sort(settings, rank)])) {
    const cells = partitionBy(numberColumn('', sampleOf(column)));
    const finer = groups ? refine(groups, cells) : cells;
    const addsNothing = finer.count === groups?.count && finer.count > 1;
    const isCopy = () => chosen.some((other) => textsOf(other) === textsOf(column));
    if (addsNothing && !stated.has(column) && !(hasRoomForAll && rank(column) < 2)) continue;
    if (addsNothing && (isWordy(column) || isCopy())) continue;
    groups = finer;
    if (chosen.push(column) === MOST_SETTINGS) break;
  }
  return chosen;
}

/** A name that only tells rows apart where the settings do not, as an id or a long text does. */
function isBackstop(column: Column): boolean {
  if (column.kind !== 'name' || column.name.startsWith('file.')) return false;
  if (column.type === 'number' || guessKind(column.name) === 'label') return true;
  const { categories, codes, name } = column;
  const namesRows = categories.length === codes.length && (name === 'file' || codes.length > 24);
  return namesRows || categories.some((text) => text.length > 60);
}

function isWordy(column: Column): boolean {
  return column.type === 'text' && column.categories.some((text) => text.length > LONGEST_ECHO);
}

function sampleOf(column: Column): Uint32Array | Float64Array {
  return cellsOf(column).subarray(0, SAMPLED_ROWS);
}

function textsOf(column: Column): string {
  return Array.from(sampleOf(column), (_, row) => cellText(column, row)).join();
}

/** A search draws such a setting afresh for each trial, so it makes a poor toggle. */
function isContinuous(column: Column): boolean {
  const sample = sampleOf(column);
  return column.type === 'number' && new Set(sample).size > Math.max(8, sample.length / 2);
}
