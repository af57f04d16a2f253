import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allRows, bruteFeasible, bruteFront, costIn } from '../../../test/oracles';
import { scenarios } from '../../../test/scenarios';
import { metricsOf, objectiveOf } from '../table';
import { applyChanges } from './changes';
import { whyNot } from './whyNot';

/** Holds every verdict of one kind, over many scenarios, to what it tells the user. */
function forEachVerdict(kind, check) {
  let seen = 0;
  fc.assert(
    fc.property(scenarios, (given) => {
      const goals = metricsOf(given.table).map(objectiveOf);
      for (const row of allRows(given.table)) {
        const verdict = whyNot(given.filter, given.objective, row, goals);
        if (verdict.kind !== kind) continue;
        seen++;
        check(verdict, { ...given, row, goals });
      }
    }),
    { numRuns: 50, seed: 1 },
  );
  expect(seen).toBeGreaterThan(0);
}

test('the pick, and no other row, is told that it is the pick', () => {
  fc.assert(
    fc.property(scenarios, ({ table, filter, objective, pick }) => {
      const told = allRows(table).filter(
        (row) => whyNot(filter, objective, row, []).kind === 'pick',
      );
      expect(told).toEqual(pick === null ? [] : [pick]);
    }),
  );
});

test('a failed row is given the reason from its file', () => {
  forEachVerdict('failed', ({ reason }, { table, row }) => {
    expect(reason).toBe(table.failures.get(row));
  });
});

test('a row that is called unmeasured has no value of the objective', () => {
  forEachVerdict('unmeasured', (_, { table, objective, row }) => {
    expect(costIn(table, objective, row)).toBe(Infinity);
  });
});

test('each change offered to a row is needed, and together they give the promised pick', () => {
  forEachVerdict('breaks', ({ changes, wouldPick }, { table, budgets, row, pickUnder }) => {
    const fitsAfter = (some) => bruteFeasible(table, applyChanges(budgets, some)).includes(row);
    expect(changes.length > 0 && fitsAfter(changes)).toBe(true);
    for (const { column } of changes) {
      expect(fitsAfter(changes.filter((other) => other.column !== column))).toBe(false);
    }
    expect(pickUnder(applyChanges(budgets, changes))).toBe(wouldPick);
  });
});

test('a beaten row fits, and the pick is better on the column named, or equal and earlier', () => {
  forEachVerdict('beaten', ({ winner, on }, { table, budgets, objective, goals, row, pick }) => {
    expect(bruteFeasible(table, budgets)).toContain(row);
    expect(winner).toBe(pick);
    const costsOf = (of, some) => some.map((goal) => costIn(table, goal, of) + 0);
    const order = [objective, ...goals];
    const at = on === null ? order.length : order.findIndex(({ column }) => column === on);
    expect(costsOf(winner, order.slice(0, at))).toEqual(costsOf(row, order.slice(0, at)));
    const standing = (of) => (on === null ? of : costIn(table, order[at], of));
    expect(standing(winner)).toBeLessThan(standing(row));
  });
});

test('a row is said to be on the front when it is, and else shown a row that dominates it', () => {
  forEachVerdict('beaten', ({ isOnFront, dominatedBy }, { table, budgets, goals, row }) => {
    const feasible = bruteFeasible(table, budgets);
    expect(isOnFront).toBe(bruteFront(table, feasible, goals).includes(row));
    const isMeasured = bruteFront(table, [row], goals).length === 1;
    expect(dominatedBy !== null).toBe(isMeasured && !isOnFront);
    if (dominatedBy === null) return;
    expect(feasible).toContain(dominatedBy);
    expect(bruteFront(table, [row, dominatedBy], goals)).toEqual([dominatedBy]);
  });
});
