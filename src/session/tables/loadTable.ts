import type { Table } from '../../engine/table';
import { ReadError } from '../../io/read/ReadError';
import { knownHashes, shortHash } from '../../io/saved/knownHashes';
import { unpackTable } from '../../io/saved/packTable';
import { OLD_TABLE_ID } from '../../io/saved/pageIds';
import { toSaved } from '../../io/saved/savedTable';
import { knownSingleRuns } from '../../view/Evaluator';
import type { DataRef } from '../../view/link/dataRef';
import { unpackLinkedTable } from '../../view/link/shareableLink';
import type { ChosenFile, READING_TASKS, TableSource } from '../../workers/readingTasks';
import { holdTable, isStored, markOpened, storeTable } from '../../workers/tableStorage';
import { WorkerClient } from '../../workers/WorkerClient';
import type { CallOptions } from '../../workers/WorkerClient';
import { fetchFile, isOwnOrigin, parseDataUrl } from './fetchFile';
import { isPageTable, pageData } from './pageTable';
import ReadingWorker from '../../workers/read.worker?worker';

export { loadStoredView, storeView, whenOpened } from '../../workers/tableStorage';

interface ReadingOptions extends CallOptions {
  /** The view that the table will open in, which tells the columns that need an index. */
  readonly link: string;
}

interface LoadOptions extends ReadingOptions {
  readonly signal: AbortSignal;
  /** Resolves once the user agrees to a request to another origin. */
  readonly askConsent: (url: URL) => Promise<void>;
}

const reader = new WorkerClient<typeof READING_TASKS>(() => new ReadingWorker());

export async function readInWorker(source: TableSource, { link, ...options }: ReadingOptions) {
  const read = await reader.callAlone('read', { source, link }, options);
  if (read) knownHashes.set(read.table, read.hash);
  if (read?.hasRepeats === false) knownSingleRuns.add(read.table);
  return read;
}

export async function findRowPlaces(file: ChosenFile, signal: AbortSignal) {
  return reader.callAlone('rowPlaces', file, { signal });
}

/** Below this a page's table unpacks sooner than a worker starts. */
const WORKER_FROM_CHARACTERS = 50_000;

/** The table that `data` names, or null if it only names one that this browser does not have. */
export async function loadLinkedTable(data: DataRef, options: LoadOptions): Promise<Table | null> {
  const read = async (source: TableSource) => (await readInWorker(source, options))?.table ?? null;
  if (data.from === 'link') return unpackLinkedTable(data);
  if (data.from === 'url') {
    const url = parseDataUrl(data.url, location.href);
    if (!isOwnOrigin(url, location.href)) await options.askConsent(url);
    const files = [await fetchFile(url, { page: location.href, signal: options.signal })];
    return read({ from: 'files', files, store: false });
  }
  if (isPageTable(data)) return unpackFromPage(pageData()!.packed(), options);
  if (data.from !== 'hash' || !/^[\da-f]{16}$/.test(data.hash)) {
    throw new ReadError('The link was cut short or altered where it names its table.');
  }
  return read({ from: 'storage', hash: data.hash });
}

async function unpackFromPage(packed: string, options: ReadingOptions): Promise<Table> {
  if (packed.length < WORKER_FROM_CHARACTERS) return unpackTable(packed);
  return (await readInWorker({ from: 'packed', packed }, options))!.table;
}

function embedded(hash: string) {
  return [pageData(), pageData(OLD_TABLE_ID)].find((each) => each && shortHash(each.hash) === hash);
}

/** The table to compare with, from the page or from storage. Null if neither has it. */
export async function loadOldTable(hash: string, signal: AbortSignal): Promise<Table | null> {
  const options = { link: '', signal };
  const packed = embedded(hash)?.packed();
  if (packed) return unpackFromPage(packed, options);
  return (await readInWorker({ from: 'storage', hash }, options))?.table ?? null;
}

/** Lets a comparison survive a reload, without counting its old table as opened. */
export async function holdStored(hash: string, table: Table, signal: AbortSignal): Promise<void> {
  if (embedded(hash)) return;
  holdTable(hash, signal);
  await isStored(hash)
    .then((is) => (is ? undefined : storeTable(hash, toSaved(table))))
    .catch(() => {});
}

/**
 * Keeps a table in storage while it is on screen, which it is until `signal` ends. One that came
 * back from memory may have lost its place there meanwhile. Rejects where storage is refused.
 */
export async function keepStored(hash: string, table: Table, signal: AbortSignal): Promise<void> {
  holdTable(hash, signal);
  if (!(await markOpened(hash))) await storeTable(hash, toSaved(table));
}
