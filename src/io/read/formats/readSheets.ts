import { DamagedFile, ReadError } from '../ReadError';
import { withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { decodeText, garbledWarning } from './decode';
import { withoutLogPrefixes } from './logPrefixes';
import type { Source } from './source';
import { sheetsOfText } from './textReaders';

interface BinaryFormat {
  /** The bytes that such a file starts with. */
  readonly magic: string;
  readonly name: string;
  /** Gives the reader. Its libraries load only when a file needs them. */
  load(): Promise<(bytes: Uint8Array, source: Source) => Sheet[] | Promise<Sheet[]>>;
}

const BINARY_FORMATS: readonly BinaryFormat[] = [
  {
    magic: 'PK\x03\x04',
    name: 'Excel workbook',
    load: async () => (await import('./xlsx')).readXlsx,
  },
  {
    magic: 'PAR1\x15',
    name: 'Parquet file',
    load: async () => (await import('./parquet')).readParquet,
  },
  {
    magic: '\x1f\x8b',
    name: 'gzip file',
    async load() {
      const { gunzip } = await import('./gzip');
      return (bytes, source) => readText(gunzip(bytes, source.path), source);
    },
  },
];

/** By the bytes that such a file starts with, what it is and what to do about it. */
const REFUSED_FORMATS = Object.entries({
  '\xd0\xcf\x11\xe0': 'an old or password-protected Excel file. Save it as xlsx or CSV',
  'SQLite format': 'an SQLite database. For Optuna, save study.trials_dataframe() as CSV',
  '%PDF-': 'a PDF. Copy its table and paste it, or save it as CSV',
});

/** The tables in one file. Its content tells its format; its name does not. */
export async function readSheets(bytes: Uint8Array, source: Source): Promise<Sheet[]> {
  const startsWith = (magic: string) =>
    bytes[0] === magic.charCodeAt(0) &&
    String.fromCharCode(...bytes.subarray(0, magic.length)) === magic;
  for (const [magic, refusal] of REFUSED_FORMATS) {
    if (startsWith(magic)) throw new ReadError(`${source.path} is ${refusal}.`);
  }
  const binary = BINARY_FORMATS.find(({ magic }) => startsWith(magic));
  if (!binary) return readText(bytes, source);
  const read = await binary.load();
  try {
    return await read(bytes, source);
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    const detail = cause instanceof Error ? ` (${cause.message.slice(0, 100)})` : '';
    throw new DamagedFile(
      `${source.path} is a damaged or incomplete ${binary.name}${detail}. Copy it again, or save it as CSV.`,
      { cause },
    );
  }
}

function readText(bytes: Uint8Array, source: Source): Sheet[] {
  const { path } = source;
  const text = withoutLogPrefixes(decodeText(path, bytes));
  if (!/\S/.test(text)) throw new ReadError(`${path} is empty. Choose a file with results in it.`);
  if (text.startsWith('version https://git-lfs')) {
    throw new DamagedFile(`${path} is a Git LFS pointer, not the data. Run git lfs pull first.`);
  }
  if (/^\s*<(!doctype|html|\?xml)/i.test(text)) {
    throw new ReadError(`${path} is a web page or XML. Download the raw file, or save it as CSV.`);
  }
  const garbled = garbledWarning(path, text);
  return sheetsOfText(text, source).map((sheet) => withWarnings(sheet, garbled));
}
