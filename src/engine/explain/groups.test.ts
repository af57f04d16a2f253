import fc from 'fast-check';
import { expect, test } from 'vitest';
import { objectives } from '../../../test/arbitraries';
import { allRows, bruteFeasible, bruteFront, brutePick } from '../../../test/oracles';
import { scenarios } from '../../../test/scenarios';
import { cellText, getColumn } from '../table';
import { compareGroups, outlineOfFront } from './groups';

test('each group has the pick and the front of its own rows, and the best group leads', () => {
  const columns = fc.constantFrom('group', 'a');
  fc.assert(
    fc.property(scenarios, columns, objectives, (given, by, other) => {
      const { table, budgets, objective, filter, pick } = given;
      const axes = [objective, other];
      const textOf = (row) => cellText(getColumn(table, by), row);
      const expected = [...new Set(allRows(table).map(textOf))].map((value) => {
        const fitting = bruteFeasible(table, budgets).filter((row) => textOf(row) === value);
        return {
          value,
          rowCount: allRows(table).filter((row) => textOf(row) === value).length,
          fitCount: fitting.length,
          pick: brutePick(table, fitting, objective),
          front: Uint32Array.from(bruteFront(table, fitting, axes)),
        };
      });
      const groups = compareGroups(filter, objective, by, axes);
      expect(new Set(groups)).toEqual(new Set(expected));
      expect(groups[0]?.pick ?? null).toBe(pick);
    }),
  );
});

test('a long front keeps both ends of each part, and a short one every row', () => {
  const values = Float64Array.of(2, 1, 3, 9, 7, 8, 6);
  const front = Uint32Array.from(values.keys());
  expect([...outlineOfFront(front, values, [5])]).toEqual([1, 2, 6, 3]);
  expect(outlineOfFront(front, values, [0, 0, 0, 0, 0, 0, 0])).toBe(front);
});
