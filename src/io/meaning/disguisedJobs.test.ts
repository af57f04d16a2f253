import { expect, test } from 'vitest';
import { cellsOf, readText } from '../../../test/reading';
import { inspect } from '../../index';

const lines = (text) => text.replaceAll(' | ', '\n');
const doubted = async (text) =>
  inspect(await readText(lines(text))).warnings.flatMap(
    (warning) => /^(.+) was taken for a setting/.exec(warning)?.[1] ?? [],
  );
const files = (type, header, last = '3.7') =>
  `model,${header} | a.${type},0.21,0.13 | b.${type},4.3,61.7 | c.${type},910.3,${last}`;
const sweep = (header, times) =>
  [header, ...[2, 8, 32, 128, 512].map((size, at) => `${size},${times[at]}`)].join(' | ');
const tables = (first, second) =>
  `${first}\n\ncodec|time_ms\n-|-\na|1.2\nb|2.3\n\n${second}\n\ncodec|time_ms\n-|-\na|41.7\nb|66.1`;
const IN_STEP = [2.1, 7.7, 29.3, 118.1, 480.3];
const at = (keys, first) => Object.fromEntries(keys.map((key) => [key, first * key]));

test.each([
  ['models that nothing scores, decades apart', files('pml', 'dfs_time,bfs_time'), 'model'],
  ['the same without a type', 'Model,Time (ms) | cup,1.2 | horse,160.3 | statue,5400.2', 'Model'],
  [
    'the same beside their rivals',
    'Model,Solver,time_s | tiny,a,0.01 | tiny,b,0.02 | wide,a,9.3 | wide,b,61.1',
    'Model',
  ],
  ['tables under headings', tables('<h2 id="a">Logs</h2>', '<h2>Photos</h2>'), 'table'],
  [
    'names that pair each rival with each job',
    'Method,Mean,Allocated | Ours: a+b,3 ns,0 B | Theirs: a+b,5 ns,8 B | Ours: sin(a),410 ns,0 B | Theirs: sin(a),930 ns,64 B',
    'Method',
  ],
  [
    'the same where the job is inside the name',
    'Method,Mean,Allocated | RpcSmallBody,3 ns,0 B | RpcLargeBody,4 ns,8 B | RestSmallBody,9 ns,0 B | RestLargeBody,13 ns,64 B',
    'Method',
  ],
  [
    'tables that list the same rivals, however close',
    tables('## Packing', '## Unpacking').replace('41.7', '1.4').replace('66.1', '2.1'),
    'table',
  ],
  [
    'a named argument rather than the name',
    ['lock/mix=r90 9 31', 'lock/mix=r10 9 940', 'copy/mix=r90 9 12', 'copy/mix=r10 9 8800']
      .flatMap((run) => [1, 3].map((digit) => `BenchmarkMap/impl=${run}.${digit} ns/op`))
      .join(' | '),
    'params.mix',
  ],
  ['a count that time keeps step with', sweep('threads,time_ms', IN_STEP), 'threads'],
  [
    "a run's length",
    'ms,pages,pages_per_sec,mode | 2000,507,253.5,a | 6000,1003,167.2,a | 12000,1277,106.4,a | ' +
      '2000,599,299.5,b | 6000,1627,271.2,b | 12000,2519,209.9,b',
    'ms',
  ],
  [
    'sizes above bare numbers',
    JSON.stringify(
      Object.fromEntries(
        [10, 100, 1000].map((n) => [
          n,
          { join: { x: n / 7, y: n / 9 }, scan: { x: n / 3, y: 1.3 } },
        ]),
      ),
    ),
    'name',
  ],
])('asks about %s', async (_, text, name) => {
  expect(await doubted(text)).toEqual([name]);
});

test.each([
  ['weights', files('onnx', 'cpu_time,gpu_time')],
  ['models that infer', files('xyz', 'load_time,inference_time')],
  ['models with a score', 'model,time_ms,accuracy | a,1.2,0.61 | b,930.4,0.88'],
  ['plain names of rivals', 'Method,Mean,Allocated | ForLoop,3 ns,0 B | Reflection,410 ns,8 B'],
  ['tables for each device', tables('## CPU', '## GPU')],
  ['a wait that was chosen', sweep('max_wait_ms,latency_ms', IN_STEP)],
  ['speed that costs size', 'packer,time_ms,size_kb | a,1.2,913 | b,44.1,507 | c,930.4,311'],
  ['what follows from the model', 'model,front,time_ms | a,raw,26.7 | b,raw,18.3 | c,rms,0.3'],
  ['batches', sweep('batch_size,latency_ms', IN_STEP)],
  ['threads that help', sweep('threads,time_ms', IN_STEP.toReversed())],
  ['threads that contend', sweep('threads,time_ms', [1.3, 2.7, 6.3, 14.1, 22.3])],
  [
    'threads that are a load',
    sweep(
      'threads,latency_ms,throughput',
      IN_STEP.map((ms, row) => `${ms},${951 - 7 * row}`),
    ),
  ],
])('does not ask about %s', async (_, text) => {
  expect(await doubted(text)).toEqual([]);
});

test.each([
  [{ timing: { sign: at([4, 8, 16], 1.5), check: { all: at([4, 8, 16], 0.3) } } }, 'timing.sign'],
  [{ heap: at([4, 8, 16], 1.5), radix: at([4, 8, 16], 0.3) }, 'heap'],
])('sizes that are the last keys of %j make rows', async (json, name) => {
  const table = await readText(JSON.stringify(json));
  expect([cellsOf(table, 'name'), cellsOf(table, name)]).toEqual([
    [4, 8, 16],
    [6, 12, 24],
  ]);
});

test.each([
  { run: { time: { first: at([10, 50, 90], 1.1), last: at([10, 50, 90], 2.3) } } },
  { quality: { recall: at([1, 10, 100], 0.009), ndcg: at([1, 10, 100], 0.007) } },
])('percentiles and cut-offs stay in their run: %j', async (json) => {
  expect((await readText(JSON.stringify(json))).rowCount).toBe(1);
});

const searches = (score) =>
  `index,k,qps,${score} | a,1,911.3,0.93 | a,10,704.1,0.95 | b,1,433.7,0.97 | b,10,391.9,0.96`;
const mixes = (last) =>
  `policy,chat,bulk,latency_ms | a,0.9,0.1,11.3 | a,0.5,0.5,${last} | b,0.9,0.1,12.1 | b,0.5,0.5,${last}`;

test.each([
  ['how many neighbours a search returns', searches('recall'), ['k']],
  ['how many neighbours vote', searches('accuracy'), []],
  ['shares of a whole that change a speed', mixes(47.9), ['chat']],
  ['shares of a whole that change nothing', mixes(11.7), []],
  [
    'profiles far apart, beside free memory',
    'profile,latency_ms,free_mem_mb | lean,0.31,1803 | std,96.3,1711',
    ['profile'],
  ],
])('%s', async (_, text, names) => {
  expect(await doubted(text)).toEqual(names);
});
