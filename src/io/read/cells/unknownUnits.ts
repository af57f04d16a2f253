import { greatest, rollups } from 'd3-array';
import { guessKind } from '../../meaning/parseName';
import { mapColumns } from '../sheet';
import type { Sheet } from '../sheet';
import { endsInDigit, isQuantity, isWord } from './quantity';

const FIGURE_AND_WORD = /^([+-]?\d[\d.,\s]{0,24}?)\s?(\p{L}[\p{L}/·²³]{0,23})$/u;
const MOST_UNITS = 3;
const SAMPLED_TEXTS = 200;

/**
 * Reads a column of `13,7 Wörter/Minute` as figures, in the unit as it is written. Only the whole
 * column can show that the word is a unit: nearly every cell has it, after another figure each.
 */
export function withUnknownUnits(sheet: Sheet): Sheet {
  return mapColumns(sheet, (cells, name) => {
    if (cells.isPlain || !holdsUnknownUnit(name, cells.texts.slice(1, SAMPLED_TEXTS))) return cells;
    return cells.rewritten((text) => {
      const parts = partsOf(text);
      return parts && `${parts.figure} [unit: ${parts.unit}]`;
    });
  });
}

function holdsUnknownUnit(name: string, texts: readonly string[]): boolean {
  if (texts.every(endsInDigit)) return false;
  const words = texts.filter(isWord);
  const found = words.flatMap((text) => partsOf(text) ?? []);
  if (found.length < words.length || 2 * found.length <= texts.length) return false;
  const kind = guessKind(name);
  if (kind) return kind === 'metric';
  // Under an unfamiliar name, `4 GPUs` is a setting and `3.5 Turbo` a model.
  const counts = rollups(
    found,
    ({ length }) => length,
    ({ unit }) => unit,
  );
  return (
    counts.length <= MOST_UNITS &&
    greatest(counts, ([, count]) => count)![1] > Math.max(1, 0.6 * found.length) &&
    found.some(({ figure }) => /[.,]/.test(figure))
  );
}

function partsOf(text: string): { figure: string; unit: string } | undefined {
  const [, figure, unit] = FIGURE_AND_WORD.exec(text) ?? [];
  return figure && unit && isQuantity(figure) && !isQuantity(text) ? { figure, unit } : undefined;
}
