import { selectPick, selectSelected } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import { pointOf } from './frame';
import type { PlotFrame } from './frame';

/** The rows that every drawing singles out: the pick, the one clicked and the one under the pointer. */
export function useMarkedRows() {
  return {
    pick: useExplorer(selectPick),
    selected: useExplorer(selectSelected),
    hovered: useExplorer((state) => state.hovered),
  };
}

export function Rings({ frame, hasCentres }: { frame: PlotFrame; hasCentres: boolean }) {
  const marked = useMarkedRows();
  return (['hovered', 'selected', 'pick'] as const).map((kind) => {
    const row = marked[kind];
    const radius = kind === 'pick' ? 8.5 : 12;
    const point = row === null ? null : pointOf(frame, row);
    if (!point) return null;
    const centre = { cx: point.x, cy: point.y };
    return (
      <g key={kind}>
        {hasCentres && <circle {...centre} className="ring-backing" r={radius} />}
        {hasCentres && <circle {...centre} className={`ring ${kind}`} r={1.5} />}
        <circle {...centre} className={`ring ${kind}`} data-row={row! + 1} r={radius} />
      </g>
    );
  });
}
