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

export interface Group {
  readonly label: string;
  /** The name of a CSS variable. */
  readonly colour: string;
  /** An SVG path around the origin. */
  readonly shape: string;
}

export const MOST_GROUPS = 8;
/** Numbers with more values than this get a ramp, which keeps their order. */
const MOST_NUMBER_GROUPS = 6;
const RAMP_STEPS = 5;

export const SHAPES = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
  'M-3.5-3.5h7v7h-7z',
  'M0-4.8L4.6 3.4H-4.6z',
  'M0-5L5 0L0 5L-5 0z',
  'M0 4.8L4.6-3.4H-4.6z',
  'M-1.6-4.6h3.2v3h3v3.2h-3v3h-3.2v-3h-3v-3.2h3z',
  'M4.8 0L-3.4 4.6V-4.6z',
  'M-4.8 0L3.4 4.6V-4.6z',
  'M-4.8 0L-2.4-4H2.4L4.8 0L2.4 4H-2.4z',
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
