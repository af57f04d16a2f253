import { shallow } from 'zustand/vanilla/shallow';
import type { Table } from '../engine/table';
import { inputsOf } from '../sim/tableInputs';
import type { PanelsView } from '../view/panels/panelsSlice';
import { forbidsStalls, leastStalling } from '../view/panels/stalls';
import { REST_MS } from './JobScheduler';
import { Rest } from './Rest';
import { selectResult, selectSelected } from './selectors';
import type { ExplorerState, Store } from './state';

/** What the side panels are about. */
export interface Subject {
  readonly table: Table;
  readonly panels: PanelsView;
  /** Null when nothing is chosen, and on a table that no panel can use. */
  readonly row: number | null;
  /**
   * While the pick waits for a simulation, the panels stay on the row they had. When the stall
   * budget alone leaves no pick, they show the row that comes closest.
   */
  readonly following: 'pick' | 'selected' | 'waiting' | 'closest';
  readonly forbidsStalls: boolean;
}

/** A rest lasts at least this many times as long as the last step took to draw. */
const REST_FRAMES = 4;
const LONGEST_REST_MS = 500;

/** A store of the subject, for `useSyncExternalStore`. In a drag it changes only at a rest. */
export function trackSubject(store: Store) {
  let last: { source: Table; subject: Subject } | undefined;

  const follow = (state: ExplorerState): Pick<Subject, 'row' | 'following'> => {
    const result = selectResult(state);
    const selected = selectSelected(state);
    if (selected !== null && selected !== result.pick)
      return { row: selected, following: 'selected' };
    if (result.waiting) {
      const isAlike =
        last?.source === state.source && last.subject.table.rowCount === result.table.rowCount;
      return { row: isAlike ? last!.subject.row : null, following: 'waiting' };
    }
    const closest = result.count === 0 ? leastStalling(result.table, result.budgets) : null;
    return closest === null
      ? { row: result.pick, following: 'pick' }
      : { row: closest, following: 'closest' };
  };

  return {
    current(this: void): Subject {
      const state = store.getState();
      const { table, budgets } = selectResult(state);
      const { row, following } = follow(state);
      const subject: Subject = {
        table,
        panels: state.view.shape.panels,
        row: inputsOf(table).kind ? row : null,
        following,
        forbidsStalls: forbidsStalls(budgets),
      };
      if (!last || !shallow(last.subject, subject)) last = { source: state.source, subject };
      return last.subject;
    },
    subscribe(this: void, onChange: () => void) {
      const rest = new Rest(onChange);
      const unsubscribe = store.subscribe(({ gesture, view, simulated }, before) => {
        // A field must show what was typed in the same frame.
        if (gesture === null) return onChange();
        if (view === before.view && simulated === before.simulated) return;
        const start = performance.now();
        rest.putOff(REST_MS);
        // On a slow machine the gaps between steps would pass for rests, and charts be drawn in each.
        setTimeout(() => {
          const frameMs = performance.now() - start;
          if (frameMs * REST_FRAMES > REST_MS)
            rest.putOff(Math.min(frameMs * (REST_FRAMES - 1), LONGEST_REST_MS));
        });
      });
      return () => {
        unsubscribe();
        rest.cancel();
      };
    },
  };
}
