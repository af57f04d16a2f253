/**
 * Long work as a generator that pauses often, yielding its progress from 0 to 1. A worker can then
 * drop it or put it aside between two steps, and the command line runs it straight through.
 */
export type Steps<Result> = Generator<number, Result, void>;

/** Each hears how far the work is that runs straight through, from however deep in an answer. */
export const stepWatchers = new Set<(fraction: number) => void>();

export function runToEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    for (const watch of stepWatchers) watch(step.value);
  }
}

/** Does `work` for each item in turn, each an equal share of the progress. */
export function* mapSteps<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Steps<Result>,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    const steps = work(item);
    let step = steps.next();
    for (; !step.done; step = steps.next()) yield (results.length + step.value) / items.length;
    results.push(step.value);
  }
  return results;
}
