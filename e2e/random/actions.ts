/** What a user does. Each action takes the `visit` of random.spec.ts, and rolls its dice. */
import { chooseFiles, file } from '../files';
import {
  chooseObjective,
  dragSlider,
  expect,
  linkOf,
  openSettings,
  openTab,
  region,
  VIEWS,
} from '../support';
import { shown } from './oracle';
import { csvOf, FORMULAS, METRICS } from './tables';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const anyOf = async (dice, locator) => dice.oneOf(await locator.all());

export async function openTable({ page, hashes }, table) {
  await chooseFiles(page, file(table.name, csvOf(table)));
  await expect(page.getByRole('banner')).toContainText(table.name);
  const isNamed = (hash) => hash && (hashes.get(hash) ?? table) === table;
  await expect.poll(() => isNamed(linkOf(page).get('table'))).toBe(true);
  hashes.set(linkOf(page).get('table'), table);
}

async function inColumns(page, label, option) {
  await button(page, 'Columns').click();
  await page.getByLabel(label, { exact: true }).selectOption(option);
  await page.keyboard.press('Escape');
}

async function openFormulas(page) {
  await button(page, 'Add a budget').click();
  await page.getByRole('button', { name: /^A formula/ }).click();
}

async function saveFormula({ page, dice }) {
  const formula = page.getByRole('textbox', { name: 'Formula' });
  const before = await formula.inputValue();
  await formula.fill(dice.oneOf(Object.keys(FORMULAS).filter((each) => each !== before)));
  await formula.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export const ACTIONS = {
  open: (visit) => openTable(visit, visit.dice.oneOf(visit.tables)),

  async reopen({ page, dice, hashes }) {
    const { name } = dice.oneOf([...hashes.values()]);
    await button(page, 'Open').click();
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole('banner')).toContainText(name);
  },

  async 'change a kind'({ page, dice, oracle }) {
    const name = dice.oneOf(['memory_mb', 'accuracy']);
    await inColumns(page, `Kind of ${name}`, oracle.metrics.includes(name) ? 'setting' : 'metric');
  },

  async 'flip a direction'({ page, dice, oracle }) {
    const name = dice.oneOf(oracle.metrics.filter((each) => each in METRICS));
    const flipped = oracle.directionOf(name) === 'min' ? 'max' : 'min';
    await inColumns(page, `Better direction of ${name}`, flipped);
  },

  async 'add a formula'(visit) {
    const { page, oracle } = visit;
    const name = ['alpha', 'beta', 'gamma'].find((each) => !oracle.link.has(`calc.${each}`));
    if (!name) return;
    await openFormulas(page);
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await saveFormula(visit);
  },

  async 'edit a formula'(visit) {
    if (!visit.oracle.link.has('calc.alpha')) return ACTIONS['add a formula'](visit);
    await openFormulas(visit.page);
    await button(visit.page, 'Edit alpha').click();
    await saveFormula(visit);
  },

  async 'add a budget'({ page, dice }) {
    await button(page, 'Add a budget').click();
    await expect(page.getByRole('button', { name: /^A formula/ })).toBeVisible();
    const offers = page.locator('.offers button').filter({ hasNot: page.locator('.origin-tag') });
    const offer = await anyOf(dice, offers);
    await (offer ?? button(page, 'Close')).click();
  },

  'choose an objective': ({ page, dice, oracle }) =>
    chooseObjective(page, dice.oneOf(oracle.metrics)),

  async drag({ page, dice }) {
    const handle = await anyOf(dice, region(page, 'Budgets').getByRole('slider'));
    const name = await handle.getAttribute('aria-label');
    await dragSlider(page, name, dice.between(20, 90) / 100, { steps: 3 });
  },

  async 'type a limit'({ page, dice, oracle }) {
    const field = await anyOf(dice, region(page, 'Budgets').getByPlaceholder('no limit'));
    const name = await field.evaluate((input) => input.closest('.budget').dataset.column);
    await field.fill(shown(dice.oneOf(oracle.rows)[name]).replace('–', ''));
    await field.press('Enter');
  },

  async filter({ page, dice }) {
    await openSettings(page);
    await (await anyOf(dice, region(page, 'Budgets').locator('.toggle:visible')))?.click();
  },

  async sort({ page, dice }) {
    await (await anyOf(dice, region(page, 'Configs').locator('th button'))).click();
  },

  'list the front': ({ page }) => page.getByLabel('Pareto front only').click(),

  async 'click a row'({ page, dice }) {
    await (await anyOf(dice, page.locator('tr.config td.name')))?.click();
  },

  async 'switch tabs'({ page, dice }) {
    const open = await page.getByRole('tab', { selected: true }).textContent();
    await openTab(page, dice.oneOf(VIEWS.filter((name) => name !== open)));
  },

  async 'ask for one plot or two'({ page }) {
    await openTab(page, 'Plot');
    await button(page, 'Plot options').click();
    await page.getByLabel('Second plot').click();
    await button(page, 'Plot options').click();
  },

  expand: ({ page }) => button(page, 'Expand').click(),

  async back({ page }) {
    await page.goBack();
    // Before the first table comes the built-in one, which the oracle does not know.
    if (!linkOf(page).has('table')) await page.goForward();
  },

  reload: ({ page }) => page.reload(),
};
