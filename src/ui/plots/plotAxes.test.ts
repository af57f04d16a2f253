import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { readLink } from '../../../test/views';
import { createTable, numberColumn, textColumn } from '../../engine/table';
import { axesOf, unseenBudget } from './plotAxes';
import { plotSetup } from './plotSetup';

const rows = range(24);
const metric = (name, valueOf) => numberColumn(name, rows.map(valueOf), { kind: 'metric' });
const setting = (name, values) =>
  textColumn(
    name,
    rows.map((row) => values[row % values.length]),
    { kind: 'setting' },
  );
const METRICS = [
  metric('throughput', (row) => 100 + ((row * 7) % 24)),
  metric('latency', (row) => 1 + row),
  metric('per_second', (row) => 1 / (1 + row)),
  metric('memory', (row) => 1 + ((row * 11) % 5)),
];
const firstView = {
  objective: { column: 'throughput', direction: 'max' },
  plots: [
    { x: 'latency', y: 'throughput' },
    { x: 'per_second', y: 'throughput' },
  ],
};
const tableWith = (...settings) => createTable('t', [...settings, ...METRICS], { firstView });
const table = tableWith();
const viewOf = (keys) => readLink(`v=2&${keys}`, table).view;

test.each([
  ['no budget', '', undefined],
  ['a budget on an axis', 'max.latency=9', undefined],
  ['a budget on an axis in another guise', 'min.per_second=0.1', undefined],
  ['a budget on something else', 'min.per_second=0.1&max.memory=3', 'memory'],
  ['that budget once it is plotted', 'max.memory=3&x1=memory', undefined],
])('a second plot is called for by %s: %s', (_, keys, unseen) => {
  expect(unseenBudget(table, viewOf(keys))).toBe(unseen);
});

test.each([
  ['', 0, 'latency', 'throughput'],
  ['minimize=memory', 0, 'latency', 'memory'],
  ['minimize=latency', 0, 'latency', 'throughput'],
  ['max.memory=3', 1, 'memory', 'throughput'],
  ['max.memory=3&y2=latency', 1, 'per_second', 'latency'],
])('with "%s", plot %i shows %s and %s', (keys, index, x, y) => {
  expect(axesOf(table, viewOf(keys), index)).toEqual({ x, y });
});

test('colour goes to hardware, then precision, before whichever setting comes first', () => {
  const [cache, dtype, gpu] = [
    setting('cache', ['on', 'off']),
    { ...setting('dtype', ['fp8', 'bf16', 'fp4']), role: 'precision' },
    { ...setting('gpu', ['l4', 'l4', 'h100', 'a10']), role: 'device' },
  ];
  const colourOf = (...settings) =>
    plotSetup(tableWith(...settings), firstView.plots[0], {}).color?.name;
  expect(colourOf(cache, dtype, gpu)).toBe('gpu');
  expect(colourOf(cache, dtype, { ...setting('gpu', ['l4']), role: 'device' })).toBe('dtype');
  expect(colourOf(cache)).toBe('cache');
});

test.each([
  ['min', ['c', 'a +1', 'd']],
  ['max', ['d', 'a +1', 'c']],
])(
  'a column against itself ranks the configs, with the best on top where %s is',
  (better, names) => {
    const lone = createTable('t', [
      textColumn('name', ['a', 'b', 'c', 'd', 'e'], { kind: 'setting' }),
      numberColumn('time', [5, 5, 1, 900, NaN], { kind: 'metric', better }),
    ]);
    const { y } = plotSetup(lone, { x: 'time', y: 'time' }, {});
    expect([...y.names.values()]).toEqual(names);
    const places = [...y.names.keys()].map(y.scale.position);
    expect(places.map((place) => Math.round(6 * place))).toEqual([5, 3, 1]);
    expect(places.map(y.scale.valueAt)).toEqual([...y.names.keys()]);
  },
);

test('the worst of figures side by side is not plotted against one of them', () => {
  const worst = { ...metric('worst', (row) => row), worstOf: ['latency', 'throughput'] };
  const sides = tableWith(worst);
  const { view } = readLink('v=2&minimize=worst', sides);
  expect(axesOf(sides, view, 0)).toEqual({ x: 'latency', y: 'throughput' });
});
