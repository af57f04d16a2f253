import { toSureDigits } from '../../../engine/numbers';
import { unitOf } from '../cells/unitSpellings';
import type { Walk } from './xlsxPackage';

/** Writes a cell's number as text that says what its format shows. */
export type NumberFormat = (value: number) => string;

const DAY_MS = 86_400_000;

/** By a cell's style. */
export function numberFormatsOf(walk: Walk, from1904: boolean): NumberFormat[] {
  const codes = new Map<number, string>();
  const ids: number[] = [];
  walk('xl/styles.xml', ({ name, parent, attributes: { numFmtId = 0, formatCode = '' } }) => {
    if (parent?.name === 'numFmts') codes.set(Number(numFmtId), formatCode);
    if (name === 'xf' && parent?.name === 'cellXfs') ids.push(Number(numFmtId));
  });
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return ids.map((id) => formatOf(codes.get(id) ?? builtInCode(id), epoch));
}

/** As much of a built-in format as tells what its number is. */
function builtInCode(id: number): string {
  const within = (first: number, last: number) => id >= first && id <= last;
  if (within(9, 10)) return '0%';
  if (within(20, 21) || within(45, 47)) return 'mm:ss';
  return within(14, 22) || within(27, 36) || within(50, 58) ? 'yyyy' : '0';
}

/** A spreadsheet works to 15 digits, so there 0.1 + 0.2 is 0.3. */
export function shown(value: number): string {
  return String(toSureDigits(value));
}

/** Quoted or escaped text, a currency, and what only pads, colours or gives a language. */
const LITERAL =
  /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|([$€£])|[_*].|\[(?![hms]+\])[^\]]*\]|General/gi;

function formatOf(code: string, epoch: number): NumberFormat {
  const [positive = ''] = code.slice(0, 255).split(';');
  const pattern = positive.replace(LITERAL, '');
  if (/[dy]|mmm|[ap]m?\/[ap]/i.test(pattern)) {
    return (days) => new Date(epoch + Math.round(days * DAY_MS)).toJSON() ?? '';
  }
  if (/[hms]/i.test(pattern)) {
    // A day's fraction to 15 digits is not exact in seconds.
    return (days) => `${Number((days * (DAY_MS / 1000)).toPrecision(12))} s`;
  }
  if (pattern.includes('%')) return (value) => `${shown(100 * value)}%`;
  const words = [...positive.matchAll(LITERAL)].flatMap((parts) => parts.slice(1));
  const unit = unitOf(words.join('').trim());
  // Each comma after the digits shows the number a thousand times smaller, as in `0.0,," MB"`.
  const scale = 1000 ** (/[0#](,+)(?![,0#])/.exec(pattern)?.[1]!.length ?? 0);
  return unit ? (value) => `${shown(value / scale)} ${unit}` : shown;
}
