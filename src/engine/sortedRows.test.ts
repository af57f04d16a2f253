import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distinctValues, sortedRows, valueAbove, valueBelow } from './sortedRows';

test.each([100, 10_000])('%i rows sort stably, without those that hold no measurement', (size) => {
  const cell = fc.oneof(fc.double(), fc.constantFrom(0, -0, 1, -1, NaN, Infinity));
  const values = Float64Array.from(fc.sample(cell, size));
  const expected = [...values.keys()]
    .filter((row) => Number.isFinite(values[row]))
    .sort((a, b) => Number(values[a] > values[b]) - Number(values[a] < values[b]));
  expect([...sortedRows(values)]).toEqual(expected);
});

test.each([1, 100, 5000])(
  'values that share their first digits in %i groups sort too',
  (groups) => {
    const cell = fc
      .tuple(fc.nat(groups - 1), fc.nat(3000), fc.constantFrom(1, -1))
      .map(([group, tail, sign]) => sign * (1 + group + tail * 2 ** -38));
    const values = Float64Array.from(fc.sample(cell, 10_000));
    const expected = [...values.keys()].sort((a, b) => values[a] - values[b]);
    expect([...sortedRows(values)]).toEqual(expected);
  },
);

test('neighbours and distinct values skip duplicates and gaps', () => {
  const values = Float64Array.of(3, 1, NaN, 3, 2, Infinity);
  expect([valueBelow(values, 3), valueAbove(values, 1.5)]).toEqual([2, 2]);
  expect([valueBelow(values, 1), valueAbove(values, 3)]).toEqual([undefined, undefined]);
  expect(distinctValues(values, 3)).toEqual([1, 2, 3]);
  expect(distinctValues(values, 2)).toBeNull();
});
