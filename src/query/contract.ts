/** What `--json` prints and the library returns. Keys may be added, and none will change. */
import type { FileFate, FileRule, Recipe } from '../engine/files.js';
import type { Kind, Meaning, Role, Statistic } from '../engine/meaning.js';
import type {
  Budget,
  Correction,
  Direction,
  Loosening,
  MarkReading,
  Objective,
} from '../engine/table.js';
import type { Given, Option } from './option.js';
import type { OPTIONS } from './options.js';

type Entries = typeof OPTIONS;

/** The command line's flags, without their dashes. */
type EveryOption = {
  readonly [Name in keyof Entries]?: Entries[Name] extends Option<infer Takes>
    ? Given[Takes]
    : never;
};

export interface ColumnStatement extends Correction {
  /** The column that says how sure this one's figures are. */
  readonly stderr?: string;
  readonly interval?: string;
  readonly trials?: string | number;
}

/** All that a decision file may hold. */
export interface Config extends EveryOption, Omit<Recipe, 'join'> {
  readonly combine?: 'worst-tail' | 'mean' | 'median' | 'none';
  readonly join?: string | readonly string[];
  readonly columns?: Readonly<Record<string, ColumnStatement>>;
}

export type { FileRule, Loosening };
export type Options = Omit<Config, 'tolerance'>;
export type DiffOptions = Omit<Config, 'require' | 'failures' | 'lengths'>;

/** Cells by column. An empty one is null, and an infinite one `"inf"` or `"-inf"`. */
export type Row = Record<string, number | string | null>;

export interface Counts {
  readonly rows: number;
  /** How many rows meet every budget. */
  readonly feasible: number;
}

/** What an answer rests on. */
export interface Premises {
  readonly budgets: Record<string, Budget>;
  /** For each column that was not measured. */
  readonly origins: Record<string, 'computed' | 'simulated'>;
  readonly assumptions: readonly string[];
  /** What the command line prints to standard error. */
  readonly warnings: readonly string[];
}

export interface PickResult extends Counts, Premises {
  readonly pick: Row | null;
  /**
   * Up to 20 other rows that fit, best first, whose difference from the pick on the objective is
   * within its 95% interval. Null where the noise is unknown.
   */
  readonly tied: readonly Row[] | null;
  /** The columns whose budget lies within the pick's 95% interval. Null where the noise is unknown. */
  readonly close: readonly string[] | null;
  readonly objective: Objective;
  /** When nothing fits: each smallest set of changes that is enough. */
  readonly relaxations: readonly { readonly changes: readonly Loosening[]; readonly pick: Row }[];
  /** With `require`. */
  readonly required?: Verdict;
  /** With `estimate`: a point between two measured loads that fits and beats the pick, if any. */
  readonly estimate?: {
    readonly row: Row;
    /** The column that `between` is in. */
    readonly load: string;
    readonly between: readonly [number, number];
    /** By column, the relative error of predicting a neighbouring load; null with too few loads. */
    readonly doubt: Record<string, number | null>;
  } | null;
  /** With `baseline`: for each other value of its column and each metric in play, over every workload. */
  readonly gains?: readonly GainResult[];
  /** With `group`: best pick first. */
  readonly groups?: readonly GroupResult[];
  /** With several workloads. The other keys are then of the one that the page opens on. */
  readonly workloads?: readonly WorkloadResult[];
}

export interface WorkloadResult {
  /** The cells that its runs share. */
  readonly scope: Row;
  readonly feasible: number;
  readonly pick: Row | null;
}

/** The median, least and greatest of so many ratios to the baseline. */
export interface GainResult {
  readonly value: Row[string];
  readonly column: string;
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
  readonly pairs: number;
}

export interface GroupResult {
  readonly value: Row[string];
  /** With a `baseline` in the same column: its pick's objective over that of the baseline's group. */
  readonly gain?: number | null;
  readonly feasible: number;
  readonly pick: Row | null;
}

export interface FrontResult extends Counts, Premises {
  /** Best first. */
  readonly front: readonly Row[];
  readonly objectives: readonly Objective[];
  readonly gains?: readonly GainResult[];
  /** With `group`: each value's own front. */
  readonly groups?: readonly (GroupResult & { readonly front: readonly Row[] })[];
  readonly workloads?: readonly (WorkloadResult & { readonly front: readonly Row[] })[];
}

export interface Verdict {
  /** `unsure` where noise could explain a loss, or the new runs are doubtful. */
  readonly verdict: 'holds' | 'unsure' | 'broken';
  /** True for `holds` alone. */
  readonly holds: boolean;
  /** For `unsure`, it ends with what would settle it. */
  readonly reason: string;
}

export interface DiffResult extends Verdict, Premises {
  /** The pick of each table. */
  readonly before: Row | null;
  readonly after: Row | null;
  /** The old pick's row in the new table. */
  readonly beforeNow: Row | null;
  /** Largest first. A figure is null where the run failed, or did not measure it. */
  readonly changes: readonly {
    readonly config: Row;
    readonly column: string;
    readonly before: number | null;
    readonly after: number | null;
    readonly verdict: 'better' | 'worse' | 'changed';
  }[];
  /** Configs that only one table has. */
  readonly added: readonly Row[];
  readonly removed: readonly Row[];
  /** With `group`: whether the old pick of each value holds. */
  readonly groups?: readonly (Verdict & { readonly value: string })[];
  /** With several workloads: whether the old pick of each holds, if it had one. */
  readonly workloads?: readonly (Verdict & { readonly scope: Row })[];
  readonly objective: Objective;
  readonly tolerance: number;
}

export interface InspectResult {
  readonly name: string;
  readonly tool: string | null;
  readonly rows: number;
  readonly columns: readonly InspectedColumn[];
  /** What became of each file, and for one that was left out, why. */
  readonly files: readonly (Pick<FileFate, 'path' | 'rows' | 'fate'> & { reason?: string })[];
  /** Rows count from 1. */
  readonly failures: readonly { readonly row: number; readonly reason: string }[];
  readonly warnings: readonly string[];
}

export interface InspectedColumn {
  readonly name: string;
  readonly type: 'number' | 'text';
  readonly title: string;
  readonly kind: Kind;
  readonly unit: string;
  readonly better: Direction | null;
  readonly role: Role | null;
  readonly statistic: Statistic | null;
  /** Where each of those came from. What came from a `name` is a guess. */
  readonly sources: NonNullable<Meaning['sources']>;
  /** Of a column of numbers. */
  readonly min?: number | null;
  readonly max?: number | null;
  readonly unmeasured?: number;
  /** How `1.250` was read, where no cell settles that. */
  readonly mark?: MarkReading;
  /** Of a column of texts. */
  readonly distinct?: number;
}
