import { createReadStream, lstatSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DECISION_FILE_NAME } from '../engine/files';
import type { DecisionFile } from '../engine/files';
import type { Table } from '../engine/table';
import { L4_TABLE } from '../io/builtin/l4';
import type { InputFile, ReadOptions } from '../io/read/readTable';
import { decisionAmong, readDecided, withDecision } from '../query/decision/readDecided';
import { checkDecision } from '../query/decision/schema';
import { UsageError } from '../query/UsageError';
import { readDataRef } from '../view/link/dataRef';
import { LinkReader } from '../view/link/LinkReader';
import { migrateLink } from '../view/link/migrate';
import { explainFileError, readFiles } from './readFiles';
import type { Streams } from './readFiles';

// Each brings libraries that most runs do without.
const decisionParser = () => import('../query/decision/parseDecision');
const linkedTable = () => import('./linkedTable');

/** The flags that say how files become a table. */
export interface FileFlags {
  /** A decision file, in place of the one that is found among the files. */
  readonly config?: string;
  /** Patterns for the only files to read. */
  readonly only?: readonly string[];
}

/** The files at `paths`, and the decision that they are to be read with. */
export async function loadFiles(
  paths: readonly string[],
  { config, only }: FileFlags,
  streams: Streams,
) {
  const files = paths.length > 0 ? await readFiles(paths, streams) : [];
  const found =
    config === undefined
      ? await decisionAmong([...files, ...(await decisionFilesIn(paths))])
      : (await decisionParser()).parseDecision(await loadDecisionFile(config, basename(config)));
  return { files, decision: only ? withOnlyFiles(only, found) : found };
}

/** Named as the page names them: from the folder that was opened. */
export async function decisionFilesIn(paths: readonly string[]): Promise<InputFile[]> {
  const places = paths.flatMap((folder) =>
    [DECISION_FILE_NAME, 'paretoscope.yml'].map((name) => ({ folder, name })),
  );
  return Promise.all(
    places
      .filter(
        ({ folder, name }) =>
          isFolder(folder) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
      )
      .map(({ folder, name }) =>
        loadDecisionFile(join(folder, name), `${basename(resolve(folder))}/${name}`),
      ),
  );
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Warnings travel in exports, so the `name` holds none of the user's own folders. */
async function loadDecisionFile(path: string, name: string): Promise<InputFile> {
  const { DECISION_LIMITS } = await decisionParser();
  // One byte past the limit is enough for it to be refused.
  const stream = createReadStream(path, { end: DECISION_LIMITS.bytes });
  const bytes = await buffer(stream).catch((error: unknown) => {
    throw explainFileError(Object.assign(error as Error, { path }), 'read', path);
  });
  return { path: name, bytes: new Uint8Array(bytes) };
}

function withOnlyFiles(
  patterns: readonly string[],
  decision: DecisionFile | undefined,
): DecisionFile {
  const rules = [{ match: '**', skip: true }, ...patterns.map((match) => ({ match }))];
  const { files = [] } = checkDecision({ files: rules }).recipe;
  const { recipe = {}, question = {} } = decision ?? {};
  return {
    ...decision,
    question,
    recipe: { ...recipe, files: [...(recipe.files ?? []), ...files] },
    isChanged: true,
  };
}

/**
 * The table that a command is about: the files, else the link's, else the built-in one. Files win
 * over the link's table, since a gate holds new measurements to an old decision.
 */
export async function openSource(
  { files, decision }: Awaited<ReturnType<typeof loadFiles>>,
  link: string | undefined,
  reading: ReadOptions,
): Promise<{ source: Table; link?: string; note?: string }> {
  const data = readDataRef(new LinkReader(link ?? ''));
  if (files.length === 0) {
    const own = link ? (await linkedTable()).linkedTableOf(data) : L4_TABLE;
    if (decision && Object.keys(decision.recipe).length > 0)
      throw new UsageError('Give the files or the folder that the rules are about too.');
    return {
      source: decision ? withDecision(own, decision) : own,
      link: link && migrateLink(link, own),
    };
  }
  const source = await readDecided(files, decision, reading);
  const hash = 'hash' in data ? data.hash : undefined;
  const differs = hash !== undefined && !(await linkedTable()).hasHash(source, hash);
  const note = 'The link was made from other data. Its view is applied to these files.';
  return { source, link, ...(differs && { note }) };
}
