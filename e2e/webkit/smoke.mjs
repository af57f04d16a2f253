// The main flow in Safari's engine. `npm run test:webkit` runs it, and leaves screenshots.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { preview } from 'vite';
import { findFlaws } from '../widths/flaws.mjs';
import { eventually, hasWebKit, launchWebKit } from './driver.mjs';

if (!hasWebKit()) {
  console.error(
    'This test needs WebKitWebDriver and xvfb-run on PATH.\n' +
      'On Debian or Ubuntu: apt-get install webkit2gtk-driver xvfb xauth',
  );
  process.exit(1);
}

const OUTPUT = resolve('test-results/webkit');
const RUNS = `config,output_token_throughput,p99_time_to_first_token_ms
slim,300,100
quick,900,800
middle,600,400
`;

let server, browser;

async function start() {
  mkdirSync(OUTPUT, { recursive: true });
  server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  browser = await launchWebKit();
  await browser.resize(1440, 940);
}

const expectPick = (name) =>
  eventually(async () => {
    assert.equal(await browser.run(() => document.querySelector('.pick-name').textContent), name);
  });

/** Runs in the page. A select's label is whole if a select of that label alone is no wider. */
function misfitLabels() {
  const MOST_SPARE_PX = 40;
  return [...document.querySelectorAll('.objective select, .select.bare')].flatMap((select) => {
    const alone = select.cloneNode();
    alone.append(select.selectedOptions[0].cloneNode(true));
    alone.style.cssText = 'position: absolute; width: auto; max-width: none';
    select.after(alone);
    const spare = select.offsetWidth - alone.offsetWidth;
    alone.remove();
    if (spare < -1) return `"${alone.textContent}" is cut`;
    const isAdrift = select.matches('.bare') && spare > MOST_SPARE_PX;
    return isAdrift ? `"${alone.textContent}" is ${spare} px from its arrow` : [];
  });
}

async function expectWhole(name) {
  try {
    await eventually(async () => {
      assert.ok(await browser.run(() => document.querySelector('.page-side > *') !== null));
      assert.ok(await browser.run(() => document.querySelector('[aria-busy=true]') === null));
    });
    assert.deepEqual([...(await browser.run(misfitLabels)), ...(await browser.run(findFlaws))], []);
  } finally {
    writeFileSync(`${OUTPUT}/${name}.png`, await browser.screenshot());
  }
}

await test('in WebKit', async (steps) => {
  steps.after(() => Promise.all([browser?.close(), server?.close()]));
  await start();

  await steps.test('the page loads, and no label is cut', async () => {
    await browser.goto(server.resolvedUrls.local[0]);
    await expectPick('bf16 · 10 steps · horizon 50');
    await expectWhole('built-in');
  });

  await steps.test('a drag changes the pick', async () => {
    await browser.drag('[role=slider][aria-label="Footprint at most"]', -260);
    await expectPick('int4 · 10 steps · horizon 50');
    await browser.click('[aria-label="Plot options"]');
    await expectWhole('dragged');
  });

  await steps.test('a file opens, and a reload keeps it and its budget', async () => {
    writeFileSync(`${OUTPUT}/runs.csv`, RUNS);
    await browser.click('.page-actions button');
    await browser.type('dialog input[type=file]:not([webkitdirectory])', `${OUTPUT}/runs.csv`);
    await expectPick('quick');
    await browser.type('[data-column=p99_time_to_first_token_ms] input', '500\uE007');
    await expectPick('middle');
    await eventually(async () => assert.match(await browser.run(() => location.hash), /=500/));
    await browser.reload();
    await expectPick('middle');
    await expectWhole('opened');
  });
});
