import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dropPaths } from './files';
import {
  chooseObjective,
  expect,
  expectNoAxeViolations,
  pickName,
  region,
  test,
  typeLimit,
} from './support';

function folder(name, files) {
  const top = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(top, path)), { recursive: true });
    writeFileSync(join(top, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return top;
}

const evaluation = (pc_success) => ({
  overall: { avg_sum_reward: pc_success / 100, pc_success, n_episodes: 100 },
});

/** Success is a folder below the latency, only a folder names the config, and one is spelled twice. */
const ROBOT = {
  'wide/latency.json': { p99_ms: 640.5 },
  'wide/suite/eval_info.json': evaluation(80),
  'narrow/latency.json': { p99_ms: 580.5 },
  'narrow_v2/suite/eval_info.json': evaluation(75),
  'tiny/latency.json': { p99_ms: 410.5 },
  'tiny/suite/eval_info.json': evaluation(40),
  'warmup/latency.json': { p99_ms: 900.5 },
  'warmup/suite/eval_info.json': evaluation(10),
};

const button = (within, name) => within.getByRole('button', { name, exact: true });
const settled = (page) => expect(page.locator('.files')).toHaveAttribute('aria-busy', 'false');

async function apply(page) {
  await button(page, 'Apply').click();
  await expect(button(page, 'Apply')).toBeHidden();
}

async function untick(page, path) {
  const box = page.getByRole('checkbox', { name: `Use ${path}` });
  await box.click();
  await expect(box).not.toBeChecked();
  await settled(page);
}

test('from the drop, by mouse, to a saved file that gives the same pick on the command line', async ({
  page,
}) => {
  const results = folder('robot', ROBOT);
  await page.goto('');
  await dropPaths(page, [results]);
  await expect(page.getByRole('dialog', { name: 'Which files should be used?' })).toBeVisible();
  for (const family of ['eval_info.json', 'latency.json']) {
    await button(region(page, family), 'Name a part of the path').click();
    await expect(region(page, family).getByRole('status')).toContainText('tiny, warmup, wide');
    await apply(page);
  }
  await page.getByLabel('Join on', { exact: true }).selectOption('config');
  await expect(region(page, 'The table')).toContainText(/5 rows.*no partner.*narrow/);
  await settled(page);
  await button(page, 'Edit narrow_v2/suite/eval_info.json').click();
  await page.getByLabel('Column', { exact: true }).fill('config');
  await page.getByLabel('Value', { exact: true }).fill('narrow');
  await expectNoAxeViolations(page);
  await apply(page);
  await untick(page, 'warmup/latency.json');
  await untick(page, 'warmup/suite/eval_info.json');
  await expect(region(page, 'The table')).toContainText('3 rows');
  await button(page, 'Close').click();

  await typeLimit(page, 'p99 at most', '600');
  await expect(pickName(page)).toHaveText('narrow');
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await button(page, 'Download YAML').click();
  const saved = join(results, (await download).suggestedFilename());
  await (await download).saveAs(saved);
  expect(readFileSync(saved, 'utf8').split('\n').length).toBeLessThan(20);

  const printed = execFileSync(process.execPath, [
    'dist-cli/paretoscope.js',
    'pick',
    results,
    '--json',
  ]);
  expect(JSON.parse(printed)).toMatchObject({
    rows: 3,
    feasible: 2,
    pick: { config: 'narrow', 'overall.pc_success': 75 },
  });

  // Someone else, who only has the folder.
  const other = await (await page.context().browser().newContext()).newPage();
  await other.goto(page.url().split('#')[0]);
  await dropPaths(other, [results]);
  await expect(pickName(other)).toHaveText('narrow');
  await expect(region(other, 'Pick')).toContainText('2 of 3 fit');
  await other.context().close();
});

// With a result of its own beside the grid, a file is one row until its rows are chosen.
const sweep = (algo, qps) => ({
  algo,
  index_mb: 40.5,
  grid: { 16: { qps, recall: 0.9 }, 64: { qps: qps / 2, recall: 0.99 } },
});
const INDEXES = {
  'hnsw.json': sweep('hnsw', 3000),
  'ivf.json': sweep('ivf', 9000),
  'summary.csv': 'engine,memory_gb,power_w\nx,1.5,90\ny,2.5,70\nz,3.5,60\n',
};

test('one click answers which files to use, and the rules go on to an updated copy', async ({
  page,
}) => {
  await page.goto('');
  await dropPaths(page, [folder('monday', INDEXES)]);
  await button(page, 'Use hnsw.json and ivf.json').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, '1 of 3 files left out').click();
  await button(page, 'Choose the rows').click();
  await page.getByLabel('Column for the keys').fill('ef');
  await apply(page);
  await expect(region(page, 'The table')).toContainText('4 rows');
  await button(page, 'Close').click();
  await chooseObjective(page, 'qps', 'max');
  await typeLimit(page, 'Recall at least', '0.95');
  await expect(pickName(page)).toHaveText('ef 64 · ivf');

  // The table outlives a reload, and so do its rules, though its files do not.
  await page.reload();
  await button(page, 'Files').click();
  await expect(page.getByText('open the files again')).toBeVisible();
  await button(page, 'Close').click();
  await dropPaths(page, [folder('tuesday', { ...INDEXES, 'ivf.json': sweep('ivf', 1000) })]);
  await expect(pickName(page)).toHaveText('ef 64 · hnsw');
});

test('a change that cannot be made says why and changes nothing, and a faulty file names its line', async ({
  page,
}) => {
  await page.goto('');
  await dropPaths(page, [
    folder('both', {
      'speed.csv': 'model,batch,latency_ms\na,1,5.5\na,8,9.5\nb,1,3.5\n',
      'power.csv': 'model,batch,power_w\na,1,70.5\na,8,90.5\nb,1,40.5\n',
    }),
  ]);
  await button(page, 'Files').click();
  await page.getByLabel('Join on', { exact: true }).selectOption('model');
  await expect(page.getByRole('alert')).toContainText('model = a repeats');
  await expect(region(page, 'Join')).toContainText('guessed');
  await button(page, 'Close').click();

  const dropFile = (name, text) =>
    dropPaths(page, [join(folder(name, { 'paretoscope.yaml': text }), 'paretoscope.yaml')]);
  await dropFile('wrong', 'join: [model, batch]\nmaximise: power_w');
  await expect(page.getByRole('alert')).toContainText(/line 2: .*Did you mean maximize\?/);
  await dropFile('right', 'join: [model, batch]\nmaximize: power_w');
  await expect(pickName(page)).toHaveText('a · batch 8');
});
