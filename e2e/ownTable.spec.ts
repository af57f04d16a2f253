// A user's own table, whose columns have a tool's keys, looks as finished as the built-in one.
import { chooseFiles, file } from './files';
import { download, openDialog } from './sharing';
import { expect, linkOf, pickName, region, test, trackPoint, typeLimit } from './support';

/** The larger the batch, the faster and the later. Each engine is a tenth slower than the last. */
const SWEEP = [
  'engine,tensor_parallel_size,max_concurrency,output_throughput,p99_ttft_ms,mean_tpot_ms,completed,duration',
  ...['vllm', 'sglang', 'trt'].flatMap((engine, at) =>
    [8, 16, 32, 128].map((users) => {
      const speed = (users * 101.5 * (1 - at / 10)).toFixed(1);
      return [engine, 2, users, speed, 20.5 * users + at, 9.5 + users / 8 - at, 400, 60.5].join();
    }),
  ),
].join('\n');

async function open(page, text = SWEEP, name = 'sweep.csv') {
  await page.goto('./');
  await chooseFiles(page, file(name, text));
  await expect(page.getByRole('banner')).toContainText(name);
}

const names = (page) => page.locator('tr.config td.name');

test('columns go by their titles, with the key one step away @firefox', async ({ page }) => {
  await open(page);
  await expect(pickName(page)).toHaveText('vllm · max concurrency 128');
  await expect(page.getByRole('heading', { name: 'p99 TTFT' })).toHaveAttribute(
    'title',
    'p99_ttft_ms',
  );
  await expect(page.getByRole('columnheader', { name: 'p99 TTFT' })).toContainText('ms');
  expect(await page.locator('main').innerText()).not.toContain('_');
  await expect(page.locator('tr.config.front').first()).toContainText(/front of \d metrics/);
});

test('Configs shows eight rows, and sorts them by name', async ({ page }) => {
  await open(page);
  await page.locator('.configs-scroller').scrollIntoViewIfNeeded();
  await page.mouse.wheel(0, 500);
  await expect(names(page).nth(7)).toBeInViewport({ ratio: 0.9 });

  const heading = page.getByRole('columnheader', { name: 'Config' });
  await heading.getByRole('button').click();
  await expect(heading).toHaveAttribute('aria-sort', 'ascending');
  await expect(names(page)).toContainText([
    ...[8, 16, 32, 128].map((users) => `sglang · max concurrency ${users}`),
    'trt · max concurrency 8',
  ]);
  await heading.getByRole('button').click();
  await expect.poll(() => linkOf(page).get('order')).toBe('desc');
  await page.reload();
  await expect(heading).toHaveAttribute('aria-sort', 'descending');
  await expect(names(page).nth(1)).toContainText('vllm · max concurrency 32');
  await heading.getByRole('button').click();
  await expect(heading).toContainText('best fit first');
  await expect(names(page).nth(1)).toContainText('sglang · max concurrency 128');
});

test('every offer under "Nothing fits" is in sight, and a drag still moves nothing', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const metrics = ['load', 'prefill', 'decode', 'queue', 'network', 'cache', 'reply'].map(
    (it) => `${it}_stage_latency_ms`,
  );
  const rows = metrics.map((_, row) => [
    `a-candidate-with-quite-a-long-name-${row}`,
    ...metrics.map((_name, at) => (at === row ? 90.5 : 10.5 + row)),
  ]);
  await open(page, [['config', ...metrics], ...rows].join('\n'));
  await expect(page).toHaveURL(/table=/);
  await page.goto(`${page.url()}${metrics.map((name) => `&max.${name}=50`).join('')}`);
  const offers = region(page, 'Pick').locator('.offer');
  await expect(offers).toHaveCount(7);
  for (const offer of await offers.all()) await expect(offer).toBeInViewport({ ratio: 1 });

  const heightOf = async () => (await region(page, 'Pick').boundingBox()).height;
  const tall = await heightOf();
  const { x, y } = await trackPoint(page, 'Decode stage latency at most', 1);
  await page.getByRole('slider', { name: 'Decode stage latency at most' }).hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 5 });
  await expect(pickName(page)).toContainText('name-2');
  expect(await heightOf()).toBe(tall);
  await page.mouse.up();
  await expect.poll(heightOf).toBeLessThan(tall);
});

test('a figure just over a limit shows as such at the end of its slider', async ({ page }) => {
  await open(page, 'config,throughput,latency_ms\nA,1000,100.04\nB,900,80\nC,500,40\n');
  await typeLimit(page, 'Latency at most', '100');
  await expect(page.locator('[data-column=latency_ms] .slider-ends')).toHaveText('40100.04');
});

test('Export offers the plots that are on screen, each with its objective', async ({ page }) => {
  await open(page);
  const dialog = await openDialog(page, 'Export');
  await expect(dialog.getByRole('heading', { name: /^Plot/ })).toHaveText(['Plot']);
  const { bytes } = await download(page, 'Plot as SVG');
  expect(bytes.toString()).toContain('Highest output throughput');
  await page.goto(`${page.url()}&plots=2`);
  await expect(dialog.getByRole('heading', { name: /^Plot/ })).toHaveText(['Plot 1', 'Plot 2']);
});

test('the prices dialog takes what it shows, and a dollar sign', async ({ page }) => {
  await open(page);
  await expect(page).toHaveURL(/table=/);
  await page.goto(`${page.url()}&size.demand=100`);
  await page
    .getByRole('button', { name: /GPUs and prices|price/i })
    .first()
    .click();
  const dialog = page.getByRole('dialog', { name: 'GPUs and prices' });
  const enter = async (name, text) => {
    const field = dialog.getByRole('textbox', { name });
    await field.fill(text ?? (await field.getAttribute('placeholder')));
    await field.press('Enter');
  };
  await enter('Requests a second it serves');
  await enter('GPUs in one replica', 'tensor_parallel_size × 2');
  await enter('Price', '$6');
  await expect(dialog.locator('[aria-invalid=true]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  // 400 requests in 60.5 s take 16 replicas, of 4 GPUs, for 730 hours.
  await expect(region(page, 'Pick')).toContainText('280,320');
});

test('on a phone, a change shows its old and its new figure', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  await typeLimit(page, 'p99 TTFT at most', '700');
  await chooseFiles(page, file('later.csv', SWEEP.replace('3248.0', '2248.5')));
  await page.getByRole('button', { name: 'Show the changes' }).click();
  for (const name of ['3248 tok/s', '2249 tok/s', /worse$/]) {
    const cell = page.getByRole('dialog').locator('td').filter({ hasText: name });
    await cell.evaluate((element) => element.closest('.dialog-body, dialog').scrollTo(0, 1e4));
    await expect(cell).toBeInViewport({ ratio: 1 });
  }
});

test('where rows may be different jobs the page asks, and keeps either answer', async ({
  page,
}) => {
  await open(page, 'name,time_ms\nparse,0.21\nindex,17.3\nrender,410.9\n');
  const notes = region(page, 'Notes on the table');
  await expect(notes).toContainText('Is each name a different job?');
  await notes.getByRole('button', { name: 'Yes, pick for each' }).click();
  await expect(notes).toContainText('One of 3 workloads is in scope');
  await expect.poll(() => linkOf(page).get('kind.name')).toBe('workload');
  await page.goBack();
  await notes.getByRole('button', { name: 'No, it is a setting' }).click();
  await expect.poll(() => linkOf(page).get('kind.name')).toBe('setting');
  await page.reload();
  await expect(pickName(page)).toHaveText('parse');
  await expect(notes).toBeHidden();
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a drag moves the pick', async ({ page, context }) => {
    await open(page);
    const [from, to] = [
      await trackPoint(page, 'p99 TTFT at most', 1),
      await trackPoint(page, 'p99 TTFT at most', 0.02),
    ];
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const x of [(from.x + to.x) / 2, to.x]) await touch('touchMove', { x, y: to.y });
    await touch('touchEnd');
    await expect(pickName(page)).toHaveText('vllm · max concurrency 8');
  });
});

test('a decision by keyboard alone @firefox', async ({ page }) => {
  await open(page);
  const tabTo = async (target) => {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  };
  await tabTo(page.getByRole('textbox', { name: 'p99 TTFT at most' }));
  await page.keyboard.type('700');
  await page.keyboard.press('Enter');
  await expect(pickName(page)).toHaveText('vllm · max concurrency 32');
  await tabTo(page.getByRole('slider', { name: 'p99 TTFT at most' }));
  await page.keyboard.press('Home');
  await expect(pickName(page)).toHaveText('vllm · max concurrency 8');
  await tabTo(page.getByRole('columnheader', { name: 'Config' }).getByRole('button'));
  await page.keyboard.press('Enter');
  await expect(names(page).first()).toContainText('sglang · max concurrency 8');
});
