import { describe, expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../../test/cli';
import { commandIn } from '../../../test/commands';
import { readFiles } from '../../../test/reading';
import { replies, vllmRun } from '../../../test/requests';
import { recordFor } from '../../../test/views';
import { diff, fromRows, pick } from '../../index';

const csv = (text) => text.replaceAll(' / ', '\n');
const tableOf = (text) => readFiles({ 'runs.csv': csv(text) });
const compare = async (old, now, link = 'minimize=latency_ms') =>
  diff(await tableOf(old), await tableOf(now), { link });

/** The status of the old table's recorded command, on the old results and on the new. */
async function recorded(old, now, link = 'minimize=latency_ms') {
  const [command, , ...flags] = commandIn(recordFor(link, await tableOf(old)));
  const statusOn = async (text) =>
    (await paretoscope([command, '-', ...flags], { input: csv(text) })).status;
  return [await statusOn(old), await statusOn(now)];
}

describe('a limit keeps its unit when the file changes its own', () => {
  const OLD = 'config,score,memory / a,9,900 MB / b,8,500 MB';
  const NOW = 'config,score,memory / a,9,1.9 GB / b,8,0.5 GB';

  test.each([
    ['the objective', 'minimize=memory', 'config,memory / a,900 MB', 'config,memory / a,1.9 GB'],
    ['a budget', 'maximize=score&max.memory=1000', OLD, NOW],
    ['a formula', 'maximize=score&calc.twice=2*memory&max.twice=2000', OLD, NOW],
    [
      'a column of units',
      'minimize=latency',
      'config,latency,unit / a,940,ms / b,990,ms',
      'config,latency,unit / a,1.3,s / b,1.4,s',
    ],
    [
      'a unit that the user gave',
      'minimize=latency&unit.latency=ms',
      'config,latency / a,940 / b,990',
      'config,latency / a,1.3 s / b,1.4 s',
    ],
  ])("in the record's command: %s", async (_, link, old, now) => {
    expect(await recorded(old, now, link)).toEqual([0, 1]);
  });

  test('and one that does not convert is refused', async () => {
    const [old, now] = ['config,cost / a,9 ms / b,12 ms', 'config,cost / a,2 MB / b,3 MB'];
    expect(await recorded(old, now, 'minimize=cost')).toEqual([0, 2]);
  });

  test('in the decision file', async () => {
    const question = ['--maximize', 'score', '--where', 'memory<=1000'];
    const { stdout } = await paretoscope(['init', '-', ...question], { input: csv(OLD) });
    const folder = folderWith({ 'runs.csv': csv(NOW), 'paretoscope.yaml': stdout });
    const { json } = await paretoscope(['pick', folder, '--json']);
    expect(json.pick).toEqual({ config: 'b', score: 8, memory: 500 });
  });
});

describe('another deployment does not hold for the old one', () => {
  test.each([
    ['gpus', '1', '8'],
    ['batch_size', '32', '1'],
    ['precision', 'bf16', 'int4'],
    ['gpu', 'L4', 'H100'],
    ['engine', 'vllm', 'sglang'],
  ])('though every row has the same %s', async (name, was, is) => {
    const [old, now] = [was, is].map(
      (cell) => `config,${name},latency_ms / a,${cell},9 / b,${cell},12`,
    );
    expect(await compare(old, now)).toMatchObject({
      verdict: 'unsure',
      reason: expect.stringContaining(`${name} ${was}, and now with ${is}`),
    });
    expect(await recorded(old, now)).toEqual([0, 1]);
    expect((await compare(old, now, `minimize=latency_ms&kind.${name}=label`)).holds).toBe(true);
  });

  test('nor one whose GPUs the new table does not count', async () => {
    const old = 'engine,tp,gpus,request_throughput / a,1,4,10 / b,2,8,12';
    const now = 'engine,tp,request_throughput / a,1,5 / b,2,12';
    const { verdict } = await compare(old, now, 'size.demand=100&minimize=gpus_needed');
    expect(verdict).toBe('unsure');
  });

  test('but another job on the next card does', async () => {
    const [old, now] = ['8812,cuda:0', '9921,cuda:1'].map(
      (cells) => `config,job,device,latency_ms / a,${cells},9 / b,${cells},12`,
    );
    expect((await compare(old, now)).holds).toBe(true);
  });

  test('and a later release of its engine does', async () => {
    const [old, now] = ['0.6', '0.7'].map(
      (release) => `config,engine,latency_ms / a,vllm-${release},9 / b,vllm-${release},12`,
    );
    expect((await compare(old, now)).holds).toBe(true);
    expect(await recorded(old, now)).toEqual([0, 0]);
  });

  test('nor do runs that no longer say which workload they had', async () => {
    const old = 'config,input_len,latency_ms / a,4096,9 / b,4096,12';
    expect((await compare(old, 'config,latency_ms / a,5 / b,6')).verdict).toBe('unsure');
  });

  test.each(['config', 'precision'])('nor a rival of the only %s that there was', async (name) => {
    const head = `${name},latency_ms`;
    expect(await recorded(`${head} / bf16,9`, `${head} / bf16,19 / int4,5`)).toEqual([0, 1]);
  });

  test('nor its own old runs, where the new ones were appended to them', async () => {
    const old = 'config,commit,latency_ms / a,abc1234,9 / b,abc1234,12';
    const now = `${old} / a,def5678,20 / b,def5678,12`;
    expect((await compare(old, now)).verdict).toBe('unsure');
    const { required } = pick(await tableOf(now), { require: ['config=a', 'latency_ms<=10'] });
    expect(required.reason).toMatch(/^2 configs have config=a, .* now 20 ms/);
    expect((await compare(now, `${now} / a,0a1b2c3,30`)).verdict).toBe('holds');
    const dated = 'run_name,latency_ms / base-20260115,20 / tuned-20260115,10';
    expect((await compare(dated, `${dated} / tuned-20260215,30`)).verdict).toBe('unsure');
  });
});

describe('what is no result does not hold', () => {
  test.each(['{"error":"CUDA out of memory"}', 'Traceback (most recent call last):'])(
    'a file that now holds only %s',
    async (text) => {
      const run = (seed) => JSON.stringify({ config: 'a', seed, latency_ms: 9 + seed / 10 });
      const folder = (name, last) =>
        readFiles({
          [`${name}/1.json`]: run(1),
          [`${name}/2.json`]: run(2),
          [`${name}/3.json`]: last,
        });
      const [old, now] = [await folder('old', run(3)), await folder('new', text)];
      expect(diff(old, now)).toMatchObject({
        verdict: 'unsure',
        reason: expect.stringContaining('new/3.json'),
      });
      expect(diff(now, now).holds).toBe(true);
    },
  );

  test.each([
    ['status', 'FINISHED', 'RUNNING', 'unfinished'],
    ['is_predicted', 'false', 'true', 'prediction'],
  ])('a new table whose every %s marks it', async (name, was, is, word) => {
    const [old, now] = [was, is].map(
      (cell) => `config,${name},latency_ms / a,${cell},9 / b,${cell},12`,
    );
    expect(await compare(old, now)).toMatchObject({
      verdict: 'broken',
      reason: expect.stringContaining(word),
    });
    expect((await compare(now, now)).holds).toBe(true);
  });

  test('a latency of 0', async () => {
    const [old, now] = [9, 0].map((ms) => `config,latency_ms / a,${ms} / b,12`);
    expect((await compare(old, now)).verdict).toBe('unsure');
  });

  test('a repeat that lacks what a formula reads', async () => {
    const [old, now] = ['19.1', ''].map(
      (cell) => `config,seed,throughput / a,1,19 / a,2,${cell} / a,3,19 / b,1,12 / b,2,12 / b,3,13`,
    );
    const link = 'calc.cost=1/throughput&minimize=cost';
    expect((await compare(old, now, link)).verdict).toBe('unsure');
    expect(await recorded(old, now, link)).toEqual([0, 3]);
  });

  test('a repeat that no longer keeps the requests behind its goodput', async () => {
    const run = (seed) => vllmRun(replies(100, 200, 900), { model_id: 'a', seed });
    const { ttfts: _ttfts, itls: _itls, output_lens: _lengths, ...summary } = run(3);
    const [old, now] = await Promise.all(
      [run(3), summary].map((last) =>
        readFiles({ 'runs.json': JSON.stringify([run(1), run(2), last]) }),
      ),
    );
    expect(diff(old, now, { goodput: 'ttft:500' }).reason).toContain('1 of its 3 runs');
  });

  test('a failed repeat in any workload of a required config', async () => {
    const table = await tableOf(
      'engine,input_len,seed,status,latency_ms / a,128,1,ok,9 / a,128,2,ok,9.1 / a,4096,1,ok,90 / a,4096,2,oom,',
    );
    const { required } = pick(table, { minimize: 'latency_ms', require: 'engine=a', failures: 0 });
    expect(required.verdict).toBe('unsure');
  });

  test('lost requests that only the new table counts', async () => {
    const now = 'config,requests,failed,latency_ms / a,100,50,9 / b,100,0,12';
    expect(await compare('config,latency_ms / a,9 / b,12', now)).toMatchObject({
      verdict: 'broken',
      reason: expect.stringContaining('success_rate is now 0.5'),
    });
  });
});

describe('a file that a spreadsheet saved', () => {
  test('has its 1.950 read as the old figures suggest', async () => {
    const [old, now] = [950, '1.950'].map((cell) => `config;latency_ms / a;${cell} / b;990`);
    expect(await compare(old, now)).toMatchObject({
      verdict: 'broken',
      beforeNow: { latency_ms: 1950 },
    });
  });

  test('has the same configs in another letter case', async () => {
    const old = 'compile,latency_ms / True,9 / False,12';
    const now = 'compile,latency_ms / TRUE,9 / FALSE,12';
    expect(await compare(old, now)).toMatchObject({ holds: true, added: [], removed: [] });
  });
});

test('nothing fits where a scope and a budget leave no run between them', async () => {
  const table = await tableOf('config,seed,latency_ms / a,1,9 / a,2,9.1 / b,1,12 / b,2,13');
  expect(pick(table, { scope: 'seed=1', where: 'seed=2' }).pick).toBeNull();
});

test('a sizing column may be required, and says what it lacks', async () => {
  const table = await tableOf('config,gpus,output_tok_s / a,1,90 / b,2,120');
  const require = ['config=b', 'tok_s_per_gpu>=70'];
  expect(pick(table, { require }).required.reason).toContain('tok_s_per_gpu is now 60');
  expect(() => pick(table, { require: 'usd_per_mtok<=1' })).toThrow('Give that with --price');
});

test("a standard error that the options name is the new table's own too", () => {
  const [old, now] = [
    [100, 1],
    [80, 20],
  ].map(([score, spread]) => fromRows([{ name: 'a', score, spread }]));
  const options = { maximize: 'score', columns: { score: { stderr: 'spread' } } };
  expect(diff(old, now, options).verdict).toBe('unsure');
});

test('a rate that is named counts in its own unit', async () => {
  const table = await tableOf('config,gpus,speed / a,1,60 req/min / b,1,540 req/min');
  const options = { demand: 100, rate: 'speed', minimize: 'replicas_needed' };
  expect(pick(table, options).pick.replicas_needed).toBe(12);
});

test("the record's command finds a config whose name has a later date", async () => {
  const runs = (day, ms) => `run_name,latency_ms / base-${day},20 / tuned-${day},${ms}`;
  const old = runs('20260115', 10);
  expect(await recorded(old, runs('20260215', 10))).toEqual([0, 0]);
  expect(await recorded(old, runs('20260215', 15))).toEqual([0, 1]);
});

test.each(['status,FINISHED,RUNNING', 'is_predicted,false,true'])(
  "the record's command does not hold where every run is marked: %s",
  async (cells) => {
    const [name, ...marks] = cells.split(',');
    const [old, now] = marks.map(
      (cell) => `config,${name},latency_ms / a,${cell},9 / b,${cell},12`,
    );
    expect(await recorded(old, now)).toEqual([0, 1]);
    expect(await recorded(now, now)).toEqual([0, 0]);
  },
);

test.each([
  ['maximize=score', '0.93 / b,0.9', '50% / b,40%'],
  ['maximize=score', '0.93 / b,0.9', '50.5 / b,40.5'],
  ['minimize=score', '2% / b,3%', '0.09 / b,0.1'],
])('a share is not held to a per cent: %s', async (link, was, is) => {
  const [old, now] = [was, is].map((cells) => `config,score / a,${cells}`);
  expect(await recorded(old, now, link)).toEqual([0, 2]);
  await expect(compare(old, now, link)).rejects.toThrow('the unit of score has changed');
});

test.each([
  ['2100,130', 0],
  ['128,128', 3],
  ['2048,16', 3],
])(
  "the record's command knows the lengths of requests: 2048,128 as %s",
  async (lengths, status) => {
    const [old, now] = ['2048,128', lengths].map((pair) => {
      const totals = pair.split(',').map((length) => 10 * length);
      return `config,completed,total_input_tokens,total_output_tokens,latency_ms / a,10,${totals.join()},9 / b,10,${totals.join()},12`;
    });
    expect(await recorded(old, now)).toEqual([0, status]);
  },
);

test.each([
  [{ lengths: '2048', require: 'config=a' }, 'two counts of tokens'],
  [{ lengths: '1.2.3,', require: 'config=a' }, 'number'],
  [{ lengths: ',128' }, 'only with --require'],
])('lengths are refused in %o', async (options, cause) => {
  const table = await tableOf('config,latency_ms / a,9');
  expect(() => pick(table, options)).toThrow(cause);
});
