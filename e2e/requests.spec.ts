import { EMPTY, jsonLines, replies, vllmRun } from '../test/requests';
import { chooseFiles, file } from './files';
import { openDialog } from './sharing';
import {
  dragSlider,
  expect,
  expectNoAxeViolations,
  linkOf,
  pickName,
  region,
  slider,
  test,
  typeLimit,
} from './support';

const RUNS = jsonLines([
  vllmRun(replies(100, 100, 100, 900), { label: 'quick', duration: 2 }),
  vllmRun(replies(300, 300, 300, 300), { label: 'steady', duration: 2.5 }),
  vllmRun([...replies(50, 50), EMPTY, EMPTY], { label: 'lossy', duration: 1 }),
]);
const TTFT = 'TTFT of a request at most';

const offer = (page) => page.getByRole('button', { name: 'Count those that meet your limits' });
const requestsTab = (page) => page.getByRole('tab', { name: 'Requests' });

async function openWithLimit(page, ms) {
  await page.goto('');
  await chooseFiles(page, [file('runs.jsonl', RUNS)]);
  await offer(page).click();
  await typeLimit(page, TTFT, ms);
}

test('a table without requests shows nothing of them', async ({ page }) => {
  await page.goto('#tab=requests');
  await expect(page.getByRole('tab', { name: 'Plot', selected: true })).toBeVisible();
  await expect(requestsTab(page).or(offer(page))).toHaveCount(0);
});

test('a limit moves the pick and its plot, and outlives a reload', async ({ page }) => {
  await openWithLimit(page, '200');
  const plot = page.getByRole('tabpanel', { name: 'Requests' });
  await expect(pickName(page)).toHaveText('quick');
  await expect(plot).toContainText('75% good1.5 req/s');
  await expect(
    plot.getByRole('img', { name: 'TTFT, within 200 ms: pick 75%, rival 0%' }),
  ).toBeVisible();
  await plot.getByRole('combobox', { name: 'Rival' }).selectOption({ label: 'lossy' });
  await expect(
    plot.getByRole('img', { name: 'TTFT, within 200 ms: pick 75%, rival 50%' }),
  ).toBeVisible();
  await expectNoAxeViolations(page);

  await dragSlider(page, TTFT, 0.78);
  await expect(pickName(page)).toHaveText('steady');
  await typeLimit(page, 'Attainment at least', '0.5');
  await expect(pickName(page)).toHaveText('lossy');
  await expect.poll(() => linkOf(page).get('min.attainment')).toBe('0.5');

  await page.reload();
  await expect(pickName(page)).toHaveText('lossy');
  await slider(page, TTFT).press('End');
  await expect(region(page, 'Pick')).toContainText('3 of 3 fit');

  await page.getByRole('button', { name: 'Remove the limits on each request' }).click();
  await expect(offer(page)).toBeVisible();
  await expect(region(page, 'Configs')).not.toContainText('Goodput');
});

test('a link gives the same pick, with its limits fixed', async ({ page, browser }) => {
  await openWithLimit(page, '200');
  const dialog = await openDialog(page, 'Share');
  await expect(dialog).toContainText('the times of single requests');
  const link = await dialog.getByRole('textbox').first().inputValue();

  const other = await browser.newPage();
  await other.goto(link);
  await expect(pickName(other)).toHaveText('quick');
  await expect(region(other, 'Budgets')).toContainText(
    'are for requests with TTFT ≤ 200 ms. The limits are fixed',
  );
  await expect(slider(other, TTFT).or(requestsTab(other))).toHaveCount(0);
  await other.close();
});
