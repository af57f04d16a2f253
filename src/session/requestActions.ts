import { withoutBudget } from '../engine/budgets';
import { prepareOneRun } from '../engine/requests/countGood';
import { ATTAINMENT, GOODPUT } from '../engine/requests/goodput';
import { wholeRequests } from '../engine/requests/requests';
import type { Time } from '../engine/requests/requests';
import type { JobScheduler } from './JobScheduler';
import { RESHAPING_DRAG } from './state';
import type { Store } from './state';
import type { ViewActions } from './viewActions';

const COLUMNS = [ATTAINMENT, GOODPUT];

export function requestActions(store: Store, scheduler: JobScheduler, { updateView }: ViewActions) {
  return {
    judgeRequests: () => updateView(() => ({ requestLimits: {}, tab: 'requests' })),

    /** Undefined lifts the limit. */
    setRequestLimit: (time: Time, ms: number | undefined, gesture?: string) =>
      updateView(
        ({ requestLimits }) => ({ requestLimits: { ...requestLimits, [time]: ms } }),
        gesture && RESHAPING_DRAG,
      ),

    /** Sorts the runs' times while the hand is still on its way, so that no step pays for it. */
    expectRequestDrag: (time: Time) => {
      const { source, view } = store.getState();
      const [runs, limits] = [wholeRequests(source.requests), view.shape.requestLimits];
      if (limits) void scheduler.workAhead(() => prepareOneRun(runs, time, limits));
    },

    /** The two columns go, and with them what was asked of them. */
    stopJudgingRequests: () =>
      updateView(({ budgets, objective, controls }) => ({
        requestLimits: null,
        budgets: COLUMNS.reduce(withoutBudget, budgets),
        controls: controls.filter((name) => !COLUMNS.includes(name)),
        ...(COLUMNS.includes(objective?.column ?? '') && { objective: null }),
      })),
  };
}
