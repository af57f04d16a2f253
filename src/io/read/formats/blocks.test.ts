import { expect, test } from 'vitest';
import { cellsOf, contentsOf, readText } from '../../../../test/reading';

const read = (...lines) => readText(`${lines.flat().join('\n')}\n`);
const HEADER = 'model,latency_ms,accuracy';
const [SLOW, FAST] = [
  ['a,10.1,0.91', 'b,20.3,0.93'],
  ['a,5.2,0.89', 'b,9.9,0.92'],
];

test.each([
  ['a header each', ['FP16,,', HEADER, ...SLOW, ',,', 'INT8,,', HEADER, ...FAST]],
  ['no gap', ['FP16', HEADER, ...SLOW, 'INT8', HEADER, ...FAST]],
  ['one header', [HEADER, 'FP16,,', ...SLOW, ',,', 'INT8,,', ...FAST]],
  ['one header, padded titles and no gap', [HEADER, 'FP16,,', ...SLOW, 'INT8,,', ...FAST]],
  ['one header and no gap', [HEADER, 'FP16', ...SLOW, 'INT8', ...FAST]],
])('titles keep apart blocks with %s', async (_, lines) => {
  const table = await read(lines);
  expect(cellsOf(table, 'table')).toEqual(['FP16', 'FP16', 'INT8', 'INT8']);
  expect(cellsOf(table, 'latency_ms')).toEqual([10.1, 20.3, 5.2, 9.9]);
});

test.each([
  ['no titles', [HEADER, ...SLOW, '', HEADER, ...FAST], 4],
  ['numbered runs', ['Run 1', HEADER, ...SLOW, '', 'Run 2', HEADER, ...FAST], 4],
  ['comments', ['# one', HEADER, ...SLOW, '# two', HEADER, ...FAST], 4],
  ['a failed run above a header', ['Results', HEADER, ...SLOW, 'c,,', HEADER, ...FAST], 5],
  ['two failed runs', [HEADER, 'c,,', ...SLOW, 'd,,', 'e,5.2,0.89'], 5],
  ['a failed first run', [HEADER, 'c,,', ...SLOW, '', ...FAST], 5],
])('blocks with %s stay one table', async (_, lines, rowCount) => {
  const table = await read(lines);
  expect([table.rowCount, table.columns.length]).toEqual([rowCount, 3]);
});

test('a header of numbers is no row of results', async () => {
  const table = await read(HEADER, SLOW, '', 'Time (s),,', 'model,2,4', 'a,7.3,5.5', 'b,6.1,3.3');
  expect(contentsOf(table).slice(-2)).toEqual([
    ['Time (s).2', [7.3, 6.1]],
    ['Time (s).4', [5.5, 3.3]],
  ]);
});

test('another header starts a block even without a gap', async () => {
  const table = await read(HEADER, SLOW, 'model,memory_mb,power_w', 'a,520,89', 'b,990,92');
  expect(cellsOf(table, 'memory_mb')).toEqual([520, 990]);
});
