import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails any test whose page logs an error or makes a request to another origin. */
export const test = base.extend({
  /** Matches console errors that tests provoke on purpose. Set it with `test.use`. */
  expectedErrors: [null, { option: true }],
  watchdog: [
    async ({ context, baseURL, expectedErrors }, runTest) => {
      const faults = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        const isElsewhere = protocol.startsWith('http') && hostname !== new URL(baseURL).hostname;
        if (isElsewhere) faults.push(`Request to ${request.url()}`);
      });
      await runTest();
      expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    },
    { auto: true },
  ],
});

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const slider = (page, name) => page.getByRole('slider', { name, exact: true }).first();
export const pickName = (page) => region(page, 'Pick').locator('.pick-name');

/** Types a limit, such as `typeLimit(page, 'Error at most', '0.05')`. */
export async function typeLimit(page, name, text) {
  const field = region(page, 'Budgets').getByRole('textbox', { name, exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** Without a `direction`, it is the column's better one, which is listed first. */
export async function chooseObjective(page, column, direction) {
  const choice = region(page, 'Budgets').getByLabel('Objective', { exact: true });
  const options = (direction ? [direction] : ['min', 'max']).map(
    (each) => `option[value="${each} ${column}"]`,
  );
  await choice.selectOption(await choice.locator(options.join()).first().getAttribute('value'));
}

export async function openSettings(page) {
  const settings = region(page, 'Budgets').locator('.settings');
  if (!(await settings.evaluate(({ open }) => open))) await settings.locator('> summary').click();
  await expect(settings.getByRole('group').first()).toBeVisible();
}

/** A slider's strip of winners and its both-sides button show under the pointer. */
export async function pointAtBudget(page, title) {
  await region(page, 'Budgets').getByRole('heading', { name: title, exact: true }).hover();
}

/** The point on a slider's track at `position`: 0 is its lowest value and 1 its highest. */
export async function trackPoint(page, name, position) {
  await slider(page, name).scrollIntoViewIfNeeded();
  const [handle, track] = await Promise.all([
    slider(page, name).boundingBox(),
    slider(page, name).locator('..').boundingBox(),
  ]);
  return { x: track.x + position * track.width, y: handle.y + handle.height / 2 };
}

/** Drags a slider's handle with the mouse. `within` may be a frame inside `page`. */
export async function dragSlider(page, name, position, { within = page, steps = 12 } = {}) {
  const { x, y } = await trackPoint(within, name, position);
  await slider(within, name).hover();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps });
  await page.mouse.up();
}

export const VIEWS = ['Plot', 'Why', 'Compare', 'Noise', 'Groups', 'All metrics'];

export async function openTab(page, name) {
  if (name === 'Plot' || name === 'Why') await page.getByRole('tab', { name }).click();
  else await page.getByRole('combobox', { name: 'More views' }).selectOption({ label: name });
  return page.getByRole('tabpanel', { name });
}

export const linkOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

export async function expectNoAxeViolations(page) {
  // Figures that are being replaced fade on purpose, and the panels load late and start out so.
  await expect(page.locator('.lagging, [aria-busy=true], .page-side:empty')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target.join(' ')}`),
  );
  expect(found).toEqual([]);
}
