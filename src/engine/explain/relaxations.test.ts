import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costIn } from '../../../test/oracles';
import { fastestL4, scenario, scenarios, valuesOf } from '../../../test/scenarios';
import { createTable, numberColumn } from '../table';
import { applyChanges } from './changes';
import { describeRelaxations, relaxations } from './relaxations';

const RUNS = { numRuns: 2000 };
const columnsOf = ({ changes }) => [...new Set(changes.map(({ column }) => column))];
const subsets = (items) =>
  items.reduce((all, item) => [...all, ...all.map((set) => [...set, item])], [[]]);
const improves = ({ table, objective, pick, pickUnder }, budgets) =>
  costIn(table, objective, pickUnder(budgets)) < costIn(table, objective, pick);

function describe({ table, objective, filter }) {
  return describeRelaxations(table, objective, relaxations(filter, objective));
}

test('a relaxation names the pick that follows it, which is strictly better', () => {
  fc.assert(
    fc.property(scenarios, (given) => {
      for (const { changes, row } of relaxations(given.filter, given.objective)) {
        const changed = applyChanges(given.budgets, changes);
        expect(row).toBe(given.pickUnder(changed));
        expect(improves(given, changed)).toBe(true);
      }
    }),
    RUNS,
  );
});

test('the relaxations are the smallest sets of budgets whose lifting helps', () => {
  const sizesSeen = new Set();
  fc.assert(
    fc.property(scenarios, (given) => {
      const helpful = subsets([...given.budgets.keys()]).filter((lifted) =>
        improves(given, new Map([...given.budgets].filter(([name]) => !lifted.includes(name)))),
      );
      const fewest = Math.min(...helpful.map((set) => set.length));
      const smallest = helpful.filter((set) => set.length === fewest).map(String);
      const offered = relaxations(given.filter, given.objective).map(columnsOf).map(String);
      expect(smallest).toEqual(expect.arrayContaining(offered));
      expect(new Set(offered).size).toBe(Math.min(smallest.length, 6));
      sizesSeen.add(fewest);
    }),
    RUNS,
  );
  expect([...sizesSeen]).toEqual(expect.arrayContaining([1, 2, 3, Infinity]));
});

test('no limit of a relaxation could stop short, and none of its changes could be left out', () => {
  fc.assert(
    fc.property(scenarios, (given) => {
      for (const { changes } of relaxations(given.filter, given.objective)) {
        for (const change of changes) {
          const others = changes.filter((other) => other !== change);
          expect(improves(given, applyChanges(given.budgets, others))).toBe(false);
          if (!('limit' in change)) continue;
          const shorter = [...new Set(valuesOf(given.table, change.column))].filter((value) =>
            change.side === 'max' ? value < change.limit : value > change.limit,
          );
          const helpful = shorter.filter((limit) =>
            improves(given, applyChanges(given.budgets, [...others, { ...change, limit }])),
          );
          expect(helpful).toEqual([]);
        }
      }
    }),
    RUNS,
  );
});

test('of two bounds on one column, the one that must move less is offered', () => {
  const table = createTable('t', [numberColumn('a', [1, 7, NaN]), numberColumn('b', [1, 2, 0])]);
  const offer = (budget) => {
    const given = scenario(table, new Map([['a', budget]]), { column: 'b', direction: 'min' });
    return relaxations(given.filter, given.objective)[0].changes;
  };
  expect(offer({ min: 2, max: 3 })).toEqual([{ column: 'a', side: 'min', limit: 1 }]);
  expect(offer({ min: 5, max: 6 })).toEqual([{ column: 'a', side: 'max', limit: 7 }]);
});

test('on L4, each of three budgets is enough alone', () => {
  expect(describe(fastestL4({ ms_per_action: 1, rmse: 0.05, staleness: 0 }))).toEqual([
    'Any one of these changes is enough:',
    'Allow Latency ≤ 4.4709 ms/action: bf16 · 10 steps · horizon 1, Latency 4.4709 ms/action',
    'Allow Error ≤ 0.245 rmse: bf16 · 2 steps · horizon 1, Latency 0.8959 ms/action',
    'Allow Staleness ≤ 11 ticks: bf16 · 10 steps · horizon 12, Latency 0.3726 ms/action',
  ]);
});

test('it says when several budgets must move, and when none can help', () => {
  expect(describe(fastestL4({ weight_mb: 10, staleness: -1 }))).toEqual([
    'No single change is enough. It takes 2 budgets:',
    'Allow Footprint ≤ 13.7 MB and Staleness ≤ 0 ticks: int4 · 2 steps · horizon 1, Latency 2.4811 ms/action',
  ]);
  const empty = createTable('t', [numberColumn('a', [NaN])]);
  expect(describe(scenario(empty, new Map(), { column: 'a', direction: 'max' }))).toEqual([
    'No budget is in the way: no successful run has a measurement of a.',
  ]);
});
