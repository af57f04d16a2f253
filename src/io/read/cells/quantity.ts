import { toSureDigits } from '../../../engine/numbers';
import { parseNumberText } from '../../../engine/table';
import { convertUnit } from '../../../engine/units';
import { plainNumber } from './Cells';
import type { Cells, DecimalMark } from './Cells';
import { unitOf } from './unitSpellings';

/** What one cell says: `13.7 MB`, `404.67 ± 3.65`, `1,014.45`, `0 days 00:04:57`. */
export interface Quantity {
  readonly value: number;
  /** Empty for a bare number. */
  readonly unit: string;
  /** The figure after ±, in the same unit. */
  readonly spread?: number;
}

const MISSING = /^(|[-–—?.]+|n\/?a|n\.a\.|[+-]?nan|nat|<na>|null|none|nil|undefined|tbd|\\n)$/i;
const FAULT =
  /^(#[a-z/0]+[!?]?|err(or)?(:.*)?|fail(ed|ure)?|oom|out of memory|time[d ]*out|crash(ed)?|dnf|❌|.{1,100} \(not measured\))$/iu;

/** A way of writing "no value". */
export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** What a spreadsheet or a person writes in place of a number that could not be had. */
export function isFault(text: string): boolean {
  return FAULT.test(text);
}

export function isQuantity(text: string): boolean {
  return (parseQuantity(text) ?? parseQuantity(text, ',')) !== undefined;
}

export function isQuantityAt(cells: Cells, row: number): boolean {
  const cell = cells.at(row);
  return cell !== '' && (cells.isPlain || isQuantity(`${cell}`));
}

/** A quick way to pass over plain figures, where only a unit or a remark is of interest. */
export function endsInDigit(text: string): boolean {
  const last = text.charCodeAt(text.length - 1);
  return last >= 0x30 && last <= 0x39;
}

/** `{'f1': 0.8}`, as Python or JSON writes it. */
export function isDict(text: string): boolean {
  return /^\{\s*['"}]/.test(text) && text.endsWith('}');
}

/** Text that could head a column of numbers, but not stand in one. */
export function isWord(text: string): boolean {
  return !isQuantity(text) && !isMissing(text) && !isFault(text);
}

/** How our CSV export gives a unit that a column's name does not: `Memory [unit: GB]`. */
export const STATED_UNIT = /\[unit: (.{1,60})\]$/;

const LONGEST_QUANTITY = 100;
/** Only infinity and an ISO duration start with a letter, which spares most texts every pattern below. */
const OPENS_AS_WORD = /^(?!inf|P[\dT])[a-z]/i;
const FIGURE_AND_UNIT =
  /^(?<sign>[+-]?)(?<currency>[$€£]?) ?(?<figure>-?[\d.,](?:[\d.,'’]| (?=\d{3}))*(?:e[+-]?\d+)?) ?(?<unit>.*)$/i;
const FIGURE = {
  '.': /^-?(\d*|[1-9]\d{0,2}([, '’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^-?(\d*|[1-9]\d{0,2}([. '’]\d{3})+)(,\d+)?(e[+-]?\d+)?$/i,
};
const GROUPING = { '.': /[, '’]/g, ',': /[. '’]/g };

export function parseQuantity(text: string, mark: DecimalMark = '.'): Quantity | undefined {
  let plain = mark === '.' ? plainNumber(text, mark) : NaN;
  if (!plain && (text === '' || OPENS_AS_WORD.test(text))) return undefined;
  if (mark === '.') plain ||= parseNumberText(text);
  if (!Number.isNaN(plain)) return { value: plain, unit: '' };
  if (text.length > LONGEST_QUANTITY) return undefined;
  const stated = text.endsWith(']') && STATED_UNIT.exec(text);
  if (stated) {
    const figure = parseQuantity(text.slice(0, stated.index).trim(), mark);
    return figure?.unit === '' ? { ...figure, unit: stated[1]! } : undefined;
  }
  const tidy = /[^\w .,%/±]|^_|  /.test(text) ? tidied(text) : text;
  const [first = '', second, ...more] = tidy.split(/ ?(?:±|\+\/?-) ?/);
  const centre = parseAmount(first, mark);
  if (second === undefined) return centre ?? parseDuration(first);
  const spread = parseAmount(second, mark);
  return centre && spread && more.length === 0 ? withSpread(centre, spread) : undefined;
}

/** Without emphasis and footnote marks, and in plain characters. */
function tidied(text: string): string {
  return text
    .replace(/^(\*\*|__|`)(.+)\1$/, '$2')
    .replace(/^[~≈]\s*|[*†‡¹²³⁴]+$/g, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ')
    .replace('∞', 'inf');
}

function parseAmount(text: string, mark: DecimalMark): Quantity | undefined {
  if (/^[+-]?inf(inity)?$/i.test(text)) return { value: parseNumberText(text), unit: '' };
  const { sign, currency, figure, unit: spelling } = FIGURE_AND_UNIT.exec(text)?.groups ?? {};
  if (!figure || !FIGURE[mark].test(figure)) return undefined;
  const value =
    plainNumber(sign + figure, mark) ||
    parseNumberText(sign + figure.replace(GROUPING[mark], '').replace(',', '.'));
  const written = `${currency}${spelling}`;
  const unit = written && unitOf(written);
  return unit === undefined || Number.isNaN(value) ? undefined : { value, unit };
}

function withSpread(centre: Quantity, { value, unit }: Quantity): Quantity | undefined {
  if (unit === '%' && centre.unit !== '%') {
    return { spread: Math.abs(centre.value * value) / 100, ...centre };
  }
  if (!centre.unit || !unit)
    return { value: centre.value, unit: centre.unit || unit, spread: value };
  const spread = convertUnit(value, unit, centre.unit);
  return spread === undefined ? undefined : { spread, ...centre };
}

const CLOCK = /^(?:(\d+) days?,? )?(\d+):(\d\d):(\d\d(?:\.\d+)?)$/;
const SPELLED_OUT = /^(?:(\d+)d ?)?(?:(\d+)h ?)?(?:(\d+)m(?:in)? ?)?(?:(\d+(?:\.\d+)?)s)?$/;
const ISO_8601 = /^P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?$/;

/** `0 days 00:04:57.2` or `P0DT0H4M57.2S` as pandas writes it, or `4m 57s`. */
function parseDuration(text: string): Quantity | undefined {
  const iso = ISO_8601.exec(text);
  const parts = (iso ?? CLOCK.exec(text) ?? SPELLED_OUT.exec(text))?.slice(1) ?? [];
  if (parts.filter(Boolean).length < (iso ? 1 : 2)) return undefined;
  const [days, hours, minutes, seconds] = parts.map((part) => Number(part ?? 0));
  const value = ((days! * 24 + hours!) * 60 + minutes!) * 60 + seconds!;
  return { value: toSureDigits(value), unit: 's' };
}
