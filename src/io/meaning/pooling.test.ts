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
  ['attempt', ['naive', 'fused']],
  ['retry', ['true', 'false']],
  ['drop_path', ['0.1', '0.2']],
  ['repetition_penalty', ['1.0', '1.1']],
])('a %s of %s names configs, which are not pooled', async (heading, runs) => {
  expect(await configCount(heading, runs)).toBe(4);
});

test.each([
  ['run', ['run1', 'run2']],
  ['run', ['#1', '#2']],
  ['run', ['First', 'Second', 'Third', 'Fourth']],
  ['run', ['1st run', '2nd run']],
  ['attempt', ['attempt 1', 'attempt 2']],
  ['created', ['Jan 5', 'Feb 7']],
  ['run', ['warmup', 'r1', 'r2']],
  ['run_id', ['9f3ab27c', 'c41d08ee']],
  ['run_id', ['0b8f6c1e-5a2d-4c7b-9e10-3f4a5b6c7d8e', 'e7d1c2b3-aaaa-4bcd-8fab-0123456789ab']],
  ['run_id', ['run-20250914-0146', 'run-20250915-0930']],
])('a %s of %s counts repeats', async (heading, runs) => {
  expect(await configCount(heading, runs)).toBe(2);
});

test('odd figures that every config has once each were chosen, whatever their name', async () => {
  const rows = ['a', 'b', 'c'].flatMap((model, at) =>
    [1215, 1410].map((clock) => [model, clock, clock / (at + 7)]),
  );
  const { objective, rows: count } = pick(
    await readText(`model,clock_mhz,tok_s\n${rows.join('\n')}`),
  );
  expect([objective.column, count]).toEqual(['tok_s', 6]);
});
