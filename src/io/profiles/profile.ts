import { sum } from 'd3-array';
import { cellsOf, cellText } from '../../engine/table';
import type { Column, ColumnInfo } from '../../engine/table';
import { keyOf } from '../meaning/words';
import type { Sheet } from '../read/sheet';

/** What a tool's documentation says about a column. A direction given here is not a guess. */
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
  >
> {
  /** In place of a kind: the run was given this, and its name says whether as a load, a seed or else. */
  readonly isGiven?: boolean;
}

/** A column, why a run failed if its cell there says that it did, and another column to ask. */
type FailureRule = readonly [RegExp, (cell: string, other: string) => string | false, RegExp?];

/**
 * What we know about one tool's files. Patterns match a column's key, which is its name in lower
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
  /** A shorter heading for a column's name. */
  title?(name: string): string;
  /** For a count of trials or another uncertainty, the name of the figure that it is about. */
  about?(name: string): string | undefined;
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
  readonly failures?: readonly FailureRule[];
  /** Matches the name of a file about one stage of a run, and captures that of the run's own file. */
  readonly stageFile?: RegExp;
  /** Nested JSON to leave out, by its dotted name: bulk that would pass the limits. */
  readonly omit?: RegExp;
  /** For tables of this tool that name the same config in different ways. */
  readonly join?: { readonly names: readonly string[]; keysOf(sheet: Sheet): string[] };
  /** Turns the tables of one file into a row for each run, or refuses them with a `ReadError`. */
  reshape?(sheets: Sheet[]): Sheet[];
  /** Columns that the tool leaves to its reader to work out. */
  derive?(columns: readonly Column[]): Column[];
  warnings?(columns: readonly Column[]): string[];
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
  const title = profile.title?.(name) ?? name;
  const statisticOf = profile.about?.(name);
  return {
    ...(title !== name && { title }),
    ...(statisticOf && { statisticOf }),
    ...facts,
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

/** A `warnings` on the rows whose cell matches `value`, in the column that matches `key`. */
export function warningOfRows(key: RegExp, value: RegExp, warn: (count: number) => string) {
  return (columns: readonly Column[]): string[] => {
    const column = firstMatch(columns, [key]);
    // Among other rows, they are left out and the answer says so.
    if (column?.role === 'stage') return [];
    const count = column && sum(cellsOf(column), (_, row) => +value.test(cellText(column, row)));
    return count ? [warn(count)] : [];
  };
}
