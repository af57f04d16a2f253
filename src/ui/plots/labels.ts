import { least } from 'd3-array';
import { digitWidths } from '../kit/textRoom';
import type { Point } from './frame';

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

interface Surroundings {
  readonly width: number;
  readonly height: number;
  /** The way to the plot's best corner, where nothing that fits can lie beyond the front. */
  readonly better: Point;
  /** Marks and lines, which a label hides only for want of a better place. */
  readonly drawn: readonly Box[];
  /** What a label must not touch. */
  readonly taken: readonly Box[];
}

const HEIGHT = 17;
const DIGIT_PX = 7.7;
const PADDING_PX = 4;
const GAP_PX = 11;
const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((y) => (x || y ? { x, y } : [])));

/** About how many characters of `text` a label of that width holds. */
export function charactersIn(width: number, text: string): number {
  const digits = (width - 2 * PADDING_PX) / DIGIT_PX;
  return Math.floor((0.95 * digits * text.length) / digitWidths(text));
}

/** A box for `text` beside one of `anchors`, inside the plot, that hides as little as it can. */
export function placeLabel(text: string, anchors: readonly Point[], around: Surroundings): Box {
  const width = digitWidths(text) * DIGIT_PX + 2 * PADDING_PX;
  const places = anchors.flatMap((anchor, order) =>
    SIDES.map((side) => {
      const x = anchor.x + side.x * ((side.y ? 0 : GAP_PX) + width / 2) - width / 2;
      const y = anchor.y + side.y * (GAP_PX + HEIGHT / 2) - HEIGHT / 2;
      const box = {
        x: Math.max(0, Math.min(x, around.width - width)),
        y: Math.max(0, Math.min(y, around.height - HEIGHT)),
        width,
        height: HEIGHT,
      };
      const hidden = around.drawn.filter((other) => overlap(box, other)).length;
      const touched = around.taken.filter((other) => overlap(box, other)).length;
      const towardsBest = side.x * around.better.x + side.y * around.better.y;
      return { box, cost: 1000 * touched + 6 * hidden - towardsBest + order / 4 };
    }),
  );
  return least(places, ({ cost }) => cost)!.box;
}

export function boxAround({ x, y }: Point, reach: number): Box {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
