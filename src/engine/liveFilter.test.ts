import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { budgetChanges, budgetSets, objectives, tables } from '../../test/arbitraries';
import { allRows, bruteFeasible, brutePick } from '../../test/oracles';
import { withBudget, withoutBudget } from './budgets';
import { LiveFilter } from './liveFilter';
import { createTable, numberColumn } from './table';
import { Tally } from './tally';
import fc from 'fast-check';

// A gesture moves one budget, or replaces them all as a preset or a link does.
const gestures = fc.array(fc.oneof({ weight: 5, arbitrary: budgetChanges }, budgetSets), {
  minLength: 8,
});
const apply = (budgets, gesture) =>
  gesture instanceof Map ? gesture : withBudget(budgets, ...gesture);

function tallyOfThirds(filter, ignoring) {
  const bins = Uint8Array.from(allRows(filter.table), (row) => row % 3);
  const totals = [0, 1, 2].map((bin) => bins.filter((each) => each === bin).length);
  return new Tally(filter, bins, totals, ignoring);
}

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
        filter.workAhead();
      }
    }),
  );
});

test('a tally counts the rows that meet the other budgets, however rarely it is read', () => {
  const ignored = fc.constantFrom(undefined, 'a', 'group');
  fc.assert(
    fc.property(tables, gestures, ignored, fc.constantFrom(1, 3), (table, run, ignoring, every) => {
      const filter = new LiveFilter(table);
      const tally = tallyOfThirds(filter, ignoring);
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

test('long drags stay right however far the work ahead has got', () => {
  const rows = range(150_000);
  const [a, b] = [7919, 104_729].map((factor) => rows.map((row) => (row * factor) % 1009));
  const table = createTable('many', [numberColumn('a', a.with(5, NaN)), numberColumn('b', b)]);
  const step = fc.tuple(fc.option(fc.nat(1010), { nil: undefined }), fc.nat(2));
  const drag = fc.tuple(fc.constantFrom('a', 'b'), fc.array(step, { minLength: 8 }));
  const holds = (drags) => {
    const filter = new LiveFilter(table);
    const tallies = [undefined, 'b'].map((ignoring) => tallyOfThirds(filter, ignoring));
    const limits = {};
    for (const [name, steps] of drags) {
      for (const [max, slices] of steps) {
        limits[name] = max;
        filter.update(withBudget(filter.budgets, name, { max }));
        const [fitting, admitted] = [new Uint32Array(3), new Uint32Array(3)];
        let misplaced = 0;
        for (const row of rows) {
          const meetsA = limits.a === undefined || (row !== 5 && a[row] <= limits.a);
          const fits = Number(meetsA && b[row] <= (limits.b ?? Infinity));
          admitted[row % 3] += Number(meetsA);
          fitting[row % 3] += fits;
          misplaced += Number(filter.fits[row] !== fits);
        }
        expect([misplaced, ...tallies.map((each) => each.read())]).toEqual([0, fitting, admitted]);
        for (const _ of range(slices)) filter.workAhead();
      }
    }
  };
  fc.assert(fc.property(fc.array(drag, { minLength: 3, maxLength: 4 }), holds), { numRuns: 5 });
});
