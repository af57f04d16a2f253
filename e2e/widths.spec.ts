// Nothing is covered, overprinted or cut off, at any width.
import { chooseFiles, file } from './files';
import { openDialog } from './sharing';
import { expect, linkOf, openTab, pickName, region, test, VIEWS } from './support';
import { everyWidth, sweep } from './widths/sweep';

const [SPEED, WAIT, MEMORY] = [
  'output_token_throughput_per_gpu',
  'p99_time_to_first_token_ms',
  'peak_reserved_memory_gb',
];
const TITLES = [
  'Output token throughput per GPU',
  'p99 time to first token',
  'Peak reserved memory',
];

/** 48 configs with long names, of which the faster ones wait longer and take more memory. */
function longTable() {
  const others = Array.from({ length: 24 }, (_, at) => `decode_stage_${at}_median_latency_ms`);
  const settings = ['model', 'accelerator', 'tensor_parallel_size'];
  const rows = Array.from({ length: 48 }, (_, row) => [
    `example-org/Longwinded-3.1-405B-Instruct-${['FP8-dynamic', 'AWQ-INT4-g128', 'BF16', 'GPTQ-w4a16'][row % 4]}`,
    ['datacentre-card-80GB-HBM3', 'workstation-48GB', 'inference-card-24GB'][row % 3],
    2 ** Math.floor(row / 12),
    (1234.5678 * (row + 1 + (row % 5))).toFixed(4),
    (101.2345 * (row + 1 + (row % 7))).toFixed(4),
    (20.123 + 3 * row + 11 * (row % 4)).toFixed(3),
    ...others.map((_name, at) => (1 + Math.abs(Math.sin(row + at))).toFixed(5)),
  ]);
  const lines = [[...settings, SPEED, WAIT, MEMORY, ...others], ...rows];
  return file('nightly-serving-benchmarks-of-every-model-on-every-card.csv', lines.join('\n'));
}

/** Each opens with a pick, and gives the view in which it takes two changes to find one. */
const TABLES = {
  'the built-in table': {
    columns: [
      ['Latency', 'Error'],
      ['Latency', 'Footprint'],
    ],
    open: async (page) => {
      await page.goto('./');
      await expect(pickName(page)).toBeVisible();
      return 'v=1&max.ms_per_action=0.01&max.weight_mb=10';
    },
  },
  'a table of long names and many columns': {
    columns: [TITLES, TITLES],
    open: async (page) => {
      await page.goto('./');
      await chooseFiles(page, longTable());
      await expect(page).toHaveURL(/table=/);
      const view = `v=1&table=${linkOf(page).get('table')}&maximize=${SPEED}`;
      await page.goto(`./#${view}&max.${WAIT}=3000&max.${MEMORY}=100`);
      await expect(region(page, 'Pick')).toContainText('22 of 48 fit');
      return `${view}&max.${WAIT}=1&max.${MEMORY}=1`;
    },
  },
};

/** The sweep finds a column that is cut off; this finds one that is left out. */
const missingColumns = (page, titles) => async () => {
  const headings = await region(page, 'Configs').locator('th span').allTextContents();
  return ['Config', ...titles].flatMap((title) => (headings.includes(title) ? [] : `No ${title}`));
};

for (const [name, { open, columns }] of Object.entries(TABLES)) {
  test(`${name} is whole at every width, also with an offer and two plots`, async ({ page }) => {
    const nothingFits = await open(page);
    const widths = await everyWidth(page);
    expect.soft(await sweep(page, widths, missingColumns(page, columns[0]))).toEqual({});

    await page.goto(`./#${nothingFits}&plots=2`);
    await expect(region(page, 'Pick')).toContainText('It takes 2 budgets');
    await page.getByRole('button', { name: 'Plot options' }).click();
    await expect(page.locator('.plot')).toHaveCount(2);
    expect(await sweep(page, widths, missingColumns(page, columns[1]))).toEqual({});
  });

  test(`${name} is whole in every view, under Columns and as an embed`, async ({ page }) => {
    await open(page);
    await page.goto(`${page.url()}${linkOf(page).size ? '' : '#v=1&max.rmse=0.05'}&pin=1&pin=2`);
    for (const view of VIEWS.slice(1)) {
      await expect(await openTab(page, view)).not.toBeEmpty();
      expect.soft(await sweep(page, [360, 760, 1440]), view).toEqual({});
    }
    await expect(await openDialog(page, 'Columns')).toContainText('Kind');
    expect.soft(await sweep(page, [360, 999, 1000]), 'Columns').toEqual({});

    await page.goto(`${page.url()}&embed=1`);
    await expect(page.getByRole('link', { name: 'Open the full page' })).toBeVisible();
    expect(await sweep(page, [320, 480, 639, 640, 800, 1100]), 'Embed').toEqual({});
  });
}

test('the sweep finds each kind of flaw that is planted', async ({ page }) => {
  await page.goto('./');
  await expect(pickName(page)).toBeVisible();
  for (const [content, flaw] of [
    [
      '.page-header::after { content: ""; position: fixed; inset: 0 0 auto; height: 44px }',
      /"Share" is covered/,
    ],
    [
      '.figures > div + div { position: relative; left: -190px }',
      /"Latency" overlaps "Time per call"/,
    ],
    ['.pick-name { max-width: 90px; text-overflow: clip }', /"bf16.*" is cut off/],
    ['.figures { overflow: hidden; max-height: 28px }', /"0.0894" is cut off/],
    ['.budgets-foot > .button { max-width: 40px }', /"Add a budget" spills/],
    ['.configs table { min-width: 2000px !important }', /"Status" is cut off/],
    ['.page { min-width: 1500px }', /The page scrolls sideways/],
  ]) {
    const style = await page.addStyleTag({ content });
    expect(Object.keys(await sweep(page, [1440])).join('\n')).toMatch(flaw);
    await style.evaluate((element) => element.remove());
  }
});
