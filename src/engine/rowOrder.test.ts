import fc from 'fast-check';
import { expect, test } from 'vitest';
import { budgetSets, objectives, tables } from '../../test/arbitraries';
import { LiveFilter } from './liveFilter';
import { fittingFirstList, orderBy, orderByAll } from './rowOrder';
import { getColumn, numberColumn, textColumn } from './table';

test('empty cells sort last in either direction, and text sorts its numbers by value', () => {
  const numbers = numberColumn('n', [2, NaN, 3, 1]);
  expect([...orderBy(numbers, 'min')]).toEqual([3, 0, 2, 1]);
  expect([...orderBy(numbers, 'max')]).toEqual([2, 0, 3, 1]);
  expect([...orderBy(textColumn('t', ['int16', '', 'int8', 'bf16']), 'min')]).toEqual([3, 2, 0, 1]);
});

test('several columns order rows as a dictionary would', () => {
  const rows = fc.array(fc.tuple(fc.constantFrom('a2', 'a10', 'b'), fc.nat(3), fc.nat(11)));
  fc.assert(
    fc.property(rows, (cells) => {
      const part = (at) => cells.map((row) => row[at]);
      const columns = [
        textColumn('t', part(0)),
        ...[1, 2].map((at) => numberColumn('n', part(at))),
      ];
      const compare = new Intl.Collator('en', { numeric: true }).compare;
      const expected = [...cells.keys()].sort((a, b) =>
        compare(cells[a].join(' '), cells[b].join(' ')),
      );
      expect([...orderByAll(columns, cells.length, 'min')]).toEqual(expected);
      expect([...orderByAll(columns, cells.length, 'max')]).toEqual(expected.toReversed());
    }),
  );
});

test('any window of the list is that of the pick, the fitting rows and the rest', () => {
  const window = fc.tuple(fc.nat(60), fc.nat(20));
  fc.assert(
    fc.property(tables, budgetSets, objectives, window, (table, budgets, goal, [start, size]) => {
      const filter = new LiveFilter(table).update(budgets);
      const pick = filter.pick(goal);
      const order = orderBy(getColumn(table, goal.column), goal.direction);
      const part = (row) => (row === pick ? 0 : 2 - filter.fits[row]);
      const expected = [...order].sort((a, b) => part(a) - part(b));
      const list = fittingFirstList(order, filter, pick);
      expect(list.slice(start, start + size)).toEqual(expected.slice(start, start + size));
      expect(expected.map((row) => list.indexOf(row))).toEqual([...expected.keys()]);
    }),
  );
});
