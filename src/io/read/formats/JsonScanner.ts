import { checkDepth, LIMITS, pastLimit } from '../limits';
import { lineAt, quoted } from '../phrases';
import { DamagedFile } from '../ReadError';
import { freeName, sharedName } from '../sheet';

/** A Map keeps keys in the file's order, `95` among them, and makes `__proto__` an ordinary key. */
export type JsonObject = Map<string, Json>;
export type Json = string | number | boolean | null | Json[] | JsonObject;

const WORDS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['none', null],
  ['nan', NaN],
  ['-nan', NaN],
  ['inf', Infinity],
  ['-inf', -Infinity],
  ['infinity', Infinity],
  ['-infinity', -Infinity],
]);
const NUMBER = /-?\d+(\.\d+)?(e[+-]?\d+)?/iy;
const WORD = /-?[a-z]+/iy;
const NUMBERS_AND_BRACKETS = /[-+.\deE, \t\n[\]]*/y;
const PLAIN_CHARACTERS = /[^"'\\\n]*/y;
/** In characters. A list past the longest could fill the memory before its items were counted. */
const [SHORTEST_NATIVE, LONGEST_NATIVE] = [200, 2 ** 27];
const COMMENT = /\/\/.*|\/\*[^]*?\*\//y;
const MOST_HELD_CONTAINERS = 2 * LIMITS.rows;

/**
 * JSON as tools write it, which `JSON.parse` rejects: with bare `Infinity` and `NaN`, trailing
 * commas, Python's quotes and tuples, and many values in a file. It can hand out a long array's items one at a time.
 */
export class JsonScanner {
  offset = 0;
  private valueCount = 0;
  private heldContainers = 0;
  private plainFrom = 0;

  constructor(
    private readonly text: string,
    private readonly path: string,
  ) {}

  /** The next character that is not white space or in a comment. */
  peek(): string | undefined {
    for (;;) {
      while (this.text.charCodeAt(this.offset) <= 32) this.offset++;
      if (this.text[this.offset] !== '/' || !this.match(COMMENT)) return this.text[this.offset];
    }
  }

  /** The items of the array that comes next, or else the one value that does. */
  *records(): Generator<Json> {
    this.heldContainers = 0;
    if (this.peek() !== '[') return yield this.value(1);
    for (this.offset++; !this.closes(']'); this.separator(']')) {
      this.heldContainers = 0;
      yield this.value(2);
    }
  }

  private value(depth: number): Json {
    if (++this.valueCount > LIMITS.cells + 2 * LIMITS.rows) throw pastLimit(this.path, 'cells');
    const first = this.peek();
    if (first === '"' || first === "'") return this.string();
    if (first === '{' || first === '[' || first === '(') {
      checkDepth(this.path, depth);
      if (++this.heldContainers > MOST_HELD_CONTAINERS) throw pastLimit(this.path, 'rows');
      const numbers = first === '[' && this.numberList(depth);
      if (numbers) return numbers;
      this.offset++;
      return first === '{' ? this.object(depth) : this.array(depth, first === '[' ? ']' : ')');
    }
    const start = this.offset;
    const figure = this.match(NUMBER);
    if (figure) return Number(figure);
    const word = WORDS.get(this.match(WORD)?.toLowerCase() ?? '');
    if (word !== undefined) return word;
    this.offset = start;
    throw this.unexpected('a value');
  }

  /**
   * A long list of numbers, or of such lists, as `JSON.parse` reads it several times sooner.
   * Undefined for any other list, and for one that it refuses.
   */
  private numberList(depth: number): Json[] | undefined {
    const { text, offset: start } = this;
    if (start < this.plainFrom) return undefined;
    NUMBERS_AND_BRACKETS.lastIndex = start;
    NUMBERS_AND_BRACKETS.test(text);
    const stop = NUMBERS_AND_BRACKETS.lastIndex;
    // Whatever comes of it, no list inside this stretch is tried again.
    this.plainFrom = stop;
    if (stop - start < SHORTEST_NATIVE || stop - start > LONGEST_NATIVE) return undefined;
    const stretch = text.slice(start, stop);
    const json = stretch.slice(0, stretch.lastIndexOf(']') + 1);
    try {
      const items = JSON.parse(json) as Json[];
      if (!this.countItems(items, depth)) return undefined;
      this.offset = start + json.length;
      return items;
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }

  /** Holds parsed lists to the same limits as scanned ones. False if they nest deeper than twice. */
  private countItems(items: Json[], depth: number): boolean {
    checkDepth(this.path, depth + 1);
    const lists = items.filter(Array.isArray);
    if (lists.some((list) => list.some(Array.isArray))) return false;
    this.valueCount += lists.reduce((count, { length }) => count + length, items.length);
    if ((this.heldContainers += lists.length) > MOST_HELD_CONTAINERS)
      throw pastLimit(this.path, 'rows');
    return true;
  }

  private array(depth: number, end: string): Json[] {
    const items: Json[] = [];
    for (; !this.closes(end); this.separator(end)) items.push(this.value(depth + 1));
    return items;
  }

  private object(depth: number): JsonObject {
    const object: JsonObject = new Map();
    for (let repeats = 0; !this.closes('}'); this.separator('}')) {
      const quote = this.peek();
      if (quote !== '"' && quote !== "'") throw this.unexpected('a key in double quotes');
      const key = sharedName(this.string());
      if (this.peek() !== ':') throw this.unexpected('a colon');
      this.offset++;
      const name = freeName(key, object);
      if (name !== key && ++repeats > LIMITS.columns) throw pastLimit(this.path, 'columns');
      if (object.size > LIMITS.rows) throw pastLimit(this.path, 'rows');
      object.set(name, this.value(depth + 1));
    }
    return object;
  }

  private string(): string {
    const { text, offset: start } = this;
    const quote = text[start];
    let escaped = false;
    let end = this.pastPlain(start + 1);
    for (; text[end] !== quote; end = this.pastPlain(end + 1)) {
      if (end >= text.length || text[end] === '\n') {
        this.offset = end;
        throw this.unexpected('a closing quote');
      }
      if (text[end] === '\\') [escaped, end] = [true, end + 1];
    }
    try {
      const inside = text.slice(start + 1, end);
      const string = escaped && quote === '"' ? (JSON.parse(`"${inside}"`) as string) : inside;
      this.offset = end + 1;
      return string;
    } catch {
      throw this.unexpected('text with each backslash doubled');
    }
  }

  private pastPlain(from: number): number {
    if (from > this.text.length) return from;
    PLAIN_CHARACTERS.lastIndex = from;
    PLAIN_CHARACTERS.test(this.text);
    return PLAIN_CHARACTERS.lastIndex;
  }

  private closes(bracket: string): boolean {
    if (this.peek() !== bracket) return false;
    this.offset++;
    return true;
  }

  private separator(bracket: string): void {
    const next = this.peek();
    if (next === ',') this.offset++;
    else if (next !== bracket) throw this.unexpected(`a comma or ${bracket}`);
  }

  private match(pattern: RegExp): string | undefined {
    const start = (pattern.lastIndex = this.offset);
    if (!pattern.test(this.text)) return undefined;
    this.offset = pattern.lastIndex;
    return this.text.slice(start, this.offset);
  }

  private unexpected(wanted: string): DamagedFile {
    const { text, path, offset } = this;
    if (text.slice(offset).trim() === '') {
      return new DamagedFile(
        `${path}, line ${lineAt(text, text.trimEnd().length)}: the JSON stops before it is ` +
          'complete. The file may be cut short or still being written.',
      );
    }
    const found = text.slice(offset, offset + 80).split('\n')[0]!;
    return new DamagedFile(
      `${path}, line ${lineAt(text, offset)}: expected ${wanted} but found ` +
        `${found ? quoted(found) : 'the end of the line'}. Mend the JSON there.`,
    );
  }
}
