import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCell } from '../../engine/format';
import { numberColumn } from '../../engine/table';
import { limitAfterKey, limitAsShown } from './limitSteps';

const values = Float64Array.of(3, 1, NaN, 2, 2, 100);

function press(keys, side, limit) {
  return keys.map((key) => (limit = limitAfterKey(key, values, side, limit)));
}

test('arrows visit every measurement, stop at the tightest and end on no limit', () => {
  expect(press(Array(5).fill('ArrowLeft'), 'max')).toEqual([100, 3, 2, 1, 1]);
  expect(press(Array(3).fill('ArrowRight'), 'max', 2.5)).toEqual([3, 100, undefined]);
  expect(press(Array(5).fill('ArrowUp'), 'min')).toEqual([1, 2, 3, 100, 100]);
  expect(press(['ArrowDown', 'ArrowDown'], 'min', 1)).toEqual([undefined, undefined]);
});

test('tightening never loosens a typed limit that is past the measurements', () => {
  expect(press(['ArrowLeft', 'PageDown'], 'max', 0.5)).toEqual([0.5, 0.5]);
});

test('Home and End go to the two ends of the track', () => {
  expect(press(['Home', 'End'], 'max', 2)).toEqual([1, undefined]);
  expect(press(['Home', 'End'], 'min', 2)).toEqual([undefined, 100]);
});

test('a computed figure, typed as shown, admits the rows that show it and none beyond', () => {
  const thirds = fc.array(fc.integer({ min: -40, max: 40 }), { minLength: 1 });
  fc.assert(
    fc.property(thirds, fc.constantFrom(0, 0.15, 10_000, 1e7), (steps, base) => {
      const cells = steps.map((step) => base + (step / 3) * (base || 1) * 1e-6);
      const column = numberColumn('cost', cells, { origin: 'computed' });
      const shown = cells.map((_, row) => Number(formatCell(column, row).replaceAll(',', '')));
      const [most, least] = ['max', 'min'].map((side) => limitAsShown(column, side, shown[0]));
      expect(cells.map((cell) => cell <= most)).toEqual(shown.map((each) => each <= shown[0]));
      expect(cells.map((cell) => cell >= least)).toEqual(shown.map((each) => each >= shown[0]));
    }),
  );
});

test('on a measured column, only a figure that is not round is taken as copied', () => {
  const column = numberColumn('ttft_ms', [481.0354, 500.0001]);
  const limits = [481.035, 500, 481.04].map((typed) => limitAsShown(column, 'max', typed));
  expect(limits).toEqual([481.0354, 500, 481.04]);
});

test('on a computed column, four digits are taken as copied, and fewer as a requirement', () => {
  const column = numberColumn('cost', [1 / 3, 2.0004], { origin: 'computed' });
  expect([0.3333, 2].map((typed) => limitAsShown(column, 'max', typed))).toEqual([1 / 3, 2]);
});
