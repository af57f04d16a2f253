import { expect, test } from 'vitest';
import { OneRow } from './OneRow';
import { sheetOfRecords } from './sheet';

test('it gives the columns that it was made of, whichever way they are asked for', () => {
  const record = new Map(Object.entries({ model: 'a', version: '1.10', latency: 1.5, note: '' }));
  const row = new OneRow(sheetOfRecords('run.json', [record]).columns);
  const visited = [];
  row.forEach((cells, name) => visited.push([name, cells.at(0)]));
  expect(visited).toEqual([...record]);
  expect([...row].map(([name, cells]) => [name, cells.at(0)])).toEqual([...record]);
  expect([...row.values()].map(({ isEmpty }) => isEmpty)).toEqual([false, false, false, true]);
  expect([row.size, row.has('note'), row.get('version').at(0)]).toEqual([4, true, '1.10']);
  expect([row.has('other'), row.get('other')]).toEqual([false, undefined]);
});
