import { least } from 'd3-array';
import { canNameBaseline } from '../../engine/baseline/pairing';
import type { Baseline } from '../../engine/baseline/pairing';
import { choicesOf } from '../../engine/choices';
import { nearestWord } from '../../engine/columnCheck';
import { firstFew } from '../../engine/format';
import { findColumn, getColumn, parseNumberText } from '../../engine/table';
import type { Column } from '../../engine/table';
import { cellsSlice } from './slice';
import type { Fitting, Slice } from './slice';

/** Empty for none. A faulty one stays and finds no rows, so that a budget on a ratio admits none. */
export const baselineSlice: Slice<'shape', Baseline> = {
  ...cellsSlice('shape', 'baseline.'),
  fit(cells, fitting) {
    for (const [name, value] of cells) {
      const key = `baseline.${name}`;
      const cause = fitting.has(key, name) && problemWith(name, value, fitting);
      if (cause) fitting.drop(key, cause, { item: name, value });
    }
    return cells;
  },
};

/** The metrics that get a ratio beside the leading ones. Only fitting sets it, so no link has it. */
export const ratioOfSlice: Slice<'shape', readonly string[]> = {
  section: 'shape',
  read: () => [],
  write: (names, params) => names.forEach((name) => params.append('ratioOf', name)),
};

const MOST_VALUES_LISTED = 8;

function problemWith(name: string, value: string, { table, source }: Fitting): string | null {
  const column = getColumn(table, name);
  if (!canNameBaseline(column)) {
    const why = column.kind === 'metric' ? 'a metric' : 'a workload, and workloads do not compete';
    return `${name} is ${why}. A baseline is a value of a setting.`;
  }
  // This workload may lack a value that another has.
  const whole = findColumn(source, name) ?? column;
  if (hasCell(column, value) || hasCell(whole, value)) return null;
  const choices = choicesOf(whole) ?? [];
  const nearest = nearestCell(whole, value);
  const listed = choices.length > 0 ? ` It has ${firstFew(choices, MOST_VALUES_LISTED)}.` : '';
  return `no row has that value.${nearest ? ` Did you mean ${nearest}?` : listed}`;
}

function hasCell(column: Column, text: string): boolean {
  if (column.type === 'text') return column.categories.includes(text);
  const number = parseNumberText(text);
  return (text === '' || !Number.isNaN(number)) && column.values.includes(number);
}

function nearestCell(column: Column, typed: string): string | undefined {
  if (column.type === 'text') return nearestWord(column.categories, typed);
  const wanted = parseNumberText(typed);
  const nearest = least(column.values, (value) => Math.abs(value - wanted));
  return nearest === undefined ? undefined : String(nearest);
}
