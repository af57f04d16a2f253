import { range } from 'd3-array';
import type { Filter } from '../../engine/liveFilter';
import type { Direction } from '../../engine/table';
import { Tally } from '../../engine/tally';
import type { Colouring } from './colouring';
import type { PlotFrame, Point } from './frame';

/**
 * Every row counted into the screen pixel that it falls on, so that drawing costs by the pixel
 * and not by the row. A cell is one colour group on one pixel. Only occupied cells exist, numbered
 * in reading order.
 */
export class PixelGrid {
  readonly width: number;
  readonly height: number;
  readonly pixelOfCell: Uint32Array;
  readonly groupOfCell: Uint8Array;
  /** The most rows in any cell. */
  readonly densest: number;
  /** The feasible rows in each cell. */
  readonly tally: Tally;
  private readonly firstCellOfLine: Uint32Array;
  /** How far across each line's first and last cell lie. */
  private readonly ends: Record<Direction, Int32Array>;

  constructor(
    readonly filter: Filter,
    frame: PlotFrame,
    colouring: Colouring,
    readonly pixelRatio: number,
  ) {
    const width = (this.width = Math.round(frame.x.length * pixelRatio));
    const height = (this.height = Math.round(frame.y.length * pixelRatio));
    const groupCount = colouring.groups.length;
    const slots = this.slotOfEachRow(frame, colouring);

    // The last slot takes the rows that cannot be plotted.
    const totals = new Uint32Array(width * height * groupCount + 1);
    for (let row = 0; row < slots.length; row++) totals[slots[row]!]!++;
    const mostCells = Math.min(slots.length, totals.length);
    const [pixels, groups] = [new Uint32Array(mostCells), new Uint8Array(mostCells)];
    const sizes = new Uint32Array(mostCells + 1);
    this.firstCellOfLine = new Uint32Array(height + 1);

    // Each total is replaced by its cell's number.
    let [cells, densest] = [0, 1];
    for (let line = 0, slot = 0; line < height; line++) {
      for (const end = slot + width * groupCount; slot < end; slot++) {
        if (totals[slot] === 0) continue;
        densest = Math.max(densest, (sizes[cells] = totals[slot]!));
        pixels[cells] = slot / groupCount;
        groups[cells] = slot % groupCount;
        totals[slot] = cells++;
      }
      this.firstCellOfLine[line + 1] = cells;
    }
    sizes[cells] = totals.at(-1)!;
    totals[totals.length - 1] = cells;
    for (let row = 0; row < slots.length; row++) slots[row] = totals[slots[row]!]!;

    this.pixelOfCell = pixels.slice(0, cells);
    this.groupOfCell = groups.slice(0, cells);
    const acrossAt = (offset: number, back: number) =>
      Int32Array.from(
        range(height),
        (line) => pixels[this.firstCellOfLine[line + offset]! - back]! - line * width,
      );
    this.ends = { min: acrossAt(0, 0), max: acrossAt(1, 1) };
    this.densest = densest;
    this.tally = new Tally(filter, slots, sizes.slice(0, cells + 1));
  }

  /**
   * The front of all feasible rows, to the pixel: the occupied pixels that no other beats. Each
   * holds a row of the true front, and every row of the true front lies on the steps between them.
   */
  front(betterX: Direction, betterY: Direction): Point[] {
    const { width, height, pixelOfCell, firstCellOfLine, pixelRatio } = this;
    const counts = this.tally.read();
    const step = betterX === 'min' ? 1 : -1;
    const points: Point[] = [];
    const ends = this.ends[betterX];
    let bestX = step > 0 ? width : -1;
    for (let i = 0; i < height; i++) {
      const line = betterY === 'min' ? height - 1 - i : i;
      if (ends[line]! * step >= bestX * step) continue;
      const start = firstCellOfLine[line]!;
      const end = firstCellOfLine[line + 1]!;
      for (let cell = step > 0 ? start : end - 1; cell >= start && cell < end; cell += step) {
        const x = pixelOfCell[cell]! - line * width;
        if (x * step >= bestX * step) break;
        if (counts[cell] === 0) continue;
        bestX = x;
        points.push({ x: (x + 0.5) / pixelRatio, y: (line + 0.5) / pixelRatio });
      }
    }
    return points;
  }

  private slotOfEachRow({ x, y }: PlotFrame, { groups, groupOf }: Colouring): Uint32Array {
    const { width, height, pixelRatio } = this;
    const [xs, ys] = [x.column.values, y.column.values];
    const slots = new Uint32Array(xs.length);
    for (let row = 0; row < slots.length; row++) {
      if (Number.isFinite(xs[row]) && Number.isFinite(ys[row])) {
        const across = Math.floor(x.pixel(xs[row]!) * pixelRatio);
        const down = Math.floor(y.pixel(ys[row]!) * pixelRatio);
        slots[row] = (down * width + across) * groups.length + groupOf(row);
      } else {
        slots[row] = width * height * groups.length;
      }
    }
    return slots;
  }
}
