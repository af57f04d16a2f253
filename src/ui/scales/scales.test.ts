import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getNumberColumn } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { axisScale, naturalScaleType, ticksOf } from './axisScale';
import { stepMeasurement, trackOf } from './track';

const l4 = (name) => getNumberColumn(L4_TABLE, name).values;
const measurements = (maxLength) =>
  fc
    .array(fc.oneof(fc.double(), fc.double({ min: 0, max: 1e4 }), fc.nat(9)), {
      minLength: 1,
      maxLength,
      size: 'max',
    })
    .map((values) => Float64Array.from(values));

test('the scale is log where the values span decades', () => {
  expect(naturalScaleType(l4('ms_per_action'))).toBe('log');
  expect(naturalScaleType(l4('weight_mb'))).toBe('linear');
  expect(naturalScaleType(Float64Array.of(20, 25, 30, 40, 600))).toBe('log');
  expect(naturalScaleType(Float64Array.of(20, 150, 300, 450, 600))).toBe('linear');
  expect(naturalScaleType(Float64Array.of(-1, 0.01, 1000))).toBe('linear');
});

test('zero keeps a place of its own on a log axis', () => {
  const scale = axisScale(l4('rmse'), 'log');
  expect(scale.position(0)).toBe(0);
  expect(scale.position(0.006)).toBeCloseTo(0.12);
  expect(ticksOf(scale, 5, 0.05)).toEqual([0, 0.01, 0.02, 0.05, 0.1, 0.2]);
});

test('every measurement has a place on the axis, in order, on either scale', () => {
  fc.assert(
    fc.property(measurements(20), fc.constantFrom('linear', 'log'), (values, type) => {
      const scale = axisScale(values, type);
      const places = [...values.filter(Number.isFinite).sort()].map(scale.position);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(places.filter((place) => !(place > -0.51 && place < 1.51))).toEqual([]);
      expect(ticksOf(scale, 5, 0.05).length).toBeLessThan(16);
    }),
  );
});

test('a pointer on a 240-pixel track can hit each of up to 100 measurements', () => {
  fc.assert(
    fc.property(measurements(100), (values) => {
      const track = trackOf(values);
      const hit = new Set(Array.from({ length: 241 }, (_, pixel) => track.nearest(pixel / 240)));
      expect([...values].filter((value) => Number.isFinite(value) && !hit.has(value))).toEqual([]);
    }),
  );
});

test('on a crowded track, the pointer lands on a measurement and steps reach the rest', () => {
  const values = Float64Array.from({ length: 5000 }, (_, row) => 1 + ((row * 37) % 5000) / 8);
  const middle = trackOf(values).nearest(0.5001);
  expect(middle).toBe(313.5);
  expect(stepMeasurement(values, middle, -3)).toBe(313.125);
  expect(stepMeasurement(values, 1, -1)).toBeUndefined();
});
