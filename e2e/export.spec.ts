import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI } from './hosts';
import {
  download,
  HOSTILE_NAME,
  limitMemory,
  manyRuns,
  openCsv,
  openDialog,
  RUNS,
} from './sharing';
import { dragSlider, expect, expectNoAxeViolations, pickName, region, test } from './support';

/** Opens a file offline, and gives the list of what it goes on to ask for besides itself. */
async function openOffline(page, url) {
  const requests = [];
  await page.context().setOffline(true);
  page.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url()) && request.url() !== url) requests.push(request.url());
  });
  await page.goto(url);
  return requests;
}

test('an exported page works offline, and can export itself again @firefox', async ({ page }) => {
  await page.goto('./');
  await openCsv(page, RUNS);
  await limitMemory(page);
  await openDialog(page, 'Export');
  const exported = await download(page, 'Download HTML');
  expect(exported.name).toBe('runs.html');

  const requests = await openOffline(page, exported.url);
  await expect(pickName(page)).toHaveText('=medium');
  await dragSlider(page, 'Memory at most', 1);
  await expect(pickName(page)).toHaveText(HOSTILE_NAME);
  expect(requests).toEqual([]);

  await openDialog(page, 'Export');
  const again = await download(page, 'Download HTML');
  expect(Math.abs(again.bytes.length - exported.bytes.length)).toBeLessThan(1000);
  await page.goto('about:blank');
  await page.goto(again.url);
  await expect(pickName(page)).toHaveText(HOSTILE_NAME);
});

test('the command line exports a page whose simulation runs offline @firefox', async ({ page }) => {
  const path = test.info().outputPath('page.html');
  const view = ['--link', '#v=1&link=5g', '--where', 'rmse<=0.05', '--where', 'stall_share<=0'];
  execFileSync(process.execPath, [CLI, 'export', ...view, '-o', path]);
  const requests = await openOffline(page, pathToFileURL(path).href);
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
  await expect(region(page, 'Compression').getByRole('combobox')).toHaveValue('5g');
  await expect(region(page, 'Compression').locator('.lane.int8')).toHaveText('int8ρ 3');
  expect(requests).toEqual([]);
});

test('rows export as CSV and JSON, and the record gives a command with the same pick', async ({
  page,
}) => {
  await page.goto('./');
  await openCsv(page, RUNS);
  await limitMemory(page);
  const dialog = await openDialog(page, 'Export');

  const csv = await download(page, 'Configs that fit as CSV');
  expect(csv.bytes.toString()).toBe(
    `config,latency_ms,memory_mb\r\nsmall,30,100\r\n"'=medium",20,200\r\nwasteful,40,150\r\n`,
  );
  const front = JSON.parse((await download(page, 'Pareto front as JSON')).bytes.toString());
  expect(front.map(({ config }) => config)).toEqual(['small', '=medium']);

  await dialog.getByRole('button', { name: 'Show record' }).click();
  const record = (await download(page, 'Download Markdown')).bytes.toString();
  await expect(dialog.getByRole('textbox', { name: 'Decision record' })).toHaveValue(record);
  await expectNoAxeViolations(page);
  const cwd = test.info().outputPath('ci');
  mkdirSync(cwd);
  writeFileSync(resolve(cwd, 'runs.csv'), RUNS);
  const script = `paretoscope() { "$NODE" "$CLI" "$@"; }\n${record.match(/```sh\n(.*)```/s)[1]}`;
  const env = { NODE: process.execPath, CLI: resolve(CLI) };
  const answer = execFileSync('/bin/sh', ['-c', script], { cwd, env, encoding: 'utf8' });
  expect(answer).toContain('Pick: =medium\n3 of 4 fit');
});

test('a plot exports as SVG and PNG from any tab @firefox', async ({ page }) => {
  await page.goto('./#tab=why&plots=2');
  await openDialog(page, 'Export');
  const png = (await download(page, 'Plot 1 as PNG')).bytes;
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1600]);

  await page.goto((await download(page, 'Plot 2 as SVG')).url);
  await expect(page.locator('.mark[data-row]')).toHaveCount(27);
  await expect(page.locator('[data-row].fits')).toHaveCount(9);
  await expect(page.locator('.mark[data-row="7"]')).toHaveCSS('fill', 'rgb(0, 114, 178)');
  for (const words of [
    'Pick: bf16 · 10 steps · horizon 50',
    'Latency (ms/action)',
    'int4',
    'Pareto',
  ]) {
    await expect(page.locator('text', { hasText: words }).first()).toBeInViewport();
  }
});

test("a large table's plot holds its points as an image", async ({ page }) => {
  await page.goto('./');
  await openCsv(page, manyRuns(40_000));
  await openDialog(page, 'Export');
  await page.goto((await download(page, 'Plot as SVG')).url);
  const href = await page.locator('image').getAttribute('href');
  // An empty canvas of that size packs into far less.
  expect(href.length).toBeGreaterThan(30_000);
});

test('a long name is whole in an exported plot, and no text leaves the picture', async ({
  page,
}) => {
  const name = `example-org/${'WIDE-Mixture-of-Models-'.repeat(6)}fp8`;
  await page.goto('./');
  await openCsv(page, `config,throughput,latency_ms\n${name},90,1\nslow,10,2\nslower,5,3`);
  await openDialog(page, 'Export');
  await page.goto((await download(page, 'Plot as SVG')).url);
  const texts = page.locator('text');
  expect((await texts.allTextContents()).join('')).toContain(name);
  const outside = await texts.evaluateAll((all) => {
    const picture = document.documentElement.getBoundingClientRect();
    const leaves = ({ left, right }) => left < picture.left || right > picture.right;
    return all
      .filter((each) => leaves(each.getBoundingClientRect()))
      .map((each) => each.textContent);
  });
  expect(outside).toEqual([]);
  await expect(page.locator('.of-pick text')).toHaveCSS('text-anchor', 'middle');
});
