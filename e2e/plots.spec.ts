import { expect, linkOf, pickName, region, test, typeLimit } from './support';

const plot = (page, number) => page.locator(`.plot[data-plot="${number}"]`);
const rowsOf = (marks) => marks.evaluateAll((all) => all.map((mark) => Number(mark.dataset.row)));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a plot draws the front of its own axes, within the budgets', async ({ page }) => {
  await page.goto('./#v=1&max.rmse=0.05&plots=2');
  await expect.poll(() => rowsOf(plot(page, 1).locator('.mark.front'))).toEqual([7, 9, 13]);
  await expect.poll(() => rowsOf(plot(page, 2).locator('.mark.front'))).toEqual([7]);
  await page.goto('./#v=1');
  await expect.poll(() => rowsOf(plot(page, 1).locator('.mark.front'))).toEqual([1, 2, 4]);
});

test('budget lines drag to measured values, in from the edge and out again', async ({ page }) => {
  await page.goto('./');
  const dragLine = async (limit, to) => {
    await plot(page, 1).locator(`[data-limit="${limit}"] .budget-grip`).hover();
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 5 });
    await page.mouse.up();
  };
  await dragLine('max.weight_mb', await centreOf(plot(page, 1).locator('.mark[data-row="13"]')));
  await expect(pickName(page)).toHaveText('int4 · 10 steps · horizon 50');
  await expect.poll(() => linkOf(page).get('max.weight_mb')).toBe('13.7');
  await dragLine('max.weight_mb', [500, 100]);
  await expect.poll(() => linkOf(page).get('max.weight_mb')).toBeNull();
  expect(linkOf(page).get('row')).toBeNull();
});

test('rows that coincide are each reached by clicking, and the table follows', async ({ page }) => {
  await page.goto('./#x1=weight_mb&y1=rmse&plots=2');
  const pile = await centreOf(plot(page, 1).locator('.mark[data-row="13"]'));
  await page.mouse.move(...pile);
  await expect(page.getByRole('tooltip')).toContainText('1 of 3 here');
  await expect(page.locator('tr.hovered')).toHaveAttribute('data-row', '13');
  for (const [row, horizon] of [
    ['13', 50],
    ['19', 12],
    ['27', 1],
  ]) {
    await page.mouse.click(...pile);
    await expect(page.getByRole('tooltip')).toContainText(`int4 · 10 steps · horizon ${horizon}`);
    await expect(page.locator('tr[aria-selected=true]')).toHaveAttribute('data-row', row);
    await expect(page.locator('tr[aria-selected=true]')).toBeInViewport({ ratio: 0.9 });
  }
  await page.mouse.click(...pile);
  await expect(page.locator('tr[aria-selected=true]')).toHaveCount(0);

  await page.getByRole('button', { name: 'Expand' }).click();
  await page.locator('tr[data-row="9"]').hover();
  await expect(plot(page, 2).locator('.ring.hovered')).toHaveAttribute('data-row', '9');
});

test('zeros stay in sight on a log axis, and axes and colour can be chosen', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Plot options' }).click();
  await page.getByRole('checkbox', { name: 'Second plot' }).check();
  await page.getByRole('button', { name: 'Log scale on the Y axis of plot 2' }).click();
  const ticks = plot(page, 2).locator('.plot-axes [text-anchor=end]');
  await expect.poll(async () => (await ticks.allTextContents()).slice(0, 2)).toEqual(['0', '0.01']);
  const [, zero] = await centreOf(plot(page, 2).locator('.mark[data-row="7"]'));
  const [, least] = await centreOf(plot(page, 2).locator('.mark[data-row="9"]'));
  const area = await plot(page, 2).locator('.plot-layer').boundingBox();
  expect(zero).toBeGreaterThan(least + 10);
  expect(zero).toBeLessThan(area.y + area.height);

  await page.getByRole('combobox', { name: 'X axis of plot 2' }).selectOption('staleness');
  await page.getByRole('combobox', { name: 'Colour of plot 2' }).selectOption('steps');
  await page.reload();
  const figure = region(page, 'Views').getByRole('figure', { name: 'Error against Staleness' });
  await expect(figure.getByRole('listitem')).toHaveText(['Steps', '2', '5', '10']);
});

test('a second plot comes for a budget that the main one does not show, where there is room', async ({
  page,
}) => {
  const plots = page.locator('.plot');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto('./#v=1&max.weight_mb=30');
  await expect(plot(page, 1).locator('.ring.pick')).toHaveAttribute('data-row', '2');
  await expect(plots).toHaveCount(1);
  await typeLimit(page, 'Error at most', '0.05');
  await expect(plot(page, 2)).toHaveAccessibleName('Error against Latency');
  expect((await plot(page, 1).boundingBox()).width).toBeGreaterThanOrEqual(640);

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(plots).toHaveCount(1);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.getByRole('button', { name: 'Plot options' }).click();
  await page.getByRole('checkbox', { name: 'Second plot' }).uncheck();
  await expect(plots).toHaveCount(1);
  await expect.poll(() => linkOf(page).get('plots')).toBe('1');
});
