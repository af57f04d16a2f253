import type { Lengths } from '../engine/lengths';
import type { Budget, Table } from '../engine/table.js';
import type { Fields } from '../view/view';

/** The commands that ask a question. */
export type Command = 'pick' | 'front' | 'diff' | 'export' | 'serve';

/** One `COLUMN<=VALUE` or the like. */
export interface Condition {
  readonly text: string;
  readonly column: string;
  readonly budget: Budget;
}

/** What the library takes for each sort of option. The command line gives texts. */
export interface Given {
  text: string;
  texts: string | readonly string[];
  figure: number | string;
  switch: boolean;
}

/** One option, as a flag, as a key in the library, and in the command that a record prints. */
export interface Option<Takes extends keyof Given = keyof Given> {
  readonly takes: Takes;
  /** What `--help` calls its value, and says of it. */
  readonly value?: string;
  readonly help: string;
  /** The words that it takes, if it takes no others. */
  readonly choices?: readonly string[];
  /** The one command that takes it, if not all do. */
  readonly only?: Command;
  /**
   * What one of its values says, given what the options have said so far. It throws `Unanswerable`.
   * @internal
   */
  readonly ask?: (value: string, sofar: Fields, runs: Table) => Said;
  /**
   * The values that say a view's part, and what they leave unsaid. Null where they cannot say it.
   * @internal
   */
  readonly tell?: (fields: Fields, runs: Table) => Told | null;
}

/** @internal */
export interface Said extends Partial<Fields> {
  /** The column or input that it is about, in a field that has several. */
  readonly item?: string;
  readonly requirement?: Condition;
  readonly failures?: number;
  readonly lengths?: Lengths;
}

/** @internal */
export type Told = readonly [values: readonly string[], unsaid: Partial<Fields>];

/** Keeps an entry's type to what callers of the library see. */
export function option<Takes extends keyof Given>(entry: Option<Takes>): Option<Takes> {
  return entry;
}
