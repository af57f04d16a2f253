import { isChosen, isPath } from '../../engine/meaning';
import { firstRows } from '../../engine/partition';
import type { Partition } from '../../engine/partition';
import { lengthOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { Passes } from './Passes';

/** A grid lacks some of its points where runs were skipped or ran out of memory. */
export const NEARLY_CROSSED = 0.75;

/** How one column lies against the experiment that the other columns describe. */
export class Design {
  /** The rows that agree in all that was chosen, apart from a name that spells out all of that. */
  readonly configs: Partition;
  readonly rowCount: number;
  private readonly hasOwnNames: boolean;

  constructor(
    private readonly column: Column,
    private readonly columns: readonly Column[],
    private readonly passes = new Passes(lengthOf(column)),
  ) {
    const { classesOf, refine, whole, rowCount } = passes;
    this.rowCount = rowCount;
    const chosen = columns.filter((each) => each !== column && isChosen(each));
    const settles = (name: Partition) =>
      name.count === rowCount ||
      (name.count > classesOf(column).count &&
        [column, ...chosen].every((each) => refine(name, classesOf(each)).count === name.count));
    const own = chosen.filter(
      (each) => namesEachRow(each) || (each.kind === 'name' && settles(classesOf(each))),
    );
    this.hasOwnNames = !own.every(isPath);
    this.configs = chosen
      .filter((each) => !own.includes(each))
      .reduce(
        (sofar, each) => (sofar.count < rowCount ? refine(sofar, classesOf(each)) : sofar),
        whole,
      );
  }

  /** The configs, split by whatever counts their repeats. Like the next two, it is made when asked for. */
  get runs(): Partition {
    const { classesOf, refine, rowCount } = this.passes;
    return (
      this.columns
        .filter(({ kind, role }) => (kind === 'repeat' && role !== 'date') || role === 'stage')
        .filter((each) => each !== this.column)
        .map(classesOf)
        // A number that is new on each row counts nothing.
        .filter(({ count }) => count < rowCount)
        .reduce(refine, this.configs)
    );
  }

  get cells(): Partition {
    return this.passes.classesOf(this.column);
  }

  /** The configs, split by the column. */
  get split(): Partition {
    return this.passes.refine(this.configs, this.cells);
  }

  /** The same against only the columns that pass a test. */
  among(isKept: (other: Column) => boolean): Design {
    return new Design(this.column, this.columns.filter(isKept), this.passes);
  }

  /** The same without the columns that follow from this one, as a file's size does from its name. */
  apartFromFollowers(isKept?: (other: Column) => boolean): Design {
    const { classesOf, refine } = this.passes;
    return this.among(
      (other) =>
        isKept?.(other) ||
        (isChosen(other) && refine(this.cells, classesOf(other)).count > this.cells.count),
    );
  }

  /** Whether the workloads alone settle it. */
  get followsWorkloads(): boolean {
    return this.among(({ kind }) => kind === 'workload').follows;
  }

  /** Whether one column of text settles it, as an instance's name does its size. */
  get followsOneText(): boolean {
    return this.columns.some((other) => other.type === 'text' && this.followsFrom(other));
  }

  followsFrom(other: Column): boolean {
    const classes = this.passes.classesOf(other);
    return this.passes.refine(classes, this.cells).count === classes.count;
  }

  /** Each config has one value of it. */
  get follows(): boolean {
    return this.split.count === this.configs.count;
  }

  /** It tells apart rows that the settings and the counters leave alike. */
  get tellsApart(): boolean {
    const { runs } = this;
    return this.passes.refine(runs, this.cells).count > runs.count;
  }

  /** No other column tells those rows apart, not even a name. */
  get isNeeded(): boolean {
    return this.tellsApart && !this.hasOwnNames;
  }

  /** It differs between counted repeats of a config, which nothing that was chosen does. */
  get splitsRepeats(): boolean {
    return this.configs.count > 1 && !this.follows && !this.tellsApart;
  }

  /** The share of all pairs of a config and a value that were run. 0 where there is one config. */
  get crossing(): number {
    const { configs, cells, split } = this;
    return configs.count > 1 ? split.count / (configs.count * cells.count) : 0;
  }

  /** Whether every config was run at every value, and equally often. */
  get isGrid(): boolean {
    return this.crossing === 1 && this.cells.count > 1 && new Set(sizesOf(this.split)).size === 1;
  }

  /** Whether some value that is not empty is found in more than one config. */
  recurs(isEmpty: (row: number) => boolean): boolean {
    const { classOf } = this.cells;
    const values = Array.from(firstRows(this.split))
      .filter((row) => !isEmpty(row))
      .map((row) => classOf[row]);
    return new Set(values).size < values.length;
  }
}

export function sizesOf({ classOf, count }: Partition): Uint32Array {
  const sizes = new Uint32Array(count);
  for (let row = 0; row < classOf.length; row++) sizes[classOf[row]!]!++;
  return sizes;
}

export function namesEachRow(column: Column): boolean {
  return column.type === 'text' && column.categories.length === column.codes.length;
}
