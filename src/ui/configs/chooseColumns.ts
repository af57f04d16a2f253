import { max, range, sum } from 'd3-array';
import { ratioOf } from '../../engine/baseline/ratios';
import { withAchievedRate } from '../../engine/curves/rates';
import { varies } from '../../engine/format';
import { configName, namingColumnsOf } from '../../engine/names';
import { findColumn, titleOf } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { isLeading } from '../../view/firstView';
import { fleetColumns } from '../../view/sizing/plan';
import { unitBeside } from '../kit/axisTitle';
import { longestCell } from '../kit/longestCell';
import { thoseThatFit } from '../kit/thoseThatFit';

interface Wishes {
  readonly controlled: readonly Column[];
  /** The objective first; then what the rows are sorted by, and what has a budget. */
  readonly needed: readonly (string | undefined)[];
  readonly isExpanded: boolean;
  readonly room: number;
  /** A metric then gives way to its ratio, unless it has a budget of its own or sorts the rows. */
  readonly showsRatios?: boolean;
}

const CHARACTER_PX = 6.8;
const DIGIT_PX = 7.5;
const PADDING_PX = 16;
const MOST_CELL_PX = 200;
const NAME = { least: 96, short: 130, enough: 340, dot: 44, mostShare: 0.45, sampled: 20 };
const STATUS = { least: 172, most: 260 };
const MOST_EXPANDED = 40;

/**
 * The name, the objective and the budgets' columns, narrowed if need be to fit the room. Whatever
 * room is left goes to the status and the other metrics in play. Expanded, the grid may scroll.
 * Widths do not depend on the rows in sight, so columns hold still as those come and go.
 */
export function chooseColumns(table: Table, wishes: Wishes) {
  const { isExpanded, room, showsRatios } = wishes;
  const shown = (name: string | undefined) =>
    (showsRatios && name && !wishes.needed.includes(name, 1) && ratioOf(table, name)?.name) || name;
  const needed = wishes.needed.map(shown);
  const controlled = wishes.controlled.map(
    (column) => findColumn(table, shown(column.name)!) ?? column,
  );
  const naming = namingColumnsOf(table);
  const isNeeded = (column: Column) =>
    needed.includes(column.name) && (!naming.includes(column) || needed[1] === column.name);
  const inPlay = [
    ...table.columns.filter(({ name }) => name === needed[0]),
    ...fleetColumns(table),
    ...withAchievedRate(table, naming).filter((column) => !naming.includes(column)),
    ...controlled.filter(({ kind }) => kind === 'metric'),
    ...table.columns.filter(isNeeded),
  ];
  const nameWithin = (most: number) => Math.max(NAME.least, Math.min(nameWidthOf(table), most));
  if (isExpanded) {
    const isLabel = (column: Column) => Number(column.kind === 'label');
    const others = table.columns.filter(varies).sort((a, b) => isLabel(a) - isLabel(b));
    const all = [...new Set([...inPlay, ...naming, ...controlled, ...others])];
    const cells = all
      .filter((column, at) => at < MOST_EXPANDED || isNeeded(column))
      .map((column) => ({ column, width: widthOf(column, 1) }));
    return {
      nameWidth: Math.floor(nameWithin(room * NAME.mostShare)),
      cells,
      statusWidth: STATUS.most,
    };
  }

  const nameWanted = nameWithin(Math.max(NAME.enough, room * NAME.mostShare));
  const musts = [...new Set(inPlay)].filter(isNeeded);
  const linesFor = sum(musts, (column) => widthOf(column, 1)) + nameWanted > room ? 2 : 1;
  const cellsRoom = sum(musts, (column) => widthOf(column, linesFor));
  // Headings give way before a short name does.
  const forName = nameWithin(Math.min(NAME.short, room - sum(musts, leastWidthOf)));
  if (cellsRoom + forName > room) {
    const cells = squeezed(musts, room - forName);
    const left = room - sum(cells, ({ width }) => width);
    return { nameWidth: Math.max(NAME.least, left), cells, statusWidth: 0 };
  }
  const hasStatus = room - cellsRoom - nameWanted >= STATUS.least;
  const candidates = [...new Set(inPlay)].map((column) => ({
    column,
    width: widthOf(column, linesFor),
    rank: isNeeded(column) ? 0 : isLeading(table, column) ? 2 : 1,
  }));
  const forCells = Math.max(cellsRoom, room - nameWanted - (hasStatus ? STATUS.least : 0));
  const cells = thoseThatFit(candidates, forCells, ({ width }) => width);
  const left = room - sum(cells, ({ width }) => width);
  const statusWidth = hasStatus ? Math.floor(Math.min(STATUS.most, left - nameWanted)) : 0;
  // What is still left is shared out, so that the figures do not huddle far from the names.
  const extra = Math.floor(Math.max(0, left - statusWidth - nameWanted) / (cells.length + 1));
  return {
    nameWidth: Math.max(NAME.least, left - statusWidth - extra * cells.length),
    cells: cells.map(({ column, width }) => ({ column, width: width + extra })),
    statusWidth,
  };
}

/** Headings give way, and end in an ellipsis. Figures do not, so with too many the grid scrolls. */
function squeezed(columns: readonly Column[], room: number) {
  const give = (column: Column) => widthOf(column, 2) - leastWidthOf(column);
  const share = Math.max(0, room - sum(columns, leastWidthOf)) / Math.max(1, sum(columns, give));
  return columns.map((column) => ({
    column,
    width: Math.floor(leastWidthOf(column) + share * give(column)),
  }));
}

function leastWidthOf(column: Column): number {
  return Math.min(widthOf(column, 2), cellWidthOf(column) + PADDING_PX);
}

function cellWidthOf(column: Column): number {
  return longestCell(column) * (column.type === 'number' ? DIGIT_PX : CHARACTER_PX);
}

function nameWidthOf(table: Table): number {
  const rows = range(0, table.rowCount, Math.ceil(table.rowCount / NAME.sampled));
  return NAME.dot + CHARACTER_PX * (max(rows, (row) => configName(table, row).length) ?? 0);
}

export function unitLineOf(column: Column): string {
  return [unitBeside(column), column.origin].filter(Boolean).join(', ');
}

/** With a heading of so many lines. */
function widthOf(column: Column, lines: number): number {
  const title = titleOf(column);
  const longestWord = max(title.split(/[\s_./@]/), ({ length }) => length + 1)!;
  const wrapped = Math.min(
    title.length,
    Math.max(longestWord, Math.ceil(title.length / lines) + 2),
  );
  const heading = Math.max(wrapped * CHARACTER_PX, unitLineOf(column).length * 5.6);
  const widest = Math.ceil(Math.max(heading, cellWidthOf(column)));
  return Math.min(MOST_CELL_PX, widest + PADDING_PX / lines);
}
