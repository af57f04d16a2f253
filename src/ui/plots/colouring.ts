import { range } from 'd3-array';
import { binRows } from '../../engine/bins';
import { choicesOf } from '../../engine/choices';
import { formatNumber } from '../../engine/format';
import { memoizePer } from '../../engine/memoize';
import { sortedRows, valueAtRank } from '../../engine/sortedRows';
import { cellText } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';

/** Rows sorted into a few groups, each with a colour and a shape. */
export interface Colouring {
  readonly groups: readonly Group[];
  readonly groupOf: (row: number) => number;
}

interface Group {
  readonly label: string;
  /** The name of a CSS variable. */
  readonly colour: string;
  /** An SVG path around the origin. */
  readonly shape: string;
}

const MOST_GROUPS = 8;
/** Numbers with more values than this get a ramp, which keeps their order. */
const MOST_NUMBER_GROUPS = 6;
const RAMP_STEPS = 5;

/** Relative moves only, so that `M x y` before one puts it anywhere without a transform. */
export const SHAPES = [
  'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'm-3.5-3.5h7v7h-7z',
  'm0-4.8l4.6 8.2h-9.2z',
  'm0-5l5 5-5 5-5-5z',
  'm0 4.8l4.6-8.2h-9.2z',
  'm-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z',
  'm4.8 0l-8.2 4.6v-9.2z',
  'm-4.8 0l8.2 4.6v-9.2z',
  'm-4.8 0l2.4-4h4.8l2.4 4-2.4 4h-4.8z',
];

function group(label: string, index: number, family = 'series'): Group {
  return { label, colour: `--${family}-${index}`, shape: SHAPES[index]! };
}

export const NO_COLOURING: Colouring = {
  groups: [{ ...group('', 0), colour: '--mark' }],
  groupOf: () => 0,
};

/** Whether each value of the column gets a colour of its own. */
export function hasFewValues(column: Column): boolean {
  const most = column.type === 'number' ? MOST_NUMBER_GROUPS : MOST_GROUPS;
  return (choicesOf(column)?.length ?? Infinity) <= most;
}

export const colouringOf = memoizePer((column: Column): Colouring => {
  const choices = choicesOf(column);
  if (column.type === 'number' && !hasFewValues(column)) return ramp(column);
  const named = choices!.slice(0, MOST_GROUPS);
  const groups = named.map((text, index) => group(text || 'empty', index));
  if (choices!.length > MOST_GROUPS) groups.push(group('other', MOST_GROUPS));
  return {
    groups,
    groupOf:
      column.type === 'text'
        ? (row) => Math.min(column.codes[row]!, MOST_GROUPS)
        : (row) => named.indexOf(cellText(column, row)),
  };
});

/** Steps that each hold about as many rows. */
function ramp({ values }: NumberColumn): Colouring {
  const count = sortedRows(values).length;
  const starts = range(RAMP_STEPS).map((step) =>
    valueAtRank(values, Math.floor((step * count) / RAMP_STEPS))!,
  );
  const edges = [...new Set(starts)];
  const bins = binRows(values, edges.slice(1), new Uint8Array(values.length));
  const groups = edges.map((edge, step) => group(`${formatNumber(edge, 3)}+`, step, 'ramp'));
  if (count < values.length) groups.push(group('none', MOST_GROUPS));
  return { groups, groupOf: (row) => bins[row]! };
}
