import { expect, test } from 'vitest';
import { readText } from '../../../test/reading';
import { configName, shortName } from '../../engine/names';
import { titleOf } from '../../engine/table';
import { nameOfPaths } from '../read/paths';

async function titlesOf(...names) {
  const rows = [1.5, 2.25].map((figure) => names.map((_, at) => figure + at / 7).join());
  const table = await readText(`name,${names.join()}\na,${rows[0]}\nb,${rows[1]}\n`);
  return table.columns.slice(1).map(titleOf);
}

test.each([
  ['p99_ttft_ms', 'p99 TTFT'],
  ['ttft_p99_9_ms', 'p99.9 TTFT'],
  ['requestLatency.avg', 'Mean request latency'],
  ['metrics.gsm8k.value', 'GSM8K'],
  ['decode_tok_s', 'Decode throughput'],
  ['time_in_ms', 'Time'],
  ['ms_per_token', 'ms per token'],
  ['Peak Memory (GB)', 'Peak Memory'],
  ['t/s', 't/s'],
  ['x', 'x'],
  ['延迟_ms', '延迟_ms'],
])('%s is headed %s', async (name, title) => {
  expect(await titlesOf(name)).toEqual([title]);
});

test('no two columns share a title', async () => {
  expect(await titlesOf('latency_ms', 'latency_s', 'ttft_p99', 'p99_ttft', 'a_b', 'a.b')).toEqual([
    'Latency ms',
    'Latency s',
    'TTFT p99',
    'p99 TTFT',
    'a_b',
    'a.b',
  ]);
});

test("a setting's unit goes from its title to its value", async () => {
  const table = await readText('timeout_ms,score\n500,1.5\n900,2.5\n');
  expect(configName(table, 0)).toBe('timeout 500 ms');
});

test('in a tight place a name loses its titles, and keeps its values', async () => {
  const table = await readText('max_concurrency,engine,score\n8,vllm,1.5\n16,trt,2.5\n8,trt,3.5\n');
  expect([30, 20].map((room) => shortName(table, 0, room))).toEqual([
    'vllm · max concurrency 8',
    'vllm · conc… 8',
  ]);
});

test.each([
  ['model,gpu,latency_ms\nllama-8b,L4,3.5\n', 'llama-8b · L4'],
  ['latency_ms\n3.5\n', 'The only config'],
  ['config,latency_ms\nsolo,3.5\n', 'solo'],
])('a lone config is named by what was run', async (text, name) => {
  expect(configName(await readText(text), 0)).toBe(name);
});

test.each([
  [['runs/a.json', 'runs/b.json'], 'vLLM', 'runs'],
  [['qwen_c1_20250914.json', 'qwen_c8_20250914.json'], 'vLLM', 'vLLM results, qwen'],
  [['qwen-c1.csv', 'qwen-c8.csv'], undefined, 'qwen'],
  [['a.csv', 'b.csv'], undefined, 'Results of 2 files'],
])('the table of %s is named for what they share', (paths, tool, name) => {
  expect(nameOfPaths(paths, tool)).toBe(name);
});
