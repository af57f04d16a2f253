import type { DescribedSheet, Prior } from '../../meaning/priors';
import type { Profile } from '../../profiles/profile';
import { Cells } from '../cells/Cells';
import { fileNameOf } from '../paths';
import { freeName, namesOf } from '../sheet';
import { cellsById, comparablesOf, idOf } from './families';

/** For each row of a join, the row of the left sheet and that of the right. -1 stands for no row. */
export interface RowPairs {
  readonly left: number[];
  readonly right: number[];
}

/** How a sheet is to be set beside another. */
export interface Pairing {
  readonly pairs: RowPairs;
  /** The columns that the rows were matched on, for the user. */
  readonly on: readonly string[];
  /** The ids of those that are one column even where one side leaves them open. */
  readonly keys?: readonly string[];
  /** For the right one's name of a column in which the two disagree. */
  readonly suffix?: string;
}

/** The left side of every join. It grows in place, so a join takes no longer for those before it. */
export class JoinedSheet implements DescribedSheet {
  readonly path: string;
  readonly columns = new Map<string, Cells>();
  readonly meanings = new Map<string, Prior>();
  readonly warnings = [];
  rowCount: number;
  profile: Profile | undefined;
  private readonly names: string[] = [];
  private readonly placesById = new Map<string, number[]>();

  constructor({ path, rowCount, profile, columns, meanings }: DescribedSheet) {
    [this.path, this.rowCount, this.profile] = [path, rowCount, profile];
    for (const [name, cells] of columns) this.addColumn(name, cells, meanings.get(name)!);
  }

  /** In the order of the columns. */
  namesWithIds(ids: Iterable<string>): string[] {
    const places = [...ids].flatMap((id) => this.placesById.get(id) ?? []);
    return places.sort((a, b) => a - b).map((at) => this.names[at]!);
  }

  /** Gives the names of the new columns. One in which the two disagree stays with each. */
  add(right: DescribedSheet, pairing: Pairing): string[] {
    const { pairs, keys = [], suffix = fileNameOf(right.path) } = pairing;
    const { columns } = this;
    const [rowCount, width] = [pairs.left.length, columns.size];
    const rightById = cellsById(right);
    const merged = new Set<Cells>();
    // Where the left rows stay as they are, so do their cells, however many files are joined.
    const keepsRows = pairs.left.filter((row) => row >= 0).length === this.rowCount;
    for (const name of keepsRows ? this.namesWithIds(rightById.keys()) : namesOf(this)) {
      const [cells, other] = [columns.get(name)!, rightById.get(idOf(name))];
      const isKey = keys.includes(idOf(name));
      const isSame =
        other &&
        (isKey || /^(file|folder|table|column 1)$/.test(name) || agree(cells, other, pairs));
      if (isSame) merged.add(other);
      const lacks = (own: number) => own < 0 || (isKey && cells.at(own) === '');
      if (rowCount === this.rowCount && !pairs.left.some(lacks)) continue;
      const cellAt = (row: number) =>
        isSame && lacks(pairs.left[row]!)
          ? other.at(pairs.right[row]!)
          : cells.at(pairs.left[row]!);
      columns.set(name, Cells.from(rowCount, cellAt));
    }
    for (const [name, cells] of right.columns) {
      if (merged.has(cells)) continue;
      const own = columns.has(name) ? `${name} (${right.quantity ?? right.title ?? suffix})` : name;
      this.addColumn(freeName(own, columns), cells.take(pairs.right), right.meanings.get(name)!);
    }
    this.rowCount = rowCount;
    this.profile ??= right.profile;
    return this.names.slice(width);
  }

  private addColumn(name: string, cells: Cells, meaning: Prior): void {
    this.columns.set(name, cells);
    this.meanings.set(name, meaning);
    const id = idOf(name);
    this.placesById.set(id, [...(this.placesById.get(id) ?? []), this.names.push(name) - 1]);
  }
}

function agree(left: Cells, right: Cells, pairs: RowPairs): boolean {
  const [leftAt, rightAt] = [comparablesOf(left), comparablesOf(right)];
  return pairs.left.every((own, at) => {
    const other = pairs.right[at]!;
    return own < 0 || other < 0 || leftAt(own) === rightAt(other);
  });
}
