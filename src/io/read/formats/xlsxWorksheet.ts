import { sort } from 'd3-array';
import { isQuantity } from '../cells/quantity';
import type { GridRow } from './RowQueue';
import type { Source } from './source';
import { shown } from './xlsxNumbers';
import type { NumberFormat } from './xlsxNumbers';
import { stringPartOf } from './xlsxPackage';
import type { Walk, XmlElement } from './xlsxPackage';

interface Lookups {
  readonly strings: readonly string[];
  readonly formats: readonly NumberFormat[];
  /** True when its writer left the formulas for a spreadsheet to compute. */
  readonly asksToCompute: boolean;
}

/** By row, only the cells that hold something, so that a far cell costs no more than a near one. */
type Filled = Map<number, { readonly columns: number[]; readonly texts: string[] }>;

interface Formula {
  readonly line: number;
  readonly column: number;
  readonly value: string;
  readonly text: string;
}

/** A wider stretch of empty columns is narrowed to this. */
const WIDEST_GAP = 8;

export function readWorksheet(
  walk: Walk,
  part: string,
  lookups: Lookups,
  onProgress: Source['onProgress'],
) {
  const filled: Filled = new Map();
  const merges: string[] = [];
  // Formulas that show 0 or nothing, which is what a library writes for those it cannot compute.
  const doubtful: Formula[] = [];
  let [line, column, value, isFormula, anyComputed] = [1, 0, '', false, false];
  let lastLine = Infinity;
  walk(part, (element) => {
    const { name, attributes, parent } = element;
    if (parent?.name === 'c') isFormula ||= name === 'f';
    value += name === 'v' ? element.text.trim() : stringPartOf(element);
    if (name === 'mergeCell') merges.push(attributes.ref ?? '');
    if (name === 'dimension') lastLine = rangeOf(attributes.ref ?? '').bottom;
    if (name === 'row' && line % 1000 === 0) onProgress(Math.min(1, line / lastLine));
    // A row or a cell that gives no address follows the one before.
    if (name === 'row') [line, column] = [Number(attributes.r ?? line) + 1, 0];
    if (name !== 'c') return;
    line = Number(parent?.attributes.r ?? line);
    column = attributes.r ? columnOf(attributes.r) : column + 1;
    const text = textOf(value.trim(), element, lookups);
    const isDoubtful = isFormula && (value === '0' || (value === '' && attributes.t !== 'str'));
    put(filled, line, column, isDoubtful ? '' : text);
    if (isDoubtful) doubtful.push({ line, column, value, text });
    else anyComputed ||= isFormula;
    [value, isFormula] = ['', false];
  });
  const zerosCount = anyComputed || !lookups.asksToCompute;
  for (const each of zerosCount ? doubtful : []) put(filled, each.line, each.column, each.text);
  const uncomputed = doubtful.filter((each) => !zerosCount || each.value === '').length;
  return { ...gridOf(filled, merges.map(rangeOf)), uncomputed };
}

function put(filled: Filled, line: number, column: number, text: string): void {
  if (text === '') return;
  if (!filled.has(line)) filled.set(line, { columns: [], texts: [] });
  filled.get(line)!.columns.push(column);
  filled.get(line)!.texts.push(text);
}

/** `AB7` gives 28. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charAt(at) >= 'A'; at++) {
    column = 26 * column + parseInt(address[at]!, 36) - 9;
  }
  return column;
}

function rangeOf(reference: string) {
  const [first = '', last = first] = reference.split(':');
  const lineOf = (address: string) => Number(/\d+/.exec(address));
  return { top: lineOf(first), bottom: lineOf(last), left: columnOf(first), right: columnOf(last) };
}

function textOf(value: string, { attributes }: XmlElement, { strings, formats }: Lookups): string {
  const { t: type = 'n', s: style = 0 } = attributes;
  if (value === '') return '';
  if (type === 's') return strings[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  if (type !== 'n' || !Number.isFinite(Number(value))) return value;
  return (formats[Number(style)] ?? shown)(Number(value));
}

function gridOf(filled: Filled, merges: ReturnType<typeof rangeOf>[]) {
  const used = new Set<number>();
  for (const { columns } of filled.values()) for (const column of columns) used.add(column);
  const places = new Map<number, number>();
  let width = 0;
  let previous = 0;
  for (const column of sort(used)) {
    width += Math.min(column - previous, WIDEST_GAP + 1);
    places.set(column, width - 1);
    previous = column;
  }

  function* rows(): Generator<GridRow> {
    const coming = merges.toSorted((a, b) => b.top - a.top);
    /** By place, the text of a merged cell and the last line that it covers. */
    const merged = new Map<number, { text: string; bottom: number }>();
    for (const line of sort(filled.keys())) {
      if (line > 1 && !filled.has(line - 1)) yield { cells: [], line: line - 1 };
      const { columns, texts } = filled.get(line)!;
      const cells = Array<string>(width).fill('');
      columns.forEach((column, at) => (cells[places.get(column)!] = texts[at]!));
      for (const [at, { bottom }] of merged) if (bottom < line) merged.delete(at);
      while (coming.length > 0 && coming.at(-1)!.top <= line) {
        const { top, bottom, left, right } = coming.pop()!;
        const first = places.get(left) ?? width;
        const text = top === line && cells[first];
        // Words across columns are a title, or the heading of a group of columns.
        const last = text && isQuantity(text) ? (places.get(right) ?? first) : first;
        for (let at = first; text && at <= last && !merged.has(at); at++)
          merged.set(at, { text, bottom });
      }
      for (const [at, { text }] of merged) cells[at] ||= text;
      yield { cells, line };
    }
  }
  return { rows: rows(), rowCount: filled.size, width };
}
