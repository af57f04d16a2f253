/**
 * A saved table as text that is safe in an address and in HTML: `VERSION.SIZE.BODY.CHECK`.
 *
 * BODY is the base64url of raw DEFLATE, and SIZE is its length in bytes once inflated. It holds the
 * header as one line of JSON, and then the cells in one of two layouts:
 *   `t` and a line of comma-separated decimals per column, which deflates best, or
 *   `b` and each column's little-endian array, which is far quicker for large tables.
 * CHECK is the first 12 hex digits of the SHA-256 of all the text before it. It comes last also
 * because chat programs drop a `-` or `_` from the end of an address.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { sum } from 'd3-array';
import { deflateSync, Inflate } from 'fflate';
import { MOST_REQUESTS, TIMES } from '../../engine/requests/requests';
import type { Table } from '../../engine/table';
import { inflate } from '../read/inflate';
import { LIMITS } from '../read/limits';
import { ReadError } from '../read/ReadError';
import {
  arraysOf,
  bytesOf,
  checkVersion,
  damaged,
  exactText,
  openSaved,
  parseExact,
  toSaved,
} from './savedTable';
import type { CheckedHeader, SavedCells } from './savedTable';

const MOST_CELLS_AS_TEXT = 100_000;
/** Room for the largest table that the readers accept: its numbers, its requests and its text. */
const MOST_BYTES =
  (LIMITS.cells + TIMES.length * MOST_REQUESTS) * Float64Array.BYTES_PER_ELEMENT + LIMITS.fileBytes;
const NEWLINE = 0x0a;

const encode = (text: string) => new TextEncoder().encode(text);
const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const checkOf = (text: string) => bytesToHex(sha256(encode(text))).slice(0, 12);

export function packTable(table: Table): string {
  const { version, header, cells } = toSaved(table);
  const asText = sum(cells, ({ length }) => length) <= MOST_CELLS_AS_TEXT;
  const body = concatBytes(
    encode(`${JSON.stringify(header)}\n${asText ? 't' : 'b'}`),
    ...cells.map((each) =>
      asText ? encode(`${Array.from(each, exactText).join()}\n`) : bytesOf(each),
    ),
  );
  const deflated = deflateSync(body, { level: asText ? 9 : 1 });
  const text = `${version}.${body.length}.${base64urlnopad.encode(deflated)}.`;
  return text + checkOf(text);
}

/** The very table that was packed, or a `ReadError`. It never inflates more than `mostBytes`. */
export function unpackTable(text: string, mostBytes: number = MOST_BYTES): Table {
  const checkAt = text.lastIndexOf('.') + 1;
  if (text.slice(checkAt) !== checkOf(text.slice(0, checkAt))) {
    throw damaged('its text was cut short or altered');
  }
  const [version, statedSize, deflated = ''] = text.split('.', 3);
  checkVersion(Number(version));
  const size = Number(statedSize);
  if (Number.isNaN(size)) throw damaged('its size is not a number');
  if (size > mostBytes) {
    const megabytes = Math.round(mostBytes / 2 ** 20);
    throw new ReadError(`The table unpacks to more than the limit of ${megabytes} MB.`);
  }
  try {
    const body = inflate(Inflate, base64urlnopad.decode(deflated), (length) => {
      if (length > size) throw damaged('it is longer than it says');
    });
    if (body.length !== size) throw damaged('it is shorter than it says');
    const headerEnd = body.indexOf(NEWLINE);
    const header = JSON.parse(decode(body.subarray(0, headerEnd))) as unknown;
    const layout = decode(body.subarray(headerEnd + 1, headerEnd + 2));
    if (layout !== 't' && layout !== 'b') throw damaged('its cells are in an unknown layout');
    const readCells = layout === 't' ? readTextCells : readBinaryCells;
    return openSaved(Number(version), header, (checked) =>
      readCells(checked, body.subarray(headerEnd + 2)),
    );
  } catch (error) {
    throw error instanceof ReadError ? error : damaged('it cannot be unpacked');
  }
}

function readTextCells(header: CheckedHeader, bytes: Uint8Array): SavedCells[] {
  const layout = arraysOf(header);
  const lines = decode(bytes).split('\n', layout.length);
  return layout.map(({ type, length }, at) => {
    const numbers = length === 0 ? [] : lines[at]!.split(',', length + 1).map(parseExact);
    return type === 'number' ? Float64Array.from(numbers) : Uint32Array.from(numbers);
  });
}

function readBinaryCells(header: CheckedHeader, bytes: Uint8Array): SavedCells[] {
  let end = 0;
  return arraysOf(header).map(({ type, length }) => {
    const CellArray = type === 'number' ? Float64Array : Uint32Array;
    const start = end;
    end += length * CellArray.BYTES_PER_ELEMENT;
    return new CellArray(bytes.slice(start, end).buffer);
  });
}
