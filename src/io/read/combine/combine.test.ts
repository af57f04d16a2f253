import { expect, test } from 'vitest';
import { cellsOf, readFiles, readFixture } from '../../../../test/reading';
import { warningsOf } from '../../../engine/fileWords';
import { getColumn } from '../../../engine/table';
import { mayHoldResults } from '../paths';

test('many files make one table, with their file and folder', async () => {
  const table = await readFiles({
    'runs/a100/fp16.csv': 'batch,Latency\n1,900 ms\n8,950 ms',
    'runs/l4/int8.json': '{"batch": 1, "latency": "1.1 s", "power": 70}',
  });
  expect([table.name, table.paths]).toEqual(['runs', ['runs']]);
  expect(cellsOf(table, 'Latency')).toEqual([900, 950, 1100]);
  expect(cellsOf(table, 'power')).toEqual([NaN, NaN, 70]);
  expect(cellsOf(table, 'file')).toEqual(['fp16.csv', 'fp16.csv', 'int8.json']);
  expect(cellsOf(table, 'folder')).toEqual(['runs/a100', 'runs/a100', 'runs/l4']);
});

test('names that differ in case and spacing are one column, unless one file has both', async () => {
  const table = await readFiles({
    'a.csv': 'batch_size,latency_ms\n1,5.5',
    'b.csv': 'Batch Size,Latency Ms\n8,9.5',
    'c.csv': 'batch_size,latency_ms,latency ms\n16,12.5,13.5',
  });
  expect(cellsOf(table, 'batch_size')).toEqual([1, 8, 16]);
  expect(cellsOf(table, 'latency_ms')).toEqual([5.5, 9.5, 12.5]);
  expect(cellsOf(table, 'latency ms')).toEqual([NaN, NaN, 13.5]);
});

test('settings that are only in the file names become columns', async () => {
  const table = await readFiles({
    'eager_in128_20260101_120000.json': '{"latency": 1}',
    'eager_in2048_20260101_120100.json': '{"latency": 2}',
    'graph_in128_20260102_090000.json': '{"latency": 3}',
  });
  expect(cellsOf(table, 'file.variant')).toEqual(['eager', 'eager', 'graph']);
  expect(cellsOf(table, 'file.in')).toEqual([128, 2048, 128]);
  expect(getColumn(table, 'file.in')).toMatchObject({ kind: 'workload' });
});

test('lengths in a file name are not taken for a date', async () => {
  const table = await readFiles({
    'in2048-1024-a.json': '{"latency": 1}',
    'in2048-1024-b.json': '{"latency": 2}',
    'in4096-1024-a.json': '{"latency": 3}',
  });
  expect(cellsOf(table, 'file.in')).toEqual([2048, 2048, 4096]);
});

test('summaries that repeat the runs beside them are not counted again', async () => {
  const table = await readFixture('vllm/summarised');
  expect(cellsOf(table, 'output_throughput')).toEqual([900.5, 901.5, 1400.25, 1401.25]);
});

test('a summary that quotes rounded figures is no second table, but lends its columns', async () => {
  const table = await readFixture('vllm/rate-sweep');
  expect(cellsOf(table, 'profile')).toEqual(['bf16', 'bf16', 'fp8', 'fp8']);
  expect(table.warnings).toEqual([]);
  expect(await readFixture('vllm/rate-sweep/fp8')).toMatchObject({ rowCount: 2, warnings: [] });
});

const runsAt = (paths) =>
  readFiles(
    Object.fromEntries(
      paths.map((path, at) => {
        const run = { max_concurrency: /32/.test(path) ? 32 : 8, latency: at + 0.5 };
        return [path, JSON.stringify(run)];
      }),
    ),
  );

test.each([
  [
    ['a-8/r.json', 'a-32/r.json', 'b-c-8/r.json'],
    ['a', 'a', 'b-c'],
  ],
  [
    ['a_run1.json', 'a_run2.json', 'b_run1.json'],
    ['a', 'a', 'b'],
  ],
  [
    ['a_seed_1.json', 'a_seed_2.json', 'b_seed_1.json'],
    ['a', 'a', 'b'],
  ],
  [
    ['a-c8.json', 'a-c32.json', 'b-c8.json'],
    ['a', 'a', 'b'],
  ],
])('in %j, neither a load nor a repeat is part of the config', async (paths, variants) => {
  const table = await runsAt(paths);
  expect(cellsOf(table, 'file.variant')).toEqual(variants);
  expect(getColumn(table, 'file').kind).toBe('label');
  expect(table.firstView.settings.filter((name) => name.startsWith('file'))).toEqual([
    'file.variant',
  ]);
});

test.each([
  [['baseline.json', 'tuned.json']],
  [['test1.json', 'test2.json']],
  [['1.json', '2.json']],
  [['results.eager', 'results.graph']],
])('the files %j still tell their configs apart', async (paths) => {
  expect(getColumn(await runsAt(paths), 'file').part).toBeUndefined();
});

test('a summary is kept where it says more, or has runs of its own', async () => {
  const run = '{"batch": 1, "latency": 2.5}';
  const fuller = await readFiles({
    'a.json': run,
    'all.csv': 'gpu,batch,latency\nl4,1,2.5\nl4,8,4',
  });
  expect(cellsOf(fuller, 'gpu')).toEqual(['l4', 'l4']);
  const longer = await readFiles({ 'a.json': run, 'all.csv': 'batch,latency\n1,2.5\n8,4' });
  expect(cellsOf(longer, 'file')).toEqual(['a.json', 'all.csv']);
});

test('two configs with the same figures both stay', async () => {
  const run = '{"batch": 1, "latency": 2.5}';
  expect((await readFiles({ 'a/run.json': run, 'b/run.json': run })).rowCount).toBe(2);
});

test('tables of the same configs are joined on their settings, and lose no row', async () => {
  const table = await readFiles({
    'speed.csv': 'model,batch,latency\na,1,5\na,8,9\nb,1,3',
    'power.csv': 'Model,batch,power\nb,1.0,40\na,1,70\nc,1,20',
  });
  expect(cellsOf(table, 'model')).toEqual(['a', 'a', 'b', 'c']);
  expect(cellsOf(table, 'latency')).toEqual([5, 9, 3, NaN]);
  expect(cellsOf(table, 'power')).toEqual([70, NaN, 40, 20]);
  expect(table.warnings.join()).toMatch(/joined on model and batch\. 2 rows had no match/);
});

test.each([
  ['runtime', 'onnx', 'trt'],
  ['candidate', 'x', 'y'],
  ['seed', 1, 2],
  ['date', '2026-01-01', '2026-01-02'],
  ['timeout_ms', 100, 200],
])('rows that %s tells apart are never paired by position', async (key, one, other) => {
  const table = await readFiles({
    'speed.csv': `model,${key},latency,tps,ttft\na,${one},5,1,1\na,${other},9,1,1`,
    'power.csv': `model,${key},power,energy,temp\na,${other},40,1,1\na,${one},70,1,1`,
  });
  expect(cellsOf(table, 'power')).toEqual([70, 40]);
});

test('measurements made on different days are still joined', async () => {
  const table = await readFiles({
    'speed.csv': 'model,date,latency\na,2026-01-01,5\nb,2026-01-02,9',
    'power.csv': 'model,date,power\nb,2026-01-02,40\na,2026-01-03,70',
  });
  expect(cellsOf(table, 'power')).toEqual([70, 40]);
});

test('any number of files is joined, with one warning', async () => {
  const files = Array.from({ length: 60 }, (_, at) => [
    `${at}.csv`,
    `model,m${at}\na,1.5\nb,${at}.5`,
  ]);
  const table = await readFiles(Object.fromEntries(files));
  expect(cellsOf(table, 'm59')).toEqual([1.5, 59.5]);
  expect(table.warnings).toEqual(['0.csv, 1.csv, 2.csv and 57 more were joined on model.']);
});

test('repeated runs are paired in order, not multiplied', async () => {
  const table = await readFiles({
    'speed.csv': 'model,latency\na,5\na,6\nb,3',
    'power.csv': 'model,power\na,70\nb,40\na,71',
  });
  expect(cellsOf(table, 'power')).toEqual([70, 71, 40]);
});

test('a config file and a result file in each folder make one row', async () => {
  const table = await readFiles({
    'runs/x/config.json': '{"precision": "fp16", "batch": 1}',
    'runs/x/result.json': '{"latency": 5.5}',
    'runs/y/config.json': '{"precision": "int8", "batch": 1}',
    'runs/y/result.json': '{"latency": 3.5}',
  });
  expect([cellsOf(table, 'precision'), cellsOf(table, 'latency')]).toEqual([
    ['fp16', 'int8'],
    [5.5, 3.5],
  ]);
});

test("a log of each run's requests is not joined to the runs", async () => {
  const requests = 'request,delay\n1,5.5\n2,6.5';
  const run = (throughput) => JSON.stringify({ output_throughput: throughput, mean_ttft_ms: 9 });
  const table = await readFiles({
    'x/run.json': run(1),
    'x/log.csv': requests,
    'y/run.json': run(2),
    'y/log.csv': requests,
  });
  expect(cellsOf(table, 'output_throughput')).toEqual([1, 2]);
});

test('a run that left only its error stays in the table, as a failure', async () => {
  const table = await readFiles({
    'a.json': '{"batch": 64, "error": "CUDA out of memory"}',
    'b.json': '{"batch": 1, "latency": 2.5}',
  });
  expect([cellsOf(table, 'batch'), [...table.failures.keys()]]).toEqual([[64, 1], [0]]);
});

test('a file that is unreadable or unrelated is left out, and named', async () => {
  const table = await readFiles({
    'a.csv': 'batch,latency\n1,2\n8,5',
    'b.json': '{"batch": 1, "lat',
    'c.csv': 'city,price\nOslo,3',
  });
  expect(cellsOf(table, 'latency')).toEqual([2, 5]);
  expect(warningsOf(table)).toEqual([
    expect.stringMatching(/left out\. b\.json, line 1/),
    expect.stringMatching(/Left out.*c\.csv/),
  ]);
  await expect(readFiles({ a: '', b: '' })).rejects.toThrow('None of the 2 files could be read');
});

test("a folder's weights, pictures and hidden files are not loaded", () => {
  const paths = [
    'r/a.json',
    'r/log',
    '.r/b.csv',
    'r/w/best.pt',
    'r/p.PNG',
    'r/.git/x',
    'r/~$a.xlsx',
  ];
  expect(paths.filter(mayHoldResults)).toEqual(['r/a.json', 'r/log', '.r/b.csv']);
});

test('the results of a README lead, ahead of a longer table of descriptions', async () => {
  const table = await readFiles({
    'README.md': [
      '| Aspect | Our model |\n|-|-|\n| Weights | 95M |\n| Licence | open |\n| Use | speech |\n| Runs on | a laptop |',
      '## Results\n\n| model | latency_ms |\n|-|-|\n| small | 4.5 |\n| large | 9.5 |',
    ].join('\n\n'),
  });
  expect(cellsOf(table, 'latency_ms')).toEqual([4.5, 9.5]);
});

test('no join is guessed where one side spells a config longer than the other', async () => {
  const table = await readFiles({
    'speed.csv': 'tag,latency_ms,memory_gb\nbf16-base,9.5,16.5\nint8,5.5,8.5\nint4,4.5,4.5',
    'tools.csv': 'tag,accuracy\nbf16,0.91\nint8,0.89\nint4,0.81',
  });
  expect([table.rowCount, table.files.fates[1].why]).toEqual([3, 'unrelated']);
});
