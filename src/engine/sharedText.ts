import { memoizePer } from './memoize';
import type { Column, TextColumn } from './table';

/** Long names tend to differ in a few words, and those must not be the ones that get cut. */

const WORD = /[^\s/,_.-]+(\.\d+)*[\s/,_.-]*|[\s/,_.-]+/g;
const LONGEST_PLAIN_CELL = 20;
const NOTHING_SHARED = { head: '', tail: '' };

/** The whole words that all the long texts of a column share at each end. */
const sharedEnds = memoizePer((column: TextColumn) => {
  const texts = column.categories.filter(Boolean);
  if (texts.length < 2 || texts.every(({ length }) => length <= LONGEST_PLAIN_CELL))
    return NOTHING_SHARED;
  const words = texts[0]!.match(WORD)!;
  let [head, tail] = ['', ''];
  const isShared = (start: string, end: string) =>
    texts.every(
      (text) =>
        text.length > start.length + end.length && text.startsWith(start) && text.endsWith(end),
    );
  while (words.length > 1 && isShared(head + words[0], tail)) head += words.shift();
  while (words.length > 1 && isShared(head, words.at(-1) + tail)) tail = words.pop() + tail;
  return { head, tail };
});

/** A cell's text as what its column shares before it, what is its own, and what is shared after. */
export function splitShared(column: Column | undefined, text: string): [string, string, string] {
  const { head, tail } = column?.type === 'text' && text ? sharedEnds(column) : NOTHING_SHARED;
  const fits = text.startsWith(head) && text.endsWith(tail);
  return fits ? [head, text.slice(head.length, text.length - tail.length), tail] : ['', text, ''];
}

export function shortCell(column: Column | undefined, text: string): string {
  const [head, own, tail] = splitShared(column, text);
  return `${head.length > 3 ? '…' : head}${own}${tail.length > 3 ? '…' : tail}`;
}

/** Distinct texts cut down to be typed: without the words that all have, and then from the start. */
export function shortLabels(texts: readonly string[]): string[] {
  if (texts.every(({ length }) => length <= LONGEST_PLAIN_CELL)) return [...texts];
  const lists = texts.map((text) => text.replace(/\.[a-z]{2,7}$/i, '').split(/[\s/,-]+/));
  const own = lists.map((words) => {
    const kept = words.filter((word) => !lists.every((list) => list.includes(word)));
    return kept.length > 0 ? kept : words.slice(-1);
  });
  const ends = own.map((words) =>
    words.reduceRight((label, word, at) =>
      words.slice(at).join('-').length <= LONGEST_PLAIN_CELL ? `${word}-${label}` : label,
    ),
  );
  const { size } = new Set(texts);
  const whole = own.map((words) => words.join('-'));
  return [ends, whole].find((labels) => new Set(labels).size === size) ?? [...texts];
}
