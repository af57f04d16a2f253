import { guessKind } from '../../meaning/parseName';
import { isDict, isQuantity, isWord } from '../cells/quantity';
import { unitOf } from '../cells/unitSpellings';

type Texts = readonly string[];

export interface Header {
  /** The rows before this one are titles, comments or log lines. */
  readonly start: number;
  /** The first row of data. */
  readonly end: number;
  /** Empty when there is no header. */
  readonly names: Texts;
  readonly numericColumns: readonly number[];
  /** By column, from a row of units under the names. */
  readonly units?: Texts;
}

export function filledCount(cells: Texts): number {
  return cells.reduce((count, cell) => count + Number(cell !== ''), 0);
}

export function extentOf(cells: Texts): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}

/** A header has words where the rows below it have numbers. */
export function headsNumbers(cells: Texts, numericColumns: readonly number[]): boolean {
  const words = numericColumns.filter((at) => isWord(cells[at] ?? '')).length;
  const numbers = numericColumns.filter((at) => isQuantity(cells[at] ?? '')).length;
  return words > numbers && words >= (numericColumns.length - 1) / 2;
}

/** Finds the header among the first rows of a table, none of them blank. */
export function findHeader(rows: readonly Texts[]): Header {
  const leastFilled = rows.some((row) => filledCount(row) > 1 && row.some(isQuantity)) ? 2 : 1;
  const isData = (row: Texts) =>
    filledCount(row) >= leastFilled && row.some(isQuantity) && !row[0]!.startsWith('# ');
  // A log line or a fact such as `GPUs,8` has a number too, but no header of its width.
  const isSupported = (row: Texts, at: number) =>
    rows.slice(0, at).some((above) => above.length === row.length && !isData(above)) ||
    [rows[at + 1], rows[at + 2]].every((below) => below?.length === row.length && isData(below));
  const supported = rows.findIndex((row, at) => isData(row) && isSupported(row, at));
  const firstData = supported < 0 ? rows.findIndex(isData) : supported;
  if (firstData < 0) {
    const start = rows.indexOf(bestOf(rows.filter((row, at) => at === 0 || !row.some(isDict))));
    return { start, end: start + 1, names: rows[start]!, numericColumns: [] };
  }

  const dataEnd = rows.findIndex((row, at) => at > firstData + 1 && !isData(row));
  const data = rows.slice(firstData, dataEnd < 0 ? undefined : dataEnd);
  const numericColumns = numericColumnsOf(data);
  const above = rows.slice(0, firstData);
  const isWide = (row: Texts) => filledCount(row) >= Math.min(2, filledCount(data[0]!));
  const heading = above.filter((row) => isWide(row) && headsNumbers(row, numericColumns));
  const candidates = heading.filter((row) => !isUnitsRow(row));

  if (heading.length === 0) {
    const below = numericColumnsOf(data.slice(1));
    if (isHeaderWithNumbers(data[0]!, below)) {
      return { start: firstData, end: firstData + 1, names: data[0]!, numericColumns: below };
    }
    const sameWidth = above.filter(
      (row) => isWide(row) && !isData(row) && row.length === data[0]!.length,
    );
    if (sameWidth.length === 0)
      return { start: firstData, end: firstData, names: [], numericColumns };
    candidates.push(...sameWidth);
  }

  const fitting = candidates.filter((row) => row.length === data[0]!.length);
  const main = bestOf([fitting, candidates, heading].find((each) => each.length > 0)!);
  let start = rows.indexOf(main);
  let end = start + 1;
  // A header that does not tell its columns apart goes on in the rows next to it.
  const tellsApart = (row: Texts) =>
    above.includes(row) &&
    !isUnitsRow(row) &&
    row.every((cell) => !cell || isWord(cell)) &&
    !hasRepeats(joinLevels([main, row]));
  const isLevel = (row?: Texts) =>
    row?.length === main.length && (heading.includes(row) || tellsApart(row));
  const isGroups = (row?: Texts) => row?.length === main.length && filledCount(row.slice(1)) > 0;
  const names = () => joinLevels(rows.slice(start, end));
  while (isLevel(rows[end]) && hasRepeats(names())) end++;
  while (isGroups(rows[start - 1]) && hasRepeats(names())) start--;
  const units = rows[end];
  if (end >= firstData || !givesUnits(units!, numericColumns))
    return { start, end, names: names(), numericColumns };
  const spellings = units!.map(unbracketed).map((unit) => (unitOf(unit) ? unit : ''));
  return { start, end: end + 1, names: names(), numericColumns, units: spellings };
}

/** Markdown has one row for a header, so authors write its second level as the first row of data. */
export function headerAtTop(rows: readonly Texts[]): Header {
  const [top = [], second = [], ...data] = rows;
  const numeric = second[0] === '' && second.length === top.length ? numericColumnsOf(data) : [];
  const lower = second.filter(Boolean);
  const isLevel =
    numeric.length > 1 &&
    !lower.some(isQuantity) &&
    2 * lower.filter((cell) => guessKind(cell) === 'metric').length > numeric.length;
  const levels = isLevel ? [top, second] : [top];
  return { start: 0, end: levels.length, names: joinLevels(levels), numericColumns: [] };
}

function numericColumnsOf(data: readonly Texts[]): number[] {
  return [...(data[0] ?? []).keys()].filter((at) => {
    const cells = data.map((row) => row[at] ?? '');
    return cells.filter(isQuantity).length > cells.filter(isWord).length;
  });
}

/** As in `model,p50,99` or `model,1,2,4`. */
function isHeaderWithNumbers(row: Texts, numericBelow: readonly number[]): boolean {
  const namesSomething = (cell: string) => isWord(cell) && guessKind(cell) !== undefined;
  return (
    headsNumbers(row, numericBelow) ||
    numericBelow.some((at) => namesSomething(row[at] ?? '')) ||
    /^(model|config|name|method|device|backend)$/i.test(row[0]!)
  );
}

/** The fullest row, then the one with the most familiar names, then the first. */
function bestOf(rows: readonly Texts[]): Texts {
  const familiar = (row: Texts) => row.filter((cell) => guessKind(cell) !== undefined).length;
  const fullness = (row: Texts) => filledCount(row.slice(1));
  return rows.toSorted((a, b) => fullness(b) - fullness(a) || familiar(b) - familiar(a))[0]!;
}

function isUnitsRow(row: Texts): boolean {
  const words = row.map(unbracketed).filter(isWord);
  const units = words.filter((word) => unitOf(word));
  return units.length > 0 && units.length >= words.length - Number(/^units?$/i.test(row[0]!));
}

/** One known unit must stand over numbers, or a failed run called `B` would pass for bytes. */
function givesUnits(row: Texts, numericColumns: readonly number[]): boolean {
  const overNumbers = numericColumns.map((at) => unbracketed(row[at] ?? ''));
  const isName = (cell: string, at: number) =>
    isWord(cell) && cell === unbracketed(cell) && !numericColumns.includes(at);
  return (
    overNumbers.some((cell) => isWord(cell) && unitOf(cell)) &&
    (isUnitsRow(row) || !row.some(isName))
  );
}

function unbracketed(text: string): string {
  return text.replace(/^[([](.*)[)\]]$/, '$1');
}

function hasRepeats(names: Texts): boolean {
  return new Set(names.filter(Boolean)).size < filledCount(names);
}

/** Levels are joined with dots. A gap in the top level, or a name in both, is a merged cell. */
export function joinLevels(levels: readonly Texts[]): Texts {
  const [top = [], ...lower] = levels;
  if (lower.length === 0) return top;
  let group = '';
  return top.map((cell, at) => {
    group = cell || group;
    return [...new Set([group, ...lower.map((level) => level[at])])].filter(Boolean).join('.');
  });
}
