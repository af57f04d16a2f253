import { chooseFiles, file } from './files';
import { expect, linkOf, pickName, test } from './support';

/** Opens a table whose pick has the table's name, and gives its hash. */
async function openNamed(page, name) {
  await chooseFiles(page, file(`${name}.csv`, `config,latency_ms\n${name},1\nslow,2\n`));
  await expect(pickName(page)).toHaveText(name);
  return linkOf(page).get('table');
}

/** Puts a record into the page's storage; with no value, deletes it. */
function tamper(page, key, value) {
  return page.evaluate(
    async ([key, value]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      const { target } = await done(indexedDB.open('paretoscope'));
      const tables = target.result.transaction('tables', 'readwrite').objectStore('tables');
      await done(value === undefined ? tables.delete(key) : tables.put(value, key));
    },
    [key, value],
  );
}

/** The built-in table and the example come first. */
const AT_HAND = 2;

async function expectListed(page, names) {
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const listed = page.locator('.table-choice strong');
  await expect
    .poll(async () => (await listed.allTextContents()).slice(AT_HAND).sort())
    .toEqual(names.toSorted());
  await page.keyboard.press('Escape');
}

test('a damaged record of a stored table breaks nothing and hides nothing', async ({ page }) => {
  await page.goto('./');
  const hash = await openNamed(page, 'first');
  await openNamed(page, 'second');
  const sound = { hash, name: 'first.csv', rowCount: 2, columnCount: 2, openedAt: 1 };
  const damages = [{ name: {} }, { openedAt: 'then' }, { openedAt: 9e15 }, { rowCount: 1e12 }];
  await tamper(page, 7, 'a key that is no text');
  for (const about of [
    undefined,
    null,
    'text',
    ...damages.map((each) => ({ ...sound, ...each })),
  ]) {
    await tamper(page, `about:${hash}`, about);
    await expectListed(page, ['first.csv', 'second.csv']);
  }

  await tamper(page, `about:${hash}`, { ...sound, rowCount: 1e12, openedAt: Date.now() });
  await tamper(page, 'table:0123456789abcdef', null);
  await openNamed(page, 'third');
  await expectListed(page, ['first.csv', 'second.csv', 'third.csv', 'A damaged table']);
});

test('the tables opened last are kept, by whatever route they were opened', async ({ page }) => {
  const others = Array.from({ length: 11 }, (_, at) => `other${at}`);
  await page.goto('./');
  await openNamed(page, 'listed');
  await openNamed(page, 'back');
  await openNamed(page, others[0]);
  for (const name of others.slice(1, 8)) await openNamed(page, name);
  await page.evaluate(() => history.go(-8));
  await expect(pickName(page)).toHaveText('back');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: /^listed/ }).click();
  await expect(pickName(page)).toHaveText('listed');

  for (const name of others.slice(8)) await openNamed(page, name);
  await expectListed(
    page,
    ['listed', 'back', ...others.slice(3)].map((name) => `${name}.csv`),
  );
});

test('a table on screen is kept, however many others are opened', async ({ page, context }) => {
  await page.goto('./');
  await openNamed(page, 'watched');
  const busy = await context.newPage();
  await busy.goto('./');
  for (let at = 0; at < 11; at++) await openNamed(busy, `other${at}`);
  await page.reload();
  await expect(pickName(page)).toHaveText('watched');

  // This one has left storage, and comes back from memory.
  await busy.evaluate(() => history.go(-10));
  await expect(pickName(busy)).toHaveText('other0');
  await busy.getByRole('button', { name: 'Open', exact: true }).click();
  await expect(busy.getByRole('button', { name: /^other0/ })).toBeVisible();
  await busy.reload();
  await expect(pickName(busy)).toHaveText('other0');
});
