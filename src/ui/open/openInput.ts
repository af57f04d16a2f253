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
  return [
    name,
    async (signal) => {
      const found = items.map(async (item) =>
        item instanceof File ? [{ path: item.name, blob: item }] : filesOfFolder(item, signal),
      );
      return notEmpty((await Promise.all(found)).flat(), name);
    },
  ];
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

async function filesOfFolder(
  folder: FileSystemDirectoryEntry,
  signal: AbortSignal,
): Promise<ChosenFile[]> {
  const entries = await entriesOf(folder, signal);
  if (!entries) return [unreadable(folder)];
  const found = entries
    .filter((entry) => mayHoldResults(pathOf(entry)))
    .map(async (entry) => {
      if (entry.isDirectory) return filesOfFolder(entry as FileSystemDirectoryEntry, signal);
      const blob = await ask<File>((...then) => (entry as FileSystemFileEntry).file(...then));
      return [blob ? { path: pathOf(entry), blob } : unreadable(entry)];
    });
  return (await Promise.all(found)).flat();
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
