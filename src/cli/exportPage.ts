import { constants, createReadStream, fstatSync, statSync } from 'node:fs';
import type { BigIntStats } from 'node:fs';
import { access, realpath, stat, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { PAGE_DATA_ID } from '../io/saved/pageIds';
import { UsageError } from '../query/UsageError';
import { entriesAt, explainFileError } from './readFiles';
import writeFileAtomic from 'write-file-atomic';

interface Inputs {
  readonly paths: readonly string[];
  readonly stdin: Readable & { readonly fd?: number };
}

/** Writes the page, whole or not at all, and never over the results that it was made from. */
export async function savePage(html: string, path: string, inputs: Inputs): Promise<void> {
  try {
    const old = await stat(path, { bigint: true }).catch(() => undefined);
    if (!old) return await replaceFile(path, html);
    // A pipe or a device has no contents to lose, and must stay what it is.
    if (!old.isFile()) return await writeFile(path, html);
    await checkIsNoInput(path, old, inputs);
    await access(path, constants.W_OK);
    await replaceFile(path, html);
  } catch (error) {
    // The error may name the temporary file.
    throw explainFileError(Object.assign(error as Error, { path }), 'write', path);
  }
}

async function checkIsNoInput(path: string, old: BigIntStats, { paths, stdin }: Inputs) {
  const refuse = (reason: string) => {
    throw new UsageError(`${path} ${reason}. Give -o another name, such as page.html.`);
  };
  const places = new Set<string>();
  const read: BigIntStats[] = [];
  for (const input of paths) {
    if (input !== '-') {
      for (const entry of entriesAt(input, places))
        if ('type' in entry) read.push(statSync(entry.path, { bigint: true }));
    } else if (stdin.fd !== undefined) read.push(fstatSync(stdin.fd, { bigint: true }));
  }
  if (read.some(({ dev, ino }) => dev === old.dev && ino === old.ino)) refuse('is also an input');

  const real = await realpath(path);
  const folder = [...places].find((place) => real.startsWith(join(place, sep)));
  if (folder && !(await isExportedPage(real))) refuse(`is among the results in ${folder}`);
}

/** An earlier export may be renewed where it lies. Its table comes first in its head. */
async function isExportedPage(path: string): Promise<boolean> {
  return (await text(createReadStream(path, { end: 1024 }))).includes(`id="${PAGE_DATA_ID}"`);
}

/** Whenever this stops, `path` holds the old file or all of the new, with nothing beside it. */
function replaceFile(path: string, contents: string): Promise<void> {
  // The library's own write takes one that a full disk cut short for a whole one.
  return writeFileAtomic(path, '', {
    tmpfileCreated: (temporary) => writeFile(temporary, contents),
  });
}
