/**
 * The saved form of a table, which links, browser storage and exported pages all hold. It is a
 * permanent contract: a field may be added as optional, and any other change needs a new version
 * beside this one. test/fixtures/v1 and v2 hold examples that must always open.
 */
import * as v from 'valibot';
import {
  CLUES,
  FIELDS,
  isStatistic,
  KINDS,
  ROLES,
  SOURCES,
  STAGES,
  SUSPICIONS,
} from '../../engine/meaning';
import type { Statistic } from '../../engine/meaning';
import { CAVEAT_KINDS, cellsOf, MARK_READINGS } from '../../engine/table';
import type { Budgets, Column, ColumnInfo, FirstView, Table } from '../../engine/table';
import { LIMITS } from '../read/limits';
import { ReadError } from '../read/ReadError';
import { migrateHeader, withUnstoredMeanings } from './format1';
import { decisionFile, filing } from './savedFiles';
import {
  requestsSchema,
  restoreRequests,
  saveRequests,
  timeListLengths,
  timeListsOf,
} from './savedRequests';

const SAVED_VERSION = 2;

export type SavedCells = Float64Array | Uint32Array;

export interface SavedTable {
  readonly version: typeof SAVED_VERSION;
  /** Everything but the cells, in a form that JSON keeps whole. */
  readonly header: SavedHeader;
  /** For each column, its numbers or its indexes into `categories`. Then the times of requests. */
  readonly cells: readonly SavedCells[];
}

const rowNumber = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.rows));
const texts = v.array(v.string());
const byRow = <Note extends v.GenericSchema>(note: Note) =>
  v.pipe(
    v.array(v.tuple([rowNumber, note])),
    v.transform((entries) => new Map(entries as [number, v.InferOutput<Note>][])),
  );
const textByRow = byRow(v.string());
const direction = v.picklist(['min', 'max']);
const objective = v.object({ column: v.string(), direction });

/** Limits are text, since JSON has no infinity. */
const limit = v.optional(v.pipe(v.string(), v.transform(parseExact), v.number()));
const budgets = v.pipe(
  v.array(v.object({ column: v.string(), min: limit, max: limit, allowed: v.optional(texts) })),
  v.transform((list): Budgets => new Map(list.map(({ column, ...budget }) => [column, budget]))),
);

/** `satisfies` makes a new field of the model a compile error until it is saved too. */
type EveryField<Model> = Record<keyof Model, unknown>;

const columnInfo = {
  name: v.string(),
  title: v.optional(v.string()),
  description: v.optional(v.string()),
  unit: v.string(),
  kind: v.picklist(KINDS),
  better: v.optional(direction),
  role: v.optional(v.picklist(ROLES)),
  statistic: v.optional(v.custom<Statistic>(isStatistic)),
  statisticOf: v.optional(v.string()),
  confidence: v.optional(v.pipe(v.number(), v.gtValue(0), v.ltValue(1))),
  stages: v.optional(v.array(v.object({ text: v.string(), stage: v.picklist(STAGES) }))),
  sources: v.optional(v.record(v.picklist(FIELDS), v.picklist(SOURCES))),
  clue: v.optional(v.picklist(CLUES)),
  suspicion: v.optional(v.picklist(SUSPICIONS)),
  origin: v.optional(v.picklist(['computed', 'simulated'])),
  pending: v.optional(v.boolean()),
} satisfies EveryField<ColumnInfo>;

const column = v.variant('type', [
  v.object({
    ...columnInfo,
    type: v.literal('number'),
    unreadable: v.optional(textByRow),
    mark: v.optional(
      v.object({ reading: v.picklist(MARK_READINGS), exceptions: v.array(v.number()) }),
    ),
  }),
  v.object({ ...columnInfo, type: v.literal('text'), categories: texts }),
]);

const firstView = v.object({
  objective: v.optional(objective),
  budgets: v.optional(budgets),
  metrics: v.optional(texts),
  settings: v.optional(texts),
  plots: v.optional(v.array(v.object({ x: v.string(), y: v.string() }))),
  presets: v.optional(v.array(v.object({ title: v.string(), objective, budgets }))),
} satisfies EveryField<FirstView>);

const headerSchema = v.object({
  name: v.string(),
  rowCount: rowNumber,
  columns: v.array(column),
  failures: textByRow,
  caveats: v.optional(byRow(v.object({ kind: v.picklist(CAVEAT_KINDS), text: v.string() }))),
  requests: v.optional(requestsSchema),
  warnings: texts,
  paths: v.optional(texts),
  files: v.optional(filing),
  decision: v.optional(decisionFile),
  tool: v.optional(v.string()),
  credit: v.optional(
    v.object({
      text: v.string(),
      // The page links to it, so it may not be a script.
      url: v.pipe(v.string(), v.regex(/^https?:\/\//)),
      limits: v.string(),
    }),
  ),
  firstView: v.optional(firstView),
  speedTarget: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
} satisfies EveryField<Omit<Table, 'horizon'>>);

type SavedHeader = v.InferInput<typeof headerSchema>;
/** Once it is checked, it is the table but for its cells. */
export type CheckedHeader = v.InferOutput<typeof headerSchema>;

/** Shares the table's arrays rather than copying them. */
export function toSaved(table: Table): SavedTable {
  const { firstView: view } = table;
  const header: SavedHeader = {
    ...table,
    columns: table.columns.map(saveColumn),
    failures: [...table.failures],
    caveats: table.caveats && [...table.caveats],
    requests: table.requests && saveRequests(table.requests),
    warnings: [...table.warnings],
    paths: table.paths?.slice(),
    firstView: view && {
      objective: view.objective,
      budgets: view.budgets && saveBudgets(view.budgets),
      metrics: view.metrics?.slice(),
      settings: view.settings?.slice(),
      plots: view.plots?.slice(),
      presets: view.presets?.map((each) => ({ ...each, budgets: saveBudgets(each.budgets) })),
    },
  };
  const cells = [...table.columns.map(cellsOf), ...timeListsOf(table.requests)];
  return { version: SAVED_VERSION, header, cells };
}

export function bytesOf({ buffer, byteOffset, byteLength }: SavedCells): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function saveColumn(column: Column): SavedHeader['columns'][number] {
  const stages = column.stages?.slice();
  if (column.type === 'text') {
    const { codes: _codes, categories, ...info } = column;
    return { ...info, stages, categories: [...categories] };
  }
  const { values: _values, unreadable, ...info } = column;
  return { ...info, stages, unreadable: unreadable && [...unreadable] };
}

function saveBudgets(all: Budgets): v.InferInput<typeof budgets> {
  return [...all].map(([column, { min, max, allowed }]) => ({
    column,
    min: min === undefined ? undefined : exactText(min),
    max: max === undefined ? undefined : exactText(max),
    allowed: allowed?.slice(),
  }));
}

/** The table that `saved` holds. Whatever the engine could trip over is a `ReadError`. */
export function fromSaved(saved: unknown): Table {
  const envelope = v.object({ version: v.number(), header: v.unknown(), cells: v.unknown() });
  if (!v.is(envelope, saved)) throw damaged('it is not a saved table');
  checkVersion(saved.version);
  return openSaved(saved.version, saved.header, () =>
    Array.isArray(saved.cells) ? saved.cells : [],
  );
}

/** The one point at which a table of any format becomes one of today's. */
export function openSaved(
  version: number,
  saved: unknown,
  cellsFor: (header: CheckedHeader) => readonly unknown[],
): Table {
  const header = checkHeader(version === 1 ? migrateHeader(saved) : saved);
  const table = assembleTable(header, cellsFor(header));
  return version === 1 ? withUnstoredMeanings(table) : table;
}

export function checkVersion(version: number): void {
  if (version === 1 || version === SAVED_VERSION) return;
  throw new ReadError(
    `The table was saved in format version ${version}, and this copy of Paretoscope reads ` +
      `up to version ${SAVED_VERSION}. Open it in a newer copy.`,
  );
}

function checkHeader(header: unknown): CheckedHeader {
  const result = v.safeParse(headerSchema, header, { abortEarly: true });
  if (!result.success) throw damaged(`${v.getDotPath(result.issues[0]) ?? 'it'} is not valid`);
  const { columns, rowCount } = result.output;
  if (columns.length > LIMITS.columns || columns.length * rowCount > LIMITS.cells) {
    throw damaged('it has more columns or cells than a table may');
  }
  if (new Set(columns.map(({ name }) => name)).size < columns.length) {
    throw damaged('two columns have the same name');
  }
  return result.output;
}

function assembleTable(header: CheckedHeader, cells: readonly unknown[]): Table {
  const { rowCount, failures, caveats } = header;
  if (cells.length !== arraysOf(header).length) throw damaged('the cells of a column are missing');
  const columns = header.columns.map((each, at) => restoreColumn(each, cells[at], rowCount));
  for (const notes of [failures, caveats]) checkRows(notes, rowCount);
  const { requests: saved, ...rest } = header;
  if (!saved) return { ...rest, columns };
  const requests = restoreRequests(saved, cells.slice(columns.length));
  if (requests?.byRow.length !== rowCount) throw damaged('its requests do not fit it');
  return { ...rest, columns, requests };
}

/** The type and the length of each array of cells. */
export function arraysOf({ columns, rowCount, requests }: CheckedHeader) {
  return [
    ...columns.map(({ type }) => ({ type, length: rowCount })),
    ...timeListLengths(requests).map((length) => ({ type: 'number', length })),
  ];
}

function restoreColumn(
  saved: CheckedHeader['columns'][number],
  cells: unknown,
  rowCount: number,
): Column {
  if (saved.type === 'number' && cells instanceof Float64Array && cells.length === rowCount) {
    checkRows(saved.unreadable, rowCount);
    return { ...saved, values: cells };
  }
  if (saved.type === 'text' && cells instanceof Uint32Array && cells.length === rowCount) {
    const { length } = saved.categories;
    const distinct = new Set(saved.categories).size === length;
    if (distinct && cells.every((code) => code < length)) return { ...saved, codes: cells };
  }
  throw damaged(`the cells of column ${saved.name} do not fit it`);
}

function checkRows(notes: ReadonlyMap<number, unknown> | undefined, rowCount: number): void {
  for (const row of notes?.keys() ?? [])
    if (row >= rowCount) throw damaged('it names a row that it lacks');
}

/** The shortest text that gives the very same double back. NaN is empty. */
export function exactText(value: number): string {
  if (Object.is(value, -0)) return '-0';
  return Number.isNaN(value) ? '' : String(value);
}

export function parseExact(text: string): number {
  return text === '' ? NaN : Number(text);
}

export function damaged(cause: string): ReadError {
  return new ReadError(`The table is damaged: ${cause}.`);
}
