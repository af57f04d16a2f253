import { columnsOfKind, hasRepeats, identityOf } from '../configs';
import { abridged } from '../controls';
import { varies } from '../format';
import { isChosen, isPath } from '../meaning';
import { configName } from '../names';
import { allRows, keepRows, partitionBy, refine } from '../partition';
import { NAME_THE_SETTINGS, Unanswerable } from '../problems';
import { cellText, findColumn, textColumn } from '../table';
import type { Column, Table } from '../table';
import { fewestIdentifying } from './identity';
import { clashCount, isOverlapping, joined, jointKey, newRowsOf } from './jointKeys';
import type { Key } from './jointKeys';
import { pathNames } from './pathNames';
import type { Measured } from './pathNames';
import { namesVersion, undated } from './versions';

export interface Match {
  readonly before: Table;
  readonly after: Table;
  /** For each row of the old table, its config's row in the new one, or -1. */
  readonly rowNow: Int32Array;
  readonly added: readonly number[];
  readonly removed: readonly number[];
  /** The columns in which the configs of either table differ. */
  readonly identity: readonly string[];
  /** What differs between the tables, and was not held against a match. */
  readonly notes: readonly string[];
}

/**
 * Pairs the configs of two tables, each with one row for a config, by the fewest settings that tell
 * them apart. The order of rows never counts. Nor do dates, commits, logs and paths, unless nothing
 * else tells two configs of one table apart.
 */
export function matchConfigs(old: Measured, now: Measured): Match {
  const [before, after] = [old.table, now.table];
  const split = before.rowCount;
  const identifying = [...identityOf(before), ...identityOf(after)];
  const { certain, doubtful } = keysOf(before, after);
  const used = [...certain];
  let configs = joined(used, split + after.rowCount);
  if (clashCount(configs, split) > 0 && identifying.some(isPath))
    doubtful.unshift(partitionBy(textColumn('', pathNames(old, now))));
  for (const key of [...doubtful, ...counterKeys(old, now)]) {
    const clashes = clashCount(configs, split);
    const finer = clashes > 0 ? refine(configs, key) : configs;
    if (clashCount(finer, split) === clashes) continue;
    configs = finer;
    used.push(key);
  }
  if (clashCount(configs, split) > 0) {
    const same = sameRows(before, after);
    if (!same) throw whyAlike(old, now, identifying);
    return { before, after, rowNow: same, added: [], removed: [], identity: [], notes: [] };
  }

  const rowNow = new Int32Array(split).fill(-1);
  const isOld = new Uint8Array(after.rowCount);
  const pair = (row: number, other: number) => ([rowNow[row], isOld[other]] = [other, 1]);
  const newRowOf = newRowsOf(configs, split);
  for (let row = 0; row < split; row++) {
    const other = newRowOf[configs.classOf[row]!]!;
    if (other >= 0) pair(row, other);
  }
  for (const [row, other] of failedPairs(before, after, used, { rowNow, isOld })) pair(row, other);
  if (!isOld.includes(1)) throw nothingInCommon(before, after, used);

  const rowsWith = (cells: Int32Array | Uint8Array, value: number) =>
    Array.from(keepRows(allRows(cells.length), (row) => cells[row] === value));
  const keyed = identifying.length > 0 ? identifying : used.flatMap(({ columns }) => columns ?? []);
  const identity = [...new Set(keyed.map(({ name }) => name))];
  const [added, removed] = [rowsWith(isOld, 0), rowsWith(rowNow, -1)];
  const notes = differencesIn(
    doubtful.filter((key) => !used.includes(key)),
    before,
    rowNow,
  );
  return { before, after, rowNow, added, removed, identity, notes };
}

/** A doubtful key is used only where the certain ones leave two configs of a table alike. */
function keysOf(before: Table, after: Table) {
  const tables = [before, after];
  const stems = tables.map((table) => identityOf(table));
  const { needed, spare } = fewestIdentifying(stems[0]!, before.rowCount);
  const isOneEach = before.rowCount === 1 && after.rowCount === 1;
  const certain: Key[] = [];
  const doubtful: Key[] = [];
  const unshared: Key[] = [];
  const ranked = new Set([...needed, ...spare, ...before.columns].map(({ name }) => name));
  for (const name of ranked) {
    const [a, b] = tables.map(
      (table, at) => stems[at]!.find((column) => column.name === name) ?? findColumn(table, name),
    );
    if (!a || !b || isPath(a) || a.kind === 'metric' || b.kind === 'metric') continue;
    const kind = [a, b].find(isChosen)?.kind;
    if (!kind) continue;
    const whole = jointKey(a, b);
    const key = kind === 'name' ? jointKey(a, b, undated) : whole;
    if (key.count < whole.count) unshared.push(whole);
    const isShared = isOverlapping(key, before.rowCount);
    const isToolsOwn = a.sources?.kind === 'tool';
    const isConstant = !varies(a) && !varies(b);
    const isNamed = kind === 'name' && isOneEach && !isToolsOwn;
    // Tools make up names for runs, and record a model by a path that each release changes.
    const isRenamed = !isShared && isToolsOwn && a.type === 'text';
    const isSpare = spare.includes(a) || namesVersion(a) || (isConstant ? !isNamed : isRenamed);
    if (kind === 'load' || kind === 'workload' || !isSpare) certain.push(key);
    else (isShared ? doubtful : unshared).push(key);
  }
  return { certain, doubtful: [...doubtful, ...unshared] };
}

/** What differs in a config that both tables have, and was not held against its match. */
function differencesIn(keys: readonly Key[], before: Table, rowNow: Int32Array): string[] {
  const notes = keys.flatMap(({ columns }) => {
    if (!columns) return [];
    const [a, b] = columns as [Column, Column];
    const row = rowNow.findIndex(
      (other, at) => other >= 0 && cellText(a, at) !== cellText(b, other),
    );
    if (row < 0) return [];
    const [was, is] = [cellText(a, row), cellText(b, rowNow[row]!)].map(
      (text) => abridged(text, LONGEST_NOTED) || 'empty',
    );
    const place = varies(a) || varies(b) ? ` for ${configName(before, row)}` : '';
    return `${a.name} was ${was}${place}, and is now ${is}.`;
  });
  return [...new Set(notes)];
}

const LONGEST_NOTED = 80;

/** Where the user keeps repeats apart, each run is held against the one with its seed or number. */
function counterKeys(old: Measured, now: Measured): Key[] {
  if (!old.areRunsWanted) return [];
  return columnsOfKind(old.table, 'repeat').flatMap((counter) => {
    const other = findColumn(now.table, counter.name);
    const key = other && jointKey(counter, other);
    return key && isOverlapping(key, old.table.rowCount) ? key : [];
  });
}

/** Rows that nothing identifies still pair up where the tables differ in their order alone. */
function sameRows(before: Table, after: Table): Int32Array | null {
  const keys = before.columns.flatMap((column) => {
    const now = findColumn(after, column.name);
    return now ? jointKey(column, now) : [];
  });
  const split = before.rowCount;
  const { classOf, count } = joined(keys, split + after.rowCount);
  const newRowOf = newRowsOf({ classOf, count }, split);
  const rowNow = Int32Array.from(classOf.subarray(0, split), (each) => newRowOf[each]!);
  return rowNow.includes(-1) || new Set(rowNow).size < count ? null : rowNow;
}

/** A failed run may leave cells empty. It is then every unpaired config that agrees in the rest. */
function failedPairs(
  before: Table,
  after: Table,
  keys: readonly Key[],
  { rowNow, isOld }: { rowNow: Int32Array; isOld: Uint8Array },
): [number, number][] {
  const split = before.rowCount;
  const isFree = (side: number, row: number) => (side === 0 ? rowNow[row]! < 0 : !isOld[row]);
  return [before, after].flatMap(({ failures }, side) => {
    const byBlanks = new Map<string, { filled: Key[]; rows: number[] }>();
    for (const row of failures.keys()) {
      const areFilled = keys.map(({ columns }) => !columns || cellText(columns[side]!, row) !== '');
      if (!isFree(side, row) || !areFilled.includes(false)) continue;
      const blanks = areFilled.join();
      if (!byBlanks.has(blanks))
        byBlanks.set(blanks, { filled: keys.filter((_, at) => areFilled[at]), rows: [] });
      byBlanks.get(blanks)!.rows.push(row);
    }
    return [...byBlanks.values()].flatMap(({ filled, rows }) => {
      const { classOf } = joined(filled, split + after.rowCount);
      const [own, other] = side === 0 ? [0, split] : [split, 0];
      const failedIn = new Map(rows.map((row) => [classOf[own + row]!, row]));
      const pairs: [number, number][] = [];
      for (let row = 0; row < (side === 0 ? after.rowCount : split); row++) {
        const config = classOf[other + row]!;
        const failed = failedIn.get(config);
        if (failed === undefined || !isFree(1 - side, row)) continue;
        pairs.push(side === 0 ? [failed, row] : [row, failed]);
        // An old row has one row now.
        if (side === 0) failedIn.delete(config);
      }
      return pairs;
    });
  });
}

function whyAlike(old: Measured, now: Measured, identifying: readonly Column[]): Unanswerable {
  const [before, after] = [old.table, now.table];
  const apart = [old, now].find(({ table, combinedBy }) => !combinedBy && hasRepeats(table));
  const warning = apart?.problems.find(({ about }) => !about);
  if (warning)
    return new Unanswerable(
      `In the ${apart === old ? 'old' : 'new'} table: ${warning.cause}`,
      ...(warning.remedies ?? []),
    );
  const lost = identifying.find(
    ({ name }) => !findColumn(before, name) || !findColumn(after, name),
  );
  if (!lost) return new Unanswerable('Nothing says which config each row is.', NAME_THE_SETTINGS);
  const [has, lacks] = findColumn(before, lost.name) ? ['old', 'new'] : ['new', 'old'];
  return new Unanswerable(
    `The ${lacks} table has no column "${lost.name}", which tells the ${has} one's configs apart.`,
  );
}

function nothingInCommon(before: Table, after: Table, keys: readonly Key[]): Unanswerable {
  const apart = keys.find((key) => !isOverlapping(key, before.rowCount));
  const [was, is] = apart?.columns
    ? apart.columns.map((column) => `${column.name} ${cellText(column, 0) || 'empty'}`)
    : [before, after].map((table) => configName(table, 0));
  return new Unanswerable(
    `The tables have no config in common: the old one starts with ${was}, and the new one with ${is}.`,
    { ...NAME_THE_SETTINGS, step: `if they are the same configs, ${NAME_THE_SETTINGS.step}` },
  );
}
