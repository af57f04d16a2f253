import type { Side } from '../../engine/budgets';
import type { NumberColumn } from '../../engine/table';
import { selectBudget } from '../../session/selectors';
import type { ExplorerState } from '../../session/state';
import { fieldText, NumberField } from '../kit/NumberField';
import { useActions, useExplorer, useSession } from '../useExplorer';
import { limitAsShown, limitName } from './limitSteps';

interface Props {
  column: NumberColumn;
  side: Side;
}

export function LimitField({ column, side }: Props) {
  const selectLimit = (state: ExplorerState) => selectBudget(state, column.name)[side];
  // A drag renders the field as it starts, which drops a draft. Its further steps only set the text.
  useExplorer((state) => state.gesture ?? selectLimit(state));
  const { store } = useSession();
  const followDrag = (input: HTMLInputElement) =>
    store.subscribe((state, before) => {
      const limit = selectLimit(state);
      if (state.gesture !== null && limit !== selectLimit(before)) input.value = fieldText(limit);
    });
  const { setBudget } = useActions();
  return (
    <span className="limit-field">
      <span className="soft" aria-hidden="true">
        {side === 'max' ? '≤' : '≥'}
      </span>
      <NumberField
        label={limitName(column, side)}
        hideLabel
        placeholder="no limit"
        value={selectLimit(store.getState())}
        inputRef={followDrag}
        interpret={(typed) => limitAsShown(column, side, typed)}
        onChange={(value) => setBudget(column.name, { [side]: value })}
        onClear={() => setBudget(column.name, { [side]: undefined })}
      />
    </span>
  );
}
