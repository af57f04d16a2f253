import { sameBudgets } from '../../engine/budgets';
import type { View } from '../../view/view';
import { Select } from '../kit/Select';
import { useActions, useExplorer } from '../useExplorer';

/** Whether the view has this very objective and these very budgets. */
export function asks(
  { question }: View,
  { objective, budgets }: Pick<View['question'], 'objective' | 'budgets'>,
): boolean {
  return (
    question.objective?.column === objective?.column &&
    question.objective?.direction === objective?.direction &&
    sameBudgets(question.budgets, budgets)
  );
}

export function Presets() {
  const { applyPreset } = useActions();
  const presets = useExplorer((state) => state.source.firstView?.presets) ?? [];
  const inForce = useExplorer(({ view }) => presets.find((preset) => asks(view, preset)));
  if (presets.length === 0) return null;
  return (
    <Select
      label="Presets"
      className="bare soft"
      options={[
        ...(inForce ? [] : [{ value: '', label: 'Presets' }]),
        ...presets.map(({ title }) => ({ value: title, label: title })),
      ]}
      value={inForce?.title ?? ''}
      onChange={(chosen) => applyPreset(presets.find(({ title }) => title === chosen)!)}
    />
  );
}
