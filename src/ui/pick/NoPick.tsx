import { useLayoutEffect, useState } from 'react';
import { selectResult } from '../../session/selectors';
import { useExplorer, useStatus } from '../useExplorer';
import { useSize } from '../useSize';
import { Relaxations } from './remarks';
import { whyNoPick } from './wording';

/** Why there is no pick, and what would give one. It says what height that needs. */
export function NoPick({ onHeight }: { onHeight: (height: number) => void }) {
  const isRefused = useStatus(({ sweep }) => sweep.error !== null);
  const reason = useExplorer((state) => whyNoPick(selectResult(state), isRefused));
  const [sizeRef, size] = useSize();
  // The height does not fall while new offers are sought, so that the page does not jump.
  const [tallest, setTallest] = useState(size);
  if (size.width !== tallest.width || size.height > tallest.height) setTallest(size);
  useLayoutEffect(() => {
    onHeight(tallest.height);
    return () => onHeight(0);
  }, [tallest, onHeight]);
  return (
    <div className="no-pick">
      <div ref={sizeRef}>
        <p className="pick-name">{reason}</p>
        <Relaxations />
      </div>
    </div>
  );
}
