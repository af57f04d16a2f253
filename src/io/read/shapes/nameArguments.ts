import { withColumns } from '../sheet';
import type { Sheet } from '../sheet';

/** A number, or any value with its name. Go puts the count of processors after the last. */
const ARGUMENT = /\/(?:(\w+)[:=]|(?=\d+(?:-\d+)?(?:\/|$)))([^/]+?)(?:-\d+$|(?=\/|$))/g;
const MARKS = ['Iterations', 'real_time', 'ns/op', 'goarch'];
const MOST_NAMES = 5000;

/**
 * Microbenchmarks put their arguments in their names: `BM_sort/1024`, `Sort/size=100-8`. Those get
 * columns, beside the `family` that is left of the name, so that a small input need not beat a large one.
 */
export function withNameArguments(sheet: Sheet): Sheet {
  const names = sheet.columns.get('name') ?? sheet.columns.get('Benchmark');
  // Elsewhere `ViT-B/32` is a name like any other.
  if (!MARKS.some((name) => sheet.columns.has(name))) return sheet;
  if (!names || names.texts.length > MOST_NAMES || sheet.columns.has('family')) return sheet;
  const argumentsOf = (name: string) =>
    new Map(
      [...name.matchAll(ARGUMENT)].map(([, key, value], at) => [`params.${key ?? at}`, value!]),
    );
  const byName = new Map(
    names.texts.filter((name) => /^\S+\//.test(name)).map((name) => [name, argumentsOf(name)]),
  );
  const all = [...byName.values()].filter(({ size }) => size > 0);
  const keys = [...new Set(all.flatMap((each) => [...each.keys()]))].filter(
    (key) => new Set(all.map((each) => each.get(key))).size > 1 && !sheet.columns.has(key),
  );
  if (keys.length === 0) return sheet;
  const nameAt = (row: number) => `${names.at(row)}`;
  return withColumns(sheet, [
    ['family', (row) => nameAt(row).replace(ARGUMENT, '')],
    ...keys.map((key) => [key, (row: number) => byName.get(nameAt(row))?.get(key) ?? ''] as const),
  ]);
}
