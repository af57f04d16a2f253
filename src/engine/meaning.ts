/**
 * What a column means. It is decided once, on reading, and stored with the column. Later code asks
 * for a kind, a role or a statistic, and never looks at a column's name or at the tool.
 */

export type Direction = 'min' | 'max';

/**
 * What it means when two runs differ in a column. A `setting` or a `name` makes them two configs.
 * They are runs of one config under another `workload`, at another `load`, or as a `repeat`. A
 * `metric` came out of the run and a `label` only describes it, so neither says what was run.
 */
export const KINDS = ['metric', 'setting', 'name', 'workload', 'load', 'repeat', 'label'] as const;
export type Kind = (typeof KINDS)[number];

/** Roles of numbers to compute with. Each belongs to one column, or to one for each statistic. */
export const FIGURE_ROLES = [
  'throughput',
  'ttft',
  'tpot',
  /** The time of a whole request. */
  'e2e',
  /** The share of requests that succeeded, never that of tasks. */
  'successRate',
  /** The time of one call to a robot's policy. */
  'callTime',
  'timePerAction',
  /** How many actions of one call are executed. */
  'horizon',
  /** How many actions one call returns. */
  'chunk',
  'batch',
  /** Requests that succeeded, in a time. */
  'requestRate',
  /** The same with those that failed, as a load tool counts them. */
  'replyRate',
  'concurrency',
  /** How many requests succeeded, and how long the benchmark ran. */
  'succeeded',
  'duration',
  /** The share of the throughput's tokens that are output, where that is not all of them. */
  'outputShare',
  /** The GPUs in one replica. */
  'gpus',
  /** A pool of them, and the only one that a throughput for each GPU is divided among. */
  'outputGpus',
  'dataParallelSize',
  /** A request's mean length in tokens, and the tokens of all the requests that succeeded. */
  'inputLength',
  'outputLength',
  'inputTokens',
  'outputTokens',
] as const;

/** Roles that say what sort of thing a column names. Any number of columns may have one. */
export const SHARED_ROLES = [
  'device',
  'precision',
  /** The software that serves or runs a model. */
  'engine',
  /** Of what was measured, as a commit is. It changes from one measurement to the next. */
  'version',
  /** The file and the folder that a run came from, and a part of their names. */
  'file',
  'folder',
  'path',
  /** The heading or the worksheet that a run was under. */
  'section',
  'date',
  'seed',
  'offeredRate',
  /** A replica's GPUs are the sum of its pools, such as prefill and decode. */
  'poolGpus',
  /** Or else they are the product of its parallel sizes. */
  'parallelSize',
  /** Where this is on, the data parallel size takes no GPUs of its own. */
  'dpAttention',
  /** Any other count of hardware, such as nodes. */
  'hardwareCount',
  /** Marks the runs that do not compete: see `stages`. */
  'stage',
] as const;

export const ROLES = [...FIGURE_ROLES, ...SHARED_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** Why a run that did not fail is still no result. */
export const STAGES = ['unfinished', 'warmUp', 'predicted', 'earlyRound', 'earlyStep'] as const;
export type Stage = (typeof STAGES)[number];

/** Statistics that say how sure another column's figure is, and are no result themselves. */
export const UNCERTAINTIES = ['std', 'stderr', 'interval', 'trials'] as const;
export const SUMMARIES = ['mean', 'median', 'min', 'max'] as const;
export type Statistic = (typeof SUMMARIES | typeof UNCERTAINTIES)[number] | `p${number}`;

/** Where a field came from. An earlier source outranks a later one. */
export const SOURCES = ['user', 'tool', 'cells', 'name'] as const;
export type Provenance = (typeof SOURCES)[number];

/** What it was in a column's cells that gave its kind. */
export const CLUES = [
  'crossed',
  'swept',
  'measured',
  'counts',
  'id',
  'text',
  'remark',
  'empty',
  'dates',
  'outcome',
  'stage',
  'lengths',
  'inputs',
  'size',
  'growth',
  'steps',
  'units',
] as const;
export type Clue = (typeof CLUES)[number];

/** What a column may be in place of a setting: different jobs, or the steps of a single run. */
export const SUSPICIONS = ['jobs', 'steps'] as const;
export type Suspicion = (typeof SUSPICIONS)[number];

export const FIELDS = ['kind', 'role', 'statistic', 'unit', 'better', 'title'] as const;
export type Field = (typeof FIELDS)[number];

export interface Meaning {
  readonly kind: Kind;
  readonly role?: Role;
  readonly statistic?: Statistic;
  /** For one of the `UNCERTAINTIES`, the column that it is about, in whose unit it is. */
  readonly statisticOf?: string;
  /** Of an `interval` that is not one of 95%: 0.999 for one of 99.9%. */
  readonly confidence?: number;
  /** As shown beside a value, such as `ms`, `MB` or `tok/s`. Empty when unknown. */
  readonly unit: string;
  /** Absent where nobody knows. */
  readonly better?: Direction;
  /** A heading for people, where the name makes a poor one. `titleOf` gives either. */
  readonly title?: string;
  /** The cell texts that mark a stage. They count only while the column has the role `stage`. */
  readonly stages?: readonly { readonly text: string; readonly stage: Stage }[];
  /** A field with no source is the product's own, as in a column that it computed. */
  readonly sources?: Readonly<Partial<Record<Field, Provenance>>>;
  /** Counts only where the kind came from the cells. */
  readonly clue?: Clue;
  /** Where the evidence leaves its kind open. It counts until the user gives a kind. */
  readonly suspicion?: Suspicion;
}

/** Cells state a unit outright, but only suggest a kind or a role. */
export function isGuess({ sources }: Pick<Meaning, 'sources'>, field: Field): boolean {
  const source = sources?.[field];
  return source === 'name' || (source === 'cells' && field !== 'unit');
}

/** Whether the better direction is unknown, or only a guess. */
export function isDirectionOpen(meaning: Pick<Meaning, 'better' | 'sources'>): boolean {
  return !meaning.better || isGuess(meaning, 'better');
}

/** `meaning` with these fields, all from `source`. A field that is undefined is cleared. */
export function withMeaning<M extends Meaning>(
  meaning: M,
  source: Provenance,
  fields: Partial<Meaning>,
): M {
  const sources = { ...meaning.sources };
  for (const field of FIELDS) if (field in fields) sources[field] = source;
  return { ...meaning, ...fields, sources };
}

/** Whether the column says what was run, so that runs which differ in it are no repeats. */
export function isChosen({ kind }: Pick<Meaning, 'kind'>): boolean {
  return kind === 'setting' || kind === 'name' || kind === 'workload' || kind === 'load';
}

export function isPath({ role }: Pick<Meaning, 'role'>): boolean {
  return role === 'file' || role === 'folder' || role === 'path';
}

export function isFigureRole(role: string | undefined): boolean {
  return FIGURE_ROLES.some((each) => each === role);
}

export function isUncertainty({ statistic }: Pick<Meaning, 'statistic'>): boolean {
  return UNCERTAINTIES.some((each) => each === statistic);
}

export function isStatistic(text: unknown): text is Statistic {
  const isNamed = [...SUMMARIES, ...UNCERTAINTIES].some((each) => each === text);
  return isNamed || (typeof text === 'string' && /^p\d\d?(\.\d+)?$/.test(text));
}

/** 99 for a p99, and undefined for what is no percentile. */
export function percentileOf({ statistic }: Pick<Meaning, 'statistic'>): number | undefined {
  return statistic?.startsWith('p') ? Number(statistic.slice(1)) : undefined;
}

/** True for p90 and beyond, and for a maximum. */
export function isTail(meaning: Pick<Meaning, 'statistic'>): boolean {
  return meaning.statistic === 'max' || (percentileOf(meaning) ?? 0) >= 90;
}

/** The direction to draw and to limit a column by. Where none is known, that of a cost. */
export function assumedBetter({ better }: Pick<Meaning, 'better'>): Direction {
  return better ?? 'min';
}
