// Whatever the page shows is true of the open table and view, and of no earlier one.
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { chooseFiles, dropPaths, file } from './files';
import { CLI } from './hosts';
import { download, openDialog } from './sharing';
import {
  chooseObjective,
  expect,
  linkOf,
  openTab,
  pickName,
  pointAtBudget,
  region,
  slider,
  test,
  typeLimit,
  VIEWS,
} from './support';

async function openText(page, text, name = 'runs.csv') {
  await chooseFiles(page, file(name, text));
  await expect(page.getByRole('banner')).toContainText(name.slice(-6));
}

/** The pick's row in Configs, by heading: each cell as it is shown and in full, and its key. */
const pickedCells = (page) =>
  region(page, 'Configs').evaluate((configs) => {
    const cells = configs.querySelectorAll('tr.pick td:not(.name, .status)');
    const headings = configs.querySelectorAll('th:not(.name, .status) span');
    const pairs = [...cells].map((cell, at) => [
      headings[at].textContent,
      [cell.textContent, cell.title, headings[at].parentElement.title.split(':')[0]],
    ]);
    return Object.fromEntries(pairs);
  });

test('a second file that ranks alike shows its own cells, under fresh controls', async ({
  page,
}) => {
  const runs = (a, b) => `name,latency_ms,memory_mb,power_w\nalpha,${a},311,71\nbeta,${b},122,82`;
  await page.goto('./');
  await openText(page, runs(4.5, 6.5), 'monday.csv');
  await pointAtBudget(page, 'Memory');
  await page.getByRole('button', { name: 'Limit Memory on both sides' }).click();
  await page.getByRole('textbox', { name: 'Power at most' }).fill('much');
  await openText(page, runs(5.25, 7.25), 'friday.csv');
  await expect
    .poll(() => pickedCells(page))
    .toMatchObject({ Latency: ['5.25', '5.25', 'latency_ms'] });
  await expect(slider(page, 'Memory at least')).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Power at most' })).toHaveValue('');
});

test('a folder of vLLM results gives one answer in the page and on the command line', async ({
  page,
}) => {
  const folder = resolve('test/fixtures/vllm/sweep');
  const expectSameAnswer = async (...headings) => {
    await expect(async () => {
      const args = [CLI, 'pick', folder, '--json', '--link', page.url()];
      const { pick, feasible, rows } = JSON.parse(
        execFileSync(process.execPath, args, { stdio: 'pipe' }),
      );
      const cells = await pickedCells(page);
      expect(await page.locator('.pick-count').innerText()).toBe(`${feasible} of ${rows} fit`);
      expect(Object.keys(cells)).toEqual(
        expect.arrayContaining(['Output throughput', ...headings]),
      );
      expect(await page.locator('tr.pick .name').textContent()).toContain(
        `${pick['file.variant']} · max concurrency ${pick.max_concurrency}`,
      );
      for (const [heading, [cell, inFull, key]] of Object.entries(cells)) {
        const value = pick[key];
        expect([+cell.replaceAll(',', ''), +inFull], heading).toEqual([
          +value.toPrecision(4),
          value,
        ]);
      }
    }).toPass({ timeout: 30_000 });
  };

  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  await dropPaths(page, [folder]);
  await typeLimit(page, 'p99 TTFT at most', '1500');
  await expectSameAnswer('p99 TTFT');

  await page.getByRole('button', { name: 'Add a budget' }).click();
  await page.getByRole('button', { name: /^Median TPOT/ }).click();
  await expectSameAnswer('Median TPOT');

  await region(page, 'SLO cost').getByRole('button', { name: 'Set targets' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'SLO cost', exact: true }).click();
  await page.keyboard.press('Escape');
  await expectSameAnswer('Median TPOT', 'SLO cost');
  const before = await pickName(page).innerText();
  await typeLimit(
    page,
    'Median TPOT at most',
    String((await pickedCells(page))['Median TPOT'][1] - 1),
  );
  await expect(pickName(page)).not.toHaveText(before);
  await expectSameAnswer('Median TPOT', 'SLO cost');
});

test('after a direction is flipped, the strip is that of the limit in force', async ({ page }) => {
  await page.goto('./');
  await chooseFiles(page, 'test/fixtures/configs/directions.csv');
  await typeLimit(page, 'Memory at most', '2200');
  const columns = await openDialog(page, 'Columns');
  await columns.getByLabel('Better direction of memory_mb').selectOption('max');
  await page.keyboard.press('Escape');
  await pointAtBudget(page, 'Memory');
  const strip = page.getByRole('img', { name: /^Winners by Memory/ });
  await expect(strip).toHaveAccessibleName(/ up: /);
  await typeLimit(page, 'Memory at most', '');
  await typeLimit(page, 'Memory at least', '1000');
  await expect(strip).toHaveAccessibleName(/^[^:]* down: /);
  await expect(strip.locator('.is-pick')).toHaveAttribute(
    'title',
    new RegExp(await pickName(page).innerText()),
  );
});

test('groups of a large table follow an objective that has gaps', async ({ page }) => {
  // The fastest config of each GPU has no accuracy.
  const rows = Array.from(
    { length: 600 },
    (_, row) => `e${row},g${row % 2},${row + 1},${row < 2 ? '' : row}`,
  );
  await page.goto('./');
  await openText(page, ['engine,gpu,latency_ms,accuracy', ...rows].join('\n'));
  await page.goto(`./#v=1&table=${linkOf(page).get('table')}&minimize=latency_ms&group=gpu`);
  const groups = await openTab(page, 'Groups');
  await expect(groups.getByRole('row', { name: /g0/ })).toContainText('1 ms the pick');
  await chooseObjective(page, 'accuracy');
  await expect(groups.getByRole('row', { name: /g1/ })).toContainText('599 the pick');
});

test('a figure typed as it is shown admits the row that shows it', async ({ page }) => {
  await page.goto('./');
  await openText(page, 'name,latency_ms,a,b\nquick,1,1,3\nother,2,2,3\nround,3,500.0001,1');
  await page.goto(`${page.url()}&calc.ratio=a/b&show=ratio&show=a`);
  for (const figure of ['0.3333', '0.333333']) {
    await typeLimit(page, 'ratio at most', figure);
    await expect(region(page, 'Pick')).toContainText('1 of 3 fit');
    await expect(pickName(page)).toContainText('quick');
    await typeLimit(page, 'ratio at most', '');
    await expect(region(page, 'Pick')).toContainText('3 of 3 fit');
  }
  await typeLimit(page, 'a at most', '500');
  await expect(region(page, 'Pick')).toContainText('2 of 3 fit');
});

test('the Pick says when others tie with it, and what decided', async ({ page }) => {
  await page.goto('./#v=1&minimize=weight_mb');
  const sentence = 'Ties with 8 others on Footprint; Latency decides.';
  await expect(region(page, 'Pick').getByTitle(sentence)).toHaveText('Ties with 8');
  await expect(await openTab(page, 'Why')).toContainText(sentence);
  await page.goto('./#v=1&minimize=ms_per_action');
  await expect(region(page, 'Pick')).toContainText('No budget binds');
  await expect(region(page, 'Pick')).not.toContainText('Ties');
});

test('the embed shows the warnings of the page', async ({ page }) => {
  await page.goto('./');
  await openText(page, 'name,latency_ms\na,1\nb,2\nc,3\nd,4\ne,#DIV/0!');
  const notes = region(page, 'Notes on the table');
  await expect(notes).toContainText('#DIV/0!');
  const said = await notes.textContent();
  await page.goto(`${page.url()}&embed=1`);
  await expect(page.getByRole('link', { name: 'Open the full page' })).toBeVisible();
  await expect(notes).toHaveText(said);
});

test('no control character in a file reaches the page or a picture of it', async ({ page }) => {
  const CONTROL = /(?!\n)[\p{Bidi_Control}\p{Cc}\p{Zp}]/u;
  const text =
    'con\u202efig,gpu,lat\u202eency_ms,mem\u2067ory\na\u202eb,x\u0007y,1,9\nc\u2029d,z,2,8\ne,x\u0007y,3,7';
  const expectClean = async () => {
    const words = await page.evaluate(() => [
      document.title,
      document.body.textContent,
      ...[...document.querySelectorAll('[title], [aria-label]')].map(
        (each) => each.title + each.ariaLabel,
      ),
    ]);
    expect(words.filter((each) => CONTROL.test(each))).toEqual([]);
  };
  await page.goto('./');
  await openText(page, text, 'a\u202eb-runs.csv');
  await page.goto(`${page.url()}&unit.mem%E2%81%A7ory=M%E2%80%AEB&max.no%E2%80%AEne=1`);
  await expect(page.getByRole('status').filter({ hasText: 'none' })).toBeVisible();
  await expectClean();
  await typeLimit(page, 'memory at most', '8');
  await expect(region(page, 'Pick')).toContainText('2 of 3 fit');
  for (const name of VIEWS.toReversed()) {
    await expect(await openTab(page, name)).toContainText('memory');
    await expectClean();
  }
  await expect(await openDialog(page, 'Columns')).toContainText('latency_ms');
  await expectClean();
  await page.keyboard.press('Escape');

  await openDialog(page, 'Export');
  const picture = await download(page, 'Plot as SVG');
  expect(picture.bytes.toString()).toContain('latency_ms');
  expect(picture.name + picture.bytes.toString()).not.toMatch(CONTROL);
  await page.getByRole('button', { name: 'Show record' }).click();
  expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).not.toMatch(CONTROL);
});

test('long names that differ only in their last setting show that value', async ({ page }) => {
  const model = 'vision_transformer_large_patch14_448.pretrained_then_finetuned_twice';
  const lines = [1, 512].flatMap((batch) =>
    [224, 448].map(
      (size) =>
        `${model}${size % 448 ? '' : '_v2'},${size},${batch},${size + batch},${9e5 / batch}`,
    ),
  );
  const header = 'model,infer_img_size,infer_batch_size,latency_ms,memory_mb';
  await page.setViewportSize({ width: 1024, height: 900 });
  await page.goto('./');
  await chooseFiles(page, file('long.csv', [header, ...lines].join('\n')));
  await expect(page.locator('td.name').first()).toContainText('inference batch size 1');
  const overflows = await page
    .locator('td.name')
    .evaluateAll((cells) => cells.map((cell) => cell.scrollWidth - cell.clientWidth));
  expect(overflows).toEqual([0, 0, 0, 0]);
});
