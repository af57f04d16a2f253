import type { DecisionFile, Filing } from './files.js';
import { assumedBetter, isTail } from './meaning';
import type { Direction, Kind, Meaning, Role, Statistic } from './meaning.js';
import { memoizePer } from './memoize';
import type { RequestsOfRuns } from './requests/requests.js';

/** The one model that every file becomes and every view reads. Tables are never mutated. */

export type { Direction };

export interface ColumnInfo extends Meaning {
  /** Unique, as the file gives it. Links and the command line use this. */
  readonly name: string;
  readonly description?: string;
  /** Absent for values that came from the file. */
  readonly origin?: 'computed' | 'simulated';
  /** True while the values are still being simulated: no answer that needs them may be shown. */
  readonly pending?: boolean;
}

/** What shaping adds to a column. It is never saved. */
interface ShapedInfo extends ColumnInfo {
  /** For `M@VALUE`, the value. */
  readonly at?: string;
  /** The unit that a view's limits are in, where the figures are in one that does not convert to it. */
  readonly formerUnit?: string;
}

/** Whether `1.250` and `1,250` are 1.25 or 1250. */
export const MARK_READINGS = ['decimal', 'thousands'] as const;
export type MarkReading = (typeof MARK_READINGS)[number];

/** What a column means, where it was read wrongly. `none` takes a guess away. */
export interface Correction {
  readonly kind?: Kind;
  /** The unit that the numbers are in, so it only relabels them. */
  readonly unit?: string;
  readonly better?: Direction | 'none';
  readonly role?: Role | 'none';
  readonly statistic?: Statistic | 'none';
  readonly title?: string;
  /** Takes the figures in a column of texts as numbers, as making it a metric does too. */
  readonly type?: Column['type'];
  readonly mark?: MarkReading;
}

export interface NumberColumn extends ShapedInfo {
  readonly type: 'number';
  /** NaN for an empty or unreadable cell. Only finite values are measurements. */
  readonly values: Float64Array;
  /** The text of cells that are not numbers, such as `#DIV/0!`, by row. */
  readonly unreadable?: ReadonlyMap<number, string>;
  /**
   * Where no cell settles how `1.250` is to be read, how it was. The values with that mark are
   * those with a fraction, or those from 1000 up, apart from the `exceptions`.
   */
  readonly mark?: { readonly reading: MarkReading; readonly exceptions: number[] };
  /** For a column that the user defined, over the columns before it. */
  readonly formula?: string;
  /** Where repeats were combined, the runs behind each figure. */
  readonly repeats?: Repeats;
  /** For a column that the product derived: by input, how far each row moves for one unit of it. */
  readonly slopes?: ReadonlyMap<string, Float64Array>;
  /** True where a tail percentile of repeats is that of their pooled requests, in some row. */
  readonly isPooled?: boolean;
  /** For a metric over its baseline's. A row's baseline is the `members` of its class. */
  readonly ratio?: {
    readonly of: string;
    readonly classOf: Uint32Array;
    readonly members: { readonly rows: Uint32Array; readonly starts: Uint32Array };
  };
  /** True for figures that move with a drag, under which an axis must not turn to log and back. */
  readonly isLinear?: boolean;
  /** Names the columns, side by side, that this one is the worst of. */
  readonly worstOf?: readonly string[];
}

export interface Repeats {
  readonly rule: 'mean' | 'median' | 'worst';
  /** A row's measurements are the `counts[row]` of these from `starts[row]` on. */
  readonly figures: Float64Array;
  readonly starts: Uint32Array;
  readonly counts: Uint32Array;
  /** Where runs have a seed or a number: for each of the figures, an index into `names`. */
  readonly seeds?: { readonly codes: Uint16Array; readonly names: readonly string[] };
}

export interface TextColumn extends ShapedInfo {
  readonly type: 'text';
  /** Distinct cell texts in order of first appearance. An empty cell is `''`. */
  readonly categories: readonly string[];
  /** For each row, an index into `categories`. */
  readonly codes: Uint32Array;
}

export type Column = NumberColumn | TextColumn;

export interface Objective {
  readonly column: string;
  readonly direction: Direction;
}

/** Limits on one column, all inclusive. `allowed` holds cell texts, as `cellText` gives them. */
export interface Budget {
  readonly min?: number;
  readonly max?: number;
  readonly allowed?: readonly string[];
  /** What is ruled out, so that a value which a later table brings still counts. */
  readonly excluded?: readonly string[];
  /** Lets a cell that is no measurement pass the bounds. */
  readonly orUnknown?: true;
}

/** Budgets by column name. */
export type Budgets = ReadonlyMap<string, Budget>;

/** One loosening of one budget. It is plain data, so it can come from a worker. */
export type Loosening =
  | { readonly column: string; readonly side: Direction; readonly limit: number }
  | { readonly column: string; readonly side: 'allowed'; readonly value: string }
  /** No limit admits a cell that holds no measurement, so both bounds are lifted. */
  | { readonly column: string; readonly side: 'unmeasured' };

export interface Preset {
  readonly title: string;
  readonly objective: Objective;
  readonly budgets: Budgets;
}

export const MOST_CELLS = 40_000_000;
export const MOST_LEADING_METRICS = 6;

/** How a table would like to open. Whatever is left out is derived from its columns. */
export interface FirstView {
  readonly objective?: Objective;
  readonly budgets?: Budgets;
  /** The handful of metrics that get a slider, most important first. */
  readonly metrics?: readonly string[];
  /** The settings that get toggles and name a config. */
  readonly settings?: readonly string[];
  readonly plots?: readonly { readonly x: string; readonly y: string }[];
  readonly presets?: readonly Preset[];
}

export const CAVEAT_KINDS = ['lostRequests', 'fellBehind', 'failedRuns', 'hungRun'] as const;

export interface Caveat {
  /** Where several apply, `fellBehind` gives way. */
  readonly kind: (typeof CAVEAT_KINDS)[number];
  /** Whole sentences, in which "it" is the row. */
  readonly text: string;
}

export interface Table {
  readonly name: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** Why each failed run failed, by row. A failed run is never feasible. */
  readonly failures: ReadonlyMap<number, string>;
  /** By row, for each run that counts but is doubtful. It is shown when that run is the pick. */
  readonly caveats?: ReadonlyMap<number, Caveat>;
  /** The requests behind each run, where a file kept any. A table of configs has none. */
  readonly requests?: RequestsOfRuns;
  /** From reading the files, each a full sentence for the user. */
  readonly warnings: readonly string[];
  /** The files and folders that were opened, as the command line takes them. */
  readonly paths?: readonly string[];
  /** What became of each file. `warningsOf` words those that were left out. */
  readonly files?: Filing;
  /** What it was read with. The command and the library ask its question unless told otherwise. */
  readonly decision?: DecisionFile;
  /** The tool that wrote the data, where it was recognised. */
  readonly tool?: string;
  readonly credit?: { readonly text: string; readonly url: string; readonly limits: string };
  readonly firstView?: FirstView;
  /** Every row's horizon, where no column has that role. A view sets it, and it is never saved. */
  readonly horizon?: number;
  /** The speed target that the SLO cost assumes, where that is not the table's highest speed. */
  readonly speedTarget?: number;
}

type ColumnOptions = Partial<Omit<ColumnInfo, 'name'>>;

export function numberColumn(
  name: string,
  cells: ArrayLike<number>,
  options: ColumnOptions = {},
): NumberColumn {
  const values = cells instanceof Float64Array ? cells : Float64Array.from(cells);
  return { type: 'number', name, unit: '', kind: 'metric', better: 'min', ...options, values };
}

export function textColumn(
  name: string,
  cells: readonly string[],
  options: ColumnOptions = {},
): TextColumn {
  const codeOf = new Map<string, number>();
  const codes = new Uint32Array(cells.length);
  cells.forEach((cell, row) => {
    codes[row] = codeOf.get(cell) ?? codeOf.set(cell, codeOf.size).size - 1;
  });
  const info = { name, unit: '', kind: 'setting', ...options } as const;
  return { type: 'text', ...info, categories: [...codeOf.keys()], codes };
}

/** The column with `texts` in place of its categories, one for each. Equal ones become one. */
export function withCategories(column: TextColumn, texts: readonly string[]): TextColumn {
  const { categories, codes } = textColumn('', texts);
  return { ...column, categories, codes: column.codes.map((code) => codes[code]!) };
}

export function createTable(
  name: string,
  columns: readonly Column[],
  extras: Partial<Omit<Table, 'name' | 'columns' | 'rowCount'>> = {},
): Table {
  const rowCount = columns[0] ? lengthOf(columns[0]) : 0;
  const uneven = columns.find((column) => lengthOf(column) !== rowCount);
  if (uneven) {
    throw new Error(`Column ${uneven.name} has ${lengthOf(uneven)} rows, not ${rowCount}.`);
  }
  return { name, rowCount, columns, failures: new Map(), warnings: [], ...extras };
}

/** A number for each row, equal where the cells are. */
export function cellsOf(column: Column): Float64Array | Uint32Array {
  return column.type === 'number' ? column.values : column.codes;
}

export function lengthOf(column: Column): number {
  return cellsOf(column).length;
}

export function isNumberColumn(column: Column | undefined): column is NumberColumn {
  return column?.type === 'number';
}

const byName = memoizePer(
  (columns: readonly Column[]) => new Map(columns.map((column) => [column.name, column])),
);

export function findColumn(table: Table, name: string): Column | undefined {
  return byName(table.columns).get(name);
}

export function getColumn(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (!column) throw new Error(`${table.name} has no column named ${name}.`);
  return column;
}

export function getNumberColumn(table: Table, name: string): NumberColumn {
  const column = getColumn(table, name);
  if (column.type !== 'number') throw new Error(`Column ${name} holds text, not numbers.`);
  return column;
}

/** Of several statistics of one quantity, the first of these stands for it. */
const TYPICAL: readonly (Statistic | undefined)[] = ['mean', undefined, 'median'];

/** The numbers with a role: that `statistic` of them, or else the user's choice or the most typical. */
export function columnWithRole(
  table: Pick<Table, 'columns'>,
  role: Role,
  statistic?: Statistic,
): NumberColumn | undefined {
  const found = table.columns.filter(isNumberColumn).filter((column) => column.role === role);
  if (statistic) return found.find((column) => column.statistic === statistic);
  return (
    found.find(({ sources }) => sources?.role === 'user') ??
    TYPICAL.flatMap((each) => found.filter((column) => column.statistic === each))[0] ??
    found.find(isTail) ??
    found[0]
  );
}

/** The numeric metrics in column order, which also breaks ties. A ratio only restates one of them. */
export function metricsOf(table: Pick<Table, 'columns'>): NumberColumn[] {
  return table.columns
    .filter(isNumberColumn)
    .filter(({ kind, ratio }) => kind === 'metric' && !ratio);
}

/** The objective of making a column as good as it gets. */
export function objectiveOf(column: Pick<ColumnInfo, 'name' | 'better'>): Objective {
  return { column: column.name, direction: assumedBetter(column) };
}

/** `M` for `M@VALUE`, and any other column's own name. */
export function nameInRuns({ name, at }: Pick<ShapedInfo, 'name' | 'at'>): string {
  return at ? name.slice(0, -at.length - 1) : name;
}

export function titleOf(column: Pick<ColumnInfo, 'name' | 'title'>): string {
  return column.title ?? column.name;
}

/** The column of that name within a sentence, or the name while the table has no such column. */
export function titleIn(table: Table, name: string): string {
  return titleWithin(findColumn(table, name) ?? { name });
}

/** The title within a sentence: "mean TTFT". A name that has no title is given as it is. */
export function titleWithin({ name, title }: Pick<ColumnInfo, 'name' | 'title'>): string {
  return title?.replace(/\b[A-Z][a-z]+\b/g, (word) => word.toLowerCase()) ?? name;
}

/** A cell at full precision: what `Budget.allowed` is compared with. */
export function cellText(column: Column, row: number): string {
  if (column.type === 'text') return column.categories[column.codes[row]!]!;
  return numberText(column.values[row]!);
}

export function numberText(value: number): string {
  if (Number.isNaN(value)) return '';
  if (Number.isFinite(value)) return String(value);
  return value > 0 ? 'inf' : '-inf';
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** The inverse of `numberText`. Unlike `Number`, it refuses hex and does not read `''` as 0. */
export function parseNumberText(text: string): number {
  const trimmed = text.trim();
  if (DECIMAL.test(trimmed)) return Number(trimmed);
  if (/^[+-]?inf(inity)?$/i.test(trimmed)) return trimmed.startsWith('-') ? -Infinity : Infinity;
  return NaN;
}
