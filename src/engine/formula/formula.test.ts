import fc from 'fast-check';
import { expect, test } from 'vitest';
import { METRICS, tables } from '../../../test/arbitraries';
import { allRows } from '../../../test/oracles';
import { valuesOf } from '../../../test/scenarios';
import { createTable, numberColumn, textColumn } from '../table';
import { evaluateFormula } from './evaluate';
import { FormulaError, columnsReadBy, parseFormula, quoteName } from './parse';

const SERVING = createTable('serving', [
  textColumn('gpu', ['H100']),
  numberColumn('price', [2]),
  numberColumn('gpus', [8]),
  numberColumn('tokens/s', [100]),
  numberColumn('lat.p99', [0.0894]),
]);

const run = (text, table = SERVING) => [
  ...evaluateFormula(parseFormula(text, table), table.rowCount),
];

test('100 tokens/s on 8 GPUs at $2 per GPU-hour is $44.44 per million tokens', () => {
  const text = 'price * gpus / ("tokens/s" * 3600) * 1e6';
  expect(run(text)[0].toFixed(2)).toBe('44.44');
  expect(columnsReadBy(parseFormula(text, SERVING))).toEqual(['price', 'gpus', 'tokens/s']);
});

test.each([
  ['1 + 2 * 3', 7],
  ['8 / 2 / 2 - 1 - 1', 0],
  ['-price * -(gpus - .5)', 15],
  ['lat.p99 * 50', 4.47],
  ['0.1 + 0.2', 0.3],
  ['1e-30 * 3', 3e-30],
  ['9007199254740991 - 1', 9007199254740990],
  ['pow(price, 3) + sqrt(16) + log2(gpus) + log10(100) + ln(1) + abs(-1)', 18],
  ['floor(1.5) + ceil(1.5) * 10 + round(1.4) * 100', 121],
  ['1 / (1 / 0)', NaN],
  ['pow(sqrt(-1), 0)', NaN],
])('%s is %d', (text, value) => {
  expect(run(text)).toEqual([value]);
});

const OPERATIONS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  min: Math.min,
  max: Math.max,
};
const finite = (value) => (Number.isFinite(value) ? value : NaN);
const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    fc.nat(9).map((value) => ({ text: String(value), at: () => value })),
    fc.constantFrom(...METRICS).map((text) => ({
      text,
      at: (table, row) => finite(valuesOf(table, text)[row]),
    })),
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.constantFrom(...Object.keys(OPERATIONS)), tie('formula'), tie('formula'))
        .map(([name, a, b]) => ({
          text: name.length > 1 ? `${name}(${a.text}, ${b.text})` : `(${a.text} ${name} ${b.text})`,
          at: (table, row) => finite(OPERATIONS[name](a.at(table, row), b.at(table, row))),
        })),
    },
  ),
}));

test('any formula gives what row-by-row arithmetic gives, and nothing for a missing cell', () => {
  fc.assert(
    fc.property(tables, formula, (table, { text, at }) => {
      const actual = run(text, table);
      const wrong = allRows(table).filter((row) => {
        const exact = at(table, row);
        if (Number.isNaN(exact)) return !Number.isNaN(actual[row]);
        return !(Math.abs(actual[row] - exact) <= Math.abs(exact) * 1e-13);
      });
      expect(wrong).toEqual([]);
    }),
  );
});

test('a long column is computed to its last row', () => {
  const values = Array.from({ length: 10_000 }, (_, row) => row);
  const table = createTable('long', [numberColumn('a', values)]);
  expect(run('a * 2 + 1', table)).toEqual(values.map((value) => value * 2 + 1));
});

test('any column name can be spelt', () => {
  const odd = fc.constantFrom('__proto__', 'this', 'true', 'min', 'a"b\\n', '2x', 'µs', 'a\nb');
  fc.assert(
    fc.property(fc.oneof(odd, fc.string({ unit: 'binary' })), (name) => {
      const table = createTable('odd', [numberColumn(name, [3])]);
      expect(run(`2 * ${quoteName(name)} + 1`, table)).toEqual([7]);
    }),
  );
});

test.each([
  ['', 'Character 1: the formula is empty.'],
  ['price * pric', 'Character 9: there is no column named pric. Did you mean price?'],
  ['gpus / tokens/s', 'Character 8: there is no column named tokens. Did you mean "tokens/s"?'],
  ['gpus * gpu', 'Character 8: gpu holds text, not numbers.'],
  ['price *', 'Character 8: expected expression after *.'],
  ['(price + 1', 'Character 11: unclosed (.'],
  ['price ^ 2', 'Character 7: write a power as pow(a, b).'],
  ['price ** 2', 'Character 8: write a power as pow(a, b).'],
  ['price gpus', 'Character 7: expected +, -, * or / here.'],
  ['price * 1,000', 'Character 10: expected +, -, * or / here.'],
  ['1 + max(price)', 'Character 5: max takes two values, not 1.'],
  ['1e999', 'Character 1: 1e999 is not a finite number.'],
  ['price = 1', 'Character 7: unexpected "=".'],
  ['price ? 1 : 2', 'Character 7: expected +, -, * or / here.'],
  ['[price]', 'Character 1: square brackets mean nothing here.'],
  ['price["constructor"]', 'Character 6: expected +, -, * or / here.'],
  ['constructor("price")', 'Character 1: constructor is not a function.'],
  ['abs(price)(1)', 'Character 11: expected +, -, * or / here.'],
  [`${'-'.repeat(50)}1`, 'a formula nests at most 40 operations.'],
  ['1+'.repeat(1e6), 'Character 401: a formula holds at most 400 characters.'],
])('a mistake is named with its place: %#', (text, message) => {
  expect(() => parseFormula(text, SERVING)).toThrow(message);
});

function outcomeOf(text) {
  try {
    return `${run(text).length} value`;
  } catch (error) {
    if (error instanceof FormulaError) return error.message;
    throw error;
  }
}

test('any text is either a formula or a FormulaError', () => {
  const pieces = fc.constantFrom(...'+-*/()[],.?:;"\'\\ 1e^!'.split(''), 'price', 'min', 'this');
  fc.assert(
    fc.property(fc.string({ unit: pieces }), (text) => {
      expect(outcomeOf(text)).toMatch(/^(1 value$|Character [1-9]\d*: )/);
    }),
    { numRuns: 5000 },
  );
});
