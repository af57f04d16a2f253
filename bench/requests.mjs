// Runs that keep their requests: reading them, and dragging a limit over them in the page.
import { deepStrictEqual } from 'node:assert';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { maxIndex, mean, median, quantile, range, sum } from 'd3-array';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { CACHE } from './data.mjs';
import { load } from './modules.mjs';
import { dropFile, openPage } from './paretoscope.mjs';
import { untilIdle } from './probe.mjs';
import { figure, line } from './report.mjs';

const [RUNS, REQUESTS, GAPS] = [100, 10_000, 4];
const FIXED = { tpot: 40, e2el: 3000 };

/** One file of `vllm bench serve --save-detailed`. A heavier load serves more, and later. */
function runAt(index) {
  const generator = xoroshiro128plus(index + 1);
  const random = () => uniformFloat64(generator);
  const concurrency = 4 * (1 + (index % 20));
  const strain = 1 + concurrency / 10 + Math.floor(index / 20) / 7;
  const ttfts = range(REQUESTS).map(() => 0.02 * strain * Math.exp(2 * random() * random()));
  const itls = ttfts.map(() => range(GAPS).map(() => 0.01 + 0.006 * strain * random()));
  const tpots = itls.map((gaps) => mean(gaps));
  const duration = REQUESTS / (10 * Math.sqrt(concurrency) + index / 100);
  const statistics = Object.entries({ ttft: ttfts, tpot: tpots }).flatMap(([name, seconds]) => [
    [`mean_${name}_ms`, 1000 * mean(seconds)],
    [`p99_${name}_ms`, 1000 * quantile(seconds, 0.99)],
  ]);
  return {
    label: `engine-${Math.floor(index / 20)}`,
    max_concurrency: concurrency,
    num_prompts: REQUESTS,
    duration,
    completed: REQUESTS,
    request_throughput: REQUESTS / duration,
    output_throughput: (REQUESTS * (GAPS + 1)) / duration,
    input_lens: ttfts.map(() => Math.ceil(1000 * random())),
    output_lens: ttfts.map(() => GAPS + 1),
    ttfts,
    itls,
    generated_texts: ttfts.map(() => 'A reply of five tokens'),
    errors: ttfts.map(() => ''),
    ...Object.fromEntries(statistics),
  };
}

function filesOfRuns() {
  const folder = resolve(CACHE, 'requests');
  const nameOf = (index) => `run-${String(index).padStart(3, '0')}.json`;
  if (!existsSync(folder)) {
    mkdirSync(`${folder}.part`, { recursive: true });
    for (const index of range(RUNS))
      writeFileSync(join(`${folder}.part`, nameOf(index)), JSON.stringify(runAt(index)));
    renameSync(`${folder}.part`, folder);
  }
  return { folder, paths: range(RUNS).map((index) => join(folder, nameOf(index))) };
}

const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

/** The two take turns, on bytes that are in memory. */
export async function timeReading() {
  const { paths } = filesOfRuns();
  const { readTable } = await load('./src/io/read/readTable.ts');
  const files = paths.map((path) => ({ path, bytes: readFileSync(path) }));
  const cpuMs = async (work) => {
    const start = process.cpuUsage();
    await work();
    return sum(Object.values(process.cpuUsage(start))) / 1000;
  };
  const rounds = [];
  while (rounds.length < 3) {
    const bare = await cpuMs(() => files.forEach(({ bytes }) => parsed(bytes)));
    rounds.push({ bare, ours: await cpuMs(() => readTable(files)) });
  }
  const [bare, ours] = ['bare', 'ours'].map((key) => median(rounds, (round) => round[key]));
  const note = `${figure(ours)} ms of CPU for ${figure(sum(files, ({ bytes }) => bytes.length) / 1e6)} MB`;
  return [line('Reading 1M requests ÷ a bare parse', ours / bare, '', 3, note)];
}

/** By a limit on TTFT, the row with the highest goodput, from the files themselves. */
function plainPicks(paths) {
  const runs = paths.map((path) => {
    const { ttfts, itls, duration } = parsed(readFileSync(path));
    const isGood = (ttft, at) =>
      mean(itls[at]) <= FIXED.tpot / 1000 && ttft + sum(itls[at]) <= FIXED.e2el / 1000;
    return { duration, ttfts: ttfts.filter(isGood) };
  });
  return (limit) =>
    1 + maxIndex(runs, (run) => sum(run.ttfts, (ttft) => ttft <= limit / 1000) / run.duration);
}

/** Opens the runs on a tab, and takes hold of the limit on TTFT. */
export async function gripLimit(page, url, tab) {
  const { folder, paths } = filesOfRuns();
  const pickAt = plainPicks(paths);
  await openPage(page, url);
  await dropFile(page, { path: folder, rowCount: RUNS });
  const link = new URLSearchParams(new URL(page.url()).hash.slice(1));
  for (const [key, ms] of Object.entries({ ttft: 200, ...FIXED })) link.set(`goodput.${key}`, ms);
  link.set('tab', tab);
  await page.evaluate((hash) => (location.hash = hash), link.toString());
  const handle = page.getByRole('slider', { name: 'TTFT of a request at most' });
  const track = await handle.locator('..').boundingBox();
  await untilIdle(page);
  await handle.hover();
  await page.mouse.down();
  await handle.evaluate((element) => {
    window.probe.read = () => ({ limit: Number(element.ariaValueNow), ...window.probe.shown() });
  });
  const { y, height } = await handle.boundingBox();
  const at = (share) => ({ x: track.x + share * track.width, y: y + height / 2 });
  const check = (moves) => {
    for (const { limit, pick } of moves)
      deepStrictEqual({ limit, pick }, { limit, pick: pickAt(limit) });
  };
  return { from: at(0.95), to: at(0.15), check };
}
