import type { RequestStore } from '../../requests/RequestStore';
import type { Cell } from '../cells/Cells';
import type { Json } from './JsonScanner';

export interface Source {
  readonly path: string;
  /** Takes the fraction of this file that has been read. */
  readonly onProgress: (fraction: number) => void;
  /** Takes the requests behind the runs. Without it, they are lists like any other. */
  readonly requests?: RequestStore;
  /** The rows in a value of JSON, where the user has said where they are. */
  readonly recordsIn?: (value: Json) => Iterable<ReadonlyMap<string, Cell>>;
}

/** Each line with its number, without holding them all at once. */
export function* linesOf(
  text: string,
  onProgress?: Source['onProgress'],
): Generator<{ text: string; line: number }> {
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = indexOrEnd(text, '\n', start);
    yield { text: text.slice(start, end), line };
    start = end + 1;
    if (line % 1000 === 0) onProgress?.(end / text.length);
  }
}

export function indexOrEnd(text: string, part: string, from: number): number {
  const at = text.indexOf(part, from);
  return at < 0 ? text.length : at;
}
