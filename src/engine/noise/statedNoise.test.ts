import { expect, test } from 'vitest';
import { read } from '../../index';
import { fromSaved, toSaved } from '../../io/saved/savedTable';
import { measuredNoise } from './noiseModel';
import { marginOf } from './scatter';

/** Half the 95% interval of the first row, once the table has been saved and opened again. */
async function marginIn(name, text, column) {
  const table = fromSaved(toSaved(await read({ name, bytes: new TextEncoder().encode(text) })));
  return marginOf(measuredNoise(table).ofRows(column)(0).error);
}

// Student's t for 5 samples at 95% and at 99.9%, and the normal distribution's.
const [OF_FIVE, OF_MANY] = [2.776 / 8.61, 1.96 / 3.291];

const jsonOf = (mode) =>
  JSON.stringify(
    ['a', 'b'].map((benchmark, at) => ({
      benchmark,
      mode,
      forks: 1,
      measurementIterations: 5,
      primaryMetric: { score: 10 + at, scoreError: 1, scoreUnit: 'ns/op' },
    })),
  );

test.each([
  [
    'r.csv',
    'Benchmark,Mode,Samples,Score,Score Error (99.9%),Unit\na,avgt,5,10,1,ns/op\nb,avgt,5,11,1,ns/op',
    'Score',
    OF_FIVE,
  ],
  [
    'r.txt',
    'Benchmark  Mode  Cnt   Score   Error  Units\nQ.a        avgt    5  10.000 ± 1.000  ns/op\nQ.b        avgt    5  11.000 ± 1.200  ns/op',
    'Score',
    OF_FIVE,
  ],
  ['r.json', jsonOf('avgt'), 'primaryMetric.score', OF_FIVE],
  ['sampled.json', jsonOf('sample'), 'primaryMetric.score', OF_MANY],
  [
    'r.md',
    '| Method | Mean | Error | Allocated |\n|---|---|---|---|\n| A | 10 ns | 1 ns | 8 B |\n| B | 11 ns | 1.2 ns | 9 B |',
    'Mean',
    OF_MANY,
  ],
])(
  'an interval of 99.9 per cent is narrowed to one of 95: %s',
  async (name, text, column, share) => {
    expect(await marginIn(name, text, column)).toBeCloseTo(share, 2);
  },
);

test('a count of samples with no error beside it states no noise', async () => {
  const text =
    'Benchmark,Mode,Samples,Score,Score Error (99.9%),Unit\na,avgt,2,10,,ns/op\nb,avgt,2,11,,ns/op';
  expect(await marginIn('r.csv', text, 'Score')).toBe(0);
});
