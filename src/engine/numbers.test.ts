import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSureDigits } from './numbers';

test('any number is rounded to 15 digits, however few it has', () => {
  const typed = fc
    .tuple(fc.maxSafeInteger(), fc.nat(12))
    .map(([whole, power]) => whole / 10 ** power);
  const short = fc.integer().map((whole) => whole / 1000);
  fc.assert(
    fc.property(fc.oneof(fc.double(), typed, short), (value) => {
      expect(toSureDigits(value)).toBe(Number(value.toPrecision(15)));
    }),
    { numRuns: 2000 },
  );
});
