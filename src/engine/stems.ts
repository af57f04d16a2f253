import { firstRows, partitionBy } from './partition';
import { cellsOf, cellText, withCategories } from './table';
import type { Column, TextColumn } from './table';

/** A run's name often holds its seed or its load too. Its stem is the rest, which names the config. */

const COUNTED = /(^|[\s_/,.-]+)(run|rep|repeat|seed|attempt)[\s_=#-]?\d+(?=$|[\s_/,.-])/i;
const BEFORE_FIGURE =
  /(?:^|[\s_/,.-]+)(?:(run|rep|repeat|seed|iter|conc|rate)[\s_=#-]|([a-z]*)=?)$/i;
const COUNTER_WORDS =
  'run repeat repetition replicate attempt trial try iteration round fold sample'.split(' ');
const BEFORE_TEXT = /(?:^|[\s_/,.=-]+)$/;

/**
 * The names without the number of a repeat, and without what the `free` columns say. A word that
 * merely equals such a cell, as the 2 of `tp2` may equal a seed, is kept.
 */
export function stemOf(
  names: TextColumn,
  counters: readonly Column[],
  free: readonly Column[],
): TextColumn {
  const texts = partitionBy(names);
  const rowOf = counters.length + free.length > 0 ? firstRows(texts) : [];
  /** Null unless every name holds the cell of each of its rows. */
  const without = (
    stems: readonly string[],
    column: Column,
    mayPrecede: (letters: string) => boolean,
  ) => {
    const shorter: string[] = [];
    const isInAll = stems.every(
      (stem, code) =>
        (shorter[code] = withoutWord(stem, cellText(column, rowOf[code]!), mayPrecede)) !== stem,
    );
    const cells = cellsOf(column);
    return isInAll && names.codes.every((code, row) => Object.is(cells[row], cells[rowOf[code]!]))
      ? shorter
      : null;
  };
  // `run1` and `run2` alone are names, but beside `base` and `tuned` they count repeats.
  const ifTelling = (stems: string[] | null) =>
    stems?.some((stem) => stem !== stems[0]) ? stems : null;

  let stems = free.reduce(
    (sofar, column) => without(sofar, column, () => true) ?? sofar,
    names.categories,
  );
  for (const counter of counters) {
    // `s1` and `seed1` both spell out a seed.
    const words = counter.role === 'seed' ? ['seed'] : COUNTER_WORDS;
    const starts = (letters: string) => words.some((word) => word.startsWith(letters));
    stems =
      ifTelling(without(stems, counter, starts)) ??
      without(stems, counter, (letters) => letters.length > 2 && starts(letters)) ??
      stems;
  }
  if (stems.some((stem) => COUNTED.test(stem))) {
    const shorter = stems.map((stem) => stem.replace(COUNTED, ''));
    const mayName = stems.some((stem) => COUNTED.exec(stem)?.[2]?.toLowerCase() === 'run');
    stems = mayName ? (ifTelling(shorter) ?? stems) : shorter;
  }
  if (stems === names.categories) return names;
  const trimmed = stems.map((stem) => stem.replace(/^[\s_/,.-]+/, ''));
  return withCategories(names, trimmed);
}

/** `text` without its last word that is `value`, or that is letters and then `value`, as `c32` is. */
function withoutWord(
  text: string,
  value: string,
  mayPrecede: (letters: string) => boolean,
): string {
  const [lower, wanted] = [text.toLowerCase(), value.toLowerCase()];
  for (let at = value ? lower.length - wanted.length : -1; at >= 0; at--) {
    if (!lower.startsWith(wanted, at)) continue;
    const [before, after] = [lower.slice(0, at), text.slice(at + value.length)];
    const start = (/^\d/.test(value) ? BEFORE_FIGURE : BEFORE_TEXT).exec(before);
    const isInNumber = /\d\.$/.test(before) || /^\.\d/.test(after);
    const isWord = start && !isInNumber && /^($|[\s_/,.-])/.test(after);
    if (isWord && mayPrecede(start[1] ?? start[2] ?? '')) return text.slice(0, start.index) + after;
  }
  return text;
}
