import { varies } from '../../engine/format';
import { isPath } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import { namingColumnsOf } from '../../engine/names';
import { findColumn, getNumberColumn } from '../../engine/table';
import type { Column, NumberColumn, Table } from '../../engine/table';
import type { PlotChoice } from '../../view/slices/displaySlices';
import { axisScale } from '../scales/axisScale';
import type { AxisScale } from '../scales/axisScale';
import { hasFewValues } from './colouring';
import type { AxisNames } from './plotAxes';
import { rankingOf } from './ranking';

/** Up to here each row gets a shaped mark; beyond, rows become pixels. */
export const MOST_MARKS = 300;

interface Axis {
  readonly column: NumberColumn;
  readonly scale: AxisScale;
  /** Stand in place of the ticks, where the axis ranks the configs. */
  readonly names?: ReadonlyMap<number, string>;
}

/** What a plot shows: these axes, with the user's scales and colour or else the table's own. */
export function plotSetup(table: Table, axes: AxisNames, choice: PlotChoice) {
  const axis = (name: 'x' | 'y'): Axis => {
    const column = getNumberColumn(table, axes[name]);
    if (name === 'y' && axes.x === axes.y && table.rowCount <= MOST_MARKS)
      return rankingOf(table, column);
    const type = choice[`${name}scale`] ?? (column.isLinear ? 'linear' : undefined);
    return { column, scale: axisScale(column.values, type) };
  };
  const color = choice.color === undefined ? tellingColumn(table) : findColumn(table, choice.color);
  return { x: axis('x'), y: axis('y'), color };
}

export type PlotSetup = ReturnType<typeof plotSetup>;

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
