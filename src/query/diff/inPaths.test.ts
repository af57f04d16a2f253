import { expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../../test/cli';
import { commandIn } from '../../../test/commands';
import { readFiles } from '../../../test/reading';
import { recordFor } from '../../../test/views';

/** The names that a shell makes of `{a,b}_{c,d}`. */
function expand(pattern) {
  const [braces, choices] = /{(.*?)}/.exec(pattern) ?? [];
  if (!braces) return [pattern];
  return choices.split(',').flatMap((choice) => expand(pattern.replace(braces, choice)));
}

/** The best is vLLM's int8, on one GPU and at the lowest load. */
function filesOf(pattern, slowdown = 1) {
  const entries = expand(pattern).map((name, at) => {
    const faults = name.match(/fp16|int4|conc24|tp2|sglang/g) ?? [];
    const latency_ms = slowdown * (10 + 5 * faults.length) + at / 100;
    return [`results/${name}.json`, JSON.stringify({ latency_ms, memory_mb: 900 + at })];
  });
  return Object.fromEntries(entries);
}

/** Of `diff`, and of the record's command. */
async function statuses(old, now, slowdown) {
  const [before, after] = [filesOf(old), filesOf(now, slowdown)].map(
    (files) => `${folderWith(files)}/results`,
  );
  const record = recordFor('minimize=latency_ms', await readFiles(filesOf(old)));
  const compared = await paretoscope(['diff', before, after, '--minimize', 'latency_ms']);
  const required = await paretoscope(['pick', after, ...commandIn(record).slice(2)]);
  return [compared.status, required.status];
}

test.each([
  ['conc8', 'conc16'],
  ['batch_8', 'batch_1'],
  ['in2048', 'in128'],
  ['out2048', 'out128'],
  ['4090', '5090'],
  ['8gpus', '4gpus'],
  ['L4', 'H100'],
  ['bf16', 'fp8'],
])('files that all said %s do not hold as %s', async (was, is) => {
  expect(await statuses(`{a,b}_${was}`, `{a,b}_${is}`)).toEqual([3, 1]);
  expect((await statuses(`a_${was}`, `a_${is}`))[0]).toBe(3);
});

test.each([
  ['{fp16,int8}_build8', '{fp16,int8}_build9'],
  ['{fp16,int8}_abc1234', '{fp16,int8}_9f8e7d6'],
  ['{fp16,int8}', 'int8'],
  ['{fp16,int8}/result', 'int8/result'],
  ['{fp16,int8}/eval_info', 'int8/eval_info'],
  ['awq-study/{fp16,awq}_conc{8,24}', 'awq-study/awq_conc{8,24}'],
  ['{fp16,int8}_conc_8', 'int8_conc_8'],
  ['{fp16,int8}', 'int8_v2'],
  ['{fp16,int8}_conc{8,24}', 'int8_conc{8,24}'],
  ['{fp16,int8}_conc{8,24}', '{fp16,int8}_conc8'],
  ['{fp16,int8}_conc{8,24}', 'int8_conc8'],
  ['{fp16,int8}_run{1,2}', 'int8_run{1,2}'],
  ['{fp16,int8}_run{1,2}', '{fp16,int8}_run1'],
  ['{fp16,int8}_run1', '{fp16,int8}_run{1,2}'],
  ['{vllm,sglang}_{fp16,int8}_run{1,2}', 'vllm_{fp16,int8}_run{1,2}'],
  ['tp{1,2}_conc{8,24}', 'tp1_conc{8,24}'],
])('%s, run again as %s, is judged by its figures', async (old, now) => {
  expect(await statuses(old, now)).toEqual([0, 0]);
  expect(await statuses(old, now, 2)).toEqual([1, 1]);
});

test.each([
  ['{fp16,int8}_conc{8,24}', 'fp16_conc{8,24}'],
  ['{fp16,int8}_conc{8,24}', '{fp16,int8}_conc24'],
  ['{fp16,int8}_run{1,2}', '{fp16,int8_awq}_run{1,2}'],
  ['{vllm,sglang}_{fp16,int8}_run{1,2}', 'sglang_{fp16,int8}_run{1,2}'],
])('the pick of %s is not among %s, however fast', async (old, now) => {
  expect(await statuses(old, now, 0.1)).toEqual([1, 1]);
});

test.each([
  ['{fp16,int8}', 'int8_awq'],
  ['{fp16,int8}_run{1,2}', 'int8_awq_run{1,2}'],
])('%s may not have been run again as %s, which only has its words', async (old, now) => {
  expect(await statuses(old, now, 0.1)).toEqual([3, 3]);
});

test("a folder's name does not make its files the pick's", async () => {
  expect(
    await statuses('awq-study/{awq,fp16}_conc{8,24}', 'awq-study/fp16_conc{8,24}', 0.1),
  ).toEqual([1, 3]);
});

test('a rerun of one load is matched by its files, where the load is also inside them', async () => {
  const runs = (pattern) => {
    const entries = Object.entries(filesOf(pattern)).map(([path, text]) => [
      path,
      JSON.stringify({
        model: 'm',
        concurrency: Number(/conc(\d+)/.exec(path)[1]),
        ...JSON.parse(text),
      }),
    ]);
    return `${folderWith(Object.fromEntries(entries))}/results`;
  };
  const tables = ['{a,sglang}_conc{8,24}', '{a,sglang}_conc8'].map(runs);
  const { stdout } = await paretoscope(['diff', ...tables, '--minimize', 'latency_ms']);
  expect(stdout).toMatch(/^The decision holds.\na · concurrency 8 still fits/);
});
