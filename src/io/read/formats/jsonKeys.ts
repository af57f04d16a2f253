import { greatest } from 'd3-array';
import { guessKind, isPart, namesQuantity, parseName } from '../../meaning/parseName';
import { ABOUT_RUNS, WHOLE_RUN } from '../../meaning/terms';
import { isLadder } from '../../meaning/values';
import { keyOf } from '../../meaning/words';
import { freeName } from '../sheet';
import { flatten } from './flatten';
import { areAlike, isFigure, isObject, metricCount, ROWS_KEY, without } from './jsonLists';
import type { Json, JsonObject } from './JsonScanner';

/**
 * Runs under sibling keys: `{"fp16": {"latency": 1}, "int8": {"latency": 2}}`. The parts of one run
 * look the same, as in `{"ttft": {"p99": 1}, "tpot": {"p99": 2}}`. So the keys must name no results
 * or parts of a run, and nothing beside them may be a result of the whole.
 */

export interface Unwrapped {
  readonly rows: readonly Json[];
  /** The rest of the object, which is true of every row. */
  readonly shared?: JsonObject;
}

type Entry = readonly [string, JsonObject];

/** Alike objects, and the key that they are under. */
interface Siblings {
  readonly above: string;
  readonly entries: readonly Entry[];
}

const DEEPEST = 4;
const OUTWEIGHED = 3;
/** So many keys tell what all of them are. */
const SAMPLED_KEYS = 200;
const SWEEP = /^(?:(?:results?_)?by_(\w+)|(\w+)_sweep)$/;
export const STATISTIC = /^(mean|avg|median|min|max|std(dev)?|p[\d.]+)$/i;

export function rowsUnderKeys(object: JsonObject): Unwrapped | undefined {
  const runs = wholeOfRuns(object) ?? runsIn(object, '', DEEPEST);
  return runs && { rows: rowsOf(runs, new Map()), shared: restOf(object, runs) };
}

/** An object that holds nothing but runs, or that its key announces as the results. */
function wholeOfRuns(object: JsonObject, above = ''): Siblings | undefined {
  const entries = objectsIn(object);
  const inner = entries.find(([key]) => ROWS_KEY.test(key));
  if (inner) return wholeOfRuns(inner[1], inner[0]);
  const first = entries[0]?.[1];
  if (!first || entries.length < Math.max(2, object.size)) return undefined;
  // Two suites have tests of other names, which are alike inside.
  const isSuite = (value: JsonObject) =>
    above !== '' && [...value.values()].every((test) => areAlike(test, [...first.values()][0]!));
  const sharesKey = (value: JsonObject) => [...value.keys()].some((key) => first.has(key));
  if (!entries.every(([, value]) => sharesKey(value) || isSuite(value))) return undefined;
  // The sections of one run, such as its load and its failures, have a key or two in common as well.
  const alike = entries.filter(
    ([, value], at) => areAlike(value, entries.at(at - 1)![1]) || saysHowItWent(value),
  );
  if (!above && 3 * alike.length < entries.length) return undefined;
  const areResults = isMostly(entries, ([key]) => guessKind(key) === 'metric');
  return areResults && !namesResults(first) ? undefined : { above, entries };
}

/** The largest set of runs among other things, at any depth. */
function runsIn(object: JsonObject, above: string, depth: number): Siblings | undefined {
  const children = objectsIn(object).filter(([key]) => !ABOUT_RUNS.test(keyOf(key)));
  const measured = children.filter(([, value]) => namesResults(value));
  const first = measured.find(([, value], at) =>
    areAlike(value, measured[at + 1]?.[1] ?? null),
  )?.[1];
  const isRun = ([key, value]: Entry) =>
    key !== 'best' &&
    key !== 'summary' &&
    (areAlike(value, first!) || (saysHowItWent(value) && !namesResults(value)));
  const entries = first ? objectsIn(object).filter(isRun) : [];
  const areRuns = entries.length > 1 && isMostly(entries, ([key]) => !isPart(key));
  const deeper = () =>
    children.flatMap(
      ([key, value]) => (!namesQuantity(key) && runsIn(value, key, depth - 1)) || [],
    );
  const runs = areRuns
    ? { above, entries }
    : greatest(depth > 1 ? deeper() : [], (each) => each.entries.length);
  return runs && !hasOwnResults(object, runs) ? runs : undefined;
}

/** Runs may have runs under them in turn, as each engine has its batch sizes. */
function rowsOf({ above, entries }: Siblings, outer: JsonObject, depth = DEEPEST): JsonObject[] {
  const runsUnder = (run: JsonObject) => runsIn(run, '', DEEPEST - 1);
  const isNested = depth > 1 && isMostly(entries, ([, run]) => runsUnder(run));
  const first = entries[0]![1];
  const name = [nameUnder(above), 'key'].find((each) => !outer.has(each) && !first.has(each));
  return entries.flatMap(([key, run]) => {
    const runs = isNested && runsUnder(run);
    const own = runs ? restOf(run, runs) : run;
    const row = new Map([...outer, [name ?? freeName('key', outer), key], ...own]);
    return runs ? rowsOf(runs, row, depth - 1) : [row];
  });
}

/** `engine` for the keys under `engines` or `by_engine`. */
function nameUnder(above: string): string {
  const [, by, swept] = SWEEP.exec(above) ?? [];
  const isPlural =
    /^[a-z_]+[^su]s$/i.test(above) &&
    !/(result|benchmark|metric|stat|run|row)s$/i.test(above) &&
    !ROWS_KEY.test(above);
  return by ?? swept ?? (isPlural ? above.replace(/ies$/, 'ys').slice(0, -1) : 'name');
}

/** Keys such as 4, 8, 16, unlike an index or percentiles. */
export function areSizes(keys: readonly string[]): boolean {
  const sizes = keys.map(Number);
  const [first = 0, last = 0] = [sizes[0], sizes.at(-1)];
  const arePercentiles = last >= 75 && last < 100 && last % 8 > 0;
  return (
    first > 0 && last >= 4 * first && last >= 2 * sizes.length && !arePercentiles && isLadder(sizes)
  );
}

function isMostly(entries: readonly Entry[], test: (entry: Entry) => unknown): boolean {
  const sample = entries.slice(0, SAMPLED_KEYS);
  return 2 * sample.filter(test).length > sample.length;
}

function objectsIn(object: JsonObject): Entry[] {
  return [...object].filter((entry): entry is [string, JsonObject] => isObject(entry[1]));
}

function restOf(object: JsonObject, { entries }: Siblings): JsonObject {
  return without(object, new Set(entries.map(([, run]) => run)));
}

/** A run that failed has little else in common with the others. */
function saysHowItWent(run: JsonObject): boolean {
  return run.has('status') || run.has('error');
}

/** A bare `mean` leaves it to the key above to say what was measured. */
function namesResults(object: JsonObject): boolean {
  return metricCount(new Map([...object].filter(([key]) => !STATISTIC.test(key)))) > 0;
}

/** Other than how the runs compare, how long they all took, and other tests. A sweep may have had a build. */
function hasOwnResults(object: JsonObject, runs: Siblings): boolean {
  const first = runs.entries[0]![1];
  const isSweep = SWEEP.test(runs.above) && runs.entries.every(([key]) => /\d/.test(key));
  const own = [...flatten(restOf(object, runs))].filter(([name, cell]) => {
    const { key, broadKind } = parseName(name);
    if (!isFigure(cell) || broadKind !== 'metric') return false;
    const leaf = name.replace(/.*\./, '');
    if (isSweep) return isFigure(first.get(leaf));
    const [section = ''] = name.split('.');
    const isOtherTest = !runs.above && section !== name && !isPart(section);
    return !isOtherTest && !ABOUT_RUNS.test(key) && !WHOLE_RUN.test(parseName(leaf).bare);
  });
  // A stray figure, such as a baseline's, does not outweigh them, unless it is the sum of theirs.
  const sumsUp = own.some(([name]) => first.has(name.replace(/.*\./, '')));
  return sumsUp || OUTWEIGHED * own.length > metricCount(first);
}
