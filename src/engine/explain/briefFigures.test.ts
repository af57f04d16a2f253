import { expect, test } from 'vitest';
import { numberColumn } from '../table';
import { briefAmong, briefUnder } from './briefFigures';

test('figures that are compared keep four digits, or enough to differ', () => {
  const column = numberColumn(
    'latency',
    Float64Array.of(12.34512, 12.34549, 98.7654, 12.34512, NaN),
  );
  const figures = (...rows) => rows.map((row) => briefAmong(rows)(column, row));
  expect(figures(0, 2, 3, 4)).toEqual(['12.35', '98.77', '12.35', '–']);
  expect(figures(0, 1)).toEqual(['12.3451', '12.3455']);
});

test('a figure that breaks its limit is seen to', () => {
  expect(briefUnder(500.0001, { max: 500 })).toBe('500.0001');
  expect(briefUnder(499.996, { min: 500 })).toBe('499.996');
  expect(briefUnder(499.996, { max: 500 })).toBe('500');
  expect(briefUnder(NaN)).toBe('–');
});
