import { choicesOf } from '../../../engine/choices';
import type { Column } from '../../../engine/table';
import { SHAPES } from '../../plots/colouring';

/**
 * A group's colour and shape. They follow its value and not its rank, so a drag changes neither.
 * Once the plots' own pairs are used up, further groups pair them in new ways.
 */
export function groupMark(by: Column, value: string) {
  const index = Math.max(0, choicesOf(by)?.indexOf(value) ?? 0);
  const round = Math.floor(index / SHAPES.length);
  return {
    style: { color: `var(--series-${index % SHAPES.length})` },
    shape: SHAPES[(index + round) % SHAPES.length]!,
  };
}
