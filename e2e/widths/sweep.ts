import { range } from 'd3-array';
import { expect } from '../support';
import { findFlaws } from './flaws.mjs';

/** From 360 to 1920 px, with both sides of each breakpoint in the page's stylesheets. */
export async function everyWidth(page) {
  const conditions = await page.evaluate(() =>
    [...document.styleSheets].flatMap(({ cssRules }) =>
      [...cssRules].flatMap((rule) => rule.media?.mediaText ?? []),
    ),
  );
  const breakpoints = [
    ...conditions.join().matchAll(/(max-)?width\s*([:<>=]+)\s*(\d+)px/g),
  ].flatMap(([, max, sign, px]) => [Number(px), Number(px) + (max || sign === '<=' ? 1 : -1)]);
  expect(breakpoints).toEqual(expect.arrayContaining([759, 760]));
  const widths = [...range(360, 1921, 120), 390, 800, 900, ...range(1239, 1284, 4), ...breakpoints];
  return [...new Set(widths)].sort((a, b) => a - b);
}

/** What follows its own size is laid out again a frame or two after the page. */
const settle = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve)));
  });

/** Resizes the page in place, and gives each flaw with the widths at which it shows. */
export async function sweep(page, widths, findMore = async () => []) {
  await page.mouse.move(0, 0);
  await expect(page.locator('.lagging, [aria-busy=true], .page-side:empty')).toHaveCount(0);
  const look = async () => {
    await page.evaluate(settle);
    return [...(await page.evaluate(findFlaws)), ...(await findMore())];
  };
  const found = {};
  for (const width of widths) {
    await page.setViewportSize({ width, height: 900 });
    if ((await look()).length === 0) continue;
    for (const flaw of await look()) found[flaw] = `${found[flaw] ?? 'at'} ${width}`;
  }
  return found;
}
