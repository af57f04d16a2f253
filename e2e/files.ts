import { expect } from '@playwright/test';

/** Ways of handing files to the page, as a user would. */

export const RUNS = 'config,latency_ms,memory_mb\nslim,30,100\nquick,10,900\nmiddle,20,400\n';

export const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Takes what `setFiles` does: paths, or what `file` gives. */
export async function chooseFiles(page, files, button = 'Choose files') {
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('dialog').getByRole('button', { name: button }).click();
  await (await chooser).setFiles(files);
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** A real drag of files or folders from the disk. Chromium only. */
export async function dropPaths(page, paths, { invitation = 'Drop to open' } = {}) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 700, y: 400, data: { items: [], files: paths, dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  if (invitation) await expect(page.getByText(invitation)).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
}

export async function pasteText(page, text) {
  await page.evaluate((text) => {
    const event = new ClipboardEvent('paste', { clipboardData: new DataTransfer(), bubbles: true });
    event.clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(event);
  }, text);
}

/** Fills the storage of a page that has not used it yet, as an earlier release left it. */
export async function storeRecords(page, entries) {
  await page.evaluate(
    (records) =>
      new Promise((resolve) => {
        const request = indexedDB.open('paretoscope');
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('tables');
          for (const [key, value] of records) store.put(value, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    entries,
  );
}
