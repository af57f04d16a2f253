import { chooseFiles, file } from './files';
import { expect, expectNoAxeViolations, region, test } from './support';

const RUNS = [
  'recipe,input_len,throughput,accuracy',
  ...[128, 1024, 8192].flatMap((length) => [
    `bf16,${length},100,0.8`,
    `fp8,${length},${length > 4096 ? 90 : 130},0.78`,
    `int4,${length},200,0.6`,
  ]),
].join('\n');

test('a value becomes the baseline, a budget a share of it, and a loss is seen', async ({
  page,
}) => {
  await page.goto('./');
  await chooseFiles(page, file('recipes.csv', RUNS));
  const [budgets, pick] = [region(page, 'Budgets'), region(page, 'Pick')];
  await expect(pick.locator('.pick-name')).toContainText('int4');
  await page.locator('tr.config', { hasText: 'bf16' }).hover();
  await page.getByRole('button', { name: 'Make this config the baseline' }).click();
  await expect(region(page, 'Notes on the table')).toContainText('The baseline is recipe bf16.');

  await budgets.getByRole('button', { name: /^Limit Accuracy as a share/i }).click();
  const limit = budgets.getByRole('textbox', { name: /vs baseline at least/ });
  await expect(budgets.getByRole('textbox', { name: 'Accuracy at least' })).toBeHidden();
  await limit.fill('95%');
  await limit.press('Enter');
  await expect(pick).toContainText(/2 of 3 fit.*fp8.*1\.3×.*0\.975×/);
  await budgets.getByRole('slider', { name: /vs baseline/ }).press('ArrowRight');
  await expect(limit).toHaveValue('0.975');

  await page.getByRole('button', { name: 'Show ratios' }).click();
  await expect(page.locator('tr.config.pick td.number')).toHaveText(['1.3', '0.975']);
  await page.getByRole('button', { name: 'See the gains' }).click();
  await expect(region(page, 'Gains')).toContainText(/fp81\.3×0\.9–1\.3×Worse in 1 of 3, .* 8192/);
  await expectNoAxeViolations(page);

  await page.reload();
  await budgets.getByText('Settings').click();
  await budgets.getByLabel('Baseline in recipe').selectOption({ label: 'int4' });
  await expect(pick).toContainText('3 of 3 fit');
  await page.getByRole('button', { name: 'Remove the baseline' }).click();
  await expect(page.getByRole('list', { name: 'What waits' })).toContainText(
    'there is no baseline',
  );
});
