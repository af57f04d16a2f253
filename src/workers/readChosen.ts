/** Which decision the page's files are read with. */
import { leavesOutTooMuch } from '../engine/files';
import type { DecisionFile } from '../engine/files';
import { isInvented } from '../engine/invented';
import type { Kind } from '../engine/meaning';
import type { Table } from '../engine/table';
import { ReadError } from '../io/read/ReadError';
import type { InputFile } from '../io/read/readTable';
import { decisionAmong, readDecided } from '../query/decision/readDecided';
import type { OnProgress } from './protocol';

interface Inherited {
  readonly decision: DecisionFile;
  readonly columns: readonly string[];
  readonly isExample?: boolean;
}

export interface Deciding {
  /** The user's new rules for these very files, and the kinds that they gave to columns. */
  readonly stated?: { readonly decision: DecisionFile; readonly kinds: ReadonlyMap<string, Kind> };
  /** The open table's decision and columns. An updated copy of its files is read as it was. */
  readonly inherited?: Inherited;
}

/** The table, and whether its decision is that of a file among these. */
export async function readChosen(
  files: readonly InputFile[],
  { stated, inherited }: Deciding,
  onProgress: OnProgress,
): Promise<{ table: Table; hasOwnDecision: boolean }> {
  const own = stated ? undefined : await decisionAmong(files);
  const hasOwnDecision = own !== undefined;
  // The user may have added rules to the very file that comes again.
  if (inherited && (!own || own.source?.text === inherited.decision.source?.text)) {
    const decision = { ...inherited.decision, isChanged: inherited.decision.isChanged ?? !own };
    const table = await readDecided(files, decision, { onProgress }).catch((error: unknown) => {
      if (!(error instanceof ReadError)) throw error;
    });
    if (table && isLike(table, inherited)) return { table, hasOwnDecision };
  }
  const table = await readDecided(files, stated?.decision ?? own, {
    onProgress,
    kinds: stated?.kinds,
  });
  return { table, hasOwnDecision };
}

const SHARE_OF_COLUMNS = 0.75;

function isLike(
  { columns, files }: Table,
  { columns: names, isExample = false }: Inherited,
): boolean {
  if (isInvented({ columns }) !== isExample) return false;
  const own = new Set(columns.map(({ name }) => name));
  const shared = names.filter((name) => own.has(name)).length;
  return shared >= SHARE_OF_COLUMNS * names.length && !leavesOutTooMuch(files!);
}
