import stringWidth from 'string-width';
import { abridged } from '../engine/controls';
import { printable } from './terminal';

const LONGEST_CELL = 200;
/** A wider cell pushes its own line along, and not the whole column. */
const WIDEST_COLUMN = 60;

/** Lines of cells in columns. Those that `isFigure` marks are aligned to the right. */
export function alignColumns(
  lines: readonly (readonly string[])[],
  isFigure: (column: number) => boolean = () => false,
): string[] {
  const widths: number[] = [];
  const measured = lines.map((cells) =>
    cells.map((cell, at) => {
      const text = printable(abridged(cell, LONGEST_CELL));
      const width = stringWidth(text);
      widths[at] = Math.max(widths[at] ?? 0, Math.min(width, WIDEST_COLUMN));
      return { text, width };
    }),
  );
  return measured.map((cells) =>
    cells
      .map(({ text, width }, at) => {
        const padding = ' '.repeat(Math.max(0, widths[at]! - width));
        return isFigure(at) ? padding + text : text + padding;
      })
      .join('  ')
      .trimEnd(),
  );
}
