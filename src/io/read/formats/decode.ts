import stripAnsi from 'strip-ansi';
import { ReadError } from '../ReadError';

const SNIFFED_BYTES = 4096;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` for its line breaks and no colours. */
export function decodeText(path: string, bytes: Uint8Array): string {
  const text = textOf(bytes);
  // oxlint-disable-next-line no-control-regex -- Text does not hold these; other files do.
  const controls = text.slice(0, SNIFFED_BYTES).match(/[\0-\x06\x0e-\x19]/g) ?? [];
  if (controls.length > Math.min(text.length, SNIFFED_BYTES) / 50) {
    throw new ReadError(
      `${path} is not text, an Excel workbook or Parquet. Save the results as CSV or JSON.`,
    );
  }
  // On a large file, looking for one character is many times quicker than a pattern that finds nothing.
  let plain = stripAnsi(text);
  if (plain.includes('\r')) plain = plain.replace(/\r\r\n|\r\n?/g, '\n');
  // The byte order marks of files joined with `cat`, and the mark that ends a DOS file.
  plain = plain.replaceAll('\ufeff', '');
  return plain.endsWith('\x1a') ? plain.slice(0, -1) : plain;
}

/** No detector among the libraries is both small and right about a short file or one bad byte. */
export function textOf(bytes: Uint8Array): string {
  // In UTF-16, every other byte of a digit or a separator is 0.
  const zeros = [...bytes.subarray(0, SNIFFED_BYTES).keys()].filter((at) => bytes[at] === 0);
  if (bytes[0]! >= 0xfe || zeros.length > Math.min(bytes.length, SNIFFED_BYTES) / 3) {
    const isLittle = bytes[0] === 0xff || (bytes[0] !== 0xfe && zeros.at(-1)! % 2 === 1);
    return new TextDecoder(isLittle ? 'utf-16le' : 'utf-16be').decode(bytes);
  }
  const text = new TextDecoder().decode(bytes);
  // Windows-1252's signs are hardly ever valid UTF-8, so one that is shows a bad byte for what it is.
  if (!text.includes('\ufffd') || /[\x80-\ufffc]/.test(text)) return text;
  // Without `stream`, some releases of Node read this as Latin-1 and lose the € and the dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
