import { useState } from 'react';
import { formatCount } from '../../engine/format';
import { titleOf } from '../../engine/table';
import { selectControlledColumns, selectTable } from '../../session/selectors';
import { givesWayToRatio } from '../../view/inPlay';
import { offeredColumns } from '../../view/panels/offers';
import { Dialog } from '../kit/Dialog';
import { OriginTag } from '../kit/OriginTag';
import { useActions, useExplorer } from '../useExplorer';
import ComputedColumnDialog from '../columns/ComputedColumnDialog';

const MOST_LISTED = 60;

export default function AddBudgetDialog({ onClose }: { onClose: () => void }) {
  const { addControl, addPanelColumn } = useActions();
  const table = useExplorer(selectTable);
  const controlled = useExplorer(selectControlledColumns);
  const view = useExplorer((state) => state.view);
  const [search, setSearch] = useState('');
  const [isComputing, setComputing] = useState(false);
  if (isComputing) return <ComputedColumnDialog onClose={onClose} />;

  const uncontrolled = table.columns
    .filter((column) => !controlled.includes(column) || givesWayToRatio(table, view, column.name))
    .sort((a, b) => Number(b.kind === 'metric') - Number(a.kind === 'metric'));
  const offers = [
    ...offeredColumns(table).map((column) => ({ column, add: () => addPanelColumn(column.name) })),
    ...uncontrolled.map((column) => ({ column, add: () => addControl(column.name) })),
  ];
  const matches = offers.filter(({ column }) =>
    `${column.name} ${titleOf(column)}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <Dialog title="Add a budget" onClose={onClose}>
      {offers.length > 8 && (
        <input
          className="input"
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <div className="offers">
        {matches.slice(0, MOST_LISTED).map(({ column, add }) => (
          <button
            key={column.name}
            title={column.name}
            onClick={() => {
              add();
              onClose();
            }}
          >
            <strong>{titleOf(column)}</strong>
            {column.origin && <OriginTag origin={column.origin} />}
            <span className="soft small">{column.description ?? column.unit}</span>
          </button>
        ))}
        {matches.length > MOST_LISTED && (
          <p className="soft">And {formatCount(matches.length - MOST_LISTED)} more.</p>
        )}
        <button onClick={() => setComputing(true)}>
          <strong>A formula…</strong>
          <OriginTag origin="computed" />
          <span className="soft small">Arithmetic over columns, such as cost per token</span>
        </button>
      </div>
    </Dialog>
  );
}
