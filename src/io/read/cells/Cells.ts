/** A cell as its file has it. An empty one is `''`. */
export type Cell = string | number;

export type DecimalMark = '.' | ',';

/** Up to this many distinct texts, even numbers keep their spelling: `1.10` may be a version. */
const MOST_SPELLINGS = 1024;
const MOST_SCANNED = 8;
/** `1.250` may be 1250. Only its spelling lets the whole column be read one way, later. */
export const MAY_BE_THOUSANDS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * A folder may have a million columns of one cell each. So a lone cell is in a plain list, which is
 * far quicker to make than a typed array, and nothing is made before it is needed.
 */
type ByRow<Typed> = Typed | [number];
const NO_TEXTS = [''];
const [NO_CODES, NO_NUMBERS] = [new Uint32Array(), new Float64Array()];

export interface CellsOptions {
  readonly expectedRows?: number;
  /** The likelier decimal mark. */
  readonly mark?: DecimalMark;
  /** True where that may turn out to set thousands apart. A cell such as `12.5` ends the doubt. */
  readonly isMarkInDoubt?: boolean;
}

/**
 * One column's cells before anyone knows what they mean. Each distinct text is held once, and the
 * plain numbers of a long column are not held as text at all.
 */
export class Cells {
  /** The distinct texts, starting with `''`. */
  texts = NO_TEXTS;
  /** By row, an index into `texts`. Both arrays may end before the last row. */
  codes: ByRow<Uint32Array> = NO_CODES;
  /** By row, the cells that are held as numbers, and NaN for the others. */
  numbers: ByRow<Float64Array> = NO_NUMBERS;
  numberCount = 0;
  /** True only if no text is more than a number such as `-12.5`, so that none needs a closer look. */
  isPlain = true;
  private codeOf: Map<string, number> | undefined;
  private readonly expectedRows: number;
  private readonly mark: DecimalMark;
  private isMarkInDoubt: boolean;

  constructor({ expectedRows = 0, mark = '.', isMarkInDoubt = false }: CellsOptions = {}) {
    this.expectedRows = expectedRows;
    this.mark = mark;
    this.isMarkInDoubt = isMarkInDoubt;
  }

  static from(rowCount: number, cellAt: (row: number) => Cell): Cells {
    const cells = new Cells({ expectedRows: rowCount, isMarkInDoubt: true });
    for (let row = 0; row < rowCount; row++) cells.set(row, cellAt(row));
    return cells;
  }

  at(row: number): Cell {
    const number = this.numbers[row] ?? NaN;
    return Number.isNaN(number) ? this.texts[this.codes[row] ?? 0]! : number;
  }

  /** The cells of these rows, in their order. Row -1 is empty. */
  take(rows: readonly number[]): Cells {
    const taken = new Cells({ expectedRows: rows.length });
    [taken.texts, taken.codes, taken.isPlain] = [[''], new Uint32Array(rows.length), this.isPlain];
    // The texts are known to differ, so none is looked up again.
    const newCodes = new Uint32Array(this.texts.length);
    rows.forEach((row, at) => {
      const code = this.codes[row];
      if (code) taken.codes[at] = newCodes[code] ||= taken.texts.push(this.texts[code]!) - 1;
      else taken.set(at, this.numbers[row] ?? NaN);
    });
    return taken;
  }

  /** With each text as `rewrite` gives it, if it gives one. The same object if none changes. */
  rewritten(rewrite: (text: string) => Cell | undefined): Cells {
    const rewritten = (text: string) => (text && rewrite(text)) ?? text;
    if (this.texts.every((text) => rewritten(text) === text)) return this;
    const texts = this.texts.map(rewritten);
    const { codes } = this;
    const cellAt = (row: number) => (codes[row] ? texts[codes[row]]! : this.at(row));
    return Cells.from(this.length, cellAt);
  }

  /** Each row is set at most once. */
  set(row: number, cell: Cell): void {
    if (typeof cell === 'number') return Number.isNaN(cell) ? undefined : this.setNumber(row, cell);
    const keepsSpelling =
      this.texts.length <= MOST_SPELLINGS || (this.isMarkInDoubt && MAY_BE_THOUSANDS.test(cell));
    const number = keepsSpelling ? NaN : plainNumber(cell, this.mark);
    if (!Number.isNaN(number)) this.setNumber(row, number);
    else if (cell !== '') this.setText(row, cell);
  }

  /** The rows from this one on are empty. */
  get length(): number {
    return Math.max(this.codes.length, this.numbers.length);
  }

  get isEmpty(): boolean {
    return this.texts.length === 1 && this.numberCount === 0;
  }

  /** `numbers` at full length, for the caller to fill in. It is not copied if it need not be. */
  takeNumbers(rowCount: number): Float64Array {
    if (this.numbers instanceof Float64Array && this.numbers.length === rowCount)
      return this.numbers;
    const numbers = new Float64Array(rowCount).fill(NaN, this.numbers.length);
    numbers.set(this.numbers.slice(0, rowCount));
    return numbers;
  }

  /** A column that has gone on this long gets all its room at once, and is not copied again. */
  private roomFor(row: number): number {
    return row > 4 * MOST_SPELLINGS && row < this.expectedRows ? this.expectedRows : 2 * row + 1;
  }

  private setNumber(row: number, number: number): void {
    if (row === 0 && this.numbers === NO_NUMBERS) this.numbers = [number];
    else if (row >= this.numbers.length) {
      const grown = new Float64Array(this.roomFor(row)).fill(NaN, this.numbers.length);
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.numbers[row] = number;
    this.numberCount++;
  }

  private setText(row: number, text: string): void {
    // A setting has few texts, and comparing those takes less time than hashing one.
    let code = this.codeOf ? (this.codeOf.get(text) ?? -1) : this.texts.indexOf(text, 1);
    if (code < 0) {
      code = this.texts.length;
      if (this.texts === NO_TEXTS) this.texts = ['', text];
      else this.texts.push(text);
      if (code === MOST_SCANNED) this.codeOf = new Map(this.texts.map((each, at) => [each, at]));
      else this.codeOf?.set(text, code);
      this.isPlain &&= !Number.isNaN(plainNumber(text, '.'));
      if (code <= MOST_SPELLINGS) this.isMarkInDoubt &&= !showsMark(text, this.mark);
    }
    if (row === 0 && this.codes === NO_CODES) this.codes = [code];
    else if (row >= this.codes.length) {
      const grown = new Uint32Array(this.roomFor(row));
      grown.set(this.codes);
      this.codes = grown;
    }
    this.codes[row] = code;
  }
}

function showsMark(text: string, mark: DecimalMark): boolean {
  return (
    text.includes(mark) && !MAY_BE_THOUSANDS.test(text) && !Number.isNaN(plainNumber(text, mark))
  );
}

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const WITH_EXPONENT = /^-?\d(\.\d+)?e[+-]?\d+$/i;
const [ZERO, MINUS] = ['0'.charCodeAt(0), '-'.charCodeAt(0)];

/**
 * The value of `-12.5` and its like, else NaN, also for what may be an id: `007`, or a long run of
 * digits. Up to 15 digits both sides of the division are exact, so it rounds as `Number` does.
 */
export function plainNumber(text: string, mark: DecimalMark): number {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  const markCode = mark.charCodeAt(0);
  let digits = 0;
  let markAt = -1;
  for (let at = start; at < text.length; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
    else if (markAt < 0 && digit + ZERO === markCode) markAt = at;
    else return WITH_EXPONENT.test(text) ? Number(text) : NaN;
  }
  const whole = (markAt < 0 ? text.length : markAt) - start;
  const decimals = markAt < 0 ? 0 : text.length - markAt - 1;
  if (whole === 0 || (whole > 1 && text.charCodeAt(start) === ZERO)) return NaN;
  if (whole + decimals <= EXACT_DIGITS)
    return (start ? -digits : digits) / POWERS_OF_TEN[decimals]!;
  return markAt < 0 ? NaN : Number(mark === '.' ? text : text.replace(mark, '.'));
}
