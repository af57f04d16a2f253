/** The join that a decision file states. Unlike a guessed one, it pairs no rows by their order. */
import { group } from 'd3-array';
import type { Kind } from '../../../engine/meaning';
import { memoizeText } from '../../../engine/memoize';
import { parseName } from '../../meaning/parseName';
import type { DescribedSheet } from '../../meaning/priors';
import { checkTableSize } from '../limits';
import { listed } from '../phrases';
import { ReadError } from '../ReadError';
import { namesOf, rowsOf } from '../sheet';
import { comparablesOf, idOf } from './families';
import { JoinedSheet } from './JoinedSheet';
import type { RowPairs } from './JoinedSheet';

export interface StatedJoin {
  readonly on: readonly string[];
  /** Where that was said. */
  readonly place: string;
  /** The kinds that the user gave to columns. */
  readonly kinds: ReadonlyMap<string, Kind>;
}

/** A family of files, and what to call it. */
export interface Named<S extends DescribedSheet = DescribedSheet> {
  readonly sheet: S;
  readonly name: string;
}

/** One side of the join, with its columns by id. */
class Side {
  private readonly kinds = new Map<string, Kind>();
  private readonly valuesOf = memoizeText((id) =>
    comparablesOf(this.sheet.columns.get(this.sheet.namesWithIds([id]).at(-1)!)!),
  );

  constructor(
    readonly sheet: JoinedSheet,
    stated: StatedJoin['kinds'],
  ) {
    sheet.meanings.forEach(({ facts, likelyKind }, name) => {
      const named = likelyKind === 'metric' ? undefined : parseName(name).sort;
      const kind = stated.get(name) ?? facts.kind ?? named;
      if (kind) this.kinds.set(idOf(name), kind);
    });
  }

  has(id: string): boolean {
    return this.sheet.namesWithIds([id]).length > 0;
  }

  idsOfKind(...kinds: Kind[]): string[] {
    return [...this.kinds].flatMap(([id, kind]) => (kinds.includes(kind) ? id : []));
  }

  valuesAt(row: number, ids: readonly string[]): string[] {
    return ids.map((id) => this.valuesOf(id)(row));
  }

  keys(ids: readonly string[]): string[] {
    return rowsOf(this.sheet).map((row) => this.valuesAt(row, ids).join('\n'));
  }

  isUniqueBy(ids: readonly string[]): boolean {
    return new Set(this.keys(ids)).size === this.sheet.rowCount;
  }

  /** For a row, "precision = bf16". */
  describer(ids: readonly string[]): (row: number) => string {
    const names = this.sheet.namesWithIds(ids);
    return (row) =>
      names
        .map((name) => `${name} = ${this.sheet.columns.get(name)!.at(row) || 'nothing'}`)
        .join(', ');
  }
}

export function hasKeyOf({ on }: StatedJoin, sheet: DescribedSheet): boolean {
  return namesOf(sheet).some((name) => on.some((key) => idOf(key) === idOf(name)));
}

/** Undefined if the two have none of the stated columns in common. Throws if rows would multiply. */
export function joinAsStated(first: Named<JoinedSheet>, other: Named, join: StatedJoin) {
  const left = new Side(first.sheet, join.kinds);
  const right = new Side(new JoinedSheet(other.sheet), join.kinds);
  const inBoth = (id: string) => left.has(id) && right.has(id);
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
  const pairs: RowPairs = { left: [], right: [] };
  const [taken, lone] = [new Set<number>(), new Set<string>()];
  const width = left.sheet.columns.size + right.sheet.columns.size;
  const pair = (own: number, partner: number) => {
    pairs.left.push(own);
    checkTableSize(join.place, pairs.right.push(partner), width);
    if (partner < 0) lone.add(ofLeft(own));
    else if (own < 0) lone.add(ofRight(partner));
    else taken.add(partner);
  };
  for (const row of rowsOf(left.sheet)) {
    const partners = partnersOf(row);
    if (partners.length > 1 && !mayCross && partners.some((each) => taken.has(each))) {
      throw new ReadError(
        `${join.place}: this join would multiply rows, as ${ofLeft(row)} repeats in ` +
          `both ${first.name} and ${other.name}. ${remedyFor(left, right, partners, all)}`,
      );
    }
    for (const partner of partners.length > 0 ? partners : [-1]) pair(row, partner);
  }
  for (const row of rowsOf(right.sheet)) if (!taken.has(row)) pair(-1, row);

  return {
    pairs,
    keys: all,
    suffix: suffixOf(other),
    on: left.sheet.namesWithIds(all),
    warning:
      lone.size > 0 &&
      `Between ${first.name} and ${other.name}, rows with no partner stayed partly empty: ${listed([...lone])}.`,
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
  const rows = rowsOf(right.sheet);
  const firmKeys = right.keys(firm);
  const softValues = rows.map((row) => right.valuesAt(row, soft));
  const isOpen = (row: number) => softValues[row]!.includes('');
  const rowsByKey = (keys: readonly string[]) => group(rows, (row) => keys[row]);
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
    const isFree = left.has(id) && !keys.includes(id) && !/^(file|folder)$/.test(id);
    return isFree && likelyKind !== 'metric' && values.size > 1;
  });
  return telling
    ? `Join on ${telling[0]} too.`
    : 'Join on a column that tells those rows apart too, or skip the files that repeat them.';
}
