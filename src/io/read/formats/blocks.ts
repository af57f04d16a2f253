import { pairs, range } from 'd3-array';
import { parseName } from '../../meaning/parseName';
import { Cells } from '../cells/Cells';
import { isQuantity, isWord } from '../cells/quantity';
import { freeName, withoutRows } from '../sheet';
import type { Sheet } from '../sheet';
import { filledCount, findHeader, joinLevels } from './header';
import type { Header } from './header';
import type { RowQueue } from './RowQueue';

/**
 * A sheet made by hand often stacks blocks, each with a title and a header. The headers may be
 * alike or hold numbers, so a block is known by the name in its corner, which they all share.
 */

type Texts = readonly string[];

/** The most rows from a block's first title to its header. */
const BLOCK_HEAD_ROWS = 5;

export interface Block {
  /** The last row of its header. */
  readonly names: Texts;
  /** The line above its header, if it has one. */
  readonly title: string | undefined;
}

export function blockOf(rows: readonly Texts[], { start, end, units }: Header): Block {
  const title = rows[start - 1]?.find(Boolean);
  return { names: rows[end - (units ? 2 : 1)] ?? [], title };
}

/** The header of the block that starts with the row `first`, if one does. */
export function nextBlockHeader(first: Texts, queue: RowQueue, above: Block): Header | undefined {
  const rows = [first, ...queue.head(2 * BLOCK_HEAD_ROWS).map(({ cells }) => cells)];
  const [corner = ''] = above.names;
  const start = rows.slice(0, BLOCK_HEAD_ROWS).findIndex((cells) => cells[0] === corner);
  const [titles, names] = [rows.slice(0, start), rows[start]];
  if (!isWord(corner) || !names || start === 0 || filledCount(names) < 2) return undefined;
  if (titles.some((cells) => cells.some(isQuantity) || cells[0]![0] === '#')) return undefined;
  if (names.every((cell, at) => cell === above.names[at]))
    return areRivals(above.title, titles.at(-1)!.find(Boolean)!) ? findHeader(rows) : undefined;
  if (!names.some(isQuantity)) return undefined;
  // Steps such as 2, 4, 8 name nothing without the title. Figures that are not whole are results.
  if (names.some((cell) => isQuantity(cell) && !/^\d+$/.test(cell))) return undefined;
  const joined = joinLevels([names.map((_, at) => titles.at(-1)![at] ?? ''), names]);
  const titled = names.map((cell, at) => (isQuantity(cell) ? joined[at]! : cell));
  return { start, end: start + 1, names: titled, numericColumns: [] };
}

/** A text that has a line of the table to itself. */
export interface Subtitle {
  readonly title: string;
  /** How many rows come before it. */
  readonly start: number;
  /** Whether it was kept as a row, since a failed run looks the same. */
  readonly isRow: boolean;
}

/** Blocks under one header. If each has a title, and all list the same name, the titles become a column. */
export function withSubtitles(sheet: Sheet, subtitles: readonly Subtitle[]): Sheet | undefined {
  const [names] = sheet.columns.values();
  if (!names || subtitles.length < 2 || subtitles[0]!.start > 0) return undefined;
  const blocks = subtitles.map(({ start, isRow }, at) =>
    range(start + Number(isRow), subtitles[at + 1]?.start ?? sheet.rowCount),
  );
  const listed = blocks.map((rows) => new Set(rows.map((row) => names.at(row))));
  const areBlocks =
    pairs(subtitles).every(([a, b]) => areRivals(a.title, b.title)) &&
    pairs(listed).every(([a, b]) => [...a].some((name) => b.has(name))) &&
    subtitles.every(({ title }, at) => !listed.at(at - 1)!.has(title));
  if (!areBlocks) return undefined;
  const titles = new Cells();
  blocks.forEach((rows, at) => rows.forEach((row) => titles.set(row, subtitles[at]!.title)));
  const columns = new Map(sheet.columns).set(freeName('table', sheet.columns), titles);
  return withoutRows({ ...sheet, columns }, (row) => titles.at(row) === '');
}

/** True of `FP16` and `INT8`, while `Run 1` and `Run 2`, or two times of day, head repeats. */
function areRivals(one: string | undefined, other: string): boolean {
  const isRepeat =
    /\d:\d\d|\d{4}-\d\d/.test(other) || parseName(other.replace(/\P{L}+$/u, '')).sort === 'repeat';
  return one !== undefined && one !== other && !isRepeat;
}
