import { analyse } from 'chardet';
import { lineAt } from '../phrases';
import { ReadError } from '../ReadError';
import stripAnsi from 'strip-ansi';

const SNIFFED_BYTES = 2 ** 16;
/** Any of these that chardet finds possible is used, since it scores some UTF-8 higher as Latin-1. */
const UNICODE = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE']);

const WITH_MARK = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads UTF-8, UTF-16 or Windows-1252. */
export function textOf(bytes: Uint8Array): string {
  const sample = sampleOf(bytes);
  const encoding = sample ? analyse(sample).find(({ name }) => UNICODE.has(name))?.name : 'UTF-8';
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1, and lose the €.
  return new TextDecoder(encoding ?? 'windows-1252').decode(bytes, { stream: !encoding });
}

/** chardet takes a millisecond for 4 kB, so it gets the part where the text stops being ASCII, if any. */
function sampleOf(bytes: Uint8Array): Uint8Array | undefined {
  // Up to there, each byte is one character.
  const first = WITH_MARK.decode(bytes.subarray(0, SNIFFED_BYTES)).search(/[\x80-\uffff]/);
  const start = first - (first % 1024);
  return first >= 0 ? bytes.subarray(start, start + 2048) : undefined;
}

/** The text of a file, with `\n` for its line breaks and no colours. */
export function decodeText(path: string, bytes: Uint8Array): string {
  const text = textOf(bytes);
  checkIsText(path, text.slice(0, 4096));
  // On a large file, looking for one character is many times quicker than a pattern that finds nothing.
  let plain = stripAnsi(text);
  if (plain.includes('\r')) plain = plain.replace(/\r\r\n|\r\n?/g, '\n');
  // Fixed-width exports pad their lines with NULs.
  if (plain.includes('\0')) plain = plain.replace(/(?<!\0)\0+$/gm, '');
  // The byte order marks of files joined with `cat`, and the mark that ends a DOS file.
  plain = plain.replaceAll('\ufeff', '');
  return plain.endsWith('\x1a') ? plain.slice(0, -1) : plain;
}

/* oxlint-disable no-control-regex -- Text does not hold these; other files do. */
function checkIsText(path: string, start: string): void {
  if (start.includes('\0') && /([ -~]\0){6}/.test(start)) {
    throw new ReadError(`${path} is UTF-16 without a byte order mark. Save it as UTF-8.`);
  }
  if ((start.match(/[\0-\x06\x0e-\x19]/g) ?? []).length > start.length / 50) {
    throw new ReadError(
      `${path} is not text, an Excel workbook or Parquet. Save the results as CSV or JSON.`,
    );
  }
}

/** How `é`, `µ` and `€` come out when one bad byte has UTF-8 read as Windows-1252. */
const MISREAD_UTF8 = /[ÂÃ][\xa0-\xbf]|â[€‚]/;

/** Says where a text has characters that its encoding did not give. */
export function garbledWarning(path: string, text: string): string | undefined {
  const at = Math.max(text.indexOf('\ufffd'), text.slice(0, SNIFFED_BYTES).search(MISREAD_UTF8));
  if (at < 0) return undefined;
  return (
    `${path}, line ${lineAt(text, at)}: some characters are garbled, because the file mixes ` +
    'encodings or has a byte that is not UTF-8. Save it as UTF-8.'
  );
}
