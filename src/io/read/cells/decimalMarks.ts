import { guessKind } from '../../meaning/parseName';
import { quoted } from '../phrases';
import type { Sheet } from '../sheet';
import { MAY_BE_THOUSANDS, plainNumber } from './Cells';
import type { Cells, DecimalMark } from './Cells';
import { isWord, parseQuantity } from './quantity';

/**
 * Rewrites decimal commas as points. `1,5` and `0.125` show which mark a column uses. `1,234` and
 * `1.234` do not: they follow their column, else their file, else the size of their neighbours
 * or the way of the file's format, with a warning.
 */
export function withDecimalPoints(sheet: Sheet): Sheet {
  const { delimiter } = sheet;
  if (![...sheet.columns.values()].some(mayHaveOtherMark)) return sheet;
  const clues = [...sheet.columns].map(([name, cells]) => ({ name, cells, ...cluesOf(cells) }));
  if (!clues.some(({ shown, doubtful }) => doubtful ?? shown === ',')) return sheet;
  const hasFractions = (cells: Cells) => cells.numbers.some((value) => value % 1 > 0);
  const points = clues.filter(({ shown, cells }) => (shown ? shown === '.' : hasFractions(cells)));
  const commas = clues.filter(({ shown }) => shown === ',');
  // A setting of `4,8` may be a list and one of `1.2` a version, so the results weigh more.
  const results = (among: typeof clues) =>
    among.filter(({ name }) => guessKind(name) !== 'setting').length;
  const commasAreUsual =
    commas.length > 0 &&
    (delimiter === ';' ||
      (delimiter !== undefined && points.length === 0) ||
      results(commas) > results(points));

  const withCommas = commas.filter((each) => commasAreUsual || isMeasured(each, delimiter));
  const around = {
    delimiter,
    hasCommas: withCommas.length > 0,
    isSettled: commas.length + points.length > 0,
  };

  const warnings = [...sheet.warnings];
  const columns = new Map(sheet.columns);
  for (const each of clues) {
    const { name, cells, shown, doubtful } = each;
    let usesCommas = shown ? withCommas.includes(each) : commasAreUsual;
    const guess = doubtful && !commasAreUsual && guessMark(doubtful, cells, around);
    if (guess) {
      usesCommas = guess === ',';
      warnings.push(
        `${sheet.path}: ${quoted(doubtful)} in column ${name} could hold a decimal mark or a ` +
          `thousands separator. It was read as ${parseQuantity(doubtful, guess)!.value}. ` +
          'If that is wrong, switch it in Columns, or save the file without thousands separators.',
      );
    }
    if (usesCommas && (shown || doubtful))
      columns.set(name, cells.rewritten(shown ? withPoint : withMarksSwapped));
  }
  return { ...sheet, columns, warnings };
}

/** Only a comma, or a point before three digits, can be anything but a decimal point. */
function mayHaveOtherMark({ texts }: Cells): boolean {
  return texts.length > 1 && texts.some((text) => /,|\.\d{3}(?!\d)/.test(text));
}

/** Whether `12,5` in this column is a number, whatever the rest of the file does, and no list. */
function isMeasured({ name, cells }: { name: string; cells: Cells }, delimiter?: string): boolean {
  const kind = guessKind(name);
  if (kind) return kind === 'metric';
  const texts = cells.texts.slice(1, MOST_CLUES);
  const isTyped = delimiter !== undefined && delimiter !== ',';
  return texts.some(
    (text) => parseQuantity(text, ',')?.unit || (isTyped && /\d\d,\d\b/.test(text)),
  );
}

/** The likelier decimal mark of a column of `1,234` or `1.234`. None where a point is beyond doubt. */
function guessMark(
  doubtful: string,
  cells: Cells,
  around: { delimiter?: string; hasCommas: boolean; isSettled: boolean },
): DecimalMark | undefined {
  const { delimiter, hasCommas, isSettled } = around;
  if (doubtful.includes(',')) {
    if (!isSettled) return delimiter === ';' ? ',' : '.';
  } else if (delimiter !== ',' && standsAmongHundreds(cells)) {
    // Whatever pads 1.25 to `1.250` would not leave `980` bare.
    const isPadded = cells.texts.some((text) => /\.\d\d0/.test(text));
    if (hasCommas || (isPadded && !isSettled)) return ',';
    if (isPadded || (delimiter && !isSettled)) return '.';
  }
  // Cells from a spreadsheet follow its language, while a program prints a decimal point.
  const isFromSpreadsheet = delimiter === ';' || delimiter === '\t';
  return hasCommas || (isFromSpreadsheet && !isSettled) ? '.' : undefined;
}

/** Beside `980`, `1.250` is more likely 1250 than 1.25. */
function standsAmongHundreds({ texts, numbers }: Cells): boolean {
  const whole = texts.slice(1, MOST_CLUES).filter((text) => /^[^.]*\d[^.]*$/.test(text));
  const values = whole.flatMap((text) => parseQuantity(text)?.value || []);
  const someValue = (test: (value: number) => boolean) => values.some(test) || numbers.some(test);
  return (
    someValue((value) => value >= 100) && !someValue((value) => value >= 1000 || value % 1 > 0)
  );
}

const MOST_CLUES = 5000;

function cluesOf({ texts }: Cells): { shown?: DecimalMark; doubtful?: string } {
  const votes = { '.': 0, ',': 0, words: 0 };
  let doubtful: string | undefined;
  for (const text of texts.slice(1, MOST_CLUES)) {
    const isPlain = !Number.isNaN(plainNumber(text, '.'));
    if (!isPlain && isWord(text)) votes.words++;
    if (isPlain ? !text.includes('.') : !/[.,]/.test(text) || /\d:/.test(text)) continue;
    const asPoint = isPlain || parseQuantity(text);
    const asComma = isPlain ? MAY_BE_THOUSANDS.test(text) : parseQuantity(text, ',');
    if (asPoint && asComma) doubtful ??= text;
    else if (asPoint ?? asComma) votes[asPoint ? '.' : ',']++;
  }
  if (votes.words > Math.min(texts.length, MOST_CLUES) / 2) return {};
  if (votes['.'] + votes[','] === 0) return { doubtful };
  return { shown: votes[','] > votes['.'] ? ',' : '.' };
}

function withPoint(text: string): string | undefined {
  return parseQuantity(text, ',') && text.replaceAll('.', '').replaceAll(',', '.');
}

/** `1.250` becomes `1,250`, which still shows that it could be read the other way. */
function withMarksSwapped(text: string): string | undefined {
  return parseQuantity(text, ',') && text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
}
