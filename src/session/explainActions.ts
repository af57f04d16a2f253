import type { Baseline } from '../engine/baseline/pairing';
import { metricOfRatio } from '../engine/baseline/ratios';
import { applyChanges } from '../engine/explain/changes';
import { sourceRowsOf } from '../engine/shape/shaped';
import { objectiveOf } from '../engine/table';
import type { Loosening } from '../engine/table';
import type { ComputedColumn } from '../view/computedColumns';
import type { Grouping } from '../view/slices/explainSlices';
import { MOST_PINS, movePins } from '../view/slices/rowSlices';
import type { Pins } from '../view/slices/rowSlices';
import { withColumnRenamed, withFields } from '../view/view';
import { selectPins, selectShaped } from './selectors';
import type { Store } from './state';
import type { ViewActions } from './viewActions';

export function explainActions(store: Store, actions: ViewActions) {
  const { updateView, updateBudgets, removeColumn, setView } = actions;

  /** Pins are changed as the page shows them, and kept as rows of the source. */
  function updatePins(change: (pins: Pins) => Pins): void {
    const state = store.getState();
    const pins = movePins(
      change(selectPins(state)),
      (row) => sourceRowsOf(selectShaped(state), row)[0]!,
    );
    updateView(() => ({ pins }));
  }

  return {
    loosenBudgets: (changes: readonly Loosening[]) =>
      updateBudgets((budgets) => applyChanges(budgets, changes)),

    togglePin: (row: number) =>
      updatePins((pins) =>
        pins.includes(row)
          ? pins.filter((each) => each !== row)
          : [...pins, row].slice(0, MOST_PINS),
      ),

    setBaseline: (baseline: Baseline) => updateView(() => ({ baseline })),

    /** Budgets on ratios stay, and wait for the next baseline. Their sliders go. */
    removeBaseline: () =>
      updateView(({ controls, sort }) => ({
        baseline: new Map(),
        ratios: false,
        controls: controls.filter((name) => metricOfRatio(name) === null),
        sort: sort && { ...sort, column: metricOfRatio(sort.column) ?? sort.column },
      })),

    /** `undefined` takes the assumption back. */
    assumeNoise: (column: string, percent: number | undefined) =>
      updateView(({ noise }) => {
        const assumed = new Map(noise.assumed);
        if (percent === undefined) assumed.delete(column);
        else assumed.set(column, percent);
        return { noise: { ...noise, assumed } };
      }),

    setRepeats: (repeats: boolean) => updateView(({ noise }) => ({ noise: { ...noise, repeats } })),

    setGrouping: (change: Partial<Grouping>) =>
      updateView(({ grouping }) => ({ grouping: { ...grouping, ...change } })),

    /** Adds a column, with a slider. */
    addComputedColumn: (column: ComputedColumn) =>
      updateView(({ computed, controls }) => ({
        computed: [...computed, column],
        controls: [...controls, column.name],
      })),

    /** Redefines the column called `name`. Whatever names it follows it to a new name. */
    editComputedColumn: (name: string, column: ComputedColumn) => {
      const view = withColumnRenamed(store.getState().asked, name, column.name);
      const [{ computed }, { objective }] = [view.shape, view.question];
      const turned = computed.some((each) => each.name === name && each.better !== column.better);
      setView(
        withFields(view, {
          computed: computed.map((each) => (each.name === name ? column : each)),
          ...(turned && objective?.column === column.name && { objective: objectiveOf(column) }),
        }),
      );
    },

    removeComputedColumn: (name: string) =>
      removeColumn(name, ({ computed }) => ({
        computed: computed.filter((each) => each.name !== name),
      })),
  };
}
