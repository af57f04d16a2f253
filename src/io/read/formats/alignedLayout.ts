import { guessKind } from '../../meaning/parseName';
import { isQuantity } from '../cells/quantity';

/** Where the columns of a table of spaces lie. */
export interface Alignment {
  readonly names: readonly string[];
  /** A line that does not keep to the layout gives another number of cells. */
  split(line: string): string[];
  readonly hasUnnamed?: boolean;
}

/** From `start` up to `end`, in code points, by which printers pad their cells. */
interface Extent {
  start: number;
  end: number;
}

const WIDEST_LINE = 2 ** 16;

/** The layout that fits a header and its first lines of data, if any does. */
export function alignmentOf(header: string, lines: readonly string[]): Alignment | undefined {
  if ([header, ...lines].some((line) => line.length > WIDEST_LINE)) return undefined;
  // Bars set columns apart themselves.
  if (header.includes(' | ')) return undefined;
  const atGaps = (line: string) => line.trim().split(/\s{2,}|\t/);
  const atSpaces = (line: string) => line.trim().split(/\s+/);
  const allHave = (split: Alignment['split'], count: number) =>
    count > 1 && lines.every((line) => split(line).length === count);
  const gappedNames = atGaps(header);
  if (allHave(atGaps, gappedNames.length) && !hasRunOnCells(gappedNames, lines.map(atGaps))) {
    return { names: gappedNames, split: atGaps };
  }
  const names = atSpaces(header);
  if (allHave(atSpaces, names.length)) return { names, split: atSpaces };
  if (lines.some((line) => atGaps(line).length > 1)) {
    // One odd line, such as a closing remark, should not hide the table above it.
    const gapped = lines.filter((line) => atGaps(line).length > 1);
    const withoutOdd = gapped.length < lines.length ? alignmentOf(header, gapped) : undefined;
    const byPosition = layoutByPosition(header, lines);
    const findsMore = withoutOdd && withoutOdd.names.length > (byPosition?.names.length ?? 0);
    return findsMore ? withoutOdd : byPosition;
  }

  const widths = lines.map((line) => atSpaces(line).length).toSorted((a, b) => a - b);
  const width = widths[widths.length >> 1]!;
  const isMostlyNumbers = atSpaces(lines[0]!).filter(isQuantity).length >= width / 2;
  if (!isMostlyNumbers || width < names.length || names.length < 2) return undefined;
  const padded = Array.from({ length: width }, (_, at) => names[at] ?? '');
  return { names: padded, split: atSpaces, hasUnnamed: width > names.length };
}

/** One space may part two numbers, or a column that is flush right from one that is flush left. */
function hasRunOnCells(names: readonly string[], rows: readonly string[][]): boolean {
  const areNumbers = (cell: string) => cell.includes(' ') && cell.split(' ').every(isQuantity);
  const isNumberAndWord = (cell: string) => /^[\d.]+ \p{L}/u.test(cell) && !isQuantity(cell);
  return (
    rows.flat().some(areNumbers) ||
    names.some(
      (name, at) =>
        name.includes(' ') &&
        guessKind(name.slice(0, name.lastIndexOf(' '))) === 'metric' &&
        rows.every((cells) => isNumberAndWord(cells[at]!)) &&
        rows.every((cells) => cells[at]!.split(' ').length === name.split(' ').length),
    )
  );
}

/** Columns are where the data has ink. Each word of the header joins the column it stands over. */
function layoutByPosition(header: string, lines: readonly string[]): Alignment | undefined {
  const words = spansOf([header]);
  const spans: Extent[] = [];
  for (const span of spansOf(lines)) {
    const last = spans.at(-1);
    const isOneSpaceOn = last && span.start === last.end + 1;
    const ownWords = words.filter((word) => overlap(word, span) && !(last && overlap(word, last)));
    const continuesName = ownWords.every(
      (word) => word.start !== span.start && word.end !== span.end,
    );
    // Only the first column, an index, may have no name over it.
    const followsUnnamed = spans.length > 1 && !words.some((word) => overlap(word, last!));
    if (isOneSpaceOn && (continuesName || followsUnnamed)) last.end = span.end;
    else spans.push(span);
  }
  if (spans.length < 2) return undefined;
  if (words.some((word) => spans.filter((span) => overlap(word, span)).length > 1))
    return undefined;
  spans.push(...emptyColumns(words, spans));
  spans.sort((a, b) => a.start - b.start);

  const characters = Array.from(header);
  const parts = spans.map((): string[] => []);
  words.forEach((word, at) => {
    parts[columnOf(word, words[at - 1], spans, words)]!.push(
      characters.slice(word.start, word.end).join(''),
    );
  });
  const names = parts.map((part) => part.join(' '));
  // Only the index that pandas prints goes without a name.
  if (names.includes('', 1)) return undefined;
  return { names, split: (line) => splitByPosition(line, spans) };
}

/** Once each column of data has its name, a word that stands apart over nothing heads no other. */
function emptyColumns(words: readonly Extent[], spans: readonly Extent[]): Extent[] {
  const meets = (span: Extent, others: readonly Extent[]) =>
    others.some((each) => overlap(span, each));
  if (!spans.slice(1).every((span) => meets(span, words))) return [];
  const standsApart = ({ start, end }: Extent) =>
    !words.some((other) => other.end === start - 1 || other.start === end + 1);
  return words.filter((word) => !meets(word, spans) && standsApart(word));
}

function columnOf(
  word: Extent,
  before: Extent | undefined,
  spans: readonly Extent[],
  words: readonly Extent[],
): number {
  const over = spans.findIndex((span) => overlap(word, span));
  if (over >= 0) return over;
  const right = spans.findIndex((span) => span.start >= word.end);
  if (right <= 0) return right === 0 ? 0 : spans.length - 1;
  const left = spans[right - 1]!;
  const leftIsFlushRight = words.some(({ end }) => end === left.end);
  const rightIsFlushLeft = words.some(({ start }) => start === spans[right]!.start);
  const followsOn = before !== undefined && word.start === before.end + 1;
  return followsOn && (rightIsFlushLeft || !leftIsFlushRight) ? right - 1 : right;
}

/** A word joins the column it touches, so a later, longer value is never cut in two. */
function splitByPosition(line: string, spans: readonly Extent[]): string[] {
  const characters = Array.from(line);
  const cells = spans.map((): string[] => []);
  let column = 0;
  for (const word of spansOf([line])) {
    while (column + 1 < spans.length && spans[column + 1]!.start < word.end) {
      if (overlap(word, spans[column]!)) return [];
      column++;
    }
    cells[column]!.push(characters.slice(word.start, word.end).join(''));
  }
  return cells.map((words) => words.join(' '));
}

/** The stretches in which any of the lines has something other than a space. */
function spansOf(lines: readonly string[]): Extent[] {
  const inked: boolean[] = [];
  for (const line of lines) {
    Array.from(line).forEach((character, at) => (inked[at] ||= character.trim() !== ''));
  }
  const spans: Extent[] = [];
  inked.forEach((ink, at) => {
    if (ink && inked[at - 1]) spans.at(-1)!.end = at + 1;
    else if (ink) spans.push({ start: at, end: at + 1 });
  });
  return spans;
}

function overlap(a: Extent, b: Extent): boolean {
  return a.start < b.end && b.start < a.end;
}
