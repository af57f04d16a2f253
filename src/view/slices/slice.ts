import { columnProblem } from '../../engine/columnCheck';
import type { Problem, ViewPart } from '../../engine/problems';
import type { Shaped } from '../../engine/shape/shaped';
import type { Table } from '../../engine/table';
import type { LinkReader } from '../link/LinkReader';

/** `shape` makes the table, `question` asks for its pick, and `display` changes no answer. */
export type Section = 'shape' | 'question' | 'display';

/** One field of the view, with its place in the link. */
export interface Slice<In extends Section, Value> {
  readonly section: In;
  /** Reads the field's keys; a link with none of them gives its default. */
  read(link: LinkReader): Value;
  /** Writes what `read` needs to give `value` back, leaving out defaults. */
  write(value: Value, params: URLSearchParams): void;
  /** Drops and reports whatever the table cannot honour. */
  fit?(value: Value, fitting: Fitting): Value;
  /** Follows a column to its new name. */
  rename?(value: Value, renamed: Renamed): Value;
}

export type Renamed = <Name extends string | null | undefined>(name: Name) => Name | string;

export function renameKeys<Value>(map: ReadonlyMap<string, Value>, renamed: Renamed) {
  return new Map([...map].map(([name, value]) => [renamed(name), value]));
}

type Detail = Pick<ViewPart, 'item' | 'value'>;

/** What a view is held against, and where its problems go. */
export class Fitting {
  readonly table: Table;
  readonly problems: Problem[] = [];
  /** The field that is being fitted. */
  field = '';

  /** @param whyAbsent A better cause than that there is no such column, where one is known. */
  constructor(
    readonly source: Table,
    private readonly shaped: Shaped,
    private readonly whyAbsent: (column: string) => Problem | null,
  ) {
    this.table = shaped.table;
  }

  private report(problem: Problem, about: ViewPart): void {
    this.problems.push({ ...problem, about: { ...about, field: this.field } });
  }

  readonly drop = (key: string, cause: string, detail?: Detail): false => {
    this.report({ cause, dropped: true }, { key, ...detail });
    return false;
  };

  readonly warn = (key: string, cause: string, detail?: Detail): void =>
    this.report({ cause }, { key, ...detail });

  /** Whether the column that `key` names, in itself or in its value, can be used. */
  readonly has = (key: string, name: string, type?: 'number', table = this.table): boolean => {
    const cause = columnProblem(table, name, type);
    if (cause === null) return true;
    const value = key.endsWith(`.${name}`) ? undefined : name;
    this.report(
      { ...(this.whyAbsent(name) ?? { cause }), dropped: true },
      { key, value, item: name },
    );
    return false;
  };

  /** Whether shaping could use `key`. What it found wrong there is reported. */
  readonly wasUsed = (key: string): boolean => {
    const found = this.shaped.problems.filter(({ about }) => about?.key === key);
    for (const problem of found) this.report(problem, problem.about!);
    return !found.some(({ dropped }) => dropped);
  };
}

/** A field that is on with `key=1`. */
export function flagSlice<In extends Section>(section: In, key: string): Slice<In, boolean> {
  return {
    section,
    read: (link) => link.flag(key),
    write: (isOn, params) => isOn && params.set(key, '1'),
  };
}

/** A field that is one of a few words, and `unset` in a link without its key. */
export function choiceSlice<
  In extends Section,
  const Choice extends string,
  Unset extends Choice | null,
>(section: In, key: string, choices: readonly Choice[], unset: Unset): Slice<In, Choice | Unset> {
  return {
    section,
    read: (link) => link.oneOf(key, choices) ?? unset,
    write: (choice, params) => choice !== unset && params.set(key, choice!),
  };
}

/** A list of columns, with `key` once for each. */
export function columnsSlice<In extends Section>(
  section: In,
  key: string,
): Slice<In, readonly string[]> {
  return {
    section,
    read: (link) => [...new Set(link.all(key))],
    write: (names, params) => names.forEach((name) => params.append(key, name)),
    fit: (names, { has }) => names.filter((name) => has(key, name)),
    rename: (names, renamed) => names.map(renamed),
  };
}

/** A cell's text for each of some columns, under `prefix` and the column's name. */
export function cellsSlice<In extends Section>(
  section: In,
  prefix: string,
): Slice<In, ReadonlyMap<string, string>> {
  return {
    section,
    read: (link) => link.each(prefix, (key) => link.text(key)),
    write: (cells, params) => cells.forEach((text, name) => params.set(prefix + name, text)),
    rename: renameKeys,
  };
}
