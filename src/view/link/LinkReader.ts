import type { Problem } from '../../engine/problems';
import { parseNumberText } from '../../engine/table';

/** What is wrong with a value, as the end of a sentence; null when it can be used. */
type Check<Value> = (value: Value) => string | null;

export const NOT_A_NUMBER = 'that is not a finite number.';
export const notOneOf = (choices: readonly string[]) => `it takes ${choices.join(', ')}.`;

/** Takes a fragment with or without its `#`, or a whole address. */
export function fragmentOf(link: string): string {
  const isAddress = /^(#|[a-z]+:\/\/|[^=&]*#)/i.test(link);
  return isAddress ? (link.match(/#(.*)/s)?.[1] ?? '') : link;
}

/** Hands out a link's keys, and collects whatever could not be used, unread keys included. */
export class LinkReader {
  private readonly entries: readonly (readonly [string, string])[];
  private readonly unread = new Map<string, string[]>();
  private readonly problems: Problem[] = [];

  constructor(link: string) {
    this.entries = [...new URLSearchParams(fragmentOf(link))];
    for (const [key, value] of this.entries) {
      const values = this.unread.get(key) ?? [];
      values.push(value);
      this.unread.set(key, values);
    }
  }

  /** Every value of a key that repeats. */
  all(key: string): string[] {
    const values = this.unread.get(key) ?? [];
    this.unread.delete(key);
    return values;
  }

  /** The keys that start with `prefix`, by what follows it, such as the columns of `max.`. */
  each<Value>(prefix: string, read: (key: string) => Value | undefined): Map<string, Value> {
    const values = new Map<string, Value>();
    for (const key of this.unread.keys()) {
      const value = key.startsWith(prefix) ? read(key) : undefined;
      if (value !== undefined) values.set(key.slice(prefix.length), value);
    }
    return values;
  }

  /** Whether any key, value or formula of the link names this column, read or not. */
  mentions(column: string): boolean {
    const isIn = (formula: string) => formula.split(/[^\w.]+/).includes(column);
    return this.entries.some(
      ([key, value]) =>
        value === column || key.endsWith(`.${column}`) || (key.startsWith('calc.') && isIn(value)),
    );
  }

  text(key: string, check?: Check<string>): string | undefined {
    const values = this.all(key);
    const last = values.at(-1);
    for (const value of new Set(values)) {
      if (value !== last) this.reject(key, value, 'the key comes again, and the last one counts');
    }
    const problem = last !== undefined && check?.(last);
    return problem ? this.reject(key, last, problem) : last;
  }

  /** A finite number. */
  number(key: string, check?: Check<number>): number | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    const value = parseNumberText(text);
    if (!Number.isFinite(value)) return this.reject(key, text, NOT_A_NUMBER);
    const problem = check?.(value);
    return problem ? this.reject(key, String(value), problem) : value;
  }

  oneOf<Choice extends string>(key: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    const choice = choices.find((each) => each === text);
    return choice ?? this.reject(key, text, notOneOf(choices));
  }

  /** `key=1` is on, and `key=0` or no key is off. */
  flag(key: string): boolean {
    return this.oneOf(key, ['0', '1']) === '1';
  }

  reject(key: string, value: string, reason: string): undefined {
    const cause = reason.endsWith('.') ? reason : `${reason}.`;
    this.problems.push({ about: { key, value }, cause, dropped: true });
    return undefined;
  }

  /** Call last: whatever is unread by then is unknown. */
  finish(): Problem[] {
    for (const [key, values] of this.unread) this.reject(key, values[0]!, 'that key is unknown');
    return this.problems;
  }
}
