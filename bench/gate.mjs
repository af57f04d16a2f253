// The gate's error rates. By itself it prints their table, and --write puts that into the manual.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { max } from 'd3-array';
import { load } from './modules.mjs';
import { figure, line } from './report.mjs';

const TRIALS = 2000;
const PAGE = 'docs/noise.md';

async function simulate() {
  const { SETTINGS, simulateGate } = await load('./bench/simulateGate.ts');
  return SETTINGS.map((setting) => ({ ...setting, ...simulateGate(setting, TRIALS) }));
}

/** The worst of the settings with normal noise against each target, and that of the others beside it. */
export async function gateLines() {
  const results = await simulate();
  const worst = (measure, runs, shareOf, target) => {
    const [normal, heavy, uneven] = ['normal', 'heavy', 'uneven'].map(
      (noise) =>
        100 *
        max(
          results.filter((each) => each.runs === runs && each.noise === noise),
          shareOf,
        ),
    );
    const note = `With heavy tails ${figure(heavy)}; with uneven noise ${figure(uneven)}`;
    return line(`Gate, ${measure}`, normal, '%', target, note);
  };
  return [
    worst('three runs, nothing changed: broken', 3, (each) => each.unchanged.broken, 5),
    worst('three runs, nothing changed: not holding', 3, (each) => 1 - each.unchanged.holds, 15),
    worst('three runs, 20% worse: holding', 3, (each) => each.twentyWorse.holds, 1),
    worst('single runs, nothing changed: broken', 1, (each) => each.unchanged.broken, 10),
    worst(
      "three runs: the Noise view's distance from the truth",
      3,
      (each) => each.rerun.distance,
      10,
    ),
  ];
}

function tableOf(results) {
  const percent = (share) => (100 * share).toFixed(share < 0.0995 ? 1 : 0);
  const rows = results.map(
    ({ noise, configs, span, runs, unchanged, tenWorse, twentyWorse, rerun }) => [
      noise,
      `${configs} ${span > 0.01 ? 'apart' : 'close'}`,
      String(runs),
      ...[
        unchanged.broken,
        unchanged.unsure,
        tenWorse.holds,
        twentyWorse.holds,
        twentyWorse.broken,
      ].map(percent),
      rerun ? percent(rerun.distance) : '–',
    ],
  );
  const head = [
    ['', '', '', 'Same', 'Same', '10%', '20%', '20%', ''],
    ['Noise', 'Configs', 'Runs', 'broken', 'unsure', 'holds', 'holds', 'broken', 'Reruns'],
  ];
  const lineOf = ([noise, configs, ...figures]) =>
    noise.padEnd(8) + configs.padEnd(9) + figures.map((each) => each.padStart(8)).join('');
  return [...head, ...rows].map((cells) => `${lineOf(cells).trimEnd()}\n`).join('');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const table = tableOf(await simulate());
  process.stdout.write(table);
  if (process.argv.includes('--write')) {
    writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(/(?<=```text\n)[^`]*/, table));
  }
}
