/** A decision file's text as a checked value. The YAML library loads only with this file. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Document, YAMLError } from 'yaml';
import type { DecisionFile } from '../../engine/files';
import { decodeText } from '../../io/read/formats/decode';
import { ReadError } from '../../io/read/ReadError';
import type { InputFile } from '../../io/read/readTable';
import { checkDecision } from './schema';

/** Within these, a file is read in a fraction of a second, and aliases cannot blow it up. */
export const DECISION_LIMITS = { bytes: 128 * 1024, aliases: 100, depth: 20 } as const;

const QUOTE = 'A value that starts with * or {, or holds a comma or a colon, goes in quotes.';

export function parseDecision({ path: name, bytes, fault }: InputFile): DecisionFile {
  if (fault) throw new ReadError(`${name} ${fault}.`);
  if (bytes.length > DECISION_LIMITS.bytes) {
    const limit = `${DECISION_LIMITS.bytes / 1024} kB`;
    throw new ReadError(`${name} is over the limit of ${limit} for a decision file.`);
  }
  const text = decodeText(name, bytes);
  const counter = new LineCounter();
  const lineOf = (offset = 0) => counter.linePos(offset).line;
  const refuse = (offset: number | undefined, cause: string) =>
    new ReadError(`${name}, line ${lineOf(offset)}: ${cause}`);

  // The library's own search for keys that repeat takes quadratic time.
  const options = { lineCounter: counter, prettyErrors: false, uniqueKeys: false, merge: true };
  const document = parseDocument(text, { ...options, logLevel: 'silent' });
  const [error] = [...document.errors, ...document.warnings];
  if (error)
    throw refuse(
      error.pos[0],
      syntaxCause(error, text.split('\n')[lineOf(error.pos[0]) - 1] ?? ''),
    );
  checkAliases(document, refuse);
  const lines = linesOfKeys(document, lineOf, refuse);
  try {
    const value: unknown = document.toJS({ maxAliasCount: DECISION_LIMITS.aliases });
    return checkDecision(value ?? {}, { name, text, lines });
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    const offset = text.search(/(?<=[\s[,])\*\w/);
    throw refuse(
      offset,
      `its aliases or merges cannot be followed, within the limit of ${DECISION_LIMITS.aliases}.`,
    );
  }
}

type Refuse = (offset: number | undefined, cause: string) => ReadError;

function syntaxCause({ code, message }: YAMLError, line: string): string {
  if (line.includes('\u00a0'))
    return 'it has a no-break space, as text from a web page does. Type a plain one.';
  if (line.startsWith('```')) return 'the ``` of Markdown is no part of YAML. Remove those lines.';
  if (code === 'MULTIPLE_DOCS') return 'a decision file is one document. Remove the --- here.';
  if (code === 'TAB_AS_INDENT') return 'indent with spaces, not tabs.';
  return `this is not valid YAML (${message.slice(0, 120)}). ${QUOTE}`;
}

function checkAliases(document: Document, refuse: Refuse): void {
  const anchors = new Set<string>();
  let count = 0;
  visit(document, {
    Value(_, { anchor, range }, above) {
      if (anchor) anchors.add(anchor);
      if (above.length > DECISION_LIMITS.depth)
        throw refuse(range?.[0], 'it is nested deeper than any key of a decision file goes.');
    },
    Alias(_, { source, range }) {
      if (!anchors.has(source)) throw refuse(range?.[0], `*${source} is no alias. ${QUOTE}`);
      if (++count > DECISION_LIMITS.aliases)
        throw refuse(range?.[0], `it is over the limit of ${DECISION_LIMITS.aliases} aliases.`);
    },
  });
}

/** On its way it refuses a key that repeats, and keeps the spelling of a value such as `1.10`. */
function linesOfKeys(document: Document, lineOf: (offset?: number) => number, refuse: Refuse) {
  const lines: Record<string, number> = {};
  const walk = (node: unknown, path: string): void => {
    if (isScalar(node) && typeof node.value === 'number' && path.startsWith('\nfiles\n'))
      node.value = String(node.value) === node.source ? node.value : node.source;
    const entries = isMap(node)
      ? node.items.map(
          ({ key, value }) => [isScalar(key) ? (key.source ?? '') : '…', key, value] as const,
        )
      : isSeq(node)
        ? node.items.map((item, at) => [at, item, item] as const)
        : [];
    for (const [key, start, value] of entries) {
      const offset = isNode(start) ? start.range?.[0] : undefined;
      const inner = `${path}\n${key}`;
      if (inner in lines)
        throw refuse(offset, `${key} is given twice, here and on line ${lines[inner]}.`);
      lines[inner] = lineOf(offset);
      walk(value, inner);
    }
  };
  walk(document.contents, '');
  return lines;
}
