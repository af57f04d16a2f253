import { expect, expectNoAxeViolations, region, slider, test, trackPoint } from './support';

const REGIONS = ['Budgets', 'Pick', 'Configs', 'SLO cost', 'Compression', 'Fleet'];

for (const colorScheme of ['light', 'dark']) {
  test(`every region fits 1440×900 without axe violations, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('./');
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    for (const name of REGIONS) await expect(region(page, name)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(900);
    await expectNoAxeViolations(page);
  });
}

test('at 1280×800 all three cards can be read, also beside a notice, and the plot is the largest region', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const link of ['', 'nonsense=1&robot.chunk=16&fleet.ranks=8']) {
    await page.goto(`./#${link}`);
    await expect(page.locator('.recharts-wrapper')).toHaveCount(3);
    for (const name of ['Compression', 'SLO cost', 'Fleet'])
      await expect(region(page, name)).toBeInViewport({ ratio: 1 });
    const areaOf = async (name) =>
      region(page, name)
        .boundingBox()
        .then(({ width, height }) => width * height);
    for (const name of REGIONS)
      expect(await areaOf(name), name).toBeLessThan(await areaOf('Views'));
  }
  await expect(page.locator('.notice')).toContainText('nonsense');
});

test('the first view is calm, and its largest part is a labelled plot', async ({ page }) => {
  await page.goto('./');
  await expect(region(page, 'Fleet')).toBeVisible();
  await expect(page.locator('.lagging, [aria-busy=true]')).toHaveCount(0);
  const controls = page.locator('button, a[href], input, select, textarea, summary, [role=slider]');
  expect.soft(await controls.filter({ visible: true }).count()).toBeLessThanOrEqual(38);
  const [words, ofCards, ofRows] = await Promise.all(
    ['body', '.page-side', '.configs tbody'].map(
      async (part) => (await page.locator(part).innerText()).match(/\S+/g).length,
    ),
  );
  expect.soft(words - ofCards - ofRows).toBeLessThanOrEqual(270);
  expect.soft(ofCards).toBeLessThanOrEqual(200);

  const { width, height } = await page.locator('.plot-chart').boundingBox();
  expect(width).toBeGreaterThanOrEqual(640);
  expect(height).toBeGreaterThanOrEqual(420);
  for (const name of REGIONS) {
    const other = await region(page, name).boundingBox();
    expect(other.width * other.height, name).toBeLessThan(width * height);
  }
  const labels = page.locator('.plot-label text');
  await expect(labels).toHaveText(['Pick: bf16 · 10 steps · horizon 50', 'Pareto front']);
  for (const label of await labels.all()) await expect(label).toBeInViewport({ ratio: 1 });
});

for (const width of [360, 800, 1440]) {
  test(`at ${width} px nothing overflows, and no region moves during a drag`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.goto('./');
    await expect(region(page, 'Fleet')).toBeVisible();
    const { x, y } = await trackPoint(page, 'Latency at most', 0);
    const boxes = () => Promise.all(REGIONS.map((name) => region(page, name).boundingBox()));
    await slider(page, 'Latency at most').hover();
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    const before = await boxes();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 10 });
    await expect(region(page, 'Pick')).toContainText('Nothing fits');
    expect(await boxes()).toEqual(before);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectNoAxeViolations(page);
  });
}

test('on a phone the pick stays in sight, and a link opens at the top', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#v=1&max.rmse=0.05&add=stall_share&show=stall_share');
  await expect(slider(page, 'Stall share at most')).toBeAttached();
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'BODY']);
  await region(page, 'Configs').scrollIntoViewIfNeeded();
  await expect(region(page, 'Pick')).toBeInViewport({ ratio: 1 });
});

test('figures keep their width as their digits change', async ({ page }) => {
  await page.goto('./');
  for (const selector of ['.configs td.number', '.figures dd', '.pick-count']) {
    const [ones, zeros] = await page
      .locator(selector)
      .first()
      .evaluate((element) =>
        ['1111', '0000'].map((digits) => {
          const probe = element.appendChild(document.createElement('span'));
          probe.textContent = digits;
          const { width } = probe.getBoundingClientRect();
          probe.remove();
          return width;
        }),
      );
    expect(zeros, selector).toBeGreaterThan(0);
    expect(ones, selector).toBeCloseTo(zeros, 0);
  }
});
