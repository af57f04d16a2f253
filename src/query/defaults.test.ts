import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';
import { cellsOf, readFixture, readText } from '../../test/reading';
import { answerTo, readLink } from '../../test/views';
import { noiseReport } from '../engine/explain/noiseReport';
import { measuredNoise } from '../engine/noise/noiseModel';
import { diff, fromRows, front, pick } from '../index';
import { L4_TABLE } from '../io/builtin/l4';
import { packTable } from '../io/saved/packTable';
import { sloCost } from '../sim/sloCost';
import { inputsOf } from '../sim/tableInputs';
import { reviewDraft } from '../view/draft';
import { migrateLink } from '../view/link/migrate';
import { sloOf } from '../view/panels/targets';

const pathOf = (name) => `test/fixtures/cases/answers/${name}`;
const open = (name) => readFixture(`cases/answers/${name}`);
const compare = async (name, options) =>
  diff(await open(`${name}/old`), await open(`${name}/new`), options);
const FAST = { maximize: 'throughput', where: 'p99_ms<=500' };
const FAST_FLAGS = ['--maximize', 'throughput', '--where', 'p99_ms<=500'];

test('tables whose prompts differ by over a fifth cannot be compared', async () => {
  const tableAt = (length) =>
    readText(
      `config,completed,total_input_tokens,throughput\na,10,${10 * length},90\nb,10,${10 * length + 7},80`,
    );
  const [before, near, far] = await Promise.all([1000, 850, 750].map(tableAt));
  expect(diff(before, near, { maximize: 'throughput' }).holds).toBe(true);
  expect(() => diff(before, far, { maximize: 'throughput' })).toThrow(
    /mean input length went from 1000 to 750/,
  );
});

describe('repeats', () => {
  test('one good run does not win', async () => {
    const table = await open('lucky.csv');
    expect(pick(table, FAST)).toMatchObject({ rows: 2, feasible: 1, pick: { config: 'b' } });
    expect(pick(table, { ...FAST, combine: 'none' }).pick).toMatchObject({ config: 'a', seed: 1 });
  });

  test('nor does it in an exported page', async () => {
    const site = { 'index.html': '<head>', 'standalone.html': '<head>' };
    const args = ['export', pathOf('lucky.csv'), ...FAST_FLAGS, '-o', '-'];
    const { stdout } = await paretoscope(args, { siteFolder: folderWith(site) });
    const link = /data-link="(.*?)"/.exec(stdout)[1].replaceAll('&#38;', '&');
    const { table, pick: row } = answerTo(link, await open('lucky.csv')).result;
    expect(cellsOf(table, 'config')[row]).toBe('b');
  });

  test("a tail percentile is the worst repeat's, unless a statistic is asked for", async () => {
    const table = await open('percentiles.csv');
    expect(pick(table, FAST).pick.config).toBe('b');
    expect(pick(table, { maximize: 'throughput' }).pick).toMatchObject({
      config: 'a',
      p99_ms: 1600,
    });
    expect(pick(table, { ...FAST, combine: 'mean' }).pick).toMatchObject({
      config: 'a',
      p99_ms: 481,
    });
  });

  test('a run that hung has the worst tail', async () => {
    const table = await readText('config,seed,p99_ms\na,1,10\na,2,11\na,3,inf\nb,1,50\n');
    expect(pick(table, { minimize: 'p99_ms' }).pick.config).toBe('b');
  });

  test.each(['failed-repeats', 'empty-repeats'])(
    '%s: one run of five is no result',
    async (name) => {
      const [old, now] = await Promise.all(['old', 'new'].map((age) => open(`${name}/${age}.csv`)));
      expect(diff(old, now, { minimize: 'latency_ms' })).toMatchObject({
        holds: false,
        after: { config: 'b' },
      });
      expect(pick(now, { minimize: 'latency_ms', combine: 'none' }).pick.config).toBe('a');
    },
  );

  test('runs that may be configs stay apart in a comparison too, which says why', async () => {
    const table = await readText('model,seed,latency_ms\na,1,10\na,2,11\na,1,5\na,2,6\nb,1,7\n');
    const later = await readText('model,seed,latency_ms\na,1,10\na,2,11\na,1,9\na,2,6\nb,1,7\n');
    expect(() => diff(table, later, { minimize: 'latency_ms' })).toThrow(
      /two runs with seed 1.*--by/,
    );
    const required = { minimize: 'latency_ms', require: ['model=a', 'latency_ms<=8'] };
    expect(pick(table, required).required.holds).toBe(false);
  });

  test('runs that the user keeps apart are compared seed by seed', async () => {
    const runs = (ms) => readText(`config,seed,latency_ms\na,1,${ms}\na,2,20\nb,1,30\nb,2,30\n`);
    const options = { minimize: 'latency_ms', combine: 'none' };
    expect(diff(await runs(10), await runs(15), options)).toMatchObject({
      holds: false,
      beforeNow: { seed: 1 },
    });
  });

  test('warm-ups do not count while their column has its role', async () => {
    const table = await readFixture('cases/meaning/warmup-flag.csv');
    const { pick: chosen, assumptions } = pick(table, { minimize: 'latency_ms' });
    expect(chosen.latency_ms).toBe(53);
    expect(assumptions).toContainEqual(expect.stringMatching(/warm-ups?, marked in .* left out/));
    const { name } = table.columns.find(({ role }) => role === 'stage');
    const counted = pick(table, {
      minimize: 'latency_ms',
      combine: 'none',
      link: `role.${name}=none`,
    });
    expect(counted.rows).toBe(table.rowCount);
  });

  test('an unfinished run does not compete', async () => {
    expect(pick(await open('mlflow.csv')).pick.run_id).toBe('r1');
  });
});

describe('workloads', () => {
  test('each has its own answer', async () => {
    const table = await open('workloads.csv');
    expect(pick(table, FAST)).toMatchObject({
      pick: { config: 'b', input_len: 4096 },
      workloads: [
        { scope: { input_len: 128 }, feasible: 2, pick: { config: 'a' } },
        { scope: { input_len: 4096 }, feasible: 2, pick: { config: 'b' } },
      ],
    });
    const fronts = front(table, { maximize: 'throughput', minimize: 'p99_ms' }).workloads;
    expect(fronts.map((each) => each.front.map(({ config }) => config))).toEqual([
      ['b', 'a'],
      ['c', 'b'],
    ]);
  });

  test('a budget on one is a scope, and another kind lets them compete', async () => {
    const table = await open('workloads.csv');
    for (const where of ['input_len=128', 'input_len<=1000', 'input_len!=4096']) {
      const result = pick(table, { ...FAST, where: [FAST.where, where] });
      expect([result.rows, result.pick.config, result.workloads]).toEqual([2, 'a', undefined]);
    }
    expect(pick(table, { ...FAST, link: 'kind.input_len=setting' })).toMatchObject({
      rows: 5,
      pick: { config: 'a' },
    });
  });

  test.each(['pick', 'front'])('%s fails if nothing fits in any one of them', async (command) => {
    const args = [
      command,
      pathOf('workloads.csv'),
      '--maximize',
      'throughput',
      '--where',
      'throughput<=1000',
    ];
    const { status, stdout } = await paretoscope(args);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/input_len 128.*nothing fits/)]);
  });

  test('one that never measured the objective is skipped and named', async () => {
    const input = 'config,test,ms,tok_s\na,pp,1,\nb,pp,2,\nc,pp,3,\na,tg,1,30\nb,tg,2,40\n';
    const { status, json } = await paretoscope(['pick', '-', '--maximize', 'tok_s', '--json'], {
      input,
    });
    expect([status, json.pick.config, json.workloads.length]).toEqual([0, 'b', 1]);
    expect(json.warnings).toEqual(['Skipped, as nothing measured tok_s: test pp.']);
  });

  test('one in which every run failed fails the gate', async () => {
    const input = 'config,test,ms,status\na,x,1,ok\nb,x,2,ok\na,y,,oom\nb,y,,oom\n';
    expect((await paretoscope(['pick', '-', '--minimize', 'ms'], { input })).status).toBe(1);
  });

  test('the text stays short with 500 of them, and lists the one that fails', async () => {
    const rows = Array.from(
      { length: 500 },
      (_, at) => `a,t${at + 1},${at === 321 ? 99 : 5}\nb,t${at + 1},99`,
    );
    const input = `config,test,latency_ms\n${rows.join('\n')}`;
    const { status, stdout, stderr } = await paretoscope(
      ['pick', '-', '--minimize', 'latency_ms', '--where', 'latency_ms<=10'],
      { input },
    );
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout).toMatch(/test t322 .*nothing fits/);
    expect(stdout.split('\n').length).toBeLessThan(25);
  });

  test('a comparison breaks if any pick does, but not where there was none', async () => {
    const runs = (short, long) =>
      readText(
        `config,input_len,latency_ms\na,128,${short}\nb,128,90\na,4096,${long}\nb,4096,900\nc,4096,950\n`,
      );
    const old = await runs(10, 500);
    const lowest = { minimize: 'latency_ms' };
    expect(diff(old, await runs(20, 500), lowest)).toMatchObject({
      holds: false,
      before: { input_len: 4096 },
      workloads: [{ scope: { input_len: 128 }, holds: false }, { holds: true }],
    });
    expect(diff(old, await runs(10, 800), { ...lowest, where: 'latency_ms<=100' }).holds).toBe(
      true,
    );
    const gone = await readText('config,input_len,latency_ms\na,4096,500\nb,4096,900\n');
    expect(() => diff(old, gone, lowest)).toThrow('no runs for input_len 128');
  });
});

describe('lost requests', () => {
  const MOST = { maximize: 'output_throughput' };

  test('a config that now loses them does not fit, and breaks the decision', async () => {
    expect(await compare('lost', MOST)).toMatchObject({ holds: false, after: { tp: 2 } });
    expect(pick(await open('lost/new'), MOST)).toMatchObject({
      pick: { tp: 2 },
      budgets: { success_rate: { min: 0.99 } },
    });
    expect((await compare('lost', { ...MOST, where: 'success_rate>=0' })).holds).toBe(true);
  });

  test('nor does it win its group', async () => {
    const { groups } = pick(await open('lost-in-a-group'), { ...MOST, group: 'gpu' });
    expect(groups.map((each) => [each.value, each.pick.output_throughput])).toEqual([
      ['h100', 3000],
      ['l4', 500],
    ]);
  });

  test('unknown counts pass, exactly 1% does too, and tasks are no requests', async () => {
    const table = await readText(
      'engine,completed,failed,ttft_ms,output_throughput\na,90,10,5,900\nb,,,5,800\nc,99,1,5,700\n',
    );
    expect(pick(table, MOST)).toMatchObject({ feasible: 2, pick: { engine: 'b' } });
    expect(pick(table, { ...MOST, where: 'success_rate>=0' }).feasible).toBe(3);
    expect(pick(table, { ...MOST, where: 'success_rate>=0.95' }).pick.engine).toBe('c');
    expect(pick(await open('task-success.csv'), { minimize: 'latency_ms' })).toMatchObject({
      feasible: 2,
      warnings: [],
    });
  });

  test('side by side, an unknown count in one test does not excuse another', async () => {
    const table = await readText(
      'engine,test,completed,failed,ttft_ms\na,x,50,50,1\na,y,,,2\nb,x,100,0,5\nb,y,100,0,6\n',
    );
    expect(pick(table, { minimize: 'ttft_ms', across: 'test' }).pick.engine).toBe('b');
  });
});

test('with no known direction, it asks', async () => {
  const { status, stderr } = await paretoscope(['pick', pathOf('optuna.csv')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('--minimize or --maximize')]);
});

describe('a derived column is of the figures as shown', () => {
  const COST = `calc.cost=${encodeURIComponent('2 / (throughput * 3600) * 1e6')}`;

  test('the SLO cost is the same in the column and the panel, and has their noise', async () => {
    const link = 'minimize=slo_cost&slo.ttft=0.4&slo.tpot=0.02';
    const { view, result } = answerTo(link, await open('serving-repeats.csv'));
    const { table } = result;
    const slo = sloOf(table)(view.shape.panels.slo);
    const inPanel = [0, 1].map((row) => sloCost(inputsOf(table).serviceAt(row), slo).total);
    expect(cellsOf(table, 'slo_cost')).toEqual(inPanel);
    expect(inPanel).toEqual([expect.closeTo(0.834, 3), expect.closeTo(0.849, 3)]);
    expect(result.pick).toBe(0);
    const [wide, narrow] = [0, 1].map(
      (row) => measuredNoise(table).ofRows('slo_cost')(row).error.sd,
    );
    expect(wide).toBeGreaterThan(5 * narrow);
    expect(narrow).toBeGreaterThan(0);
  });

  test('so is a simulated one', async () => {
    const link = 'link=device&robot.chunk=16&max.stall_share=0&minimize=call_ms';
    const { table, pick: row } = answerTo(link, await open('robot-repeats.csv')).result;
    expect([cellsOf(table, 'policy')[row], cellsOf(table, 'stall_share')[row]]).toEqual(['A', 0]);
  });

  test('a formula is what its preview says', async () => {
    const source = await open('formula-on-repeats.csv');
    const column = {
      name: 'cost',
      formula: '2 / (throughput * 3600) * 1e6',
      unit: '',
      better: 'min',
    };
    const { value } = reviewDraft(answerTo('', source).result.table, [], { column, row: 0 });
    expect(value).toBeCloseTo(0.5556, 4);
    expect(cellsOf(answerTo(COST, source).result.table, 'cost')[0]).toBe(value);
  });

  test('a limit on a formula is as noisy as the same limit on its input', async () => {
    const source = await open('formula-noise.csv');
    const winsUnder = (limit) => {
      const { view, result } = answerTo(`maximize=throughput&${COST}&${limit}`, source);
      return noiseReport(result.filter, {
        objective: result.objective,
        options: view.question.noise,
      }).resampling.wins;
    };
    expect(winsUnder('max.cost=0.6')).toBe(winsUnder(`min.throughput=${2e6 / 3600 / 0.6}`));
  });

  test('a cost has the noise of the rate that it rests on', async () => {
    const source = await readText(
      'engine,seed,output_throughput (tok/s)\na,1,900\na,2,1000\na,3,1100\nb,1,500\n',
    );
    const { table } = answerTo('size.gpus=1&size.price=3.6&minimize=usd_per_mtok', source).result;
    const { value, error } = measuredNoise(table).ofRows('usd_per_mtok')(0);
    // 10% for one run, and a little more since the cost bends.
    expect([value, error.sd]).toEqual([1, expect.closeTo(0.1 / Math.sqrt(3), 2)]);
  });
});

describe('a link of format 1', () => {
  const CSV =
    'config,input_len,seed,completed,failed,ttft_ms\na,128,1,50,50,1\na,128,2,100,0,9\nb,128,1,100,0,4\nb,4096,1,100,0,2\n';
  const carrying = (table, keys) => `#v=1&${keys}&packed=${packTable(table)}`;

  test('on its own table, it shows the view that it had', async () => {
    const link = carrying(await readText(CSV), 'minimize=ttft_ms');
    const { json } = await paretoscope(['pick', '--json', '--link', link]);
    expect(json).toMatchObject({ rows: 4, feasible: 4, pick: { config: 'a', seed: 1 } });
    expect([json.budgets, json.workloads]).toEqual([{}, undefined]);
  });

  test('on other data, it keeps what it states and takes the defaults for the rest', async () => {
    const file = join(folderWith({ 'runs.csv': CSV }), 'runs.csv');
    const ask = async (keys) =>
      (await paretoscope(['pick', file, '--json', '--link', `#v=1&${keys}`])).json;
    expect(await ask('minimize=ttft_ms')).toMatchObject({
      rows: 2,
      feasible: 1,
      pick: { config: 'b' },
    });
    expect((await ask('minimize=ttft_ms&combine=median')).assumptions.join()).toContain('median');
  });

  test('one that needs nothing only changes its version', () => {
    expect(migrateLink('v=1&max.rmse=0.01', L4_TABLE)).toBe('v=2&max.rmse=0.01');
  });
});

test.each([
  [{ combine: 'max' }, 'combine=max'],
  [{ minimize: 'wieght_mb' }, 'minimize=wieght_mb'],
  [{ where: 'precision<=3' }, 'max.precision=3'],
  [{ scope: 'precision=fp4' }, 'scope.precision=fp4'],
  [{ demand: -1 }, 'size.demand=-1'],
  [{ minimize: 'usd_per_month' }, 'minimize=usd_per_month'],
  [{ across: 'rmse' }, 'across=rmse'],
  [{ calc: 'x=1+' }, 'calc.x=1%2B'],
])('%j has the same cause as an option and in a link', (options, link) => {
  const [onPage] = readLink(link, L4_TABLE).problems;
  const cause = /: (.*?\.)( |$)/.exec(onPage)[1];
  expect(onPage).not.toContain('--');
  expect(() => pick(L4_TABLE, options)).toThrow(new RegExp(`^--${Object.keys(options)[0]} `));
  expect(() => pick(L4_TABLE, options)).toThrow(cause);
});

test('the manual lists every option', async () => {
  const flags = await Promise.all(
    ['pick', 'diff'].map(async (name) => (await paretoscope([name, '--help'])).stdout),
  );
  const manual = ['cli', 'sizing'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join();
  const listed = flags
    .join()
    .match(/^ {2}--\w+/gm)
    .map((flag) => flag.trim());
  expect(listed.filter((flag) => !manual.includes(flag))).toEqual([]);
});

test("a tail with no known direction is the worst repeat's in the way that is asked for", () => {
  const table = fromRows(
    Object.entries({ a: [100, 10], b: [40, 41] }).flatMap(([name, runs]) =>
      runs.map((margin_p99, at) => ({ name, seed: at + 1, margin_p99, cost_usd: +(name === 'b') })),
    ),
  );
  expect(pick(table, { maximize: 'margin_p99' }).pick).toMatchObject({ name: 'b', margin_p99: 40 });
  expect(pick(table, { minimize: 'cost_usd', where: 'margin_p99>=30' }).pick.name).toBe('b');
  expect(pick(table, { minimize: 'margin_p99' }).pick).toMatchObject({ name: 'b', margin_p99: 41 });
});
