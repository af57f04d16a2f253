import { refine } from '../../../engine/partition';
import type { Partition } from '../../../engine/partition';
import { textColumn } from '../../../engine/table';

/** The rows of two sheets, sorted into the classes of those that agree in some columns. */
export class Keys {
  readonly left: KeyedRows;
  readonly right: KeyedRows;

  private constructor(
    readonly names: readonly string[],
    /** Of the left sheet's rows, followed by the right one's. */
    private readonly classes: Partition,
    split: number,
    private readonly textAt: (row: number) => string,
  ) {
    this.left = keyedRows(classes.classOf.subarray(0, split), classes.count);
    this.right = keyedRows(classes.classOf.subarray(split), classes.count);
  }

  /** Takes a text for each row. */
  static of(names: readonly string[], left: readonly string[], right: readonly string[]): Keys {
    const { codes, categories } = textColumn('', left.concat(right));
    const classes = { classOf: codes, count: categories.length };
    return new Keys(names, classes, left.length, (row) => categories[codes[row]!]!);
  }

  and(other: Keys): Keys {
    return new Keys(
      [...this.names, ...other.names],
      refine(this.classes, other.classes),
      this.left.classOf.length,
      (row) => `${this.textAt(row)}\n${other.textAt(row)}`,
    );
  }

  get isConstant(): boolean {
    return this.classes.count === 1;
  }

  /** How many rows have a match, on the side where fewer have. */
  get matchCount(): number {
    const matched = ({ sizes }: KeyedRows, other: KeyedRows) =>
      sizes.reduce((sum, size, key) => (other.sizes[key] ? sum + size : sum), 0);
    return Math.min(matched(this.left, this.right), matched(this.right, this.left));
  }

  /** The texts of the keys that the other side lacks. */
  textsOnlyIn(side: 'left' | 'right'): string[] {
    const { sizes } = side === 'left' ? this.right : this.left;
    return [...sizes.keys()].flatMap((key) =>
      sizes[key] ? [] : this.textAt(this.classes.classOf.indexOf(key)),
    );
  }
}

interface KeyedRows extends Partition {
  /** By class, how many of this side's rows are in it. */
  readonly sizes: readonly number[];
  /** How many classes have any. */
  readonly keyCount: number;
  readonly isUnique: boolean;
}

function keyedRows(classOf: Uint32Array, count: number): KeyedRows {
  const sizes = Array<number>(count).fill(0);
  let keyCount = 0;
  for (let row = 0; row < classOf.length; row++) if (sizes[classOf[row]!]!++ === 0) keyCount++;
  return { classOf, count, sizes, keyCount, isUnique: keyCount === classOf.length };
}
