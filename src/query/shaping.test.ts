import { describe, expect, test } from 'vitest';
import { paretoscope } from '../../test/cli';
import { readFixture, readText } from '../../test/reading';
import { readLink, recordFor, resultOf } from '../../test/views';
import { noiseReport } from '../engine/explain/noiseReport';
import { configName, shortName } from '../engine/names';
import { diff, front, inspect, pick } from '../index';

const namesOf = (table, name = configName) =>
  Array.from({ length: table.rowCount }, (_, row) => name(table, row));
const open = (source, link) => {
  const { view, problems } = readLink(link, source);
  expect(problems).toEqual([]);
  return { view, ...resultOf(source, view) };
};
const noiseOf = (source, link) => {
  const { view, filter, objective } = open(source, link);
  return noiseReport(filter, { objective, options: view.question.noise });
};
const FAST = { maximize: 'throughput', where: 'latency_ms<=100' };

describe('repeats', () => {
  test('a lucky run wins only where the runs are asked for', async () => {
    const table = await readFixture('configs/repeats.csv');
    expect(pick(table, { ...FAST, combine: 'none' })).toMatchObject({
      rows: 12,
      pick: { config: 'A' },
    });
    expect(pick(table, FAST)).toMatchObject({
      rows: 4,
      pick: { config: 'C', latency_ms: 98, runs: 3 },
      warnings: [],
    });
  });

  test.each([
    'in.repeat=2&in.repeat=3&combine=none',
    'not.repeat=1',
    'skip.repeat=1',
    'in.repeat=2&in.repeat=3&combine=mean',
    'min.repeat=2&combine=median',
    'scope.repeat=2&scope.repeat=3&combine=mean',
  ])('a warm-up that %s leaves out is in no figure', async (link) => {
    const { figures } = noiseOf(
      await readFixture('configs/warm-up.csv'),
      `maximize=throughput&max.latency_ms=100&${link}`,
    );
    expect(figures[1].noise).toMatchObject({ value: 91, runs: 2, source: 'repeats' });
    expect(figures[1].noise.error.sd).toBeLessThan(1.5);
  });

  test('a failed one is counted and named, and a file keeps its own column runs', async () => {
    const table = await readText(
      'config,seed,runs,latency_ms,status\na,1,9,10,ok\na,2,9,0,failed\nb,1,9,12,ok\n',
    );
    expect(pick(table, { minimize: 'latency_ms', combine: 'mean' })).toMatchObject({
      pick: { config: 'a', latency_ms: 10, runs: 9, runs_combined: 2, failed_runs: 1 },
      warnings: [expect.stringContaining('1 of its 2 runs failed')],
    });
  });

  test.each([
    ['run_name,seed\nbase-s1,1\nbase-s2,2\ntuned-s1,1\ntuned-s2,2', ['base', 'tuned']],
    ['experiment,gpu\nbase_run1,x\nbase_run2,x\ntuned_run1,x\ntuned_run2,x', ['base', 'tuned']],
    ['experiment,gpu\nrun1,x\nrun2,x\nrun3,x\nrun4,x', ['run1', 'run2', 'run3', 'run4']],
    ['run_name,seed\ntp1,1\ntp1,2\ntp2,2\ntp2,1', ['tp1', 'tp2']],
    ['config,trial\nconfig_1,1\nconfig_2,2', ['config_1', 'config_2']],
    ['name,run_id\na-tp1,1\na-tp2,2\nb-tp3,3', ['a-tp1', 'a-tp2', 'b-tp3']],
    ['name,seed\nbase-seed1,1\nbase-seed2,2\nreference,1', ['base', 'reference']],
    ['config_id,attempt\n7,1\n7,2\n8,1\n8,2', ['config ID 7', 'config ID 8']],
    ['checkpoint,date\na,2026-01-01\na,2026-01-02\nb,2026-01-03\nb,2026-01-04', ['a', 'b']],
  ])('of %j, the configs are %j', async (text, names) => {
    const lines = text
      .split('\n')
      .map((line, at) => `${line},${at === 0 ? 'latency_ms' : at + 0.5}`);
    expect(namesOf(open(await readText(lines.join('\n')), 'combine=mean').table)).toEqual(names);
  });

  test('by corrects the guess, and so does a part', async () => {
    const table = await readText(
      'config,node,latency_ms\na,n1,1.5\na,n2,2.5\nb,n1,3.5\nb,n3,4.5\n',
    );
    expect(pick(table, { combine: 'mean' }).rows).toBe(4);
    expect(pick(table, { combine: 'mean', by: 'config' })).toMatchObject({
      rows: 2,
      pick: { latency_ms: 2, node: null },
    });
    expect(pick(table, { combine: 'mean', link: 'kind.node=repeat' }).rows).toBe(2);
  });
});

describe('names', () => {
  test.each(['run-names', 'five-settings', 'long-names'])(
    'each row of %s is a config with a name of its own',
    async (name) => {
      const table = await readFixture(`configs/${name}.csv`);
      expect(new Set(namesOf(table)).size).toBe(table.rowCount);
      expect(pick(table).rows).toBe(table.rowCount);
      expect(noiseOf(table, '').resampling).toBeNull();
    },
  );

  test('a column of names leads, and a short name keeps the part that differs', async () => {
    expect(namesOf(await readFixture('configs/run-names.csv'))[0]).toMatch(
      /^meta-llama-\S+-fp16-tp2-bs1/,
    );
    expect(namesOf(await readFixture('configs/long-names.csv'), shortName)[0]).toBe(
      '…fp16-tp2-bs1',
    );
  });

  test('settings that round alike are given in full', async () => {
    const table = await readText('learning_rate,loss\n0.10000001,1.5\n0.10000002,2.5\n');
    expect(namesOf(table)).toEqual(['learning rate 0.10000001', 'learning rate 0.10000002']);
  });
});

const DEVICES = `model,device,batch_size,speed_fps,speed_fps_std,accuracy
s,gpu,64,900,9,0.70
s,cpu,1,40,2,0.70
m,gpu,32,500,8,0.80
m,cpu,1,21,3,0.80
l,gpu,16,200,7,0.85
l,cpu,1,9,1,0.85
xl,gpu,8,80,6,0.90
`;

describe('side by side', () => {
  const across = async (options) => pick(await readText(DEVICES), { across: 'device', ...options });

  test('a setting that follows the device is spread, and a figure that does not stays one', async () => {
    expect(await across({ maximize: 'accuracy', where: 'speed_fps@cpu>=20' })).toMatchObject({
      rows: 4,
      feasible: 2,
      pick: {
        model: 'm',
        'batch_size@gpu': 32,
        'batch_size@cpu': 1,
        speed_fps: 21,
        'speed_fps@gpu': 500,
        accuracy: 0.8,
      },
    });
  });

  test('a budget or a goal on the figure itself means in every one, on either side', async () => {
    expect((await across({ maximize: 'accuracy', where: 'speed_fps>=1' })).pick.model).toBe('l');
    expect((await across({ where: 'speed_fps<=300' })).feasible).toBe(1);
    expect((await across({ minimize: 'speed_fps' })).pick).toMatchObject({
      model: 'l',
      speed_fps: 200,
    });
  });

  test('a formula is computed at the first point where its inputs exist', async () => {
    const calc = ['ms=1000/speed_fps', 'gap=speed_fps@gpu/speed_fps@cpu'];
    expect((await across({ calc, minimize: 'ms' })).pick).toMatchObject({
      ms: 25,
      'ms@cpu': 25,
      gap: 22.5,
    });
  });

  test('the worst figure has the noise of its run', async () => {
    const { figures, resampling } = noiseOf(
      await readText(DEVICES),
      'across=device&maximize=accuracy&min.speed_fps=18',
    );
    expect(figures[1].noise).toMatchObject({
      value: 21,
      error: { sd: expect.closeTo(3) },
      source: 'column',
    });
    // The room is one deviation, and both the figure and its rerun are off by that much: 76%.
    expect(Math.abs(resampling.fits - 760)).toBeLessThan(35);
  });

  test('a load splits the config, which the answer says', async () => {
    const table = await readText(
      'test,concurrency,latency_ms\na,1,1.5\nb,1,2.5\na,8,3.5\nb,8,4.5\n',
    );
    expect(front(table, { across: 'test', minimize: 'latency_ms' })).toMatchObject({
      rows: 2,
      warnings: [expect.stringContaining('for each test with --group')],
    });
    expect(inspect(table).columns[1]).toMatchObject({ kind: 'load' });
  });
});

const TESTS =
  'config,test,speed_fps\na,short,100.5\nb,short,200.5\na,long,10.5\nb,long,20.5\nc,long,30.5\n';

describe('workloads', () => {
  test('the one with most runs leads, and a record keeps to it', async () => {
    const table = await readText(TESTS);
    expect(pick(table, { maximize: 'speed_fps' })).toMatchObject({
      rows: 3,
      pick: { test: 'long' },
      warnings: [],
    });
    expect(recordFor('', table)).toMatch(/Only runs with test = long count[^]*--scope 'test=long'/);
    expect(recordFor('scope.test=short', table)).toMatch(
      /Only runs with test = short count[^]*--scope 'test=short'/,
    );
  });

  test.each([{ scope: 'test=long' }, { where: 'test=long' }])(
    'with %j, another one is never offered',
    async (kept) => {
      const where = ['speed_fps>=50', kept.where ?? []].flat();
      const { relaxations } = pick(await readText(TESTS), {
        maximize: 'speed_fps',
        ...kept,
        where,
      });
      expect(relaxations.map(({ changes }) => changes)).toEqual([
        [{ column: 'speed_fps', side: 'min', limit: 30.5 }],
      ]);
    },
  );

  test.each([
    ['--group', 'test'],
    ['--link', '#v=1&group=test'],
  ])('%s %s gives a pick for each', async (...flag) => {
    const args = [
      'pick',
      '-',
      '--json',
      '--maximize',
      'speed_fps',
      '--where',
      'speed_fps>=50',
      ...flag,
    ];
    const { json, stderr } = await paretoscope(args, { input: TESTS });
    expect(json.groups).toMatchObject([
      { value: 'short', feasible: 2, pick: { config: 'b' } },
      { value: 'long', feasible: 0, pick: null },
    ]);
    expect(stderr).toBe('');
  });
});

test('a default objective gives way to the one that the workload measured', async () => {
  const table = await readFixture('reading/mlperf-latency/summary.csv');
  for (const option of ['where', 'scope']) {
    expect(pick(table, { [option]: 'Scenario=SingleStream' }).pick['Result (ms)']).toBe(0.42);
  }
});

test('the answer says how many of the rows that fit could win, and names a tie', async () => {
  const input = 'config,accuracy,latency_ms\na,0.9,2.5\nb,,1.5\nc,0.9,3.5\n';
  const { stdout } = await paretoscope(['pick', '-', '--maximize', 'accuracy'], { input });
  expect(stdout).toMatch(/^3 of 3 fit.*; 2 of them measured accuracy\.\n.*latency_ms decides/m);
});

test('front gives each group its own front', async () => {
  const { groups } = front(await readText(TESTS), { maximize: 'speed_fps', group: 'test' });
  expect(groups).toMatchObject([
    { value: 'short', front: [{ config: 'b' }] },
    { value: 'long', front: [{ config: 'c' }] },
  ]);
});

describe('what keeps runs apart is never combined away', () => {
  const HOSTS = 'model,host,seed,latency_ms\na,fast,1,10\na,slow,1,100\nb,fast,1,20\nb,slow,1,30\n';
  const ask = async (options) =>
    pick(await readText(HOSTS), { combine: 'mean', minimize: 'latency_ms', ...options });

  test('a column that an option names', async () => {
    expect((await ask({ across: 'host' })).pick).toMatchObject({ model: 'b', latency_ms: 30 });
    expect((await ask({ where: 'host=slow' })).pick).toMatchObject({ model: 'b', latency_ms: 30 });
    expect((await ask({ group: 'host' })).groups.map((group) => group.pick.model)).toEqual([
      'a',
      'b',
    ]);
  });

  test('a setting that an option names, and that `by` leaves out', async () => {
    const table = await readText(HOSTS.replace('host', 'engine'));
    const by = (options) =>
      pick(table, { by: 'model', combine: 'mean', minimize: 'latency_ms', ...options });
    for (const options of [{ across: 'engine' }, { where: 'engine=slow' }])
      expect(by(options).pick).toMatchObject({ model: 'b', latency_ms: 30 });
    expect(by({ group: 'engine' }).groups).toMatchObject([
      { value: 'fast', pick: { model: 'a', latency_ms: 10 } },
      { value: 'slow', pick: { model: 'b', latency_ms: 30 } },
    ]);
  });

  test('a seed that comes twice is a warning, and such runs stay apart unasked', async () => {
    const table = await readText(
      'model,seed,latency_ms,knob\na,1,10,0.53\na,2,11,0.53\na,1,5,0.91\na,2,6,0.91\nb,1,7,0.53\n',
    );
    expect(pick(table, { combine: 'mean', minimize: 'latency_ms' }).warnings).toEqual([
      expect.stringMatching(/two runs with seed 1.*differ in latency_ms, knob/),
    ]);
    expect(pick(table, { minimize: 'latency_ms' })).toMatchObject({
      rows: 5,
      warnings: [expect.stringMatching(/two runs with seed 1.*stay apart.*--by.*--combine mean/)],
    });
    expect(pick(table, { minimize: 'latency_ms', by: ['model', 'knob'] }).rows).toBe(3);
  });

  test("a load that a tool's profile takes for a label", async () => {
    const table = await readText(
      'concurrency,seed,p99_ttft_ms,output_throughput\n1,1,50,100\n1,2,52,102\n8,1,200,600\n8,2,210,610\n',
    );
    expect(pick(table, { combine: 'mean' }).pick).toMatchObject({
      concurrency: 8,
      output_throughput: 605,
    });
  });
});

describe('side by side, a figure does not pass for more than it is', () => {
  const text =
    'model,test,latency_ms,throughput\na,short,10,100\na,long,20,10\nb,short,12,60\nb,long,22,55\n';
  const options = { across: 'test', calc: 'eff=throughput/latency_ms', minimize: 'latency_ms' };

  test('the worst follows a second objective, and a lone limit', async () => {
    const table = await readText(text);
    expect(front(table, { ...options, maximize: 'eff' }).front.map(({ eff }) => eff)).toEqual([
      0.5, 2.5,
    ]);
    expect(pick(table, { ...options, where: 'eff>=2' }).pick).toMatchObject({
      model: 'b',
      eff: 2.5,
    });
  });

  test('one that only one workload measured is named', async () => {
    const table = await readText(text.replace(/long,\d+/g, 'long,'));
    expect(pick(table, { across: 'test', minimize: 'latency_ms' }).warnings).toEqual([
      expect.stringMatching(/only one of short, long.*: latency_ms/),
    ]);
  });

  test('a workload that has gone is no gain', async () => {
    const [old, now] = await Promise.all([text, text.replace(/^.*long.*\n/gm, '')].map(readText));
    expect(() => diff(old, now, options)).toThrow('no runs for long');
  });
});

const MANY = `config,device,ms\n${Array.from({ length: 300 }, (_, at) => `a,d${at},1.5`).join('\n')}`;

test.each([
  [
    TESTS,
    ['--scope', 'tset=long'],
    `--scope 'tset=long': there is no column "tset". Did you mean test?`,
  ],
  [
    TESTS,
    ['--scope', 'test=huge'],
    "--scope 'test=huge': no row has that value. The values of test are short, long.",
  ],
  [TESTS, ['--scope', 'test'], 'write it as COLUMN=VALUE'],
  [TESTS, ['--combine', 'max'], '--combine max: it takes worst-tail, mean, median, none.'],
  [TESTS, ['--across', 'test', '--by', 'confg'], '--by confg: there is no column'],
  [TESTS, ['--across', 'speed_fps'], 'speed_fps is a metric'],
  [TESTS, ['--across', 'test', '--minimize', 'test'], 'the values of test stand side by side'],
  [DEVICES, ['--across', 'device', '--maximize', 'accuracy@cpu'], 'accuracy is one column'],
  [
    'config,repeat,ms\na,1,1.5\na,2,2.5\n',
    ['--combine', 'mean', '--where', 'repeat>=9'],
    'that leaves no row. The values of repeat are 1, 2.',
  ],
  [MANY, ['--across', 'device'], 'it has 300 values, and at most 24'],
  [DEVICES, ['--across', 'model', '--by', 'batch_size', '--calc', 'x'], 'write it as NAME=FORMULA'],
  [
    `${TESTS}a,long,11.5\n`,
    ['--across', 'test', '--combine', 'none'],
    'a · long was run more than once, and a cell holds one run. Combine the repeats with --combine mean',
  ],
])('bad shaping %# exits with 2 and names the cause', async (input, flags, message) => {
  const { status, stderr } = await paretoscope(['pick', '-', ...flags], { input });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

describe('a formula', () => {
  test('has the noise of its inputs', async () => {
    const cost = encodeURIComponent('gpus * "price per hour ($)" / (throughput * 3600) * 1e6');
    const { figures, resampling } = noiseOf(
      await readFixture('configs/cost.csv'),
      `maximize=throughput&calc.cost=${cost}&max.cost=0.535`,
    );
    expect(figures[1]).toMatchObject({ call: 'close', noise: { through: ['throughput'] } });
    expect(Math.abs(resampling.fits - 550)).toBeLessThan(45);
  });

  test("can read a panel's column, and can take its name", async () => {
    const run = async (...args) => (await paretoscope(['pick', '--json', ...args])).json.pick;
    const twice = await run('--link', '#v=1&calc.x=slo_cost*2&minimize=x');
    expect(twice.x).toBeCloseTo(2 * twice.slo_cost, 9);
    expect(await run('--link', '#v=1&calc.slo_cost=weight_mb*3&maximize=slo_cost')).toMatchObject({
      slo_cost: 153,
    });
  });
});
