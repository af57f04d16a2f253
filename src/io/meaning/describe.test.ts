import { describe, expect, test } from 'vitest';
import { cellsOf, readText } from '../../../test/reading';
import { columnWithRole, getColumn } from '../../engine/table';

const withColumn = (name, cells) =>
  readText([`row\t${name}`, ...cells.map((cell, row) => `${row}\t${cell}`)].join('\n'));

describe('cells', () => {
  test.each([
    ['size', ['13.7 MB', '**2 MB**', '1.1 GB'], [13.7, 2, 1100], 'MB'],
    ['latency (ms)', ['1.1 s', '250 us', '7'], [1100, 0.25, 7], 'ms'],
    ['error', ['0.5%', '12 %'], [0.5, 12], '%'],
    ['error', ['1e-10', '1.10E-05', '−2', '+.5'], [1e-10, 1.1e-5, -2, 0.5], ''],
    [
      'rate',
      ['92.49 Tokens/s', '1.2k', '8 tok/s', 'N/A', '-'],
      [92.49, 1200, 8, NaN, NaN],
      'tok/s',
    ],
    ['params', ['7B', '1.5 B', '350M'], [7, 1.5, 0.35], 'billion'],
    ['Size', ['7B', '1.5B', '350M'], [7, 1.5, 0.35], 'billion'],
    ['Model size', ['8B', '32B'], [8, 32], 'billion'],
    ['size', ['64B', '512B'], [64, 512], 'B'],
    ['link', ['940 Mbps', '95.5 Mbps'], [940, 95.5], 'Mbps'],
    ['cost', ['$1,200.50', '$0.02'], [1200.5, 0.02], '$'],
    ['duration', ['0 days 00:04:57.5', '1h 2m', '45s'], [297.5, 3720, 45], 's'],
    ['batch', ['1', '8', 'inf'], [1, 8, Infinity], ''],
  ])('%s: %j are numbers', async (name, cells, values, unit) => {
    const table = await withColumn(name, cells);
    expect([cellsOf(table, name), getColumn(table, name).unit]).toEqual([values, unit]);
    expect(table.warnings).toEqual([]);
  });

  test.each([
    ['batch', ['1', '8', 'auto']],
    ['version', ['1.10', '1.1']],
    ['commit', ['12e45678', '00123456']],
    ['model', ['7B', '13B']],
    ['seed', ['18446744073709551615', '18446744073709551614']],
    ['network', ['N/A (Local)', '5G', 'WiFi 6']],
    ['network', ['4G', '5G']],
    ['layout', ['4 (2x2)', '4 (1x4)']],
    ['note', ['=1+1', '<b>x</b>']],
  ])('%s: %j stay text', async (name, cells) => {
    expect(cellsOf(await withColumn(name, cells), name)).toEqual(cells);
  });

  test.each([
    [
      ['BF16', 'bf16', 'int8', 'bf16'],
      ['bf16', 'int8'],
    ],
    [
      ['graph', 'ｇｒａｐｈ', 'eager'],
      ['graph', 'eager'],
    ],
    [
      ['caf\u00e9', 'cafe\u0301', 'tea'],
      ['caf\u00e9', 'tea'],
    ],
    [
      ['no cache', 'no\u00a0cache', 'cache'],
      ['no cache', 'cache'],
    ],
    [
      ['m', 'M'],
      ['m', 'M'],
    ],
  ])('the setting %j has the values %j, and says what it merged', async (cells, values) => {
    const table = await withColumn('mode', cells);
    expect([...new Set(cellsOf(table, 'mode'))]).toEqual(values);
    expect(table.warnings).toHaveLength(new Set(cells).size - values.length);
  });

  test.each([
    [['1.5', '#DIV/0!'], 'is not a number'],
    [['1.5', '<0.1', '2'], 'is not a number'],
    [['1.5', '4,8', '2.5'], 'decimal'],
    [['5 ms', '3 MB', '6 ms'], 'is not clearly in ms'],
    [['5 ms', '3', '2 s'], 'is not clearly in ms'],
    [['95%', '0.9'], 'is not clearly in %'],
  ])('in %j the second is flagged, not guessed', async (cells, cause) => {
    const table = await withColumn('result', cells);
    expect(getColumn(table, 'result').unreadable).toEqual(new Map([[1, cells[1]]]));
    expect(cellsOf(table, 'result')[1]).toBeNaN();
    expect(table.warnings.join()).toContain(`row 2: "${cells[1]}" in column result`);
    expect(table.warnings.join()).toContain(cause);
  });

  test.each([
    ['memory', ['4.5 GB (19%)', '900 MB (4%)', '2 GB'], [4.5, 0.9, 2]],
    ['tok/s', ['31.5 🏆', '20 (estimated)', '12'], [31.5, 20, 12]],
    ['int8', ['40.5 (baseline)', '81 (2.0x)', '30 (-26%)'], [40.5, 81, 30]],
    ['latency', ['0 (failed)', '12.5 (±0.5)', '14'], [NaN, 12.5, 14]],
  ])('%s: %j are read without their remarks, with a warning', async (name, cells, values) => {
    const table = await withColumn(name, cells);
    expect(cellsOf(table, name)).toEqual(values);
    expect(table.warnings.join()).toContain(`remarks after the figures in column ${name}`);
  });

  test('a figure with ± gives a column for its spread', async () => {
    const table = await withColumn('time', ['404.67 ± 3.65 ms', '1 s ± 20 ms', '200 ms +/- 5%']);
    expect(cellsOf(table, 'time')).toEqual([404.67, 1000, 200]);
    expect(cellsOf(table, 'time ±')).toEqual([3.65, 20, 10]);
    expect(getColumn(table, 'time ±')).toMatchObject({ statisticOf: 'time', unit: 'ms' });
  });

  test('1,234 follows its file, and is reported where nothing settles it', async () => {
    const settled = await readText('a;latency;memory\nx;1,5;1.234\ny;2,5;2.000');
    expect([cellsOf(settled, 'memory'), settled.warnings]).toEqual([[1234, 2000], []]);
    const open = await readText('a,memory\nx,"1,234"\ny,900');
    expect(cellsOf(open, 'memory')).toEqual([1234, 900]);
    expect(open.warnings.join()).toMatch(/"1,234" in column memory could hold a decimal mark/);
  });

  test('a column of units applies to its values', async () => {
    const table = await readText('config,latency,unit\na,900,ms\nb,1.1,s');
    expect([cellsOf(table, 'latency'), getColumn(table, 'latency').unit]).toEqual([
      [900, 1100],
      'ms',
    ]);
  });
});

test.each([
  ['P99 Latency (ms)', 'ms', 'min'],
  ['latencyMs', 'ms', 'min'],
  ['peak_mem_used_gb', 'GB', 'min'],
  ['tokens_per_sec', 'tok/s', 'max'],
  ['sec_per_image', 's', 'min'],
  ['joules_per_action', 'J', 'min'],
  ['chunks_per_sec', '/s', 'max'],
  ['deadline_miss_rate', '', 'min'],
  ['top1', '', 'max'],
  ['top1_err', '', 'min'],
  ['precision', '', 'max'],
  ['cache hit %', '%', 'max'],
  ['batch_latency_ms', 'ms', 'min'],
  ['time_per_step', '', 'min'],
  ['latency_min', '', 'min'],
  ['Throughput (MB)', 'MB', 'max'],
  ['download_mbps', 'Mbps', 'max'],
  ['TFLOPS', '', 'max'],
  ['TFLOPs', '', 'min'],
  ['tpmC', '', 'max'],
])('%s is a metric in "%s", guessed to be best at its %s', async (name, unit, better) => {
  const column = getColumn(await withColumn(name, ['0.5', '0.75']), name);
  expect(column).toMatchObject({ kind: 'metric', unit, better, sources: { better: 'name' } });
});

test.each(['iou_thres', 'prune_ratio', 'gamma', 'gpu_mem_util'])(
  '%s is a setting',
  async (name) => {
    const table = await readText(`${name},latency_ms\n0.25,5\n0.5,7`);
    expect(getColumn(table, name).kind).toBe('setting');
  },
);

test.each([
  ['transactions', 'tx/s'],
  ['output_tokens', 'tok/s'],
  ['clients', '/s'],
])('beside %s, TPS is in %s', async (other, unit) => {
  expect(getColumn(await readText(`${other},TPS\n500,8.5\n900,15.5`), 'TPS').unit).toBe(unit);
});

test('an arrow in the name is no guess', async () => {
  const column = getColumn(await withColumn('CLIP ↑', ['0.5', '0.75']), 'CLIP ↑');
  expect([column.better, column.sources.better]).toEqual(['max', 'tool']);
});

test('failed runs are marked in any table, and a run that lost some requests stays in', async () => {
  const table = await readText(
    [
      'config,status,latency_ms,throughput,completed,failed',
      'good,ok,12,80,100,0',
      'lossy,ok,9,90,60,40',
      'dead,ok,0,0,0,100',
      'crashed,OOM,1,999,,',
      'silent,,0,0,,',
    ].join('\n'),
  );
  expect([...table.failures.keys()]).toEqual([2, 3, 4]);
  expect(cellsOf(table, 'success_rate')).toEqual([1, 0.6, 0, NaN, NaN]);
});

test('a TTFT of 0 in a run that succeeded is no measurement', async () => {
  const table = await readText('completed,output_throughput,mean_ttft_ms\n5,10,0\n5,8,40');
  expect(cellsOf(table, 'mean_ttft_ms')).toEqual([NaN, 40]);
  expect([table.failures.size, table.warnings.length]).toEqual([0, 1]);
});

test('a table of no known tool gets its roles from its names', async () => {
  const table = await readText(
    'isl,TTFT (s),tpot_ms,tok/s,Success rate\n1,0.2,30,900,99\n2,0.3,20,800,98',
  );
  const roles = ['ttft', 'tpot', 'throughput', 'successRate'];
  expect(roles.map((role) => columnWithRole(table, role).unit)).toEqual(['s', 'ms', 'tok/s', '%']);
  expect(getColumn(table, 'isl').kind).toBe('workload');
});

test('400 columns open on the few that matter', async () => {
  const names = Array.from({ length: 396 }, (_, at) => `debug/layer${at}/norm`);
  const row = (n) => [...names.map((_, at) => n + at / 7), `c${n}`, 9 - n, 0.5 + n / 10, 100 * n];
  const lines = [[...names, 'config', 'p99_latency_ms', 'accuracy', 'memory_mb'], row(1), row(2)];
  const { firstView } = await readText(lines.join('\n'));
  expect(firstView.objective).toEqual({ column: 'p99_latency_ms', direction: 'min' });
  expect(firstView.metrics.slice(0, 3)).toEqual(['p99_latency_ms', 'accuracy', 'memory_mb']);
  expect(firstView.metrics.length).toBeLessThanOrEqual(6);
  expect(firstView.settings).toEqual(['config']);
});
