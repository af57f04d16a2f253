import { CircleHelp } from 'lucide-react';
import type { Kind, Suspicion } from '../../engine/meaning';
import { hasOpenKind } from '../../engine/problems';
import { titleWithin } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { useActions, useBetweenTables } from '../useExplorer';

const QUESTIONS: Record<Suspicion, { ask: (title: string) => string; yes: string; kind: Kind }> = {
  jobs: {
    ask: (title) => `Is each ${title} a different job? If so, the easiest one wins here.`,
    yes: 'Yes, pick for each',
    kind: 'workload',
  },
  steps: {
    ask: (title) =>
      `Does ${title} count the steps of one run? If so, the pick is only a moment of it.`,
    yes: 'Yes, average them',
    kind: 'repeat',
  },
};

/** Asks about a column that may be no setting. Either answer is kept as a correction. */
export function KindQuestion() {
  const { editColumn } = useActions();
  const column = useBetweenTables(selectTable).columns.find(hasOpenKind);
  if (!column) return null;
  const { ask, yes, kind } = QUESTIONS[column.suspicion!];
  return (
    <p>
      <CircleHelp className="warn" />
      <strong>{ask(titleWithin(column))}</strong>
      <button className="link" onClick={() => editColumn(column.name, { kind })}>
        {yes}
      </button>
      <button className="link" onClick={() => editColumn(column.name, { kind: 'setting' })}>
        No, it is a setting
      </button>
    </p>
  );
}
