/** Reads a file of requests as one run, and gives its requests to the summary beside it. */
import { group } from 'd3-array';
import { isWhole } from '../../engine/requests/requests';
import { keyOf } from '../meaning/words';
import { profileOf } from '../profiles/recognise';
import { linesOf } from '../read/formats/source';
import type { Source } from '../read/formats/source';
import { folderOf } from '../read/paths';
import { namesOf, sheetOfRecords, withColumns } from '../read/sheet';
import type { Sheet } from '../read/sheet';
import { LOG_FORMATS } from './logFormats';
import type { LogFormat } from './logFormats';
import { RequestList } from './RequestList';
import { TICKETS } from './RequestStore';
import type { RequestStore } from './RequestStore';

const SNIFFED_CHARACTERS = 5000;

/**
 * The run, or null for a text that is no file of requests.
 * @param scan Gives the records of a text that `JSON.parse` refuses, or names its fault.
 */
export function readRequestLog(
  text: string,
  { path, requests: store }: Source,
  scan: () => Iterable<unknown>,
): Sheet | null {
  const format = LOG_FORMATS.find(({ start }) => start.test(text.slice(0, SNIFFED_CHARACTERS)));
  if (!format || !store) return null;
  let run;
  try {
    run = runOf(format, nativeRecords(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    run = runOf(format, scan());
  }
  if (!run) return null;
  const ticket = store.keep(path, run.requests);
  store.logs.set(path, { format, ticket });
  const cells = format.summary(run.requests, run.outputTokens);
  return sheetOfRecords(path, [new Map([...cells, [TICKETS, ticket]])]);
}

function* nativeRecords(text: string): Generator {
  if (/^\s*\[/.test(text)) return yield* JSON.parse(text) as unknown[];
  for (const line of linesOf(text)) if (line.text.trim()) yield JSON.parse(line.text);
}

/** It lasted from the first request that was sent to the last reply. */
function runOf(format: LogFormat, records: Iterable<unknown>) {
  const list = new RequestList();
  let [first, last] = [Infinity, -Infinity];
  for (const record of records) {
    if (!format.isRecord(record)) return null;
    const [start = NaN, end = NaN] = format.add(record, list) ?? [];
    if (start < first) first = start;
    if (end > last) last = end;
  }
  if (list.sent === 0) return null;
  return { requests: list.toRequests(last - first), outputTokens: list.outputTokens };
}

interface Pairing {
  /** Each summary that has a file of requests, with the ticket for them. */
  readonly summaries: ReadonlyMap<Sheet, Sheet>;
  /** By the path of such a file, those of its summaries. */
  readonly attached: ReadonlyMap<string, readonly string[]>;
}

export function pairLogs(sheets: readonly Sheet[], store: RequestStore): Pairing {
  const [summaries, attached] = [new Map<Sheet, Sheet>(), new Map<string, string[]>()];
  const runsIn = group(
    sheets.filter(({ path, rowCount }) => rowCount === 1 && !store.logs.has(path)),
    ({ path }) => folderOf(path),
  );
  const logsIn = group(store.logs.keys(), folderOf);
  for (const [path, { format, ticket }] of store.logs) {
    const beside = runsIn.get(folderOf(path)) ?? [];
    const isOnly = logsIn.get(folderOf(path))!.length === 1;
    const own = summariesOf(path, format, beside, isOnly);
    if (own.length === 0) continue;
    attached.set(
      path,
      own.map((sheet) => sheet.path),
    );
    store.replace(ticket, asSummarised(store, ticket, format, own[0]!));
    for (const sheet of own) summaries.set(sheet, withColumns(sheet, [[TICKETS, () => ticket]]));
  }
  return { summaries, attached };
}

/** Those of its name, as JSON and as CSV. Under another name, only one run to a folder is its own. */
function summariesOf(path: string, format: LogFormat, beside: readonly Sheet[], isOnly: boolean) {
  const stemOf = (name: string) => name.replace(format.ending, '');
  const ofTool = beside.filter((sheet) => profileOf(namesOf(sheet))?.tool === format.tool);
  const byStem = group(ofTool, (sheet) => stemOf(sheet.path));
  return byStem.get(stemOf(path)) ?? (isOnly && byStem.size === 1 ? ofTool : []);
}

/** The summary knows how long the run lasted, and whether the list is all of it. */
function asSummarised(store: RequestStore, ticket: string, format: LogFormat, summary: Sheet) {
  const requests = store.get(ticket)!;
  const figure = (key: RegExp) => {
    const name = namesOf(summary).find((each) => key.test(keyOf(each)));
    const cell = name === undefined ? '' : summary.columns.get(name)!.at(0);
    return cell === '' ? NaN : Number(`${cell}`.replaceAll(',', ''));
  };
  if (!isWhole(requests) || requests.sent < format.sentIn(figure))
    return { kind: 'sample' } as const;
  const duration = format.durationIn(figure);
  // A CSV rounds it to two decimals, and the requests then know it better.
  const isRounded = duration === Number(requests.duration?.toFixed(2));
  return duration > 0 && duration < Infinity && !isRounded ? { ...requests, duration } : requests;
}
