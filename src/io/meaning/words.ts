import { memoizeText } from '../../engine/memoize';

const LONGEST_NAME = 300;

/** `P99 TTFT (ms)`, `p99TtftMs` and `p99.ttft.ms` all give `p99_ttft_ms`. */
export const keyOf = memoizeText((name) =>
  name
    .slice(-LONGEST_NAME)
    .replace(/\p{Ll}{2}(?=\p{Lu})|\d(?=\p{Lu}\p{Ll})/gu, '$&_')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '_')
    .replace(/^_|_$/g, ''),
);

/** Matches a key that has one of the patterns, set apart by spaces here, as whole words. */
export function words(patterns: string): RegExp {
  return new RegExp(`(^|_)(${patterns.trim().split(/\s+/).join('|')})(_|$)`);
}
