import { guessKind } from '../../meaning/parseName';
import { quoted } from '../phrases';
import { mapColumns } from '../sheet';
import type { Sheet } from '../sheet';
import { endsInDigit, isFault, isQuantity, isWord } from './quantity';

const WITH_REMARK = /^(.{1,40}?) ?(?:\(([^()]{1,60})\)|[🏆🥇🥈🥉⭐🚀🔥⚡✅]\ufe0f?)$/u;
/** What a figure with a unit is of, as in `9.1 GB VRAM`. */
const WITH_NOUN = /^(.{1,40}?[\p{L}%]) (\p{L}[\p{L} ]{1,30})$/u;
const AMID_WORDS = /^(\d[\d.,]{0,20}) (\D{1,30} \D{1,30})$/;
const COMPARISON = /^[+−↑↓-]?[\d.,]+ ?[x×%]( \w+)?$|^baseline$/i;

/** Reads `4.5 GB (19%)`, `9 GB VRAM` and `31.2 🏆` as figures, or the best row may be left out. */
export function withoutRemarks(sheet: Sheet): Sheet {
  const warnings = [...sheet.warnings];
  const plain = mapColumns(sheet, (cells, name) => {
    const kind = guessKind(name);
    if (cells.isPlain || kind === 'setting' || kind === 'label') return cells;
    const hasNouns = kind === 'metric' || shareNoun(cells.texts);
    const figureOf = (text: string) =>
      figureBeforeRemark(text, kind === 'metric') ??
      (hasNouns ? nounIn(text)?.figure : undefined) ??
      (kind === 'metric' ? figureAmidWords(text) : undefined);
    const example = cells.texts.find((text) => !endsInDigit(text) && figureOf(text));
    if (!example) return cells;
    warnings.push(
      `${sheet.path}: remarks after the figures in column ${name} were left out, ` +
        `so ${quoted(example)} was read as ${figureOf(example)!}.`,
    );
    return cells.rewritten(figureOf);
  });
  return { ...plain, warnings };
}

/** Under an unfamiliar name `4 (2x2)` may be a setting, so there only a comparison counts. */
function figureBeforeRemark(text: string, isMetric: boolean): string | undefined {
  if (/[\w%]/.test(text.at(-1) ?? '')) return undefined;
  const [, figure, remark] = WITH_REMARK.exec(text) ?? [];
  if (!figure || !isQuantity(figure)) return undefined;
  if (remark === undefined) return figure;
  // A unit or a spread in brackets belongs to the figure.
  if (/^[^\d.]/.test(remark) && isQuantity(`${figure} ${remark}`)) return `${figure} ${remark}`;
  if ([text, remark, ...remark.split(/\W+/)].some(isFault)) return undefined;
  return isMetric || COMPARISON.test(remark) ? figure : undefined;
}

/** The rate in `6.2 output tok/s`, or in `412 [#/sec] (mean)`. */
function figureAmidWords(text: string): string | undefined {
  const [, figure, rest = ''] = AMID_WORDS.exec(text) ?? [];
  const words = rest.replace('#/sec', 'req/s').split(/[ ()[\]]+/);
  const rate = words.find((word) => word.includes('/') && isQuantity(`${figure} ${word}`));
  return rate && !words.some(isFault) ? `${figure} ${rate}` : undefined;
}

function nounIn(text: string): { figure: string; noun: string } | undefined {
  const [, figure, noun] = (text.includes(' ') && WITH_NOUN.exec(text)) || [];
  if (!figure || !noun || !isQuantity(figure) || isQuantity(text)) return undefined;
  // `60 s timeout` is no time of 60 s, and `7B chat` no size.
  return [noun, ...noun.split(' ')].some(isFault) || /\d[BMk]$/i.test(figure)
    ? undefined
    : { figure, noun };
}

/** Under an unfamiliar name, words after a figure may tell configs apart, unless only the figures differ. */
function shareNoun(texts: readonly string[]): boolean {
  const noun = nounIn(texts[1] ?? '')?.noun;
  return (
    !!noun &&
    texts.length > 2 &&
    texts.every((text) => !isWord(text) || nounIn(text)?.noun === noun)
  );
}
