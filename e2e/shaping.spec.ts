import { readFileSync } from 'node:fs';
import { chooseFiles, file } from './files';
import {
  chooseObjective,
  expect,
  expectNoAxeViolations,
  linkOf,
  openTab,
  pickName,
  region,
  test,
  typeLimit,
} from './support';

const fixture = (name) => file(name, readFileSync(`test/fixtures/configs/${name}`, 'utf8'));
const notes = (page) => region(page, 'Notes on the table');

test('repeats open combined; a warm-up is left out, and the runs can be seen', async ({ page }) => {
  await page.goto('');
  await chooseFiles(page, fixture('warm-up.csv'));
  await expect(notes(page)).toContainText('Each config was run 3 times');
  await typeLimit(page, 'Latency at most', '100');
  await expect(region(page, 'Pick')).toContainText('0 of 2 fit');
  await notes(page).getByRole('checkbox', { name: '1' }).uncheck();
  await expect(pickName(page)).toHaveText('B');
  await expect(await openTab(page, 'Noise')).toContainText(/81 ± [\d.]+ ms 2 runs/);
  await expect.poll(() => linkOf(page).toString()).toContain('skip.repeat=1');
  await expectNoAxeViolations(page);

  await page.getByRole('button', { name: 'All values' }).click();
  await expect(
    page.getByRole('group', { name: 'Runs of this config' }).getByRole('row'),
  ).toHaveText([/Repeat/, '5280800', '6382810']);
  await page.keyboard.press('Escape');
  await notes(page).getByRole('button', { name: 'Show the runs' }).click();
  await expect(region(page, 'Pick')).toContainText('4 of 4 fit');
  await expect(notes(page)).toContainText('a lucky one can win');
});

test('two tests of each config go from one in scope to side by side', async ({ page }) => {
  const runs = [
    ['f16', 910, 17],
    ['q8_0', 850, 19],
    ['q4_0', 640, 22],
  ].flatMap(([type, prompt, reply]) => [
    `${type},4096,0,${prompt}.5,2,${1e9 / prompt}`,
    `${type},0,128,${reply}.5,0.1,${1e9 / reply}`,
  ]);
  await page.goto('');
  await chooseFiles(
    page,
    file('bench.csv', ['type_k,n_prompt,n_gen,avg_ts,stddev_ts,avg_ns', ...runs].join('\n')),
  );
  await expect(notes(page)).toContainText('One of 2 workloads is in scope');
  await expect(region(page, 'Pick')).toContainText('3 of 3 fit');
  await notes(page).getByRole('button', { name: 'Set them side by side' }).click();
  await chooseObjective(page, 'avg_ts@tg128');
  await typeLimit(page, 'Throughput @ pp4096 at least', '800');
  await expect(region(page, 'Pick')).toContainText('2 of 3 fit');
  await expect(pickName(page)).toHaveText('q8_0');
  await expect.poll(() => linkOf(page).get('min.avg_ts@pp4096')).toBe('800');
  await page.reload();
  await expect(pickName(page)).toHaveText('q8_0');
  await notes(page).getByRole('button', { name: 'Take them apart' }).click();
  await expect(page.getByRole('list', { name: 'What waits' })).toHaveText(
    /^The objective avg_ts@tg128/,
  );
  await expect(region(page, 'Pick')).toContainText('2 of 3 fit');
});

test("two devices' files are offered side by side, each with its own batch size", async ({
  page,
}) => {
  const speeds = (batch, ...rates) =>
    [
      'model,batch_size,speed_fps,accuracy',
      ...['small', 'base', 'large'].map(
        (model, at) => `${model},${batch / 2 ** at},${rates[at]},0.${7 + at}1`,
      ),
    ].join('\n');
  await page.goto('');
  await chooseFiles(page, [
    file('benchmark-infer-amp-nchw-gpu.csv', speeds(1024, 9000.5, 6000.5, 5200.5)),
    file('benchmark-infer-amp-nchw-cpu.csv', speeds(4, 90.5, 30.5, 8.5)),
  ]);
  await notes(page).getByRole('button', { name: 'Set them side by side' }).click();
  await chooseObjective(page, 'accuracy');
  await typeLimit(page, 'Speed @ gpu at least', '5000');
  await typeLimit(page, 'Speed @ cpu at least', '20');
  await expect(region(page, 'Pick')).toContainText('2 of 3 fit');
  await expect(pickName(page)).toHaveText('base');
});

test('the part in which long names differ is in sight', async ({ page }) => {
  await page.goto('');
  await chooseFiles(page, fixture('long-names.csv'));
  await expect(pickName(page)).toContainText('meta-llama');
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator('td.status')).toHaveCount(0);
  const cell = region(page, 'Configs')
    .getByRole('gridcell', { name: /^meta-llama/ })
    .first();
  const overflow = await cell.evaluate((element) => {
    const range = document.createRange();
    range.selectNode([...element.childNodes].findLast((node) => node instanceof Text));
    return [
      range.toString(),
      range.getBoundingClientRect().right > element.getBoundingClientRect().right,
    ];
  });
  expect(overflow).toEqual([expect.stringMatching(/^\w+-tp\d-bs\d+$/), false]);
});

test('a large table is shaped in the background, also on the way Back', async ({ page }) => {
  const lines = Array.from(
    { length: 60_000 },
    (_, row) => `c${row % 20_000},${Math.floor(row / 20_000)},${row + 0.5}`,
  );
  await page.goto('');
  await chooseFiles(page, file('many.csv', ['config,seed,latency_ms', ...lines].join('\n')));
  const latency = region(page, 'Pick').locator('dd').first();
  await expect(region(page, 'Pick')).toContainText('20,000 of 20,000 fit');
  await expect(latency).toHaveAttribute('title', '20,000.5 ms');
  await notes(page).getByRole('checkbox', { name: '2' }).uncheck();
  await expect(latency).toHaveAttribute('title', '10,000.5 ms');
  await expect.poll(() => linkOf(page).has('skip.seed')).toBe(true);
  await page.goBack();
  await expect(latency).toHaveAttribute('title', '20,000.5 ms');
});

test('a table that gives no hint of what is better asks for the objective', async ({ page }) => {
  await page.goto('');
  await chooseFiles(page, file('odd.csv', 'config,zeta,omega\na,1.5,9.5\nb,2.5,3.5\n'));
  await expect(pickName(page)).toContainText('What should be optimised?');
  await chooseObjective(page, 'omega');
  await expect(pickName(page)).toHaveText('b');
});
