// Five jobs from start to end, as a newcomer would do them.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { chooseFiles, dropPaths } from './files';
import { CLI, test } from './hosts';
import { openDialog } from './sharing';
import {
  chooseObjective,
  expect,
  openTab,
  pickName,
  region,
  slider,
  trackPoint,
  typeLimit,
} from './support';

const NEVER_STALLS = 'int8 · 10 steps · horizon 12';

test('the fastest small config that never stalls on Wi-Fi 6, why, and its link', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await typeLimit(page, 'Footprint at most', '30');
  await expect(pickName(page)).toHaveText('int8 · 10 steps · horizon 50');
  const compression = region(page, 'Compression');
  await compression.getByRole('combobox', { name: 'Link' }).selectOption('Wi-Fi 6');
  await expect(compression).toContainText('2% of ticks stall');
  await compression.getByRole('button', { name: 'Find the best that does not stall' }).click();
  await expect(pickName(page)).toHaveText(NEVER_STALLS);
  await expect(compression).toContainText('0% of ticks stall');

  await openTab(page, 'Why');
  const offer = /Allow Stall share ≤ 1\.953%.*0\.1199 ms\/action, 76% faster/;
  await expect(page.getByRole('tabpanel')).toContainText(offer);

  const share = await openDialog(page, 'Share');
  const colleague = await context.newPage();
  await colleague.goto(await share.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(pickName(colleague)).toHaveText(NEVER_STALLS);
  await expect(colleague.getByRole('tabpanel')).toContainText(offer);
});

test('the highest throughput within TTFT and TPOT budgets, as a check for CI', async ({ page }) => {
  const folder = 'test/fixtures/vllm/sweep';
  const runs = readdirSync(folder)
    .map((name) => ({ name, ...JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')) }))
    .filter((run) => run.completed > 0);
  const [best] = runs
    .filter((run) => run.p99_ttft_ms <= 1500 && run.p99_tpot_ms <= 20)
    .sort((a, b) => b.output_throughput - a.output_throughput);
  const name = `${best.name.slice(0, 4)} · max concurrency ${best.max_concurrency}`;

  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  await dropPaths(page, [resolve(folder)]);
  await typeLimit(page, 'p99 TTFT at most', '1500');
  await typeLimit(page, 'p99 TPOT at most', '20');
  await expect(pickName(page)).toHaveText(name);
  await region(page, 'SLO cost').getByRole('button', { name: 'Set targets' }).click();
  // Speed is against the sweep's highest.
  const speed =
    (0.4 * Math.max(...runs.map((run) => run.output_throughput))) / best.output_throughput;
  await expect(page.getByRole('dialog').locator('.bar-rows td:last-child')).toHaveText([
    speed.toFixed(3),
    '0.154',
    '0.031',
    '0.100',
  ]);
  await page.keyboard.press('Escape');

  const dialog = await openDialog(page, 'Export');
  await dialog.getByRole('button', { name: 'Show record' }).click();
  const record = await page.getByRole('dialog').getByRole('textbox').inputValue();
  const command = /```sh\n(.*?)\n```/s.exec(record)[1];
  const run = (text) =>
    spawnSync('sh', ['-c', `paretoscope() { node "$CLI" "$@"; }\n${text}`], {
      cwd: 'test/fixtures/vllm',
      env: { ...process.env, CLI: resolve(CLI) },
      encoding: 'utf8',
    });
  expect(run(command)).toMatchObject({ status: 0, stdout: expect.stringContaining(name) });
  expect(run(command.replace('<=1500', '<=1')).status).toBe(1);
});

test('devices from a Markdown table, side by side', async ({ page }) => {
  await page.goto('./');
  await chooseFiles(page, 'test/fixtures/markdown/device-timing.md');
  await expect(pickName(page)).toHaveText('Card A 80GB · TensorRT');
  const groups = await openTab(page, 'Groups');
  await groups.getByRole('combobox', { name: 'Group by' }).selectOption('Device');
  await expect(groups.getByRole('row', { name: /Card A/ })).toContainText(/29\.7 ms.*the pick/);
  await expect(groups.getByRole('row', { name: /Card B/ })).toContainText('42.8 ms 44% slower');
  await typeLimit(page, 'E2E at most', '30');
  await expect(groups.getByRole('row', { name: /Card B/ })).toContainText('0 of 3');
});

test('a trial out of a study with five objectives', async ({ page }) => {
  const path = 'test/fixtures/optuna/five-objectives.csv';
  const [header, ...lines] = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const trials = lines
    .map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])))
    .filter(({ state }) => state === 'COMPLETE');
  const bestOf = (rows, column, sign = 1) =>
    new RegExp(`^trial ${rows.toSorted((a, b) => sign * (a[column] - b[column]))[0].number}\\b`);

  await page.goto('./');
  await chooseFiles(page, path);
  // Optuna records no directions, so the page asks.
  await expect(page.getByLabel('Objective')).toHaveValue('');
  await chooseObjective(page, 'values_0', 'min');
  await expect(pickName(page)).toHaveText(bestOf(trials, 'values_0'));

  const limit = trials.map((trial) => Number(trial.values_2)).sort((a, b) => a - b)[3];
  const within = trials.filter((trial) => trial.values_2 <= limit);
  await typeLimit(page, 'Values 2 at most', String(limit));
  await expect(pickName(page)).toHaveText(bestOf(within, 'values_0'));
  await chooseObjective(page, 'values_4', 'max');
  await expect(pickName(page)).toHaveText(bestOf(within, 'values_4', -1));
  const parallel = await openTab(page, 'All metrics');
  for (const at of [0, 1, 2, 3, 4]) await expect(parallel).toContainText(`Values ${at}`);
});

test("the Share dialog's snippet in a blog page, by touch on a phone", async ({
  page,
  browser,
  staticHost,
}) => {
  const files = {};
  const host = await staticHost({ files });
  await page.goto(host);
  const share = await openDialog(page, 'Share');
  const snippet = await share.getByRole('textbox', { name: 'Embed' }).inputValue();
  // Chromium's emulated tap misses by a sandboxed frame's offset, so the frame is at the corner.
  files['post.html'] =
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">${snippet}<h1>A post</h1>`;

  const viewport = { width: 390, height: 844 };
  const phone = await browser.newPage({ viewport, hasTouch: true, isMobile: true });
  await phone.goto(`${host}post.html`);
  const embed = phone.locator('iframe').contentFrame();
  await expect(pickName(embed)).toHaveText('bf16 · 10 steps · horizon 50');
  const to = await trackPoint(embed, 'Footprint at most', 0.45);
  const { x, width } = await slider(embed, 'Footprint at most').boundingBox();
  const session = await phone.context().newCDPSession(phone);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + width / 2, y: to.y });
  for (const at of [(x + to.x) / 2, to.x]) await touch('touchMove', { x: at, y: to.y });
  await touch('touchEnd');
  await expect(pickName(embed)).toHaveText('int8 · 10 steps · horizon 50');
  // A finger lifted in motion starts a fling, and Chromium spends the next tap on stopping it.
  await expect(async () => {
    await embed.getByRole('radio', { name: 'Plot' }).tap();
    await expect(embed.locator('.plot .ring.pick[data-row]')).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
  await phone.close();
});

test('the first job again, by keyboard alone', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const tabTo = async (target, key = 'Tab') => {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  const button = (name) => page.getByRole('button', { name, exact: true });

  await page.goto('./');
  await tabTo(page.getByRole('textbox', { name: 'Footprint at most' }));
  await page.keyboard.type('30\n');
  await tabTo(page.getByRole('combobox', { name: 'Link' }));
  await page.keyboard.type('Wi-Fi 6');
  await tabTo(button('Find the best that does not stall'));
  await page.keyboard.press('Enter');
  await expect(pickName(page)).toHaveText(NEVER_STALLS);

  await tabTo(page.getByRole('tab', { name: 'Plot' }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'Why' })).toBeFocused();
  await expect(page.getByRole('tabpanel')).toContainText('Allow Stall share ≤ 1.953%');
  await tabTo(button('Share'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await tabTo(button('Copy link'));
  await page.keyboard.press('Enter');
  // A shared link also states the objective that the address leaves to the table.
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(page.url().replace('#v=2', '#v=2&minimize=ms_per_action'));
  expect(page.url()).toMatch(/max\.stall_share=0&.*link=wifi6/);
});
