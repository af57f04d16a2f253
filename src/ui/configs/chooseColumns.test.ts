import { range, sum } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTable, numberColumn, textColumn } from '../../engine/table';
import { chooseColumns } from './chooseColumns';

const NAMES = ['top1', 'output_throughput', 'p99_ttft_ms', 'infer_samples_per_sec', 'mem', 'cost'];
const metrics = NAMES.map((name, at) =>
  numberColumn(name, [1.23456 * 10 ** at, 2.34567 * 10 ** at], { kind: 'metric' }),
);
const tableNamed = (length) =>
  createTable('t', [
    textColumn(
      'model',
      range(2).map((row) => `${row}${'x'.repeat(length)}`),
      { kind: 'setting' },
    ),
    ...metrics,
  ]);

test('the objective and each budget have a column, and the grid fits its room', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 342, max: 1600 }),
      fc.integer({ min: 1, max: 120 }),
      fc.shuffledSubarray(NAMES, { minLength: 1 }),
      (room, length, names) => {
        const [objective, ...budgets] = names.slice(0, Math.floor((room - 110) / 77));
        const { nameWidth, cells, statusWidth } = chooseColumns(tableNamed(length), {
          controlled: metrics,
          needed: [objective, undefined, ...budgets],
          isExpanded: false,
          room,
        });
        const shown = cells.map(({ column }) => column.name);
        expect(shown[0]).toBe(objective);
        expect(shown).toEqual(expect.arrayContaining(budgets));
        expect(nameWidth + statusWidth + sum(cells, ({ width }) => width)).toBe(room);
      },
    ),
    { numRuns: 500 },
  );
});
