import { createServer } from 'node:http';
import { LINK, revive, STORED } from '../test/fixtures/v1/version1';
import { chooseFiles, file, RUNS, storeRecords } from './files';
import { expect, expectNoAxeViolations, pickName, region, test } from './support';

/** Notes whether the built-in table is ever in the page, be it for one frame. */
async function watchForBuiltin(page) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawBuiltin ||= /L4 deploy|of 27/.test(document.body?.textContent);
    }).observe(document, { childList: true, subtree: true, characterData: true });
  });
  return () => page.evaluate(() => window.sawBuiltin);
}

test('a damaged link is an error, and never shows the built-in table', async ({ page }) => {
  const sawBuiltin = await watchForBuiltin(page);

  const at = LINK.length - 100;
  const altered = LINK.slice(0, at) + (LINK[at] === 'A' ? 'B' : 'A') + LINK.slice(at + 1);
  for (const [fragment, message] of [
    [LINK.slice(0, -1), 'cut short or altered'],
    [LINK.slice(0, LINK.indexOf('&packed')), 'not in this browser'],
    [altered, 'cut short or altered'],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(region(page, 'Pick')).toBeHidden();
  }
  await expectNoAxeViolations(page);
  await page.goto(`./#${LINK}`);
  await expect(region(page, 'Pick')).toBeVisible();
  expect(await sawBuiltin()).toBe(false);

  await page.goBack();
  await page.getByRole('button', { name: 'Show the built-in table' }).click();
  await expect(region(page, 'Pick')).toContainText('9 of 27 fit');
  expect(await sawBuiltin()).toBe(true);
});

test('an address that only names its table opens elsewhere once given the same file', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await chooseFiles(page, file('runs.csv', RUNS));
  await expect(page).toHaveURL(/table=/);

  const colleague = await browser.newPage();
  await colleague.goto(`${page.url()}&max.memory_mb=100`);
  const chooser = colleague.waitForEvent('filechooser');
  await colleague.getByRole('button', { name: 'Choose files' }).click();
  await (await chooser).setFiles(file('copy.csv', RUNS));
  await expect(region(colleague, 'Pick')).toContainText('slim');
  await colleague.close();
});

test('a table beside the page loads at once', async ({ page }) => {
  await page.route('**/tools/paretoscope/runs.csv', (route) => route.fulfill({ body: RUNS }));
  await page.goto('./#data=runs.csv&max.memory_mb=400');
  await expect(region(page, 'Pick')).toContainText('middle');
});

test('another origin is asked only after consent, and gets no cookie or referrer', async ({
  page,
  context,
}) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.headers);
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(RUNS);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    const origin = `http://127.0.0.1:${server.address().port}`;
    await context.addCookies([{ url: origin, name: 'login', value: 'private' }]);
    await page.goto(`./#data=${origin}/runs.csv`);
    await expect(page.getByRole('alert')).toContainText(`${origin}/runs.csv`);
    await expectNoAxeViolations(page);
    expect(requests).toEqual([]);
    await page.getByRole('button', { name: 'Load the table' }).click();
    await expect(region(page, 'Pick')).toContainText('quick');
    expect(requests.map(({ cookie, referer }) => [cookie, referer])).toEqual([
      [undefined, undefined],
    ]);
  } finally {
    server.close();
  }
});

test('a table that format version 1 stored is listed, and opens', async ({ page }) => {
  await page.goto('./');
  const [[aboutKey, about], [tableKey, saved]] = Object.entries(STORED);
  const table = await page.evaluateHandle(revive, saved);
  await storeRecords(page, [
    [aboutKey, about],
    [tableKey, table],
  ]);
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: /^Arm policy sweep/ }).click();
  await expect(pickName(page)).toHaveText('int8 · horizon 25');
});

test('the notes on a table offer one workload, and list its warnings and failed runs', async ({
  page,
}) => {
  await page.goto(`./#${LINK.match(/(table|packed)=[^&]*/g).join('&')}`);
  const notes = region(page, 'Notes on the table');
  await expect(notes).toContainText('One of 3 workloads is in scope');
  await expect(pickName(page)).toHaveText('int8 · horizon 25');
  await notes.getByRole('button', { name: 'Pick for each' }).click();
  const picks = page.getByRole('table', { name: 'The pick of each workload' });
  await expect(picks.getByRole('row')).toHaveText([
    /Workload/,
    /cameras 2.*int8/,
    /cameras 3.*int4/,
    /Nothing fits/,
  ]);
  await picks.getByRole('button', { name: 'cameras 3' }).click();
  await expect(pickName(page)).toHaveText('int4 · horizon 25');
  await expectNoAxeViolations(page);
  await notes.getByRole('button', { name: '1 failed run' }).click();
  await expect(page.getByRole('dialog')).toContainText(/line 6: "#DIV.*Every request failed/);
});
