import fc from 'fast-check';
import { expect, test } from 'vitest';
import { budgetSets, objectives, tables } from '../../test/arbitraries';
import { allRows, bruteFeasible, bruteFront } from '../../test/oracles';
import { L4_TABLE } from '../io/builtin/l4';
import { isOnFront, paretoFront } from './front';
import { LiveFilter } from './liveFilter';
import { createTable, metricsOf, numberColumn, objectiveOf } from './table';

const frontOfAll = (table, columns = metricsOf(table)) => [
  ...paretoFront(table, allRows(table), columns.map(objectiveOf)),
];

test('the front is that of brute force, on one to four objectives', () => {
  const objectiveLists = fc.uniqueArray(objectives, { minLength: 1, selector: (o) => o.column });
  fc.assert(
    fc.property(tables, budgetSets, objectiveLists, (table, budgets, goals) => {
      const rows = bruteFeasible(table, budgets);
      const expected = bruteFront(table, rows, goals);
      expect([...paretoFront(table, rows, goals)]).toEqual(expected);
      const filter = new LiveFilter(table).update(budgets);
      expect(allRows(table).filter((row) => isOnFront(filter, row, goals))).toEqual(expected);
    }),
  );
});

test('so it is on up to seven objectives, with ties, extremes and most rows on the front', () => {
  const extremes = [-Number.MAX_VALUE, -0, 0, Number.MIN_VALUE, 0.1, Number.MAX_VALUE, NaN];
  const cells = fc.constantFrom(fc.nat(1), fc.nat(6), fc.nat(1000), fc.constantFrom(...extremes));
  const grids = fc.tuple(fc.integer({ min: 1, max: 7 }), cells).chain(([width, cell]) =>
    fc.array(fc.array(cell, { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 120,
      size: 'max',
    }),
  );
  fc.assert(
    fc.property(grids, fc.boolean(), (grid, isTradeOff) => {
      const columns = grid[0].map((_, axis) =>
        numberColumn(
          `m${axis}`,
          grid.map(([first, ...rest]) =>
            axis > 0
              ? rest[axis - 1]
              : rest.reduce((sum, x) => sum - (isTradeOff ? x : 0), first % 3),
          ),
        ),
      );
      const table = createTable('grid', columns);
      const goals = columns.map(({ name }) => ({ column: name, direction: 'min' }));
      const expected = bruteFront(table, allRows(table), goals);
      expect([...paretoFront(table, allRows(table).reverse(), goals)]).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});

test('a table large enough for pivots has the front of brute force', () => {
  const cell = fc.oneof({ weight: 50, arbitrary: fc.nat(400) }, fc.constant(NaN));
  const columns = ['min', 'max', 'min', 'max'].map((better, seed) =>
    numberColumn(`m${seed}`, fc.sample(cell, { seed, numRuns: 6000, unbiased: true }), { better }),
  );
  const table = createTable('large', columns);
  expect(frontOfAll(table)).toEqual(bruteFront(table, allRows(table), columns.map(objectiveOf)));
});

test('every row stays when all are on the front, duplicates included', () => {
  const positions = Array.from({ length: 60_000 }, (_, row) => row % 20_000);
  const table = createTable('line', [
    numberColumn('up', positions),
    numberColumn('down', positions, { better: 'max' }),
    numberColumn(
      'flat',
      positions.map(() => 7),
    ),
  ]);
  expect(frontOfAll(table)).toHaveLength(60_000);
});

test('all 27 L4 rows are on the front of four metrics, and 3 on latency × footprint', () => {
  expect(frontOfAll(L4_TABLE)).toHaveLength(27);
  expect(frontOfAll(L4_TABLE, metricsOf(L4_TABLE).slice(0, 2))).toEqual([0, 1, 3]);
});
