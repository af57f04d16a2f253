import fc from 'fast-check';
import { expect, test } from 'vitest';
import { differingName } from './names';
import { shortCell, stretchesOf } from './sharedText';
import { createTable, textColumn } from './table';

function shortNames(texts) {
  const column = textColumn('name', texts);
  return column.categories.map((text) => shortCell(column, text));
}

test('the words that differ are kept wherever they stand, beside a name of another sort too', () => {
  const names = ['8B', '70B'].flatMap((size) =>
    [1, 16].map((batch) => `meta-llama/Llama-3.1-${size}-Instruct_h100-sxm5_bs${batch}_prefill-on`),
  );
  expect(shortNames([...names, 'baseline'])).toEqual([
    '…8B…bs1…',
    '…8B…bs16…',
    '…70B…bs1…',
    '…70B…bs16…',
    'baseline',
  ]);
});

test('no two names read alike, and nothing is lost from the whole', () => {
  const word = fc.constantFrom('production', 'llama-3.1', 'tp1', 'tp2', 'chunked_prefill', 'on');
  const name = fc.array(word, { minLength: 1, maxLength: 7 }).map((words) => words.join('-'));
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 1 }), (texts) => {
      expect(new Set(shortNames(texts)).size).toBe(texts.length);
      const column = textColumn('name', texts);
      const whole = texts.map((each) =>
        stretchesOf(column, each)
          .map(({ text }) => text)
          .join(''),
      );
      expect(whole).toEqual(texts);
    }),
  );
});

test('beside another config, a long name keeps only the parts that differ', () => {
  const cells = {
    gpu: ['l4', 'l4', 'l4', 'h100'],
    dtype: ['fp8', 'fp8', 'int4', 'bf16'],
    engine: ['a', 'b', 'b', 'c'],
  };
  const columns = Object.entries(cells).map(([name, texts]) =>
    textColumn(name, texts, { kind: 'setting' }),
  );
  const table = createTable('t', columns);
  expect([1, 2, 3].map((row) => differingName(table, row, 0))).toEqual([
    '…b',
    '…int4 · b',
    'h100 · bf16 · c',
  ]);
  expect(differingName(table, 0, 0)).toBe('another of its runs');
});
