import { readFileSync } from 'node:fs';
import { allThatIsIn } from '../test/unpacking';
import { chooseFiles, dropPaths, file } from './files';
import { test } from './hosts';
import { download, openDialog } from './sharing';
import {
  expect,
  expectNoAxeViolations,
  linkOf,
  openTab,
  pickName,
  region,
  typeLimit,
} from './support';

const CASES = 'test/fixtures/cases/keeping';
const notes = (page) => region(page, 'Notes on the table');

test('the same file in a new tab has its view', async ({ page, context }) => {
  await page.goto('./');
  await chooseFiles(page, `${CASES}/same-file.csv`);
  await typeLimit(page, 'Memory at most', '250');
  await expect(pickName(page)).toHaveText('b');
  await expect.poll(() => linkOf(page).has('max.memory_mb')).toBe(true);
  await page.reload();
  const tab = await context.newPage();
  await tab.goto('./');
  await chooseFiles(tab, `${CASES}/same-file.csv`);
  await expect(pickName(tab)).toHaveText('b');
});

test('prices stay when their way is switched and back', async ({ page }) => {
  await page.goto('./');
  await chooseFiles(
    page,
    file('runs.csv', 'gpu,num_gpus,request_throughput,mean_ttft_ms\nada,1,10,50\nhopper,2,30,40\n'),
  );
  await expect(pickName(page)).toContainText(/ada|hopper/);
  await expect(page).toHaveURL(/table=/);
  await page.goto(
    `${page.url()}&size.demand=100&size.price=gpu:ada%3D1,hopper%3D4&minimize=usd_per_month`,
  );
  await page.getByRole('button', { name: /prices/i }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Prices go by').selectOption('for all rows');
  await expect(dialog).toContainText('The prices for each GPU apply until you enter one here.');
  await dialog.getByLabel('Price', { exact: true }).fill('2');
  await dialog.getByLabel('Price', { exact: true }).press('Enter');
  await dialog.getByLabel('Prices go by').selectOption('gpu');
  await expect(dialog.getByLabel('hopper')).toHaveValue('4');
  await expect.poll(() => linkOf(page).get('size.price')).toBe('gpu:ada=1,hopper=4');
});

test('a double click takes one offer', async ({ page }) => {
  await page.goto('./#v=2&max.rmse=0.01&tab=why');
  const why = await openTab(page, 'Why');
  const offer = why.locator('.offer').first();
  const [, limit] = /≤ ([\d.]+)/.exec(await offer.textContent());
  await offer.dblclick({ delay: 60 });
  await expect.poll(() => Number(linkOf(page).get('max.rmse'))).toBeCloseTo(Number(limit), 3);
  await expect(region(page, 'Budgets').getByRole('textbox', { name: 'Error at most' })).toHaveValue(
    limit,
  );
});

const runsOf = (head, counters) =>
  [
    `config,${head},latency_ms`,
    ...['a', 'b'].flatMap((config, at) =>
      counters.map(
        (counter, run) => `${config},${counter},${run === 0 ? 900 - 800 * at : 10 + 10 * at}`,
      ),
    ),
  ].join('\n');

for (const [name, text, first] of [
  ['words', runsOf('run', ['first', 'second', 'third']), 'first'],
  [
    'twenty',
    runsOf(
      'repeat',
      Array.from({ length: 20 }, (_, at) => at + 100),
    ),
    '100',
  ],
  ['two columns', runsOf('seed,repeat', ['7,1', '7,2', '8,2', '8,3']), '1'],
]) {
  test(`a warm-up can be unticked where repeats are ${name}`, async ({ page }) => {
    await page.goto('./');
    await chooseFiles(page, file('runs.csv', text));
    await expect(pickName(page)).toHaveText('b');
    if (name === 'twenty') await notes(page).getByRole('button', { name: 'all 20' }).click();
    await notes(page).getByRole('checkbox', { name: first, exact: true }).uncheck();
    await expect(pickName(page)).toHaveText('a');
  });
}

test('an export holds nothing of the table before, unless that is ticked', async ({ page }) => {
  await page.goto('./?token=SECRET');
  await chooseFiles(page, `${CASES}/cleaned/internal.csv`);
  await typeLimit(page, 'Contract price at most', '50000');
  await chooseFiles(page, `${CASES}/cleaned/public.csv`);
  await expect(region(page, 'What changed')).toContainText('The old table is internal.csv');
  const dialog = await openDialog(page, 'Export');
  await expect(region(page, 'What is shared')).toContainText('2 rows and 3 columns of public.csv');
  await expectNoAxeViolations(page);
  const exported = async () =>
    allThatIsIn((await download(page, 'Download HTML')).bytes.toString());
  expect(await exported()).not.toMatch(/internal\.csv|Globex|unreleased|contract_price/);
  await dialog.getByRole('button', { name: 'Show record' }).click();
  await expect(dialog.getByLabel('Decision record')).toHaveValue(/cannot be compared/);
  expect(allThatIsIn(await dialog.getByLabel('Decision record').inputValue())).not.toMatch(
    /SECRET|Globex|contract_price/,
  );
  await dialog.getByRole('checkbox', { name: /^Include everything/ }).check();
  expect(await exported()).toContain('Globex');
});

test('an error about a dropped file shows over an open dialog', async ({ page }) => {
  await page.goto('./');
  const dialog = await openDialog(page, 'Share');
  await dropPaths(page, [`${process.cwd()}/.npmrc`], { invitation: null });
  await expect(dialog.getByRole('alert')).toContainText('Nothing was opened.');
  await dialog.getByRole('button', { name: 'Dismiss' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
});

test.describe('where a request fails', () => {
  test.use({ expectedErrors: /ERR_FAILED|404|dynamically imported/ });

  test("without a dialog's script, the page stays in use", async ({ page }) => {
    await page.route(/ColumnsDialog.*\.js/, (route) => route.abort());
    await page.goto('./');
    await page.getByRole('button', { name: 'Columns' }).click();
    await expect(page.getByRole('alert')).toContainText('could not be shown');
    await typeLimit(page, 'Staleness at most', '0');
    await expect(pickName(page)).toContainText('horizon 1');
  });

  test('an embed tells its host that its table did not open', async ({ page, staticHost }) => {
    const host = `<link rel="icon" href="data:,"><script>var heard = []; addEventListener('message', ({ data }) => heard.push(data));</script>
      <iframe src="standalone.html#data=gone.csv&embed=1"></iframe><iframe src="standalone.html#data=lucky.csv&embed=1"></iframe>`;
    const files = {
      'host.html': host,
      'lucky.csv': readFileSync('test/fixtures/cases/answers/lucky.csv'),
    };
    await page.goto(`${await staticHost({ files })}host.html`);
    const heard = () => page.evaluate(() => window.heard);
    await expect.poll(heard).toContainEqual(
      expect.objectContaining({
        type: 'error',
        message: expect.stringContaining('could not be opened'),
      }),
    );
    await expect.poll(heard).toContainEqual(expect.objectContaining({ type: 'ready' }));
    await page.evaluate(() => frames[1].postMessage({ paretoscope: 1, type: 'get-pick' }, '*'));
    await expect.poll(heard).toContainEqual(
      expect.objectContaining({
        type: 'pick',
        rows: 2,
        warnings: [expect.stringContaining('a guess')],
      }),
    );
  });
});

test('benchmarks that were taken for workloads compete in one click, and are then ranked', async ({
  page,
}) => {
  const times = { deque: 30.5, list: 12.5, vector: 20.5 };
  const rows = Object.entries(times).flatMap(([name, ms]) =>
    [1, 2].map((run) => [name, run, ms + run / 10]),
  );
  await page.goto('./');
  await chooseFiles(page, file('lists.csv', ['benchmark,run,time_ms', ...rows].join('\n')));
  await expect(page.getByRole('banner')).toContainText('1 config from 2 of 6 runs');
  await notes(page).getByRole('button', { name: 'Let them compete' }).click();
  await expect(pickName(page)).toHaveText('list');
  const plot = page.getByRole('figure', { name: 'Configs against Time' });
  await expect(plot.locator('.plot-axes text[text-anchor=end]')).toHaveText([
    'list',
    'vector',
    'deque',
  ]);
  await expectNoAxeViolations(page);
});
