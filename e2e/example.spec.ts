import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { chooseFiles, file } from './files';
import { download, openDialog } from './sharing';
import { expect, expectNoAxeViolations, linkOf, pickName, region, test } from './support';

const PICK = 'fp8 · concurrency 64';
const INVENTED = 'These figures are invented';

async function openExample(page, name = 'Serving a chat model') {
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name }).click();
}

async function expectExample(page) {
  await expect(pickName(page)).toHaveText(PICK);
  await expect(region(page, 'Notes on the table')).toContainText(INVENTED);
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/measured/i);
}

test('the example loads only when asked for, and goes as the guide says @firefox', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => /examples/.test(request.url()) && requests.push(request.url()));
  await page.goto('./');
  await openDialog(page, 'Open');
  expect(requests).toEqual([]);
  await page.getByRole('button', { name: 'Serving a chat model' }).click();
  await expectExample(page);
  expect(requests).toHaveLength(1);
  await expect(page.getByRole('banner')).toContainText(
    'serving (invented) · 18 configs from 54 runs',
  );
  await expect(region(page, 'Pick')).toContainText('9 of 18 fit');
  await expect(region(page, 'Pick')).toContainText('2181 tok/s, 17% higher');

  await page.getByLabel('How many requests a second must it serve?').pressSequentially('100');
  await page.keyboard.press('Enter');
  await expect(page.getByText('14 replicas').first()).toBeVisible();

  await openExample(page, 'The same, after an upgrade');
  await expect(page.getByText('The decision no longer holds.')).toBeVisible();
  await expect(pickName(page)).toHaveText('fp8 · concurrency 32');
  await expect(region(page, 'Notes on the table')).toContainText(INVENTED);
});

test('whatever leaves the page says that the example is invented', async ({ page, browser }) => {
  await page.goto('./');
  await openExample(page);
  await expectExample(page);
  await expectNoAxeViolations(page);

  const share = await openDialog(page, 'Share');
  const link = await share.getByRole('textbox').first().inputValue();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await expectExample(elsewhere);
  await elsewhere.goto(`${link}&embed=1`);
  await expectExample(elsewhere);
  await page.keyboard.press('Escape');

  await openDialog(page, 'Export');
  await page.getByRole('button', { name: 'Show record' }).click();
  const record = String((await download(page, 'Download Markdown')).bytes);
  expect(record).toContain(INVENTED);
  expect(record).not.toMatch(/\bmeasured/i);
  expect(String((await download(page, 'Plot 1 as SVG')).bytes)).toContain(INVENTED);
  expect(String((await download(page, 'Configs that fit as CSV')).bytes)).toContain(',invented');
  await elsewhere.goto((await download(page, 'Download HTML')).url);
  await expectExample(elsewhere);
});

test('the single file holds the example', async ({ page }) => {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL('dist/standalone.html').href);
  await openExample(page);
  await expectExample(page);
});

test('results that look like the example take nothing from it', async ({ page }) => {
  await page.goto('./');
  await openExample(page);
  await expectExample(page);
  const own = (name) =>
    readFileSync(`examples/serving/${name}`, 'utf8').replace(/,(figures|invented)$/gm, '');
  await chooseFiles(
    page,
    ['speed.csv', 'accuracy.csv'].map((name) => file(name, own(name))),
  );
  await expect(region(page, 'Pick')).toContainText('18 of 18 fit');
  await expect(page.getByText(INVENTED)).toBeHidden();
  expect(linkOf(page).has('before')).toBe(false);
});
