import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { countGood, prepareOneRun } from './countGood';
import { EXEMPT, TIMES, UNTIMED } from './requests';
import fc from 'fast-check';

const ms = fc.oneof({ weight: 8, arbitrary: fc.nat(9) }, fc.constantFrom(EXEMPT, UNTIMED));
const replies = fc.array(fc.tuple(ms, ms, ms), { size: 'medium' });
const limit = fc.option(fc.nat(10), { nil: undefined });
const moves = fc.array(fc.tuple(fc.constantFrom(...TIMES), limit, fc.boolean()), { minLength: 12 });

test('after any moves of the limits, the count is that of a plain scan, prepared or not', () => {
  fc.assert(
    fc.property(replies, moves, (rows, steps) => {
      const times = Object.fromEntries(
        TIMES.map((time, at) => [time, Float64Array.from(rows, (row) => row[at])]),
      );
      const run = { kind: 'whole', sent: rows.length, replies: rows.length, times };
      let limits = {};
      for (const [time, most, isPrepared] of steps) {
        limits = { ...limits, [time]: most };
        if (isPrepared) while (prepareOneRun([run], time, limits));
        const good = range(rows.length).filter((at) =>
          TIMES.every((each) => !(times[each][at] > limits[each])),
        );
        expect(countGood(run, limits)).toBe(good.length);
      }
    }),
  );
});
