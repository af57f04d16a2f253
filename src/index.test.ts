import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { examplesOf } from '../scripts/examples.mjs';
import { folderWith, paretoscope } from '../test/cli';
import { diff, fromRows, front, inspect, pick, read } from './index';

const ROWS = [
  { name: 'a', latency_ms: 4, memory: { peak_mb: 30 } },
  { name: 'b', latency_ms: 6, memory: { peak_mb: 10 } },
  { name: 'c', latency_ms: NaN, memory: null },
];

test("the manual's examples give what they say", async () => {
  const examples = examplesOf(readFileSync('docs/library.md', 'utf8'), resolve('src/index.ts'));
  expect(examples.join('').match(/deepStrictEqual\(/g)).toHaveLength(4);
  const folder = folderWith(Object.fromEntries(examples.map((code, at) => [`${at}.mjs`, code])));
  for (const at of examples.keys()) await import(join(folder, `${at}.mjs`));
});

test.each([
  ['pick', pick],
  ['front', front],
])('%s gives what the command prints for the same rows', async (command, ask) => {
  const flags = ['--minimize', 'latency_ms', '--where', 'memory.peak_mb<=20'];
  const { json } = await paretoscope([command, '-', '--json', ...flags], {
    input: JSON.stringify(ROWS),
  });
  expect(json.feasible).toBe(1);
  expect(ask(fromRows(ROWS), { minimize: 'latency_ms', where: ['memory.peak_mb<=20'] })).toEqual(
    json,
  );
});

test('two tables, and two views of one, do not disturb each other', () => {
  const [one, other] = [
    fromRows(ROWS),
    fromRows(ROWS.map((row) => ({ ...row, latency_ms: 10 - row.latency_ms }))),
  ];
  const ask = (table, where) => pick(table, { minimize: 'latency_ms', where }).pick.name;
  const answers = [ask(one), ask(other), ask(one, 'memory.peak_mb<=20'), ask(one), ask(other)];
  expect(answers).toEqual(['a', 'b', 'b', 'a', 'b']);
  expect(inspect(one)).toEqual(inspect(fromRows(ROWS)));
});

test.each([
  [{ minimise: 'latency_ms' }, 'There is no option minimise'],
  [
    { minimize: 'latncy_ms' },
    '--minimize latncy_ms: there is no column "latncy_ms". Did you mean latency_ms?',
  ],
  [{ minimize: 3 }, '--minimize: It takes a text or a list of texts.'],
  [{ where: 'latency_ms<5' }, "--where 'latency_ms<5': use <="],
  [{ combine: 'max' }, '--combine max: it takes worst-tail, mean, median, none.'],
  ['latency_ms', 'Give the options as an object'],
])('the options %j are refused by name', (options, message) => {
  expect(() => pick(fromRows(ROWS), options)).toThrow(message);
});

test('what is no table, no row or no file is refused', async () => {
  expect(() => pick(ROWS)).toThrow('Give a table first');
  expect(() => fromRows([])).toThrow('a list of objects');
  expect(() => fromRows([ROWS[0], 7])).toThrow('row 2 is not an object');
  await expect(read([{ name: 'a.csv', bytes: 'text' }])).rejects.toThrow(
    'file 1 needs a name, and bytes',
  );
});

test('ids too long for a number stay apart', () => {
  const table = fromRows([1n, 2n].map((run) => ({ id: 2n ** 60n + run, latency_ms: Number(run) })));
  expect(pick(table, { maximize: 'latency_ms' }).pick.id).toBe('1152921504606846978');
});

test('changing an answer changes no later one', () => {
  const table = fromRows([
    { name: 'a', latency_ms: 4 },
    { name: 'b', latency_ms: 6 },
  ]);
  const first = structuredClone(pick(table));
  for (const objective of [
    pick(table).objective,
    diff(table, table).objective,
    ...front(table).objectives,
  ])
    objective.direction = 'max';
  inspect(table).columns[1].sources.better = 'user';
  expect(pick(table)).toEqual(first);
});
