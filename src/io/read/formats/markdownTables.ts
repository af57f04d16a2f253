import { isQuantity } from '../cells/quantity';
import { checkTableCount, checkTableSize } from '../limits';
import { listed, quoted } from '../phrases';
import { withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { readAligned } from './aligned';
import { withDittoCells } from './ditto';
import { sheetsOfGrid } from './grid';
import { filledCount } from './header';
import { plainText } from './markdownInline';
import type { GridRow } from './RowQueue';
import { linesOf } from './source';
import type { Source } from './source';

/**
 * Markdown tables (https://github.github.com/gfm/#tables-extension-) and the boxed tables that
 * consoles print. Emphasis, links and footnote marks are dropped; the text stays. The lexer of marked
 * does not find them: it drops a row's surplus cells in silence, and sees no table in a box or a code block.
 */
export function readMarkdown(text: string, source: Source): Sheet[] {
  if (!hasRuledHeader(text)) return [];
  const sheets: Sheet[] = [];
  for (const table of tablesOf(text, source)) {
    checkTableCount(source.path, sheets.push(...sheetsOfTable(source, table)));
  }
  return sheets;
}

const BAR = /(?<!\\)[|│┃┆║]/;
/** What stands above it is a title, even with a bar in it. */
const TOP_OF_BOX = /^\s*[┌┏╭╔]/;
const SPACED_BAR = /(?<=^|\s)\|(?=\s|$)/;

function hasRuledHeader(text: string): boolean {
  if (!['|', '│', '┃'].some((bar) => text.includes(bar))) return false;
  let above = '';
  for (const { text: line } of linesOf(text)) {
    if (BAR.test(above) && isRule(line, above)) return true;
    above = line;
  }
  return false;
}

/** Dashes alone may as well end a section, so they must stand under a row of names. */
function isRule(line: string, above = ''): boolean {
  if (!/^[\s|:+=\u2500-\u257f-]+$/.test(line) || !/[-=─━═╌]/.test(line)) return false;
  return !/^[\s-]+$/.test(line) || (above.split(BAR).length > 2 && !/\s\d/.test(above));
}

interface RuledRow extends GridRow {
  readonly text: string;
}

interface RuledTable {
  readonly title?: string;
  readonly caption: string;
  readonly rows: RuledRow[];
}

const HEADING = /^(?:(#{1,6}) |<h([1-6])[^>]*>)(.*?)(?:<\/h\d>\s*)?$/;

function* tablesOf(text: string, { path, onProgress }: Source): Generator<RuledTable> {
  let title: string | undefined;
  let prose: string[] = [];
  /** By level, those that the text is under. */
  const headings: string[] = [];
  let header: RuledRow | undefined;
  let table: RuledTable | undefined;
  let afterGap = false;
  for (const { text: content, line } of linesOf(text, onProgress)) {
    const previous = header;
    header = undefined;
    if (content.trim() === '') afterGap = true;
    else if (
      !TOP_OF_BOX.test(content) &&
      isRule(content, previous?.text) &&
      !(table && /\| +- +\|/.test(content))
    ) {
      if (!previous) continue;
      // The row above a rule heads a new table, unless it just continues a boxed one.
      if (table?.rows.at(-1) === previous) table.rows.pop();
      if (table) yield table;
      const caption = [...headings.filter(Boolean), ...prose].join('\n');
      table = { title, caption, rows: [previous] };
      [prose, afterGap] = [[], false];
    } else if (BAR.test(content)) {
      const whole = previous && !table ? underHeader(previous.text, content) : content;
      const row = { cells: cellsOf(whole, BAR), text: whole, line };
      if (!table || afterGap) header = row;
      if (table) checkTableSize(path, table.rows.push(row) - 1, row.cells.length);
      afterGap = false;
    } else {
      if (table) yield table;
      table = undefined;
      const [, hashes, rank, heading = ''] = HEADING.exec(content) ?? [];
      const level = hashes?.length ?? Number(rank);
      if (level) {
        title = plainText(heading);
        headings.length = level;
        headings.push(`# ${heading}`);
      } else prose = [...prose.slice(-2), content];
    }
  }
  if (table) yield table;
}

const LONGEST_HEADER = 2000;

/** A console wraps a header, or prints its units on a line of their own. */
function underHeader(above: string, line: string): string {
  const [upper, lower] = [above.split(BAR), line.split(BAR)];
  if (above.length > LONGEST_HEADER || upper.length !== lower.length) return line;
  if ([...upper, ...lower].some((cell) => isQuantity(cell.trim()))) return line;
  return upper.map((cell, at) => `${cell.trim()} ${lower[at]!.trim()}`.trim()).join(' | ');
}

function cellsOf(line: string, bar: RegExp): string[] {
  const cells = line
    .replace(/^[\s>]+/, '')
    .trimEnd()
    .split(bar);
  if (cells[0] === '') cells.shift();
  if (cells.at(-1) === '') cells.pop();
  return cells.map((cell) => cell.trim());
}

/** The boxes of nvidia-smi, which many a benchmark's log opens with, hold no results. */
const MONITOR = /^\W*(NVIDIA-SMI |Processes: )/;

function sheetsOfTable(source: Source, { rows, ...place }: RuledTable): Sheet[] {
  const { path } = source;
  const width = rows[0]!.cells.length;
  if (MONITOR.test(rows[0]!.text)) return [];
  if (width === 1 && (rows[1]?.cells.length ?? 0) > 1) {
    return sheetsOfTable(source, { ...place, title: rows[0]!.cells[0], rows: rows.slice(1) });
  }
  // Polars draws a frame, and sets its columns apart with spaces.
  if (width === 1 && /\S {2,}\S/.test(rows[0]!.cells[0]!)) {
    const lines = rows.map(({ text }) => text.replace(/[|│┃┆║]/g, ' '));
    const text = '\n'.repeat(rows[0]!.line) + lines.join('\n');
    return readAligned(text, source).map((sheet) => ({ ...sheet, ...place }));
  }
  // Tools do not escape the bar of `(up|down)`, but they put spaces around their own.
  const mended = ({ cells, text }: RuledRow) =>
    cells.length > width && cellsOf(text, SPACED_BAR).length === width
      ? cellsOf(text, SPACED_BAR)
      : cells;
  const isGroupHeading = ({ cells }: GridRow) =>
    filledCount(cells) === 1 &&
    (cells.length === 1 || /^(\*|_|<b>)/.test(cells[0]!)) &&
    !isQuantity(cells[0]!);
  const groups = new Set(width > 1 ? rows.slice(1).filter(isGroupHeading) : []);
  const plainRows = rows
    .filter((row, at) => at === 0 || !(groups.has(row) || isEllipsis(row)))
    .map((row) => ({ cells: mended(row).map(plainText), line: row.line }));
  const remedy = 'If a cell holds a |, write it as \\|.';
  const names = [...groups].map(({ cells }) => quoted(plainText(cells[0]!)));
  const warning = `${path}: group headings were left out of the rows: ${listed(names)}.`;
  const last = rows.at(-1)!;
  const isClosed = ({ text }: RuledRow) => BAR.test(text.trimEnd().at(-1)!);
  const openLine = isClosed(rows[0]!) && !isClosed(last) ? last.line : undefined;
  return sheetsOfGrid(plainRows, { path, headerIsFirst: true, openLine, remedy })
    .map((sheet) => withDittoCells({ ...sheet, ...place }))
    .map((sheet) => withWarnings(sheet, names.length > 0 && warning));
}

function isEllipsis({ cells }: GridRow): boolean {
  return /^[.…⋮]+$/.test(cells.join(''));
}
