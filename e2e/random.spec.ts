import { ACTIONS, openTable } from './random/actions';
import { checkScreen } from './random/checks';
import { oracleOf } from './random/oracle';
import { readScreen, showEveryStrip } from './random/screen';
import { diceOf, randomTables, withKeys } from './random/tables';
import { checkWeek, startWeek, WEEK } from './random/week';
import { expect, test } from './support';

/** `RANDOM_SEEDS=3,4,5` tries other sequences. */
const SEEDS = (process.env.RANDOM_SEEDS ?? '1,2').split(',').map(Number);
/** Every action comes once, in a random order, and these come again. */
const FREQUENT = ['open', 'drag', 'edit a formula', ...Array(5).fill('switch tabs')];

// A small table is analysed in the page, and a large one in a worker.
for (const [seed, rowCount] of SEEDS.map((each) => [each, each % 2 ? 18 : 600])) {
  test(`every figure is true after each random action, seed ${seed}`, async ({ page }) => {
    const dice = diceOf(seed);
    const visit = { page, dice, tables: randomTables(dice, rowCount), hashes: new Map() };
    const done = [];
    const check = async () => {
      // A row under the pointer would take the place of the chosen one.
      await page.mouse.move(0, 0);
      await expect(
        async () => {
          await page.evaluate(showEveryStrip);
          const screen = withKeys(await page.evaluate(readScreen));
          const link = new URLSearchParams(screen.fragment);
          visit.oracle = oracleOf(visit.hashes.get(link.get('table')), link);
          checkScreen(screen, visit.oracle);
        },
        `After ${done.join(', ')}, at ${page.url()}`,
      ).toPass({ timeout: 30_000, intervals: [50] });
    };

    await page.goto('./');
    await openTable(visit, visit.tables[0]);
    await check();
    for (const name of dice.shuffled([...Object.keys(ACTIONS), ...FREQUENT])) {
      done.push(name);
      await test.step(name, () => ACTIONS[name](visit));
      await check();
    }
  });
}

for (const seed of SEEDS) {
  test(`nothing that was set goes, and the verdict is that of diff, seed ${seed}`, async ({
    page,
  }) => {
    const week = await startWeek(page, diceOf(seed));
    const done = [];
    const names = Object.keys(WEEK);
    for (const name of [names, names].flatMap(week.dice.shuffled)) {
      done.push(name);
      await test.step(name, () => WEEK[name](week));
      await expect(() => checkWeek(week), `After ${done.join(', ')}`).toPass({
        timeout: 30_000,
        intervals: [50],
      });
    }
  });
}
