import { greatest, groups } from 'd3-array';
import { memoizeList } from '../../../engine/memoize';
import { guessKind, isPart } from '../../meaning/parseName';
import { ABOUT_RUNS, KIND_OF_INPUT, PHASE, SPEED, TARGET, TEST_SET } from '../../meaning/terms';
import { keyOf } from '../../meaning/words';
import { Cells } from '../cells/Cells';
import type { Cell } from '../cells/Cells';
import { areSizes, STATISTIC } from '../formats/jsonKeys';
import { freeName, rowsOf } from '../sheet';
import type { Sheet } from '../sheet';

/**
 * Rivals side by side: the columns `fp16.latency` and `int8.latency`, at whichever level of their
 * names, or a second `model (2)` and `latency (2)`. Each group of columns becomes rows of its own.
 */

/** A column as one group's cells for a column of the stacked table. */
interface Member {
  readonly name: string;
  readonly group: string;
  readonly rest: string;
}

const LEVELS = [0, 1, 2, 3, -1];
const [MOST_COLUMNS, MOST_ROWS] = [500, 1000];
/** Of all results. With more beside them, the groups are the parts of one run. */
const LEAST_SHARE = 0.75;

export function withGroupsStacked(sheet: Sheet, wasOneRow = sheet.rowCount === 1): Sheet {
  if (sheet.columns.size > MOST_COLUMNS || sheet.rowCount > MOST_ROWS) return sheet;
  const names = [...sheet.columns].flatMap(([name, cells]) => (cells.isEmpty ? [] : name));
  const members =
    names.some((name) => name.includes('.') || name.endsWith(' (2)')) &&
    rivalsAmong[Number(wasOneRow)]!(names);
  return members ? withGroupsStacked(stacked(sheet, members), wasOneRow) : sheet;
}

/** For tables of several rows and of one. A folder has the same names in file after file. */
const rivalsAmong = [false, true].map((wasOneRow) =>
  memoizeList((names: readonly string[]) => {
    const levels = LEVELS.map((level) => names.flatMap((name) => atLevel(name, level)));
    const found = [names.map(asCopy), ...levels].map(withSharedColumns);
    return greatest(
      found.filter((members) => areRivals(members, names, wasOneRow)),
      ({ length }) => length,
    );
  }),
);

function asCopy(name: string): Member {
  const [, rest = name, copy = '1'] = /^(.+) \((\d)\)$/.exec(name) ?? [];
  return { name, group: `table ${copy}`, rest };
}

function atLevel(name: string, level: number): Member[] {
  const keys = name.split(/(?<!\d)\.|\.(?!\d)/);
  const group = keys.at(level);
  if (!group || keys.length < 2 || !namesRival(group)) return [];
  return [{ name, group, rest: keys.toSpliced(level, 1).join('.') }];
}

function namesRival(text: string): boolean {
  const key = keyOf(text);
  const isOther = [STATISTIC, ABOUT_RUNS, KIND_OF_INPUT, PHASE, TEST_SET].some((term) =>
    term.test(key),
  );
  return TARGET.test(key) || !(isOther || isPart(text) || guessKind(text));
}

/** The members whose column most groups have. */
function withSharedColumns(members: readonly Member[]): Member[] {
  const alike = groups(members, ({ rest }) => rest).filter(([, own]) => own.length > 1);
  const count = new Set(alike.flatMap(([, own]) => own.map(({ group }) => group))).size;
  return alike.flatMap(([, own]) => (2 * own.length > count ? own : []));
}

function areRivals(
  members: readonly Member[],
  names: readonly string[],
  wasOneRow: boolean,
): boolean {
  const isResult = (name: string) => guessKind(name) === 'metric' || SPEED.test(keyOf(name));
  const inside = new Set(members.map(({ name }) => name).filter(isResult));
  const all = names.filter(
    (name) => inside.has(name) || (isResult(name) && !ABOUT_RUNS.test(keyOf(name))),
  );
  if (inside.size === 0 || inside.size < LEAST_SHARE * all.length) return false;
  const [{ name: first, group: firstGroup }] = members as [Member];
  const namesOwnRows = first === names[0] && !inside.has(first);
  if (firstGroup === 'table 1') return namesOwnRows;
  const keys = [...new Set(members.map(({ group }) => group))];
  if (keys.some((key) => /^\P{L}*$/u.test(key)))
    return wasOneRow && areSizes(keys) && members.some(({ name }) => SPEED.test(keyOf(name)));
  if (keys.every((key) => TARGET.test(keyOf(key)))) return true;
  // Several rows are rivals already. One has them under each quantity, as pandas writes an index.
  if (!wasOneRow) return namesOwnRows;
  const isUnderQuantity = ({ name, group }: Member) =>
    !inside.has(name) ||
    guessKind(name.slice(0, name.indexOf(`.${group}`) + 1).replace(/^metrics\./, '')) === 'metric';
  // Beside a run's settings, the times under one key are those of its stages.
  const quantities = new Set(members.map(({ rest }) => rest.replace(/\..*/, '')));
  const isWhole = members.length === names.length || quantities.size > 1;
  return isWhole && inside.size === all.length && members.every(isUnderQuantity);
}

function stacked(sheet: Sheet, members: readonly Member[]): Sheet {
  const blocks = groups(members, ({ group }) => group).map(([group, own]) => ({
    group,
    cells: new Map(own.map(({ name, rest }) => [rest, sheet.columns.get(name)!])),
  }));
  const rows = blocks.flatMap((block) =>
    rowsOf(sheet)
      .filter((row) => [...block.cells.values()].some((cells) => cells.at(row) !== ''))
      .map((row) => ({ ...block, row })),
  );
  const taken = new Set(members.map(({ name }) => name));
  const columns = new Map<string, Cells>();
  const add = (name: string, cellOf: (place: (typeof rows)[number]) => Cell) =>
    columns.set(
      freeName(name, columns),
      Cells.from(rows.length, (at) => cellOf(rows[at]!)),
    );
  add(sheet.columns.has('name') ? 'group' : 'name', ({ group }) => group);
  for (const [name, cells] of sheet.columns)
    if (!taken.has(name) && !cells.isEmpty) add(name, ({ row }) => cells.at(row));
  for (const rest of new Set(members.map((member) => member.rest)))
    add(rest, ({ cells, row }) => cells.get(rest)?.at(row) ?? '');
  return { ...sheet, rowCount: rows.length, columns };
}
