import { expect, test } from 'vitest';
import { fastestL4, scenario } from '../../../test/scenarios';
import { answerTo } from '../../../test/views';
import { fromRows } from '../../index';
import { createTable, numberColumn, textColumn } from '../table';
import { describeNoise, noiseReport, UNKNOWN_NOISE } from './noiseReport';

const assuming = (assumed = []) => ({ repeats: true, assumed: new Map(assumed) });

test('single measurements give no shares, even with a noise assumed for a column not in play', () => {
  const { filter, objective } = fastestL4({ rmse: 0.05 });
  expect(describeNoise(filter, objective, assuming())).toEqual([UNKNOWN_NOISE]);
  expect(describeNoise(filter, objective, assuming([['weight_mb', 5]]))).toEqual([UNKNOWN_NOISE]);
});

test('a record tells what was assumed from what is unknown', () => {
  const { filter, objective } = fastestL4({ rmse: 0.05 });
  expect(describeNoise(filter, objective, assuming([['ms_per_action', 1]]))).toEqual([
    'The noise of Latency is assumed: a standard deviation of 1%.',
    'The noise of Error is unknown, so it is held as measured.',
    'In 1,000 simulated reruns, the pick still fits in 100% and still wins in 100%.',
    'Its closest rival, int8 · 10 steps · horizon 50, wins in 0%.',
  ]);
});

test('the calls follow the chosen row, and the shares stay with the pick', () => {
  const table = createTable('runs', [
    textColumn('engine', ['a', 'a', 'a', 'b', 'b']),
    numberColumn('ms', [9, 10, 11, 20, 21]),
  ]);
  const budgets = new Map([['ms', { max: 11 }]]);
  const { filter, objective } = scenario(table, budgets, { column: 'ms', direction: 'min' });
  const [ofPick, ofChosen] = [null, 3].map((row) =>
    noiseReport(filter, { objective, options: assuming(), chosen: row }),
  );
  expect([ofPick.figures[0].call, ofChosen.figures[0].call]).toEqual(['close', 'missed']);
  expect(ofChosen.resampling).toEqual(ofPick.resampling);
  expect(describeNoise(filter, objective, assuming())[0]).toBe(
    'The noise of ms comes from 3 runs.',
  );
});

test.each([
  ['a stated error', 'score', 'that of score'],
  ['a formula', 'twice', '2 runs'],
])('a ratio to the baseline has the noise of %s', (_, name, source) => {
  const runs = fromRows(
    ['a', 'b'].flatMap((recipe, at) =>
      [1, 2].map((seed) => ({
        recipe,
        seed,
        ms: 10 + at + seed / 10,
        score: 0.8,
        score_stderr: 0.01,
      })),
    ),
  );
  const link = `v=2&minimize=ms&calc.twice=2*ms&baseline.recipe=a&min.${name}/baseline=0.5`;
  const { filter, objective } = answerTo(link, runs).result;
  expect(describeNoise(filter, objective, assuming())[1]).toContain(`comes from ${source}.`);
});
