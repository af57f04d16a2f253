import './budgets.css';
import { lazy, Suspense, useState } from 'react';
import type { CSSProperties, ReactNode } from 'react';
import { shownUnit } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectControlledColumns, selectTable } from '../../session/selectors';
import { asksForControl, givesWayToRatio } from '../../view/inPlay';
import { useBetweenTables, useExplorer } from '../useExplorer';
import { BudgetControl } from './BudgetControl';
import { ObjectiveControl } from './ObjectiveControl';
import { Presets } from './Presets';

const RequestLimits = lazy(() => import('../requests/RequestLimits'));

/** The question: the objective, a slider for each metric, and the settings folded away. */
export function BudgetList({ children }: { children?: ReactNode }) {
  const columns = useBetweenTables(selectControlledColumns);
  const requests = useExplorer(({ source }) => source.requests);
  const metrics = columns.filter(({ kind }) => kind === 'metric');
  const settings = columns.filter(({ kind }) => kind !== 'metric');
  const unitLength = Math.max(0, ...metrics.map(({ unit }) => shownUnit(unit).length));
  return (
    <div className="budgets-body" style={{ '--unit-length': unitLength } as CSSProperties}>
      <ObjectiveControl />
      <Suspense>{requests && <RequestLimits requests={requests} />}</Suspense>
      {metrics.map((column) => (
        <Metric key={column.name} column={column} />
      ))}
      {settings.length > 0 && <Settings columns={settings} />}
      <div className="budgets-foot row">
        {children}
        <Presets />
      </div>
    </div>
  );
}

/** Once it has had a budget it stays, so that it does not vanish when dragged to "no limit". */
function Metric({ column }: { column: Column }) {
  const givesWay = useExplorer((state) =>
    givesWayToRatio(selectTable(state), state.view, column.name),
  );
  const hasBudget = useExplorer(({ view }) => view.question.budgets.has(column.name));
  const [hadBudget, setHadBudget] = useState(false);
  if (hasBudget && !hadBudget) setHadBudget(true);
  return givesWay && !hadBudget ? null : <BudgetControl column={column} />;
}

/** They unfold whenever one more is put to use, so that no budget comes into force unseen. */
function Settings({ columns }: { columns: readonly Column[] }) {
  const inUse = useExplorer(
    ({ view }) => columns.filter(({ name }) => asksForControl(view, name)).length,
  );
  const [fold, setFold] = useState({ inUse, isOpen: inUse > 0 });
  if (inUse !== fold.inUse) setFold({ inUse, isOpen: fold.isOpen || inUse > fold.inUse });
  return (
    <details
      className="settings"
      open={fold.isOpen}
      onToggle={({ currentTarget }) => setFold({ inUse, isOpen: currentTarget.open })}
    >
      <summary className="clipped">
        Settings{' '}
        <span className="soft">
          {!fold.isOpen && (inUse > 0 ? `${inUse} in use` : columns.map(titleOf).join(', '))}
        </span>
      </summary>
      {fold.isOpen && columns.map((column) => <BudgetControl key={column.name} column={column} />)}
    </details>
  );
}
