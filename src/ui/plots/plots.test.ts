import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { budgetSets, tables } from '../../../test/arbitraries';
import { allRows, bruteFeasible, bruteFront } from '../../../test/oracles';
import { LiveFilter } from '../../engine/liveFilter';
import { getColumn } from '../../engine/table';
import { withoutMiddle } from '../kit/textRoom';
import { axisScale } from '../scales/axisScale';
import { cloudPainter } from './cloudPainter';
import { colouringOf } from './colouring';
import { plotAxis, pointOf } from './frame';
import { boxAround, charactersIn, overlap, placeLabel } from './labels';
import { PixelGrid } from './PixelGrid';
import { rowsAt } from './rowsAt';

const direction = fc.constantFrom('min', 'max');
const scaleType = fc.constantFrom('linear', 'log');

function frameOf(table, type) {
  const axis = (name, length, runs) => {
    const column = getColumn(table, name);
    return plotAxis(column, axisScale(column.values, type), length, runs);
  };
  return { x: axis('a', 120, 'right'), y: axis('b', 90, 'up') };
}

test('the grid counts every feasible row into its pixel and group, as budgets move', () => {
  fc.assert(
    fc.property(tables, fc.array(budgetSets), scaleType, (table, steps, type) => {
      const [filter, frame] = [new LiveFilter(table), frameOf(table, type)];
      const colouring = colouringOf(getColumn(table, 'group'));
      const grid = new PixelGrid(filter, frame, colouring, 2);
      for (const budgets of steps) {
        filter.update(budgets);
        const counts = grid.tally.read();
        const drawn = [...grid.pixelOfCell].flatMap((pixel, cell) =>
          Array(counts[cell]).fill(`${pixel} ${grid.groupOfCell[cell]}`),
        );
        const expected = bruteFeasible(table, budgets).flatMap((row) => {
          const point = pointOf(frame, row);
          if (!point) return [];
          const pixel = Math.floor(point.y * 2) * 240 + Math.floor(point.x * 2);
          return [`${pixel} ${colouring.groupOf(row)}`];
        });
        expect(drawn.sort((a, b) => a.localeCompare(b))).toEqual(
          expected.sort((a, b) => a.localeCompare(b)),
        );
      }
    }),
    { numRuns: 100 },
  );
});

test("the grid's front is the true front, to the pixel", () => {
  fc.assert(
    fc.property(tables, budgetSets, direction, direction, (table, budgets, betterX, betterY) => {
      const frame = frameOf(table, 'linear');
      const filter = new LiveFilter(table).update(budgets);
      const grid = new PixelGrid(filter, frame, colouringOf(getColumn(table, 'group')), 1);
      const pixels = bruteFront(table, bruteFeasible(table, budgets), [
        { column: 'a', direction: betterX },
        { column: 'b', direction: betterY },
      ]).map((row) => {
        const { x, y } = pointOf(frame, row);
        return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
      });
      const front = grid.front(betterX, betterY);
      const [signX, signY] = [betterX === 'min' ? 1 : -1, betterY === 'min' ? -1 : 1];
      const touches = (step, { x, y }) =>
        (step.x === x && step.y * signY <= y * signY) ||
        (step.y === y && step.x * signX <= x * signX);
      expect(pixels).toEqual(expect.arrayContaining(front));
      expect(pixels.filter((pixel) => !front.some((step) => touches(step, pixel)))).toEqual([]);
    }),
  );
});

test('pointing at any plotted row offers it, with every row that lies on it', () => {
  fc.assert(
    fc.property(tables, budgetSets, scaleType, (table, budgets, type) => {
      const frame = frameOf(table, type);
      const result = { filter: new LiveFilter(table).update(budgets), pick: null };
      const plotted = allRows(table).filter((row) => pointOf(frame, row));
      for (const row of plotted) {
        const offered = rowsAt(frame, result, pointOf(frame, row));
        expect(offered).toContain(row);
        expect(plotted).toEqual(expect.arrayContaining(offered));
      }
    }),
    { numRuns: 100 },
  );
});

test('a density that is repainted step by step equals one that is painted afresh', () => {
  vi.stubGlobal(
    'ImageData',
    class {
      constructor(width, height) {
        this.data = new Uint8ClampedArray(4 * width * height);
      }
    },
  );
  const colours = { surface: '#ffffff', over: '#cccccc' };
  fc.assert(
    fc.property(tables, fc.array(budgetSets, { maxLength: 5 }), (table, sets) => {
      const filter = new LiveFilter(table);
      const colouring = colouringOf(getColumn(table, 'group'));
      const groups = colouring.groups.map((_, at) => `#${at}0${at}080`);
      // So few pixels that rows of several groups share them.
      const painter = () =>
        cloudPainter(
          new PixelGrid(filter, frameOf(table, 'linear'), colouring, 0.1),
          { ...colours, groups },
          0,
        );
      const paint = painter();
      let budgets = new Map();
      for (const [name, budget] of sets.flatMap((set) => [...set])) {
        paint();
        filter.update((budgets = new Map([...budgets, [name, budget]])));
        expect(paint().data.join()).toBe(painter()().data.join());
      }
    }),
  );
  vi.unstubAllGlobals();
});

test('a label stays in the plot and beside its point, and touches no ring or other label', () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const side = fc.constantFrom(-1, 1);
  fc.assert(
    fc.property(
      fc.integer({ min: 260, max: 1500 }),
      fc.integer({ min: 200, max: 800 }),
      fc.record({ x: share, y: share }),
      fc.record({ x: side, y: side }),
      fc.string({ minLength: 6, maxLength: 60 }),
      (width, height, at, better, name) => {
        const point = { x: 16 + at.x * (width - 32), y: 16 + at.y * (height - 32) };
        const around = { width, height, better, drawn: [], taken: [boxAround(point, 10)] };
        for (const text of [withoutMiddle(name, charactersIn(width, name)), 'Pareto front']) {
          const box = placeLabel(text, [point], around);
          expect(around.taken.filter((other) => overlap(box, other))).toEqual([]);
          expect(overlap(box, boxAround(point, 45))).toBe(true);
          expect(Math.min(box.x, box.y, height - box.y - box.height)).toBeGreaterThanOrEqual(0);
          expect(box.x === 0 || box.x + box.width <= width + 1e-6).toBe(true);
          around.taken.push(box);
        }
      },
    ),
    { numRuns: 1000 },
  );
});
