import { chooseFiles, file } from './files';
import {
  dragSlider,
  expect,
  expectNoAxeViolations,
  linkOf,
  openTab,
  pickName,
  pointAtBudget,
  region,
  slider,
  test,
  typeLimit,
} from './support';

const NOTHING_FITS = '#v=1&max.ms_per_action=1&max.rmse=0.05&max.staleness=0';
const FRESH = '#v=1&max.rmse=0.05&max.staleness=11&max.weight_mb=60';

const plotKey = (page) => page.getByRole('list', { name: 'Key to the plots' });
const panel = (page) => page.getByRole('tabpanel');
const clickRow = (page, number) =>
  region(page, 'Configs').locator(`[data-row="${number}"]`).click();
const lineOf = (page, heading) => panel(page).getByRole('row', { name: new RegExp(`^${heading}`) });
const expectInLink = (page, key, values) =>
  expect.poll(() => linkOf(page).getAll(key)).toEqual(values);

test('when nothing fits, the least change to each budget is one click away', async ({ page }) => {
  await page.goto(NOTHING_FITS);
  const offers = region(page, 'Pick').getByRole('button', { name: /^Allow/ });
  await expect(offers).toHaveText([
    'Allow Latency ≤ 4.471 ms/action 4.471 ms/action bf16 · 10 steps · horizon 1',
    'Allow Error ≤ 0.245 rmse 0.8959 ms/action bf16 · 2 steps · horizon 1',
    'Allow Staleness ≤ 11 ticks 0.3726 ms/action bf16 · 10 steps · horizon 12',
  ]);
  await expectNoAxeViolations(page);
  await offers.last().click();
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
  await expectInLink(page, 'max.staleness', ['11']);
  await expect(region(page, 'Pick').locator(':focus')).toBeVisible();

  await page.goto('#v=1&max.ms_per_action=0.01&max.weight_mb=10');
  await expect(region(page, 'Pick')).toContainText(
    'No single change is enough. It takes 2 budgets',
  );
  await offers.click();
  await expect(pickName(page)).toHaveText('int4 · 2 steps · horizon 50');
});

test('each budget has a price, and each row a reason', async ({ page }) => {
  await page.goto(FRESH);
  await expect(region(page, 'Pick')).toContainText(
    'Error and Staleness bind. Allow Staleness ≤ 49 ticks: 0.0894 ms/action, 76% faster.',
  );
  await openTab(page, 'Why');
  const prices = region(page, 'What each budget costs').getByRole('listitem');
  await expect(prices).toHaveText([
    /^Error ≤ 0.05 rmse\s+BindsAllow Error ≤ 0.096 rmse 0.1858 ms\/action, 50% faster/,
    /^Staleness ≤ 11 ticks\s+BindsAllow Staleness ≤ 49 ticks 0.0894 ms\/action, 76% faster/,
    'Footprint ≤ 60 MB 9 MB to spare Does not bind',
  ]);

  const whyNot = region(page, 'Why not this one');
  await expect(whyNot).toContainText('Why not the runner-up');
  await expect(whyNot).toContainText(
    'It fits, but bf16 · 10 steps · horizon 12 wins on Latency: 0.3726 ms/action against 0.4998 ms/action, 25% faster.',
  );
  await expectNoAxeViolations(page);
  await page.goto(`${FRESH}&tab=why&row=3`);
  await expect(whyNot).toContainText('It breaks Error ≤ 0.05 rmse by 0.046 rmse, at 0.096 rmse.');
  await expect(whyNot).toContainText('It breaks Staleness ≤ 11 ticks by 38 ticks, at 49 ticks.');
  await whyNot.getByRole('button', { name: /^Allow/ }).click();
  await expect(pickName(page)).toHaveText('bf16 · 5 steps · horizon 50');
  await expect(whyNot).toContainText('It is the pick');
  await expect(panel(page)).toBeFocused();
});

test('a slider shows where the answer changes, and a drag there bears it out', async ({ page }) => {
  await page.goto('');
  const mapOf = (title) => page.getByRole('img', { name: `Winners by ${title} limit` });
  await pointAtBudget(page, 'Error');
  await expect(mapOf('Error')).toHaveAccessibleName(
    'Winners by Error limit. From 0 rmse up: bf16 · 10 steps · horizon 50. ' +
      'From 0.096 rmse up: bf16 · 5 steps · horizon 50. From 0.245 rmse up: bf16 · 2 steps · horizon 50.',
  );
  await expect(mapOf('Error').locator('.is-pick')).toHaveText('10 steps');
  await pointAtBudget(page, 'Footprint');
  await expect(mapOf('Error')).toBeHidden();
  const range = (await mapOf('Footprint').getByText('int8').boundingBox())!;
  const track = (await mapOf('Footprint').boundingBox())!;
  await dragSlider(page, 'Footprint at most', (range.x + 2 - track.x) / track.width);
  await expect(pickName(page)).toHaveText('int8 · 10 steps · horizon 50');
  // The strip stays with the focus.
  await pointAtBudget(page, 'Error');
  await expect(mapOf('Footprint').locator('.is-pick')).toHaveText('int8');
  await expect(mapOf('Error')).toHaveAccessibleName(/From 0.006 rmse up: int8 · 10 steps/);
});

test('pinned rows are compared with a baseline, and come back from the link', async ({ page }) => {
  await page.goto('#v=1&max.rmse=0.05&tab=compare&expand=1');
  await clickRow(page, 15);
  await panel(page).getByRole('button', { name: 'Pin bf16 · 10 steps · horizon 12' }).click();
  await expect(lineOf(page, 'Latency')).toContainText('0.3726 ms/action 317% slower');
  await panel(page)
    .getByRole('button', { name: /^Baseline.*horizon 12/ })
    .click();
  await clickRow(page, 9);
  await panel(page).getByRole('button', { name: 'Pin int8' }).click();
  await expectInLink(page, 'pin', ['15', '9']);

  await page.reload();
  await expect(lineOf(page, 'Latency').getByRole('cell')).toHaveText([
    '0.3726 ms/action',
    '0.1199 ms/action 68% faster, which is better',
    '0.0894 ms/action 76% faster, which is better',
  ]);
  await expect(lineOf(page, 'Staleness')).toContainText('49 ticks 345% higher, which is worse');
  await expectNoAxeViolations(page);

  await page.goto('#v=1&max.rmse=0.05&tab=compare&pin=1&pin=2&pin=3&pin=4');
  await expect(lineOf(page, 'Budgets')).toContainText('Breaks Error');
  await expect(panel(page).getByRole('button', { name: /^Pin/ })).toBeDisabled();
});

test('noise is unknown until it is assumed', async ({ page }) => {
  await page.goto('#v=1&max.rmse=0.05&max.ms_per_action=0.1&tab=noise&plots=2');
  await expect(panel(page)).toContainText('The noise is unknown');
  await expect(lineOf(page, 'Latency')).toContainText('Met as measured');

  const field = panel(page).getByRole('textbox', { name: 'Assumed noise of Latency' });
  await field.fill('150');
  await expect(panel(page).getByRole('alert')).toHaveText('It takes 0 to 100 per cent.');
  await field.fill('10');
  await expect(lineOf(page, 'Latency')).toContainText('0.0894 ± 0.018 ms/action assumed');
  await expect(lineOf(page, 'Latency')).toContainText('Too close to call');
  // 0.1 is 1.19 deviations above the pick. Its own figure is off by as much as a rerun, so 80%.
  await expect(panel(page)).toContainText(
    /In 1,000 simulated reruns, the pick still fits in (7[7-9]|8[0-3])%/,
  );
  await expect(panel(page)).toContainText('Its closest rival, int8 · 10 steps · horizon 50');
  await expectInLink(page, 'noise.ms_per_action', ['10']);
  await expectNoAxeViolations(page);
  await openTab(page, 'Plot');
  await expect(page.locator('.error-bars.is-pick .assumed')).toHaveCount(2);
  await expect(plotKey(page)).toContainText('95% interval, dashed if assumed');
  for (const name of ['X axis of plot 1', 'X axis of plot 2'])
    await page.getByRole('combobox', { name }).selectOption('staleness');
  await expect(plotKey(page)).not.toContainText('95% interval');
});

test('noise comes from repeated runs, or from ± cells', async ({ page }) => {
  await page.goto('');
  const runs =
    'engine,run,latency_ms\nerratic,1,8\nerratic,2,14\nerratic,3,20\nsteady,1,10\nsteady,2,10\n';
  await chooseFiles(page, file('runs.csv', runs));
  await expect(pickName(page)).toHaveText('steady');
  await page.getByRole('button', { name: 'Show the runs' }).click();
  await expect(pickName(page)).toHaveText('erratic');
  await openTab(page, 'Noise');
  await expect(lineOf(page, 'Latency')).toContainText('14 ± 14 ms 3 runs');
  // Another three runs of it come in under 10 in 28% of reruns.
  await expect(panel(page)).toContainText(
    /still wins in (2[5-9]|3[0-2])%.*closest rival, steady, wins in (6[89]|7[0-5])%/,
  );
  await panel(page).getByRole('checkbox', { name: 'Rows with the same engine' }).uncheck();
  await expect(panel(page)).toContainText('The noise is unknown');
  await openTab(page, 'Plot');
  await expect(plotKey(page)).toHaveText('Over budget');

  await chooseFiles(page, file('spread.csv', 'engine,latency_ms\nnear,10 ± 0.5\nfar,30 ± 1\n'));
  await expect(pickName(page)).toHaveText('near');
  await typeLimit(page, 'Latency at most', '12');
  await openTab(page, 'Noise');
  await expect(lineOf(page, 'Latency')).toContainText(/10 ± 0.98 ms column .*Met/);
  await clickRow(page, 2);
  await expect(lineOf(page, 'Latency')).toContainText(/30 ± 2 ms column .*Missed/);
});

test('the Pick names its ties and a close budget, and tells none from not known', async ({
  page,
}) => {
  await page.goto('');
  const pick = region(page, 'Pick');
  await expect(pick).toContainText('Noise unknown');
  const scores = 'model,accuracy,accuracy_stderr\nlarge,0.76,0.01\nmid,0.75,0.01\nsmall,0.6,0.01\n';
  await chooseFiles(page, file('scores.csv', scores));
  await expect(pick).toContainText('Tied with mid: within noise on Accuracy.');
  const { height } = await pick.boundingBox();
  await typeLimit(page, 'Accuracy at least', '0.755');
  await expect(pick).toContainText('Too close to call against Accuracy ≥ 0.755');
  await expect(pick).toContainText('No other config that fits is within noise');
  expect((await pick.boundingBox()).height).toBe(height);
  await expectNoAxeViolations(page);
});

test('each group gets its own pick and front under the same budgets', async ({ page }) => {
  await page.goto('#v=1&max.rmse=0.05&tab=groups');
  const lines = panel(page).locator('tbody tr');
  await expect(lines).toHaveText([
    'bf16 10 steps · horizon 503 of 90.0894 ms/action the pick',
    'int8 10 steps · horizon 503 of 90.1199 ms/action 34% slower',
    'int4 10 steps · horizon 503 of 90.2475 ms/action 177% slower',
  ]);
  await panel(page).getByRole('combobox', { name: 'Fronts against' }).selectOption('Staleness');
  await expect(panel(page).locator('[data-group="int8"] .mark')).toHaveCount(3);
  await expectNoAxeViolations(page);

  await typeLimit(page, 'Footprint at most', '20');
  await expect(lines).toHaveText([/^int4.*the pick/, /Nothing fits0 of 9/, /Nothing fits0 of 9/]);
  await panel(page).getByRole('combobox', { name: 'Group by' }).selectOption('Horizon');
  await expect(lines).toHaveText([/^50.*0.2475/, /^12.*1.031 ms/, /^1.*12.37 ms/]);
  await expectInLink(page, 'group', ['exec_horizon']);
});

const axisBox = (page, title) =>
  page
    .getByRole('group', { name: `${title} axis` })
    .locator('.brush-strip')
    .boundingBox();

test('the brushes of the parallel view are the budgets', async ({ page }) => {
  await page.goto('#v=1&max.rmse=0.05&tab=parallel');
  await expect(panel(page).locator('g.front path')).toHaveCount(9);
  await expect(slider(page, 'Upper limit of Error')).toHaveAttribute('aria-valuetext', '0.05 rmse');

  const { x, y, width, height } = await axisBox(page, 'Footprint');
  await page.mouse.move(x + width / 2, y + height * 0.55);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height, { steps: 6 });
  await page.mouse.up();
  await expect(pickName(page)).toHaveText('int8 · 10 steps · horizon 50');
  await expect(slider(page, 'Footprint at most')).toHaveAttribute('aria-valuetext', '26.4 MB');
  await expectInLink(page, 'min.weight_mb', []);

  await slider(page, 'Upper limit of Staleness').press('Home');
  await expect(panel(page)).toContainText('int8 · 10 steps · horizon 1');
  await expect(panel(page).locator('g.front path')).toHaveCount(2);
  await expectNoAxeViolations(page);
  await panel(page).getByRole('button', { name: 'Clear the limits of Footprint' }).click();
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 1');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: 'dark' });

  test('a finger drags a brush, and no tab widens the page', async ({ page }) => {
    await page.goto('#v=1&max.rmse=0.05&tab=parallel&noise.rmse=5&pin=1&pin=2');
    await slider(page, 'Lower limit of Staleness').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await axisBox(page, 'Staleness');
    const session = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x: x + width / 2, y: y + 8 }]);
    for (const share of [0.2, 0.5, 0.72])
      await touch('touchMove', [{ x: x + width / 2, y: y + height * share }]);
    await touch('touchEnd', []);
    await expectInLink(page, 'max.staleness', ['11']);
    await expectInLink(page, 'min.staleness', []);

    for (const name of ['Why', 'Compare', 'Noise', 'Groups']) {
      await openTab(page, name);
      await expect(panel(page)).toContainText('10 steps · horizon 12');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expectNoAxeViolations(page);
    }
  });
});

test('a computed column is added, budgeted, edited and removed', async ({ page }) => {
  await page.goto('');
  await chooseFiles(
    page,
    file('serving.csv', 'gpu,gpus,price,tokens/s\nbig,8,2,100\nsmall,1,1,20\n'),
  );
  const dialog = page.getByRole('dialog');
  const openDialog = async () => {
    await page.getByRole('button', { name: 'Add a budget' }).click();
    await dialog.getByRole('button', { name: 'A formula' }).click();
  };
  const field = (name) => dialog.getByRole('textbox', { name });
  await region(page, 'Configs').locator('[data-row="1"]').click();
  await openDialog();
  await field('Name').fill('cost');
  await field('Unit').fill('$/Mtok');
  await field('Formula').fill('price * gpuz');
  await dialog.getByRole('button', { name: 'Add column' }).click();
  await expect(dialog).toContainText(
    'Character 9: there is no column named gpuz. Did you mean gpus?',
  );
  await field('Formula').fill('price * gpus * 1e6 / 3600 / ');
  await dialog.getByRole('combobox', { name: 'Insert a column' }).selectOption('tokens/s');
  await expect(dialog).toContainText('44.4444 $/Mtok for big');
  await expectNoAxeViolations(page);
  await dialog.getByRole('button', { name: 'Add column' }).click();

  await typeLimit(page, 'cost at most', '20');
  await expectInLink(page, 'calc.cost', ['price * gpus * 1e6 / 3600 / "tokens/s"']);
  await expectInLink(page, 'max.cost', ['20']);
  await page.reload();
  await expect(region(page, 'Pick')).toContainText('1 of 2 fit');
  await expect(region(page, 'Pick')).toContainText('13.89 $/Mtok');

  await openDialog();
  await dialog.getByRole('button', { name: 'Edit cost' }).click();
  await field('Name').fill('usd');
  await field('Formula').fill('price * gpus');
  await dialog.getByRole('button', { name: 'Save column' }).click();
  await expectInLink(page, 'max.usd', ['20']);
  await expect(region(page, 'Pick')).toContainText('2 of 2 fit');
  await openDialog();
  await dialog.getByRole('button', { name: 'Remove usd' }).click();
  await expectInLink(page, 'max.usd', []);
});

test('on a large table the reasons follow from a worker, and none is shown stale', async ({
  page,
}) => {
  // Each row is 1 ms faster and 1 MB larger than the one before.
  const rows = Array.from(
    { length: 3000 },
    (_, row) => `c${row},gpu${row % 2},${3000 - row},${row + 1}`,
  );
  await page.clock.install();
  await page.goto('');
  await chooseFiles(page, file('many.csv', `config,gpu,latency_ms,memory_mb\n${rows.join('\n')}`));
  await typeLimit(page, 'Memory at most', '1000');
  await expect(region(page, 'Pick')).toContainText('Allow Memory ≤ 1001 MB: 2000 ms, 0.05% faster');
  await openTab(page, 'Groups');
  await expect(lineOf(page, 'gpu1')).toContainText('500 of 1,5002001 ms the pick');

  await pointAtBudget(page, 'Latency');
  await page.getByRole('textbox', { name: 'Memory at most' }).focus();
  await expect(page.locator('.decision-map[aria-busy=false]')).toHaveCount(2);

  // The worker is asked once input has rested, so with time stopped its answers stay behind.
  await page.clock.pauseAt(Date.now() + 60_000);
  await typeLimit(page, 'Memory at most', '11');
  await expect(pickName(page)).toContainText('c10');
  await expect(region(page, 'Pick')).toContainText('Checking what binds…');
  await expect(panel(page)).toContainText('Updating…');
  await expect(page.getByRole('img', { name: 'Winners by Latency' })).toHaveAttribute(
    'aria-busy',
    'true',
  );
  await expect(page.getByRole('img', { name: 'Winners by Memory' })).toHaveAttribute(
    'aria-busy',
    'false',
  );
  await page.clock.resume();
  await expect(lineOf(page, 'gpu0')).toContainText('6 of 1,5002990 ms the pick');
  await expect(region(page, 'Pick')).toContainText('Allow Memory ≤ 12 MB: 2989 ms');

  await openTab(page, 'All metrics');
  const inkedShare = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length / (data.length / 4);
  };
  const [all, fitting] = [0, 1].map((index) => panel(page).locator('canvas').nth(index));
  await expect.poll(() => all.evaluate(inkedShare)).toBeGreaterThan(0.4);
  await expect.poll(() => fitting.evaluate(inkedShare)).toBeGreaterThan(0);
  expect(await fitting.evaluate(inkedShare)).toBeLessThan(0.05);
});
