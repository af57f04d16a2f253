import { useState } from 'react';
import { selectPick } from '../../session/selectors';
import { useAtRest } from '../useExplorer';
import { useSize } from '../useSize';

/**
 * The height that the offers under "Nothing fits" need, or 0 with a pick, and a ref for them. It
 * changes only at rest, and does not fall while new offers are sought, so that nothing jumps.
 */
export function useRoomForOffers() {
  const [offersRef, size] = useSize();
  const [tallest, setTallest] = useState(size);
  if (size.width !== tallest.width || size.height > tallest.height) setTallest(size);
  const room = useAtRest((state) => (selectPick(state) === null ? tallest.height : 0));
  return [offersRef, room] as const;
}
