import { LINKS, revive, STORED } from '../test/fixtures/v2/version2';
import { storeRecords } from './files';
import { expect, pickName, region, test } from './support';

async function expectDecision(page) {
  await expect(pickName(page)).toContainText('fp8');
  await expect(region(page, 'Pick')).toContainText('10 replicas, 20 GPUs, $43,800 a month');
}

test('a link of format version 2 opens', async ({ page }) => {
  await page.goto(`./#${LINKS.shared}`);
  await expectDecision(page);
});

test('a table that format version 2 stored is listed, and opens in its last view', async ({
  page,
}) => {
  await page.goto('./');
  const [about, [tableKey, saved], view] = Object.entries(STORED);
  const table = await page.evaluateHandle(revive, saved);
  await storeRecords(page, [about, [tableKey, table], view]);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: /^results/ }).click();
  await expectDecision(page);
  await expect(page.getByRole('tab', { name: 'Requests' })).toBeVisible();
});
