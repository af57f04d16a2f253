import { memoizeList } from '../../engine/memoize';
import { Cells } from './cells/Cells';
import type { Cell } from './cells/Cells';

const placesOf = memoizeList(
  (names: readonly string[]) => new Map(names.map((name, at) => [name, at])),
);

/**
 * The columns of a sheet of one row, in a fifth of the memory, for a folder with a file for each run.
 * Such sheets share their header, and a column is only made when it is asked for.
 */
export class OneRow implements ReadonlyMap<string, Cells> {
  private readonly places: ReadonlyMap<string, number>;
  private readonly row: readonly Cell[];

  constructor(columns: ReadonlyMap<string, Cells>) {
    this.places = placesOf([...columns.keys()]);
    this.row = [...columns.values()].map((cells) => cells.at(0));
  }

  get size(): number {
    return this.places.size;
  }

  has(name: string): boolean {
    return this.places.has(name);
  }

  get(name: string): Cells | undefined {
    const at = this.places.get(name);
    return at === undefined ? undefined : this.cellsAt(at);
  }

  forEach(visit: (cells: Cells, name: string, all: this) => void): void {
    this.places.forEach((at, name) => visit(this.cellsAt(at), name, this));
  }

  keys() {
    return this.places.keys();
  }

  values() {
    return this.row.map((_, at) => this.cellsAt(at)).values();
  }

  entries() {
    return Array.from(this.keys(), (name, at): [string, Cells] => [
      name,
      this.cellsAt(at),
    ]).values();
  }

  [Symbol.iterator]() {
    return this.entries();
  }

  private cellsAt(at: number): Cells {
    const cells = new Cells();
    cells.set(0, this.row[at]!);
    return cells;
  }
}
