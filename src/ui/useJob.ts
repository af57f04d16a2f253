import { useEffect, useMemo, useState } from 'react';
import { shallow, useShallow } from 'zustand/shallow';
import { memoizeLast } from '../engine/memoize';
import { runJob } from '../query/jobs';
import type { Jobs } from '../query/jobs';
import { isAnalysis, isSimulation, restsOn } from '../session/jobKinds';
import type { JobInput, JobName, JobOutput, PremiseOf } from '../session/jobKinds';
import { fitsInFrame, fitsInTask } from '../session/JobScheduler';
import type { JobAnswer } from '../session/JobScheduler';
import { selectFilter, selectFitsVersion } from '../session/selectors';
import type { ExplorerState } from '../session/state';
import { useExplorer, useSession } from './useExplorer';

export interface Latest<Value> {
  /** Undefined until there is an answer for this table. */
  readonly value?: Value;
  /** False while `value` still answers earlier budgets or an earlier input. */
  readonly current: boolean;
}

export interface Job<Name extends JobName> extends Latest<JobOutput<Name>> {
  /** What `value` answers. */
  readonly input?: JobInput<Name>;
  /** Why a simulation failed. A fault in any other job is thrown. */
  readonly error?: string;
}

interface JobOptions {
  /** Keeps it out of the frame, even on a small table. */
  readonly heavy?: boolean;
  /** Without it, any change of the budgets runs the job again. Memoise it. */
  readonly premiseOf?: PremiseOf;
  /** It looks only at which rows fit, so a small table's step that leaves those runs nothing. */
  readonly restsOnFits?: boolean;
}

/**
 * A job's answer: in the same frame on a small table, else from a worker once input rests.
 *
 * @param input Compared by identity, so memoise it. Null runs nothing.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | null,
  { heavy = false, premiseOf = EVERY_BUDGET, restsOnFits }: JobOptions = {},
): Job<Name> {
  const { scheduler } = useSession();
  const filter = useExplorer((state) => (isAnalysis(name) ? selectFilter(state) : undefined));
  const table = filter?.table;
  const inline = !heavy && table !== undefined && fitsInFrame(table.rowCount);

  const answerTo = useMemo(
    () => memoizeLast((_premise: unknown) => runJob(name as keyof Jobs, filter!, input)),
    [name, filter, input],
  );
  const premiseIn = (state: ExplorerState) =>
    restsOnFits ? selectFitsVersion(state) : premiseOf(state.view.question.budgets);
  // A step that leaves the answer alike renders nothing.
  const value = useExplorer(
    useShallow((state) =>
      inline && input !== null && selectFilter(state) === filter
        ? (answerTo(premiseIn(state)) as JobOutput<Name>)
        : undefined,
    ),
  );

  const [answer, setAnswer] = useState<JobAnswer<Name>>();
  useEffect(
    () =>
      inline || input === null ? undefined : scheduler.watch(name, input, premiseOf, setAnswer),
    [scheduler, inline, name, input, premiseOf],
  );
  const holds = useExplorer(
    (state) => !answer || shallow(answer.premises, restsOn(name, premiseOf, state)),
  );

  if (inline || input === null) return { value, input: input ?? undefined, current: true };
  if (!answer || (table && answer.premises[0] !== table)) return { current: false };
  if (answer.error && !isSimulation(name)) throw new Error(answer.error);
  return { ...answer, current: holds && answer.input === input };
}

const EVERY_BUDGET: PremiseOf = (budgets) => budgets;
export const NO_BUDGET: PremiseOf = () => null;

/**
 * The result of a memoised `build` that walks every row, for what must stay on this thread. On a
 * large table each build gets a task of its own, and this is undefined until it has run.
 */
export function useBuilt<Value>(build: () => Value, rowCount: number): Value | undefined {
  const atOnce = fitsInTask(rowCount);
  const value = useMemo(() => (atOnce ? build() : undefined), [atOnce, build]);
  const [built, setBuilt] = useState<{ build: () => Value; value: Value }>();
  useEffect(() => {
    if (atOnce) return undefined;
    const timer = setTimeout(() => setBuilt({ build, value: build() }));
    return () => clearTimeout(timer);
  }, [atOnce, build]);
  return built?.build === build ? built.value : value;
}
