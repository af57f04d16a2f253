import type { Kind, Statistic } from '../../engine/meaning';
import { memoizeText } from '../../engine/memoize';
import { directionOfUnit, guessDirection, statedDirection } from './directions';
import { splitStatistic } from './statistics';
import { unitInName, withoutUnit } from './unitInName';
import { keyOf } from './words';
import * as terms from './terms';

/** Whether a column was chosen, came out or only describes. Combining files needs no more. */
export type BroadKind = 'setting' | 'metric' | 'label';

/** All that a column's name suggests, by the words of terms.ts. */
export interface ParsedName {
  /** In lower case, with `_` between the words. */
  readonly key: string;
  /** The key without its unit, its brackets and the group that it is listed under. */
  readonly bare: string;
  readonly unit: string;
  readonly statistic: Statistic | undefined;
  readonly broadKind: BroadKind | undefined;
  /** False where the same words name a choice in one file and a result in the next, as `qps` does. */
  readonly isSure: boolean;
  /** Its kind if it turns out to be no result, where that is other than a plain setting. */
  readonly sort: Kind | undefined;
}

export const parseName = memoizeText((name): ParsedName => {
  const [key, unit] = [keyOf(name), unitInName(name)];
  const bare = ownKeyOf(withoutUnit(name));
  const { statistic } = splitStatistic(name);
  const ownSort = terms.SORTS.find(
    ([kind, pattern]) =>
      pattern.test(key) ||
      pattern.test(bare) ||
      (kind === 'load' && pattern.test(keyOf(name.replace(terms.SETTINGS_GROUP, '')))),
  )?.[0];
  const sort = ownSort ?? (name.includes('.') ? sortInGroup(name) : undefined);
  const [broadKind, isSure = false] = claimOf(name, { key, bare, unit, sort });
  return { key, bare, unit, statistic, broadKind, isSure, sort };
});

/** `cell.dataset` is what `dataset` is, and so is whatever else stands under `workload.`. */
function sortInGroup(name: string): Kind | undefined {
  const leaf = keyOf(name.replace(/.*\./, ''));
  const [sort] = terms.SORTS.find(([, pattern]) => pattern.test(leaf)) ?? [];
  if (terms.RESULTS_GROUP.test(name) || terms.STATISTIC.test(leaf)) return undefined;
  if (sort === 'workload' || (sort === 'load' && terms.SETTING.test(leaf))) return sort;
  return /(^|\.)workload\.[^.]+$/.test(name) && !sort && !terms.BATCH.test(leaf)
    ? 'workload'
    : undefined;
}

export function guessKind(name: string): BroadKind | undefined {
  return parseName(name).broadKind;
}

function claimOf(
  name: string,
  { key, bare, unit, sort }: Pick<ParsedName, 'key' | 'bare' | 'unit' | 'sort'>,
): [broadKind?: BroadKind, isSure?: boolean] {
  if (name.startsWith('file.')) return ['setting', true];
  if (sort === 'workload' && key.endsWith('_id')) return ['setting', true];
  // Trackers keep their own `_step` and `_runtime` among a run's results.
  if (/^#$|^_(step|runtime|wandb)/.test(name) || terms.LABEL.test(key)) return ['label', true];
  if (statedDirection(name) || name.endsWith(' ±')) return ['metric', true];
  const isLookalike = name.includes('(') || (terms.NOT_IN_GROUP.test(key) && !name.includes('.'));
  if (terms.SETTINGS_GROUP.test(name) && !isLookalike) return ['setting', true];
  if (terms.SAMPLE_SIZE.test(name)) return ['label', true];
  if (terms.LENGTH.test(bare)) return ['setting', true];
  const isStatistic = terms.STATISTIC.test(key) || isSpread(name);
  const namesResult =
    terms.SURELY_LOWER.test(key) ||
    terms.RESULTS_GROUP.test(name) ||
    terms.LATENCY.test(key) ||
    terms.HIGHER.test(key.replace(/^precision$/, '')) ||
    /^(num|n)_param/.test(key);
  if (terms.ASKED_FOR.test(key) && (!isStatistic || key.includes('limit'))) {
    return ['setting', !namesResult || sort === 'load'];
  }
  if (namesResult || isStatistic) return ['metric', sort !== 'load'];
  if (terms.CONTEXT_GROUP.test(name)) return ['setting', true];
  // `layers_mb` is a result, but `batch_size` is no size in bytes.
  if (directionOfUnit(unit)) return ['metric'];
  if (terms.SETTING.test(key)) return ['setting', true];
  if (terms.COUNT.test(key)) return ['setting'];
  return unit !== '' || guessDirection(name, unit) ? ['metric'] : [];
}

/** True of `Latency on L4 (ms)` and `Latency on H100 (ms)`. */
export function nameSameQuantity(one: string, other: string): boolean {
  const [a, b] = [one, other].map(parseName).map(({ key, unit }) => {
    const telling = key
      .split('_')
      .filter((word) => guessDirection(word, '') ?? terms.PHASE.test(word));
    return `${telling.join()} ${unit}`;
  });
  return a === b;
}

export function isLatency(name: string): boolean {
  return terms.LATENCY.test(keyOf(name)) && !isSpread(name);
}

export function isSpread(name: string): boolean {
  return terms.SPREAD.test(keyOf(name)) || name.endsWith(' ±');
}

/** The key of `results.completed` or `metrics/ttft_ms` without the group that it is listed under. */
export function ownKeyOf(name: string): string {
  return keyOf(name.replace(/^(results?|metrics|summary|stats)[./_]|^successes\.(?!count)/i, ''));
}

/** True of `latency_ms`, but not of `memory_benchmark` or `low_latency`, which say what was run. */
export function namesQuantity(name: string): boolean {
  const { key, unit, broadKind } = parseName(name);
  return unit !== '' || (broadKind === 'metric' && guessKind(key.replace(/.*_/, '')) === 'metric');
}

/** Whether a key holds a part of one run, and so no run of its own. */
export function isPart(name: string): boolean {
  return terms.PART_OF_RUN.test(keyOf(name)) || namesQuantity(name);
}
