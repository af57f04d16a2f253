import { profileOf } from '../../profiles/recognise';
import { freeName } from '../sheet';
import { cellOf, flatten } from './flatten';
import { areSizes, rowsUnderKeys } from './jsonKeys';
import type { Unwrapped } from './jsonKeys';
import { isObject, metricCount, rowsInLists, without } from './jsonLists';
import type { Json, JsonObject } from './JsonScanner';

/** The ways in which one JSON object holds many rows. */

/** No tool's record of one run has more. */
const MOST_KEYS = 1000;

/** The rows inside `object`, or undefined if it is one row itself. */
export function unwrap(object: JsonObject, mayBeKeyed: boolean): Unwrapped | undefined {
  if (![...object.values()].some((value) => value instanceof Object)) return undefined;
  if (mayBeKeyed) {
    const table = fromSplit(object) ?? fromColumns(object);
    if (table) return table;
  }
  const found = rowsInLists(object);
  const own = found?.shared ?? object;
  if (own.size <= MOST_KEYS && profileOf([...flatten(own).keys()])) return undefined;
  if (found) {
    const inRow = metricCount(found.rows[0]!);
    const hasOwnResults = metricCount(found.shared) >= Math.max(1, inRow);
    if (!hasOwnResults || (found.isNamed && inRow > 0)) return found;
  }
  return mayBeKeyed ? rowsUnderKeys(object) : undefined;
}

/** `{"columns": […], "data": [[…], …]}`, from pandas and from W&B tables. */
function fromSplit(object: JsonObject): Unwrapped | undefined {
  const [names, rows] = [object.get('columns'), object.get('data') ?? object.get('rows')];
  if (!Array.isArray(names) || !Array.isArray(rows) || !rows.every(Array.isArray)) return undefined;
  const keys = names.map((name) => String(cellOf(name)));
  const keyed = (row: Json[]) =>
    new Map(row.map((cell, at) => [keys[at] ?? `column ${at + 1}`, cell]));
  return { rows: rows.map(keyed) };
}

/** `{"latency": [1, 2]}`, or pandas' default of `{"latency": {"0": 1, "1": 2}}`. */
function fromColumns(object: JsonObject): Unwrapped | undefined {
  const cellsOf = (value: Json) => {
    if (Array.isArray(value)) return value;
    const isIndexed = isObject(value) && [...value.keys()].every((key) => /^\d+$/.test(key));
    return isIndexed ? [...value.values()] : [];
  };
  const columns = [...object]
    .map(([name, value]) => ({ name, value, cells: cellsOf(value) }))
    .filter(({ cells }) => cells.length > 0);
  const first = columns[0]?.cells ?? [];
  if (columns.some(({ cells }) => cells.length !== first.length || cells.some(isObject)))
    return undefined;
  const shared = without(object, new Set(columns.map(({ value }) => value)));
  // Beside results, lists are only the details of one run.
  const isDetail =
    shared.size > 0 && (columns.length < 2 || first.length < 2 || metricCount(shared) > 0);
  if (first.length === 0 || isDetail) return undefined;
  const index = columns[0]!.value;
  const keys = isObject(index) ? [...index.keys()] : [];
  if (areSizes(keys))
    columns.unshift({ name: freeName('name', object), value: index, cells: keys });
  const rows = first.map(
    (_, row) => new Map(columns.map(({ name, cells }) => [name, cells[row]!])),
  );
  return shared.size === 0 || metricCount(rows[0]!) > 0 ? { rows, shared } : undefined;
}
