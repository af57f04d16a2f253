import { describe, expect, test } from 'vitest';
import { cellsOf, readText } from '../../../test/reading';
import { getColumn } from '../../engine/table';
import { inspect, pick } from '../../index';

/** Rows that are no rivals: other jobs, or the steps of a run. From the file to the answer. */

const csv = (header, rows) => readText([header, ...rows.map((row) => row.join())].join('\n'));
const cross = (outer, inner, row) => outer.flatMap((a, i) => inner.map((b, j) => row(a, b, i, j)));
const doubtsOf = (table, options) =>
  pick(table, options).warnings.filter((text) => /confirm it as a setting/.test(text));

describe('a size under an unknown name', () => {
  const sizes = [200, 2000, 20000];
  const sweep = (extra = () => []) =>
    cross(['heap', 'radix'], sizes, (sort, size, i, j) => [
      sort,
      size,
      (i === 0 ? 0.011 * size : 30.3 + 0.007 * size).toFixed(2),
      ...extra(j),
    ]);

  test('is a workload if it only makes each rival slower', async () => {
    const table = await csv('verfahren,umfang,time_ms', sweep());
    expect(pick(table).workloads.map((each) => each.pick.verfahren)).toEqual([
      'heap',
      'heap',
      'radix',
    ]);
    expect(doubtsOf(table)).toEqual([]);
  });

  test('is a setting if it buys quality', async () => {
    const table = await csv(
      'method,umfang,time_ms,recall',
      sweep((at) => [0.71 + 0.113 * at]),
    );
    expect(getColumn(table, 'umfang').kind).toBe('setting');
    expect(doubtsOf(table)).toEqual([]);
  });

  test('is asked about if a rate gains by it, as one would by a batch', async () => {
    const table = await csv(
      'method,umfang,time_ms,gflops',
      sweep((at) => [11.3 * 3 ** at]),
    );
    expect(doubtsOf(table)).toEqual([expect.stringMatching(/^umfang was taken for a setting/)]);
  });

  test('is a setting if its best value lies in the middle', async () => {
    const times = [9.7, 3.1, 81.3];
    const rows = cross(['a', 'b'], sizes, (name, size, i, j) => [name, size, times[j] + i / 7]);
    expect(pick(await csv('method,kachel,time_ms', rows)).pick.kachel).toBe(2000);
  });

  test('is only asked about over a short span, as the effort of a search has', async () => {
    const rows = cross(['a', 'b'], [16, 128, 512], (name, effort, i) => [
      name,
      effort,
      effort / 31.3 + i,
    ]);
    expect(doubtsOf(await csv('engine,L,p99_ms', rows))).toEqual([expect.stringMatching(/^L was/)]);
  });

  test('is no result where every rival has it, however odd its values', async () => {
    const rows = cross(['lz', 'zs'], [1371, 90217, 733919], (codec, size, i) => [
      codec,
      size,
      size / (701 + 90 * i),
    ]);
    expect(getColumn(await csv('codec,FileSize,time_ms', rows), 'FileSize').kind).toBe('workload');
  });
});

test.each([
  [
    'Google Benchmark',
    'Benchmark Time CPU Iterations',
    (name, size, ns) => `${name}/${size} ${ns} ns ${ns} ns 900`,
  ],
  ['Go', 'goos: linux', (name, size, ns) => `Benchmark${name}/size=${size}-8\t900\t${ns} ns/op`],
])('in the names of %s, a size is a workload', async (_, header, line) => {
  const runs = [
    ['Quick', 64, 312],
    ['Quick', 4096, 51234],
    ['Radix', 64, 912],
    ['Radix', 4096, 21234],
  ];
  const { workloads } = pick(
    await readText([header, ...runs.map((run) => line(...run))].join('\n')),
  );
  expect(workloads.map((each) => each.pick.family.slice(-5))).toEqual(['Quick', 'Radix']);
});

describe('names that may be different jobs', () => {
  const jobs = () =>
    csv('name,time_ms', [
      ['parse', 0.21],
      ['index', 17.3],
      ['render', 410.9],
    ]);

  test('are asked about at every door, with the correction', async () => {
    const [doubt] = doubtsOf(await jobs());
    expect(doubt).toMatch(/^name was taken for a setting.*Make it a workload.*#kind\./);
    expect(inspect(await jobs()).warnings).toEqual([doubt]);
  });

  test.each(['#kind.name=setting', '#kind.name=workload'])('%s settles it', async (link) => {
    expect(doubtsOf(await jobs(), { link })).toEqual([]);
  });

  test.each([
    [
      'are close',
      'name,time_ms',
      [
        ['a', 1.3],
        ['b', 4.1],
        ['c', 9.7],
      ],
    ],
    [
      'are named as rivals',
      'backend,time_ms',
      [
        ['a', 0.21],
        ['b', 410.9],
      ],
    ],
    [
      'trade quality for time',
      'name,time_ms,accuracy',
      [
        ['a', 0.21, 0.61],
        ['b', 410.9, 0.93],
      ],
    ],
  ])('are not asked about if they %s', async (_, header, rows) => {
    expect(doubtsOf(await csv(header, rows))).toEqual([]);
  });
});

test('rows are doubted where the rivals are columns', async () => {
  const header = 'frames,lru_misses,lru_time,fifo_misses,fifo_time,opt_misses,opt_time';
  const rows = [4, 8, 16, 32, 64].map((n, at) => [
    n,
    ...[1, 2, 3, 4, 5, 6].map((k) => 7.31 * k + ((at * k) % 5)),
  ]);
  expect(doubtsOf(await csv(header, rows))).toEqual([expect.stringMatching(/^frames was taken/)]);
});

test('a cost of -1 is no measurement', async () => {
  const table = await csv('solver,cost', [
    ['a', -1],
    ['b', 31.5],
    ['c', 24.5],
  ]);
  expect(pick(table).pick.solver).toBe('c');
});

test('a number for each row hides neither repeats nor sizes', async () => {
  const runs = cross(['c', 'go'], [500, 500, 2000, 2000], (lang, n, i, j) => [
    4 * i + j + 1,
    lang,
    n,
    (1.3 + i + j / 10) * n,
  ]);
  const answer = pick(await csv('id,lang,n,seconds', runs));
  expect([answer.rows, answer.workloads.length]).toEqual([2, 2]);
});

test('a limit on length is a setting where nothing was timed', async () => {
  const runs = [
    ['gru', 20, 0.67],
    ['gru', 50, 0.69],
    ['trees', '', 0.79],
  ];
  expect(pick(await csv('model,max_seq_len,auc', runs)).pick.model).toBe('trees');
});

test.each([
  ['throughput_msg_sec', '/s'],
  ['write_mb_sec', 'MB/s'],
])('%s is a rate', async (name, unit) => {
  expect(getColumn(await csv(`format,${name}`, [['a', 3.5]]), name)).toMatchObject({
    unit,
    better: 'max',
  });
});

test('a time is a result whatever setting it is named after, and hides no size', async () => {
  const runs = cross([2, 4], [1024, 2048], (threads, n) => [
    threads,
    n,
    (1.37 * n) / 1e3 / threads,
    n / 731 + threads / 97,
  ]);
  const { columns } = await csv('threads,matrix_size,time_parallel,time_serial', runs);
  expect(columns.map(({ kind }) => kind)).toEqual(['setting', 'workload', 'metric', 'metric']);
});

describe('a log', () => {
  const losses = { adam: [2.31, 0.11, 0.93, 0.81], sgd: [2.52, 1.43, 0.97, 0.62, 0.44] };
  const rows = Object.entries(losses).flatMap(([name, each]) =>
    each.map((loss, at) => [name, at + 1, 0.1 / 2 ** at, loss]),
  );

  test.each([
    ['run after run', rows],
    ['step after step', rows.toSorted((a, b) => a[1] - b[1])],
  ])('of several runs, written %s, is judged by the last step of each', async (_, ordered) => {
    const answer = pick(await csv('optimizer,epoch,lr,val_loss', ordered));
    expect(answer).toMatchObject({ rows: 2, pick: { optimizer: 'sgd', epoch: 5, val_loss: 0.44 } });
    expect(answer.assumptions).toContainEqual(expect.stringMatching(/^7 earlier steps/));
  });

  test('of seeds that stop early pools their last steps', async () => {
    const runs = [
      ['a', 1, [3.1, 1.3, 0.2]],
      ['a', 2, [3.2, 2.1, 1.7, 1.4]],
      ['b', 1, [3.3, 1.1, 0.7]],
      ['b', 2, [3.4, 1.2, 0.5]],
    ];
    const steps = runs.flatMap(([name, seed, each]) =>
      each.map((loss, at) => [name, seed, at, loss]),
    );
    expect(pick(await csv('model,seed,epoch,loss', steps)).pick).toMatchObject({
      model: 'b',
      loss: 0.6,
    });
  });

  test('of steps that change nothing holds repeats', async () => {
    const times = cross(['a', 'b'], [...Array(12).keys()], (name, step, i) => [
      name,
      step,
      10.1 + i + ((step * 3) % 4) / 10,
    ]);
    expect(pick(await csv('engine,step,time_ms', times)).pick.time_ms).toBeCloseTo(10.25);
  });

  test.each([
    ['epoch', (at) => at],
    ['elapsed_s', (at) => 2.01 * at + (at % 3) / 100],
  ])('of one run by %s is doubted', async (name, stepAt) => {
    const steps = Array.from({ length: 25 }, (_, at) => [stepAt(at), 3.1 / (at + 1.3)]);
    expect(doubtsOf(await csv(`${name},loss`, steps))).toEqual([
      expect.stringMatching(`^${name} seems to count the steps of a single run`),
    ]);
  });

  test.each(['steps', 'step', 'generation'])('is not a few values of %s', async (column) => {
    const sweep = cross(['a', 'b'], [1, 2, 3, 4], (name, steps, i) => [
      name,
      steps,
      9.1 * steps + i,
    ]);
    expect(pick(await csv(`sampler,${column},time_ms`, sweep)).rows).toBe(8);
  });
});

describe('the keys of JSON', () => {
  const json = (value) => readText(JSON.stringify(value));
  const run = (avg_ms) => ({ avg_ms, p95_ms: 2 * avg_ms });

  test('are configs beside settings and a comparison', async () => {
    const table = await json({ workers: 4, serial: run(8.1), threaded: run(3.2), speedup: 2.5 });
    expect(cellsOf(table, 'name')).toEqual(['serial', 'threaded']);
    expect(cellsOf(table, 'workers')).toEqual([4, 4]);
  });

  test('include a run that failed, and one with a name like a remark', async () => {
    const table = await json({
      n: 4,
      first_fit: run(8.1),
      next_fit: run(5.3),
      best_fit: run(3.2),
      buddy: { error: 'OOM' },
      best: run(3.2),
    });
    expect(cellsOf(table, 'name')).toEqual(['first_fit', 'next_fit', 'best_fit', 'buddy']);
    expect([...table.failures.keys()]).toEqual([3]);
  });

  test('are named by the key above, at each level', async () => {
    const libraries = (a, b) => ({ libraries: { pdfa: run(a), pdfb: run(b) } });
    const table = await json({
      corpus: 'x',
      operations: { open: libraries(1.1, 2.3), text: libraries(90.7, 40.1) },
    });
    expect(pick(table).workloads.map(({ pick: best }) => [best.operation, best.library])).toEqual([
      ['open', 'pdfa'],
      ['text', 'pdfb'],
    ]);
  });

  test.each([
    [
      'under each result',
      { latency_ms: { fp16: 4.1, int8: 2.3 }, accuracy: { fp16: 0.91, int8: 0.83 } },
    ],
    ['as lists beside a remark', { gpu: 'L4', name: ['fp16', 'int8'], latency_ms: [4.1, 2.3] }],
  ])('are configs %s', async (_, value) => {
    expect(cellsOf(await json(value), 'name')).toEqual(['fp16', 'int8']);
  });

  test.each([
    ['name results', { model: 'a', ttft: run(8.1), tpot: run(3.2) }],
    ['name its stages', { model: 'a', prefill: run(8.1), decode: run(3.2) }],
    ['stand beside its own result', { throughput: 91.3, read: run(8.1), write: run(3.2) }],
    ['are under a result', { model: 'a', latency: { read: run(8.1), write: run(3.2) } }],
  ])('are parts of one run if they %s', async (_, value) => {
    expect((await json(value)).rowCount).toBe(1);
  });
});

test('a run that failed its check cannot win', async () => {
  const table = await csv('kernel,time_ms,correct', [
    ['naive', 9.1, 'True'],
    ['fused', 1.3, 'False'],
  ]);
  expect(pick(table).pick.kernel).toBe('naive');
});

test.each(['-,-', '[-],[-]', 'unit,–'])('a row of units that reads %s is no run', async (units) => {
  expect(cellsOf(await readText(`model,score\n${units}\na,1.5\nb,2.5`), 'model')).toEqual([
    'a',
    'b',
  ]);
});

test('a share takes the direction of its siblings, and is no time', async () => {
  const metrics = { gsm8k: { value: 0.61 }, end_to_end: { value: 0.87 } };
  const column = getColumn(
    await readText(JSON.stringify({ tag: 'a', metrics })),
    'metrics.end_to_end.value',
  );
  expect([column.better, column.role]).toEqual(['max', undefined]);
});

test.each(['validation', 'verified'])(
  '%s is a setting where each config was run with and without',
  async (name) => {
    const rows = cross(['a', 'b'], [true, false], (engine, isOn, i, j) => [
      engine,
      isOn,
      12.5 + i - 3 * j,
    ]);
    expect(pick(await csv(`engine,${name},time_ms`, rows))).toMatchObject({
      rows: 4,
      pick: { time_ms: 9.5 },
    });
  },
);

test("a model's name has no arguments", async () => {
  const { columns } = await csv('name,time_ms', [
    ['ViT-B/32', 3.1],
    ['ViT-B/16', 7.5],
  ]);
  expect(columns.map(({ name }) => name)).toEqual(['name', 'time_ms']);
});

test('two first columns that make a grid are settings, whatever their names', async () => {
  const rows = cross([1, 2, 3], [0, 5, 10], (type, rate) => [type, rate, 1.37 * type + rate / 7]);
  expect(pick(await csv('error_type,error_rate,time_s', rows))).toMatchObject({
    rows: 9,
    objective: { column: 'time_s' },
  });
});
