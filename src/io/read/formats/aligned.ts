import { guessKind } from '../../meaning/parseName';
import { isQuantity, isWord } from '../cells/quantity';
import { checkTableCount, LIMITS, pastLimit } from '../limits';
import { numbered } from '../phrases';
import { withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { alignmentOf } from './alignedLayout';
import type { Alignment } from './alignedLayout';
import { sheetsOfGrid } from './grid';
import { pairsOf } from './pairs';
import { linesOf } from './source';
import type { Source } from './source';

/** Columns set apart by spaces, as pandas and `column -t` print them, among any other output. */
export function readAligned(text: string, source: Source): Sheet[] {
  const { path } = source;
  const sheets: Sheet[] = [];
  for (const block of blocksOf(text, source)) {
    checkTableCount(path, sheets.push(...sheetsOfBlock(path, block)));
  }
  return sheets;
}

interface Line {
  readonly text: string;
  readonly line: number;
  readonly isData: boolean;
}

const SAMPLED_LINES = 200;
const MOST_HEADER_TRIES = 20;

/** A blank line ends a block, unless more data follows it. */
function* blocksOf(text: string, { path, onProgress }: Source): Generator<Line[]> {
  let block: Line[] = [];
  let afterGap = false;
  // JMH prints a ± between its columns Score and Error, or a ? where the console lacks one.
  const plain = / Score +Error /.test(text) ? text.replace(/(?<=\d )[±?](?= +\d)/g, ' ') : text;
  for (const { text: written, line } of linesOf(plain, onProgress)) {
    if (written.trim() === '') afterGap = true;
    else if (!/^[\s=─-]+$/.test(written)) {
      // Ruby's benchmarks pad a figure inside its brackets.
      const content = written.replace(/\(( +[\d.]+)\)/g, ' $1 ');
      const isData =
        content.trim().split(/\s+/, LIMITS.columns).some(isValue) &&
        !(/[:=]/.test(content) && pairsOf(content).length > 1);
      if (afterGap && !isData && block.at(-1)?.isData) {
        yield block;
        block = [];
      }
      if (block.push({ text: content, line, isData }) > LIMITS.rows + SAMPLED_LINES) {
        throw pastLimit(path, 'rows');
      }
      afterGap = false;
    }
  }
  yield block;
}

function isValue(word: string): boolean {
  return isQuantity(word) || /^(N\/A|NaN|OOM)$/.test(word);
}

function sheetsOfBlock(path: string, block: readonly Line[]): Sheet[] {
  const sampleFrom = (start: number) =>
    block.slice(start, start + SAMPLED_LINES).flatMap(({ text, isData }) => (isData ? text : []));
  const starts = [...block.keys()].filter((at) => !block[at]!.isData && block[at + 1]?.isData);
  for (const start of starts.slice(0, MOST_HEADER_TRIES)) {
    const layout = alignmentOf(block[start]!.text, sampleFrom(start));
    if (!layout || !isTable(layout, block[start + 1]!.text)) continue;
    const caption = block.slice(Math.max(0, start - 3), start).map(({ text }) => text);
    return sheetsOfLines(path, block.slice(start), layout).map((sheet) => ({
      ...sheet,
      caption: caption.join('\n'),
    }));
  }
  // With no header in words, the first line is either data or a header with numbers in it.
  const [first, ...rest] = block[0]?.isData ? sampleFrom(0) : [];
  const layout = rest.length > 0 && alignmentOf(first!, rest);
  const hasHeader = layout && layout.names.some(isQuantity) && !layout.hasUnnamed;
  const rows = hasHeader
    ? block.map(({ text, line }) => ({ cells: layout.split(text), line }))
    : [];
  return sheetsOfGrid(rows, { path });
}

/** Any two lines of a log have columns of some sort. */
function isTable(layout: Alignment, firstRow: string): boolean {
  const { names } = layout;
  const cells = layout.split(firstRow);
  const values = cells.filter(isValue).length;
  const isFact = /:\s/.test(firstRow) && pairsOf(firstRow).length > 0;
  const headsResults =
    !names[0]!.includes(':') && names.some((name) => guessKind(name) === 'metric');
  if (values === 0 || (isFact && !headsResults)) return false;
  if (layout.hasUnnamed) return cells.length === names.length && 2 * values >= names.length;
  return 3 * values >= names.length || names.some(guessKind);
}

function sheetsOfLines(path: string, lines: readonly Line[], layout: Alignment): Sheet[] {
  const [header, ...body] = lines;
  const strays: number[] = [];
  // `Saved 3 results to out.json` may have as many words as the table has columns.
  const numeric = layout.split(body[0]!.text).flatMap((cell, at) => (isValue(cell) ? at : []));
  const isSentence = (cells: readonly string[]) =>
    numeric.length > 1 && numeric.every((at) => isWord(cells[at] ?? ''));
  function* rows() {
    yield { cells: layout.names, line: header!.line };
    for (const { text, line, isData } of body) {
      const cells = layout.split(text);
      const isRow = /\S\s{2,}\S/.test(text) || (isData && !isSentence(cells));
      if (cells.length === layout.names.length && isRow) {
        yield { cells, line };
      } else if (text !== header!.text) strays.push(line);
    }
  }
  const sheets = sheetsOfGrid(rows(), { path, headerIsFirst: true });
  const warnings = [
    layout.hasUnnamed &&
      `${path}: the rows have more cells than the header has names, so the last columns are numbered.`,
    layout.names.includes('...') &&
      `${path}: some columns were printed as "...". Print the table with to_string(), or save it as CSV.`,
    strays.length > 0 &&
      `${path}, ${numbered('line', strays)}: not in the table's columns, so left out.`,
  ];
  return sheets.map((sheet) => withWarnings(sheet, ...warnings));
}
