import { group, sum } from 'd3-array';
import { abridged } from '../../engine/controls';
import { placeIn } from '../../engine/files';
import type { DecisionFile, FileFate } from '../../engine/files';
import { countOf } from '../../engine/format';
import type { Kind } from '../../engine/meaning';
import type { RequestsOfRuns } from '../../engine/requests/requests';
import type { Table } from '../../engine/table';
import { joinedFirstView } from '../meaning/joinedFirstView';
import { describeSheets } from '../meaning/priors';
import type { DescribedSheet } from '../meaning/priors';
import { toTable } from '../meaning/toTable';
import { RowsPath } from '../recipe/RowsPath';
import { rulingsOf } from '../recipe/rules';
import type { Ruling } from '../recipe/rules';
import { withRuling, withSplits } from '../recipe/statedColumns';
import { pairLogs } from '../requests/requestLogs';
import { RequestStore } from '../requests/RequestStore';
import { combine } from './combine/combine';
import type { Outcome } from './combine/combine';
import { checkFileSize, checkTableSize, LimitError } from './limits';
import { mixedVersionsWarning } from './mixedVersions';
import { OneRow } from './OneRow';
import { nameOfPaths } from './paths';
import { isProse } from './prose';
import { DamagedFile, LONGEST_MESSAGE, ReadError } from './ReadError';
import { NoSuchRows, noTable, readFile } from './readFile';
import type { Sheet } from './sheet';

export interface InputFile {
  /** Relative, with its folders and forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
  /** For a file that could not be loaded, the reason: "is a link that loops". */
  readonly fault?: string;
  /** For a file that is too large to load. That stops the reading, unless a rule skips it. */
  readonly size?: number;
}

export interface ReadOptions {
  /** Called with a rising fraction from 0 to 1. */
  onProgress?(fraction: number): void;
  /** Its recipe is followed. Its question is no business of the readers. */
  readonly decision?: DecisionFile;
  /** The kinds that the user gave to columns, by which a stated join knows a load or a workload. */
  readonly kinds?: ReadonlyMap<string, Kind>;
}

/** The share of the work that is done once the files are parsed. */
const PARSED = 0.9;
/** What the page and the command line call input that is in no file. */
const UNSAVED = ['Pasted table', 'stdin'];

const NO_DECISION: DecisionFile = { recipe: {}, question: {} };

/** What came of one file by itself. */
interface Parsed extends Ruling {
  readonly path: string;
  readonly sheets: readonly Sheet[];
  /** The columns that were made of the keys of its rows. */
  readonly rowKeys: readonly string[];
  readonly isBlank: boolean;
  readonly error?: ReadError;
  /** For a file of requests, the summaries of its run, which stand for it. */
  readonly runPaths?: readonly string[];
}

/**
 * Reads files into one table, or rejects with a `ReadError`. Among several files, one that cannot
 * be read is left out. Bytes become sheets, sheets become one, and that a table.
 */
export async function readTable(
  files: readonly InputFile[],
  options: ReadOptions = {},
): Promise<Table> {
  const { decision = NO_DECISION, kinds = new Map() } = options;
  const store = new RequestStore();
  const parsed = withLogsAttached(await parseAll(files, decision, options, store), store);
  const warnings = checkRules(parsed, decision);
  checkForResults(parsed, decision);

  const sheets = withSplits(describeAll(parsed, decision), decision, warnings);
  const { join: on = [] } = decision.recipe;
  const join = on.length > 0 ? { on, kinds, place: placeIn(decision, 'join') } : undefined;
  const { sheet, outcomes, families, parts } = combine(sheets, join);
  const fates = parsed.map((file) => {
    const ofRun = file.runPaths?.map((path) => outcomes.get(path)!);
    const isJoined = ofRun?.some(({ why }) => !why);
    return fateOf(
      file,
      isJoined ? { fate: 'joined', family: 0 } : (ofRun?.[0] ?? outcomes.get(file.path)),
    );
  });
  const used = fates.flatMap(({ path, why }) => (why ? [] : path));
  const whole = store.redeem({ ...sheet, warnings: [...warnings, ...sheet.warnings] });
  const table = tableOfSheet(
    nameOfPaths(used, whole.sheet.profile?.tool),
    whole.sheet,
    whole.requests,
  );
  options.onProgress?.(1);
  const paths = new Set(used.map((path) => path.split('/')[0]!));
  const isSaved = !UNSAVED.some((name) => paths.has(name));
  const firstView = joinedFirstView(table, parts);
  return { ...table, firstView, files: { fates, families }, ...(isSaved && { paths: [...paths] }) };
}

export function tableOfSheet(
  name: string,
  sheet: DescribedSheet,
  requests?: RequestsOfRuns,
): Table {
  const read = toTable(name, sheet, requests);
  const warnings = [mixedVersionsWarning(read) ?? [], read.warnings].flat();
  return { ...read, warnings: warnings.map((each) => abridged(each, LONGEST_MESSAGE)) };
}

async function parseAll(
  files: readonly InputFile[],
  { recipe: { files: rules = [] } }: DecisionFile,
  options: ReadOptions,
  requests: RequestStore,
): Promise<Parsed[]> {
  const totalBytes = 1 + sum(files, ({ bytes }) => bytes.length);
  const rulings = rulingsOf(
    files.map(({ path }) => path),
    rules,
  );
  for (const [at, { path, bytes, size = bytes.length }] of files.entries())
    if (!rulings[at]!.isSkipped) checkFileSize(path, size);
  const rowsPaths = rules.map(({ rows }) => (rows === undefined ? undefined : new RowsPath(rows)));
  const parsed: Parsed[] = [];
  let [doneBytes, rowCount] = [0, 0];
  for (const [at, { path, bytes, fault }] of files.entries()) {
    // A file may be gone through by one reader after another.
    let most = 0;
    const onProgress = (fraction: number) => {
      most = Math.max(most, fraction);
      options.onProgress?.((PARSED * (doneBytes + most * bytes.length)) / totalBytes);
    };
    const ruling = rulings[at]!;
    const rows = rowsPaths[ruling.rowsRule ?? -1];
    // V8 is ten times slower to add keys after an opening spread, so per file they come first.
    const file = { path, rowKeys: rows?.names ?? [], isBlank: bytes.length <= 2, ...ruling };
    try {
      if (fault && !ruling.isSkipped) throw new ReadError(`${path} ${fault}.`);
      const sheets = ruling.isSkipped
        ? []
        : await readFile(bytes, { path, onProgress, requests }, rows);
      rowCount += sum(sheets, (sheet) => sheet.rowCount);
      checkTableSize('The table that these files make', rowCount, 1);
      parsed.push({ sheets: sheets.map(compact), ...file });
    } catch (error) {
      if (!(error instanceof ReadError) || error instanceof LimitError) throw error;
      parsed.push({ sheets: [], error, ...file });
    }
    onProgress(1);
    doneBytes += bytes.length;
  }
  return parsed;
}

function compact(sheet: Sheet): Sheet {
  return sheet.rowCount === 1 ? { ...sheet, columns: new OneRow(sheet.columns) } : sheet;
}

function withLogsAttached(parsed: readonly Parsed[], store: RequestStore): readonly Parsed[] {
  if (store.logs.size === 0) return parsed;
  const { summaries, attached } = pairLogs(
    parsed.flatMap(({ sheets }) => sheets),
    store,
  );
  return parsed.map((file) =>
    attached.has(file.path)
      ? { ...file, sheets: [], runPaths: attached.get(file.path) }
      : { ...file, sheets: file.sheets.map((sheet) => summaries.get(sheet) ?? sheet) },
  );
}

/** A file of such a name that is empty, or cannot be loaded, was to hold results. */
const RESULTS_NAME = /\.(jsonl?|[ct]sv|parquet|xlsx)(\.gz)?$/i;

function fateOf({ path, sheets, error, isBlank }: Parsed, outcome: Outcome | undefined): FileFate {
  const damaged = error
    ? error instanceof DamagedFile || (isBlank && RESULTS_NAME.test(path))
    : !outcome?.why && sheets.some(({ isCut }) => isCut);
  return {
    path,
    rows: sum(sheets, ({ rowCount }) => rowCount),
    fate: 'left out',
    ...(outcome ?? (error ? { why: 'unreadable', fault: error.message } : { why: 'skipped' })),
    ...(damaged && { damaged }),
  };
}

/** A rule for files that this run happens to lack is only named. `rows` that no file has is a mistake. */
function checkRules(parsed: readonly Parsed[], decision: DecisionFile): string[] {
  const matched = new Set(parsed.flatMap(({ rules }) => rules));
  const byRowsRule = group(
    parsed.filter(({ isSkipped }) => !isSkipped),
    ({ rowsRule }) => rowsRule,
  );
  return (decision.recipe.files ?? []).flatMap(({ match }, at) => {
    const errors = byRowsRule.get(at)?.map(({ error }) => error) ?? [];
    const lack = errors.every(Boolean) && errors.find((error) => error instanceof NoSuchRows);
    if (lack) throw new ReadError(`${placeIn(decision, 'files', at, 'rows')}: ${lack.message}`);
    const place =
      decision.source && !decision.isChanged ? `${placeIn(decision, 'files', at)}: the` : 'The';
    return matched.has(at) ? [] : `${place} rule for ${match} matches no file.`;
  });
}

function checkForResults(parsed: readonly Parsed[], decision: DecisionFile): void {
  const sheets = parsed.flatMap((file) => file.sheets);
  const errors = parsed.flatMap(({ error }) => error ?? []);
  if (parsed.length > 0 && parsed.every(({ isSkipped }) => isSkipped)) {
    const idle = checkRules(parsed, decision).slice(0, 1);
    const place =
      decision.source && !decision.isChanged ? `${placeIn(decision, 'files')}: the` : 'The';
    throw new ReadError([`${place} rules skip every file.`, ...idle].join(' '));
  }
  if (sheets.length === 0) throw nothingRead(errors);
  if (sheets.every(isProse))
    throw errors[0] ?? noTable(nameOfPaths(parsed.map(({ path }) => path)), 'column of numbers');
}

function describeAll(parsed: readonly Parsed[], { recipe }: DecisionFile): DescribedSheet[] {
  const setNames = new Set(recipe.files?.flatMap(({ set = {} }) => Object.keys(set)));
  const owners = parsed.flatMap((file) => file.sheets.map(() => file));
  return describeSheets(parsed.flatMap(({ sheets }) => sheets)).map((sheet, at) =>
    withRuling(sheet, owners[at]!.cells, owners[at]!.rowKeys, setNames),
  );
}

function nothingRead(errors: readonly ReadError[]): ReadError {
  const [first] = errors;
  if (!first) return new ReadError('There are no files to read. Choose a file of results.');
  if (errors.length === 1) return first;
  return new ReadError(
    `None of the ${countOf(errors.length, 'file')} could be read. ${first.message}`,
  );
}
