/** Times `diff`, from two tables to its JSON. */
import { median, range, shuffler } from 'd3-array';
import { createTable, numberColumn, textColumn } from '../src/engine/table';
import { diff } from '../src/index';

const METRICS = ['latency_ms', 'memory_mb', 'error', 'power_w'];

/** From 0 to 1, and the same for the same arguments. */
const scatter = (config: number, salt: number) =>
  Math.abs(Math.sin(config * 12.9898 + salt) * 1e4) % 1;

/** `drift` is the most by which a figure has moved, as a share. */
function sweep(configs: readonly number[], drift: number) {
  const cells = <Cell>(cellOf: (config: number) => Cell) => configs.map(cellOf);
  return createTable('sweep', [
    textColumn(
      'model',
      cells((config) => `model-${config % 500}`),
    ),
    numberColumn(
      'batch',
      cells((config) => 1 + (Math.floor(config / 500) % 20)),
      { kind: 'setting' },
    ),
    numberColumn(
      'threads',
      cells((config) => 1 + Math.floor(config / 10_000)),
      { kind: 'setting' },
    ),
    ...METRICS.map((name, at) =>
      numberColumn(
        name,
        cells(
          (config) =>
            (1 + 99 * scatter(config, at)) * (1 + drift * (2 * scatter(config, -1 - at) - 1)),
        ),
      ),
    ),
  ]);
}

/** The median of three runs on fresh tables. The new one is shuffled, and half its figures changed. */
export function timeDiff(rowCount = 100_000) {
  let draws = 0;
  const shuffled = shuffler(() => scatter(draws++, 9))(range(rowCount));
  const runs = range(3).map(() => {
    const [old, now] = [sweep(range(rowCount), 0), sweep(shuffled, 0.1)];
    const start = performance.now();
    const { changes } = diff(old, now, { minimize: 'latency_ms', where: 'memory_mb<=50' });
    return { ms: performance.now() - start, changeCount: changes.length };
  });
  return {
    rowCount,
    changeCount: runs[0]!.changeCount,
    ms: median(runs, ({ ms }) => ms)!,
  };
}
