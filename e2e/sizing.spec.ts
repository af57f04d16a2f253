import { fileURLToPath } from 'node:url';
import { dropPaths, pasteText } from './files';
import {
  chooseObjective,
  expect,
  expectNoAxeViolations,
  linkOf,
  pickName,
  region,
  test,
  typeLimit,
} from './support';

const SWEEPS = fileURLToPath(new URL('../test/fixtures/sizing', import.meta.url));
const demandField = (page) => page.getByLabel('How many requests a second must it serve?');

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

test('a dropped folder of sweeps becomes a priced fleet and an estimate, with no formula', async ({
  page,
  browserName,
}) => {
  test.skip(browserName !== 'chromium', 'A drag from the disk needs Chromium.');
  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  await expect(demandField(page)).toHaveCount(0);
  await dropPaths(page, [SWEEPS]);
  await page
    .getByLabel('Workload', { exact: true })
    .selectOption({ label: 'workload 8k1k (11 runs)' });
  const plot = page.locator('[data-plot="1"]');
  await expect(plot.locator('.curve:not(.followed)')).toHaveCount(3);
  await typeLimit(page, 'Median interactivity at least', '49');

  await enter(demandField(page), '-3');
  await expect(page.getByRole('alert')).toContainText('A demand is above 0');
  await enter(demandField(page), '100');
  await page.getByRole('button', { name: 'Add prices' }).click();
  const dialog = page.getByRole('dialog');
  await enter(dialog.getByLabel('h100'), '1.9');
  await enter(dialog.getByLabel('b200'), '5');
  await expectNoAxeViolations(page);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(region(page, 'Notes on the table')).toContainText('no price for hw mi300x');
  await chooseObjective(page, 'usd_per_mtok');

  const answer = region(page, 'Pick');
  await expect(pickName(page)).toContainText('h100 · TP 2 · concurrency 16');
  await expect(answer).toContainText('125 replicas, 250 GPUs, $346,750 a month');
  await expect(region(page, 'Configs')).toContainText('365,000');

  await page.getByRole('button', { name: 'Estimate between them' }).click();
  await expect(answer).toContainText(/b200 · TP 1 · concurrency 26.*about 79 GPUs/);
  await expect(plot.locator('.plot-layer .estimate-mark')).toBeVisible();
  await expect.poll(() => linkOf(page).get('estimate')).toBe('1');
  expect(linkOf(page).get('size.price')).toBe('hw:b200=5,h100=1.9');
  await answer.getByRole('button', { name: 'Run to confirm' }).click();
  await expect(dialog).toContainText('between the runs at conc 16 and 64, not measured');
});

test('a run that did not keep up is marked, and sized by the rate that it achieved', async ({
  page,
}) => {
  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  await pasteText(
    page,
    'request_rate,output_throughput,p99_ttft_ms,request_throughput\n0.5,250,100,0.5\n1,480,400,0.96\n2,500,1600,1',
  );
  await expect(pickName(page)).toHaveText('request rate 2');
  await expect(page.locator('[data-plot="1"] .plot-layer .caveat-mark')).toHaveCount(1);
  const grid = region(page, 'Configs');
  await expect(grid.getByRole('img', { name: /offered 2 req\/s and served 1/ })).toBeVisible();
  await expect(grid.getByRole('columnheader', { name: /Request throughput/ })).toBeVisible();

  await enter(demandField(page), '10');
  await page.getByRole('button', { name: 'On how many GPUs?' }).click();
  await enter(page.getByLabel('Requests a second it serves'), 'request_rate');
  await expect(page.getByRole('dialog')).toContainText('is the rate that was offered');
  await enter(page.getByLabel('GPUs in one replica'), '4');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(region(page, 'Pick')).toContainText('10 replicas, 40 GPUs');
});

test('where no column gives the rate of a replica, the page asks for it', async ({ page }) => {
  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  await pasteText(page, 'concurrency,gpu_latency_ms,Durchgang\n1,21,5\n8,28,25.5\n32,52,60');
  await enter(demandField(page), '100');
  await page.getByRole('button', { name: 'How many does one replica serve?' }).click();
  await enter(page.getByLabel('Requests a second it serves'), 'Durchgang');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(region(page, 'Pick')).toContainText('20 replicas');
});
