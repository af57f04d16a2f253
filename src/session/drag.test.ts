import { expect, test } from 'vitest';
import { L4_TABLE } from '../io/builtin/l4';
import { PAGE_DATA } from '../view/link/dataRef';
import { createExplorer } from './explorer';
import { selectRuns, selectTable } from './selectors';

const LINKS = [
  'better.rmse=max',
  'add=slo_cost&unit.rmse=%25',
  'calc.twice=rmse*2',
  'better.rmse=max&by=precision&by=steps',
  'kind.precision=workload',
  'better.rmse=max&baseline.precision=bf16',
];

function opened(link) {
  const explorer = createExplorer();
  explorer.actions.openTable(L4_TABLE, PAGE_DATA, link);
  return explorer;
}

test.each([...LINKS, 'better.rmse=max&unit.gone=ms'])(
  'with %s, no step of a drag makes the runs or the table again',
  (link) => {
    const { store, actions } = opened(link);
    const [runs, table] = [selectRuns(store.getState()), selectTable(store.getState())];
    for (const max of [20, 30, 60]) {
      actions.setBudget('weight_mb', { max }, 'slider');
      expect(selectRuns(store.getState()) === runs).toBe(true);
      expect(selectTable(store.getState()) === table).toBe(true);
    }
  },
);

test.each(LINKS)('with %s, fitting the view does not shape the table a second time', (link) => {
  const { evaluator, asked, view } = opened(link).store.getState();
  expect(evaluator.runs(asked.shape) === evaluator.runs(view.shape)).toBe(true);
});
