import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { Cells } from './Cells';

const cellsOf = (list) => Cells.from(list.length, (row) => list[row]);

test('rows are taken in their order, with only their own texts', () => {
  const taken = cellsOf(['a', 2.5, 'b', '', 'c']).take([2, -1, 1, 2, 3, 0]);
  expect(range(6).map((row) => taken.at(row))).toEqual(['b', '', 2.5, 'b', '', 'a']);
  expect([taken.texts, taken.numberCount]).toEqual([['', 'b', 'a'], 1]);
});

test.each(['5 ms', '1,5', 'OOM', '007'])('%s after any number of figures is not plain', (odd) => {
  const figures = range(3000).map((at) => `${at}.5`);
  expect(cellsOf([...figures, '', -1]).isPlain).toBe(true);
  expect(cellsOf([...figures, odd]).isPlain).toBe(false);
  expect(cellsOf([...figures, odd]).take([3000]).isPlain).toBe(false);
});
