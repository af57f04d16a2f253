import { hasRepeats } from '../engine/configs';
import { leavesOutTooMuch } from '../engine/files';
import { sortedRows } from '../engine/sortedRows';
import type { Table } from '../engine/table';
import { LIMITS } from '../io/read/limits';
import type { InputFile } from '../io/read/readTable';
import { shortHash } from '../io/saved/knownHashes';
import { unpackTable } from '../io/saved/packTable';
import { damaged, fromSaved, toSaved } from '../io/saved/savedTable';
import { tableHashNatively } from '../io/saved/tableHash';
import { columnsToIndex } from '../view/firstView';
import type { OnProgress } from './protocol';
import { readChosen } from './readChosen';
import type { Deciding } from './readChosen';
import { loadStoredTable, openStorage, storeTable } from './tableStorage';
import { handOver, nextTask } from './tableTransfer';

export interface ChosenFile {
  /** Relative, with its folders and forward slashes. */
  readonly path: string;
  readonly blob: Blob;
  /** For an entry of a folder that the browser could not open, the reason. */
  readonly fault?: string;
}

export type TableSource =
  | ({
      readonly from: 'files';
      readonly files: readonly ChosenFile[];
      readonly store: boolean;
    } & Deciding)
  | { readonly from: 'storage'; readonly hash: string }
  | { readonly from: 'packed'; readonly packed: string };

/** Where the progress bar stands once the bytes are loaded, and once they are a table. */
const LOADED = 0.05;
const PARSED = 0.75;

export const READING_TASKS = {
  /** A table that is ready for its first frame in `link`. Null if it is not in storage. */
  async read({ source, link }: { source: TableSource; link: string }, report: OnProgress) {
    // Opened now, storage takes the table before the sorting, and writes it meanwhile.
    if (source.from === 'files' && source.store) openStorage();
    const { table, hasOwnDecision = false } = await tableFrom(source, report);
    if (!table) return null;
    const hashing = tableHashNatively(table);
    // The platform hashes on other threads, for about as long as one column takes to sort.
    for (const { values } of columnsToIndex(table, link).slice(0, 1)) sortedRows(values);
    const hash = await hashing;
    if (source.from === 'storage' && shortHash(hash) !== source.hash) {
      throw damaged('what this browser stored is not the table that the link names');
    }
    const asks = hasOwnDecision ? await questionIn(table, hash) : undefined;
    // Stored before it shows, so that even an instant reload finds it.
    const isKept = source.from === 'files' && source.store && !leavesOutTooMuch(table.files!);
    const storing = isKept ? tryToStore(table, hash) : undefined;
    await buildIndexes(table, asks?.link ?? link, (done) => report(PARSED + (1 - PARSED) * done));
    handOver(table);
    return { table, hash, hasRepeats: hasRepeats(table), asks, stored: await storing };
  },

  rowPlaces: async (file: ChosenFile) =>
    (await import('../io/recipe/rowPlaces')).rowPlacesIn(await loadFile(file)),
};

/** The view that a table's decision file asks for, and whether this browser has seen it do so. */
async function questionIn(table: Table, hash: string) {
  const { question, source } = table.decision!;
  if (Object.keys(question).length === 0) return undefined;
  const stored = await loadStoredTable(shortHash(hash))
    .then(fromSaved)
    .catch(() => undefined);
  const { linkOfDecision } = await import('../query/question');
  return { link: linkOfDecision(table), isKnown: stored?.decision?.source?.text === source?.text };
}

/** Sorts the columns that the first frame of `link` will need, so that the page need not. */
async function buildIndexes(table: Table, link: string, report: OnProgress): Promise<void> {
  const needed = columnsToIndex(table, link);
  for (const [at, { values }] of needed.entries()) {
    // Lets storing go on in between.
    await nextTask();
    sortedRows(values);
    report(at / needed.length);
  }
}

async function tableFrom(
  source: TableSource,
  report: OnProgress,
): Promise<{ table: Table | null; hasOwnDecision?: boolean }> {
  if (source.from === 'packed') return { table: unpackTable(source.packed) };
  if (source.from === 'storage') {
    const saved = await loadStoredTable(source.hash).catch(() => undefined);
    return { table: saved === undefined ? null : fromSaved(saved) };
  }
  const files = await loadBytes(source.files, (done) => report(LOADED * done));
  return readChosen(files, source, (done) => report(LOADED + (PARSED - LOADED) * done));
}

const FILES_AT_ONCE = 32;

async function loadBytes(files: readonly ChosenFile[], report: OnProgress): Promise<InputFile[]> {
  const loaded: InputFile[] = [];
  while (loaded.length < files.length) {
    const batch = files.slice(loaded.length, loaded.length + FILES_AT_ONCE);
    loaded.push(...(await Promise.all(batch.map(loadFile))));
    report(loaded.length / files.length);
  }
  return loaded;
}

/** A browser refuses a file that has changed since it was chosen, so none is read half-way. */
async function loadFile({ path, blob, fault }: ChosenFile): Promise<InputFile> {
  if (blob.size > LIMITS.fileBytes) return { path, bytes: new Uint8Array(), size: blob.size };
  try {
    return { path, bytes: new Uint8Array(await blob.arrayBuffer()), fault };
  } catch {
    return {
      path,
      bytes: new Uint8Array(),
      fault: 'was moved, changed or locked while being read. Choose it again',
    };
  }
}

function tryToStore(table: Table, hash: string): Promise<boolean> {
  return storeTable(shortHash(hash), toSaved(table)).then(
    () => true,
    () => false,
  );
}
