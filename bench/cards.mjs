// The side panels on the built-in table: a slider's step beside them, and how soon they follow it.
import { median, quantile } from 'd3-array';
import { openPage } from './paretoscope.mjs';
import { untilIdle } from './probe.mjs';
import { figure, line } from './report.mjs';

const TARGET_MS = 150;
/** Limits on Staleness, as shares of its track. Each move to the next changes both cards. */
export const RESTS = [0, 1, 0.25, 1];

async function gripBudget(page, url, title) {
  await openPage(page, url);
  const handle = page.getByRole('slider', { name: `${title} at most`, exact: true }).first();
  const track = await handle.locator('..').boundingBox();
  await handle.hover();
  await page.mouse.down();
  const { y, height } = await handle.boundingBox();
  await handle.evaluate((element) => {
    window.probe.read = () => ({ limit: Number(element.ariaValueNow) });
  });
  return { at: (share) => ({ x: track.x + share * track.width, y: y + height / 2 }), track };
}

/** Error has few values, so the steps are long enough to reach the next. */
export async function gripError(page, url) {
  const { at, track } = await gripBudget(page, url, 'Error');
  return { from: at(1), to: at(0), stepPx: track.width / 5 };
}

/** Runs in the page. Notes the last move, and the end of the frame in which the cards last changed. */
function watchCards() {
  const cards = ['Compression', 'SLO cost'].map((name) =>
    document.querySelector(`section[aria-label="${name}"]`),
  );
  const times = {};
  addEventListener('pointermove', ({ timeStamp }) => (times.moved = timeStamp), { capture: true });
  const observer = new MutationObserver(
    async () => (times.drawn = await window.probe.endOfFrame()),
  );
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  for (const card of cards) observer.observe(card, everything);
  window.probe.cards = () => ({
    ms: times.drawn - times.moved,
    texts: cards.map((card) => card.textContent),
    isBusy: cards.some((card) => card.querySelector('[aria-busy=true]')),
  });
}

/** Gives the function that moves the held slider to a rest, and times the cards. */
export async function gripForRests(page, url) {
  const { at } = await gripBudget(page, url, 'Staleness');
  await page.evaluate(watchCards);
  const read = () => page.evaluate(() => window.probe.cards());
  return async (share) => {
    const before = await read();
    await page.mouse.move(at(share).x, at(share).y);
    await untilIdle(page);
    const followed = await page.waitForFunction((old) => {
      const { ms, texts, isBusy } = window.probe.cards();
      return !isBusy && texts.every((text, card) => text !== old[card]) && ms > 0 && ms;
    }, before.texts);
    return followed.jsonValue();
  };
}

/** From the navigation's start to the end of the frame with the first pick. */
export async function firstPickMs(page, url) {
  await page.addInitScript(() => {
    new MutationObserver(async (_, observer) => {
      if (!/ fit/.test(document.querySelector('[aria-label=Pick]')?.textContent)) return;
      observer.disconnect();
      window.pickDrawnAt = await window.probe.endOfFrame();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  return (await page.waitForFunction(() => window.pickDrawnAt)).jsonValue();
}

/** Each of `now` and `older` has the times of its `rests` and of its `firstPicks`. */
export function cardLines([now, older]) {
  const pair = (times) => [0.5, 0.95].map((at) => figure(quantile(times, at))).join('/');
  const note = `Median/p95 ${pair(now.rests)}${older ? `; the older build ${pair(older.rests)}` : ''}`;
  return [
    line('Cards current after a drag, p95', quantile(now.rests, 0.95), 'ms', TARGET_MS, note),
    line('First pick', median(now.firstPicks), 'ms', older && median(older.firstPicks)),
  ];
}
