import { columnsOfKind, configsOf } from './configs';
import { formatCell, varies, withUnit } from './format';
import { isChosen } from './meaning';
import { memoizePer } from './memoize';
import { shortCell } from './sharedText';
import { cellText, findColumn, titleWithin } from './table';
import type { Column, Table } from './table';

/** What a config is called. No two configs of a table share a name. */

/** A row by the settings that tell it from the others: "bf16 · 10 steps · horizon 50". */
export function configName(table: Table, row: number): string {
  return joined(nameParts(table, row));
}

function joined(parts: readonly NamePart[]): string {
  return parts.map(({ text }) => text).join(' · ');
}

const ABRIDGED_TITLE = 4;

/**
 * The same for a tight place, with what all long names share left out: "…tp2-bs8". If that has
 * more than `room` characters, the settings' titles are cut as well, and never their values.
 */
export function shortName(table: Table, row: number, room = Infinity): string {
  const parts = nameParts(table, row);
  const whole = parts.map(({ text, column }) => shortCell(column, text));
  if (whole.join(' · ').length <= room) return whole.join(' · ');
  const cut = parts.map(({ text, title = '' }, at) =>
    title.length > ABRIDGED_TITLE + 1
      ? `${title.split(' ').at(-1)!.slice(0, ABRIDGED_TITLE)}…${text.slice(title.length)}`
      : whole[at],
  );
  return cut.join(' · ');
}

/** A short name is given whole. Of a long one, only what tells it from `other`: "…TP 4". */
export function differingName(table: Table, row: number, other: number): string {
  const [own, others] = [nameParts(table, row), nameParts(table, other)];
  const differing = own.filter(({ text }, at) => text !== others[at]?.text);
  if (joined(own) === joined(others)) return 'another of its runs';
  if (own.length < 3 || own.length !== others.length || differing.length === own.length)
    return shortName(table, row);
  const cells = differing.map(({ text, column }) => shortCell(column, text));
  return `…${cells.join(' · ').replace(/^…/, '')}`;
}

export interface NamePart {
  readonly text: string;
  /** Only for a cell's text as it stands. */
  readonly column?: Column;
  /** The column's name, where the text starts with it. */
  readonly title?: string;
}

export function nameParts(table: Table, row: number): NamePart[] {
  const known = namedRows(table);
  if (!known.has(row)) {
    const parts = partsUnder(namingOf(table), row);
    known.set(row, parts.length > 0 ? parts : [{ text: unnamed(table, row) }]);
  }
  return known.get(row)!;
}

function unnamed(table: Table, row: number): string {
  return configsOf(table).count === 1 ? 'The only config' : `Row ${row + 1}`;
}

/** Each step of a drag names the same few winners again. */
const namedRows = memoizePer((_table: Table) => new Map<number, NamePart[]>());

/** The name that these columns give a row, for one that no table holds. */
export function nameBy(columns: readonly Column[], row: number): string {
  return joined(partsUnder({ columns }, row));
}

export function namingColumnsOf(table: Table): readonly Column[] {
  return namingOf(table).columns;
}

interface Naming {
  readonly columns: readonly Column[];
  /** Whether each cell is given in full, and after its column's name. */
  readonly isExact?: boolean;
}

function partsUnder({ columns, isExact }: Naming, row: number) {
  const parts = columns.flatMap((column): NamePart[] => {
    if (cellText(column, row) === '' && !(column.type === 'number' && column.unreadable?.has(row)))
      return [];
    const cell = isExact ? cellText(column, row) : formatCell(column, row);
    // A bare number or "true" says nothing without its column, nor does a word that two can hold.
    const speaksForItself =
      column.type === 'text' &&
      !/^([\d.,\s-]+|true|false|yes|no)$/i.test(cell) &&
      !columns.some((other) => other !== column && mayHold(other, cell));
    if (speaksForItself && !isExact) return [{ text: cell, column }];
    const title = titleWithin(column);
    if (column.unit === title) return [{ text: `${cell} ${title}` }];
    // A title leaves the unit out, and that of a load goes without saying.
    const hasUnit = column.title && column.sources?.unit && column.kind !== 'load';
    return [{ text: `${title} ${hasUnit ? withUnit(cell, column.unit) : cell}`, title }];
  });
  // `vit_base` adds nothing to `vit_base.in21k`, nor `sort` to `sort/64`.
  const isStart = ({ text }: { text: string }) =>
    parts.some(
      (other) =>
        other.column && other.text.startsWith(text) && /^[./]/.test(other.text.slice(text.length)),
    );
  return parts.filter((part) => !(part.column && isStart(part)));
}

const MOST_CHOICES = 16;

function mayHold(column: Column, text: string): boolean {
  return (
    column.type === 'text' &&
    column.categories.length <= MOST_CHOICES &&
    column.categories.includes(text)
  );
}

/** A file's name comes after the settings, while a part of it is as good as any other name. */
const isOrigin = ({ role }: Column) => role === 'section' || role === 'file';
const isUsage = ({ kind }: Column) => kind === 'load' || kind === 'workload';
const isSetting = (column: Column) => isChosen(column) && column.kind !== 'name';

/** Where nothing varies: the first few words that say what was run, such as a model and a device. */
function describing(table: Table): Column[] {
  const cellOf = (column: Column) => cellText(column, 0);
  const worded = table.columns
    .filter((column) => column.kind === 'setting' || (column.kind === 'name' && !isOrigin(column)))
    .filter(({ type, role }) => type === 'text' && role !== 'version')
    .filter((column) => /^(?=.*\p{L}).{2,39}$/u.test(cellOf(column)));
  const first = worded.slice(0, MOST_DESCRIBING_PARTS);
  // `openai` adds nothing to `openai/gpt-oss`.
  const covers = (a: Column, b: Column) =>
    cellOf(a) === cellOf(b) ? first.indexOf(a) < first.indexOf(b) : cellOf(a).includes(cellOf(b));
  return first.filter((column) => !first.some((other) => covers(other, column)));
}

const MOST_DESCRIBING_PARTS = 3;
const MOST_LEADING_PARTS = 4;
/** A larger table is named by all that identifies a config, which needs no pass over its rows. */
const MOST_ROWS_COMPARED = 5000;

/** The columns that a table leads with, and then as many more as it takes to tell configs apart. */
const namingOf = memoizePer((table: Table): Naming => {
  const stated = (table.firstView?.settings ?? [])
    .flatMap((name) => findColumn(table, name) ?? [])
    .filter((column) => column.kind !== 'metric');
  const varying = (isWanted: (column: Column) => boolean) =>
    table.columns.filter(
      (column) => isWanted(column) && !column.at && !column.origin && varies(column),
    );
  const names = columnsOfKind(table, 'name');
  const leading =
    [
      stated,
      varying(isSetting),
      names,
      varying(({ kind }) => kind !== 'metric'),
      describing(table),
    ].find((each) => each.length > 0) ?? [];
  // What was run comes before how hard it was driven.
  const placeOf = (column: Column) =>
    names.includes(column) && !isOrigin(column) ? 0 : isUsage(column) ? 2 : 1;
  const columns = leading.slice(0, MOST_LEADING_PARTS);
  const others = [...names, ...columnsOfKind(table, 'setting', 'load', 'workload')].filter(
    (column) => !columns.includes(column),
  );
  const named = (list: Column[], isExact = false) => ({
    columns: [...new Set(list)].sort((a, b) => placeOf(a) - placeOf(b)),
    isExact,
  });
  if (table.rowCount > MOST_ROWS_COMPARED) return named([...columns, ...others]);

  const { classOf } = configsOf(table);
  /** How many configs have a name that an earlier one has taken. */
  const clashes = (naming: readonly Column[]) => {
    const owners = new Map<string, number>();
    const clashing = new Set<number>();
    classOf.forEach((config, row) => {
      const name = nameBy(naming, row) || unnamed(table, row);
      if ((owners.get(name) ?? config) === config) owners.set(name, config);
      else clashing.add(config);
    });
    return clashing.size;
  };
  let left = clashes(columns);
  for (const column of others) {
    if (left === 0) break;
    const now = clashes([...columns, column]);
    if (now < left) columns.push(column);
    left = Math.min(left, now);
  }
  return left === 0 ? named(columns) : named([...columns, ...others], true);
});
