// The tables that are measured, and the plain scan that every answer is checked against.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { median } from 'd3-array';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const SETTINGS = {
  precision: ['bf16', 'int8', 'int4'],
  steps: [2, 5, 10],
  exec_horizon: [1, 12, 50],
};
/** Each metric's lowest value and range. They are the built-in table's, so the panels run. */
const METRICS = {
  ms_per_action: [0.02, 0.5],
  weight_mb: [10, 50],
  rmse: [0.01, 0.3],
  staleness: [1, 49],
};
const GRAIN = 100_000;

/** Four shares of the metrics' ranges. Shares with a fixed sum can never dominate one another. */
const SHAPES = {
  independent: (draw) => [draw(), draw(), draw(), draw()],
  'all on the front': (draw) => {
    const [a, b, c] = [draw(), draw(), draw()].sort((x, y) => x - y);
    return [a, b - a, c - b, GRAIN - c];
  },
};

/** Generated files are kept until this file changes. */
export const CACHE = join(
  'node_modules/.cache/bench',
  createHash('sha1')
    .update(readFileSync(new URL(import.meta.url)))
    .digest('hex'),
);

/** The path of a file, which is written if it is not there yet. */
function csvFile(folder, name, header, rowCount, cellsOf) {
  const path = resolve(folder, `${name.replaceAll(' ', '-')}.csv`);
  if (existsSync(path)) return path;
  const lines = Array.from({ length: rowCount }, (_, row) => cellsOf(row).join());
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${path}.part`, `${header.join()}\n${lines.join('\n')}`);
  renameSync(`${path}.part`, path);
  return path;
}

/**
 * A seeded CSV of 8 columns: three settings, four metrics and the number of each config. A config's
 * repeats lie within 10% of its figures, which are their medians.
 */
export function generatedCase(folder, shape, rowCount, { repeats = 1, drift = 0 } = {}) {
  const random = xoroshiro128plus(rowCount);
  const draw = (count = GRAIN) => Math.floor(uniformFloat64(random) * count);
  const ranges = Object.values(METRICS);
  const header = [...Object.keys(SETTINGS), ...Object.keys(METRICS), 'config_id'];
  const name = `${shape} ${rowCount}x${repeats}${drift ? ' before' : ''}`;
  let settings, shares;
  const path = csvFile(folder, name, header, rowCount * repeats, (row) => {
    if (row % repeats === 0) {
      settings = Object.values(SETTINGS).map((choices) => choices[draw(choices.length)]);
      shares = SHAPES[shape](draw);
    }
    const metrics = shares.map((share, at) => {
      const value = ranges[at][0] + (ranges[at][1] * share) / GRAIN;
      const noise = (0.2 * (((row + at) % repeats) - (repeats - 1) / 2)) / repeats;
      return Number((value * (1 + noise + drift * Math.sin(4 * row + at))).toFixed(6));
    });
    return [...settings, ...metrics, Math.floor(row / repeats)];
  });
  return caseOf(path, {
    shape,
    metrics: Object.keys(METRICS),
    fixed: { rmse: 0.2, staleness: 40 },
  });
}

/** Runs that, once combined, are the plain case: a drag meets the same picks in both. */
export function combinedCase(folder, rowCount) {
  const repeats = 5;
  const runs = generatedCase(folder, 'independent', rowCount, { repeats });
  const columns = runs.columns.map((values) =>
    new Float64Array(rowCount).map((_, row) =>
      median(values.subarray(row * repeats, (row + 1) * repeats)),
    ),
  );
  return { ...runs, rowCount, columns, keys: { combine: 'median' } };
}

/** A table beside an older one of the same configs, whose figures differ by up to 10%. */
export function comparedCase(folder, rowCount) {
  return {
    ...generatedCase(folder, 'independent', rowCount),
    before: generatedCase(folder, 'independent', rowCount, { drift: 0.1 }),
    shows: /the decision (no longer )?holds/i,
  };
}

/** The plain case, with the dragged budget as a share of the first config's figure. */
export function relativeCase(folder, rowCount) {
  const plain = generatedCase(folder, 'independent', rowCount);
  const [dragged, figures] = [`${plain.dragged}/baseline`, plain.columns[1]];
  return {
    ...plain,
    dragged,
    metrics: plain.metrics.with(1, dragged),
    columns: plain.columns.with(
      1,
      figures.map((figure) => figure / figures[0]),
    ),
    keys: { 'baseline.config_id': 0, show: dragged },
    shows: /The baseline is/,
  };
}

/** Load sweeps of 9 doubling loads, sized for a demand, with the estimate on. */
export function sweepCase(folder, rowCount) {
  const random = xoroshiro128plus(rowCount);
  const header = ['config_id', 'tp', 'concurrency', 'output_throughput', 'request_throughput'];
  let tp, idleMs, msPerUser;
  const path = csvFile(
    folder,
    `sweeps ${rowCount}`,
    [...header, 'mean_tpot_ms'],
    rowCount,
    (row) => {
      if (row % 9 === 0) {
        const [a, b, c] = [1, 2, 3].map(() => uniformFloat64(random));
        [tp, idleMs, msPerUser] = [2 ** Math.floor(4 * a), 4 + 12 * b, 0.1 + 0.6 * c];
      }
      const users = 2 ** (row % 9);
      const tpot = idleMs + (msPerUser * users) / tp ** 0.8;
      const figures = [(1000 * users) / tpot, (2 * users) / tpot, tpot];
      return [Math.floor(row / 9), tp, users, ...figures.map((figure) => figure.toFixed(6))];
    },
  );
  const { columns } = caseOf(path, { metrics: ['tp', 'output_throughput', 'mean_tpot_ms'] });
  const [gpus, tokens, tpots] = columns;
  return {
    path,
    rowCount,
    metrics: ['usd_per_mtok', 'mean_tpot_ms'],
    // Only the order of the costs matters to the scan.
    columns: [gpus.map((count, row) => count / tokens[row]), tpots],
    objective: 'usd_per_mtok',
    dragged: 'mean_tpot_ms',
    fixed: {},
    keys: { estimate: 1, 'size.demand': 200, 'size.price': 2 },
    shows: /[\d,]+ GPUs?/,
  };
}

/** A CSV of plain numbers whose last two columns are metrics to minimise. */
export function fileCase(path) {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  const header = readFileSync(path, 'utf8').split(/\r?\n/, 1)[0].split(',');
  return caseOf(path, { shape: basename(path), metrics: header.slice(-2), fixed: {} });
}

/** The first metric is the objective, the second is dragged, and `fixed` holds other budgets. */
function caseOf(path, { shape, metrics, fixed }) {
  const [header, ...lines] = readFileSync(path, 'utf8').trim().split(/\r?\n/);
  const places = metrics.map((name) => header.split(',').indexOf(name));
  const columns = metrics.map(() => new Float64Array(lines.length));
  lines.forEach((line, row) => {
    const cells = line.split(',');
    places.forEach((place, at) => (columns[at][row] = Number(cells[place])));
  });
  const [objective, dragged] = metrics;
  return { path, shape, rowCount: lines.length, metrics, columns, objective, dragged, fixed };
}

/** The pick, counting rows from 1, and how many fit, by looking at every row. */
export function plainScan({ rowCount, metrics, columns, dragged, fixed }, limit) {
  const limits = metrics.map((name) => (name === dragged ? limit : (fixed[name] ?? Infinity)));
  let [count, best] = [0, null];
  for (let row = 0; row < rowCount; row++) {
    let fits = true;
    for (let at = 0; fits && at < limits.length; at++) fits = columns[at][row] <= limits[at];
    if (!fits) continue;
    count++;
    let at = 0;
    while (best !== null && at < limits.length - 1 && columns[at][row] === columns[at][best]) at++;
    if (best === null || columns[at][row] < columns[at][best]) best = row;
  }
  return { count, pick: best === null ? null : best + 1 };
}
