import { shallow } from 'zustand/vanilla/shallow';
import { memoizeLast } from '../engine/memoize';

/** A list that stays the same array while its items stay alike, as during a drag. */
export function stableList<Args extends unknown[], Item>(list: (...args: Args) => Item[]) {
  let last: readonly Item[] = [];
  return memoizeLast((...args: Args) => {
    const next = list(...args);
    const isSame = next.length === last.length && next.every((item, at) => shallow(item, last[at]));
    return isSame ? last : (last = next);
  });
}
