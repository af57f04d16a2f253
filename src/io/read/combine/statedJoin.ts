/** The join that a decision file states. Unlike a guessed one, it pairs no rows by their order. */
import { group, range } from 'd3-array';
import type { Kind } from '../../../engine/meaning';
import { parseName } from '../../meaning/parseName';
import type { DescribedSheet } from '../../meaning/priors';
import { checkTableSize } from '../limits';
import { listed } from '../phrases';
import { ReadError } from '../ReadError';
import { namesOf, rowsOf } from '../sheet';
import { cellsById, comparablesOf, idOf } from './families';
import { rowsByKey, sideBySide } from './join';
import type { RowPair } from './join';

export interface StatedJoin {
  readonly on: readonly string[];
  /** Where that was said. */
  readonly place: string;
  /** The kinds that the user gave to columns. */
  readonly kinds: ReadonlyMap<string, Kind>;
}

/** A family of files, and what to call it. */
export interface Named {
  readonly sheet: DescribedSheet;
  readonly name: string;
}

/** One side of the join, with its columns by id. */
class Side {
  readonly cells;
  private readonly kinds = new Map<string, Kind | undefined>();

  constructor(
    readonly sheet: DescribedSheet,
    stated: StatedJoin['kinds'],
  ) {
    this.cells = cellsById(sheet);
    for (const [name, { facts, likelyKind }] of sheet.meanings) {
      const named = likelyKind === 'metric' ? undefined : parseName(name).sort;
      this.kinds.set(idOf(name), stated.get(name) ?? facts.kind ?? named);
    }
  }

  idsOfKind(...kinds: Kind[]): string[] {
    return [...this.kinds].flatMap(([id, kind]) => (kind && kinds.includes(kind) ? id : []));
  }

  valuesAt(row: number, ids: readonly string[]): string[] {
    return ids.map((id) => comparablesOf(this.cells.get(id)!)(row));
  }

  keys(ids: readonly string[]): string[] {
    return rowsOf(this.sheet).map((row) => this.valuesAt(row, ids).join('\n'));
  }

  isUniqueBy(ids: readonly string[]): boolean {
    return new Set(this.keys(ids)).size === this.sheet.rowCount;
  }

  /** For a row, "precision = bf16". */
  describer(ids: readonly string[]): (row: number) => string {
    const cells = [...this.sheet.columns].filter(([name]) => ids.includes(idOf(name)));
    return (row) =>
      cells.map(([name, each]) => `${name} = ${each.at(row) || 'nothing'}`).join(', ');
  }
}

export function hasKeyOf({ on }: StatedJoin, sheet: DescribedSheet): boolean {
  return namesOf(sheet).some((name) => on.some((key) => idOf(key) === idOf(name)));
}

/** Undefined if the two have none of the stated columns in common. Throws if rows would multiply. */
export function joinAsStated(first: Named, other: Named, join: StatedJoin) {
  const [left, right] = [first, other].map(({ sheet }) => new Side(sheet, join.kinds)) as [
    Side,
    Side,
  ];
  const inBoth = (id: string) => left.cells.has(id) && right.cells.has(id);
  const stated = join.on.map(idOf).filter(inBoth);
  if (stated.length === 0) return undefined;

  // A figure that was measured at one load says nothing of another, whether or not the join names it.
  const meets = (id: string) => {
    const known = new Set(left.keys([id]));
    return right.keys([id]).some((key) => key !== '' && known.has(key));
  };
  const sharedOf = (...kinds: Kind[]) =>
    [...new Set([left, right].flatMap((side) => side.idsOfKind(...kinds)))].filter(
      (id) => inBoth(id) && (stated.includes(id) || meets(id)),
    );
  const conditions = sharedOf('load', 'workload');
  const firm = stated.filter((id) => !conditions.includes(id));
  const keys = [...firm, ...conditions];
  // Repeats on both sides are paired by their seed or number.
  const counters = left.isUniqueBy(keys) || right.isUniqueBy(keys) ? [] : sharedOf('repeat');
  const all = [...new Set([...keys, ...counters])];

  const partnersOf = partnerFinder(left, right, [...new Set([...firm, ...counters])], conditions);
  const [ofLeft, ofRight] = [left.describer(all), right.describer(all)];
  const mayCross = differInConditions(left, right, all);
  const [pairs, takenBy] = [[] as RowPair[], new Map<number, number>()];
  for (const row of rowsOf(left.sheet)) {
    const partners = partnersOf(row);
    if (partners.length > 1 && !mayCross && partners.some((each) => takenBy.has(each))) {
      throw new ReadError(
        `${join.place}: this join would multiply rows, as ${ofLeft(row)} repeats in ` +
          `both ${first.name} and ${other.name}. ${remedyFor(left, right, partners, all)}`,
      );
    }
    for (const partner of partners) takenBy.set(partner, row);
    for (const partner of partners.length > 0 ? partners : [-1]) pairs.push([row, partner]);
    checkTableSize(join.place, pairs.length, left.cells.size + right.cells.size);
  }
  for (const row of rowsOf(right.sheet)) if (!takenBy.has(row)) pairs.push([-1, row]);

  const lone = pairs
    .filter((pair) => pair.includes(-1))
    .map(([l, r]) => (r < 0 ? ofLeft(l) : ofRight(r)));
  return {
    sheet: sideBySide(left.sheet, right.sheet, pairs, { keys: all, suffix: suffixOf(other) }),
    on: namesOf(left.sheet).filter((name) => all.includes(idOf(name))),
    warning:
      lone.length > 0 &&
      `Between ${first.name} and ${other.name}, rows with no partner stayed partly empty: ${listed([...new Set(lone)])}.`,
  };
}

/** `toolcall-*.json` gives `toolcall`, for a column such as `date (toolcall)`. */
function suffixOf({ name }: Named): string {
  return (
    name
      .replace(/\.\w+$/, '')
      .replace(/[^\p{L}\d]*\*[^\p{L}\d]*/gu, ' ')
      .trim() || name
  );
}

/** Partners agree on every `firm` column, and on every `soft` one in which both have a value. */
function partnerFinder(left: Side, right: Side, firm: string[], soft: string[]) {
  const rows = range(right.sheet.rowCount);
  const firmKeys = right.keys(firm);
  const softValues = rows.map((row) => right.valuesAt(row, soft));
  const isOpen = (row: number) => softValues[row]!.includes('');
  const byFirm = rowsByKey(firmKeys);
  const openByFirm = group(rows.filter(isOpen), (row) => firmKeys[row]);
  const byWhole = soft.length > 0 ? rowsByKey(right.keys([...firm, ...soft])) : byFirm;

  return (row: number): number[] => {
    const [own, conditions] = [left.valuesAt(row, firm), left.valuesAt(row, soft)];
    if (own.length > 0 && own.every((value) => value === '')) return [];
    const exact = byWhole.get([...own, ...conditions].join('\n'));
    const candidates = (conditions.includes('') ? byFirm : openByFirm).get(own.join('\n')) ?? [];
    const agrees = (other: number) =>
      softValues[other]!.every(
        (value, at) => !value || !conditions[at] || value === conditions[at],
      );
    return exact ?? candidates.filter(agrees);
  };
}

/** A speed at each load and an accuracy on each task make a row for each pair, and none twice. */
function differInConditions(left: Side, right: Side, keys: readonly string[]): boolean {
  const isUnique = (side: Side, ...kinds: Kind[]) =>
    side.isUniqueBy([...keys, ...side.idsOfKind(...kinds)]);
  const smaller = left.sheet.rowCount < right.sheet.rowCount ? left : right;
  return (
    isUnique(smaller, 'workload') ||
    [left, right].every((side) => isUnique(side, 'load', 'workload'))
  );
}

function remedyFor(left: Side, right: Side, rows: readonly number[], keys: readonly string[]) {
  const [telling] = [...right.sheet.meanings].filter(([name, { likelyKind }]) => {
    const id = idOf(name);
    const values = new Set(rows.map((row) => right.valuesAt(row, [id])[0]));
    const isFree = left.cells.has(id) && !keys.includes(id) && !/^(file|folder)$/.test(id);
    return isFree && likelyKind !== 'metric' && values.size > 1;
  });
  return telling
    ? `Join on ${telling[0]} too.`
    : 'Join on a column that tells those rows apart too, or skip the files that repeat them.';
}
