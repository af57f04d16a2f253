import { toSureDigits } from '../../engine/numbers';
import { numberColumn, numberText, textColumn } from '../../engine/table';
import type { Column, TextColumn } from '../../engine/table';
import { convertUnit } from '../../engine/units';
import { plainNumber } from '../read/cells/Cells';
import type { Cells } from '../read/cells/Cells';
import { isFault, isMissing, parseQuantity } from '../read/cells/quantity';
import type { Quantity } from '../read/cells/quantity';
import { MULTIPLES } from '../read/cells/unitSpellings';
import { countAsVersions, wouldMerge } from '../read/cells/versionNumbers';
import { doubtfulMarkOf } from './doubtfulMark';
import type { Prior } from './priors';
import { CHOICE } from './terms';
import { countsParameters } from './unitInName';

/**
 * A column of numbers, or else of text. Cells such as `404.67 ± 3.65` give a second column for
 * their spread. A cell that is not a number in the column's unit is flagged, never guessed.
 */
export function toColumns(name: string, cells: Cells, rowCount: number, meaning: Prior): Column[] {
  if (cells.isPlain && meaning.broadKind === 'metric')
    return [plainColumn(name, cells, rowCount, meaning.unit)];
  const hasParameters = countsParameters(name) || listsModelSizes(name, cells);
  const quantities = cells.texts.map((text) => quantityOf(text, name, hasParameters));
  const counts = new Uint32Array(cells.texts.length);
  const { codes } = cells;
  for (let row = 0; row < codes.length; row++) counts[codes[row]!]!++;
  if (!holdsNumbers(name, cells, quantities, counts, meaning))
    return [toText(name, cells, rowCount)];

  const { unit, mixed } = unitOfColumn(cells, quantities, counts, meaning.unit);
  const converted = quantities.map((each) => each && inUnit(each, unit, mixed));
  const values = cells.takeNumbers(rowCount);
  const spreads = converted.some((each) => each?.spread !== undefined)
    ? values.map(() => NaN)
    : null;
  const isUnreadable = cells.texts.map((text, code) => !converted[code] && !isMissing(text));
  const unreadable = new Map<number, string>();
  for (let row = 0; row < (mixed ? rowCount : codes.length); row++) {
    const code = codes[row] ?? 0;
    if (code === 0) {
      // A cell that is held as a number is as bare as one that is held as text.
      if (!mixed || !isDoubtful(values[row]!, unit)) continue;
      unreadable.set(row, numberText(values[row]!));
      values[row] = NaN;
      continue;
    }
    values[row] = converted[code]?.value ?? NaN;
    if (spreads) spreads[row] = converted[code]?.spread ?? NaN;
    if (isUnreadable[code]) unreadable.set(row, cells.texts[code]!);
  }
  const mark = doubtfulMarkOf(cells, values);
  const column = {
    ...numberColumn(name, values, { unit, better: undefined }),
    ...(unreadable.size > 0 && { unreadable }),
    ...(mark && { mark }),
  };
  return spreads
    ? [column, numberColumn(`${name} ±`, spreads, { unit, statistic: 'std', statisticOf: name })]
    : [column];
}

/** Most columns: results with no unit, spread or word in any cell. */
function plainColumn(name: string, cells: Cells, rowCount: number, unit: string): Column {
  const { texts, codes } = cells;
  const values = cells.takeNumbers(rowCount);
  for (let row = 0; row < codes.length; row++)
    if (codes[row]) values[row] = plainNumber(texts[codes[row]!]!, '.');
  const mark = doubtfulMarkOf(cells, values);
  return { ...numberColumn(name, values, { unit, better: undefined }), ...(mark && { mark }) };
}

/** A size of `7B` or `1.5B` is a model's, while one of `64B` may be a message's, in bytes. */
function listsModelSizes(name: string, { texts }: Cells): boolean {
  if (!/^(model.?)?size$/i.test(name)) return false;
  const sizes = texts.filter((text) => !isMissing(text));
  return (
    sizes.every((text) => /^~?[\d.]+[BM]( |$)/i.test(text)) &&
    sizes.some((text) => /b$/i.test(text) && (/model/i.test(name) || parseFloat(text) % 2 > 0))
  );
}

function quantityOf(text: string, name: string, hasParameters: boolean): Quantity | undefined {
  // Elsewhere 5G is a network.
  if (/\d ?G$/.test(text) && !hasParameters) return undefined;
  const quantity = parseQuantity(text);
  const isBillions =
    quantity?.unit === 'B' &&
    (hasParameters || (/\d[bB]$/.test(text) && !/size|mem|byte/i.test(name)));
  return isBillions ? { ...quantity, unit: 'billion' } : quantity;
}

function holdsNumbers(
  name: string,
  { texts, numberCount }: Cells,
  quantities: readonly (Quantity | undefined)[],
  counts: Uint32Array,
  { broadKind: kind, keepsSpelling }: Prior,
): boolean {
  let [figures, words, faults] = [numberCount, 0, 0];
  let hasChoice = false;
  texts.forEach((text, code) => {
    if (quantities[code]) figures += counts[code]!;
    else if (isFault(text)) faults += counts[code]!;
    else if (!isMissing(text)) {
      words += counts[code]!;
      hasChoice ||= CHOICE.test(text);
    }
  });
  if (kind === 'metric') return 3 * figures >= words && (figures > 0 || faults === 0);
  if (figures === 0) return false;
  const some = (test: (text: string, quantity: Quantity) => boolean) =>
    quantities.some((quantity, code) => quantity && test(texts[code]!, quantity));
  // As numbers, a long id and a context of `4k` would lose what they say.
  if (some((text) => /^\d{16,}$/.test(text) && text !== String(Number(text)))) return false;
  if (countAsVersions(texts) || (kind && wouldMerge(texts))) return false;
  if (kind === undefined) return figures > words;
  if (keepsSpelling) {
    return words === 0 && !some((text, { value }) => text !== numberText(value));
  }
  // `auto` among batch sizes is a choice like the others, while one stray word is a slip.
  const isSlip = words > 0 && !hasChoice && words <= Math.max(1, figures / 100) && figures >= 3;
  return (
    (words === 0 || isSlip) &&
    !some((_, { unit }) => MULTIPLES.has(unit) && !countsParameters(name))
  );
}

/** The unit of the header where the cells convert to it, else the one that most cells have. */
function unitOfColumn(
  { numbers }: Cells,
  quantities: readonly (Quantity | undefined)[],
  counts: Uint32Array,
  stated: string,
): { unit: string; mixed: boolean } {
  const countByUnit = new Map<string, number>();
  quantities.forEach((each, code) => {
    if (each?.unit) countByUnit.set(each.unit, (countByUnit.get(each.unit) ?? 0) + counts[code]!);
  });
  const units = [...countByUnit].toSorted((a, b) => b[1] - a[1]).map(([unit]) => unit);
  const hasBare =
    numbers.some(Boolean) || quantities.some((each) => each?.unit === '' && each.value !== 0);
  const common = units.find((unit) => !MULTIPLES.has(unit)) ?? (hasBare ? undefined : units[0]);
  const fitsStated = units.some(
    (unit) => MULTIPLES.has(unit) || convertUnit(1, unit, stated) !== undefined,
  );
  if (common === undefined || (stated && fitsStated)) return { unit: stated, mixed: false };
  const convertible = units.filter((unit) => convertUnit(1, unit, common) !== undefined);
  return { unit: common, mixed: convertible.length > 1 || common === '%' };
}

/** Among `5 ms` and `2 s` a bare 3 could be either, and among percentages 0.9 could be 90%. */
function isDoubtful(bare: number, unit: string): boolean {
  return bare !== 0 && Math.abs(bare) <= (unit === '%' ? 1 : Number.MAX_VALUE);
}

function inUnit(quantity: Quantity, unit: string, mixed: boolean): Quantity | undefined {
  if (quantity.unit === '') return mixed && isDoubtful(quantity.value, unit) ? undefined : quantity;
  const multiple = MULTIPLES.has(unit) ? undefined : MULTIPLES.get(quantity.unit);
  const convert = (value: number) =>
    multiple ? toSureDigits(value * multiple) : convertUnit(value, quantity.unit, unit);
  const value = convert(quantity.value);
  const spread = quantity.spread === undefined ? undefined : convert(quantity.spread);
  return value === undefined ? undefined : { value, unit, spread };
}

function toText(name: string, cells: Cells, rowCount: number): TextColumn {
  const categories: string[] = [];
  const codeOf = new Map<string, number>();
  const codeFor = (text: string) =>
    codeOf.get(text) ?? codeOf.set(text, categories.push(text) - 1).get(text)!;
  // Each distinct text is looked up once, and not once for each of its rows.
  const known = new Int32Array(cells.texts.length).fill(-1);
  const codes = new Uint32Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const own = cells.codes[row] ?? 0;
    if (own === 0 && cells.numberCount > 0)
      codes[row] = codeFor(numberText(cells.numbers[row] ?? NaN));
    else codes[row] = known[own]! < 0 ? (known[own] = codeFor(cells.texts[own]!)) : known[own]!;
  }
  return { ...textColumn(name, []), categories, codes };
}
