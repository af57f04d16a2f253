import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../test/cli';
import { readText } from '../../test/reading';
import { answerTo, readLink, recordFor } from '../../test/views';
import { diff, front, pick } from '../index';
import { L4_TABLE } from '../io/builtin/l4';
import { Evaluator } from '../view/Evaluator';
import { withFields } from '../view/view';
import { listGains } from './listGains';

const csv = (...lines) => readText(lines.join('\n'));
const RECIPES = ['recipe,latency_ms,accuracy', 'bf16,20,0.8', 'fp8,12,0.76', 'int4,8,0.7'];
const KEEP = { minimize: 'latency_ms', baseline: 'recipe=bf16', where: 'accuracy>=0.95*baseline' };
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

describe('against brute force', () => {
  const figure = fc.integer({ min: 0, max: 12 });
  const run = fc.record({ time: fc.integer({ min: 1, max: 400 }), score: figure });
  const config = fc.option(
    fc.record({ failed: fc.nat(9), runs: fc.array(run, { minLength: 2, maxLength: 2 }) }),
    { freq: 5 },
  );
  const cells = ['chat', 'rag'].flatMap((test) =>
    ['bf16', 'fp8', 'int4'].flatMap((recipe) =>
      [1, 2].flatMap((tp) => [1, 8].map((load) => ({ test, recipe, tp, load }))),
    ),
  );
  const grid = fc.array(config, { minLength: cells.length, maxLength: cells.length });
  const KINDS =
    '#kind.test=workload&kind.recipe=setting&kind.tp=setting&kind.load=load&kind.seed=repeat&kind.time=metric&kind.score=metric&better.score=max&better.time=min&show=time&show=score';

  function ratioOf(configs, row, metric) {
    const others = configs.filter((each) => each.test === row.test);
    const candidates = others.filter((each) => each.recipe === 'bf16');
    const distinct = (list, key) => new Set(list.map((each) => each[key])).size;
    const tpFollows = others.every((a) =>
      others.every((b) => a.recipe !== b.recipe || a.tp === b.tp),
    );
    const keys =
      distinct(candidates, 'tp') > 1 && !tpFollows
        ? ['tp', 'load']
        : distinct(candidates, 'load') > 1
          ? ['load']
          : [];
    const base = candidates.find((each) => keys.every((key) => each[key] === row[key]));
    return !row.failed && base && !base.failed && base[metric] > 0
      ? row[metric] / base[metric]
      : NaN;
  }

  test('picks and gains, with repeats, loads, workloads, gaps and failures', async () => {
    const property = fc.asyncProperty(
      grid,
      fc.constantFrom(0.5, 1, 1.25),
      fc.boolean(),
      async (drawn, least, isLone) => {
        const configs = cells
          .flatMap((cell, at) =>
            drawn[at] ? { ...cell, ...drawn[at], failed: drawn[at].failed === 9 } : [],
          )
          .filter(({ recipe, tp }) => !isLone || recipe !== 'bf16' || tp === 1)
          .map((each) => ({
            ...each,
            time: mean(each.runs.map(({ time }) => time)),
            score: mean(each.runs.map(({ score }) => score)),
          }));
        fc.pre(
          ['chat', 'rag'].every((name) =>
            configs.some((each) => each.test === name && !each.failed),
          ),
        );
        fc.pre(configs.some(({ recipe }) => recipe === 'bf16'));
        const lines = configs.flatMap(({ test, recipe, tp, load, failed, runs }) =>
          runs.map(({ time, score }, seed) =>
            [test, recipe, tp, load, seed, failed ? 'failed' : 'ok', time, score].join(),
          ),
        );
        const table = await csv('test,recipe,tp,load,seed,status,time,score', ...lines);
        const result = pick(table, {
          link: KINDS,
          minimize: 'time',
          baseline: 'recipe=bf16',
          where: `score>=${least}*baseline`,
        });

        for (const { scope, feasible, pick: picked } of result.workloads) {
          const fitting = configs.filter(
            (each) => each.test === scope.test && ratioOf(configs, each, 'score') >= least,
          );
          expect(feasible).toBe(fitting.length);
          expect(picked?.time ?? Infinity).toBe(Math.min(...fitting.map(({ time }) => time)));
        }
        for (const value of ['fp8', 'int4'])
          for (const column of ['time', 'score']) {
            const ratios = configs
              .filter(({ recipe }) => recipe === value)
              .map((each) => ratioOf(configs, each, column))
              .filter(Number.isFinite)
              .sort((a, b) => a - b);
            const { length } = ratios;
            const expected = {
              value,
              column,
              ratio: expect.closeTo((ratios[(length - 1) >> 1] + ratios[length >> 1]) / 2, 9),
              low: expect.closeTo(ratios[0], 9),
              high: expect.closeTo(ratios.at(-1), 9),
              pairs: length,
            };
            const found = result.gains.filter(
              (gain) => gain.value === value && gain.column === column,
            );
            expect(found).toEqual(length === 0 ? [] : [expected]);
          }
      },
    );
    await fc.assert(property, { seed: 30, numRuns: 60 });
  });
});

describe('a relative budget', () => {
  test.each(['0.95*baseline', 'baseline * 0.95', '95% of baseline', '0.95x Baseline'])(
    'as %s is met at exactly its share',
    async (limit) => {
      expect(pick(await csv(...RECIPES), { ...KEEP, where: `accuracy>=${limit}` })).toMatchObject({
        feasible: 2,
        pick: { recipe: 'fp8', 'latency_ms/baseline': 0.6, 'accuracy/baseline': 0.95 },
        origins: { 'accuracy/baseline': 'computed' },
      });
    },
  );

  test('puts its metric on the front, and not its ratio', async () => {
    const { minimize: _, ...options } = KEEP;
    const { objectives } = front(await csv(...RECIPES), options);
    expect(objectives.map(({ column }) => column).sort()).toEqual(['accuracy', 'latency_ms']);
  });

  test('side by side, holds in every one', async () => {
    const table = await csv(
      'recipe,test,latency_ms,accuracy',
      'bf16,a,20,0.9',
      'bf16,b,21,0.5',
      'fp8,a,10,0.6',
      'fp8,b,11,0.5',
    );
    const { pick: picked, gains } = pick(table, { ...KEEP, across: 'test' });
    expect(picked.recipe).toBe('bf16');
    expect(gains.find(({ column }) => column === 'accuracy')).toMatchObject({ high: 1, pairs: 2 });
  });

  test('may be on a formula, or required', async () => {
    const table = await csv(...RECIPES);
    const options = { ...KEEP, calc: 'errors=1-accuracy', where: 'errors<=1.3*baseline' };
    expect(pick(table, options).pick.recipe).toBe('fp8');
    const require = ['recipe=int4', 'errors<=1.3*baseline'];
    expect(pick(table, { ...options, where: [], require }).required.holds).toBe(false);
  });

  test('does not shape the table again as it is dragged', () => {
    const evaluator = new Evaluator(L4_TABLE);
    const { asked } = readLink('v=2&baseline.steps=10', L4_TABLE);
    const tableAt = (budgets) => {
      const { view } = evaluator.fit(withFields(asked, { budgets: new Map(budgets) }), null);
      return evaluator.result(view, null).table;
    };
    expect(tableAt([['rmse/baseline', { max: 1.1 }]])).toBe(tableAt([]));
  });

  test("is judged in diff against the new table's own baseline", async () => {
    const [header] = RECIPES;
    const before = await csv(...RECIPES);
    const allLower = await csv(header, 'bf16,20,0.7', 'fp8,12,0.69', 'int4,8,0.6');
    const baselineRose = await csv(header, 'bf16,20,0.9', 'fp8,12,0.76', 'int4,8,0.7');
    expect(diff(before, allLower, KEEP).holds).toBe(true);
    expect(diff(before, baselineRose, KEEP).holds).toBe(false);
    const gone = await csv(header, 'fp8,12,0.76', 'int4,8,0.7');
    expect(() => diff(before, gone, KEEP)).toThrow(/no row has that value/);
  });
});

describe('rows without a ratio are named, and meet no such budget', () => {
  test.each([
    ['failed', ['bf16,20,0.8,failed'], /baseline that failed: bf16/],
    ['0', ['bf16,20,0,ok'], /no ratio of accuracy .*: bf16/],
    ['missing', ['bf16,20,,ok'], /no ratio of accuracy .*: bf16/],
  ])('where the baseline is %s', async (_, lines, warning) => {
    const table = await csv(
      'recipe,latency_ms,accuracy,status',
      ...lines,
      'fp8,12,0.76,ok',
      'int4,8,0.7,ok',
    );
    expect(pick(table, KEEP)).toMatchObject({
      feasible: 0,
      warnings: expect.arrayContaining([expect.stringMatching(warning)]),
    });
  });

  test('where another workload never ran it', async () => {
    const table = await csv(
      'recipe,input_len,latency_ms,accuracy',
      'bf16,128,20,0.8',
      'fp8,128,12,0.79',
      'fp8,4096,50,0.79',
    );
    const { workloads, warnings } = pick(table, KEEP);
    expect(workloads.map(({ feasible }) => feasible)).toEqual([2, 0]);
    expect(warnings.join()).toMatch(/For input_len 4096: There is no baseline/);
  });
});

test.each([
  [{ baseline: 'recipie=bf16' }, /--baseline 'recipie=bf16': .*Did you mean recipe\?/],
  [{ baseline: 'recipe=BF-16' }, /no row has that value\. Did you mean bf16\?/],
  [{ baseline: 'accuracy=0.8' }, /accuracy is a metric/],
  [{ baseline: ['recipe=bf16', 'recipe=fp8'] }, /one value of recipe/],
  [{ baseline: [] }, /there is no baseline\. Name one with --baseline/],
  [{ where: 'acuracy>=baseline' }, /Did you mean accuracy\?/],
  [{ where: 'accuracy>=baseline-1' }, /as in 0\.95\*baseline/],
])('%j is refused', async (options, message) => {
  const table = await csv(...RECIPES);
  expect(() => pick(table, { ...KEEP, ...options })).toThrow(message);
});

test('on the built-in table, 5 steps take half the latency of 10', () => {
  const { gains } = pick(L4_TABLE, { baseline: 'steps=10' });
  expect(
    gains.find(({ value, column }) => value === 5 && column === 'ms_per_action'),
  ).toMatchObject({
    ratio: expect.closeTo(0.5, 2),
    pairs: 9,
  });
});

test('rivals that are tuned in their own ways are compared at their best', async () => {
  const table = await csv(
    'index,ef,nprobe,qps,recall',
    'hnsw,16,,900,0.9',
    'hnsw,64,,400,0.97',
    'ivf,,8,3000,0.8',
    'ivf,,32,1000,0.96',
  );
  const options = {
    maximize: 'qps',
    where: 'recall>=0.95',
    group: 'index',
    baseline: 'index=hnsw',
  };
  expect(pick(table, options)).toMatchObject({
    gains: [],
    groups: [
      { value: 'ivf', gain: 2.5 },
      { value: 'hnsw', gain: 1 },
    ],
  });
});

test('a setting that only follows the baseline does not keep rows from pairing', async () => {
  const table = await csv(
    'recipe,kernel,tp,latency_ms',
    'bf16,cublas,1,20',
    'bf16,cublas,2,10',
    'fp8,marlin,1,10',
    'fp8,marlin,2,8',
  );
  expect(pick(table, { minimize: 'latency_ms', baseline: 'recipe=bf16' })).toMatchObject({
    gains: [{ value: 'fp8', low: 0.5, high: 0.8, pairs: 2 }],
    assumptions: ['The baseline is recipe bf16, with all else equal, apart from kernel.'],
  });
});

test("nor does a model's name that spells the precision out", async () => {
  const table = await csv(
    'precision,gpu,model,latency_ms',
    'fp8,a,acme/m-FP8,20',
    'fp8,b,bolt/m-FP8-KV,10',
    'fp4,a,acme/m-FP4,10',
    'fp4,b,bolt/m-MXFP4,8',
  );
  const { gains } = pick(table, { minimize: 'latency_ms', baseline: 'precision=fp8' });
  expect(gains).toMatchObject([{ value: 'fp4', low: 0.5, high: 0.8, pairs: 2 }]);
});

test('the chart names the workload on which a recipe loses', async () => {
  const lines = [128, 1024, 8192].flatMap((length) => [
    `bf16,${length},100`,
    `fp8,${length},${length > 4096 ? 90 : 130}`,
  ]);
  const table = await csv('recipe,input_len,throughput', ...lines);
  const { listed } = listGains(new Evaluator(table), readLink('baseline.recipe=bf16', table).asked);
  expect(listed).toMatchObject([
    { ratio: 1.3, low: 0.9, losses: 1, worst: 'fp8 · input length 8192' },
  ]);
});

test('the record states the gain, and its command asks the same', async () => {
  const link = 'v=2&minimize=latency_ms&baseline.recipe=bf16&min.accuracy/baseline=0.95';
  const record = recordFor(link, await csv(...RECIPES));
  expect(record).toMatch(
    /The pick has 0\.6× the Latency and 0\.95× the Accuracy of its baseline\./,
  );
  expect(record).toMatch(/--where 'accuracy>=0\.95\*baseline'.*--baseline 'recipe=bf16'/s);
  const folder = folderWith({ 'runs.csv': RECIPES.join('\n') });
  const { stdout } = await paretoscope(['pick', folder, '--link', `#${link}`]);
  expect(stdout).toContain('The pick has 0.6× the latency_ms and 0.95× the accuracy');
});

test('a row that a link names as its baseline is that config', () => {
  const { view, result } = answerTo('v=1&pin=3&baseline=15', L4_TABLE);
  expect(view.display.pins).toEqual([14, 2]);
  const { values } = result.table.columns.find(({ name }) => name === 'ms_per_action/baseline');
  const times = L4_TABLE.columns.find(({ name }) => name === 'ms_per_action').values;
  expect([values[14], values[2]]).toEqual([1, expect.closeTo(times[2] / times[14], 12)]);
});
