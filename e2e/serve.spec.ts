import { readFileSync } from 'node:fs';
import { test } from './hosts';
import {
  download,
  HOSTILE_NAME,
  limitMemory,
  manyRuns,
  openCsv,
  openDialog,
  RUNS,
} from './sharing';
import { expect, pickName, region } from './support';

test('the command line serves the page with its table open @firefox', async ({ page, served }) => {
  await page.goto(await served(RUNS, '--minimize', 'latency_ms'));
  await expect(pickName(page)).toHaveText(HOSTILE_NAME);
  await limitMemory(page);
  await page.reload();
  await expect(pickName(page)).toHaveText('=medium');

  await openDialog(page, 'Export');
  await page.goto((await download(page, 'Download HTML')).url);
  await expect(pickName(page)).toHaveText('=medium');
});

// Read from the manual, so that what it promises is what is tested.
const POLICIES = readFileSync('docs/embedding.md', 'utf8').match(/default-src[^`]+/g);

for (const [index, name] of ['index.html', 'standalone.html'].entries()) {
  test(`${name} runs under its content security policy`, async ({ page, staticHost }) => {
    const headers = { 'Content-Security-Policy': POLICIES[index] };
    await page.goto(`${await staticHost({ headers })}${name}#link=5g&max.stall_share=0`);
    await expect(pickName(page)).toHaveText('bf16 · 10 steps · horizon 12');
    await openCsv(page, manyRuns(40_000));
    await expect(region(page, 'Pick')).toContainText('40,000 of 40,000 fit');
    await openDialog(page, 'Export');
    await download(page, 'Plot as PNG');
    const csv = await download(page, 'Configs that fit as CSV');
    expect(csv.bytes.toString()).toMatch(/\r\nrun-40000,1,[\d.]+\r\n$/);
    await download(page, 'Download HTML');
  });
}
