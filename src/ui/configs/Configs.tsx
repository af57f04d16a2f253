import './configs.css';
import { Maximize2, Minimize2 } from 'lucide-react';
import type { CSSProperties, MouseEvent } from 'react';
import { flushSync } from 'react-dom';
import { titleOf } from '../../engine/table';
import { selectMetricsInPlay, selectSelected, selectTable } from '../../session/selectors';
import { Region } from '../kit/Region';
import { useActions, useBetweenTables, useExplorer } from '../useExplorer';
import { ConfigGrid } from './ConfigGrid';

/** Each row in sight costs a drag time, so more of them come with the window's height or Expand. */
const ROWS_IN_SIGHT = 8;

export function Configs() {
  const { selectRow, setDisplay } = useActions();
  const { frontOnly, expanded, sort } = useExplorer((state) => state.view.display);
  const metrics = useBetweenTables(selectMetricsInPlay);
  const rowCount = useExplorer((state) => selectTable(state).rowCount);
  const hasSelection = useExplorer((state) => selectSelected(state) !== null);
  const toggleExpanded = ({ currentTarget }: MouseEvent) => {
    flushSync(() => setDisplay({ expanded: !expanded }));
    currentTarget.closest('section')!.scrollIntoView({ block: 'nearest' });
  };
  const aside = (
    <>
      {hasSelection && (
        <button className="button quiet" onClick={() => selectRow(null)}>
          Back to the pick
        </button>
      )}
      {sort && (
        <button className="button quiet" onClick={() => setDisplay({ sort: null })}>
          List the best fit first
        </button>
      )}
      <label
        className="configs-front at-end row soft small"
        title={`Configs that fit, and that no other such config beats on all of: ${metrics.map(titleOf).join(', ')}`}
      >
        <input
          type="checkbox"
          checked={frontOnly}
          onChange={() => setDisplay({ frontOnly: !frontOnly })}
        />
        Pareto front only
        {metrics.length > 2 && <span className="word">(of all {metrics.length} metrics)</span>}
      </label>
      <button
        className="button quiet"
        title="More rows, and more columns"
        aria-expanded={expanded}
        onClick={toggleExpanded}
      >
        {expanded ? <Minimize2 /> : <Maximize2 />} Expand
      </button>
    </>
  );
  return (
    <Region
      name="Configs"
      className={expanded ? 'configs expanded' : 'configs'}
      style={{ '--rows': Math.min(rowCount, ROWS_IN_SIGHT) } as CSSProperties}
      aside={aside}
    >
      <ConfigGrid />
    </Region>
  );
}
