import { greatest } from 'd3-array';
import { guessKind, isPart } from '../../meaning/parseName';
import { isQuantity } from '../cells/quantity';
import { freeName } from '../sheet';
import { flatten } from './flatten';
import type { Json, JsonObject } from './JsonScanner';

export const ROWS_KEY =
  /^(rows|results?|benchmarks|runs|trials|data|records|items|jobs|operating_points)$/i;
/** Lists that repeat some of the runs, or come before them. */
const NO_MORE_RUNS = /warm_?up|best|pareto|front|summary|^top|aggregate|recommend|selected/i;
const DEEPEST_ROWS = 3;

/** The records of an object's likeliest list and of its siblings, and the rest of the object. */
export function rowsInLists(object: JsonObject) {
  const lists = listsIn(object, DEEPEST_ROWS);
  const named = lists.filter(({ isNamed }) => isNamed);
  const best = greatest(named.length > 0 ? named : lists, ({ rows }) => rows.length);
  if (!best) return undefined;
  const siblings = lists.filter(
    (list) =>
      list === best ||
      (list.keys.length === best.keys.length &&
        !NO_MORE_RUNS.test(list.keys.at(-1)!) &&
        areAlike(list.rows[0]!, best.rows[0]!)),
  );
  if (!best.isNamed && best.rows.length === 1 && siblings.length === 1) return undefined;
  // Alike lists are rivals, unless they are the details of results that stand right beside them.
  const figures = new Map([...object].filter(([, value]) => isFigure(value)));
  const areRivals =
    siblings.length > 1 &&
    metricCount(figures) === 0 &&
    !siblings.some(({ keys }) => keys.some(isPart));
  return { ...gathered(object, siblings), isNamed: best.isNamed || areRivals };
}

export function metricCount(value: Json): number {
  const cells = [...flatten(value)];
  return cells.filter(([name, cell]) => isFigure(cell) && guessKind(name) === 'metric').length;
}

/** Some tools write their numbers as texts. */
export function isFigure(value: Json | undefined): boolean {
  return typeof value === 'number' || (typeof value === 'string' && isQuantity(value));
}

export function isObject(value: Json | undefined): value is JsonObject {
  return value instanceof Map;
}

/** Objects of one kind have at least half of their keys in common. */
export function areAlike(a: Json, b: Json): boolean {
  if (!isObject(a) || !isObject(b)) return false;
  const common = [...a.keys()].filter((key) => b.has(key)).length;
  return 2 * common >= a.size + b.size - common;
}

interface List {
  /** The way to it. */
  readonly keys: readonly string[];
  readonly list: Json[];
  readonly rows: Json[];
  readonly isNamed: boolean;
}

function listsIn(object: JsonObject, depth: number, above: string[] = []): List[] {
  return [...object].flatMap(([key, value]) => {
    const keys = [...above, key];
    if (isObject(value)) return depth > 1 ? listsIn(value, depth - 1, keys) : [];
    if (!Array.isArray(value) || !isObject(value[0])) return [];
    // A run's own list, such as the dataset that it used, holds no results.
    const isNamed = ROWS_KEY.test(key) && (depth === DEEPEST_ROWS || metricCount(value[0]) > 0);
    if (!holdsResults(value[0], DEEPEST_ROWS)) return [{ keys, list: value, rows: value, isNamed }];
    const rows = value.flatMap((item) => resultsIn(item, key));
    return [{ keys, list: value, rows, isNamed: true }];
  });
}

/** The key of the list that leads to results, in an object that has none itself, such as a suite. */
function holdsResults(item: Json, depth: number): string | undefined {
  if (!isObject(item) || depth === 0) return undefined;
  const [key, list] =
    [...item].find(([name, value]) => {
      const first = Array.isArray(value) && value[0];
      if (!first || !isObject(first)) return false;
      return (ROWS_KEY.test(name) && metricCount(first) > 0) || holdsResults(first, depth - 1);
    }) ?? [];
  return list && metricCount(without(item, new Set([list]))) === 0 ? key : undefined;
}

/** The results inside `item`, each with what its suites say. A key that both have gets the outer list's name. */
function resultsIn(item: Json, listKey: string): Json[] {
  const key = holdsResults(item, DEEPEST_ROWS);
  if (key === undefined || !isObject(item)) return [item];
  const outer = [...item].filter(([name]) => name !== key);
  const rows = (item.get(key) as Json[]).flatMap((inner) => resultsIn(inner, key)).filter(isObject);
  return rows.map((row) => {
    const ownName = (name: string) => (row.has(name) ? `${listKey}.${name}` : name);
    return new Map([...outer.map(([name, value]) => [ownName(name), value] as const), ...row]);
  });
}

/** The rows of lists under sibling keys, each with its key as `group` and with what stood beside its list. */
function gathered(object: JsonObject, lists: readonly List[]) {
  const [first] = lists as [List];
  if (lists.length === 1)
    return { rows: first.rows, shared: without(object, new Set([first.list])) };
  const differs = first.keys.map((key, at) => lists.some(({ keys }) => keys[at] !== key));
  const branches = new Set<Json>();
  const rows = lists.flatMap(({ keys, list, rows: own }) => {
    const branch = keys
      .slice(0, differs.lastIndexOf(true) + 1)
      .reduce<Json>((at, key) => (at as JsonObject).get(key)!, object);
    branches.add(branch);
    const beside = isObject(branch) ? without(branch, new Set([list])) : [];
    const group = keys.filter((_, at) => differs[at]).join('.');
    return own
      .filter(isObject)
      .map((row) => new Map([[freeName('group', row), group], ...beside, ...row]));
  });
  return { rows, shared: without(object, branches) };
}

export function without(object: JsonObject, parts: ReadonlySet<Json>): JsonObject {
  const kept = [...object].filter(([, value]) => !parts.has(value));
  return new Map(
    kept.map(([key, value]) => [key, isObject(value) ? without(value, parts) : value]),
  );
}
