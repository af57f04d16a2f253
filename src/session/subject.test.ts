import { expect, onTestFinished, test, vi } from 'vitest';
import { createExplorer } from './explorer';
import { trackSubject } from './subject';

test.each([
  [5, 60],
  [50, 200],
])('after a step that takes %i ms, the panels follow at %i ms', (stepMs, restMs) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => {
    clock.mockRestore();
    vi.useRealTimers();
  });
  const { store, actions } = createExplorer();
  const followedAt = [];
  trackSubject(store).subscribe(() => followedAt.push(now));

  actions.setBudget('staleness', { max: 0 }, 'slider');
  for (now = stepMs; now < 400; now++) vi.advanceTimersByTime(1);
  expect(followedAt).toHaveLength(1);
  expect(followedAt[0]).toBeGreaterThanOrEqual(restMs);
  expect(followedAt[0]).toBeLessThanOrEqual(restMs + stepMs);
});
