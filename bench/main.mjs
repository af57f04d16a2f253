// npm run bench: see docs/performance.md for what is measured, and how.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Option, program } from 'commander';
import { median, sum } from 'd3-array';
import { chromium } from 'playwright-core';
import { CHROMIUM_ARGS, findChromium } from '../scripts/browser.mjs';
import * as cards from './cards.mjs';
import {
  CACHE,
  combinedCase,
  comparedCase,
  fileCase,
  generatedCase,
  relativeCase,
  sweepCase,
} from './data.mjs';
import { doorTimers } from './doors.mjs';
import { dragRound, ROUND_STARTS, summarise } from './drags.mjs';
import { gateLines } from './gate.mjs';
import { MODULE_TIMERS } from './modules.mjs';
import * as ours from './paretoscope.mjs';
import * as peers from './peers.mjs';
import { installProbe } from './probe.mjs';
import {
  dragLines,
  formatReport,
  line,
  OLDER,
  OURS,
  QUICK,
  sizeName,
  worstOf,
  writeReport,
} from './report.mjs';
import * as requests from './requests.mjs';
import { startServer } from './server.mjs';

const USUAL_PARTS = ['drag', 'features', 'peers', 'cards', 'load', 'requests', 'doors', 'modules'];
/** The gate's error rates are no speed, and take five minutes. */
const PARTS = [...USUAL_PARTS, 'gate'];
const options = program
  .name('npm run bench --')
  .addOption(new Option('--only <parts...>', 'parts to run').choices(PARTS).default(USUAL_PARTS))
  .option('--rows <counts...>', 'table sizes to drag in', ['27', '1000', '100000', '1000000'])
  .option('--file <paths...>', 'also drag in these CSVs, whose last two columns are minimised', [])
  .option('--against <folder>', 'also measure an older build: the dist folder of its checkout')
  .option('--steps <count>', 'steps in each of the three rounds of a drag', '50')
  .option('--pixel-ratio <ratio>', "the screen's device pixel ratio", '1')
  .option('--json', 'print every figure as JSON')
  .option('--write', 'put the summary into docs/performance.md')
  .option('--no-peers', 'leave out HiPlot and ECharts')
  .parse()
  .opts();
const runs = (part) => options.only.includes(part) && (part !== 'peers' || options.peers);

const [FEW, MANY, MILLION] = [27, 100_000, 1_000_000];
const LOADS = 5;
const QUICK_STEP_PX = 6;
const REST_ROUNDS = 8;
const MOST_ATTEMPT_MS = 180_000;
/** A peer that needs longer to finish drawing after a round gets no more. */
const MOST_AFTER_MS = 5000;

if (options.against && !existsSync(resolve(options.against, 'index.html')))
  program.error(`${options.against} holds no index.html. Name a build's dist folder.`);
execSync('node scripts/browser.mjs && npx vite build --logLevel error', {
  stdio: ['ignore', 2, 2],
});

const failures = [];
/** Gives undefined if the measure fails or hangs, and the rest of the benchmark goes on. */
async function attempt(name, measure) {
  console.error(`${Math.round(performance.now() / 1000)} s: ${name}…`);
  const hang = () => Promise.reject(new Error('It did not end.'));
  try {
    return await Promise.race([
      measure(),
      setTimeout(MOST_ATTEMPT_MS, 0, { ref: false }).then(hang),
    ]);
  } catch (error) {
    console.error(error);
    failures.push(name);
  }
}

const files = new Map();
const server = await startServer(files, 'dist');
const olderServer = options.against && (await startServer(files, resolve(options.against)));
const servers = [server, olderServer].filter(Boolean);
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...CHROMIUM_ARGS, '--enable-blink-features=ForceEagerMeasureMemory'],
});

async function newPage() {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: Number(options.pixelRatio) });
  page.setDefaultTimeout(30_000);
  await page.addInitScript(installProbe);
  return page;
}

async function inNewPage(measure, { url }, benchCase) {
  const page = await newPage();
  return measure(page, url, benchCase).finally(() => page.close());
}

function served(benchCase) {
  files.set(basename(benchCase.path), benchCase.path);
  return benchCase;
}

/** Every tool and every feature that is dragged at one size, or on one given file. */
function contendersOn(plain) {
  const { rowCount, shape } = served(plain);
  const isGenerated = shape === 'independent';
  const size = isGenerated ? sizeName(rowCount) : shape;
  const entry = (who, grip, caseOf = () => plain, { url } = server) => ({
    who,
    size,
    rowCount,
    grip: (page) => grip(page, url, caseOf(CACHE, rowCount)),
  });
  const isAt = (...sizes) => isGenerated && sizes.includes(rowCount);
  const feature = (who, caseOf, ...sizes) =>
    runs('features') && isAt(...sizes) && entry(who, ours.gripSlider, caseOf);
  const onFront = () => generatedCase(CACHE, 'all on the front', rowCount);
  const gripQuickly = async (...args) => ({
    ...(await ours.gripSlider(...args)),
    stepPx: QUICK_STEP_PX,
  });
  return [
    entry(OURS, ours.gripSlider),
    isAt(MILLION) && entry(QUICK, gripQuickly),
    olderServer && isAt(FEW, MILLION) && entry(OLDER, ours.gripSlider, undefined, olderServer),
    // HiPlot needs minutes and gigabytes beyond this.
    runs('peers') && rowCount <= MANY && entry('HiPlot', peers.gripHiPlot),
    runs('peers') && entry('ECharts', peers.gripECharts),
    feature('all on the front', onFront, MILLION),
    feature('with repeats', combinedCase, FEW, MANY),
    feature('with sizing', sweepCase, FEW, MANY),
    feature('with a baseline', relativeCase, FEW, MILLION),
    feature('with a comparison', comparedCase, FEW, MANY),
  ].filter(Boolean);
}

/** All have their pages open at once, and take turns. */
async function race(contenders) {
  const entrants = [];
  for (const { grip, ...entry } of contenders) {
    const [name, page] = [`${entry.size}, ${entry.who}`, await newPage()];
    const held = await attempt(`${name}, opening`, () => grip(page));
    if (held) entrants.push({ entry, name, page, held, rounds: [] });
    else await page.close();
  }
  for (const start of ROUND_STARTS) {
    for (const { name, page, held, rounds } of entrants.filter((each) => !each.page.isClosed())) {
      if (held.maySlow && rounds[0]?.afterMs > MOST_AFTER_MS) continue;
      const round = await attempt(`${name}, dragging`, () =>
        dragRound(page, held, start, Number(options.steps)),
      );
      if (round) rounds.push(round);
      else await page.close();
    }
  }
  const finishers = entrants.filter(({ page }) => !page.isClosed());
  for (const { page } of finishers) await page.close();
  return finishers.map(({ entry, rounds }) => ({ ...entry, ...summarise(rounds) }));
}

async function measureDrags() {
  const sizes = options.rows.map(Number);
  // The ends are compared with each other, so they share a race.
  const isEnd = (rows) => rows === FEW || rows === MILLION;
  const races = [
    sizes.filter(isEnd),
    ...sizes.filter((rows) => !isEnd(rows)).map((rows) => [rows]),
  ];
  const drags = [];
  for (const together of races) {
    const cases = together.map((rows) => generatedCase(CACHE, 'independent', rows));
    drags.push(...(await race(cases.flatMap(contendersOn))));
  }
  for (const path of options.file)
    drags.push(...(await race(contendersOn(fileCase(resolve(path))))));
  return drags;
}

const besideCards = servers.map(({ url }, at) => ({
  who: [OURS, OLDER][at],
  size: 'the built-in table',
  grip: (page) => cards.gripError(page, url),
}));

const overRequests = ['plots', 'requests'].map((tab) => ({
  who: `beside the ${tab}`,
  size: 'a request limit',
  grip: (page) => requests.gripLimit(page, server.url, tab),
}));

/** The builds take turns here too. */
async function measureCards() {
  const builds = servers.map((from) => ({ from, rests: [], firstPicks: [] }));
  await attempt('The cards', async () => {
    for (const build of builds) {
      build.page = await newPage();
      build.restAt = await cards.gripForRests(build.page, build.from.url);
    }
    for (const share of Array(REST_ROUNDS).fill(cards.RESTS).flat())
      for (const { rests, restAt } of builds) rests.push(await restAt(share));
  });
  for (const { page } of builds) await page?.close();
  for (let round = 0; round < LOADS; round++) {
    for (const { from, firstPicks } of builds)
      firstPicks.push(await attempt('The first pick', () => inNewPage(cards.firstPickMs, from)));
  }
  return builds;
}

async function measureLoads() {
  const large = served(generatedCase(CACHE, 'independent', MILLION));
  const load = async (page, url, benchCase = large) => {
    await ours.openPage(page, url);
    return { ...(await ours.dropFile(page, benchCase)), mb: await ours.memoryMb(page) };
  };
  const builds = servers.map((from) => ({ from, loads: [] }));
  for (let round = 0; round < LOADS; round++) {
    for (const { from, loads } of builds)
      loads.push(await attempt('Loading 1M rows', () => inNewPage(load, from)));
  }
  for (const build of builds)
    build.kb = await attempt('The first view', () => inNewPage(ours.firstViewKb, build.from));
  const [now, older] = builds.map(({ loads, kb }) => {
    const middle = (key) => median(loads, (each) => each?.[key]);
    return { ms: middle('ms'), longestTaskMs: middle('longestTaskMs'), mb: middle('mb'), kb };
  });

  const gain = async (page, url) => {
    const grip = await ours.gripSlider(page, url, large);
    await dragRound(page, grip, 0, 50);
    const before = await ours.memoryMb(page);
    await dragRound(page, grip, 0, 300);
    return (await ours.memoryMb(page)) - before;
  };
  const gainedMb = await attempt('Memory over a drag', () => inNewPage(gain, server));
  const bareMs = await attempt('A bare parse', () => inNewPage(peers.timeBareParse, server, large));
  const runsCase = combinedCase(CACHE, MILLION / 5);
  const combining = await attempt('Loading 1M runs', () => inNewPage(load, server, runsCase));
  return [
    line('Script before the first pick, gzipped', now.kb, 'kB', older?.kb ?? 240),
    line('Loading 1M rows', now.ms, 'ms', older?.ms),
    line('Loading ÷ a bare parse', now.ms / bareMs, '', 4),
    line('Loading 1M runs, and combining them', combining?.ms, 'ms'),
    ...worstOf('Longest task', [
      line('loading', now.longestTaskMs, 'ms', 100),
      line('combining', combining?.longestTaskMs, 'ms', 100),
    ]),
    line('Memory with 1M rows', now.mb, 'MB', older?.mb ?? 233),
    line('Memory gained over 300 steps', gainedMb, 'MB', 5),
  ];
}

/** Linux counts the ticks in which this machine worked, and those that its host took away. */
function ticks() {
  if (!existsSync('/proc/stat')) return { worked: 0, stolen: 0 };
  const counts = readFileSync('/proc/stat', 'utf8').split(/\s+/, 9).map(Number);
  return { worked: sum(counts.slice(1, 4)), stolen: counts[8] };
}

try {
  const before = ticks();
  if (runs('peers')) await attempt('Installing the peers', peers.installPeers);
  const drags = [
    ...(['drag', 'features', 'peers'].some(runs) ? await measureDrags() : []),
    ...(runs('cards') ? await race(besideCards) : []),
    ...(runs('requests') ? await race(overRequests) : []),
  ];
  const lines = [
    ...dragLines(drags),
    ...(runs('cards') ? cards.cardLines(await measureCards()) : []),
    ...(runs('load') ? await measureLoads() : []),
  ];
  const olderRoot = options.against && resolve(options.against, '..');
  const timers = [
    ...(runs('requests') ? [['Reading requests', requests.timeReading]] : []),
    ...(runs('doors') ? doorTimers(inNewPage, servers, olderRoot) : []),
    ...(runs('modules') ? Object.entries(MODULE_TIMERS) : []),
    ...(runs('gate') ? [['The gate', gateLines]] : []),
  ];
  for (const [name, time] of timers)
    lines.push(...((await attempt(name, () => time(olderRoot))) ?? []));

  const [worked, stolen] = ['worked', 'stolen'].map((key) => ticks()[key] - before[key]);
  const report = {
    machine: `${cpus().length} × ${cpus()[0].model}, headless Chromium ${browser.version()}, Node ${process.version}`,
    stolen: stolen / (worked + stolen) || 0,
    drags,
    lines: lines.filter(({ value }) => Number.isFinite(value)),
    failures: [...new Set(failures)],
  };
  console.log(options.json ? JSON.stringify(report, null, 2) : formatReport(report));
  if (options.write) writeReport('docs/performance.md', report);
  process.exitCode = Number(failures.length > 0);
} finally {
  await browser.close();
  await Promise.all([server.close(), olderServer?.close()]);
}
