import { expect, test } from 'vitest';
import { L4_TABLE } from '../io/builtin/l4';
import { briefCell, describeBudget, formatNumber } from './format';
import { configName } from './names';
import { createTable, getColumn, numberColumn, textColumn } from './table';
import { convertUnit } from './units';

test.each([
  [12.3748, '12.3748'],
  [0.1 + 0.2, '0.3'],
  [-0, '0'],
  [1234567.8, '1,234,568'],
  [1e-10, '1e-10'],
  [NaN, '–'],
  [Infinity, '∞'],
])('%d reads as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('a config is named by its settings, else by its row', () => {
  expect(configName(L4_TABLE, 6)).toBe('bf16 · 10 steps · horizon 50');
  expect(configName(createTable('bare', [numberColumn('ms', [1, 2])]), 1)).toBe('Row 2');
});

test('a word that two settings can hold is named with its setting', () => {
  const cells = { keys: ['f16', 'q8'], values: ['q8', 'f16'], device: ['l4', 't4'] };
  const columns = Object.entries(cells).map(([name, texts]) =>
    textColumn(name, texts, { kind: 'setting' }),
  );
  expect(configName(createTable('caches', columns), 0)).toBe('keys f16 · values q8 · l4');
});

test('a budget is described in full, with its unit', () => {
  expect(describeBudget(getColumn(L4_TABLE, 'weight_mb'), { min: 1, max: 26.400001 })).toBe(
    'Footprint ≥ 1 MB and ≤ 26.400001 MB',
  );
});

test('units convert without rounding noise, and only within a dimension', () => {
  expect(convertUnit(1.1, 's', 'ms')).toBe(1100);
  expect(convertUnit(250, 'ms/action', 's')).toBe(0.25);
  expect(convertUnit(1, 'MB', 'ms')).toBeUndefined();
});

test.each([
  [10970.9, {}, '10,970'],
  [0.455795, {}, '0.4558'],
  [12345, {}, '12,345'],
  [25557032, {}, '25,560,000'],
  [1.03124, { max: 1.05 }, '1.031'],
  [1.03124, { max: 1.031 }, '1.0312'],
  [49.99996, { min: 50 }, '49.99996'],
  [10970.9, { max: 10970.5 }, '10,971'],
])('in brief, %d under the budget %o is %s', (value, budget, text) => {
  expect(briefCell(numberColumn('m', [value], { kind: 'metric' }), 0, budget)).toBe(text);
});

test('a setting is never cut short', () => {
  expect(briefCell(numberColumn('tokens', [131072], { kind: 'setting' }), 0)).toBe('131,072');
});
