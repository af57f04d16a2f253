import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { budgetSets, objectives, tables } from '../../../test/arbitraries';
import { folderWith, paretoscope } from '../../../test/cli';
import { commandIn, wordsOf } from '../../../test/commands';
import { bruteFeasible, brutePick } from '../../../test/oracles';
import { readLink, recordFor, resultOf } from '../../../test/views';
import { L4_TABLE } from '../../io/builtin/l4';
import { recordOf } from '../../io/export/json';
import { readTable } from '../../io/read/readTable';
import { firstViewOf } from '../../view/link/codec';
import { withFields } from '../../view/view';
import { pickCommand } from './pickCommand';
import fc from 'fast-check';

const answerTo = async (words) => (await paretoscope([...words, '--json'])).json;
const commandOf = (source, view) => pickCommand(source, view).text;
const commandFor = (source, link) => commandOf(source, readLink(link, source).asked);

test('a plain view is plain flags, whatever else is on the screen', () => {
  const link = 'v=1&minimize=weight_mb&max.rmse=0.05&in.precision=int8&row=3&pin=2&x1=steps';
  expect(commandFor(L4_TABLE, link).split(' \\\n  ')).toEqual([
    'paretoscope pick',
    '--minimize weight_mb',
    "--where 'rmse<=0.05'",
    "--where 'precision=int8'",
  ]);
});

test.each(['5g', 'device'])('it carries the scenario of a simulated budget: %s', async (name) => {
  const link = `max.rmse=0.05&max.stall_share=1&minimize=deployed_slo_cost&link=${name}`;
  const { view } = readLink(link, L4_TABLE);
  const { table } = resultOf(L4_TABLE, view);
  const row = brutePick(
    table,
    bruteFeasible(table, view.question.budgets),
    view.question.objective,
  );
  expect((await answerTo(wordsOf(commandFor(L4_TABLE, link)))).pick).toEqual(recordOf(table, row));
});

const ODD_TEXTS = [
  'a',
  'a<',
  'a=b',
  ' a',
  "it's $(echo x)",
  '`echo x`',
  'x\ny',
  '--json',
  '*',
  '!',
];
const oddTexts = (count) => fc.shuffledSubarray(ODD_TEXTS, { minLength: count, maxLength: count });

test('through a shell it gives the pick of brute force, whatever the names and cells', async () => {
  const arbitraries = [tables, budgetSets, objectives, oddTexts(5), oddTexts(3)];
  const property = fc.asyncProperty(...arbitraries, async (plain, limits, goal, names, cells) => {
    const name = (old) => names[plain.columns.findIndex((column) => column.name === old)];
    const cell = (old) => ({ x: cells[0], y: cells[1], z: cells[2] })[old] ?? old;
    const columns = plain.columns.map((column) => ({
      ...column,
      name: name(column.name),
      ...(column.categories && { categories: column.categories.map(cell) }),
    }));
    const table = { ...plain, columns };
    const budgets = new Map(
      [...limits].map(([old, budget]) => [
        name(old),
        { ...budget, allowed: budget.allowed?.map(cell), excluded: budget.excluded?.map(cell) },
      ]),
    );
    const objective = { ...goal, column: name(goal.column) };
    const text = commandOf(
      table,
      withFields(firstViewOf(table), { budgets, objective, combine: 'none' }),
    );
    const { feasible, pick } = await answerTo(wordsOf(text));
    const rows = bruteFeasible(table, budgets);
    const row = brutePick(table, rows, objective);
    expect([feasible, JSON.stringify(pick)]).toEqual([
      rows.length,
      JSON.stringify(row === null ? null : recordOf(table, row)),
    ]);
  });
  await fc.assert(property);
});

test('it names the files, and carries the edits and formulas that decide the pick', async () => {
  const [path, csv] = ["-my run's.csv", 'name,latency_ms,cost\na,1,1\nb,1,2\nc,3,9\n'];
  const source = { ...(await readTable([{ path, bytes: Buffer.from(csv) }])), paths: [path] };
  const folder = folderWith({ [path]: csv });
  const pickFor = async (link) => {
    const [command, file, ...flags] = wordsOf(commandFor(source, link));
    expect(file).toBe(`./${path}`);
    return (await answerTo([command, join(folder, file), ...flags])).pick.name;
  };
  const metric = 'v=1&kind.cost=metric';
  expect(await pickFor(`${metric}&minimize=latency_ms&better.cost=min`)).toBe('a');
  expect(await pickFor(`${metric}&minimize=latency_ms&better.cost=max`)).toBe('b');
  expect(await pickFor(`${metric}&calc.ratio=cost/latency_ms&maximize=ratio`)).toBe('c');
});

/** Runs the command of the record that was made on `old`, on other results. */
async function gateOf(old, link) {
  const source = await readTable([{ path: 'runs.csv', bytes: Buffer.from(old) }]);
  const record = recordFor(link, source);
  const [command, file, ...flags] = commandIn(record);
  return async (csv) => {
    const path = join(folderWith({ [file]: csv }), file);
    const { status, stdout, stderr } = await paretoscope([command, path, ...flags, '--json']);
    return `${status} ${stdout ? JSON.parse(stdout).required.reason : stderr}`;
  };
}

test("the record's command fails once the chosen config is gone, unfit or slower", async () => {
  const csv = (rows) => `name,conc,latency_ms,memory_mb\n${rows}\nb,8,12,1\nb,16,14,1\n`;
  const check = await gateOf(csv('a,8,10,5'), 'v=1&minimize=latency_ms&max.memory_mb=6');
  const gate = (rows) => check(csv(rows));
  expect(await gate('a,8,10.5,6\nc,8,1,1')).toMatch(/^0 a · concurrency 8 fits/);
  expect(await gate('a,8,10.6,5\na,4,9,5')).toMatch(/^1 .* now 10.6 ms, over the limit of 10.5 ms/);
  expect(await gate('a,8,10,7')).toMatch(/^1 .* memory_mb is now 7 MB/);
  expect(await gate('c,8,10,5')).toBe('1 No config has name=a and conc=8.');
});

test('no lucky repeat, new config or other workload stands in for the chosen config', async () => {
  const csv = (rows) =>
    `gpu,quant,test,latency_ms\nh100,fp16,chat,20\n${rows.replaceAll(' ', '\n')}`;
  const check = await gateOf(csv('h100,fp8,chat,10'), 'v=1&minimize=latency_ms');
  const gate = (rows) => check(csv(rows));
  expect(await gate('h100,fp8,chat,10 h100,fp8,chat,20')).toMatch(/^3 .* now 15 ms/);
  expect(await gate('h100,fp8,chat,11 h100,fp8,chat,9')).toMatch(/^0 /);
  expect(await gate('h100,fp8,chat,30 b200,fp8,chat,5')).toMatch(/^1 h100 .* now 30 ms/);
  expect(await gate('h100,fp8,chat,10 b200,fp8,chat,5')).toMatch(/^0 /);
  expect(await gate('h100,fp8,tiny,1')).toBe(
    '1 No config has quant=fp8 and gpu=h100 and test=chat.',
  );
  expect(await gate('h100,fp8,chat,10 h100,fp8,huge,99')).toMatch(/^0 /);
});

test('side by side, the command keeps to the workloads of the decision', async () => {
  const short = 'name,test,latency_ms\na,x,10\nb,x,11\n';
  const both = `${short}a,y,20\nb,y,25\n`;
  const gate = await gateOf(both, 'v=1&minimize=latency_ms&across=test');
  expect(await gate(short)).toMatch(/^2 .*test=y': no row has that value/);
  expect(await gate(`${both}a,z,90\nb,z,91\n`)).toMatch(/^0 a fits/);
});

test('a warm-up beside a median does not widen the limit', async () => {
  const csv = (...runs) =>
    `name,repeat,latency_ms\n${runs.map((ms, at) => `a,${at},${ms}\nb,${at},900`).join('\n')}`;
  const gate = await gateOf(csv(5000, 100, 100), 'v=1&minimize=latency_ms&combine=median');
  expect(await gate(csv(5000, 200, 200))).toMatch(/^1 .* now 200 ms, over the limit of 105 ms/);
  expect(await gate(csv(5000, 104, 104))).toMatch(/^0 /);
});

test("the record's command is unsure once more of the config's runs fail than did", async () => {
  const csv = (...states) =>
    `name,seed,latency_ms,status\n${states.map((state, at) => `a,${at},10,${state}\nb,${at},20,ok`).join('\n')}`;
  const gate = await gateOf(csv('ok', 'ok', 'ok', 'failed'), 'v=1&minimize=latency_ms');
  expect(await gate(csv('ok', 'ok', 'ok', 'ok'))).toMatch(/^0 /);
  expect(await gate(csv('failed', 'ok', 'ok', 'ok'))).toMatch(/^0 /);
  expect(await gate(csv('failed', 'ok', 'ok', 'failed'))).toMatch(/^3 a had 2 of its 4 runs fail/);
});

test("each run 30% slower fails the record's command, though a warm-up is left in", async () => {
  const text = (age) =>
    readFileSync(`test/fixtures/cases/verdict/warm-up-left-in/${age}.csv`, 'utf8');
  const gate = await gateOf(text('old'), 'v=1&maximize=tok_s');
  expect(await gate(text('old'))).toMatch(/^0 /);
  expect(await gate(text('new'))).toMatch(/^1 .* 61 tok\/s, under the limit of 82.65 tok\/s/);
});
