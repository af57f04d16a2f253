import { createStore } from 'zustand/vanilla';
import { L4_TABLE } from '../io/builtin/l4';
import { Evaluator } from '../view/Evaluator';
import { firstViewOf } from '../view/link/codec';
import { PAGE_DATA } from '../view/link/dataRef';
import { explainActions } from './explainActions';
import { JobScheduler } from './JobScheduler';
import { panelActions } from './panelActions';
import { requestActions } from './requestActions';
import { shapeActions } from './shapeActions';
import { sideBySideActions } from './sideBySideActions';
import type { ExplorerState, Status } from './state';
import { tableActions } from './tables/tableActions';
import { viewActions } from './viewActions';

export type Explorer = ReturnType<typeof createExplorer>;

/** Everything that one page holds and can do, without React. It opens on the built-in table. */
export function createExplorer() {
  const [evaluator, asked] = [new Evaluator(L4_TABLE), firstViewOf(L4_TABLE)];
  const store = createStore<ExplorerState>(() => ({
    source: L4_TABLE,
    evaluator,
    data: PAGE_DATA,
    asked,
    ...evaluator.fit(asked, null),
    simulated: null,
    gesture: null,
    hovered: null,
    addedControl: null,
    linkProblems: [],
    notice: null,
  }));
  const status = createStore<Status>(() => ({
    gate: null,
    reading: null,
    readError: null,
    undecided: null,
    showsFiles: false,
    unstored: [],
    before: null,
    awaited: null,
    carried: null,
    shaping: null,
    sweep: { percent: null, error: null },
  }));
  const scheduler = new JobScheduler(store);
  const view = viewActions(store, status, scheduler);
  const actions = {
    ...view,
    ...explainActions(store, view),
    ...shapeActions(view),
    ...requestActions(store, scheduler, view),
    ...sideBySideActions(store, scheduler, view),
    ...panelActions(view),
    ...tableActions(store, status, scheduler, view),
  };
  return { store, status, scheduler, actions };
}
