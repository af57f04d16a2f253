import { useEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import type { DiffTasks, Pair } from '../../query/diff/diffTasks';
import type { ExplorerState } from '../../session/state';
import { runDiffTask } from '../../session/tables/comparing';
import type { InputOf, OutputOf } from '../../workers/protocol';
import { useExplorer, useSession } from '../useExplorer';
import type { Latest } from '../useJob';
import { useOldTable } from './ComparisonSlot';

/**
 * What a task says of the old table and the open one, once input rests.
 *
 * @param input Compared by identity, so memoise it.
 */
export function useDiffTask<Name extends 'compare' | 'moves'>(
  name: Name,
  input: Omit<InputOf<DiffTasks[Name]>, keyof Pair>,
): Latest<OutputOf<DiffTasks[Name]>> {
  const { store, scheduler } = useSession();
  const before = useOldTable();
  const [answer, setAnswer] = useState<{
    premises: unknown[];
    asked: readonly unknown[];
    value?: OutputOf<DiffTasks[Name]>;
    error?: Error;
  }>();
  useEffect(() => {
    if (!before) return undefined;
    return scheduler.follow(
      (state) => premisesOf(name, state),
      (premises, signal) => {
        const { source, view } = store.getState();
        const land = (outcome: object) =>
          signal.aborted || setAnswer({ premises, asked: [before, input], ...outcome });
        runDiffTask(name, { ...input, before, source, view } as never, signal).then(
          (value) => land({ value }),
          (error: Error) => land({ error }),
        );
      },
    );
  }, [store, scheduler, name, before, input]);
  const isCurrent = useExplorer((state) => shallow(premisesOf(name, state), answer?.premises));
  if (!answer || answer.asked[0] !== before) return { current: false };
  if (answer.error) throw answer.error;
  return { value: answer.value, current: isCurrent && answer.asked[1] === input };
}

/** No budget moves a config, so a drag leaves the moves alone. */
function premisesOf(name: keyof DiffTasks, { source, view }: ExplorerState): unknown[] {
  const { shape, question, display } = view;
  const shared = [source, shape, question.objective, display.comparison];
  return name === 'moves' ? shared : [...shared, question.budgets, display.controls];
}
