import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partitionBy, refine } from './partition';
import { numberColumn } from './table';

/** Classes in order of first appearance, by looking back from every row. */
function bruteClasses(keys) {
  const distinct = [...new Set(keys)];
  return {
    classOf: Uint32Array.from(keys, (key) => distinct.indexOf(key)),
    count: distinct.length,
  };
}

const cells = fc.constantFrom(
  fc.nat(2),
  fc.nat(40),
  fc.double(),
  fc.constantFrom(0, -0, NaN, -NaN, Infinity),
);
const pairs = fc
  .tuple(cells, cells)
  .chain((both) => fc.array(fc.tuple(...both), { maxLength: 200, size: 'max' }));

test('rows share a class exactly when they share their cells, with few values or many', () => {
  fc.assert(
    fc.property(pairs, (rows) => {
      const [a, b] = [0, 1].map((at) =>
        partitionBy(
          numberColumn(
            '',
            rows.map((row) => row[at]),
          ),
        ),
      );
      expect(a).toEqual(bruteClasses(rows.map(([first]) => String(first))));
      expect(refine(a, b)).toEqual(bruteClasses(rows.map(String)));
    }),
  );
});
