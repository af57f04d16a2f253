import type { Side } from '../../engine/budgets';
import type { NumberColumn } from '../../engine/table';
import { selectBudget } from '../../session/selectors';
import { NumberField } from '../kit/NumberField';
import { useActions, useExplorer } from '../useExplorer';
import { limitAsShown, limitName } from './limitSteps';

interface Props {
  column: NumberColumn;
  side: Side;
}

export function LimitField({ column, side }: Props) {
  const limit = useExplorer((state) => selectBudget(state, column.name)[side]);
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
        value={limit}
        interpret={(typed) => limitAsShown(column, side, typed)}
        onChange={(value) => setBudget(column.name, { [side]: value })}
        onClear={() => setBudget(column.name, { [side]: undefined })}
      />
    </span>
  );
}
