/** How long an estimate takes. */
import { median, range } from 'd3-array';
import { createTable, numberColumn, textColumn } from '../src/engine/table';
import type { Table } from '../src/engine/table';
import { askQuestion } from '../src/query/question';
import { estimateIn } from '../src/view/sizing/estimating';

const LOADS = [1, 2, 4, 8, 16, 32, 64, 128];

/** Configs whose step time grows with the batch, at doubling loads, with up to 2% of noise. */
function syntheticSweeps(curveCount: number, seed = 1): Table {
  let state = seed;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const runs = range(curveCount).flatMap((config) => {
    const [idleMs, msPerUser] = [4 + 12 * random(), 0.1 + 0.6 * random()];
    const tp = 2 ** Math.floor(4 * random());
    return LOADS.map((users) => {
      const tpot = (idleMs + (msPerUser * users) / tp ** 0.8) * (0.98 + 0.04 * random());
      return { config, tp, users, tpot, tokens: (1000 * users) / tpot };
    });
  });
  const of = (cell: (run: (typeof runs)[number]) => number) => runs.map(cell);
  return createTable('synthetic sweeps', [
    textColumn(
      'config',
      runs.map(({ config }) => `config ${config}`),
    ),
    numberColumn(
      'tp',
      of(({ tp }) => tp),
      { kind: 'setting', role: 'parallelSize' },
    ),
    numberColumn(
      'concurrency',
      of(({ users }) => users),
      { kind: 'load' },
    ),
    numberColumn(
      'throughput',
      of(({ tokens }) => tokens),
      { unit: 'tok/s', better: 'max', role: 'throughput' },
    ),
    numberColumn(
      'request_throughput',
      of(({ tokens }) => tokens / 500),
      { unit: 'req/s', better: 'max', role: 'requestRate' },
    ),
    numberColumn(
      'tpot_ms',
      of(({ tpot }) => tpot),
      { unit: 'ms', role: 'tpot' },
    ),
  ]);
}

/** The cheapest tokens under a budget. The first search also finds the curves; a drag repeats the rest. */
export function timeEstimate(curveCount = 1000) {
  const table = syntheticSweeps(curveCount);
  const options = { minimize: 'usd_per_mtok', price: 2, demand: 200, estimate: true };
  const { result, view } = askQuestion(table, { ...options, where: 'tok_s_per_user>=100' }, 'pick');
  const [firstMs, ...others] = range(10).map(() => {
    const start = performance.now();
    if (!estimateIn(result, view)) throw new Error('The benchmark found no estimate.');
    return performance.now() - start;
  });
  return { curves: curveCount, firstMs: firstMs!, medianMs: median(others)! };
}
