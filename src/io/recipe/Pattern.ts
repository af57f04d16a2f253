/**
 * The patterns of a decision file. `*` and `{NAME}` stay within a segment, `**` crosses them, and
 * `{NAME:a|b}` takes one of its words. An earlier wildcard takes as little as it can, and `\` takes
 * the next character as it is.
 *
 * A regular expression could backtrack for years on `*a*a*a…`. Matching here takes one pass over
 * the text for each part of the pattern.
 */

export const PATTERN_LIMITS = { characters: 300, wildcards: 16 } as const;

type Part =
  | { readonly words: readonly string[]; readonly name?: string }
  | { readonly span: 'segment' | 'folders' | 'anything'; readonly name?: string };

/** What each `{NAME}` took. */
export type Captures = ReadonlyMap<string, string>;

/** The message goes after the name of the place where the pattern stands. */
export class PatternError extends Error {}

const PART = /(?<=^|\/)\*\*\/|\*\*|\*|\{[^{}]*\}|(?:\\.|[^*{}\\])+|[^]/gs;

export class Pattern {
  private readonly parts: readonly Part[];
  private readonly choices: readonly (readonly string[])[];
  readonly names: readonly string[];

  constructor(text: string) {
    if (text.length > PATTERN_LIMITS.characters)
      throw new PatternError(`it is over the limit of ${PATTERN_LIMITS.characters} characters.`);
    this.parts = (text.replace(/^\.\//, '').match(PART) ?? []).map(partOf);
    this.choices = this.parts.flatMap((part) => ('words' in part ? [part.words] : []));
    this.names = this.parts.flatMap(({ name }) => name ?? []);
    const twice = this.names.find((name, at) => this.names.indexOf(name) < at);
    if (twice) throw new PatternError(`it names {${twice}} twice.`);
    if (this.parts.filter((part) => 'span' in part || part.name).length > PATTERN_LIMITS.wildcards)
      throw new PatternError(`it is over the limit of ${PATTERN_LIMITS.wildcards} wildcards.`);
  }

  /** Of hundreds of rules, most are for other files, and a missing word shows that soonest. */
  mayMatch(text: string): boolean {
    return this.choices.every((words) => words.some((word) => text.includes(word)));
  }

  /** Matches the end of a path, from the earliest folder's boundary that will do. */
  matchEnd(path: string): Captures | undefined {
    const finishes = this.finishesOf(path);
    const start = finishes?.[0]!.findIndex(
      (can, at) => can === 1 && (at === 0 || path[at - 1] === '/'),
    );
    return finishes && start! >= 0 ? this.capture(path, start!, finishes) : undefined;
  }

  matchWhole(text: string): Captures | undefined {
    const finishes = this.finishesOf(text);
    return finishes?.[0]![0] ? this.capture(text, 0, finishes) : undefined;
  }

  /** For each part, the places from which it and the parts after it match all the rest of the text. */
  private finishesOf(text: string): Uint8Array[] | undefined {
    const finishes: Uint8Array[] = [new Uint8Array(text.length + 1).fill(1, text.length)];
    for (const part of this.parts.toReversed()) {
      const own = startsOf(part, text, finishes[0]!);
      if (!own.includes(1)) return undefined;
      finishes.unshift(own);
    }
    return finishes;
  }

  private capture(text: string, start: number, finishes: readonly Uint8Array[]): Captures {
    const captures = new Map<string, string>();
    let at = start;
    this.parts.forEach((part, index) => {
      const end = earliestEnd(part, text, at, finishes[index + 1]!);
      if (part.name) captures.set(part.name, text.slice(at, end));
      at = end;
    });
    return captures;
  }
}

/** A pattern that matches just this text. */
export function literally(text: string): string {
  return text.replace(/[*{}\\]/g, '\\$&');
}

function partOf(text: string): Part {
  if (text === '*') return { span: 'segment' };
  if (text === '**/') return { span: 'folders' };
  if (text === '**') return { span: 'anything' };
  if (/^[{}\\]$/.test(text))
    throw new PatternError(`it has a stray ${text}. For the character itself, write \\${text}.`);
  if (!text.startsWith('{')) return { words: [text.replace(/\\(.)/gs, '$1')] };
  const [typed = '', choices] = text.slice(1, -1).split(/:(.*)/s);
  const name = typed.trim();
  if (name === '') throw new PatternError(`${text} needs a name for its column.`);
  if (choices === undefined && name.includes('|'))
    throw new PatternError(`write a choice of words as {NAME:${name}}.`);
  if (choices === undefined) return { span: 'segment', name };
  return { words: choices.split('|').toSorted((a, b) => a.length - b.length), name };
}

/** The places from which `part` can reach one of `ends`. */
function startsOf(part: Part, text: string, ends: Uint8Array): Uint8Array {
  const starts = new Uint8Array(ends.length);
  if ('words' in part) {
    for (const word of part.words)
      for (let at = 0; at + word.length <= text.length; at++)
        if (ends[at + word.length] && text.startsWith(word, at)) starts[at] = 1;
    return starts;
  }
  // Whether it can end after taking one character or more, from `at` on.
  let canGoOn = 0;
  for (let at = text.length; at >= 0; at--) {
    const isSlash = text[at] === '/';
    const endsNext = part.span === 'folders' && !isSlash ? 0 : (ends[at + 1] ?? 0);
    canGoOn = part.span === 'segment' && isSlash ? 0 : canGoOn | endsNext;
    starts[at] = canGoOn | (part.name ? 0 : ends[at]!);
  }
  return starts;
}

function earliestEnd(part: Part, text: string, start: number, ends: Uint8Array): number {
  if ('words' in part) {
    const fits = (word: string) => ends[start + word.length] && text.startsWith(word, start);
    return start + part.words.find(fits)!.length;
  }
  let end = part.name ? start + 1 : start;
  while (!ends[end] || (part.span === 'folders' && end > start && text[end - 1] !== '/')) end++;
  return end;
}
