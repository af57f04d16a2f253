/** What a browser hands over when files are chosen, dropped or pasted, as files to open. */
import { countOf } from '../../engine/format';
import { mayHoldResults } from '../../io/read/paths';
import { ReadError } from '../../io/read/ReadError';
import type { Explorer } from '../../session/explorer';
import type { ChosenFile } from '../../workers/readingTasks';

const PASTED = 'Pasted table';

/** What `openFiles` takes. */
export type Input = Parameters<Explorer['actions']['openFiles']>;

export function pasted(text: string): Input {
  return [PASTED, async () => [{ path: PASTED, blob: new Blob([text]) }]];
}

export function example(folder: string): Input {
  return [folder, async () => (await import('./examples')).exampleFiles(folder)];
}

/** A file that was chosen by name always counts. One inside a folder must look the part. */
export function chosen(files: readonly File[]): Input {
  const name = nameOf(files.map((file) => file.webkitRelativePath.split('/')[0] || file.name));
  const found = files
    .filter(({ webkitRelativePath: path }) => path === '' || mayHoldResults(path))
    .map((file) => ({ path: file.webkitRelativePath || file.name, blob: file }));
  return [name, async () => notEmpty(found, name)];
}

export function dropped(items: readonly (File | FileSystemDirectoryEntry)[]): Input {
  const name = nameOf(items.map((item) => item.name));
  return [name, async (signal) => notEmpty(await filesAmong(items, signal), name)];
}

function nameOf(names: readonly string[]): string {
  const { size } = new Set(names);
  return size === 1 ? names[0]! : countOf(size, 'file');
}

function notEmpty(files: ChosenFile[], name: string): ChosenFile[] {
  if (files.length === 0) throw new ReadError(`There are no results files in ${name}.`);
  return files.sort(byPath);
}

/** Folder by folder, as the command line lists them, since the earlier row wins a tie. */
function byPath(a: ChosenFile, b: ChosenFile): number {
  const [first, second] = [a.path.replaceAll('/', '\0'), b.path.replaceAll('/', '\0')];
  return Number(first > second) - Number(first < second);
}

/** The browser answers all that it was asked in one task, so it is asked for a few at a time. */
const ENTRIES_AT_ONCE = 50;

async function filesAmong(items: readonly (File | FileSystemEntry)[], signal: AbortSignal) {
  const found: ChosenFile[] = [];
  const waiting = [...items];
  const visit = async (item: File | FileSystemEntry) => {
    if (item instanceof File) found.push({ path: item.name, blob: item });
    else if (item.isDirectory) {
      const entries = await entriesOf(item as FileSystemDirectoryEntry, signal);
      if (!entries) found.push(unreadable(item));
      for (const entry of entries ?? []) if (mayHoldResults(pathOf(entry))) waiting.push(entry);
    } else {
      const blob = await ask<File>((...then) => (item as FileSystemFileEntry).file(...then));
      found.push(blob ? { path: pathOf(item), blob } : unreadable(item));
    }
  };
  while (waiting.length > 0) {
    signal.throwIfAborted();
    await Promise.all(waiting.splice(-ENTRIES_AT_ONCE).map(visit));
  }
  return found;
}

function unreadable(entry: FileSystemEntry): ChosenFile {
  const fault = 'could not be opened by the browser. Try Open, then Choose a folder';
  return { path: pathOf(entry), blob: new Blob(), fault };
}

/** A reader gives a folder's entries in batches, and an empty batch at the end. */
async function entriesOf(folder: FileSystemDirectoryEntry, signal: AbortSignal) {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    signal.throwIfAborted();
    const batch = await ask<FileSystemEntry[]>((...then) => reader.readEntries(...then));
    if (!batch?.length) return batch && entries;
    for (const entry of batch) entries.push(entry);
  }
}

const pathOf = (entry: FileSystemEntry) => entry.fullPath.replace(/^\//, '');

/** Undefined where the browser refuses. */
function ask<Answer>(
  request: (answer: (value: Answer) => void, refuse: () => void) => void,
): Promise<Answer | undefined> {
  return new Promise((resolve) => request(resolve, () => resolve(undefined)));
}
