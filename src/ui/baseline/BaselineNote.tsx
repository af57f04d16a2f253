import { Flag } from 'lucide-react';
import { titleIn } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';

export function BaselineNote() {
  const { removeBaseline, setDisplay } = useActions();
  const table = useBetweenTables(selectTable);
  const baseline = useExplorer(({ view }) => view.shape.baseline);
  const ratios = useExplorer(({ view }) => view.display.ratios);
  const isComparing = useExplorer(({ view }) => view.display.tab === 'compare');
  if (baseline.size === 0) return null;
  const cells = [...baseline]
    .map(([name, text]) => `${titleIn(table, name)} ${text || 'empty'}`)
    .join(' · ');
  return (
    <p>
      <Flag />
      <span className="clipped" title={cells}>
        The baseline is {cells}.
      </span>
      <button className="link" onClick={() => setDisplay({ ratios: !ratios })}>
        {ratios ? 'Show figures' : 'Show ratios'}
      </button>
      {!isComparing && (
        <button className="link" onClick={() => setDisplay({ tab: 'compare' })}>
          See the gains
        </button>
      )}
      <button className="link" aria-label="Remove the baseline" onClick={removeBaseline}>
        Remove
      </button>
    </p>
  );
}
