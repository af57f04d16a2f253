import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { tables } from '../../test/arbitraries';
import { workerFor } from '../../test/workers';
import { builtSortedRows, sortedRows } from '../engine/sortedRows';
import { createTable, numberColumn, textColumn } from '../engine/table';
import { ReadError } from '../io/read/ReadError';
import { handOver } from './tableTransfer';
import { WorkerClient } from './WorkerClient';

function clientOf(tasks) {
  const client = new WorkerClient(() => workerFor(tasks));
  onTestFinished(() => client.end());
  return client;
}

const echo = (value) => value;

test('any table crosses to a worker and back whole, and stays usable where it was', async () => {
  const client = clientOf({ echo });
  const property = fc.asyncProperty(tables, tables, async (table, other) => {
    const before = structuredClone(table);
    expect(await client.call('echo', { table, other, n: 1 })).toEqual({ table, other, n: 1 });
    expect(table).toEqual(before);
  });
  await fc.assert(property, { numRuns: 50 });
});

test('so does a column of very many texts, and an index that was built', async () => {
  const names = Array.from({ length: 45_000 }, (_, row) => `run ${row}`);
  const ms = numberColumn(
    'ms',
    names.map((_, row) => -row),
  );
  const table = createTable('long', [textColumn('name', names), ms]);
  const index = sortedRows(ms.values);
  const { columns } = (await clientOf({ echo }).call('echo', { table })).table;
  expect(columns[0].categories.join()).toBe(names.join());
  expect(builtSortedRows(columns[1].values).join()).toBe(index.join());
});

test('a table that is handed over arrives whole, also where columns share their cells', async () => {
  const [a, b] = [numberColumn('a', [1, 2]), numberColumn('b', [3, 4])];
  const table = createTable('t', [a, b, { ...b, name: 'c' }, textColumn('d', ['x', 'y'])]);
  const before = structuredClone(table);
  handOver(table);
  expect((await clientOf({ echo }).call('echo', { table })).table).toEqual(before);
  expect(a.values.length).toBe(0);
});

test('a worker keeps the columns that it has, so its caches outlive a new column', async () => {
  const seen = [];
  const client = clientOf({ note: ({ table }) => void seen.push(table) });
  const [a, b] = [numberColumn('a', [1]), numberColumn('b', [2])];
  const first = createTable('t', [a]);
  for (const table of [first, first, createTable('t', [b, a])])
    await client.call('note', { table });
  expect(seen[1]).toBe(seen[0]);
  expect(seen[2].columns[1]).toBe(seen[0].columns[0]);
  expect(seen[2].columns[0]).toEqual(b);
});

test('an urgent task does not wait for a long one, which ends when it is cancelled', async () => {
  let steps = 0;
  function* endless() {
    for (;;) yield ++steps && 0.5;
  }
  const client = clientOf({ echo, endless });
  const controller = new AbortController();
  let long;
  await new Promise((onProgress) => {
    long = client.call('endless', null, { signal: controller.signal, onProgress });
  });
  expect(await client.call('echo', 'first')).toBe('first');
  controller.abort();
  await expect(long).rejects.toThrow(/aborted/);
  await client.call('echo', 'after the cancel');
  const stoppedAt = steps;
  await client.call('echo', 'later');
  expect(steps).toBe(stoppedAt);
});

test('a task that fails says why, and the worker carries on', async () => {
  const client = clientOf({ echo, refuse: () => Promise.reject(new ReadError('No rows.')) });
  await expect(client.call('refuse')).rejects.toEqual(new ReadError('No rows.'));
  expect(await client.call('echo', 1)).toBe(1);
});
