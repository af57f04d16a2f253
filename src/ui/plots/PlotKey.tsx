import type { ReactNode } from 'react';
import { BAR_DEVIATIONS } from '../../engine/explain/noise';
import { selectTable } from '../../session/selectors';
import { useHasNoise } from '../explain/ErrorBars';
import { CurveKeySlot } from '../sizing/slots';
import { useExplorer } from '../useExplorer';
import { CAVEAT_SHAPE } from './Marks';

export const ESTIMATE_SHAPE = 'M0-11L11 0L0 11L-11 0z';

interface Props {
  /** The columns on the axes of every plot that the key is for. */
  axes: readonly string[];
}

function Entry({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        {children}
      </svg>
      {label}
    </li>
  );
}

/** It follows the axes, not the bars on screen, so that the key holds still during a drag. */
function NoiseEntry({ axes }: Props) {
  const options = useExplorer((state) => state.view.question.noise);
  if (!useHasNoise(axes)) return null;
  const dashes = options.assumed.size > 0 ? ', dashed if assumed' : '';
  return (
    <Entry label={`Noise, ±${BAR_DEVIATIONS} SD${dashes}`}>
      <path className="error-bars" d="M-8 0H8M-8-3V3M8-3V3" />
    </Entry>
  );
}

function CaveatEntry() {
  const caveats = useExplorer((state) => selectTable(state).caveats);
  if (!caveats?.size) return null;
  const areBehind = [...caveats.values()].every((caveat) => caveat.includes('did not keep up'));
  return (
    <Entry label={areBehind ? 'Did not keep up' : 'Has a caveat'}>
      <path className="caveat-mark" d={CAVEAT_SHAPE} transform="translate(-10 6)" />
    </Entry>
  );
}

/** The pick and the front are labelled where they stand, and need no entry. */
export function PlotKey({ axes }: Props) {
  const isEstimating = useExplorer(({ view }) => view.question.estimate);
  return (
    <ul className="plot-key" aria-label="Key to the plots">
      <Entry label="Over budget">
        <circle className="mark over" r={3.5} />
      </Entry>
      <NoiseEntry axes={axes} />
      <CurveKeySlot>
        <Entry label="Load curve">
          <path className="curve followed" d="M-8 5Q-2-5 8-5" />
        </Entry>
      </CurveKeySlot>
      {isEstimating && (
        <Entry label="Estimate">
          <path className="estimate-mark" d={ESTIMATE_SHAPE} transform="scale(0.7)" />
        </Entry>
      )}
      <CaveatEntry />
    </ul>
  );
}
