import { selectPick, selectSelected } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import { pointOf } from './frame';
import type { PlotFrame } from './frame';

/** Rings around the pick, the clicked row and the row under the pointer. */
export function Rings({ frame, hasCentres }: { frame: PlotFrame; hasCentres: boolean }) {
  const pick = useExplorer(selectPick);
  const selected = useExplorer(selectSelected);
  const hovered = useExplorer((state) => state.hovered);
  const rings = [
    ['hovered', hovered, 12],
    ['selected', selected, 12],
    ['pick', pick, 8.5],
  ] as const;
  return rings.map(([kind, row, radius]) => {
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
