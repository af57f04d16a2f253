import { countsHardware } from '../deployment';
import { isChosen, isPath } from '../meaning';
import { memoizePer } from '../memoize';
import { partitionBy, partitionByAll, refine } from '../partition';
import type { Column } from '../table';
import { namesVersion, undated } from './versions';

const LONGEST_VALUE = 48;
const MOST_WORDS = 4;

/** Text that reads as a log, a command, a note or a place on somebody's disk. */
export function isFreeText(column: Column): boolean {
  const isFree = (text: string) =>
    text.length > LONGEST_VALUE ||
    text.split(/\s+/).length > MOST_WORDS ||
    /^([/~]|\w:\\|\w+:\/\/)/.test(text);
  return isPath(column) || (column.type === 'text' && column.categories.some(isFree));
}

/** That, or a version, a date or a model's address: what may be spelled otherwise next time. */
export function isIncidental(column: Column): boolean {
  const isFleeting = (text: string) => /[\\/]/.test(text) || undated(text) !== text;
  return (
    isFreeText(column) ||
    namesVersion(column) ||
    (column.type === 'text' && column.categories.some(isFleeting))
  );
}

/** A change in one of these makes another deployment, even where the rest would name the config. */
function isEssential(column: Column): boolean {
  const { kind, role, type } = column;
  if (kind === 'workload' || kind === 'load') return true;
  const isOfDeployment = role === 'precision' || role === 'device' || role === 'engine';
  return (type === 'number' || isOfDeployment) && !isIncidental(column);
}

/** As in `vllm-0.7` and `cuda:1`. */
const RELEASE_OR_INDEX = /\d\.\d|:\d/;

/**
 * Whether it says what was deployed or run, even where every row has the same. A tool also records
 * numbers that shift between its releases, and an engine's name may hold its version.
 */
export const isDefining = memoizePer((column: Column): boolean => {
  if (!isChosen(column) || !isEssential(column) || isIncidental(column) || column.origin)
    return false;
  if (column.kind === 'workload') return true;
  if (column.type === 'text')
    return column.kind !== 'load' && !column.categories.some((text) => RELEASE_OR_INDEX.test(text));
  return column.kind === 'load' || column.sources?.kind !== 'tool' || countsHardware(column);
});

/** Lower is surer to be the same when the config is measured again. */
function riskOf(column: Column): number {
  const isMadeUp = column.kind === 'name' && column.sources?.kind === 'tool';
  const longest =
    column.type === 'text'
      ? column.categories.reduce((most, { length }) => Math.max(most, length), 0)
      : 0;
  const signs = [
    isMadeUp,
    isIncidental(column),
    longest > 4 * LONGEST_VALUE,
    isPath(column),
    namesVersion(column),
  ];
  return signs.reduce((risk, isSo, at) => risk + Number(isSo) * 2 ** at, 0);
}

/**
 * Of the columns in which configs differ, the fewest that tell them apart, and never a log or a path
 * while a setting will do. `spare` has the others, the surest first.
 */
export function fewestIdentifying(columns: readonly Column[], rowCount: number) {
  const texts = columns.filter((column) => isChosen(column) && !isEssential(column));
  const ranked = texts
    .map((column) => ({ column, risk: riskOf(column) }))
    .sort((a, b) => a.risk - b.risk);
  const needed = columns.filter(isEssential);
  let configs = partitionByAll(needed, rowCount);
  const spare: Column[] = [];
  for (const { column, risk } of ranked) {
    const finer = configs.count < rowCount ? refine(configs, partitionBy(column)) : configs;
    // Figures that happen to differ do not make a config's own name needless.
    const isOwnName =
      risk === 0 && needed.every(({ type, kind }) => type === 'number' || kind === 'workload');
    (finer.count > configs.count || isOwnName ? needed : spare).push(column);
    configs = finer;
  }
  return { needed, spare };
}
