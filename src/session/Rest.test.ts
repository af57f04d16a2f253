import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Rest } from './Rest';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('it calls back once, a whole rest after the last step, and again after the next drag', () => {
  const onRest = vi.fn<() => void>();
  const rest = new Rest(onRest);
  for (const drags of [0, 1]) {
    for (let step = 0; step < 10; step++) {
      vi.advanceTimersByTime(16);
      rest.putOff(60);
    }
    vi.advanceTimersByTime(59);
    expect(onRest).toHaveBeenCalledTimes(drags);
    vi.advanceTimersByTime(1);
    expect(onRest).toHaveBeenCalledTimes(drags + 1);
  }
});

test('once cancelled, it does not call back', () => {
  const onRest = vi.fn<() => void>();
  const rest = new Rest(onRest);
  rest.putOff(60);
  rest.cancel();
  vi.runAllTimers();
  expect(onRest).not.toHaveBeenCalled();
});
