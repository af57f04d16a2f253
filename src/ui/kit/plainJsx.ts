/**
 * React's JSX runtime, with one addition: texts and labels lose their control characters. A
 * right-to-left override in a file would otherwise reverse the words and figures after it. Names
 * and cells reach the page by many ways, and must stay exact in links and data, so they are cleaned
 * here, where all those ways meet. vite.config.ts compiles every component against this file.
 */
import type { ElementType, Key } from 'react';
import * as development from 'react/jsx-dev-runtime';
import * as production from 'react/jsx-runtime';
import { withoutControls } from '../../engine/controls';

export { Fragment } from 'react/jsx-runtime';

type Props = Record<string, unknown>;

const WORDS = ['children', 'title', 'aria-label', 'aria-valuetext', 'placeholder'];
const ASCII = /^[\n -~]*$/;

export function plain(value: unknown): unknown {
  if (typeof value === 'string') {
    return ASCII.test(value) ? value : value.split('\n').map(withoutControls).join('\n');
  }
  // React marks an array of children whose keys it has checked, so one is copied only if need be.
  if (Array.isArray(value) && value.some((each) => plain(each) !== each)) return value.map(plain);
  return value;
}

function cleaning<Rest extends unknown[], Element>(
  create: (type: ElementType, props: Props, key?: Key, ...rest: Rest) => Element,
): typeof create {
  return (type, props, ...rest) => {
    if (typeof type === 'string' || type === production.Fragment) {
      for (const name of WORDS) if (name in props) props[name] = plain(props[name]);
    }
    return create(type, props, ...rest);
  };
}

export const jsx = cleaning(production.jsx);
export const jsxs = cleaning(production.jsxs);
export const jsxDEV = /* @__PURE__ */ cleaning(development.jsxDEV as typeof production.jsx);
