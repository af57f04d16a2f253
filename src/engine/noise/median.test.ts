import { median } from 'd3-array';
import { expect, test } from 'vitest';
import { medianInPlace } from './median';
import fc from 'fast-check';

test("the median is d3's, for odd and even counts and with ties", () => {
  const figures = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(figures, (each) => {
      const sevenths = each.map((figure) => figure / 7);
      expect(medianInPlace([...sevenths])).toBe(median(sevenths));
    }),
  );
});

test('no figures have no median', () => {
  expect(medianInPlace([])).toBeNaN();
});
