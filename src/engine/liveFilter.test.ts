import fc from 'fast-check';
import { expect, test } from 'vitest';
import { budgetChanges, budgetSets, objectives, tables } from '../../test/arbitraries';
import { allRows, bruteFeasible, brutePick } from '../../test/oracles';
import { withBudget, withoutBudget } from './budgets';
import { LiveFilter } from './liveFilter';
import { createTable, numberColumn } from './table';
import { Tally } from './tally';

// A gesture moves one budget, or replaces them all as a preset or a link does.
const gestures = fc.array(fc.oneof({ weight: 5, arbitrary: budgetChanges }, budgetSets), {
  minLength: 8,
});
const apply = (budgets, gesture) =>
  gesture instanceof Map ? gesture : withBudget(budgets, ...gesture);

test('after any run of gestures, the rows, count and pick are those of brute force', () => {
  fc.assert(
    fc.property(tables, gestures, objectives, (table, run, objective) => {
      const filter = new LiveFilter(table);
      for (const gesture of run) {
        const budgets = apply(filter.budgets, gesture);
        const expected = bruteFeasible(table, budgets);
        expect([...filter.update(budgets).rows()]).toEqual(expected);
        expect(filter.count).toBe(expected.length);
        expect(filter.pick(objective)).toBe(brutePick(table, expected, objective));
      }
    }),
  );
});

test('a tally counts the rows that meet the other budgets, however rarely it is read', () => {
  const ignored = fc.constantFrom(undefined, 'a', 'group');
  fc.assert(
    fc.property(tables, gestures, ignored, fc.constantFrom(1, 3), (table, run, ignoring, every) => {
      const filter = new LiveFilter(table);
      const tally = new Tally(
        filter,
        Uint8Array.from(allRows(table), (row) => row % 3),
        3,
        ignoring,
      );
      run.forEach((gesture, step) => {
        filter.update(apply(filter.budgets, gesture));
        if (step % every !== 0) return;
        const rows = bruteFeasible(table, withoutBudget(filter.budgets, ignoring));
        const expected = [0, 1, 2].map((bin) => rows.filter((row) => row % 3 === bin).length);
        expect([...tally.read()]).toEqual(expected);
      });
    }),
  );
});

test('whenever other rows fit, the version of the fits is another', () => {
  fc.assert(
    fc.property(tables, gestures, (table, run) => {
      const filter = new LiveFilter(table);
      const rowsAt = new Map([[filter.fitsVersion, bruteFeasible(table, filter.budgets)]]);
      for (const gesture of run) {
        const { fitsVersion, budgets } = filter.update(apply(filter.budgets, gesture));
        const rows = bruteFeasible(table, budgets);
        expect(rowsAt.get(fitsVersion) ?? rows).toEqual(rows);
        rowsAt.set(fitsVersion, rows);
      }
    }),
  );
});

test('a tally follows a step across thousands of rows', () => {
  const values = Array.from({ length: 5000 }, (_, row) => (row * 7919) % 5000);
  const filter = new LiveFilter(createTable('many', [numberColumn('a', values)]));
  const tally = new Tally(
    filter,
    Uint8Array.from(values, (value) => value % 2),
    2,
  );
  expect([...tally.read()]).toEqual([2500, 2500]);
  filter.update(new Map([['a', { max: 100 }]]));
  expect([...tally.read()]).toEqual([51, 50]);
});
