import { memo } from 'react';
import type { ReactNode } from 'react';
import { shortLabels } from '../../engine/sharedText';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { withoutMiddle } from '../kit/textRoom';
import { CurveKeySlot } from '../sizing/slots';
import { useExplorer } from '../useExplorer';
import { useHasNoise } from '../useHasNoise';
import { colouringOf } from './colouring';
import { CAVEAT_SHAPE, ESTIMATE_SHAPE } from './Marks';

interface Props {
  /** The columns on the axes of every plot that the key is for. */
  axes: readonly string[];
}

/** The pick and the front are labelled where they stand, and need no entry. */
export function PlotKey({ axes }: Props) {
  const isEstimating = useExplorer(({ view }) => view.question.estimate);
  const assumesNoise = useExplorer(({ view }) => view.question.noise.assumed.size > 0);
  // It follows the axes, not the bars on screen, so that the key holds still during a drag.
  const hasNoise = useHasNoise(axes);
  return (
    <ul className="plot-key" aria-label="Key to the plots">
      <KeyEntry label="Over budget">
        <circle className="mark over" r={3.5} />
      </KeyEntry>
      {hasNoise && (
        <KeyEntry label={`95% interval${assumesNoise ? ', dashed if assumed' : ''}`}>
          <path className="error-bars" d="M-8 0H8M-8-3V3M8-3V3" />
        </KeyEntry>
      )}
      <CurveKeySlot>
        <KeyEntry label="Load curve">
          <path className="curve followed" d="M-8 5Q-2-5 8-5" />
        </KeyEntry>
      </CurveKeySlot>
      {isEstimating && (
        <KeyEntry label="Estimate">
          <path className="estimate-mark" d={ESTIMATE_SHAPE} transform="scale(0.7)" />
        </KeyEntry>
      )}
      <CaveatEntry />
    </ul>
  );
}

export function KeyEntry({ label, children }: { label: string; children: ReactNode }) {
  return (
    <li>
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        {children}
      </svg>
      {label}
    </li>
  );
}

function CaveatEntry() {
  const caveats = useExplorer((state) => selectTable(state).caveats);
  if (!caveats?.size) return null;
  const areBehind = [...caveats.values()].every(({ kind }) => kind === 'fellBehind');
  return (
    <KeyEntry label={areBehind ? 'Did not keep up' : 'Has a caveat'}>
      <path className="caveat-mark" d={CAVEAT_SHAPE} transform="translate(-10 6)" />
    </KeyEntry>
  );
}

export const Legend = memo(function Legend({ column }: { column: Column }) {
  const { groups } = colouringOf(column);
  const labels = shortLabels(groups.map(({ label }) => label));
  return (
    <ul className="plot-key plot-legend" aria-label={`Colours by ${titleOf(column)}`}>
      {column.type === 'number' && <li>{titleOf(column)}</li>}
      {groups.map(({ label, colour, shape }, at) => (
        <li key={colour} title={label}>
          <svg viewBox="-6 -9 12 18" aria-hidden="true">
            <path className="mark fits" d={shape} style={{ color: `var(${colour})` }} />
          </svg>
          <span className="clipped">{withoutMiddle(labels[at]!, 26)}</span>
        </li>
      ))}
    </ul>
  );
});
