import { useMemo } from 'react';
import { selectFitsVersion } from '../../session/selectors';
import { stableList } from '../../view/stableList';
import { useExplorer } from '../useExplorer';

/** What a memoised `find` gives for the rows that fit now. Most steps leave it the same array. */
export function useFront<Item>(find: () => Item[]): readonly Item[] {
  const frontAt = useMemo(() => stableList((_version: number) => find()), [find]);
  return useExplorer((state) => frontAt(selectFitsVersion(state)));
}
