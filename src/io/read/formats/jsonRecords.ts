import { profileOf } from '../../profiles/recognise';
import { requestTaker } from '../../requests/inRecords';
import { readRequestLog } from '../../requests/requestLogs';
import type { Cell } from '../cells/Cells';
import { cutShort, lineAt } from '../phrases';
import { ReadError } from '../ReadError';
import { sheetOfRecords } from '../sheet';
import type { Sheet } from '../sheet';
import { cellOf, flatten } from './flatten';
import { sheetsOfGrid } from './grid';
import { JsonScanner } from './JsonScanner';
import type { Json } from './JsonScanner';
import { unwrap } from './jsonShapes';
import type { Source } from './source';

/** A line that opens an object or a list of them, unlike `[INFO]` or `[12:00:01]` in a log. */
const OPENING = /^[ \t]*(\[\s*)?\{\s*"[^"\n]{1,200}"\s*:/gm;
/** Logs print all sorts of Python's dicts, so those count only in a file that starts with one. */
const DICT_OPENING = /^[ \t]*\{'/gm;
const STARTS_AS_JSON = /^\s*(\/\/.*\n\s*){0,50}(\{(?!\w+\})|\[\s*([[{\]]|\/[/*]))/;

/** JSON and JSON Lines. Log lines around the values are passed over. */
export function readJson(text: string, source: Source): Sheet[] {
  return STARTS_AS_JSON.test(text) ? read(text, source) : [];
}

/** The same after log lines, which only counts once no other table has been seen. */
export function readJsonInLog(text: string, source: Source): Sheet[] {
  return text.includes('{') && nextOpening(text, 0) >= 0 ? read(text, source) : [];
}

function nextOpening(text: string, from: number): number {
  const opening = text.startsWith("{'") ? DICT_OPENING : OPENING;
  opening.lastIndex = from;
  return opening.exec(text)?.index ?? -1;
}

function read(text: string, source: Source): Sheet[] {
  const { path } = source;
  const warnings: string[] = [];
  const run =
    !source.recordsIn && readRequestLog(text, source, () => valuesOf(text, source, warnings));
  if (run) return [{ ...run, warnings, isCut: warnings.length > 0 }];
  const values = valuesOf(text, source, warnings);
  const first = values.next();
  if (first.done) return [];

  const all = startingWith(first.value, values);
  if (Array.isArray(first.value)) return sheetsOfLists(path, all);
  const { recordsIn } = source;
  const records = recordsIn ? statedRecords(all, recordsIn) : recordsOf(all, isOneObject(text));
  const sheet = sheetOfRecords(path, records);
  return [{ isCut: warnings.length > 0, ...sheet, warnings }];
}

function* startingWith(first: Json, rest: Iterable<Json>): Generator<Json> {
  yield first;
  yield* rest;
}

function* statedRecords(values: Iterable<Json>, recordsIn: NonNullable<Source['recordsIn']>) {
  for (const value of values) yield* recordsIn(value);
}

/** Only the object that makes up a whole file can be a table by itself, keyed by row or column. */
function isOneObject(text: string): boolean {
  const start = STARTS_AS_JSON.test(text)
    ? text.search(/^(?!\s*\/\/)[ \t]*\S/m)
    : nextOpening(text, 0);
  return /^\s*\{/.test(text.slice(start, start + 200)) && !/\}[ \t]*,?\s*\n\{/.test(text);
}

function* valuesOf(
  text: string,
  { path, onProgress, requests }: Source,
  warnings: string[],
): Generator<Json> {
  const scanner = new JsonScanner(text, path);
  const takeRequests = requests && requestTaker(text, (each) => requests.keep(path, each));
  let count = 0;
  let start = STARTS_AS_JSON.test(text) ? 0 : nextOpening(text, 0);
  while (start >= 0) {
    scanner.offset = start;
    const [opening, countBefore] = [scanner.peek(), count];
    start = scanner.offset;
    try {
      for (const value of scanner.records()) {
        if (++count % 1000 === 0) onProgress(scanner.offset / text.length);
        takeRequests?.(value);
        yield value;
      }
    } catch (error) {
      // A tool that is still running, or was stopped, leaves its last line half written.
      const isLastLine = !text.slice(start).trimEnd().includes('\n');
      const isCut = error instanceof ReadError && scanner.peek() === undefined;
      if (!isCut || !isLastLine || opening !== '{' || countBefore === 0) throw error;
      warnings.push(cutShort(path, lineAt(text, start), 'record'));
      return;
    }
    if (scanner.peek() === ',') scanner.offset++;
    start = scanner.peek() === '{' ? scanner.offset : nextOpening(text, scanner.offset);
  }
}

function* recordsOf(values: Iterable<Json>, mayBeKeyed: boolean): Generator<Map<string, Cell>> {
  let omit: RegExp | undefined;
  let isFirst = true;
  let holdsRows = true;
  for (const value of values) {
    if (value === null) continue;
    // The first value shows the shape of the file, which saves a search of each of the others.
    const found: ReturnType<typeof unwrap> =
      holdsRows && value instanceof Map ? unwrap(value, mayBeKeyed) : undefined;
    const { rows, shared } = found ?? { rows: [value] };
    const whole = isFirst ? flatten(rows[0] ?? null) : undefined;
    if (whole) {
      omit = profileOf([...whole.keys()])?.omit;
      [isFirst, holdsRows] = [false, found !== undefined];
    }
    const constants = shared ? flatten(shared, omit) : [];
    for (const row of rows) {
      const cells = whole && !omit && rows.length === 1 ? whole : flatten(row, omit);
      for (const [name, cell] of constants) if (!cells.has(name)) cells.set(name, cell);
      yield cells;
    }
  }
}

function sheetsOfLists(path: string, lists: Iterable<Json>): Sheet[] {
  function* rows() {
    let line = 1;
    for (const list of lists) {
      yield { cells: [list].flat().map((item) => String(cellOf(item))), line: line++ };
    }
  }
  return sheetsOfGrid(rows(), { path });
}
