// The views that only some tables have are whole at any width, and pass the axe checks in both themes.
import { jsonLines, replies, vllmRun } from '../test/requests';
import { chooseFiles, file } from './files';
import { openDialog } from './sharing';
import { expect, expectNoAxeViolations, region, test, typeLimit } from './support';
import { sweep } from './widths/sweep';

const RECIPES = ['bfloat16-reference-weights', 'float8-dynamic-per-channel', 'int4-group-128-awq'];

/** Three recipes, each run twice under three workloads. */
function recipes(name, slowdown = 1) {
  const rows = [128, 1024, 8192].flatMap((length) =>
    RECIPES.flatMap((recipe, at) =>
      [1, 2].map((seed) => {
        const speed = (1234.5 * (at + 1) + seed * 7.25 - length / 50) / slowdown;
        return [
          recipe,
          length,
          seed,
          speed.toFixed(2),
          0.8125 - at / 50 + seed / 1000,
          `Run ${seed} was warm`,
        ];
      }),
    ),
  );
  const head =
    'quantisation_recipe,input_len,seed,output_token_throughput,mean_task_accuracy,notes';
  return file(name, [head, ...rows].join('\n'));
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function expectWhole(page, view) {
  expect.soft(await sweep(page, [360, 560, 760, 1024, 1240, 1440]), view).toEqual({});
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectNoAxeViolations(page);
  }
}

async function openRecipes(page, link = '') {
  await page.goto('./');
  await chooseFiles(page, recipes('monday.csv'));
  await expect(page).toHaveURL(/table=/);
  await page.goto(page.url() + link);
}

test('a baseline, its gains, and the pick of each workload', async ({ page }) => {
  await openRecipes(
    page,
    `&baseline.quantisation_recipe=${RECIPES[0]}&min.mean_task_accuracy/baseline=0.96`,
  );
  await press(page, 'See the gains');
  await expect(region(page, 'Gains')).toContainText('×');
  await expectWhole(page, 'Gains');
  await press(page, 'Pick for each');
  await expect(page.getByRole('tabpanel')).toContainText('8192');
  await expectWhole(page, 'Workloads');
});

test('what waits, what is shared, and what changed', async ({ page }) => {
  await openRecipes(page, '&min.mean_task_accuracy/baseline=0.96');
  await expect(page.getByRole('list', { name: 'What waits' })).toBeVisible();
  await expectWhole(page, 'Waiting');
  await press(page, 'Remove it');
  for (const name of ['Share', 'Export']) {
    await expect(await openDialog(page, name)).toContainText('Include everything');
    await expectWhole(page, name);
    await page.keyboard.press('Escape');
  }
  await typeLimit(page, 'Mean task accuracy at least', '0.78');
  await chooseFiles(page, recipes('tuesday.csv', 1.3));
  await press(page, 'Show the changes');
  await expect(page.getByRole('dialog')).toContainText('worse');
  await expectWhole(page, 'Changes');
});

test('the limits on each request', async ({ page }) => {
  const runs = RECIPES.map((label, at) =>
    vllmRun(replies(100, 150 * (at + 1), 300, 900 / (at + 1)), { label, duration: 2 + at }),
  );
  await page.goto('./');
  await chooseFiles(page, file('runs.jsonl', jsonLines(runs)));
  await press(page, 'Count those that meet your limits');
  await typeLimit(page, 'TTFT of a request at most', '200');
  await expect(page.getByRole('tabpanel', { name: 'Requests' })).toContainText('good');
  await expectWhole(page, 'Requests');
});

test('the files behind a table', async ({ page }) => {
  const files = RECIPES.flatMap((recipe, at) => [
    file(`speed-${recipe}.json`, JSON.stringify({ recipe, p99_ttft_ms: 100.5 + at })),
    file(`quality-${recipe}.json`, JSON.stringify({ recipe, accuracy: 0.8125 - at / 50 })),
  ]);
  await page.goto('./');
  await chooseFiles(page, files);
  await press(page, 'Files');
  await expect(region(page, 'The table')).toContainText('3 rows');
  await expectWhole(page, 'Files');
});
