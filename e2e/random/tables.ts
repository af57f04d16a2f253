import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export function diceOf(seed) {
  const generator = xoroshiro128plus(seed);
  // The first draws of near seeds are alike.
  generator.jump();
  const between = (low, high) => uniformInt(generator, low, high);
  const oneOf = (items) => items[between(0, items.length - 1)];
  const shuffled = (items) =>
    items
      .map((item) => [between(0, 1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { between, oneOf, shuffled };
}

/** The metrics of every table, in column order, and which way is better for each. */
export const METRICS = { latency_ms: 'min', memory_mb: 'min', throughput: 'max', accuracy: 'max' };

export const FORMULAS = {
  'memory_mb / throughput': (row) => row.memory_mb / row.throughput,
  'latency_ms * 2 + 1': (row) => row.latency_ms * 2 + 1,
  'accuracy / latency_ms * 100': (row) => (row.accuracy / row.latency_ms) * 100,
  'max(latency_ms, memory_mb / 7)': (row) => Math.max(row.latency_ms, row.memory_mb / 7),
};

/** Distinct configs, with ties on memory and gaps in accuracy. */
function randomRows(dice, count) {
  return Array.from({ length: count }, (_, row) => ({
    engine: `e${Math.floor(row / 3)}x`,
    gpu: ['ada', 'hopper', 'volta'][row % 3],
    latency_ms: dice.between(50, 2000) / 10,
    memory_mb: dice.between(1, 6) * 250,
    throughput: dice.between(100, 9000),
    accuracy: row % 5 === 1 ? NaN : dice.between(500, 950) / 1000,
  }));
}

/** Tables of one shape. Those of one size also rank alike, which is when old figures linger. */
export function randomTables(dice, rowCount) {
  const rows = randomRows(dice, rowCount);
  const slower = rows.map((row) => ({ ...row, latency_ms: row.latency_ms * 2 }));
  return [
    { name: 'monday.csv', rows },
    { name: 'tuesday.csv', rows: slower },
    { name: 'few.csv', rows: randomRows(dice, 6) },
  ];
}

export function csvOf({ rows }) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  return lines.map((cells) => cells.join(',').replaceAll('NaN', '')).join('\n');
}

const KEYS = {
  Latency: 'latency_ms',
  Memory: 'memory_mb',
  Throughput: 'throughput',
  Accuracy: 'accuracy',
  Engine: 'engine',
  GPU: 'gpu',
};

/** The screen with keys in place of titles, since the oracle knows only those. */
export function withKeys(screen) {
  const titles = new RegExp(Object.keys(KEYS).join('|'), 'g');
  const rekey = (value) => {
    if (typeof value === 'string') return value.replace(titles, (title) => KEYS[title]);
    if (Array.isArray(value)) return value.map(rekey);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, rekey(each)]));
  };
  return rekey(screen);
}
