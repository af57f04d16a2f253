import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerTo } from '../../../test/views';
import { getColumn } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { readTable } from '../../io/read/readTable';
import { migrateLink } from './migrate';

const fixture = (path) =>
  readTable([{ path, bytes: readFileSync(`test/fixtures/panels/${path}`) }]);

function figures(link, table, name) {
  const { result } = answerTo(migrateLink(`v=1&add=${name}&${link}`, table), table);
  return [...getColumn(result.table, name).values].map((value) => Number(value.toPrecision(4)));
}

// The figures are those that the release of format 1 gives, but for a row that lacks a term.
test.each([
  [
    'call-times.md',
    'link=device&robot.chunk=16&robot.horizon=8',
    'stall_share',
    [56.92, 0, 74.24, 73.92, 86.93],
  ],
  [
    'call-times.md',
    'link=device&robot.chunk=16&robot.horizon=8&fleet.robots=1&fleet.ranks=1&fleet.slowdown=2',
    'stall_share',
    [19.97, 0, 52.8, 49.87, 74.8],
  ],
  ['own-chunk-column.csv', 'link=5g', 'stall_share', [17.96, 40.49, 0]],
  ['own-chunk-column.csv', 'slo.ttft=0.2', 'slo_cost', [15.54, 57.94, 32]],
  ['no-success.csv', 'slo.tpot=0.04', 'slo_cost', [0.9338, NaN, 1.038]],
])('%s with %s keeps its %s', async (path, link, name, expected) => {
  expect(figures(link, await fixture(path), name)).toEqual(expected);
});

test('a link gains no key where the defaults changed nothing for it', async () => {
  expect(migrateLink('v=1&add=slo_cost', L4_TABLE)).toBe('v=2&add=slo_cost');
  expect(migrateLink('v=1', await fixture('no-success.csv'))).toBe('v=2');
});

test("on other data, it keeps its shared ranks and takes today's defaults", () => {
  expect(migrateLink('v=1&add=slo_cost&link=device')).toBe('v=2&add=slo_cost&link=local');
});
