import type { CSSProperties, RefCallback } from 'react';
import type { ExplorerState, Store } from '../session/state';
import { plain } from './kit/plainJsx';
import { useSession } from './useExplorer';

/** Attributes by their names in HTML. `text` is all that the element holds. Undefined changes nothing. */
interface Looks {
  readonly style?: CSSProperties;
  readonly [name: string]: string | number | boolean | CSSProperties | undefined;
}

/**
 * For the few attributes that change at every step of a drag, where the least render costs more
 * than the change itself. Gives a function that makes a ref, whose element then has the looks of
 * the selected value: `<rect ref={live((limit) => ({ width: limit }))} />`.
 *
 * Both functions may see a new table before the component does, and must not throw on it.
 */
export function useLive<Value>(selector: (state: ExplorerState) => Value) {
  const { store } = useSession();
  return (looksOf: (value: Value) => Looks): RefCallback<HTMLElement | SVGElement> =>
    (element) => {
      let shown: Looks = {};
      return follow(store, selector, (value) => {
        const looks = looksOf(value);
        for (const name in looks) if (looks[name] !== shown[name]) set(element!, name, looks[name]);
        shown = looks;
      });
    };
}

/** Calls `show` now, and whenever `selector` gives another value. Returns the function that stops it. */
export function follow<Value>(
  store: Store,
  selector: (state: ExplorerState) => Value,
  show: (value: Value) => void,
): () => void {
  let last = selector(store.getState());
  show(last);
  return store.subscribe((state) => {
    const value = selector(state);
    if (value !== last) show((last = value));
  });
}

function set(element: HTMLElement | SVGElement, name: string, look: Looks[string]): void {
  if (typeof look === 'object') return void Object.assign(element.style, look);
  const text = plain(String(look)) as string;
  const node = element.firstChild;
  // Even the same value, set again after a render, would have the element laid out again.
  if (
    look === undefined ||
    text === (name === 'text' ? node?.nodeValue : element.getAttribute(name))
  )
    return;
  if (name !== 'text') element.setAttribute(name, text);
  // A text node that stays is laid out sooner than a new one.
  else if (node) node.nodeValue = text;
  else element.append(text);
}
