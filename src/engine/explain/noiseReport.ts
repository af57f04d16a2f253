import { hasBounds } from '../budgets';
import { configsOf, hasRepeats } from '../configs';
import { formatCount, formatPercent } from '../format';
import type { Filter } from '../liveFilter';
import { configName } from '../names';
import { callBudget, noiseModel } from '../noise/noiseModel';
import type { BudgetCall, Noise, NoiseOptions } from '../noise/noiseModel';
import { statedNoiseOf } from '../noise/statedNoise';
import { getColumn, getNumberColumn, titleIn, titleOf } from '../table';
import type { Objective, Table } from '../table';
import { resample } from './resample';
import type { Resampling } from './resample';

export interface Figure {
  readonly column: string;
  readonly noise: Noise;
  /** Null for a column without a bound. */
  readonly call: BudgetCall | null;
}

export interface NoiseReport {
  readonly pick: number | null;
  /** The row that `figures` describe. */
  readonly row: number | null;
  /** The objective, each bounded column, then any that were asked for. */
  readonly figures: readonly Figure[];
  /** Whether any two rows share their settings, whether or not they were taken as repeats. */
  readonly hasRepeats: boolean;
  /** Null when nothing fits, or when none of the pick's figures has a known noise. */
  readonly resampling: Resampling | null;
}

export interface NoiseRequest {
  readonly objective: Objective;
  readonly options: NoiseOptions;
  /** The row to give figures for, in place of the pick. */
  readonly chosen?: number | null;
  /** Further columns to give figures for. */
  readonly columns?: readonly string[];
}

/** How sure the pick is, and how one row stands against each budget. */
export function noiseReport(filter: Filter, request: NoiseRequest): NoiseReport {
  const { objective, options, chosen, columns = [] } = request;
  const { table, budgets } = filter;
  const model = noiseModel(table, options, budgets);
  const bounds = new Map([...budgets].filter(([, budget]) => hasBounds(budget)));
  const figuresOf = (row: number, further: readonly string[] = []) =>
    [...new Set([objective.column, ...bounds.keys(), ...further])].map((column) => {
      const noise = model.ofConfigs(column)(model.configs.classOf[row]!);
      const budget = bounds.get(column);
      return { column, noise, call: budget ? callBudget(noise, budget) : null };
    });
  const pick = filter.pick(objective);
  const row = chosen ?? pick;
  const isKnown = pick !== null && figuresOf(pick).some(({ noise }) => noise.source !== 'unknown');
  return {
    pick,
    row,
    figures: row === null ? [] : figuresOf(row, columns),
    hasRepeats: hasRepeats(table),
    resampling: isKnown ? resample({ table, budgets, objective, pick }, model) : null,
  };
}

/** Where a figure's noise comes from: "3 runs", "column Latency std", "assumed", "noise unknown". */
export function describeNoiseSource(table: Table, { column, noise }: Figure): string {
  if (noise.through)
    return `that of ${noise.through.map((name) => titleIn(table, name)).join(', ')}`;
  if (noise.source === 'repeats') return `${formatCount(noise.runs)} runs`;
  if (noise.source === 'others') return 'the runs of other configs';
  if (noise.source === 'column') {
    const figures = getNumberColumn(table, column);
    if (figures.ratio) return `that of ${titleIn(table, figures.ratio.of)}`;
    return `column ${titleOf(statedNoiseOf(table, figures)!.holder)}`;
  }
  return noise.source === 'assumed' ? 'assumed' : 'noise unknown';
}

const MOST_NAMED_SETTINGS = 4;

/** The assumption behind noise that comes from repeats. */
export function describeRepeats(table: Table): string {
  const settings = configsOf(table).identity.map(titleOf);
  const shared =
    settings.length > MOST_NAMED_SETTINGS
      ? `${settings.length} settings`
      : settings.join(', ') || 'settings';
  return `Rows with the same ${shared} are repeated runs of one config.`;
}

export const UNKNOWN_NOISE =
  'The noise is unknown: the pick is a single measurement, and no noise is assumed.';

/** Whether the pick survives noise, then its closest rival if it has one. */
export function describeResampling(table: Table, resampling: Resampling): string[] {
  const { resamples, fits, wins, rival } = resampling;
  const share = (count: number) => formatPercent(count / resamples);
  return [
    `In ${formatCount(resamples)} simulated reruns, the pick still fits in ${share(fits)} and still wins in ${share(wins)}.`,
    ...(rival
      ? [`Its closest rival, ${configName(table, rival.row)}, wins in ${share(rival.wins)}.`]
      : []),
  ];
}

/** What is known and assumed about the pick's noise, and what follows, in sentences for a record. */
export function describeNoise(
  filter: Filter,
  objective: Objective,
  options: NoiseOptions,
): string[] {
  const { table } = filter;
  const { pick, figures, hasRepeats, resampling } = noiseReport(filter, { objective, options });
  if (pick === null) return [];
  if (!resampling) return [UNKNOWN_NOISE];
  const sources = figures.map((figure) => {
    const subject = `The noise of ${titleOf(getColumn(table, figure.column))}`;
    const { source } = figure.noise;
    if (source === 'unknown') return `${subject} is unknown, so it is held as measured.`;
    const isAssumed = source === 'assumed' ? ', which is assumed' : '';
    if (figure.noise.through)
      return `${subject} follows from ${describeNoiseSource(table, figure)}${isAssumed}.`;
    if (source !== 'assumed') return `${subject} comes from ${describeNoiseSource(table, figure)}.`;
    return `${subject} is assumed: a standard deviation of ${options.assumed.get(figure.column)}%.`;
  });
  const usesRepeats = hasRepeats && figures.some(({ noise }) => noise.source === 'repeats');
  return [
    ...sources,
    ...(usesRepeats ? [describeRepeats(table)] : []),
    ...describeResampling(table, resampling),
  ];
}
