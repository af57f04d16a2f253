// Drives a production build as a user does, by accessible names and link keys that releases share.
import { deepStrictEqual } from 'node:assert';
import { gzipSync } from 'node:zlib';
import { max } from 'd3-array';
import { plainScan } from './data.mjs';
import { STEP_PX, untilIdle } from './probe.mjs';

/** Runs in the page. Rows count from 1. */
function installReader() {
  const region = (name) => document.querySelector(`[aria-label="${name}"]`);
  const rowOf = (element) => Number(element?.dataset.row) || null;
  window.probe.shown = () => {
    const counts = [...(region('Pick')?.querySelectorAll('*') ?? [])]
      .map((element) => /^([\d,]+) of ([\d,]+) (\w+ )?fit/.exec(element.textContent))
      .findLast(Boolean);
    const [count, total] = [1, 2].map((at) => Number(counts?.[at].replaceAll(',', '')));
    const grid = region('Configs')?.querySelector('[role=grid]');
    return {
      table: new URLSearchParams(location.hash.slice(1)).get('table'),
      count,
      total,
      listed: grid && grid.ariaBusy !== 'true' ? grid.ariaRowCount - 1 : null,
      pick: rowOf(grid?.querySelector('.pick[data-row]')),
      ringed: rowOf(document.querySelector('.ring.pick[data-row]')),
    };
  };
}

export async function openPage(page, url) {
  await page.goto(url);
  await page.getByRole('region', { name: 'Pick', exact: true }).waitFor();
  await page.evaluate(installReader);
  await untilIdle(page);
}

/** Drops a CSV on the page, and times it until the count, the table and the plot are of its rows. */
export async function dropFile(page, { path, rowCount }) {
  await page.evaluate((rows) => {
    const before = window.probe.shown();
    window.probe.timeDrop(() => {
      const { table, total, listed, ringed } = window.probe.shown();
      const isNew = table !== before.table || total !== before.total;
      const isDrawn = ringed && !document.querySelector('.distribution .all[d=""]');
      return isNew && total === rows && listed && isDrawn;
    });
  }, rowCount);
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
  }
  const { start, ms } = await page.evaluate(() => window.probe.timed);
  await untilIdle(page);
  const tasks = await page.evaluate(
    (since) => window.probe.tasks.flatMap((task) => (task.startTime < since ? [] : task.duration)),
    start,
  );
  return { ms, longestTaskMs: Math.max(0, ...tasks) };
}

const tableOf = (page) => page.evaluate(() => window.probe.shown().table);

/** Sets the case's objective and budgets through the link. The dragged one admits every row. */
async function setUpView(page, { objective, dragged, fixed, columns, keys }) {
  const limits = Object.entries({ ...fixed, [dragged]: max(columns[1]) });
  const link = new URLSearchParams({
    v: 1,
    table: await tableOf(page),
    ...keys,
    minimize: objective,
    [`better.${dragged}`]: 'min',
    ...Object.fromEntries(limits.map(([name, limit]) => [`max.${name}`, limit])),
  });
  await page.evaluate((hash) => (location.hash = hash), link.toString());
  await untilIdle(page);
}

/** Opens a case in the page, and takes hold of its slider. */
export async function gripSlider(page, url, benchCase) {
  await openPage(page, url);
  const before =
    benchCase.before && (await dropFile(page, benchCase.before).then(() => tableOf(page)));
  await dropFile(page, benchCase);
  await setUpView(page, { ...benchCase, keys: { ...benchCase.keys, ...(before && { before }) } });

  const handle = await page
    .getByRole('region', { name: 'Budgets' })
    .locator(`[role=slider][aria-valuenow="${max(benchCase.columns[1])}"]`)
    .elementHandle();
  const centreAfter = async (key) => {
    await handle.press(key);
    const { x, y, width, height } = await handle.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  // End is "no limit", and the left arrow then gives the largest measurement.
  const [tightest, , loosest] = [
    await centreAfter('Home'),
    await centreAfter('End'),
    await centreAfter('ArrowLeft'),
  ];
  await handle.hover();
  await page.mouse.down();
  await handle.evaluate((element) => {
    window.probe.read = () => ({ limit: Number(element.ariaValueNow), ...window.probe.shown() });
  });
  const at = (share) => ({ ...loosest, x: tightest.x + share * (loosest.x - tightest.x) });

  const scans = new Map();
  const check = async (moves) => {
    for (const { limit, count, pick, ringed } of moves) {
      if (!scans.has(limit)) scans.set(limit, plainScan(benchCase, limit));
      const right = scans.get(limit);
      deepStrictEqual({ limit, count, pick, ringed }, { limit, ...right, ringed: right.pick });
    }
    if (benchCase.shows) await page.getByText(benchCase.shows).first().waitFor({ timeout: 5000 });
  };
  // On a short table, smaller moves would seldom reach the next measurement.
  const stepPx = Math.max(STEP_PX, (loosest.x - tightest.x) / benchCase.rowCount);
  return { from: at(0.98), to: at(0.1), stepPx, check };
}

/** Megabytes held by the page and its workers, after collecting garbage. */
export function memoryMb(page) {
  return page.evaluate(
    async () => (await performance.measureUserAgentSpecificMemory()).bytes / 1e6,
  );
}

/** Gzipped kilobytes of every script that had arrived when the first pick appeared. */
export async function firstViewKb(page, url) {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!/ fit/.test(document.querySelector('[aria-label=Pick]')?.textContent)) return;
      window.pickShownAt = performance.now();
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await page.waitForFunction(() => window.pickShownAt);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name, responseEnd }) => name.endsWith('.js') && responseEnd <= window.pickShownAt)
      .map(({ name }) => name),
  );
  let bytes = 0;
  for (const script of scripts)
    bytes += gzipSync(await (await page.request.get(script)).body()).length;
  return bytes / 1000;
}
