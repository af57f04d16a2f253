import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteFeasible, brutePick, costIn } from '../../../test/oracles';
import { scenario, scenarios } from '../../../test/scenarios';
import { createTable, numberColumn } from '../table';
import { describeTie, runnerUp, tieOf } from './tie';

test('a tie counts the other rows that fit and equal the pick on the objective', () => {
  fc.assert(
    fc.property(scenarios, ({ table, budgets, filter, objective, pick }) => {
      const cost = (row) => costIn(table, objective, row);
      const equal = bruteFeasible(table, budgets).filter((row) => cost(row) === cost(pick));
      const others = pick === null ? 0 : equal.length - 1;
      expect(tieOf(filter, objective)?.others ?? 0).toBe(others);
    }),
  );
});

test.each([
  [[2, 1, 3], [1, 1, 1], 'Ties with 2 others on gpus; latency decides.'],
  [[1, 1, 3], [2, 1, 0], 'Ties with 2 others on gpus; power decides.'],
  [[1, 1, 3], [1, 1, 0], 'Ties with 2 others on gpus; it comes first in the table.'],
])('it names what sets the pick apart from the best of the others', (latency, power, words) => {
  const columns = Object.entries({ gpus: [8, 8, 8], latency, power });
  const table = createTable(
    'runs',
    columns.map(([name, values]) => numberColumn(name, values)),
  );
  const { filter, objective } = scenario(table, new Map(), { column: 'gpus', direction: 'min' });
  expect(describeTie(table, objective, tieOf(filter, objective))).toBe(words);
});

test('the runner-up is the pick among the other feasible rows', () => {
  fc.assert(
    fc.property(scenarios, ({ table, budgets, objective, filter, pick }) => {
      const others = bruteFeasible(table, budgets).filter((row) => row !== pick);
      expect(runnerUp(filter, objective)).toBe(brutePick(table, others, objective));
    }),
  );
});
