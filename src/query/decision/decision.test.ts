import { readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, paretoscope } from '../../../test/cli';
import { cellsOf, fixtureFiles } from '../../../test/reading';
import { damagedFiles } from '../../engine/files';
import { getColumn } from '../../engine/table';
import { fromRows, inspect, pick, read } from '../../index';
import { LIMITS } from '../../io/read/limits';
import { fromSaved, toSaved } from '../../io/saved/savedTable';
import { PAGE_DATA } from '../../view/link/dataRef';
import { askQuestion } from '../question';
import { gateCommand } from '../record/pickCommand';
import { sharingOf } from '../sharing';
import { decisionTextOf } from './configOf';
import fc from 'fast-check';

const named = (files) =>
  Object.entries(files).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
const readWith = (files, config) => read(named(files), config);
const run = (throughput, p99_ttft_ms) => JSON.stringify({ throughput, p99_ttft_ms });

const RESULTS = {
  'bf16/c8.json': run(100, 200),
  'bf16/c32.json': run(300, 450),
  'fp8/c8.json': run(150, 150),
  'fp8/c32.json': run(420, 700),
  'int4/c8.json': run(500, 100),
  'warmup_1.json': run(9000, 1),
  'accuracy.csv': 'precision,score,n\nbf16,0.9,200\nfp8,0.88,200\nint4,0.7,200\n',
};
const FILE = `# Ours.
files:
  - { match: '{precision}/c{concurrency}.json' } # The sweep.
  - { match: 'warmup_*.json', skip: true }
join: [precision]
columns:
  score: { better: max, title: Accuracy, trials: n }
maximize: throughput
where: [p99_ttft_ms<=500, score>=0.8]
`;
const pickIn = (files, ...flags) => paretoscope(['pick', folderWith(files), '--json', ...flags]);
const DECIDED = { ...RESULTS, 'paretoscope.yaml': FILE };

describe('one file, at every door', () => {
  test('the folder is the whole gate, and the library agrees by file and by object', async () => {
    const { status, json, stderr } = await pickIn(DECIDED);
    expect([status, stderr, json.rows, json.feasible]).toEqual([0, '', 5, 3]);
    expect(json.pick).toMatchObject({ precision: 'bf16', concurrency: 32, score: 0.9 });
    const config = parse(FILE);
    for (const answer of [
      pick(await readWith(DECIDED)),
      pick(await readWith(RESULTS, config), config),
    ])
      expect({ ...answer.pick, folder: '' }).toEqual({ ...json.pick, folder: '' });
  });

  test.each([
    [['--where', 'p99_ttft_ms<=800'], 420],
    [['--where', 'concurrency<=8'], 150],
    [['--minimize', 'p99_ttft_ms'], 150],
    [['--link', '#v=2'], 500],
    [['--link', '#unit.throughput=tok/s'], 300],
  ])('%j overrides it', async (flags, throughput) => {
    const objective = flags[1] === '#v=2' ? ['--maximize', 'throughput'] : [];
    expect((await pickIn(DECIDED, ...flags, ...objective)).json.pick.throughput).toBe(throughput);
  });

  test('--config takes its place, and one in a folder further down counts for nothing', async () => {
    const other = join(folderWith({ 'a.yaml': FILE.replace('score>=0.8', 'score>=0') }), 'a.yaml');
    expect((await pickIn(DECIDED, '--config', other)).json.pick.precision).toBe('int4');
    expect((await pickIn({ ...DECIDED, 'fp8/paretoscope.yaml': 'no: such' })).status).toBe(0);
  });

  test("diff reads and judges both folders by the old one's", async () => {
    const now = { ...RESULTS, 'bf16/c32.json': run(300, 900), 'paretoscope.yaml': 'where: []' };
    const { status, json } = await paretoscope([
      'diff',
      folderWith(DECIDED),
      folderWith(now),
      '--json',
    ]);
    expect([status, json.beforeNow.p99_ttft_ms, json.after.precision]).toEqual([1, 900, 'fp8']);
  });

  test('a file past the size limit stops the reading, unless a rule skips it', async () => {
    const results = folderWith(DECIDED);
    truncateSync(join(results, 'warmup_1.json'), LIMITS.fileBytes + 1);
    expect((await paretoscope(['pick', results])).status).toBe(0);
    expect((await paretoscope(['pick', results, '--only', '*.json'])).stderr).toMatch(
      'over the limit',
    );
  });

  test('inspect shows each fate and correction', async () => {
    const { files, columns } = inspect(await readWith(DECIDED));
    expect(files.slice(-3)).toEqual([
      { path: 'int4/c8.json', rows: 1, fate: 'read' },
      { path: 'warmup_1.json', rows: 0, fate: 'left out', reason: 'a rule skips it.' },
      { path: 'accuracy.csv', rows: 3, fate: 'joined' },
    ]);
    expect(columns.find(({ name }) => name === 'score')).toMatchObject({ title: 'Accuracy' });
    expect(columns.find(({ name }) => name === 'concurrency').kind).toBe('load');
    expect(columns.filter(({ name, kind }) => name.startsWith('f') && kind !== 'label')).toEqual(
      [],
    );
  });

  test('rules are refused for a table that was not read by them', () => {
    expect(() => pick(fromRows([{ a: 1 }]), { join: ['a'] })).toThrow(
      'give the same object to read',
    );
  });

  test('it is stored with its table, and stays out of what is shared', async () => {
    const table = await readWith(DECIDED);
    expect(fromSaved(toSaved(table))).toMatchObject({
      files: table.files,
      decision: table.decision,
    });
    const answer = askQuestion(table, {}, 'pick');
    const { source } = sharingOf(answer, PAGE_DATA).copy;
    expect(JSON.stringify(toSaved(source).header) + gateCommand(answer, source).text).not.toContain(
      'warmup',
    );
  });

  test('it is saved with a changed question, and with its comments', async () => {
    const table = await readWith(DECIDED);
    const options = {
      where: ['p99_ttft_ms<=800', 'score>=0.9*baseline'],
      baseline: 'precision=bf16',
      calc: 'twice=2*throughput',
      columns: { throughput: { unit: 'tok/s' } },
    };
    const text = decisionTextOf(askQuestion(table, options, 'pick'));
    expect(text).toMatch(/^# Ours\.[^]*# The sweep\.[^]*trials: n/);
    expect(pick(await readWith({ ...RESULTS, 'paretoscope.yaml': text }))).toEqual(
      pick(table, options),
    );
  });
});

describe('rows', () => {
  const SWEEP = JSON.stringify({
    algo: 'ivf',
    env: { os: 'linux' },
    recall: { cpu: 0.9, gpu: 0.8 },
    cpu: { 1: { qps: 10 }, 2: { qps: 19 }, note: 'cold' },
    gpu: { 1: { qps: 50 } },
    suites: [
      { suite: 'a', cases: [{ ms: 1 }, { ms: 2 }] },
      { suite: 'b', cases: [{ ms: 3 }] },
    ],
    ms: { 8: 1.5, 16: 2.5 },
  });
  const TABLES = '## L4\n\n| a | ms |\n|-|-|\n| x | 1 |\n\n## H100\n\n| a | ms |\n|-|-|\n| x | 2 |';

  test.each([
    [
      SWEEP,
      'cpu.{threads}',
      { threads: [1, 2], qps: [10, 19], algo: ['ivf', 'ivf'], 'cpu.note': ['cold', 'cold'] },
    ],
    [
      SWEEP,
      '{on:cpu|gpu}.{threads}',
      { on: ['cpu', 'cpu', 'gpu'], qps: [10, 19, 50], recall: [0.9, 0.9, 0.8] },
    ],
    [SWEEP, 'suites.cases', { suite: ['a', 'a', 'b'], ms: [1, 2, 3] }],
    [SWEEP, 'ms.{batch}', { batch: [8, 16], ms: [1.5, 2.5] }],
    [SWEEP, '.', { 'gpu.1.qps': [50] }],
    [TABLES, 'H100', { ms: [2] }],
    [TABLES, '{gpu}', { gpu: ['L4', 'H100'], ms: [1, 2] }],
  ])('case %# finds them at %2$s', async (text, rows, cells) => {
    const table = await readWith({ a: text }, { files: [{ match: 'a', rows }] });
    for (const [name, values] of Object.entries(cells))
      expect(cellsOf(table, name)).toEqual(values);
  });

  test('a sheet of a workbook is chosen by its name', async () => {
    const [{ path, bytes }] = fixtureFiles('formats/runs.xlsx');
    const at = (rows) => read({ name: path, bytes }, { files: [{ match: '*', rows }] });
    const [sheet] = cellsOf(await at('{sheet}'), 'sheet');
    expect((await at(sheet)).rowCount).toBeGreaterThan(0);
    await expect(at(`${sheet}x`)).rejects.toThrow(`Did you mean ${sheet}?`);
  });

  test('under `by_…` they are found unasked, unless the file has totals of its own', async () => {
    const by_ef = { 16: { qps: 9.5 }, 32: { qps: 5.5 } };
    expect(cellsOf(await readWith({ a: JSON.stringify({ by_ef }) }), 'ef')).toEqual([16, 32]);
    expect((await readWith({ a: JSON.stringify({ all: { qps: 7 }, by_ef }) })).rowCount).toBe(1);
  });
});

test('a split makes columns, of which a workload keeps configs from competing', async () => {
  const files = {
    a: 'label,latency_ms\nw4_g8_base,5\nw4_g8_long_context,50\nfp8_base,4\nfp8_long_context,60',
  };
  const table = await readWith(files, { split: { label: '{recipe}_{test:base|long_context}' } });
  expect(pick(table).workloads.map((each) => each.pick.recipe)).toEqual(['fp8', 'w4_g8']);
  expect(pick(table, { across: 'test' }).rows).toBe(2);
});

describe('a stated join', () => {
  const joined = (speed, other, on = ['model']) =>
    readWith({ 'speed.csv': speed, 'other.csv': other }, { join: on });

  test('keeps a row with no partner, names it, and lets each file keep its date', async () => {
    const table = await joined(
      'model,date,latency\na,2026-01-01,5\nb,2026-01-02,9',
      'model,date,accuracy\na,2026-02-01,0.5\nB2,2026-02-01,0.6',
    );
    expect(cellsOf(table, 'accuracy')).toEqual([0.5, NaN, 0.6]);
    expect(cellsOf(table, 'date (other)')).toEqual(['2026-02-01', '', '2026-02-01']);
    expect(table.warnings.join()).toMatch(/no partner .*model = b and model = B2/);
  });

  test('gives a row that lacks a load to each, and one that has a load to that alone', async () => {
    const speed = 'model,concurrency,latency\na,1,5\na,8,9\nb,1,3\nb,8,4';
    for (const on of [['model'], ['model', 'concurrency']]) {
      const table = await joined(speed, 'model,concurrency,power\na,,70\nb,8,40', on);
      expect(cellsOf(table, 'power')).toEqual([70, 70, NaN, 40]);
    }
  });

  test('pairs repeats by their seed, and crosses loads with tasks', async () => {
    const bySeed = await joined(
      'model,seed,latency\na,1,5\na,2,6',
      'model,seed,power\na,2,71\na,1,70',
    );
    expect(cellsOf(bySeed, 'power')).toEqual([70, 71]);
    const crossed = await joined(
      'model,concurrency,latency\na,1,5\na,8,9',
      'model,task,accuracy\na,x,0.5\na,y,0.6',
    );
    expect(crossed.rowCount).toBe(4);
  });

  test.each([
    [
      'model,concurrency,latency\nb,1,1\na,1,5\na,8,9',
      'model,accuracy\na,0.5\na,0.6',
      'skip the files',
    ],
    ['model,batch,latency\na,1,5\na,8,9', 'model,batch,power\na,1,70\na,8,90', 'Join on batch too'],
  ])(
    'is refused where it would multiply rows, with the key that repeats',
    async (speed, other, remedy) => {
      await expect(joined(speed, other)).rejects.toThrow(
        new RegExp(`model = a repeats.*${remedy}`),
      );
    },
  );

  test('gives each run the score of its config, and loses or doubles none', async () => {
    const model = fc.constantFrom('a', 'b', 'c', 'd');
    await fc.assert(
      fc.asyncProperty(
        fc.array(model, { minLength: 1 }),
        fc.uniqueArray(model, { minLength: 1 }),
        async (runs, scored) => {
          const table = await joined(
            ['model,latency', ...runs.map((each, at) => `${each},${at + 0.5}`)].join('\n'),
            ['model,accuracy', ...scored.map((each, at) => `${each},0.${at + 1}`)].join('\n'),
          );
          const scoreOf = (each) => (scored.indexOf(each) + 1) / 10 || NaN;
          const expected = [
            ...runs.map((each, at) => [each, at + 0.5, scoreOf(each)]),
            ...scored
              .filter((each) => !runs.includes(each))
              .map((each) => [each, NaN, scoreOf(each)]),
          ];
          const [latency, accuracy] = ['latency', 'accuracy'].map((name) => cellsOf(table, name));
          const found = cellsOf(table, 'model').map((each, row) => [
            each,
            latency[row],
            accuracy[row],
          ]);
          expect(found.map(String).sort()).toEqual(expected.map(String).sort());
        },
      ),
      { numRuns: 40 },
    );
  });

  test('of speed with quality opens on both, and still counts lost requests', async () => {
    const served = (completed, output_throughput) =>
      JSON.stringify({
        num_prompts: 100,
        completed,
        output_throughput,
        request_throughput: 1,
        mean_ttft_ms: 9,
        mean_tpot_ms: 5,
      });
    const table = await read(
      [
        ...fixtureFiles('lm-eval/early').map(({ path, bytes }) => ({ name: path, bytes })),
        ...named({ 'speed/small.json': served(50, 900), 'speed/large.json': served(100, 300) }),
      ],
      { files: [{ match: '{size}.json' }], join: 'size' },
    );
    expect(table.firstView.metrics.slice(0, 2)).toEqual([
      'output_throughput',
      'results.lambada_openai.acc',
    ]);
    expect(pick(table).pick.size).toBe('large');
  });
});

test("a figure's doubt may be a shared count, a number, or the ends of an interval", async () => {
  const files = {
    a: 'model,x,y,z,n,ci\na,0.5,0.6,0.7,200,"[0.4, 0.6]"\nb,0.6,0.7,0.8,300,0.55-0.65',
  };
  const columns = { x: { trials: 'n', interval: 'ci' }, y: { trials: 'n' }, z: { trials: 50 } };
  const table = await readWith(files, { columns });
  const about = (name, statistic) =>
    cellsOf(
      table,
      table.columns.find((each) => each.statisticOf === name && each.statistic === statistic).name,
    );
  expect(['x', 'y', 'z'].map((name) => about(name, 'trials'))).toEqual([
    [200, 300],
    [200, 300],
    [50, 50],
  ]);
  expect(about('x', 'interval')).toEqual([expect.closeTo(0.1), expect.closeTo(0.05)]);
  expect(getColumn(table, 'n').kind).toBe('metric');
});

describe('where half of the results would be left out', () => {
  const FILES = {
    'a/speed.json': '{"latency_ms": 5.5}',
    'b/speed.json': '{"latency_ms": 3.5}',
    'a/suite/eval.json': '{"accuracy": 0.9}',
    'b/suite/eval.json': '{"accuracy": 0.8}',
  };

  test('the command asks, and each command that it prints goes on', async () => {
    const { status, stdout, stderr } = await pickIn(FILES);
    expect([status, stdout]).toEqual([2, '']);
    const commands = [...stderr.matchAll(/^ {2}paretoscope (.*)/gm)].map(([, words]) =>
      words.split(' '),
    );
    const answers = await Promise.all(commands.map((words) => paretoscope(words)));
    expect(answers.map(({ json }) => json.pick.latency_ms ?? json.pick.accuracy)).toEqual([
      3.5, 0.9,
    ]);
  });

  test('the library asks too, and inspect still shows why', async () => {
    const table = await readWith(FILES);
    expect(() => pick(table)).toThrow(/Which files.*speed\.json.*eval\.json/);
    expect(inspect(table).files.map(({ fate }) => fate)).toEqual([
      'read',
      'read',
      'left out',
      'left out',
    ]);
  });

  test('init states no guess, and offers a line for each family', async () => {
    const { stdout } = await paretoscope(['init', folderWith(FILES)]);
    expect((await pickIn({ ...FILES, 'paretoscope.yaml': stdout })).status).toBe(2);
    const chosen = stdout.replace(/^# (files:.*eval)/m, '$1');
    expect((await pickIn({ ...FILES, 'paretoscope.yaml': chosen })).json.pick.accuracy).toBe(0.9);
  });
});

test('damaged results are told from files that are no table', async () => {
  const files = {
    'a.jsonl': '{"ms": 1.5}\n{"ms": 2',
    'b.json': '{"ms": ',
    'c.json': '',
    'notes.txt': '',
  };
  expect(damagedFiles(await readWith(files)).map(({ path }) => path)).toEqual([
    'a.jsonl',
    'b.json',
    'c.json',
  ]);
});

const FIXTURES = fileURLToPath(new URL('../../../test/fixtures/', import.meta.url));
const TOOLS = ['vllm', 'triton', 'lm-eval', 'lerobot', 'llama-bench', 'optuna', 'markdown'];

test.each([
  ...TOOLS.flatMap((tool) => readdirSync(join(FIXTURES, tool)).map((name) => `${tool}/${name}`)),
  'timm',
  'inferencemax',
])('the file that init prints for %s gives the answer that no file gives', async (path) => {
  const [results, config] = [join(FIXTURES, path), join(folderWith({}), 'a.yaml')];
  writeFileSync(config, (await paretoscope(['init', results])).stdout);
  const answers = [[], ['--config', config]].map(async (flags) => {
    const { status, json } = await paretoscope(['pick', results, '--json', ...flags]);
    return { status, ...json, warnings: [] };
  });
  expect(await answers[1]).toEqual(await answers[0]);
});

describe('bad input', () => {
  const bomb = [
    'a: &a [x, x]',
    ...'bcdefghijklmnop'
      .split('')
      .map(
        (key, at) => `${key}: &${key} [${Array(5).fill(`*${'abcdefghijklmnop'[at]}`).join(', ')}]`,
      ),
  ];

  test.each([
    ['maximize:', 'maximise:', /line 8: there is no key "maximise"\. Did you mean maximize\?/],
    ["match: 'warmup", "mach: 'warmup", /line 4: there is no key "mach"\. Did you mean match\?/],
    ["match: 'warmup_*.json', ", '', /line 4: match: every rule needs it/],
    ['skip: true', 'skip: yes', /line 4: skip: it takes true or false/],
    ['better: max', 'kind: lod', /line 7: kind: there is no kind "lod"\. Did you mean load\?/],
    ['better: max', 'statistic: medain', /line 7: .*Did you mean median\?/],
    [
      '  score: {',
      '  scor: { unit: x }\n  score: {',
      /line 7: there is no column "scor"\. Did you mean score\?/,
    ],
    ['trials: n', 'trials: precision', /line 7: precision holds text/],
    [
      '[precision]',
      '[precison]',
      /line 5: there is no column "precison"\. Did you mean precision\?/,
    ],
    ['join:', "split: { precison: '{a}' }\njoin:", /line 5: .*Did you mean precision\?/],
    ['maximize: throughput', 'maximize: thruput', /line 8: .*Did you mean throughput\?/],
    ['maximize: throughput', 'combine: meen', /line 8: combine: .*Did you mean mean\?/],
    [', score>=0.8]', ',\n  scor>=0.8]', /line 10: where 'scor>=0\.8': .*Did you mean score\?/],
    [
      ".json' } #",
      ".json', rows: thruput } #",
      /line 3: .* has no key "thruput"\. Did you mean throughput\?/,
    ],
    ["'warmup_*.json'", '*.json', /line 4: .*goes in quotes/],
    ["'warmup_*.json'", "'{a/b.json'", /line 4: match: it has a stray \{/],
    ["'warmup_*.json'", "'../b.json'", /line 4: match: it can only match files inside/],
    ["'warmup_*.json'", `'${'*a'.repeat(17)}'`, /line 4: .*limit of 16 wildcards/],
    ['join:', 'maximize: a\njoin:', /line 9: maximize is given twice/],
    ['join: [precision]', 'join: !!js/function x', /line 5: this is not valid YAML/],
    ['join: [precision]', 'join:\u00a0[precision]', /line 5: it has a no-break space/],
    ['join: [precision]', 'join: &a [*a]', /line 5: join: it takes a list of columns/],
    ['join: [precision]', bomb.join('\n'), /line 6: .*limit of 100/],
    ['join: [precision]', `join: ${'['.repeat(5000)}`, /line \d+: /],
    ['# Ours.', '#'.repeat(200_000), /over the limit of 128 kB/],
  ])(
    'case %# names the file, the line and the cause, with status 2',
    async (right, wrong, message) => {
      const { status, stderr } = await pickIn({
        ...RESULTS,
        'paretoscope.yaml': FILE.replace(right, wrong),
      });
      expect(stderr).toMatch(/^error: .*paretoscope\.yaml/m);
      expect(stderr).toMatch(message);
      expect(status).toBe(2);
    },
  );

  test('a rule that matches nothing is named, and stops nothing', async () => {
    const { 'warmup_1.json': _warmUp, ...rest } = DECIDED;
    const { status, stderr } = await pickIn(rest);
    expect(stderr).toMatch(
      /paretoscope\.yaml, line 4: the rule for warmup_\*\.json matches no file/,
    );
    expect(status).toBe(0);
  });

  test('a value keeps its spelling', async () => {
    const table = await readWith({
      a: 'x,ms\na,1.5',
      'paretoscope.yaml': 'files: [{ match: a, set: { version: 1.10 } }]',
    });
    expect(cellsOf(table, 'version')).toEqual(['1.10']);
  });
});

test('the JSON Schema has every key that the file takes, and its words', async () => {
  const { properties, additionalProperties } = JSON.parse((await paretoscope(['schema'])).stdout);
  expect(additionalProperties).toBe(false);
  expect(Object.keys(properties)).toEqual(
    expect.arrayContaining(['files', 'split', 'join', 'where', 'tolerance']),
  );
  expect(properties.files.items.required).toEqual(['match']);
  expect(properties.columns.additionalProperties.properties.kind.enum).toContain('load');
  expect(properties.combine.enum).toContain('median');
});

test("a record's command names a config by what its files are joined on, and by nothing they all share", async () => {
  const files = {
    'speed.csv': 'recipe,latency_ms\nbf16,20\nfp8,12',
    'quality.csv': 'recipe,temperature,accuracy\nbf16,0.5,0.9\nfp8,0.5,0.88',
  };
  const commandWith = async (config) =>
    gateCommand(askQuestion(await readWith(files, config), { minimize: 'latency_ms' }, 'pick'))
      .text;
  expect((await commandWith({ join: ['recipe'] })).match(/(?<=--require ')[\w.]+/g)).toEqual([
    'recipe',
    'latency_ms',
  ]);
  expect(await commandWith({})).toContain("--require 'temperature=0.5'");
});
