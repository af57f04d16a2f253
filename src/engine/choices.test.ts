import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { choicesOf } from './choices';
import { builtSortedRows } from './sortedRows';
import { numberColumn } from './table';

test('numbers rise, and then come infinite and empty cells, all without a sorted index', () => {
  const column = numberColumn('rate', [10, NaN, 2, -Infinity, 0, -0, Infinity, 2, NaN]);
  expect(choicesOf(column)).toEqual(['0', '2', '10', '', '-inf', 'inf']);
  expect(builtSortedRows(column.values)).toBeUndefined();
});

test('up to 64 measurements are listed', () => {
  expect(choicesOf(numberColumn('batch', [NaN, ...range(64)]))).toHaveLength(65);
  expect(choicesOf(numberColumn('batch', range(65)))).toBeNull();
});
