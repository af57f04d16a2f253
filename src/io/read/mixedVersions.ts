import { columnsOfKind } from '../../engine/configs';
import { namesVersion, TIMESTAMP } from '../../engine/diff/versions';
import { isPath } from '../../engine/meaning';
import { partitionBy, partitionByAll, refine } from '../../engine/partition';
import { cellText, findColumn, withCategories } from '../../engine/table';
import type { Column, Table, TextColumn } from '../../engine/table';
import { keyOf, words } from '../meaning/words';

/** The first date in a text, as `2025-09-14`; else empty. */
function dayOf(text: string): string {
  const digits = text.match(TIMESTAMP)?.[0].replace(/\D/g, '') ?? '';
  return digits.replace(/^(....)(..)(..).*/, '$1-$2-$3');
}

const SAYS_WHEN = words(`
  old(er)? new(er)? before after prev(ious)? current last latest today yesterday (week|wk)\\d* v\\d+`);

/** A warning for a table that was read from an old and a new measurement of the same configs. */
export function mixedVersionsWarning(table: Table): string | null {
  const origin = originOf(table);
  if (!origin) return null;
  const [first, second] = origin.categories as [string, string];
  const origins = partitionBy(origin);
  const isPerOrigin = (column: Column) =>
    partitionBy(column).count === 2 && refine(origins, partitionBy(column)).count === 2;
  const wordsOf = (name: string) => keyOf(name).split('_');
  const ownWords = [...new Set(wordsOf(first)), ...new Set(wordsOf(second))].filter(
    (word, _, all) => all.indexOf(word) === all.lastIndexOf(word),
  );
  const areVersions =
    ownWords.some((word) => SAYS_WHEN.test(word)) ||
    dayOf(first) !== dayOf(second) ||
    table.columns.some((column) => namesVersion(column) && isPerOrigin(column)) ||
    areDaysApart(table, origin);
  if (!areVersions) return null;
  const inside = columnsOfKind(table, 'name', 'setting', 'workload', 'load').filter(
    (column) => !isPath(column) && !namesVersion(column) && !column.name.startsWith('file.'),
  );
  const configs = partitionByAll(inside, table.rowCount);
  const inBoth = refine(configs, origins).count - configs.count;
  if (inBoth < configs.count / 2) return null;
  return (
    `${first} and ${second} look like an old and a new measurement of the same configs, and ` +
    'together they hide what changed. Open one and then the other, or use paretoscope diff.'
  );
}

/** The outermost folder or file in which rows differ, if there are just two. */
function originOf(table: Table): TextColumn | null {
  const [folder, file] = ['folder', 'file'].map((name) => findColumn(table, name));
  const column = folder?.type === 'text' && folder.categories.length > 1 ? folder : file;
  if (column?.type !== 'text') return null;
  const paths = column.categories.map((path) => path.split('/'));
  const depth = Number(paths.every(([root]) => root === paths[0]![0]));
  const tops = paths.map((path) => path[depth] ?? '');
  return new Set(tops).size === 2 ? withCategories(column, tops) : null;
}

const DAY_MS = 86_400_000;

/** Whether all the runs of one origin are dated more than a day after all those of the other. */
function areDaysApart(table: Table, { codes }: TextColumn): boolean {
  return columnsOfKind(table, 'repeat').some((column) => {
    const earliest = [Infinity, Infinity];
    const latest = [-Infinity, -Infinity];
    const isDated = codes.every((origin, row) => {
      const time = Date.parse(dayOf(cellText(column, row)));
      earliest[origin] = Math.min(earliest[origin]!, time);
      latest[origin] = Math.max(latest[origin]!, time);
      return !Number.isNaN(time);
    });
    return isDated && Math.max(earliest[0]! - latest[1]!, earliest[1]! - latest[0]!) > DAY_MS;
  });
}
