import {
  closeSync,
  createReadStream,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
} from 'node:fs';
import type { Dirent, Stats } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, LIMITS } from '../io/read/limits';
import { mayHoldResults } from '../io/read/paths';
import type { InputFile } from '../io/read/readTable';
import { UsageError } from '../query/UsageError';
import type { Progress } from './Progress';

const STANDARD_INPUT = '-';
const NO_BYTES = new Uint8Array();

export interface Streams {
  readonly stdin: Readable;
  readonly output: { readonly progress: Progress };
}

/**
 * The files at `paths`, named as a browser names them when they are dropped on the page: from the
 * folder that holds them all. So both give the same table, wherever the command is run.
 */
export async function readFiles(
  paths: readonly string[],
  { stdin, output }: Streams,
): Promise<InputFile[]> {
  const onDisk = paths.filter((path) => path !== STANDARD_INPUT);
  const root = commonFolder(onDisk.map((path) => dirname(resolve(path))));
  const files: InputFile[] = [];
  const seen = new Set<string>();
  for (const path of onDisk) {
    try {
      const name = relative(root, resolve(path)).replaceAll(sep, '/');
      for (const entry of entriesAt(path, seen, name)) {
        output.progress.show('Loading files', files.length, '');
        const loaded = await load(entry, { isNamed: entry.path === path });
        files.push({ bytes: NO_BYTES, ...loaded, path: entry.name });
      }
    } catch (error) {
      throw explainFileError(error, 'read', path);
    }
  }
  if (onDisk.length < paths.length) {
    files.push({ path: 'stdin', bytes: await readAll('Standard input', stdin) });
  }
  if (files.length === 0)
    throw new UsageError(`There are no files of results in ${paths.join(' or ')}.`);
  return files;
}

/** A file to read, or an entry of a folder that cannot be, with the reason. */
type Entry = { readonly path: string; readonly name: string } & (
  { readonly type: Stats | Dirent } | { readonly fault: string }
);

const LOOP = 'is a symbolic link that leads round in a loop';

/**
 * `seen` keeps a file that is named twice from counting twice. The calls are synchronous, since on
 * small files that is ten times as quick.
 */
export function* entriesAt(path: string, seen: Set<string>, name = ''): Generator<Entry> {
  const stats = statSync(path);
  // A pipe, as in `<(command)`, has no real path.
  yield* entriesOf(
    { path, name, type: stats },
    stats.isFIFO() ? path : realpathSync.native(path),
    seen,
  );
}

function* entriesOf(
  entry: Entry & { type: Stats | Dirent },
  real: string,
  seen: Set<string>,
): Generator<Entry> {
  if (seen.has(real)) return;
  seen.add(real);
  if (!entry.type.isDirectory()) return yield entry;
  const [folder, realFolder] = [join(entry.path, sep), join(real, sep)];
  const inside = readdirSync(entry.path, { withFileTypes: true });
  for (const found of inside.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const own = found.name;
    // The slash keeps a folder such as `llama.gguf` from being judged by its ending.
    if (!found.isFile() && !mayHoldResults(`./${own}/`)) continue;
    const [path, name] = [folder + own, entry.name ? `${entry.name}/${own}` : own];
    let isWanted = mayHoldResults(own);
    try {
      const [type, target] = found.isSymbolicLink()
        ? [statSync(path), realpathSync.native(path)]
        : [found, realFolder + own];
      // Sockets and pipes lie about in run folders, and hold no results.
      isWanted = type.isDirectory() || (type.isFile() && isWanted);
      if (type.isDirectory() && holds(target, real)) yield { path, name, fault: LOOP };
      else if (isWanted) yield* entriesOf({ path, name, type }, target, seen);
    } catch (error) {
      if (isWanted) yield { path, name, fault: faultOf(path, error) };
    }
  }
}

/** Throws an error that is not the file system's. */
function faultOf(path: string, error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ELOOP') return LOOP;
  if (code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
    return 'is a symbolic link to something that is not there';
  const reason = reasonOf(error);
  if (!reason) throw error;
  return `cannot be read: ${reason}`;
}

const TRIES = 3;

/** What a file held at one moment. Only a file that the user named must be read. */
async function load(entry: Entry, { isNamed }: { isNamed: boolean }): Promise<Partial<InputFile>> {
  if ('fault' in entry) return { fault: entry.fault };
  const { path } = entry;
  const fault = 'kept changing while it was read. Wait until it is written';
  try {
    if (!entry.type.isFile()) return { bytes: await readAll(path, createReadStream(path)) };
    for (let tried = 0; tried < TRIES; tried++) {
      const loaded = loadIfUnchanged(path);
      if (loaded) return loaded;
    }
  } catch (error) {
    if (isNamed) throw error;
    return { fault: faultOf(path, error) };
  }
  if (isNamed) throw new UsageError(`${path} ${fault}.`);
  return { fault };
}

function loadIfUnchanged(path: string): Partial<InputFile> | undefined {
  const file = openSync(path, 'r');
  try {
    const { size, mtimeMs } = fstatSync(file);
    if (size > LIMITS.fileBytes) return { size };
    const bytes = readFileSync(file);
    const after = fstatSync(file);
    return after.size === size && after.mtimeMs === mtimeMs ? { bytes } : undefined;
  } finally {
    closeSync(file);
  }
}

function holds(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== '..';
}

/** A pipe does not tell its size, so it is checked as it comes. */
async function readAll(name: string, stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    checkFileSize(name, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function commonFolder(folders: readonly string[]): string {
  let common = folders[0] ?? '';
  while (!folders.every((folder) => holds(common, folder))) common = dirname(common);
  return common;
}

/** "Cannot read runs.csv: no such file or directory." Any other error is given back as it is. */
export function explainFileError(error: unknown, verb: 'read' | 'write', path: string): unknown {
  const { path: place = path } = error as NodeJS.ErrnoException;
  const reason = reasonOf(error);
  return reason ? new UsageError(`Cannot ${verb} ${place}: ${reason}.`) : error;
}

function reasonOf(error: unknown): string | undefined {
  const { errno } = error as NodeJS.ErrnoException;
  return errno ? getSystemErrorMap().get(errno)?.[1] : undefined;
}
