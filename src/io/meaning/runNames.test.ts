import { expect, test } from 'vitest';
import { readText } from '../../../test/reading';
import { pick } from '../../index';

async function configCount(heading, runs) {
  const rows = runs.flatMap((run, at) => [1, 2].map((batch) => [run, batch, 10.5 * batch + at]));
  return pick(await readText([[heading, 'batch', 'latency_ms'], ...rows].join('\n'))).rows;
}

test.each([
  ['run', ['baseline', 'tuned']],
  ['run', ['a', 'b']],
  ['trial', ['fp16', 'int8']],
  ['run', ['resnet50', 'resnet101']],
  ['run_id', ['before', 'after']],
])('a %s of %s names configs, which are not pooled', async (heading, runs) => {
  expect(await configCount(heading, runs)).toBe(4);
});

test.each([
  ['run', ['run1', 'run2']],
  ['run', ['#1', '#2']],
  ['run', ['warmup', 'r1', 'r2']],
  ['run_id', ['9f3ab27c', 'c41d08ee']],
  ['run_id', ['0b8f6c1e-5a2d-4c7b-9e10-3f4a5b6c7d8e', 'e7d1c2b3-aaaa-4bcd-8fab-0123456789ab']],
  ['run_id', ['run-20250914-0146', 'run-20250915-0930']],
])('a %s of %s counts repeats', async (heading, runs) => {
  expect(await configCount(heading, runs)).toBe(2);
});
