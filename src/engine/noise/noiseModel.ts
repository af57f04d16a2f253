/**
 * The one model of noise: how far each figure may be from what its config would give on average.
 * The verdict, the list of changes, ties, error bars and reruns all ask here. It takes runs to be
 * roughly normal and independent, with a spread that is a share of their size.
 */
import { feasibleRows, NO_BUDGETS } from '../budgets';
import { columnsOfKind, configsOf } from '../configs';
import { isChosen } from '../meaning';
import { memoizeLast, memoizePer } from '../memoize';
import { allRows, firstRows, orderByClass } from '../partition';
import type { Partition } from '../partition';
import { combineMetric, seedsOf } from '../shape/combineRepeats';
import { getNumberColumn } from '../table';
import type { Budget, Budgets, NumberColumn, Repeats, Table } from '../table';
import { derivationOf, passedOn } from './derivation';
import type { Derivation } from './derivation';
import { repeatNoise } from './repeatNoise';
import { errorShare, runsAt, seedsAt } from './runs';
import { KNOWN_DF, marginOf, NO_SCATTER, scaled, together } from './scatter';
import type { Scatter } from './scatter';
import { statedNoiseOf } from './statedNoise';

export interface NoiseOptions {
  /** Whether rows with the same settings are runs of one config. */
  readonly repeats: boolean;
  /** By column, a standard deviation in per cent of the value, for cells with none measured. */
  readonly assumed: ReadonlyMap<string, number>;
}

/** Surest first. `others` are the other configs' repeats, for one that ran once. */
const SOURCES = ['repeats', 'column', 'others', 'assumed', 'unknown'] as const;
export type NoiseSource = (typeof SOURCES)[number];

export interface Noise {
  /** NaN when no successful run has a measurement. */
  readonly value: number;
  readonly source: NoiseSource;
  readonly runs: number;
  /** The standard error of the figure. It is 0 when the source is unknown. */
  readonly error: Scatter;
  /** What is left of that beside another config with the same `seeds`. */
  readonly unshared: Scatter;
  /** The same number for configs whose runs had the same seeds or numbers, and 0 for none. */
  readonly seeds: number;
  /** The columns that the noise is really of, for a derived one. */
  readonly through?: readonly string[];
}

type NoiseOf = (at: number) => Noise;

export interface NoiseModel {
  /** Each class holds the rows of one config: one row, unless its runs stay apart. */
  readonly configs: Partition;
  /** For a column, the noise of each config's figure. */
  readonly ofConfigs: (column: string) => NoiseOf;
  /** The same for each row. A run that stays apart has the noise of one run. */
  readonly ofRows: (column: string) => NoiseOf;
  /** False when no config can have a known noise in this column. */
  readonly isKnownFor: (column: string) => boolean;
}

/** A budget on a repeat's number, such as one that leaves out a warm-up, also leaves it out here. */
export function limitsOnRepeats(table: Table, budgets: Budgets) {
  return columnsOfKind(table, 'repeat')
    .filter(({ name }) => budgets.has(name))
    .map(({ name }) => [name, budgets.get(name)]);
}

/** For a gate. Noise that the user assumed excuses nothing, nor do runs that were kept apart. */
export function measuredNoise(table: Table): NoiseModel {
  return noiseModel(table, { repeats: false, assumed: new Map() });
}

export function noiseModel(table: Table, options: NoiseOptions, budgets = NO_BUDGETS): NoiseModel {
  const { repeats, assumed } = options;
  const limits = JSON.stringify(repeats ? limitsOnRepeats(table, budgets) : []);
  const { configs, combined, rowOf } = (repeats ? gathered : apart)(table)(limits);
  const areRowsConfigs = configs.count === table.rowCount;

  /** A join copies a figure that was measured once to each repeat, which is no sign of no noise. */
  const isCopied = ({ repeats: runs }: NumberColumn) =>
    !!runs && !!table.files?.fates.some(({ fate }) => fate === 'joined') && !doRunsDiffer(runs);

  function ofConfigs(name: string): NoiseOf {
    const source = getNumberColumn(table, name);
    if (source.ratio && !source.worstOf) return ofRatio(source, source.ratio);
    const column = combined(source);
    const stated = statedNoiseOf(table, source);
    const derivation = derivationOf(table, source);
    const inputs = derivation?.inputs.map(ofConfigs);
    const percent = assumed.get(name);
    const isRerun = !isChosen(source) && !isCopied(column);
    return rememberingLarge((config) => {
      const value = column.values[config]!;
      const runs = column.repeats?.counts[config] ?? 1;
      if (!Number.isFinite(value) || table.failures.has(areRowsConfigs ? config : -1))
        return unknownNoise(NaN);
      const from = (kind: NoiseSource, ofOneRun: Scatter, count = runs): Noise => {
        const error = scaled(ofOneRun, 1 / Math.sqrt(count));
        return { value, source: kind, runs: count, error, unshared: error, seeds: 0 };
      };
      const measured = isRerun ? fromRepeats(column, config) : null;
      const given = stated?.errorOf((each) => combined(each).values[config]!);
      // Runs that agree exactly are of one test set, or copies of one score, and no surer for that.
      const isOneRun = !!given && (!column.repeats || areAlike(runsAt(column.repeats, config)));
      const own =
        given && given.sd >= 0 && given.sd < Infinity
          ? from('column', given, isOneRun ? 1 : runs)
          : null;
      if (measured && runs > 1 && !(own && isOneRun)) {
        const isFloor = own && stated!.holder.statistic !== 'std';
        return isFloor && own.error.sd > measured.error.sd ? own : measured;
      }
      const inherited =
        inputs &&
        fromInputs(
          derivation!,
          rowOf(config),
          value,
          inputs.map((of) => of(config)),
        );
      const isOverruled = inherited?.source === 'assumed' && percent !== undefined;
      const found = own ?? measured ?? (isOverruled ? null : inherited);
      if (found) return found;
      if (percent === undefined) return { ...unknownNoise(value), runs };
      return from('assumed', { sd: (Math.abs(value) * percent) / 100, df: KNOWN_DF });
    });
  }

  /** A share of the baseline's figure has the noise of both. */
  function ofRatio(
    column: NumberColumn,
    { of, classOf, members }: NonNullable<NumberColumn['ratio']>,
  ): NoiseOf {
    const noiseOf = ofConfigs(of);
    const { values } = combined(column);
    return (config) => {
      const each = classOf[rowOf(config)]!;
      const value = values[config]!;
      if (!Number.isFinite(value)) return unknownNoise(NaN);
      const baseline = configs.classOf[members.rows[members.starts[each]!]!]!;
      const [own, base] = [noiseOf(config), noiseOf(baseline)];
      const over = (noise: Noise, factor: number) => ({
        ...noise,
        value,
        error: scaled(noise.error, factor / base.value),
        unshared: scaled(noise.unshared, factor / base.value),
      });
      const [top, bottom] = [over(own, 1), over(base, value)];
      const error = baseline === config ? NO_SCATTER : errorBetweenRivals(top, bottom);
      // Between two configs with one baseline, that baseline's noise cancels.
      return { ...top, error, seeds: own.seeds + seedMark(each), through: undefined };
    };
  }

  function ofRows(name: string): NoiseOf {
    const noiseOf = ofConfigs(name);
    if (areRowsConfigs) return noiseOf;
    const { values } = getNumberColumn(table, name);
    return (row) => {
      const noise = noiseOf(configs.classOf[row]!);
      const error = scaled(noise.error, Math.sqrt(noise.runs));
      return { ...noise, value: values[row]!, runs: 1, error, unshared: error, seeds: 0 };
    };
  }

  function isKnownFor(name: string): boolean {
    const column = getNumberColumn(table, name);
    const isRepeated = !areRowsConfigs || !!column.repeats?.counts.some((count) => count > 1);
    return (
      (isRepeated && !isChosen(column) && !isCopied(column)) ||
      assumed.has(name) ||
      (!!column.ratio && isKnownFor(column.ratio.of)) ||
      !!statedNoiseOf(table, column) ||
      !!derivationOf(table, column)?.inputs.some(isKnownFor)
    );
  }

  return { configs, ofConfigs, ofRows, isKnownFor };
}

const MANY_RUNS = 32;

/** A config's noise takes a pass over its runs, and each of those may ask for it. */
function rememberingLarge(noiseOf: NoiseOf): NoiseOf {
  const known = new Map<number, Noise>();
  return (config) => {
    const noise = known.get(config) ?? noiseOf(config);
    if (noise.runs > MANY_RUNS) known.set(config, noise);
    return noise;
  };
}

const areAlike = (runs: Float64Array) => runs.every((run) => run === runs[0]);

const doRunsDiffer = memoizePer((repeats: Repeats) =>
  repeats.counts.some((_, config) => !areAlike(runsAt(repeats, config))),
);

function unknownNoise(value: number): Noise {
  return { value, source: 'unknown', runs: 1, error: NO_SCATTER, unshared: NO_SCATTER, seeds: 0 };
}

function fromRepeats({ values, repeats }: NumberColumn, config: number): Noise | null {
  const ofOneRun = repeats && repeatNoise(repeats)(config);
  if (!ofOneRun) return null;
  const runs = repeats.counts[config]!;
  const share = errorShare(runs, repeats.rule);
  return {
    value: values[config]!,
    source: runs > 1 ? 'repeats' : 'others',
    runs,
    error: scaled(ofOneRun.whole, share),
    unshared: scaled(ofOneRun.unshared, share),
    // Different sets of whole numbers all but never have the same sum of these.
    seeds: seedsAt(repeats, config)?.reduce((sum, code) => sum + seedMark(code), 0) ?? 0,
  };
}

const seedMark = (code: number) => Math.imul(code + 1, Math.imul(code + 7, 0x9e3779b1)) >>> 3;

function fromInputs(
  derivation: Derivation,
  row: number,
  value: number,
  inputs: readonly Noise[],
): Noise | null {
  const noisy = inputs.filter(({ source }) => source !== 'unknown');
  if (noisy.length === 0) return null;
  const values = inputs.map((input) => input.value);
  const inherit = (part: 'error' | 'unshared') =>
    passedOn(
      derivation,
      row,
      values,
      inputs.map((input) => input[part]),
    );
  return {
    value,
    source: SOURCES.findLast((source) => noisy.some((input) => input.source === source))!,
    runs: Math.min(...noisy.map(({ runs }) => runs)),
    error: inherit('error'),
    unshared: inherit('unshared'),
    seeds: noisy.every(({ seeds }) => seeds === noisy[0]!.seeds) ? noisy[0]!.seeds : 0,
    through: derivation.inputs.filter((_, at) => inputs[at]!.source !== 'unknown'),
  };
}

/** The configs of a table, each column with a figure for each, and a row of each. */
interface Gathering {
  readonly configs: Partition;
  readonly combined: (column: NumberColumn) => NumberColumn;
  readonly rowOf: (config: number) => number;
}

const apart = memoizePer(({ rowCount }: Table) => {
  const configs = { classOf: allRows(rowCount), count: rowCount };
  return (_limits: string): Gathering => ({
    configs,
    combined: (column) => column,
    rowOf: (config) => config,
  });
});

const gathered = memoizePer((table: Table) =>
  memoizeLast((limits: string): Gathering => {
    const configs = configsOf(table);
    if (configs.count === table.rowCount) return apart(table)(limits);
    // Only on demand: most tables are merely asked whether they have any noise.
    const counted = memoizeLast(() => ({
      ...orderByClass(configs, feasibleRows(table, new Map(JSON.parse(limits)))),
      seeds: seedsOf(table),
    }));
    const firsts = firstRows(configs);
    return {
      configs,
      combined: memoizePer((column: NumberColumn) => combineMetric(column, counted(), 'mean')),
      rowOf: (config) => firsts[config]!,
    };
  }),
);

/** The 95% interval of a figure. */
export function intervalOf({
  value,
  error,
}: Pick<Noise, 'value' | 'error'>): [low: number, high: number] {
  const margin = marginOf(error);
  return [value - margin, value + margin];
}

type Figure = Pick<Noise, 'value' | 'source' | 'runs' | 'error'>;

/** A figure's error. Where that is unknown, a run of it is taken to be as noisy as one of `other`. */
export function errorBeside(own: Figure, other: Figure): Scatter {
  if (own.source !== 'unknown') return own.error;
  const ratio = own.value * other.value > 0 ? own.value / other.value : 1;
  return scaled(other.error, ratio * Math.sqrt(other.runs / own.runs));
}

/** The standard error of the difference between two figures that were measured independently. */
export function errorBetween(a: Figure, b: Figure): Scatter {
  const parts = [errorBeside(a, b), errorBeside(b, a)];
  const { sd, df } = together(parts);
  // An error that was borrowed adds no degrees of freedom.
  return a.source === 'unknown' || b.source === 'unknown' ? { sd, df: parts[0]!.df } : { sd, df };
}

/** The same for two configs of one table, which are compared seed by seed if they can be. */
export function errorBetweenRivals(a: Noise, b: Noise): Scatter {
  const isPaired = a.seeds !== 0 && a.seeds === b.seeds;
  const { sd, df } = isPaired ? together([a.unshared, b.unshared]) : errorBetween(a, b);
  const part = isPaired ? 'unshared' : 'error';
  // Both rest on the spread of the same configs, which must not count twice.
  return { sd, df: Math.min(df, Math.max(a[part].df, b[part].df)) };
}

export type BudgetCall = 'met' | 'missed' | 'close';

/** Met when the whole 95% interval is within the bounds, and missed when none of it is. */
export function callBudget(noise: Pick<Noise, 'value' | 'error'>, budget: Budget): BudgetCall {
  const { min = -Infinity, max = Infinity, orUnknown } = budget;
  if (orUnknown && Number.isNaN(noise.value)) return 'met';
  const [low, high] = intervalOf(noise);
  if (low >= min && high <= max) return 'met';
  return high >= min && low <= max && min <= max ? 'close' : 'missed';
}
