import { keyOf } from '../meaning/words';
import { isMissing, isWord } from './cells/quantity';

export const REMOVED = '[removed]';

const PASSWORD = /pass(word|wd|phrase)$|(^|_)(db|smtp|user|admin|proxy|redis|mysql)_(pass|pwd)$/;
const CREDENTIAL =
  /(secret|credential|cookie|(api|access|private|secret|auth|license|signing|master)_?key)s?(_\d+)?$|(^|_)(authorization|auth|bearer|jwt|pat|secrets_.*)$/;
/** Most tokens here are a model's, as in `max_tokens`, `eos_token` and `time_to_first_token`. */
const TOKEN =
  /(?<!(^|_)(bos|eos|eot|pad|unk|sep|cls|mask|stop|start|end|special|image|video|audio|first|last|next|per|inter|input|output)_?)token$/;
const NOTHING_TO_HIDE =
  /^(true|false|yes|no|on|off|empty|\*+|<\w+>|\[\w*\]|\{0 keys\}|\$\{?[a-z_]+\}?)$/i;
const RANDOM_TEXT = /^(?=.*\d)(?=.*[a-z])[\w+/=-]{24,}$/i;

/** For a name that may stand over a secret, the test of whether a value is one. */
export function secretTestFor(name: string): ((value: string) => boolean) | undefined {
  const key = keyOf(name);
  const isSet = (value: string) => !isMissing(value) && !NOTHING_TO_HIDE.test(value);
  if (PASSWORD.test(key)) return isSet;
  if (CREDENTIAL.test(key) || TOKEN.test(key)) {
    return (value) => isSet(value) && (isWord(value) || /^\d{10,}$/.test(value));
  }
  // In a connection string it is a password, and in an environment the working folder.
  if (key === 'pwd') return (value) => isSet(value) && !/^([/~]|[a-z]:\\)/i.test(value);
  const mayBeKey = key.endsWith('_key') && !/(cache|sort|run|config|model|metric)_key$/.test(key);
  return mayBeKey ? (value) => RANDOM_TEXT.test(value) : undefined;
}

/** Every repeat is bounded or starts at a word's edge, so that no text takes long. */
const SELF_EVIDENT = new RegExp(
  [
    /(?<=:\/\/)[^\s/@:]{0,200}:[^\s/]{1,500}(?=@)|(?<=:\/\/)[\w-]{20,500}(?=@)/,
    /(?<=\b(Bearer|Basic|Authorization["']?: ?["']?[\w-]{1,20}) )(?=[a-z]{0,40}[\dA-Z_-])(?![A-Z][a-z]+\b)[\w.~+/=-]{8,}/,
    /(?<=(?:\s-u|--user)[ =]["']?)[^\s:]{1,200}:[^\s"']+/,
    /(?<=[?&](?:key|sig|[\w-]{0,10}[Ss]ignature)=)[^\s&"']+/,
    /\b(?:hf_[A-Za-z\d]{30,}|sk-[\w-]{20,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,})/,
    /\b(?:xox[abps]-[\w-]{10,}|nvapi-[\w-]{20,}|A[KS]IA[A-Z\d]{16}\b|AIza[\w-]{35})/,
    // A webhook's address is all that it takes to post there.
    /(?<=(?:hooks\.slack\.com|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com)\/)[\w@/-]{10,500}/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const WORD = /(?:"[^"]{1,500}"|'[^']{1,500}'|[^\s"';|&$-][^\s"';|&]{0,500})/.source;
/** Any options of one command, which a `;`, `|` or `&` ends. */
const OPTIONS = /(?: [^;|&\n]{0,300}?)??/.source;

/** Commands that take a secret by its place, or by a letter that means something else to others. */
const IN_COMMAND = new RegExp(
  `\\b(${[
    `(?:mysql\\w{0,10}|mariadb)${OPTIONS} -p`,
    `(?:login|sshpass|mongo\\w{0,10})${OPTIONS} -p ?`,
    `redis-(?:cli|benchmark)${OPTIONS} (?:-a|--pass) `,
    `(?:wandb|vault|swanlab) login(?: --(?:relogin|cloud|verify|host[ =]\\S{1,200})){0,4} `,
  ].join('|')})${WORD}`,
  'g',
);
/** vLLM takes any number of keys after one flag. */
const KEY_LIST = new RegExp(
  `(--api[-_]keys? )${WORD}(?: (?=[^\\s/]{8,200}(?:\\s|$))${WORD}){1,20}`,
  'g',
);

/** `--api-key X`, `[--api-key, X]`, `HF_TOKEN=X`, `?access_token=X` and `"password": "X"`. */
const NAMED =
  /(?<![\w-])(?:(?<flag>--?\w[\w.-]{0,80})(?:["']?,? +|=)|(?<name>\w[\w-]{0,80})\\?["']? ?[:=] *)(?=(?<value>\\?"[^"]{0,2000}"|'[^']{0,2000}'|[^\s"'&,;\]})-][^\s"'&,;\]})]{0,2000}))/g;
const SHORTEST_BARE_KEY = 20;
const HINT = /pass|pwd|secret|credential|cookie|key|auth|bearer|token|jwt|_pat\b/i;

/** The text with `[removed]` for each credential in an address, a command line or a setting. */
export function withoutSecretsInText(text: string): string {
  if (text.length < SHORTEST_BARE_KEY && !/[:= ]/.test(text)) return text;
  const plain = text
    .replace(SELF_EVIDENT, REMOVED)
    .replace(IN_COMMAND, `$1${REMOVED}`)
    .replace(KEY_LIST, `$1${REMOVED}`);
  if (!HINT.test(plain)) return plain;
  let [clean, from] = ['', 0];
  for (const { 0: lead, index, groups } of plain.matchAll(NAMED)) {
    const { flag, name = flag!, value } = groups!;
    const bare = value!.replace(/^\\?["']|\\?["']$/g, '');
    const isDone =
      index < from ||
      bare.startsWith('[removed') ||
      (plain.startsWith(` ${REMOVED}`, index + lead.length + value!.length) &&
        /^authorization$/i.test(name));
    if (isDone || !secretTestFor(name)?.(bare)) continue;
    const start = index + lead.length + value!.indexOf(bare);
    clean += plain.slice(from, start) + REMOVED;
    from = start + bare.length;
  }
  return clean + plain.slice(from);
}
