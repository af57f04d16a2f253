import Papa from 'papaparse';
import { isDict, isQuantity } from '../cells/quantity';
import { checkTableSize, LIMITS } from '../limits';
import { countOccurrences, lineAt } from '../phrases';
import { ReadError } from '../ReadError';
import type { Sheet } from '../sheet';
import { sheetsOfGrid } from './grid';
import type { GridRow } from './RowQueue';
import { indexOrEnd } from './source';
import type { Source } from './source';

/** CSV (RFC 4180) and its kin, with tabs, semicolons or bars between the cells. */
export function readDelimited(text: string, source: Source): Sheet[] {
  const head = text.slice(0, SNIFFED_CHARACTERS);
  const delimiter = delimiterOf(head);
  if (!delimiter) return [];
  const hasDecimalCommas = delimiter !== ',' && /\d,(\d\d?|\d{4,})\b(?!,)|\b0,\d/.test(head);
  const tidy = withTightQuotes(text, delimiter);
  const lineCount = countOccurrences(tidy, '\n') + Number(!tidy.endsWith('\n'));
  refuseEarly(source.path, tidy, delimiter, lineCount);
  return sheetsOfGrid(rowsOf(tidy, delimiter, source), {
    path: source.path,
    delimiter,
    lineCount,
    openLine: tidy.endsWith('\n') ? undefined : lineCount,
    mark: hasDecimalCommas && !/\d\.(\d\d?|\d{4,})\b(?![.,])/.test(head) ? ',' : '.',
    isMarkInDoubt:
      delimiter === ',' ? /"[\d.-]+,\d/.test(head) : /\d,\d/.test(head) || !SURE_POINT.test(head),
  });
}

/** The comma comes last, as it also turns up inside numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
/** A cell such as `12.5` or `0.125`, whose point sets no thousands apart. */
const SURE_POINT = /(^|[\t;|]) ?-?(\d+\.(\d\d?|\d{4,})|(0|\d{4,})\.\d+) ?([\t;|]|$)/m;
const SNIFFED_CHARACTERS = 2 ** 18;
const SNIFFED_ROWS = 200;
/** Small enough that a chunk's strings die young, which keeps both time and memory low. */
const CHUNK_CHARACTERS = 2 ** 14;

/** The delimiter that gives the most rows of numbers of an even width, unless spaces give more. */
function delimiterOf(head: string): string | undefined {
  const lines = head.split('\n', SNIFFED_ROWS).map((line) => line.trim());
  const [first = '', ...others] = lines.filter(Boolean);
  const isOneColumn = !/[,;\t]/.test(first) && others.every((line) => /^-?\d+(,\d+)?$/.test(line));
  if (isOneColumn) return '\t';

  const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
  const hasSpaces = lines.some((line) => /\s/.test(line));
  if (present.length === 1 && first.includes(present[0]!) && !hasSpaces) return present[0];

  const scores = DELIMITERS.map((delimiter) =>
    present.includes(delimiter)
      ? evenRowCount(parserOf(delimiter, SNIFFED_ROWS)(withTightQuotes(head, delimiter)).data)
      : 0,
  );
  const best = Math.max(...scores);
  const likeliest = best > 0 && DELIMITERS[scores.indexOf(best)];
  const splitAt = (gap: RegExp) => evenRowCount(lines.map((line) => line.split(gap)));
  const bySpaces = hasSpaces ? Math.max(splitAt(/\s+/), splitAt(/\s{2,}/)) : 0;
  // Between columns of spaces, commas that all stand inside figures are decimal marks.
  if (likeliest === ',' && bySpaces > 0 && !/(?<!\d),|,(?!\d)/.test(head)) return undefined;
  if (likeliest && best >= bySpaces) return likeliest;
  const inHeader = DELIMITERS.find((delimiter) => first.includes(delimiter));
  if (inHeader === likeliest && inHeader !== '\t') return inHeader;
  if (bySpaces > 0) return undefined;
  return (
    inHeader ?? (others.some((line) => isQuantity(line.replaceAll('"', ''))) ? '\t' : undefined)
  );
}

function evenRowCount(rows: readonly string[][]): number {
  const filled = rows.filter((row) => row.some((cell) => cell.trim()));
  return filled.filter(
    (row, at) =>
      row.length > 1 &&
      row.length === filled[at - 1]?.length &&
      row.some((cell) => isQuantity(cell.trim()) || isDict(cell)),
  ).length;
}

type Parse = (text: string) => Papa.ParseResult<string[]>;

/** Papa's bare parser, and without its "fast mode", takes a third of the time of `Papa.parse`. */
function parserOf(delimiter: string, preview = 0): Parse {
  const parser = new Papa.Parser({ delimiter, newline: '\n', preview, fastMode: false });
  return (text) => parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
}

/** In `a, "b, c"` the quotes are meant as quotes, though the standard says otherwise. */
function withTightQuotes(text: string, delimiter: string): string {
  if (!['"', ' "', `${delimiter} `].every((part) => text.includes(part))) return text;
  const quotedOrLoose = new RegExp(`"[^"]*"|(?<=^|[${delimiter}]) +(?=")`, 'gm');
  return text.replace(quotedOrLoose, (found) => (found[0] === '"' ? found : ''));
}

/** Without quotes, counting shows that a file is past the limits long before parsing would. */
function refuseEarly(path: string, text: string, delimiter: string, lineCount: number): void {
  if (text.length < LIMITS.cells) return;
  const lastLine = text.slice(text.lastIndexOf('\n', text.length - 2) + 1);
  const [rowCount, width] = [lineCount - SNIFFED_ROWS, countOccurrences(lastLine, delimiter)];
  if (rowCount <= LIMITS.rows && rowCount * width <= LIMITS.cells) return;
  if (!text.includes('"') && !text.includes('\n\n')) checkTableSize(path, rowCount, width);
}

/** Looking for these in a chunk is far quicker than trimming each of its cells. */
const SPACES = [' ', '\t', '\u00a0', '\u202f', '\u3000'];

function* rowsOf(text: string, delimiter: string, source: Source): Generator<GridRow> {
  const parse = parserOf(delimiter);
  let line = 1;
  for (let start = 0; start < text.length;) {
    const { rows, chunk } = rowsAt(text, start, parse, source.path);
    const hasQuotes = chunk.includes('"');
    const isTrim =
      !hasQuotes && !SPACES.some((space) => space !== delimiter && chunk.includes(space));
    for (const cells of rows) {
      yield { cells: isTrim ? cells : cells.map((cell) => cell.trim()), line: line++ };
      if (hasQuotes) for (const cell of cells) line += countOccurrences(cell, '\n');
    }
    start += chunk.length + 1;
    source.onProgress(Math.min(1, start / text.length));
  }
}

/** The rows of a chunk, which is made longer for as long as it ends inside a quoted cell. */
function rowsAt(text: string, start: number, parse: Parse, path: string) {
  for (let size = CHUNK_CHARACTERS; ; size *= 2) {
    const chunk = chunkAt(text, start, size);
    const { data, errors } = parse(chunk);
    const [fault] = errors;
    if (!fault) return { rows: data, chunk };
    if (fault.code === 'MissingQuotes' && start + chunk.length < text.length) continue;
    throw new ReadError(
      `${path}, line ${lineAt(text, start + (fault.index ?? 0))}: a cell opens with a double ` +
        'quote but does not end with one. Close the quote, and double any quote inside it.',
    );
  }
}

/** Whole lines from `start`, at least `size` characters of them where the text is that long. */
function chunkAt(text: string, start: number, size: number): string {
  return text.slice(start, indexOrEnd(text, '\n', start + size));
}
