import { chooseFiles, file } from './files';
import { expect, linkOf, region, slider, test, trackPoint, typeLimit } from './support';

function runs(rowCount) {
  const spread = (row, prime) => 1 + (((row + 1) * prime) % 9973) / 10;
  const lines = Array.from(
    { length: rowCount },
    (_, row) => `c${row},${spread(row, 7919)},${spread(row, 4409)},${spread(row, 2671)}`,
  );
  return file('runs.csv', ['config,latency_ms,memory_mb,energy_j', ...lines].join('\n'));
}

/** All that a step changes. Much of it is set without a render, and so could go stale unseen. */
const movingParts = (page) =>
  page.evaluate(() => {
    const of = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const attributes = (selector, ...names) =>
      of(selector, (element) => names.map((name) => element.getAttribute(name)));
    return {
      fields: of(
        '.limit-in-drag, .limit-field:not(.dragged) input',
        (field) => field.value ?? field.textContent,
      ),
      handles: attributes('[role=slider]', 'style', 'aria-valuenow', 'aria-valuetext'),
      rails: attributes('.slider-rail > div', 'style'),
      paths: attributes('.distribution path, .front-line', 'd'),
      lines: attributes('.plot-layer [points]', 'points'),
      marks: attributes('.plot-layer [data-row]', 'class', 'data-row'),
      cloud: of('.plot-layer canvas', (canvas) => canvas.toDataURL()),
      words: of(
        '.pick-count, .pick-name, .figures, .binding-line, .plot-label',
        (each) => each.textContent,
      ),
      cells: of('.config td', ({ className, title, textContent }) => [
        className,
        title,
        textContent,
      ]),
    };
  });

// Marks, dots, and a density so large that the filter works ahead.
for (const rowCount of [30, 2000, 60_000]) {
  test(`in the middle of a drag over ${rowCount} rows, the page is as its link would open it`, async ({
    page,
    context,
  }) => {
    await page.goto('./');
    await chooseFiles(page, [runs(rowCount)]);
    await typeLimit(page, 'Energy at most', '700');
    await expect.poll(() => linkOf(page).get('max.energy_j')).toBe('700');
    const link = linkOf(page);

    const name = 'Memory at most';
    await slider(page, name).hover();
    await page.mouse.down();
    const seen = new Set();
    for (const position of [0.7, 0.15, 0.4]) {
      const { x, y } = await trackPoint(page, name, position);
      await page.mouse.move(x, y, { steps: 6 });
      link.set('max.memory_mb', await slider(page, name).getAttribute('aria-valuenow'));
      const fresh = await context.newPage();
      await fresh.goto(`./#${link}`);
      await expect(fresh.locator('.front-line').first()).toBeAttached();
      await expect(async () =>
        expect(await movingParts(page)).toEqual(await movingParts(fresh)),
      ).toPass({ timeout: 30_000 });
      await fresh.close();
      seen.add(await page.locator('.pick-count').textContent());
    }
    expect(seen.size).toBe(3);
  });
}

test('a drag replaces bad text in its own field, and leaves that of another', async ({ page }) => {
  await page.goto('./');
  const field = (name) => region(page, 'Budgets').getByRole('textbox', { name, exact: true });
  await typeLimit(page, 'Footprint at most', 'small');
  await typeLimit(page, 'Staleness at most', 'fresh');
  const { x, y } = await trackPoint(page, 'Footprint at most', 0.35);
  await slider(page, 'Footprint at most').hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 6 });
  await expect(page.getByRole('alert')).toHaveCount(1);
  await page.mouse.up();
  await expect(field('Footprint at most')).toHaveValue('26.4');
  await expect(field('Footprint at most')).toHaveAttribute('aria-invalid', 'false');
  await expect(field('Staleness at most')).toHaveValue('fresh');
});
