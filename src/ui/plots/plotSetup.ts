import { varies } from '../../engine/format';
import { isPath } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import { namingColumnsOf } from '../../engine/names';
import { sortedRows, valueAtRank } from '../../engine/sortedRows';
import { findColumn, getNumberColumn } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import type { PlotChoice } from '../../view/slices/displaySlices';
import { axisScale, naturalScaleType } from '../scales/axisScale';
import { hasFewValues } from './colouring';
import type { AxisNames } from './plotAxes';

/** What a plot shows: these axes, with the user's scales and colour or else the table's own. */
export function plotSetup(table: Table, axes: AxisNames, choice: PlotChoice) {
  const axis = (name: 'x' | 'y') => {
    const column = getNumberColumn(table, axes[name]);
    const { values } = column;
    return {
      column,
      scale: axisScale(
        values,
        choice[`${name}scale`] ?? (column.isLinear ? 'linear' : scaleTypeOf(values)),
      ),
    };
  };
  const color = choice.color === undefined ? tellingColumn(table) : findColumn(table, choice.color);
  return { x: axis('x'), y: axis('y'), color };
}

export type PlotSetup = ReturnType<typeof plotSetup>;

/** Log, also where a few stragglers would press half of the marks into a tenth of the axis. */
function scaleTypeOf(values: Float64Array) {
  const { lowest, highest, position } = axisScale(values, 'linear');
  const median = valueAtRank(values, sortedRows(values).length >> 1) ?? NaN;
  const isPressed = lowest > 0 && highest > 10 * lowest && position(median) < 0.1;
  return isPressed ? 'log' : naturalScaleType(values);
}

/** Past this, points overlap so much that colours mislead, so none is chosen unasked. */
const MOST_ROWS_COLOURED = 20_000;

/** What most often parts a table into the groups that an engineer chooses between. */
const STORIES: readonly (Role | undefined)[] = ['device', 'precision', 'engine'];

function tellingColumn(table: Table): Column | undefined {
  if (table.rowCount > MOST_ROWS_COLOURED) return undefined;
  const naming = namingColumnsOf(table);
  const rankOf = (column: Column) => {
    const isText = column.type === 'text';
    const story = STORIES.indexOf(column.role);
    if (story >= 0) return story;
    if (naming.includes(column)) return STORIES.length + Number(!isText);
    return isPath(column) ? STORIES.length + 0.5 : Infinity;
  };
  return [...new Set([...naming, ...table.columns])]
    .filter((column) => rankOf(column) < Infinity && column.kind !== 'repeat')
    .filter((column) => varies(column) && hasFewValues(column))
    .sort((a, b) => rankOf(a) - rankOf(b))[0];
}
