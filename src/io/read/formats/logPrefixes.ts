const TIME =
  /\[?(?:\d{2,4}[-/]\d\d(?:[-/]\d{2,4})?[T -])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?/;
const LEVEL = /(?:INFO|DEBUG|WARN(?:ING)?|ERROR)(?::[\w.]{1,60}:)?/;
/** `[rank0]`, `(APIServer pid=1)`, Compose's `web-1  |` and a logger's `- name -`. */
const SOURCE =
  /\[[^\]\n"'{,]{1,80}\]|\([\w ]{1,40} pid=\d+\)|[\w.-]{1,60}[-_]\d+ +\||- [\w.]{1,60}(?= - )/;
const PIECE = `(?:${[TIME, LEVEL, SOURCE].map(({ source }) => source).join('|')})`;
const PREFIX = new RegExp(
  `^${PIECE}(?:(?: {1,4}| [-|] )?${PIECE}){0,7}(?::| -)?(?: |$|(?<=:))`,
  'gm',
);
const LOGGED = /(INFO|DEBUG|WARN)(?=.*[:\]])|\[[IWV]\]|:.*(INFO|DEBUG|WARN)/;

const SNIFFED_CHARACTERS = 2 ** 16;

/**
 * Takes off what a logger, a container or a CI runner puts before each line. A time or a name
 * alone may be a table's first column, so it goes only where every line has one, and words follow.
 */
export function withoutLogPrefixes(text: string): string {
  const head = text.slice(0, SNIFFED_CHARACTERS);
  const prefixes = head.match(PREFIX);
  if (!prefixes) return text;
  const lines = head
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.trim());
  const isOnEveryLine =
    prefixes.length >= Math.max(2, lines.length) &&
    (prefixes.every((prefix) => TIME.test(prefix)) ||
      2 * new Set(prefixes).size <= prefixes.length) &&
    lines.some((line) => /\p{L}{3}/u.test(line.replace(PREFIX, '')));
  if (!isOnEveryLine && !prefixes.some((prefix) => LOGGED.test(prefix))) return text;
  return text.replace(PREFIX, (prefix) => (isOnEveryLine || LOGGED.test(prefix) ? '' : prefix));
}
