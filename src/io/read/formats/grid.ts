import { guessKind } from '../../meaning/parseName';
import { Cells } from '../cells/Cells';
import type { CellsOptions } from '../cells/Cells';
import { isQuantity, isWord, STATED_UNIT } from '../cells/quantity';
import { checkTableCount, checkTableSize, LIMITS } from '../limits';
import { cutShort, numbered, quoted } from '../phrases';
import { ReadError } from '../ReadError';
import { freeName, unguarded, withoutRows, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { blockOf, nextBlockHeader, withSubtitles } from './blocks';
import type { Block, Subtitle } from './blocks';
import { extentOf, filledCount, findHeader, headerAtTop, headsNumbers } from './header';
import type { Header } from './header';
import { isBlank, RowQueue } from './RowQueue';
import type { GridRow } from './RowQueue';

/** Turns rows of texts into sheets, for every format that lays its cells out in a grid. */

interface GridOptions extends Pick<CellsOptions, 'mark' | 'isMarkInDoubt'> {
  readonly path: string;
  readonly delimiter?: string;
  /** Where known, it lets the columns be made at their full length. */
  readonly lineCount?: number;
  /** True when the format itself says that the first row is the header of its only table. */
  readonly headerIsFirst?: boolean;
  /** The number of the last line, if it has no end, and so may have been cut. */
  readonly openLine?: number;
  /** What to do about a row with too many cells. */
  readonly remedy?: string;
}

/** A sheet for each table in `rows`. Titles, notes, blank rows and repeated headers are left out. */
export function sheetsOfGrid(rows: Iterable<GridRow>, options: GridOptions): Sheet[] {
  const queue = new RowQueue(rows);
  const sheets: { sheet: Sheet; headed: boolean; line: number }[] = [];
  let next: Header | undefined;
  for (let head = queue.head(); head.length > 0; head = queue.head()) {
    checkTableSize(options.path, 0, Math.max(...head.map(({ cells }) => extentOf(cells))));
    const texts = head.map(({ cells }) => cells);
    const header = options.headerIsFirst ? headerAtTop(texts) : (next ?? findHeader(texts));
    const { line } = head[header.start]!;
    const caption = texts.slice(0, header.start).map((cells) => cells.join(' ').trim());
    if (header.end > 0) queue.skipThrough(head[header.end - 1]!);
    const lineCount =
      sheets.length > 0 ? 0 : (options.lineCount ?? 0) - (head[header.end]?.line ?? 0) + 1;
    const block = blockOf(texts, header);
    const body = readBody(queue, header, texts[header.start]!, block, { ...options, lineCount });
    const sheet = (next ?? body.next) ? { ...body.sheet, title: block.title } : body.sheet;
    next = body.next;
    const headed = header.names.length > 0;
    sheets.push({ sheet: { caption: caption.join('\n'), ...sheet }, headed, line });
    checkTableCount(options.path, sheets.length);
  }
  // Above a real table, lines such as `GPUs,8` describe it.
  const anyHeaded = sheets.some(({ headed, sheet }) => headed && sheet.rowCount > 0);
  return sheets.flatMap(({ sheet, headed, line }) => {
    if (headed) return [sheet];
    const warning = anyHeaded
      ? `${options.path}: the rows from line ${line} have no header, so they were left out.`
      : `${options.path} has no header, so its columns are numbered. Add a first row of names.`;
    const rowCount = anyHeaded ? 0 : sheet.rowCount;
    return [{ ...sheet, rowCount, warnings: [warning, ...sheet.warnings] }];
  });
}

function readBody(
  queue: RowQueue,
  header: Header,
  firstRow: readonly string[],
  own: Block,
  options: GridOptions,
): { sheet: Sheet; next: Header | undefined } {
  const { path, delimiter, mark, isMarkInDoubt = true, headerIsFirst, lineCount = 0 } = options;
  const width = firstRow.length;
  const expectedRows = lineCount * width <= LIMITS.cells ? lineCount : 0;
  const columns = firstRow.map(() => new Cells({ expectedRows, mark, isMarkInDoubt }));
  const namedWidth = extentOf(firstRow);
  const [shortLines, noteLines] = [[] as number[], [] as number[]];
  const units = header.names.map((name, at) => STATED_UNIT.exec(name)?.[0] ?? header.units?.[at]);
  const hasUnits = units.some(Boolean);
  const block: (readonly string[])[] = [];
  const subtitles: Subtitle[] = [];
  let rowCount = 0;
  let next: Header | undefined;
  let [afterGap, isCut] = [false, false];
  for (let row = queue.next(); row; row = queue.next()) {
    const { cells, line } = row;
    if (isBlank(row)) {
      afterGap = true;
      continue;
    }
    if (header.names.length > 0 && isSameRow(cells, firstRow)) continue;
    // Dashes alone underline the header, or say that no column has a unit.
    if (width > 1 && rowCount === 0 && cells.every(isDash)) continue;
    const isOdd = afterGap || cells.length !== width || cells[0]![0] === '#' || !!cells[namedWidth];
    // Where the first block has a title, a later one may be padded to the table's width as well.
    const mayBeSubtitle = isOdd || rowCount === 0 || subtitles[0]?.start === 0;
    if (mayBeSubtitle && isNote(cells, width) && /^[^#]/.test(cells[0]!))
      subtitles.push({ title: cells[0]!, start: rowCount, isRow: !isOdd });
    const isHeading = header.names.length > 0 && cells[0] === firstRow[0] && !!cells[0];
    if ((isOdd || (isHeading && filledCount(cells) > 1)) && !headerIsFirst) {
      const mayBeTitle = isOdd && rowCount > 0 && !cells.some(isQuantity);
      if (mayBeTitle) next = nextBlockHeader(cells, queue, own);
      if (next || (rowCount > 0 && startsTable(cells, header, firstRow))) {
        queue.putBack(row);
        break;
      }
      if (isNote(cells, width) || (afterGap && filledCount(cells.slice(0, namedWidth)) === 0)) {
        if (cells[0]![0] !== '#') noteLines.push(line);
        continue;
      }
    }
    if (cells.length > width && extentOf(cells) > width)
      throw tooManyCells(path, row, width, options.remedy);
    if (cells.length < namedWidth) {
      isCut = line === options.openLine && rowCount > 0 && /\d\.?$/.test(cells.at(-1)!);
      if (isCut) break;
      shortLines.push(line);
    }
    checkTableSize(path, rowCount + 1, namedWidth);
    block.push(hasUnits ? withUnits(cells, units) : cells);
    if (++rowCount % BLOCK_ROWS === 0) fill(columns, block.splice(0), rowCount);
    afterGap = false;
  }
  fill(columns, block, rowCount);

  const plain = { path, delimiter, isCut, rowCount, columns: named(columns, header), warnings: [] };
  const titled = headerIsFirst ? undefined : withSubtitles(plain, subtitles);
  const sheet = withWarnings(
    titled ?? plain,
    isCut && cutShort(path, options.openLine!, 'row'),
    shortLines.length > 0 &&
      `${path}, ${numbered('line', shortLines)}: fewer cells than the header. The last columns were left empty there; check that no cell is missing before them.`,
    noteLines.length > 0 &&
      !titled &&
      `${path}, ${numbered('line', noteLines)}: not part of the table, so left out.`,
  );
  return { sheet: withoutClosingNotes(sheet), next };
}

const BLOCK_ROWS = 256;

/** Sets the rows before `end` column by column, so that a wide table's column stays in the cache. */
function fill(columns: readonly Cells[], rows: readonly (readonly string[])[], end: number): void {
  const start = end - rows.length;
  columns.forEach((cells, at) => {
    for (let row = 0; row < rows.length; row++)
      cells.set(start + row, unguarded(rows[row]![at] ?? ''));
  });
}

const MOST_CLOSING_NOTES = 5;

/** A note that was padded with empty cells, as a spreadsheet saves it, looks like a failed run. */
function withoutClosingNotes(sheet: Sheet): Sheet {
  const [first, ...others] = sheet.columns.values();
  const isClosingNote = (row: number) =>
    others.length > 0 &&
    others.every((cells) => cells.at(row) === '') &&
    /: |\.$|^(notes?|source|generated|exported|end of)\b/i.test(String(first!.at(row)));
  let end = sheet.rowCount;
  while (end > Math.max(1, sheet.rowCount - MOST_CLOSING_NOTES) && isClosingNote(end - 1)) end--;
  if (end === sheet.rowCount) return sheet;
  return withWarnings(
    withoutRows(sheet, (row) => row >= end),
    `${sheet.path}: the rows from ${quoted(String(first!.at(end)))} on are notes, so they were left out.`,
  );
}

function withUnits(cells: readonly string[], units: readonly (string | undefined)[]): string[] {
  return cells.map((cell, at) => {
    const withUnit = `${cell} ${units[at] ?? ''}`.trim();
    return isQuantity(withUnit) ? withUnit : cell;
  });
}

/** Unnamed columns are numbered, or dropped if they are empty too. */
function named(columns: readonly Cells[], { names }: Header): Map<string, Cells> {
  const byName = new Map<string, Cells>();
  columns.forEach((cells, at) => {
    const name = unguarded(names[at] ?? '')
      .replace(STATED_UNIT, '')
      .trim()
      .replace(at === 0 ? /^# +(?=\w+$)/ : /^$/, '');
    if (name || !cells.isEmpty) byName.set(freeName(name || `column ${at + 1}`, byName), cells);
  });
  return byName;
}

function isDash(cell: string, at: number): boolean {
  return /^([([]?[-–—=]*[)\]]?)$/.test(cell) || (at === 0 && /^units?$/i.test(cell));
}

function isSameRow(cells: readonly string[], other: readonly string[]): boolean {
  return cells[0] === other[0] && other.every((cell, at) => cell === cells[at]);
}

function startsTable(cells: readonly string[], header: Header, firstRow: readonly string[]) {
  if (filledCount(cells) < 2 || cells.some(isQuantity) || cells[0]![0] === '#') return false;
  if (extentOf(cells) !== extentOf(firstRow)) return cells.filter(Boolean).every(isWord);
  // With one column of numbers, a single odd cell there would pass for a header.
  const isLikely =
    header.numericColumns.length > 1 || cells[0] === firstRow[0] || cells.every(guessKind);
  return isLikely && headsNumbers(cells, header.numericColumns);
}

function isNote(cells: readonly string[], width: number): boolean {
  if (cells[0]![0] === '#' && isWord(cells[0]!)) {
    return cells.length !== width || filledCount(cells) === 1;
  }
  return width > 1 && filledCount(cells) === 1 && !cells.some(isQuantity);
}

function tooManyCells(
  path: string,
  { cells, line }: GridRow,
  width: number,
  remedy = 'If a cell holds the separator, as a decimal comma does, put it in double quotes.',
): ReadError {
  return new ReadError(
    `${path}, line ${line}: ${extentOf(cells)} cells, but the table has ${width} columns, so ` +
      `${quoted(cells[extentOf(cells) - 1]!)} belongs to none. ${remedy}`,
  );
}
