/** Text for a terminal. Files are other people's, and an escape sequence in one must not run. */
import stripAnsi from 'strip-ansi';
import { abridged, CONTROLS, withoutControls } from '../engine/controls';
import { formatCount } from '../engine/format';

/** CI runners obey `::error::` at the start of a line, and `##[error]` or `##vso[…]` anywhere. */
const LEADING_COMMAND = /^([\s\p{Cf}]*:)(?=:\p{L})/u;
const INLINE_COMMAND = /##(?=[a-z]*\[)/gi;

/** One line, with nothing in it that a terminal or a CI runner would act on. */
export function printable(text: string): string {
  return withoutControls(stripAnsi(text))
    .replace(LEADING_COMMAND, '$1 ')
    .replace(INLINE_COMMAND, '## ');
}

/** JSON with those same characters escaped, so it reads back exactly. */
export function printableJson(value: unknown): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value)
    .replace(CONTROLS, escaped)
    .replace(INLINE_COMMAND, `#${escaped('#')}`);
}

/** Longer than anything that a person would read or copy, such as a prompt or a log in a cell. */
const LONGEST_LINE = 2000;

/** A sentence keeps its end, which says what to do, however long the name that it quotes. */
export function printableSentence(text: string): string {
  return printable(abridged(text, LONGEST_LINE));
}

/** Blocks of lines, with an empty line between them. A block without lines is left out. */
export function paragraphs(blocks: readonly (readonly string[])[]): string[] {
  return blocks.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

/** The last line of a list that was cut short, if it was. */
export function moreInJson(rest: number): string[] {
  return rest > 0 ? [`And ${formatCount(rest)} more, which --json lists.`] : [];
}
