import { readFileSync } from 'node:fs';
import {
  chooseObjective,
  dragSlider,
  expect,
  linkOf,
  openSettings,
  pickName,
  pointAtBudget,
  region,
  slider,
  test,
  trackPoint,
  typeLimit,
} from './support';

test('a drag changes the pick, plots and table, and its link opens the same view @firefox', async ({
  page,
  context,
}) => {
  const expectView = async (shown, { name, row, count }) => {
    await expect(pickName(shown)).toHaveText(name);
    await expect(region(shown, 'Pick')).toContainText(`${count} of 27 fit`);
    await expect(shown.locator('.plot-label.of-pick')).toHaveText(`Pick: ${name}`);
    await expect(shown.locator('.plot')).toHaveCount(2);
    for (const plot of await shown.locator('.plot').all()) {
      await expect(plot.locator('.mark.fits[data-row]')).toHaveCount(count);
      await expect(plot.locator('.ring.pick')).toHaveAttribute('data-row', String(row));
    }
    await expect(shown.locator('tr.pick')).toHaveAttribute('data-row', String(row));
    await expect(shown.locator('tr.over')).toHaveCount(27 - count);
  };

  await page.goto('./#v=1&max.rmse=0.05&plots=2&expand=1');
  await expectView(page, { name: 'bf16 · 10 steps · horizon 50', row: 7, count: 9 });
  await expect(region(page, 'Pick')).toContainText('0.0894 ms/action');
  await expect(region(page, 'Pick')).toContainText('Time per call4.47 ms');

  await dragSlider(page, 'Footprint at most', 0.35);
  const dragged = { name: 'int8 · 10 steps · horizon 50', row: 9, count: 6 };
  await expectView(page, dragged);
  await expect(page.locator('tr[data-row="1"]')).toContainText('Error > 0.05, Footprint > 26.4');
  await expect.poll(() => linkOf(page).get('max.weight_mb')).toBe('26.4');

  const other = await context.newPage();
  await other.goto(page.url());
  await expectView(other, dragged);
  await expect(slider(other, 'Footprint at most')).toHaveAttribute('aria-valuetext', '26.4 MB');
});

test('each preset gives its config, and Reset goes back', async ({ page }) => {
  await page.goto('./');
  const reset = region(page, 'Budgets').getByRole('button', { name: 'Reset' });
  const expectPick = async (name, figure) => {
    await expect(pickName(page)).toHaveText(name);
    await expect(region(page, 'Pick').locator('dd').first()).toHaveText(figure);
  };
  for (const [label, name, figure] of [
    ['Fastest accurate, no staleness', 'bf16 · 10 steps · horizon 1', '4.471 ms/action'],
    ['Smallest accurate', 'int4 · 10 steps · horizon 50', '13.7 MB'],
    ['Fastest under 16 MB', 'int4 · 10 steps · horizon 50', '0.2475 ms/action'],
  ]) {
    await page.getByRole('combobox', { name: 'Presets' }).selectOption({ label });
    await expectPick(name, figure);
  }
  await reset.click();
  await expectPick('bf16 · 10 steps · horizon 50', '0.0894 ms/action');
  await expect(reset).toBeHidden();
  await expect(page.getByRole('combobox', { name: 'Objective' })).toBeFocused();
});

test('toggles and the objective change the pick, which is announced', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Objective' }).selectOption('Lowest footprint');
  await expect(pickName(page)).toHaveText('int4 · 10 steps · horizon 50');
  await openSettings(page);
  await page.getByRole('checkbox', { name: 'int4' }).uncheck();
  await page.getByRole('checkbox', { name: '50' }).uncheck();
  await expect(region(page, 'Pick').getByRole('status')).toHaveText(
    'Pick: int8 · 10 steps · horizon 12. Footprint 26.4 MB. Configs that fit: 4.',
  );
  await chooseObjective(page, 'weight_mb', 'max');
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
});

test('a typed limit is inclusive, and a typo keeps the last one', async ({ page }) => {
  await page.goto('./');
  await typeLimit(page, 'Latency at most', '0.0894');
  await expect(region(page, 'Pick')).toContainText('1 of 27 fit');
  await typeLimit(page, 'Latency at most', 'fast');
  await expect(region(page, 'Budgets')).toContainText('"fast" is not a finite number.');
  await expect(region(page, 'Pick')).toContainText('1 of 27 fit');
  await typeLimit(page, 'Latency at most', '0.08939');
  await expect(pickName(page)).toHaveText('Nothing fits these budgets');
  await expect(page.locator('.ring.pick[data-row]')).toHaveCount(0);
  await typeLimit(page, 'Latency at most', '');
  await expect(region(page, 'Pick')).toContainText('9 of 27 fit');
});

test('the mouse and the keys each reach all 27 latencies, and no limit', async ({ page }) => {
  await page.goto('./');
  const handle = slider(page, 'Latency at most');
  const expected = readFileSync('src/io/builtin/l4.csv', 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => `${line.split(',')[3]} ms/action`)
    .concat('no limit');
  const seen = new Set();
  const [left, right] = [
    await trackPoint(page, 'Latency at most', 0),
    await trackPoint(page, 'Latency at most', 1.1),
  ];
  await page.mouse.move(left.x, left.y);
  await page.mouse.down();
  for (let x = left.x; x < right.x; x += 4) {
    await page.mouse.move(x, left.y);
    seen.add(await handle.getAttribute('aria-valuetext'));
  }
  await page.mouse.up();
  expect([...seen]).toEqual(expected);

  await handle.press('Home');
  for (const text of expected) {
    await expect(handle).toHaveAttribute('aria-valuetext', text);
    await handle.press('ArrowRight');
  }
});

test('a metric takes a lower bound too, and a setting takes a slider', async ({ page }) => {
  await page.goto('./');
  await pointAtBudget(page, 'Staleness');
  await page.getByRole('button', { name: 'Limit Staleness on both sides' }).click();
  await dragSlider(page, 'Staleness at least', 0.25);
  await expect(region(page, 'Pick')).toContainText('6 of 27 fit');
  await openSettings(page);
  await page.getByRole('button', { name: 'Use a slider for Horizon' }).click();
  await dragSlider(page, 'Horizon at most', 0.25);
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
  await expect(region(page, 'Pick')).toContainText('3 of 27 fit');
});

test('the table sorts, and works by keyboard', async ({ page }) => {
  await page.goto('./');
  const firstRow = page.locator('tr.config').first();
  const latency = region(page, 'Configs').getByRole('button', { name: /^Latency/ });
  await latency.click();
  await expect(firstRow).toHaveText(/^bf16 · 2 steps · horizon 500.0179.*Error > 0.05$/);
  await latency.click();
  await expect(firstRow).toHaveText(
    /^int4 · 10 steps · horizon 112.37.*On the front of 4 metrics$/,
  );
  await expect(firstRow.getByTitle('12.3748')).toHaveText('12.37');
  await page.getByRole('checkbox', { name: 'Pareto front only' }).check();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', String(1 + 9));

  await page.getByRole('grid').press('End');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.locator('tr[aria-selected=true]')).toContainText('0.1199');
  await expect(page.locator('tr[aria-selected=true]')).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.ring.selected').first()).toHaveAttribute('data-row', '9');
});
