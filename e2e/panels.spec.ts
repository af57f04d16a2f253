import { resolve } from 'node:path';
import { chooseFiles, dropPaths, file } from './files';
import {
  expect,
  expectNoAxeViolations,
  linkOf,
  pickName,
  region,
  slider,
  test,
  trackPoint,
  typeLimit,
} from './support';

async function details(page, name) {
  await region(page, name).getByRole('button', { name: 'Details' }).click();
  return page.getByRole('dialog', { name });
}

async function type(dialog, name, text) {
  const field = dialog.getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

const row = (within, name) => within.getByRole('row', { name: new RegExp(`^${name}`) });

const PANELS = ['Compression', 'Fleet', 'SLO cost'];
const OFFER = 'Find the best that does not stall';
const boxesOf = (page) => Promise.all(PANELS.map((name) => region(page, name).boundingBox()));
const settled = (page) => expect(page.locator('[aria-busy=true]')).toHaveCount(0);

async function chooseLink(page, link) {
  const dialog = await details(page, 'Compression');
  await dialog.getByRole('combobox', { name: 'Link' }).selectOption(link);
  await page.keyboard.press('Escape');
}

/** The texts that stick out of `within` sideways, are cut short, or lie over another. */
const faultsIn = (within) =>
  within.evaluate((root) => {
    const frame = root.getBoundingClientRect();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const [seen, faults] = [[], []];
    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const text = node.textContent.trim();
      const parent = node.parentElement;
      if (!text || !parent.checkVisibility() || parent.closest('.visually-hidden, select'))
        continue;
      const range = new Range();
      range.selectNode(node);
      const holder = parent.closest('p, td, th, button, .panel-scroll') ?? root;
      const inner = holder.getBoundingClientRect();
      for (const box of range.getClientRects()) {
        const [left, right] = [
          Math.max(frame.left, inner.left),
          Math.min(frame.right, inner.right),
        ];
        if (box.width > 0 && (box.left < left - 1 || box.right > right + 1))
          faults.push(`out: ${text}`);
        const under = seen.find(
          ({ box: other }) =>
            Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
            Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 4,
        );
        if (under) faults.push(`"${text}" over "${under.text}"`);
        seen.push({ box, text });
      }
    }
    const scrolls = [...root.querySelectorAll('.dialog-body, .panel-scroll')];
    return [
      ...faults,
      ...scrolls.filter((each) => each.scrollWidth > each.clientWidth).map(() => 'scrolls'),
    ];
  });

test('the first view says why the pick stalls, and one press finds the best that does not', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  const [compression, fleet] = PANELS.map((name) => region(page, name));
  await expect(compression).toContainText('2.2% of ticks stall on Congested LAN');
  await expect(compression).toContainText('The pick runs all 50 actions of a call before asking');
  await expect(fleet).toContainText(/0 robots.*Even one robot stalls, and the assumed SLO/);
  const side = page.locator('.page-side');
  await expect(side.locator('button, a, input, select')).toHaveCount(4);
  await expect(side).not.toContainText('bf16');

  await compression.getByRole('button', { name: OFFER }).focus();
  await page.keyboard.press('Enter');
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
  await expect(compression).toContainText('The pick is now the best config that does not stall.');
  await expect(fleet).toContainText('576 robots');
  const undo = compression.getByRole('button', { name: 'Allow stalls again' });
  await expect(undo).toBeFocused();
  await expect(undo).toBeInViewport({ ratio: 1 });

  await page.keyboard.press('Enter');
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 50');
  await expect(compression.getByRole('button', { name: OFFER })).toBeFocused();
  await expect.poll(() => String(linkOf(page))).not.toContain('stall_share');
});

test('when every config stalls, the panel shows the one that stalls least', async ({ page }) => {
  await page.goto('./#max.rmse=0.05&robot.backbone=500&link=4g');
  const compression = region(page, 'Compression');
  await compression.getByRole('button', { name: OFFER }).click();
  await expect(region(page, 'Pick')).toContainText('Nothing fits');
  await expect(compression).toContainText('Closest bf16 · 10 steps · horizon 50');
  await expect(compression).toContainText('Every config within the other budgets stalls');
  await expect(compression.getByRole('button', { name: 'Allow stalls again' })).toBeFocused();
});

for (const width of [360, 860, 1240]) {
  test(`at ${width} px the panels keep their size and clip nothing as the pick changes`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.goto('./');
    await expect(region(page, 'Fleet')).toContainText('0 robots');
    const sizes = async () => (await boxesOf(page)).map((box) => [box.width, box.height]);
    const before = await sizes();
    for (const [link, text] of [
      ['row=3', 'Selected'],
      ['max.stall_share=0', 'now the best'],
      ['max.stall_share=0&robot.backbone=500&link=4g', 'stalls least'],
      ['max.ms_per_action=0', 'There is no pick'],
      ['slo.success=0.995&slo.ttft=0.01&slo.tpot=0.0001&slo.speed=99999', 'any delay'],
    ]) {
      await page.goto(`./#max.rmse=0.05&${link}`);
      await expect(region(page, 'Compression')).toContainText(text);
      await settled(page);
      expect(await sizes(), link).toEqual(before);
      for (const name of PANELS) expect(await faultsIn(region(page, name)), link).toEqual([]);
    }
  });
}

test('no dialog clips or overprints its text, at any width', async ({ page }) => {
  await page.goto('./#slo.ttft=0.01');
  const sweep = async (dialog) => {
    await expect(dialog).toBeVisible();
    await settled(page);
    for (const width of [360, 600, 640, 959, 960, 1920]) {
      await page.setViewportSize({ width, height: 1800 });
      await expect.poll(() => faultsIn(dialog), `at ${width} px`).toEqual([]);
    }
  };
  for (const name of PANELS) {
    await sweep(await details(page, name));
    if (name !== 'SLO cost') await page.keyboard.press('Escape');
  }
  await page.getByRole('button', { name: 'Assign other columns' }).click();
  await sweep(page.getByRole('dialog', { name: 'Simulate or score the pick' }));
});

test('the fastest accurate config that never stalls on 5G is horizon 12 @firefox', async ({
  page,
  context,
}) => {
  await page.goto('./');
  const compression = region(page, 'Compression');
  await chooseLink(page, '5G');
  await expect(compression).toContainText('3.8% of ticks stall');
  await compression.getByRole('button', { name: OFFER }).click();

  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
  await expect(compression.locator('strong')).toHaveText('0%');
  await expect.poll(() => linkOf(page).get('max.stall_share')).toBe('0');

  const colleague = await context.newPage();
  await colleague.goto(page.url());
  await expect(pickName(colleague)).toHaveText('bf16 · 10 steps · horizon 12');
  await expect(await details(colleague, 'Compression')).toContainText('37 ticks stale at worst');
  await colleague.goto(`${page.url()}&embed=1`);
  // A reload would abort the embed's scripts while they still load.
  await expect(colleague.getByRole('link', { name: 'Open the full page' })).toBeVisible();
  await colleague.reload();
  await expect(pickName(colleague)).toHaveText('bf16 · 10 steps · horizon 12');
});

test('SLO cost shows the terms, follows the chosen row, and takes edits', async ({ page }) => {
  await page.goto('./');
  const panel = region(page, 'SLO cost');
  await expect(panel.locator('strong')).toHaveText('0.315');
  const dialog = await details(page, 'SLO cost');
  await expect(row(dialog, 'Cost')).toContainText('0.3150.329');
  await expect(row(dialog, 'Success').first()).toHaveText(
    /100% assumedassumed, adds 0.10097.8%, adds/,
  );
  await expect(dialog).toContainText('Device cost ranks 1st of the 9 that fit');
  await type(dialog, 'Success SLO', '1');
  await expect(row(dialog, 'Success').first()).toHaveText(/assumed met, adds 0.10097.8% missed/);
  await page.keyboard.press('Escape');

  await typeLimit(page, 'Staleness at most', '0');
  await expect(panel.locator('strong')).toHaveText('9.61');
  await region(page, 'Configs')
    .getByRole('row')
    .filter({ hasText: /5\.997/ })
    .click();
  await expect(panel).toContainText('Selected int8 · 10 steps · horizon 1');

  await details(page, 'SLO cost');
  await dialog.getByRole('button', { name: 'From the 50 Hz control rate' }).click();
  await expect(row(dialog, 'TPOT').first()).toContainText('≤ 20 ms');
  await type(dialog, 'Success SLO', '99');
  await expect(dialog.getByRole('alert')).toHaveText('It takes a number from 0 to 1.');
  await expect(row(dialog, 'Success').first()).toContainText('≥ 100%');
  await dialog.getByRole('button', { name: 'Deployed SLO cost' }).click();
  await expect(dialog).toContainText('Deployed cost ranks 2nd of the 3 that fit');
  await type(dialog, 'TTFT SLO', '0.00001');
  await expect(dialog).toContainText('TTFT is so far off its SLO that the penalty overflows.');
  await expectNoAxeViolations(page);
  await dialog.getByRole('button', { name: 'Reference values' }).click();
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await type(dialog, 'Speed weight', '1');
  await expect(row(dialog, 'Cost').first()).toContainText('1.6 is on target');
});

test('Compression reads out any moment, compares formats, and plays a trace', async ({ page }) => {
  await page.goto('./#fleet.robots=1');
  const dialog = await details(page, 'Compression');
  const moment = dialog.getByRole('slider', { name: 'Moment' });
  await expect(moment).toHaveAttribute('aria-valuetext', /Time 60.0 s.*Format int8, ρ 3/);
  const area = await dialog.locator('.crosshair-area').boundingBox();
  await page.mouse.move(area.x + area.width * (45 / 120), area.y + 50);
  await expect(dialog.locator('dl')).toContainText('Formatfloat16ρ2');
  await moment.press('End');
  await expect(dialog.locator('dl')).toContainText(/Time120.0 s.*Formatfloat32ρ1/);

  const link = dialog.getByRole('combobox', { name: 'Link' });
  await link.selectOption('1 GbE');
  await expect(dialog).toContainText('The scheduler keeps flipping');
  await link.selectOption('4G');
  await expect(row(dialog, 'On')).toContainText('10.6%');
  await expect(row(dialog, 'Off, float32')).toContainText('290 ms290 ms23.1%64 ticks0');

  await link.selectOption('On device');
  await dropPaths(page, [resolve('test/fixtures/traces/ping-linux.txt')], { invitation: null });
  await expect(dialog).toContainText('1 probe got no reply');
  await expect(row(dialog, 'On')).toContainText('644 ms');
  await dialog.getByLabel('Trace file').setInputFiles(file('signal.csv', 'dbm\n-60\n-71\n'));
  await expect(dialog.getByRole('alert')).toContainText(
    'signal.csv, column dbm, has no round trips',
  );
  await expectNoAxeViolations(page);

  const figures = await dialog.getByRole('table').textContent();
  await expect.poll(() => linkOf(page).get('trace.ms')).toBe('21.4_19.8_640_22_20.3');
  await page.reload();
  await expect(region(page, 'Compression')).toContainText('The trace has a caveat');
  await expect((await details(page, 'Compression')).getByRole('table')).toHaveText(figures);
  await expect(dialog).toContainText('1 probe got no reply');
});

test('Fleet names the worst rank, gives the capacity, and refuses past its limits', async ({
  page,
}) => {
  await page.goto('./');
  await expect(region(page, 'Fleet')).toContainText('0 robots within the SLOs on 2 ranks');
  await typeLimit(page, 'Staleness at most', '0');
  await expect(region(page, 'Fleet')).toContainText(/576 robots within.*With one more/);

  const dialog = await details(page, 'Fleet');
  await expect(dialog).toContainText('With 577 robots');
  await type(dialog, 'Robots', '64');
  await type(dialog, 'Slowdown of rank 1', '2');
  await expect(dialog).toContainText('At 120 s, with a batch cap of 5');
  await expect(row(dialog, 'Worst of 2')).toContainText('rank 1: 19.7 msrank 1: 5');
  await expect(dialog).toContainText('The fleet of 64 robots meets the SLOs.');
  await expect(row(dialog, 'Rank 2')).toContainText('32');
  await dialog.getByRole('slider', { name: 'Moment' }).press('Home');
  await expect(dialog).toContainText('At 1 s, with a batch cap of 8');

  await type(dialog, 'Robots', '5000');
  await expect(dialog.getByRole('alert')).toHaveText('It takes a whole number from 1 to 1024.');
  expect(linkOf(page).get('fleet.robots')).toBe('64');
  await expectNoAxeViolations(page);
});

test('a slow simulation never replaces the answer to a newer input', async ({ page }) => {
  await page.goto('./#max.staleness=0&fleet.robots=1024&fleet.ranks=64');
  const compression = region(page, 'Compression');
  await expect(compression).toBeVisible();
  await typeLimit(page, 'Staleness at most', '49');
  await expect(compression).toContainText('all 50 actions');
  await settled(page);
  await expect(compression).toContainText('all 50 actions');
  await expect(await details(page, 'Compression')).toContainText('51 ticks stale');
});

test('a table that lacks a unit and a horizon has only a way in, which takes both', async ({
  page,
}) => {
  await page.goto('./#role.exec_horizon=none&unit.ms_per_action=');
  await page.getByRole('button', { name: 'Give a unit to simulate the pick' }).click();
  await expect(page.locator('.panel')).toHaveCount(0);
  const dialog = page.getByRole('dialog', { name: 'Simulate or score the pick' });
  await expect(dialog).toContainText('Needs the unit of Latency.');
  await expectNoAxeViolations(page);
  await dialog.getByRole('button', { name: 'ms', exact: true }).click();
  await expect(dialog).toContainText('it needs the execution horizon.');
  await dialog.getByRole('combobox', { name: 'Execution horizon' }).selectOption('Horizon');
  await expect(dialog).toContainText('Ready');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(region(page, 'SLO cost').locator('strong')).toHaveText('0.315');
  await expect(page.getByRole('button', { name: 'Compression details' })).toBeFocused();
});

test('any other table has one button, and gains the card with a throughput', async ({ page }) => {
  await page.goto('./');
  await chooseFiles(page, file('runs.csv', 'name,score,size_mb\na,2650,10\nb,900,4\n'));
  const side = page.locator('.page-side');
  await expect(side).toHaveText('Simulate or score the pick…');
  await side.getByRole('button').click();
  await page.getByRole('combobox', { name: 'Throughput' }).selectOption('score');
  await page.keyboard.press('Escape');
  await expect(side.getByRole('region')).toHaveCount(1);
  await expect(region(page, 'SLO cost').getByRole('button')).toHaveText('Set targets');
});

test('a table of call times gives the configs that never stall on the device', async ({ page }) => {
  await page.goto('./');
  await dropPaths(page, [resolve('test/fixtures/panels/call-times.md')]);
  await page.getByRole('button', { name: 'Give a horizon to simulate the pick' }).click();
  const setup = page.getByRole('dialog');
  await expect(setup).toContainText('Takes E2E as the time of one call');
  await type(setup, 'Actions a call', '16');
  await type(setup, 'Or one horizon for all', '8');
  await setup.getByRole('button', { name: 'Done' }).click();
  await chooseLink(page, 'On device');
  await region(page, 'Compression').getByRole('button', { name: OFFER }).click();
  // At 50 Hz, the 8 actions to spare hide a call of up to 160 ms.
  await expect(region(page, 'Pick')).toContainText('3 of 5');
  await expect.poll(() => linkOf(page).get('max.stall_share')).toBe('0');
  expect(String(linkOf(page))).toContain('robot.chunk=16&robot.horizon=8&fleet.robots=1');

  const dialog = await details(page, 'Compression');
  await dialog.getByRole('combobox', { name: 'Client' }).selectOption('blocking');
  await page.keyboard.press('Escape');
  await expect(region(page, 'Pick')).toContainText('Nothing fits');
});

test('Fleet simulates a periodic client on measured batch times', async ({ page }) => {
  await page.goto('./#link=device&robot.rate=20&robot.chunk=10&fleet.robots=6&fleet.ranks=1');
  const dialog = await details(page, 'Fleet');
  await dialog.getByRole('combobox', { name: 'Client' }).selectOption('periodic');
  await dialog.getByRole('combobox', { name: 'Queue' }).selectOption('latest');
  await type(dialog, 'Measured batch times', '135.5, fast');
  await expect(dialog.getByRole('alert')).toHaveText('"fast" is not a finite number.');
  await type(dialog, 'Measured batch times', '135.5,205.3 ms');
  await expect(dialog).toContainText('The fleet of 6 robots is outside the assumed SLOs');
  await expect(dialog).toContainText('50.5% of ticks stall');
  await expect.poll(() => linkOf(page).get('fleet.batch.ms')).toBe('135.5_205.3');
  await dialog.getByRole('button', { name: 'One robot to a device' }).click();
  await expect(dialog).toContainText(
    'The fleet of 1 robot is outside the assumed SLOs: 14.9% of ticks stall',
  );
});

test('a served model is judged only against the targets that were set', async ({ page }) => {
  await page.goto('./');
  const runs = 'config,output_throughput,mean_ttft_ms,mean_tpot_ms\nlean,2650,5500,25\n';
  await chooseFiles(page, file('runs.csv', runs));
  const card = region(page, 'SLO cost');
  await card.getByRole('button', { name: 'Set targets' }).click();
  await expect(page.locator('.panel')).toHaveCount(1);
  const dialog = page.getByRole('dialog', { name: 'SLO cost' });
  await expect(row(dialog, 'Cost')).toContainText('> 1000');
  await expect(row(dialog, 'TTFT').first()).toContainText('≤ 500 ms assumed5.5 s');
  await expect(dialog).not.toContainText(/missed|e\+\d/);
  await expect(dialog.locator('.cost-table svg')).toHaveCount(0);

  await type(dialog, 'TTFT SLO', '5.5');
  // 0.4 × 5300 ÷ 2650 + 0.2 + 0.3 × exp(−1.5) + 0.1
  await expect(row(dialog, 'Cost')).toContainText('1.17');
  await expect(row(dialog, 'TTFT').first()).toContainText('5.5 s met, adds 0.200');
  await expect(row(dialog, 'Speed').first()).toContainText('2650/s, adds 0.800');
  await type(dialog, 'Speed target', '5300');
  await expect(row(dialog, 'Speed').first()).toContainText('2650/s missed, adds 0.800');
  await expect(dialog.getByRole('button', { name: "simulate a robot's model" })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(card.getByRole('button', { name: 'Details' })).toBeFocused();

  await expect.poll(() => linkOf(page).get('slo.speed')).toBe('5300');
  await page.reload();
  await expect(card).toContainText(/1.17.*It misses your speed target./);
});

test("a served model's card is as tall as the pick, even with its longest sentence", async ({
  page,
}) => {
  await page.goto('./');
  const runs = `config,output_throughput,mean_ttft_ms,mean_tpot_ms\nfast,9000,,\nslow,900,600,25\n`;
  await chooseFiles(page, file('runs.csv', runs));
  const card = region(page, 'SLO cost');
  await card.getByRole('button', { name: 'Set targets' }).click();
  await type(page.getByRole('dialog'), 'TTFT SLO', '1');
  await page.keyboard.press('Escape');
  await expect(card).toContainText('lacks the TTFT and TPOT terms');
  const [box, pick] = await Promise.all([card.boundingBox(), region(page, 'Pick').boundingBox()]);
  expect([box.y, box.height]).toEqual([pick.y, pick.height]);
  expect(await card.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  expect(await faultsIn(card)).toEqual([]);
});

test('a drag changes nothing in the panels until it rests, and loads no dialog', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.clock.install();
  await page.goto('./');
  const cost = region(page, 'SLO cost').locator('strong');
  await expect(cost).toHaveText('0.315');
  const { x, y } = await trackPoint(page, 'Staleness at most', 0);
  await slider(page, 'Staleness at most').hover();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 5 });
  await page.clock.runFor(20);
  await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 1');
  await expect(cost).toHaveText('0.315');
  await page.clock.resume();
  await expect(cost).toHaveText('9.61');
  expect(scripts.filter((url) => /(Slo|Fleet|Compression|Setup)Dialog/.test(url))).toEqual([]);
});
