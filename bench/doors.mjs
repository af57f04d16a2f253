// The waits that are no drag: the command on awkward inputs, and the page while a folder opens.
import { equal } from 'node:assert';
import { execSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { median, range } from 'd3-array';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { dropFile, openPage } from './paretoscope.mjs';
import { figure, line } from './report.mjs';

const ROUNDS = 3;
const COMMAND = 'dist-cli/paretoscope.js';

/** Generated files are kept until this file changes. */
const CACHE = resolve(
  'node_modules/.cache/bench',
  createHash('sha1')
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex'),
);

/** The path of a folder. `filesOf` takes seeded random numbers, and gives names with their texts. */
function folderOf(name, filesOf) {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  const generator = xoroshiro128plus(name.length);
  for (const [file, text] of filesOf(() => uniformFloat64(generator))) {
    const path = join(`${folder}.part`, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  renameSync(`${folder}.part`, folder);
  return folder;
}

const csvOf = (rows) => `${rows.map((cells) => cells.join()).join('\n')}\n`;

/** Files of `vllm bench serve`, ten loads for each engine. */
const vllmFolder = (count) =>
  folderOf(`vllm-${count}`, (random) =>
    range(count).map((at) => {
      const [label, users] = [`engine-${Math.floor(at / 10)}`, 2 ** (at % 10)];
      const duration = (500 * (1 + random())) / Math.sqrt(users);
      const statistics = ['ttft', 'tpot', 'itl'].flatMap((name) =>
        ['mean', 'median', 'std', 'p99'].map((statistic, rank) => [
          `${statistic}_${name}_ms`,
          (10 + users) * (1 + rank + random()),
        ]),
      );
      const run = {
        date: new Date(1.75e12 + 60_000 * at).toISOString().replace(/\D/g, '').slice(0, 14),
        backend: 'vllm',
        label,
        model_id: 'org/model-8b',
        tokenizer_id: 'org/model-8b',
        num_prompts: 500,
        request_rate: 'inf',
        burstiness: 1,
        max_concurrency: users,
        duration,
        completed: 500,
        total_input_tokens: 512_000,
        total_output_tokens: 64_000,
        request_throughput: 500 / duration,
        request_goodput: null,
        output_throughput: 64_000 / duration,
        total_token_throughput: 576_000 / duration,
        ...Object.fromEntries(statistics),
      };
      return [`${label}-concurrency${users}.json`, JSON.stringify(run)];
    }),
  );

/** Each file has one measurement of the same 100 configs. */
const joinedFolder = () =>
  folderOf('join', (random) =>
    range(1500).map((at) => [
      `task${at}.csv`,
      csvOf([
        ['model', 'batch_size', `task${at}_latency_ms`],
        ...range(100).map((row) => [
          `model-${row % 20}`,
          2 ** Math.floor(row / 20),
          (10 + 90 * random()).toFixed(2),
        ]),
      ]),
    ]),
  );

const logFolder = () =>
  folderOf('log', (random) => {
    const lines = range(200_000).map(
      (at) =>
        `model=model-${at % 500} precision=${['fp16', 'int8'][Math.floor(at / 500) % 2]} ` +
        `batch_size=${1 + (Math.floor(at / 1000) % 20)} threads=${1 + Math.floor(at / 20_000)} ` +
        `latency_ms=${(1 + 99 * random()).toFixed(2)} throughput=${(5000 * random()).toFixed(1)} ` +
        `memory_mb=${(100 + 900 * random()).toFixed(1)} accuracy=${random().toFixed(4)}\n`,
    );
    return [['runs.log', lines.join('')]];
  });

/** An old and a new table, whose figures differ by up to 2%. */
const wideFolder = (width, configs, repeats) =>
  folderOf(`wide-${width}-${configs}`, (random) => {
    const metrics = range(width - 2).map((at) => `task${at}_latency_ms`);
    const truths = range(configs).map(() => metrics.map(() => 10 + 90 * random()));
    const runAt = (row) => [
      `model-${row % configs}`,
      Math.floor(row / configs),
      ...truths[row % configs].map((truth) => (truth * (1 + random() / 50)).toFixed(2)),
    ];
    const table = () =>
      csvOf([['model', 'seed', ...metrics], ...range(configs * repeats).map(runAt)]);
    return ['old.csv', 'new.csv'].map((name) => [name, table()]);
  });

/** What a script of a few lines does with each file's `text`. */
const PARSES = {
  json: 'JSON.parse(text)',
  csv: 'udsv.initParser(udsv.inferSchema(text)).typedCols(text)',
  log: `text.trim().split('\\n').map((line) => Object.fromEntries(line.split(' ').map((pair) => {
    const [key, value] = pair.split('=');
    return [key, isNaN(value) ? value : Number(value)];
  })))`,
};

const bareScript = (format, path) => [
  '--input-type=commonjs',
  '--eval',
  `const udsv = require('udsv'), root = process.argv[1];
  const paths = fs.statSync(root).isFile() ? [root] : fs.readdirSync(root).map((name) => root + '/' + name);
  paths.map((path) => fs.readFileSync(path, 'utf8')).map((text) => ${PARSES[format]});`,
  path,
];

const REPORT_USAGE = `data:text/javascript,import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** One process of Node, from its start to its end. */
function timed(args) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
  const ms = performance.now() - start;
  const [, stdout, stderr, usage] = output;
  if (status === 2 || !usage) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, mb: maxRSS * 1.024e-3, stdout };
}

/** The medians of commands that take turns. */
function byTurns(...commands) {
  const rounds = range(ROUNDS).map(() => commands.map(timed));
  return commands.map((_, at) => {
    const middle = (key) => median(rounds, (round) => round[at][key]);
    return { ...rounds[0][at], ms: middle('ms'), cpuMs: middle('cpuMs'), mb: middle('mb') };
  });
}

function ratioLine(measure, target, [now, base], older) {
  const times = `${figure(now.ms)} ms; CPU ${figure(now.cpuMs / base.cpuMs)}`;
  const note = older ? `${times}; the older build ${figure(older[0].ms / older[1].ms)}` : times;
  return line(measure, now.ms / base.ms, '', target, note);
}

const PICKS = {
  'A folder of 20,000 vLLM files': {
    pathOf: () => vllmFolder(20_000),
    format: 'json',
    column: 'p99_ttft_ms',
    rows: 20_000,
    target: 5,
    mostMb: 300,
  },
  'A join of 1,500 CSV files': {
    pathOf: joinedFolder,
    format: 'csv',
    column: 'task1499_latency_ms',
    rows: 100,
    target: 5,
  },
  'A `key=value` log of 200,000 lines': {
    pathOf: logFolder,
    format: 'log',
    column: 'latency_ms',
    rows: 200_000,
    target: 4,
  },
  '`pick` on 1,990 columns of 200 rows': {
    pathOf: () => join(wideFolder(1990, 200, 1), 'old.csv'),
    format: 'csv',
    column: 'task0_latency_ms',
    rows: 200,
    target: 4,
  },
};

/** The older build is run once, as it may take minutes. */
function timePick(name, olderRoot) {
  const { pathOf, format, column, rows, target, mostMb } = PICKS[name];
  const args = ['pick', pathOf(), '--minimize', column, '--json'];
  const [now, bare] = byTurns([COMMAND, ...args], bareScript(format, pathOf()));
  equal(JSON.parse(now.stdout).rows, rows);
  const older = olderRoot && timed([join(olderRoot, COMMAND), ...args]);
  return [
    ratioLine(`${name} ÷ a bare read and parse`, target, [now, bare], older && [older, bare]),
    ...(mostMb
      ? [
          line(
            `${name}, memory`,
            now.mb,
            'MB',
            mostMb,
            older && `The older: ${figure(older.mb)} MB`,
          ),
        ]
      : []),
  ];
}

function timeWideDiff(olderRoot) {
  const commands = (root) =>
    [1990, 199].map((width) => [
      join(root, COMMAND),
      'diff',
      ...['old.csv', 'new.csv'].map((name) => join(wideFolder(width, 2, 3), name)),
      '--minimize',
      'task0_latency_ms',
    ]);
  const older = olderRoot && commands(olderRoot).map(timed);
  return [ratioLine('`diff` on 1,990 columns ÷ on 199', 4, byTurns(...commands('.')), older)];
}

async function timeOpening(inNewPage, servers) {
  const open = async (page, url) => {
    await openPage(page, url);
    return dropFile(page, { path: vllmFolder(2000), rowCount: 2000 });
  };
  const rounds = [];
  for (const server of range(ROUNDS).flatMap(() => servers))
    rounds.push({ server, ...(await inNewPage(open, server)) });
  const [now, older] = servers.map((server) => {
    const own = rounds.filter((round) => round.server === server);
    return { ms: median(own, ({ ms }) => ms), taskMs: median(own, (each) => each.longestTaskMs) };
  });
  const note = `Open after ${figure(now.ms)} ms${older ? `; the older: ${figure(older.taskMs)} ms` : ''}`;
  return [line('Longest task while 2,000 files open', now.taskMs, 'ms', 200, note)];
}

/**
 * By name, the measures, each of which gives lines of the table.
 * @param servers That of this build, and of the older one if there is one.
 */
export function doorTimers(inNewPage, servers, olderRoot) {
  execSync('npx vite build --mode cli --logLevel error', { stdio: ['ignore', 2, 2] });
  return [
    ...Object.keys(PICKS).map((name) => [name, () => timePick(name, olderRoot)]),
    ['A wide diff', () => timeWideDiff(olderRoot)],
    ['Opening 2,000 files', () => timeOpening(inNewPage, servers)],
  ];
}
