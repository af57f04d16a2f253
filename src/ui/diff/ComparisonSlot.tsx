import { lazy, Suspense } from 'react';
import type { ExplorerState } from '../../session/state';
import { ErrorBoundary } from '../kit/ErrorBoundary';
import type { PlotFrame } from '../plots/frame';
import { useExplorer, useStatus } from '../useExplorer';

/** All that the first view holds of the comparison: the rest loads once there is an old table. */

const Comparison = lazy(() => import('./Comparison'));
const Moves = lazy(() => import('./Moves'));

const selectBefore = ({ view }: ExplorerState) => view.display.comparison.before;

export function ComparisonSlot() {
  const hash = useExplorer(selectBefore);
  const isCarried = useStatus(({ carried }) => carried !== null);
  if (hash === null && !isCarried) return null;
  return (
    <ErrorBoundary>
      <Suspense>
        <Comparison hash={hash} />
      </Suspense>
    </ErrorBoundary>
  );
}

export function MovesSlot({ frame }: { frame: PlotFrame }) {
  const hash = useExplorer(selectBefore);
  const old = useStatus(({ before }) => (before?.hash === hash ? before.table : null));
  return <Suspense>{old && <Moves before={old} frame={frame} />}</Suspense>;
}
