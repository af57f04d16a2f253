/**
 * The tables kept in this browser's IndexedDB, by short hash. Each has up to three records:
 * `table:HASH`, its saved form; `about:HASH`, which lists it without loading it; and `view:HASH`,
 * the link of its last view. Every call rejects where the browser refuses storage.
 */
import { createStore, delMany, get, keys, set, setMany } from 'idb-keyval';
import { MOST_REQUESTS, TIMES } from '../engine/requests/requests';
import type { SavedTable } from '../io/saved/savedTable';
import * as v from 'valibot';

const MOST_STORED_TABLES = 10;
const MOST_STORED_CELLS = 50_000_000;

const database = createStore('paretoscope', 'tables');
const tableKey = (hash: string) => `table:${hash}`;
const lockName = (hash: string) => `paretoscope:${hash}`;
const aboutKey = (hash: string) => `about:${hash}`;
const viewKey = (hash: string) => `view:${hash}`;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** `timeCount` is how many times its requests have. `openedAt` is in milliseconds since 1970. */
const ABOUT = v.object({
  name: v.string(),
  rowCount: COUNT,
  columnCount: COUNT,
  timeCount: v.optional(COUNT),
  openedAt: COUNT,
});
type About = v.InferOutput<typeof ABOUT>;
export type StoredTableInfo = Readonly<About & { hash: string }>;

const HEADED = v.object({
  header: v.object({ name: v.string(), rowCount: COUNT, columns: v.array(v.unknown()) }),
});
const FILLED = v.object({ cells: v.array(v.object({ length: COUNT })) });
/** Such a table is still listed, so that it can be removed. */
const DAMAGED = { name: 'A damaged table', rowCount: 0, columns: [] };

function infoOf(hash: string, saved: unknown): StoredTableInfo {
  const { name, rowCount, columns } = v.is(HEADED, saved) ? saved.header : DAMAGED;
  const lists = v.is(FILLED, saved) ? saved.cells.slice(columns.length) : [];
  const timeCount = lists.reduce((count, { length }) => count + length, 0);
  return { hash, name, rowCount, columnCount: columns.length, timeCount, openedAt: Date.now() };
}

/** Connects ahead of need. A refusal shows when storage is used. */
export function openStorage(): void {
  isStored('').catch(() => {});
}

/** Stores a table, and lets go of those opened longest ago once there are too many. */
export async function storeTable(hash: string, saved: SavedTable): Promise<void> {
  const info = infoOf(hash, saved);
  const records: [string, unknown][] = [
    [tableKey(hash), saved],
    [aboutKey(hash), info],
  ];
  await setMany(records, database);
  const others = (await listStoredTables()).filter((each) => each.hash !== hash);
  const { held = [] } = (await navigator.locks?.query().catch(() => null)) ?? {};
  for (const old of beyondLimits([info, ...others])) {
    if (!held.some(({ name }) => name === lockName(old.hash))) await removeStoredTable(old.hash);
  }
}

/** Of tables listed newest first, those that there is no room for. The newest always stays. */
export function beyondLimits(tables: readonly StoredTableInfo[]): StoredTableInfo[] {
  let cells = 0;
  return tables.filter(({ rowCount, columnCount, timeCount = 0 }, at) => {
    cells += rowCount * columnCount + timeCount;
    return at >= MOST_STORED_TABLES || (at > 0 && cells > MOST_STORED_CELLS);
  });
}

/** What is stored under `hash`, for `fromSaved` to check; undefined if nothing is. */
export async function loadStoredTable(hash: string): Promise<unknown> {
  return get<unknown>(tableKey(hash), database);
}

export async function isStored(hash: string): Promise<boolean> {
  return (await keys(database)).includes(tableKey(hash));
}

export async function storeView(hash: string, link: string): Promise<void> {
  if (await isStored(hash)) await set(viewKey(hash), link, database);
}

export async function loadStoredView(hash: string): Promise<string> {
  const link = await get<unknown>(viewKey(hash), database);
  return typeof link === 'string' ? link : '';
}

export async function whenOpened(hash: string): Promise<number | undefined> {
  return (await storedInfo(hash))?.openedAt;
}

/** Counts a table as opened now, and says whether it is stored. */
export async function markOpened(hash: string): Promise<boolean> {
  if (!(await isStored(hash))) return false;
  const info = await storedInfo(hash);
  if (info) await describe({ ...info, openedAt: Date.now() });
  return info !== undefined;
}

/** Until `signal` ends, no tab lets go of this table to make room. Plain HTTP has no locks. */
export function holdTable(hash: string, signal: AbortSignal): void {
  if (signal.aborted) return;
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  void navigator.locks?.request(lockName(hash), { mode: 'shared' }, () => ended).catch(() => {});
}

/** Most recently opened first. A damaged or lost `about:` record is made again from its table. */
export async function listStoredTables(): Promise<StoredTableInfo[]> {
  const hashes = (await keys(database)).flatMap((key) =>
    typeof key === 'string' && key.startsWith(tableKey('')) ? key.slice(tableKey('').length) : [],
  );
  const infos = await Promise.all(hashes.map(storedInfo));
  return infos.filter((info) => info !== undefined).sort((a, b) => b.openedAt - a.openedAt);
}

async function storedInfo(hash: string): Promise<StoredTableInfo | undefined> {
  const about = v.safeParse(ABOUT, await get(aboutKey(hash), database).catch(() => null));
  if (about.success && isPlausible(about.output)) return { ...about.output, hash };
  const saved = await loadStoredTable(hash).catch(() => null);
  // Another tab may have removed the table meanwhile.
  return saved === undefined ? undefined : describe(infoOf(hash, saved));
}

/** A record that claimed too many cells, or a date to come, would push real tables out. */
function isPlausible({ rowCount, columnCount, timeCount = 0, openedAt }: About): boolean {
  return (
    rowCount * columnCount <= MOST_STORED_CELLS &&
    timeCount <= TIMES.length * MOST_REQUESTS &&
    openedAt <= Date.now()
  );
}

async function describe(info: StoredTableInfo): Promise<StoredTableInfo> {
  // A full disk must not keep a table from opening, or from being listed.
  await set(aboutKey(info.hash), info, database).catch(() => {});
  return info;
}

export async function removeStoredTable(hash: string): Promise<void> {
  await delMany([tableKey(hash), aboutKey(hash), viewKey(hash)], database);
}
