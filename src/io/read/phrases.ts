import { formatCount, listOf } from '../../engine/format';
import { withoutSecretsInText } from './secretText';

/** Pieces that the readers' errors and warnings share. */

const LONGEST_QUOTE = 40;
const MOST_LISTED = 3;

export function quoted(text: string): string {
  const safe = withoutSecretsInText(text.slice(0, 10 * LONGEST_QUOTE));
  const line = safe.slice(0, LONGEST_QUOTE).replace(/\s+/g, ' ');
  return `"${line}${safe.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[]): string {
  const rest = items.length - MOST_LISTED;
  const shown = rest > 0 ? [...items.slice(0, MOST_LISTED), `${formatCount(rest)} more`] : items;
  return listOf(shown.map(String));
}

/** "line 4", "lines 4 and 9". */
export function numbered(noun: string, numbers: readonly (string | number)[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listed(numbers)}`;
}

export function lineAt(text: string, offset: number): number {
  return 1 + countOccurrences(text.slice(0, offset), '\n');
}

export function countOccurrences(text: string, part: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) count++;
  return count;
}

/** For the end of a file that was still being written, or whose tool was stopped. */
export function cutShort(path: string, line: number, what: string): string {
  return `${path}, line ${line}: this ${what} is cut short, so it was left out.`;
}
