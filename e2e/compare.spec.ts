import { readFileSync } from 'node:fs';
import { chooseFiles, file } from './files';
import { download, openDialog } from './sharing';
import {
  expect,
  expectNoAxeViolations,
  linkOf,
  pickName,
  region,
  test,
  typeLimit,
} from './support';

const HEAD = 'config,latency_ms,memory_mb\n';
const OLD = file('old.csv', `${HEAD}slim,30,100\nquick,10,900\nmiddle,20,400\ngone,40,300\n`);
const NEW = file('new.csv', `${HEAD}middle,20,580\nfresh,50,50\nquick,10,900\nslim,24,100\n`);
const REASON = 'middle no longer fits: Memory is now 580 MB, over the limit of 500 MB.';

test('an updated file says whether the decision holds, also after a reload and in the export', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await chooseFiles(page, OLD);
  await expect(pickName(page)).toHaveText('quick');
  await typeLimit(page, 'Memory at most', '500');
  await expect(pickName(page)).toHaveText('middle');
  await chooseFiles(page, NEW);
  const comparison = region(page, 'What changed');
  await expect(comparison).toContainText(
    `${REASON} No noise was measured, so the limit alone decides. The pick is now slim.`,
  );
  await expect(comparison).toContainText('kept from old.csv');
  await expect(page.locator('[data-plot="1"] .move.worse')).toHaveCount(1);
  await expect(page.locator('[data-plot="1"] .move.better')).toHaveCount(1);

  await comparison.getByRole('button', { name: 'Show the changes' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('tbody td:last-child')).toHaveText(['+45% worse', '-20% better']);
  await expect(dialog).toContainText(/1 config added\s*fresh\s*1 config removed\s*gone/);
  await expectNoAxeViolations(page);
  await page.keyboard.press('Escape');

  await expect.poll(() => linkOf(page).has('before')).toBe(true);
  await page.reload();
  await expect(comparison).toContainText(REASON);
  const exporting = await openDialog(page, 'Export');
  await exporting.getByRole('button', { name: 'Show record' }).click();
  await exporting.getByRole('checkbox', { name: /^Include everything: the old table/ }).check();
  await expect(exporting.getByLabel('Decision record')).toHaveValue(/old\.csv.*no longer holds/);
  const { url } = await download(page, 'Download HTML');
  const colleague = await browser.newPage();
  await colleague.goto(url);
  await expect(region(colleague, 'What changed')).toContainText(REASON);
  await colleague.close();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: /^old/ }).click();
  await expect(pickName(page)).toHaveText('middle');
  await expect(comparison).toBeHidden();
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: 'Compare with new.csv' }).click();
  await expect(comparison).toContainText('slim is 25% worse on Latency');
});

test('the verdict follows a change of the groups', async ({ page }) => {
  const results = (name, onPhone) =>
    file(name, `config,device,latency_ms\na,server,10\nb,server,20\nc,phone,${onPhone}\n`);
  await page.goto('./');
  await chooseFiles(page, results('old.csv', 50));
  await expect(pickName(page)).toContainText('a');
  await expect(page).toHaveURL(/table=/);
  await chooseFiles(page, results('new.csv', 90));
  const comparison = region(page, 'What changed');
  await expect(comparison).toContainText('The decision holds');

  await expect(page).toHaveURL(/before=/);
  await page.goto(`${page.url()}&group=device`);
  await expect(comparison).toContainText(/no longer holds.*For phone/);
});

test('a loss that noise could explain is unsure, and says what would settle it', async ({
  page,
}) => {
  const results = (age) =>
    file(`${age}.csv`, readFileSync(`test/fixtures/cases/verdict/wild-run/${age}.csv`, 'utf8'));
  await page.goto('./');
  await chooseFiles(page, results('old'));
  await expect(pickName(page)).toHaveText('a');
  await chooseFiles(page, results('new'));
  const comparison = region(page, 'What changed');
  await expect(comparison).toContainText(/Unsure whether the decision holds.*more runs/);
  await expectNoAxeViolations(page);
  const exporting = await openDialog(page, 'Export');
  await exporting.getByRole('button', { name: 'Show record' }).click();
  await exporting.getByRole('checkbox', { name: /^Include everything: the old table/ }).check();
  await expect(exporting.getByLabel('Decision record')).toHaveValue(/old\.csv.*Unsure whether/);
});
