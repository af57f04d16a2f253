import { RotateCcw } from 'lucide-react';
import type { ExplorerState } from '../../session/state';
import type { Evaluator } from '../../view/Evaluator';
import type { View } from '../../view/view';
import { BudgetList } from '../budgets/BudgetList';
import { Region } from '../kit/Region';
import { useActions, useExplorer } from '../useExplorer';

/** A reader who resets wants the author's view back, not the table's first one. */
const openingViews = new WeakMap<Evaluator, View>();

function selectOpeningView({ evaluator, view }: ExplorerState): View {
  if (!openingViews.has(evaluator)) openingViews.set(evaluator, view);
  return openingViews.get(evaluator)!;
}

export function EmbedBudgets() {
  const { setView } = useActions();
  const opening = useExplorer(selectOpeningView);
  const reset = (
    <button className="button quiet at-end" onClick={() => setView(opening)}>
      <RotateCcw /> Reset
    </button>
  );
  return (
    <Region name="Budgets" className="budgets" aside={reset}>
      <BudgetList />
    </Region>
  );
}
