import { expect, test } from 'vitest';
import { readFiles } from '../../../test/reading';
import { unnamedFileOf } from './wording';

const runs = (batches) =>
  `model,batch_size,latency_ms\n${batches.map((batch, at) => `m${at},${batch},${batch + at}.5`).join('\n')}`;

test('a pick says which file it is from only where its name does not', async () => {
  const apart = await readFiles({ 'cpu.csv': runs([1, 1, 1]), 'gpu.csv': runs([8, 16, 32]) });
  expect([0, 3, null].map((row) => unnamedFileOf(apart, row))).toEqual([
    'cpu.csv',
    'gpu.csv',
    undefined,
  ]);
  const alike = await readFiles({
    'cpu.csv': runs([1, 2, 4]),
    'gpu.csv': runs([1, 2, 4]).replaceAll('.5', '.2'),
  });
  expect(unnamedFileOf(alike, 0)).toBeUndefined();
});
