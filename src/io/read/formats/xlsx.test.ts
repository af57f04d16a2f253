import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { cellsOf, contentsOf, fixtureFiles, readFixture, readText } from '../../../../test/reading';
import { readXlsx } from './xlsx';

const [{ bytes: base }] = fixtureFiles('reading/xlsx-far-cell/stray.xlsx');

/** A workbook of one worksheet, with a style for each of the number formats. */
function workbookOf(rows, { before = '', after = '', formats = ['0'], strings = '' } = {}) {
  const codes = formats.map((code, at) => `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>`);
  const styles = formats.map((_, at) => `<xf numFmtId="${200 + at}"/>`);
  return zipSync({
    ...unzipSync(base),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet>${before}<sheetData>${rows.map((row) => `<row>${row}</row>`).join('')}</sheetData>${after}</worksheet>`,
    ),
    'xl/sharedStrings.xml': strToU8(`<sst>${strings}</sst>`),
    'xl/styles.xml': strToU8(
      `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs><xf/>${styles.join('')}</cellXfs></styleSheet>`,
    ),
  });
}

const text = (content) => `<c t="inlineStr"><is><t>${content}</t></is></c>`;
const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

test('a far cell is no row, and costs no more than a near one', async () => {
  const stray = await readFixture('reading/xlsx-far-cell/stray.xlsx');
  expect(cellsOf(stray, 'config')).toEqual(['a', 'b']);
  expect(stray.warnings.join()).toMatch(/line 1048576: not part of the table/);
  const twenty = await readFixture('reading/xlsx-far-cell/far20.xlsx');
  expect(new Set(cellsOf(twenty, 'latency_ms'))).toEqual(new Set([1]));
});

test('rich text, escapes, booleans and dates read as they show', async () => {
  const strings =
    '<si><r><t>a &amp;</t></r><r><t xml:space="preserve"> b_x0021_</t></r><rPh><t>x</t></rPh></si>';
  const rows = [
    ['config', 'fused', 'date', 'latency'].map(text).join(''),
    `<c t="s"><v>0</v></c><c t="b"><v>1</v></c>${number(46023.5, 1)}${number('1.5E-3')}`,
  ];
  expect(
    contentsOf(await readText(workbookOf(rows, { strings, formats: ['d.m.yy h:mm'] }))),
  ).toEqual([
    ['config', ['a & b!']],
    ['fused', ['true']],
    ['date', ['2026-01-01T12:00:00.000Z']],
    ['latency', [0.0015]],
  ]);
});

test.each([
  ['0.0%', 0.07, 7, '%'],
  ['0.0"%"', 7, 7, '%'],
  ['#,##0.0,," MB";[Red]-0', 51_500_000, 51.5, 'MB'],
  ['[$€-407] #,##0.00', 2.5, 2.5, '€'],
  ['"$"0.00"/h"', 2.5, 2.5, '$/h'],
  ['_(* #,##0_)', 2500, 2500, ''],
  ['0.00E+00', 2500, 2500, ''],
  ['General" ms"', 4, 4, 'ms'],
  ['0" of them"', 4, 4, ''],
  ['mm:ss.0', 61.5 / 86_400, 61.5, 's'],
])('the format %s shows %d as %d %s', async (code, stored, value, unit) => {
  const rows = [text('config') + text('result'), text('a') + number(stored, 1)];
  const { columns } = await readText(workbookOf(rows, { formats: [code] }));
  expect([columns[1].values[0], columns[1].unit]).toEqual([value, unit]);
});

test('a merged header names each column under it, and a merged number fills its cells', async () => {
  const rows = [
    `${text('model')}${text('ttft')}<c/>${text('tpot')}`,
    `<c/>${['p50', 'p99', 'p50', 'p99'].map(text).join('')}`,
    `${text('a')}${number(1)}<c/>${number(3)}${number(4)}`,
  ];
  const merges = ['A1:A2', 'B1:C1', 'D1:E1', 'B3:C3'].map((ref) => `<mergeCell ref="${ref}"/>`);
  expect(contentsOf(await readText(workbookOf(rows, { after: merges.join('') })))).toEqual([
    ['model', ['a']],
    ['ttft.p50', [1]],
    ['ttft.p99', [1]],
    ['tpot.p50', [3]],
    ['tpot.p99', [4]],
  ]);
});

test('a formula that was computed to 0 is 0', async () => {
  const rows = [text('config') + text('errors'), `${text('a')}<c><f>1-1</f><v>0</v></c>`];
  expect(cellsOf(await readText(workbookOf(rows)), 'errors')).toEqual([0]);
});

test('a small file that spans millions of empty cells is refused', async () => {
  const rows = [number(1).repeat(1000), ...Array(5000).fill(number(1))];
  await expect(readText(workbookOf(rows))).rejects.toThrow(/5,001 rows of 1,000 cells, nearly all/);
});

test('stacked blocks are named by their tab and their title', async () => {
  const block = (title, ms) => [
    text(title),
    text('model') + text('latency_ms'),
    text('a') + number(ms),
  ];
  const table = await readText(workbookOf([...block('FP16', 9.1), '', ...block('INT8', 4.3)]));
  expect(cellsOf(table, 'table')).toEqual([
    expect.stringMatching(/., FP16$/),
    expect.stringMatching(/., INT8$/),
  ]);
});

test('a long sheet tells how far it is read', () => {
  const rows = [text('latency'), ...Array.from({ length: 3999 }, (_, at) => number(at))];
  const seen = [];
  readXlsx(workbookOf(rows, { before: '<dimension ref="A1:A4000"/>' }), {
    path: 'a.xlsx',
    onProgress: (share) => seen.push(share),
  });
  expect(seen).toEqual([0.25, 0.5, 0.75, 1]);
});
