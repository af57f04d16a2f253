/**
 * Files and their decision file, as a table that carries it. Every door reads through here. A
 * decision's recipe goes to the readers, and its question stays on the table for whoever asks.
 */
import { least } from 'd3-array';
import type { DecisionFile } from '../../engine/files';
import type { Table } from '../../engine/table';
import { isDecisionFile } from '../../io/read/paths';
import { ReadError } from '../../io/read/ReadError';
import { readTable } from '../../io/read/readTable';
import type { InputFile, ReadOptions } from '../../io/read/readTable';
import { columnsIn, withStatedUncertainties } from './statedUncertainties';

/** The decision file among these files, if any. That of a folder inside another's does not count. */
export async function decisionAmong(
  files: readonly InputFile[],
): Promise<DecisionFile | undefined> {
  const found = files.filter(({ path }) => isDecisionFile(path));
  const depthOf = ({ path }: InputFile) => path.split('/').length;
  const top = least(found, depthOf);
  if (!top) return undefined;
  const rival = found.find(
    (file) =>
      file !== top && depthOf(file) === depthOf(top) && file.bytes.join() !== top.bytes.join(),
  );
  if (rival)
    throw new ReadError(`${top.path} and ${rival.path} are both decision files. Keep to one.`);
  // The YAML library loads only where there is such a file.
  return (await import('./parseDecision')).parseDecision(top);
}

/** With no `decision` given, the files are read as they are. */
export async function readDecided(
  files: readonly InputFile[],
  decision: DecisionFile | undefined,
  options: Omit<ReadOptions, 'decision'> = {},
): Promise<Table> {
  const results = files.filter(({ path }) => !isDecisionFile(path));
  if (results.length === 0 && files.length > 0)
    throw new ReadError(
      `${files[0]!.path} holds no results. Open it with its files, or open their folder.`,
    );
  if (!decision) return readTable(results, options);
  const stated = Object.entries(columnsIn(decision)).flatMap(([name, { kind }]) =>
    kind ? [[name, kind] as const] : [],
  );
  const kinds = new Map([...stated, ...(options.kinds ?? [])]);
  return withDecision(await readTable(results, { ...options, decision, kinds }), decision);
}

export function withDecision(table: Table, decision: DecisionFile): Table {
  return { ...withStatedUncertainties(table, decision), decision };
}
