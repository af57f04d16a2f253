import { range } from 'd3-array';
import { gather } from '../../engine/lane';
import type { ByRow } from '../../engine/lane';
import { clamp } from '../../engine/numbers';
import { allRows } from '../../engine/partition';
import type { PixelGrid } from './PixelGrid';

/** Colours as `#rrggbb`. */
interface CloudColours {
  readonly surface: string;
  readonly over: string;
  readonly groups: readonly string[];
}

const DENSITY_LEVELS = 256;
const OPAQUE = 0xff000000;

/**
 * Returns a function that draws the grid as it now stands, into an image that it reuses. Dots overlap
 * and are all drawn again; of a density, only the pixels whose rows crossed a budget are.
 */
export function cloudPainter(grid: PixelGrid, colours: CloudColours, dotRadius: number) {
  const image = new ImageData(grid.width, grid.height);
  const pixels = new Uint32Array(image.data.buffer);
  const [surface, over] = [packed(colours.surface), packed(colours.over)];
  const groupColours = colours.groups.map(packed);
  const { pixelOfCell, groupOfCell } = grid;
  const dot = dotRadius > 0 ? dotOf(dotRadius * grid.pixelRatio, grid.width) : null;

  const stamp = (cell: number, colour: number, opacity: number) => {
    for (const { offset, cover } of dot!) {
      const at = pixelOfCell[cell]! + offset;
      pixels[at] = blend(pixels[at] || surface, colour, cover * opacity);
    }
  };
  if (dot) for (let cell = 0; cell < pixelOfCell.length; cell++) stamp(cell, over, 0.6);
  const background = dot ? pixels.slice() : [];

  const shades = Uint32Array.from(
    groupColours.flatMap((colour) =>
      range(DENSITY_LEVELS).map((count) => blend(surface, colour, strengthOf(count, grid.densest))),
    ),
  );

  const empty = blend(surface, over, 0.6);
  for (let group = 0; group < groupColours.length; group++) shades[group * DENSITY_LEVELS] = empty;

  /** Gives each cell's pixel its density. Where groups share it, the one with the most rows shows. */
  const shade = (cells: ByRow, counts: Uint32Array) => {
    const places = gather(pixelOfCell, cells);
    const isGrouped = groupColours.length > 1;
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] === pixelOfCell.length) continue;
      const cell = isGrouped ? fullestAt(cells[i]!, counts) : cells[i]!;
      const level = Math.min(counts[cell]!, DENSITY_LEVELS - 1);
      pixels[places[i]!] = shades[(isGrouped ? groupOfCell[cell]! * DENSITY_LEVELS : 0) + level]!;
    }
  };

  const fullestAt = (cell: number, counts: Uint32Array) => {
    const pixel = pixelOfCell[cell]!;
    let fullest = cell;
    while (pixelOfCell[fullest - 1] === pixel) fullest--;
    for (let other = fullest; pixelOfCell[other] === pixel; other++) {
      if (counts[other]! > counts[fullest]!) fullest = other;
    }
    return fullest;
  };

  let version = -Infinity;
  return (): ImageData => {
    const counts = grid.tally.read();
    const crossings = grid.filter.crossingsSince(version);
    version = grid.filter.version;
    if (dot) {
      pixels.set(background);
      for (let cell = 0; cell < pixelOfCell.length; cell++) {
        if (counts[cell]! > 0) stamp(cell, groupColours[groupOfCell[cell]!]!, 0.85);
      }
    } else if (crossings) {
      for (const { decided, entriesOf } of crossings) {
        shade(gather(entriesOf(grid.tally.bins), decided), counts);
      }
    } else {
      shade(allRows(pixelOfCell.length), counts);
    }
    return image;
  };
}

/** Even a lone row is drawn clearly stronger than those over budget. */
function strengthOf(count: number, densest: number): number {
  const top = clamp(densest, 2, DENSITY_LEVELS - 1);
  return Math.min(1, 0.55 + (0.45 * Math.log(count || 1)) / Math.log(top));
}

/** The pixels of a round dot with a soft edge, as offsets from its centre. */
function dotOf(radius: number, width: number) {
  const steps = range(-Math.ceil(radius), Math.ceil(radius) + 1);
  return steps
    .flatMap((down) =>
      steps.map((across) => ({
        offset: down * width + across,
        cover: Math.min(1, radius + 0.5 - Math.hypot(across, down)),
      })),
    )
    .filter(({ cover }) => cover > 0.1);
}

/** As an image's bytes hold it on a little-endian machine. */
function packed(hex: string): number {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const rgb = parseInt(digits.slice(1), 16);
  return OPAQUE | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

function blend(under: number, over: number, share: number): number {
  const weight = (share * 256) | 0;
  const redBlue = (over & 0xff00ff) * weight + (under & 0xff00ff) * (256 - weight);
  const green = (over & 0xff00) * weight + (under & 0xff00) * (256 - weight);
  return OPAQUE | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}
