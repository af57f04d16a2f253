import { bisectCenter, group, range } from 'd3-array';
import { assumedBetter } from '../../engine/meaning';
import { shortName } from '../../engine/names';
import { clamp } from '../../engine/numbers';
import type { NumberColumn, Table } from '../../engine/table';
import { withoutMiddle } from '../kit/textRoom';
import type { AxisScale } from '../scales/axisScale';

const LONGEST_NAME = 36;

/**
 * A column against itself would only be a diagonal. So that axis gives each of its figures a line,
 * the best on top, and `names` says whose they are, in that order.
 */
export function rankingOf(table: Table, column: NumberColumn) {
  const { values } = column;
  const measured = range(table.rowCount).filter((row) => Number.isFinite(values[row]));
  const rowsWith = group(measured, (row) => values[row]!);
  const rising = [...rowsWith.keys()].sort((a, b) => a - b);
  const isLowBest = assumedBetter(column) === 'min';
  const turned = (share: number) => (isLowBest ? 1 - share : share);
  const { length } = rising;
  const scale: AxisScale = {
    type: 'linear',
    lowest: rising[0] ?? 0,
    highest: rising.at(-1) ?? 1,
    hasZeroBand: false,
    position: (value) => turned((bisectCenter(rising, value) + 0.5) / length),
    valueAt: (position) => rising[clamp(Math.floor(turned(position) * length), 0, length - 1)] ?? 0,
  };
  const nameOf = (value: number) => {
    const [first, ...others] = rowsWith.get(value)!;
    const name = withoutMiddle(shortName(table, first!, LONGEST_NAME), LONGEST_NAME);
    return others.length > 0 ? `${name} +${others.length}` : name;
  };
  const bestFirst = isLowBest ? rising : rising.toReversed();
  return { column, scale, names: new Map(bestFirst.map((value) => [value, nameOf(value)])) };
}
