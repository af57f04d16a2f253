// What is timed without a browser: the front, the simulations, shaping, curves and comparing.
import { equal } from 'node:assert';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { median, sum } from 'd3-array';
import { build } from 'vite';
import { CACHE, generatedCase } from './data.mjs';
import { figure, line, worstOf } from './report.mjs';

/**
 * A file of the benchmark, with the sources of the checkout at `root`. It is bundled as the page
 * is, since Vite's module runner would put a getter before every imported call.
 */
export async function load(path, root = '.') {
  const outDir = mkdtempSync(join(tmpdir(), 'paretoscope-bench-'));
  const output = { entryFileNames: 'module.mjs', codeSplitting: false };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { '../src': resolve(root, 'src') } },
    ssr: { noExternal: true },
    build: { ssr: path, outDir, rolldownOptions: { output } },
  });
  const address = pathToFileURL(join(outDir, output.entryFileNames)).href;
  return import(address).finally(() => rmSync(outDir, { recursive: true }));
}

/** The median of three runs over every row, with the size of the front. */
export async function timeBareFront({ metrics, columns, rowCount }, root = '.') {
  const { paretoFront } = await load(resolve(root, 'src/engine/front.ts'));
  const table = {
    columns: metrics.map((name, at) => ({ type: 'number', name, values: columns[at] })),
  };
  const rows = new Uint32Array(rowCount).map((_, row) => row);
  const objectives = metrics.map((column) => ({ column, direction: 'min' }));
  const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    return { rows: paretoFront(table, rows, objectives).length, ms: performance.now() - start };
  });
  return { rows: runs[0].rows, ms: median(runs, ({ ms }) => ms) };
}

async function timeFront(shape, olderRoot) {
  const benchCase = generatedCase(CACHE, shape, 1_000_000);
  const now = await timeBareFront(benchCase);
  const older = olderRoot && (await timeBareFront(benchCase, olderRoot));
  if (shape === 'all on the front') equal(now.rows, benchCase.rowCount);
  if (older) equal(now.rows, older.rows);
  return [line(`Front of 1M rows, ${shape}`, now.ms, 'ms', older?.ms)];
}

async function timeCapacity(olderRoot) {
  const search = async (root) => (await load('./bench/capacity.ts', root)).timeCapacitySearches();
  const [now, older] = [await search(), olderRoot && (await search(olderRoot))];
  const [total, olderTotal] = [now, older].map((each) => each && sum(each, ({ ms }) => ms));
  const same = older?.filter(({ robots }, at) => robots === now[at].robots).length;
  const note = older && `${same} of ${now.length} answers are the older build's`;
  return [line('Capacity of 27 configs', total, 'ms', olderTotal, note)];
}

/** Each takes the older build's checkout, if there is one, and gives lines of the table. */
export const MODULE_TIMERS = {
  'The front, all on it': (olderRoot) => timeFront('all on the front', olderRoot),
  'The front, independent': (olderRoot) => timeFront('independent', olderRoot),
  'The capacity search': timeCapacity,
  async 'The simulations'() {
    const { timeDefaultScenario, timeLargeFleet } = await load('./bench/simulation.ts');
    return [
      line('Default simulation', timeDefaultScenario(), 'ms', 100),
      line('Simulating 256 robots', timeLargeFleet(), 'ms', 1000),
    ];
  },
  async Combining() {
    const { half, whole } = (await load('./bench/shaping.ts')).timeCombining();
    return [
      line('Combining 1M runs', whole.ms, 'ms', 2000),
      ...worstOf('Combining 1M ÷ 500k', [
        line('time', whole.ms / half.ms, '', 2.5),
        line('memory', whole.bytes / half.bytes, '', 2.5),
      ]),
    ];
  },
  async Curves() {
    const { firstMs, medianMs } = (await load('./bench/curves.ts')).timeEstimate();
    const note = `Later ones ${figure(medianMs)} ms`;
    return [line('First estimate over 1,000 curves', firstMs, 'ms', 100, note)];
  },
  async Comparing() {
    const { ms } = (await load('./bench/diff.ts')).timeDiff();
    return [line('`diff` of 100,000 rows', ms, 'ms', 1000)];
  },
};
