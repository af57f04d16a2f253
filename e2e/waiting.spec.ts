import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseFiles, file } from './files';
import { CLI } from './hosts';
import { download, openCsv, openDialog, RUNS } from './sharing';
import { expect, region, test } from './support';

/** No worker hears of the task, so it lasts for as long as the test needs. Null lets all through. */
function holdTask(page, task) {
  return page.evaluate((held) => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called on each worker.
    const post = (window.unheldPost ??= Worker.prototype.postMessage);
    Worker.prototype.postMessage = function (message, options) {
      if (message.name !== held) post.call(this, message, options);
    };
  }, task);
}

test('an export shows its progress, and a cancelled one ends its worker', async ({ page }) => {
  await page.goto('./');
  await openCsv(page, RUNS);
  const dialog = await openDialog(page, 'Export');
  const names = [];
  page.on('download', (each) => names.push(each.suggestedFilename()));
  await holdTask(page, 'exportFile');
  const starting = page.waitForEvent('worker');
  await dialog.getByRole('button', { name: 'Configs that fit as CSV' }).click();
  const worker = await starting;
  await expect(dialog.getByRole('progressbar', { name: 'Making the file' })).toBeVisible();
  await Promise.all([
    worker.waitForEvent('close'),
    dialog.getByRole('button', { name: 'Cancel' }).click(),
  ]);
  await expect(dialog.getByRole('progressbar')).toBeHidden();
  await expect(dialog.getByRole('alert')).toBeHidden();

  await holdTask(page, null);
  await download(page, 'Pareto front as CSV');
  expect(names).toEqual(['runs-front.csv']);
});

test('shaping a large table can be cancelled, which leaves the view as it was', async ({
  page,
}) => {
  const lines = Array.from({ length: 60_000 }, (_, row) => `c${row >> 2},${row % 4},${1 + row}`);
  await page.goto('./');
  await chooseFiles(page, file('runs.csv', `config,seed,latency_ms\n${lines.join('\n')}\n`));
  await expect(region(page, 'Pick')).toContainText('15,000 of 15,000');
  const [address, notes] = [page.url(), region(page, 'Notes on the table')];
  const repeat = notes.getByRole('checkbox', { name: '1' });
  await holdTask(page, 'prepare');
  await repeat.uncheck();
  await expect(notes.getByRole('progressbar', { name: 'Shaping 60,000 runs' })).toBeVisible();
  await notes.getByRole('button', { name: 'Cancel' }).click();
  await expect(notes.getByRole('progressbar')).toBeHidden();
  await expect(repeat).toBeChecked();
  expect(page.url()).toBe(address);
});

/** Scripts that press Ctrl-C for the command, at one moment of its work. */
const INTERRUPTIONS = {
  // The loop never ends, so only a signal that needs no turn of the event loop can end the command.
  'in work that never pauses': `
    const { decode } = TextDecoder.prototype;
    TextDecoder.prototype.decode = function (...input) {
      const text = decode.apply(this, input);
      if (text.startsWith('config,')) for (process.kill(process.pid, 'SIGINT'); ; );
      return text;
    };`,
  'while the page is being written': `
    import { promises } from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const { writeFile } = promises;
    promises.writeFile = async (path) => {
      await writeFile(path, 'half');
      process.kill(process.pid, 'SIGINT');
      await new Promise(() => setInterval(() => {}, 1000));
    };
    syncBuiltinESMExports();`,
};

for (const [moment, script] of Object.entries(INTERRUPTIONS)) {
  test(`Ctrl-C ${moment} ends the command, and leaves the old file alone`, () => {
    const folder = test.info().outputPath('out');
    mkdirSync(folder);
    writeFileSync(join(folder, 'page.html'), 'old');
    const preload = `data:text/javascript,${encodeURIComponent(script)}`;
    const args = ['--import', preload, CLI, 'export', '-', '-o', join(folder, 'page.html')];
    const { signal } = spawnSync(process.execPath, args, {
      input: RUNS,
      timeout: 120_000,
      killSignal: 'SIGKILL',
    });
    expect(signal).toBe('SIGINT');
    expect(readdirSync(folder)).toEqual(['page.html']);
    expect(readFileSync(join(folder, 'page.html'), 'utf8')).toBe('old');
  });
}
