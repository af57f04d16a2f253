import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, pickName, test } from './support';

export const HOSTILE_NAME = '</script><img src=x onerror=alert(1)>';

/** The fastest is the hostile one; within 200 MB it is `=medium`. */
export const RUNS = `config,latency_ms,memory_mb
small,30,100
=medium,20,200
${HOSTILE_NAME},10,400
wasteful,40,150
`;

/** Too large for a link, and enough for workers. The fastest is the last row. */
export function manyRuns(count) {
  const lines = Array.from({ length: count }, (_, row) => {
    const memory = (1000 * Math.abs(Math.sin(row))).toFixed(3);
    return `run-${row + 1},${count - row},${memory}`;
  });
  return `config,latency_ms,memory_mb\n${lines.join('\n')}\n`;
}

export async function openCsv(page, text) {
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const file = { name: 'runs.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  await page.locator('input[type=file]:not([webkitdirectory])').first().setInputFiles(file);
  await expect(page.getByRole('banner')).toContainText('runs.csv');
}

export async function openDialog(page, name) {
  await page.getByRole('button', { name, exact: true }).click();
  return page.getByRole('dialog', { name });
}

/** With real keys, since React does not see what `fill` does in Firefox. */
export async function limitMemory(page) {
  const field = page.getByRole('textbox', { name: 'Memory at most' });
  await field.pressSequentially('200');
  await field.press('Enter');
  await expect(pickName(page)).toHaveText('=medium');
}

/** Clicks a button, and gives the file that it downloads. */
export async function download(page, button) {
  const click = () => page.getByRole('button', { name: button, exact: true }).click();
  const receive = test.info().project.name === 'firefox' ? interceptFile : receiveFile;
  const { name, bytes } = await receive(page, click);
  const path = test.info().outputPath(name);
  writeFileSync(path, bytes);
  return { name, bytes, url: pathToFileURL(path).href };
}

async function receiveFile(page, click) {
  const [file] = await Promise.all([page.waitForEvent('download'), click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Playwright hears of no download in a stock Firefox, so the file is taken from its link. */
async function interceptFile(page, click) {
  await page.evaluate(() => {
    window.offered = new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve({ name: this.download, href: this.href });
      };
    });
  });
  await click();
  const { name, base64 } = await page.evaluate(async () => {
    const { name, href } = await window.offered;
    return { name, base64: (await (await fetch(href)).bytes()).toBase64() };
  });
  return { name, bytes: Buffer.from(base64, 'base64') };
}
