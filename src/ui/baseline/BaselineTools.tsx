import './tools.css';
import { Flag, Percent } from 'lucide-react';
import type { MouseEvent } from 'react';
import { baselineAt, canNameBaseline } from '../../engine/baseline/pairing';
import { ratioOf } from '../../engine/baseline/ratios';
import { shortCell } from '../../engine/sharedText';
import { titleOf } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { selectControlledColumns, selectTable } from '../../session/selectors';
import { IconButton } from '../kit/IconButton';
import { useActions, useExplorer } from '../useExplorer';

const MOST_VALUES = 200;

/** On a setting: makes one of its values the baseline. */
export function ValueFlag({ column, choices }: { column: Column; choices: readonly string[] }) {
  const { setBaseline, removeBaseline } = useActions();
  const value = useExplorer(({ view: { shape } }) =>
    shape.baseline.size === 1 ? shape.baseline.get(column.name) : undefined,
  );
  if (!canNameBaseline(column) || choices.length < 2 || choices.length > MOST_VALUES) return null;
  const choose = (text?: string) =>
    text === undefined ? removeBaseline() : setBaseline(new Map([[column.name, text]]));
  return (
    <span
      className={`value-flag button quiet icon${value === undefined ? '' : ' is-set'}`}
      title="Make one of its values the baseline"
    >
      <Flag />
      <select
        aria-label={`Baseline in ${titleOf(column)}`}
        value={value === undefined ? -1 : choices.indexOf(value)}
        onChange={({ target }) => choose(choices[Number(target.value)])}
      >
        <option value={-1}>No baseline</option>
        {choices.map((choice, at) => (
          <option key={choice} value={at}>
            {shortCell(column, choice) || 'empty'}
          </option>
        ))}
      </select>
    </span>
  );
}

/** On a row under the pointer. The keyboard has the same under Compare. */
export function RowFlag({ table, row }: { table: Table; row: number }) {
  const { setBaseline } = useActions();
  const flag = (event: MouseEvent) => {
    event.stopPropagation();
    setBaseline(baselineAt(table, row));
  };
  const label = 'Make this config the baseline';
  return <IconButton icon={Flag} className="row-flag" tabIndex={-1} label={label} onClick={flag} />;
}

/** On a metric, once there is a baseline: adds a slider for its ratio. */
export function ShareButton({ column }: { column: Column }) {
  const { addControl } = useActions();
  const ratio = useExplorer((state) => {
    const found = ratioOf(selectTable(state), column.name);
    return found && !selectControlledColumns(state).includes(found) ? found.name : null;
  });
  const label = `Limit ${titleOf(column)} as a share of the baseline`;
  return ratio && <IconButton icon={Percent} label={label} onClick={() => addControl(ratio)} />;
}
