import type { Column, ColumnInfo } from '../../engine/table';
import { keyOf } from '../meaning/words';

/**
 * What a tool's documentation says about a column. A direction given here is not a guess. A
 * `statisticOf` that starts with a dot names a column under the same key.
 */
export interface Facts extends Partial<
  Pick<
    ColumnInfo,
    | 'kind'
    | 'role'
    | 'statistic'
    | 'statisticOf'
    | 'confidence'
    | 'unit'
    | 'better'
    | 'title'
    | 'description'
    | 'origin'
  >
> {
  /** In place of a kind: the run was given this, and its name says whether as a load, a seed or else. */
  readonly isGiven?: boolean;
}

/** Says something of the rows whose `cell` matches, in a `column`. In the text, `{}` is a blank to fill. */
export interface RowRule {
  readonly column: RegExp;
  readonly cell: RegExp;
  /** Another column, and the cells there for which the rule does not hold. */
  readonly unless?: readonly [column: RegExp, cell: RegExp];
  readonly text: string;
}

/** What read/shapes/toolLayouts.ts can do to a file that does not hold a row for each run. */
export type ToolLayout =
  | 'firstTable'
  | 'rowPerMetric'
  | 'listedPercentiles'
  | 'listedLoads'
  | 'modelArguments'
  | 'headlinesFirst'
  | 'episodes'
  | 'figurePerGpu'
  | 'llamaTests'
  | 'jmhSamples'
  | 'readsAndWrites';

/**
 * What we know about one tool's files, as plain data. Patterns match a column's key, which is its name in lower
 * case with `_` between the words, so that one profile serves the tool's JSON, CSV and console.
 */
export interface Profile {
  readonly tool: string;
  /** A table is this tool's if each of these matches some column. */
  readonly signature: readonly RegExp[];
  /** Every rule that matches a column applies; where they disagree, the earlier one wins. */
  readonly columns: readonly (readonly [RegExp, Facts])[];
  /** For a column that no rule gives a kind, unless its name is clearly that of a result. */
  readonly otherwise?: Facts;
  /** The parts of a column's name that its title does without. */
  readonly untitled?: RegExp;
  /** The metrics to open on. The first is the objective. */
  readonly metrics?: readonly RegExp[];
  /** For each plot, the metrics to set against the objective, the best first. */
  readonly plots?: readonly (readonly RegExp[])[];
  /** The tool's own name or number for a run. */
  readonly runName?: RegExp;
  /** The settings to name a config by, ahead of any others. */
  readonly settings?: readonly RegExp[];
  /** The columns that count requests, from which the success rate follows. */
  readonly requests?: {
    readonly succeeded?: RegExp;
    readonly failed?: RegExp;
    readonly sent?: RegExp;
    /** In place of counts, the share that failed. */
    readonly failedShare?: RegExp;
    /** Those still under way when the run ended. */
    readonly unfinished?: RegExp;
    /** True for a tool that writes no count in place of 0. */
    readonly omitsZero?: boolean;
    /** True for a tool whose times and rates include the requests that failed. */
    readonly measuresFailed?: boolean;
  };
  /** Why a run failed. The blank is its cell. */
  readonly failures?: readonly RowRule[];
  /** What to know of the whole table, or of some rows, whose count is the blank. */
  readonly warning?: string | RowRule;
  /** Why a file holds no configs, by its first row and a column's name as written. The blank is its path. */
  readonly refusal?: RowRule;
  /** Matches the name of a file about one stage of a run, and captures that of the run's own file. */
  readonly stageFile?: RegExp;
  /** Nested JSON to leave out, by its dotted name: bulk that would pass the limits. */
  readonly omit?: RegExp;
  /** For tables of this tool that name one config in different ways: the `part` of each cell to join on. */
  readonly join?: readonly {
    readonly name: string;
    readonly column: RegExp;
    readonly part: RegExp;
  }[];
  /** Its named groups are columns, which only the text above a table gives. */
  readonly caption?: RegExp;
  /** Replacements in the names of columns, and in the cells of those that match. */
  readonly renames?: readonly (readonly [RegExp, string])[];
  readonly rewrites?: readonly (readonly [column: RegExp, cell: RegExp, replacement: string])[];
  readonly layouts?: readonly ToolLayout[];
}

export const LOWER: Facts = { kind: 'metric', better: 'min' };
export const HIGHER: Facts = { kind: 'metric', better: 'max' };
export const METRIC: Facts = { kind: 'metric' };
export const GIVEN: Facts = { isGiven: true };
/** What a search chose is a setting, even under the name `seq_len` or `concurrency`. */
export const SETTING: Facts = { kind: 'setting' };
export const WORKLOAD: Facts = { kind: 'workload' };
export const LOAD: Facts = { kind: 'load' };
export const LABEL: Facts = { kind: 'label' };
export const NAME: Facts = { kind: 'name' };
export const REPEAT: Facts = { kind: 'repeat' };

/** The columns that say where a row came from are ours, also in an export. */
export function isOrigin(name: string): boolean {
  return /^(file|folder|table)$|^file\./.test(name);
}

export function factsOf(profile: Profile | undefined, name: string): Facts {
  if (!profile || isOrigin(name)) return {};
  const key = keyOf(name);
  const rules = profile.columns.flatMap(([pattern, rule]) => (pattern.test(key) ? rule : []));
  const {
    kind: _kind,
    isGiven: _isGiven,
    ...facts
  }: Facts = Object.assign({}, ...rules.toReversed());
  const { kind, isGiven } = rules.find((rule) => rule.kind ?? rule.isGiven) ?? {};
  const title = profile.untitled ? name.replace(profile.untitled, '') : name;
  const statisticOf = facts.statisticOf?.[0] === '.' && name.replace(/\.[^.]*$/, facts.statisticOf);
  return {
    ...(title !== name && { title }),
    ...facts,
    ...(statisticOf && { statisticOf }),
    ...(kind && { kind }),
    ...(isGiven && { isGiven }),
  };
}

/** The columns that match, in the order of the patterns. */
export function allMatches<C extends Column>(
  columns: readonly C[],
  patterns: readonly RegExp[],
  toKey = keyOf,
): C[] {
  const keys = columns.map(({ name }) => toKey(name));
  return [...new Set(patterns.flatMap((each) => columns.filter((_, at) => each.test(keys[at]!))))];
}

export function firstMatch<C extends Column>(
  columns: readonly C[],
  patterns: readonly RegExp[],
  toKey = keyOf,
): C | undefined {
  return allMatches(columns, patterns, toKey)[0];
}
