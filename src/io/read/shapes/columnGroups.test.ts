import { expect, test } from 'vitest';
import { cellsOf, contentsOf, readText } from '../../../../test/reading';

const readJson = (json) => readText(JSON.stringify(json));

test('blocks side by side are stacked under their titles', async () => {
  const table = await readText(
    'Card A,,,Card B,\nmodel,latency_ms,,model,latency_ms\na,4.1,,a,2.2\nb,7.3,,b,3.9\nc,9.9,,,',
  );
  expect(contentsOf(table)).toEqual([
    ['name', ['Card A', 'Card A', 'Card A', 'Card B', 'Card B']],
    ['model', ['a', 'b', 'c', 'a', 'b']],
    ['latency_ms', [4.1, 7.3, 9.9, 2.2, 3.9]],
  ]);
});

test('so are blocks without titles', async () => {
  const table = await readText('model,latency_ms,model,latency_ms\na,4.1,c,2.2\nb,7.3,d,3.9');
  expect(cellsOf(table, 'model')).toEqual(['a', 'b', 'c', 'd']);
  expect(cellsOf(table, 'latency_ms')).toEqual([4.1, 7.3, 2.2, 3.9]);
});

test('rivals under each quantity become rows, level by level', async () => {
  const table = await readJson({
    latency_ms: { ant: { eager: 4.1, graph: 2.2 }, bee: { eager: 7.3, graph: 3.9 } },
    accuracy: { ant: { eager: 0.81, graph: 0.8 }, bee: { eager: 0.85, graph: 0.84 } },
  });
  expect(contentsOf(table)).toEqual([
    ['group', ['eager', 'eager', 'graph', 'graph']],
    ['name', ['ant', 'bee', 'ant', 'bee']],
    ['latency_ms', [4.1, 7.3, 2.2, 3.9]],
    ['accuracy', [0.81, 0.85, 0.8, 0.84]],
  ]);
});

test('so do precisions inside each row', async () => {
  const table = await readJson([
    { model: 'a', latency_ms: { fp16: 4.1, int8: 2.2 } },
    { model: 'b', latency_ms: { fp16: 7.3, int8: 3.9 } },
  ]);
  expect(cellsOf(table, 'latency_ms')).toEqual([4.1, 7.3, 2.2, 3.9]);
});

test('a stray figure beside the runs does not make them one row', async () => {
  const run = (ms) => ({ latency_ms: ms, p99_ms: 2 * ms, memory_mb: 90.5, accuracy: 0.8 });
  const table = await readJson({ old_accuracy: 0.7, arms: { eager: run(4.1), graph: run(2.2) } });
  expect(cellsOf(table, 'arm')).toEqual(['eager', 'graph']);
});

test.each([
  ['stages', { model: 'a', latency_ms: { tokenize: 0.4, embed: 3.1 } }],
  ['classes', { accuracy: 0.8, recall: { cat: 0.7, dog: 0.9 }, f1: { cat: 0.72, dog: 0.88 } }],
  ['categories', { metrics: { easy: { accuracy: 0.9 }, hard: { accuracy: 0.6 } }, accuracy: 0.75 }],
])('the %s of one run stay in its row', async (_, json) => {
  expect((await readJson(json)).rowCount).toBe(1);
});
