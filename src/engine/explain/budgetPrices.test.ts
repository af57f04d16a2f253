import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costIn } from '../../../test/oracles';
import { fastestL4, scenarios, valuesOf } from '../../../test/scenarios';
import { withoutBudget } from '../budgets';
import { bestOffer, budgetPrices, describeBinding, describeGain } from './budgetPrices';

test('a budget binds exactly when lifting it alone improves the objective', () => {
  fc.assert(
    fc.property(scenarios, ({ table, budgets, objective, filter, pick, pickUnder }) => {
      const prices = budgetPrices(filter, objective);
      expect(prices.pick).toBe(pick);
      expect(prices.budgets.length).toBe(pick === null ? 0 : budgets.size);
      for (const { column, next, budget, spare } of prices.budgets) {
        const unbound = pickUnder(withoutBudget(budgets, column));
        expect(next !== null).toBe(
          costIn(table, objective, unbound) < costIn(table, objective, pick),
        );
        const gaps = [budget.min, budget.max].map((limit) =>
          Math.abs(limit - valuesOf(table, column)?.[pick]),
        );
        const known = gaps.filter((gap) => !Number.isNaN(gap));
        expect(spare).toBe(known.length > 0 ? Math.min(...known) : null);
      }
    }),
    { numRuns: 1000 },
  );
});

test('on L4, staleness binds and footprint has room', () => {
  const { filter, objective } = fastestL4({ staleness: 11, rmse: 0.05, weight_mb: 60 });
  const [staleness, , footprint] = budgetPrices(filter, objective).budgets;
  expect(staleness.next).toEqual({
    changes: [{ column: 'staleness', side: 'max', limit: 49 }],
    row: 6,
  });
  expect(footprint).toMatchObject({ next: null, spare: 9 });
});

test.each([
  [{}, 'No budget binds: no config beats the pick on Latency.', undefined],
  [{ rmse: 0.05 }, 'Error binds.', '0.0446 ms/action, 50% faster'],
  [{ rmse: 0.05, staleness: 11 }, 'Error and Staleness bind.', '0.0894 ms/action, 76% faster'],
])('on L4 under %o: %s', (limits, binding, gain) => {
  const { table, filter, objective, pick } = fastestL4(limits);
  const prices = budgetPrices(filter, objective);
  const offer = bestOffer(table, objective, prices);
  expect(describeBinding(table, objective, prices)).toBe(binding);
  expect(offer && describeGain(table, objective, { row: offer.row, baseline: pick })).toBe(gain);
});
