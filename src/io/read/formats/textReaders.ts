import { range, sum } from 'd3-array';
import { guessKind } from '../../meaning/parseName';
import { profileOf } from '../../profiles/recognise';
import type { Cells } from '../cells/Cells';
import { isQuantityAt, isWord } from '../cells/quantity';
import { countOccurrences } from '../phrases';
import { ReadError } from '../ReadError';
import { namesOf, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { readAligned } from './aligned';
import { readDelimited } from './delimited';
import { readGoogleBenchmarkLog } from './googleBenchmarkLog';
import { readJson, readJsonInLog } from './jsonRecords';
import { readLabelledLines, readLabelledLinesInLog, readServingReport } from './labelledLines';
import { readMarkdown } from './markdownTables';
import type { Source } from './source';
import { readTrtexecLog } from './trtexecLog';

/** The least particular come last. Each gives no sheet for a text that is not in its format. */
const READERS = [
  readServingReport,
  readMarkdown,
  readTrtexecLog,
  readGoogleBenchmarkLog,
  readJsonInLog,
  readLabelledLines,
  readDelimited,
  readAligned,
  readLabelledLinesInLog,
];

/** Two readers of one table differ by a stray cell or so, and then the more particular is right. */
const CLEAR_LEAD = 1.5;
/** No other reader is tried beside a table of this many rows, which keeps large files quick. */
const DECISIVE_ROWS = 500;

/** The tables in a text. When several readers find something, the one with most results wins. */
export function sheetsOfText(text: string, source: Source): Sheet[] {
  const json = readJson(text, source);
  if (json.length > 0) return json;
  const untried = [...READERS];
  let first: Sheet[] = [];
  while (first.length === 0 && untried.length > 0) first = untried.shift()!(text, source);
  if (first.length === 0 || isDecisive(first, text)) return first;

  const hasResults = holdResults(first);
  let best = first;
  for (const read of untried) {
    const rival = attempt(() => read(text, { ...source, onProgress() {} })).filter(
      (sheet) => !hasResults || namesItsRows(sheet),
    );
    if (resultCount(rival) > CLEAR_LEAD * resultCount(best)) best = rival;
  }
  if (best === first || !hasResults) return best;
  const warning = `${source.path} also holds fewer results in another layout. They were left out.`;
  return best.map((sheet) => withWarnings(sheet, warning));
}

/** A known tool's table, a long one, or one that makes up most of the text. */
function isDecisive(sheets: readonly Sheet[], text: string): boolean {
  const rowCount = sum(sheets, (sheet) => sheet.rowCount);
  return (
    rowCount >= DECISIVE_ROWS ||
    sheets.some((sheet) => profileOf(namesOf(sheet))) ||
    (2 * rowCount > countOccurrences(text, '\n') && holdResults(sheets))
  );
}

/** A text that one reader has read need not be well formed in the eyes of another. */
function attempt(read: () => Sheet[]): Sheet[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof ReadError) return [];
    throw error;
  }
}

/** Unlike the lines that a log prints for each step or epoch, which outnumber any table of results. */
function namesItsRows({ columns }: Sheet): boolean {
  const namesIn = ({ texts }: Cells) =>
    new Set(
      texts
        .slice(0, DECISIVE_ROWS)
        .filter(isWord)
        .map((text) => text.replace(/\P{L}/gu, '')),
    );
  return [...columns.values()].some((cells) => namesIn(cells).size > 1);
}

function holdResults(sheets: readonly Sheet[]): boolean {
  return sheets.some((sheet) => namesOf(sheet).some((name) => resultsIn(sheet, name) > 0));
}

function resultCount(sheets: readonly Sheet[]): number {
  return sum(sheets, (sheet) => sum(namesOf(sheet), (name) => resultsIn(sheet, name)));
}

/** Figures that most rows have, unlike the odd sizes and times in a log. */
function resultsIn({ columns, rowCount }: Sheet, name: string): number {
  if ((guessKind(name) ?? 'metric') !== 'metric') return 0;
  const [cells, rows] = [columns.get(name)!, range(Math.min(rowCount, DECISIVE_ROWS))];
  const count = rows.filter((row) => isQuantityAt(cells, row)).length;
  return 2 * count > rows.length ? count : 0;
}
