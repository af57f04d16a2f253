import { range } from 'd3-array';
import { isChosen } from '../../engine/meaning';
import type { Kind } from '../../engine/meaning';
import { memoizeList } from '../../engine/memoize';
import { factsOf, GIVEN, isOrigin, LABEL, LOAD } from '../profiles/profile';
import type { Facts, Profile } from '../profiles/profile';
import { nestedProfileOf, profileOf } from '../profiles/recognise';
import type { Cells } from '../read/cells/Cells';
import { isQuantity, isQuantityAt } from '../read/cells/quantity';
import { unitOf } from '../read/cells/unitSpellings';
import { namesOf, withWarnings } from '../read/sheet';
import type { Sheet } from '../read/sheet';
import { holdsTickets } from '../requests/RequestStore';
import { directionOfUnit, guessDirection, markedDirection } from './directions';
import { guessKind, parseName } from './parseName';
import type { BroadKind } from './parseName';
import { DATABASE, OF_LLMS } from './terms';
import { titleInName, unitInName, unitsInProse } from './unitInName';
import { keyOf } from './words';

/** What a column is taken to mean before all its cells are in, by its tool's profile or its name. */
export interface Prior {
  /** What the tool or the file's layout states. */
  readonly facts: Facts;
  readonly unit: string;
  /** Absent where only the whole column, from every file, can tell. */
  readonly broadKind: BroadKind | undefined;
  /** The kind to go by while files are combined, for which the first cells are asked too. */
  readonly likelyKind: BroadKind;
  /** As numbers, the id `007` and version `1.10` would lose what they say. */
  readonly keepsSpelling: boolean;
}

export interface DescribedSheet extends Sheet {
  readonly profile: Profile | undefined;
  /** What the table measures, where only a heading or a unit above it says so. */
  readonly quantity?: string;
  /** The columns that a decision file gave it. */
  readonly stated?: readonly string[];
  /** For each of its columns. */
  readonly meanings: ReadonlyMap<string, Prior>;
}

const headerOf = memoizeList((names: readonly string[]) => ({
  header: JSON.stringify(names),
  hasBare: names.some(isBare),
}));

/** A folder has the same header in file after file, and it is described once. */
export function describeSheets(sheets: readonly Sheet[]): DescribedSheet[] {
  const known = new Map<string, Pick<DescribedSheet, 'profile' | 'meanings'>>();
  let last: DescribedSheet | undefined;
  return sheets.map((sheet) => {
    const names = namesOf(sheet);
    const { hasBare, header: own } = headerOf(names);
    const unit = hasBare ? undefined : unitAbove(sheet);
    const quantity = hasBare ? quantityOf(sheet) : unit;
    // A tool's further tables lack the columns that it is known by.
    const above = last?.path === sheet.path ? last.profile : undefined;
    const header = quantity || above ? JSON.stringify([quantity, above?.tool, own]) : own;
    if (!known.has(header)) known.set(header, describe(sheet, quantity, above));
    last = { quantity, ...sheet, ...known.get(header)! };
    const note = `${sheet.path}: the figures were read as ${unit}, going by the text above them.`;
    return unit ? withWarnings(last, note) : last;
  });
}

/** Whether a name leaves open what was measured. */
function isBare(name: string): boolean {
  return /^(mean|avg|average|median|min|max|p\d+|value|result)$/.test(keyOf(name));
}

function quantityOf({ title = '', caption = '' }: Sheet): string | undefined {
  const headings = caption.split('\n').filter((line) => line.startsWith('#'));
  return [...headings, title]
    .map((heading) => heading.replace(/^#+/, '').trim())
    .findLast((heading) => guessDirection(heading, unitInName(heading)));
}

/** In a grid of figures under names such as `fp16` and `int8`, only the text above gives their unit. */
function unitAbove({ title = '', caption = '', columns }: Sheet): string | undefined {
  const isGrid =
    caption &&
    [...columns.keys()].every((name) => guessKind(name) !== 'metric') &&
    [...columns].some(([name, cells]) => holdsUnnamedFigures(name, cells));
  if (!isGrid) return undefined;
  const prose = caption.split('\n').filter((line) => !line.startsWith('#'));
  const units = new Set(unitsInProse([title, ...prose].join('\n')).filter(directionOfUnit));
  return units.size === 1 ? [...units][0] : undefined;
}

function holdsUnnamedFigures(name: string, { texts }: Cells): boolean {
  return !guessKind(name) && texts.some((text) => /\d\.\d/.test(text) && isQuantity(text));
}

function describe(sheet: Sheet, quantity: string | undefined, above: Profile | undefined) {
  const names = namesOf(sheet);
  const profile = profileOf(names) ?? nestedProfileOf(names);
  const unit = quantity && unitOf(quantity);
  // Where some names end in + or -, those are the objectives, as in the MOOT data sets.
  const marksObjectives = names.some(markedDirection);
  const meanings = [...sheet.columns].map(([name, cells]) => {
    const isUnmarked = marksObjectives && !markedDirection(name) && guessKind(name) !== 'label';
    const facts: Facts = {
      ...(isUnmarked && GIVEN),
      ...(isUnpacked(name, cells, sheet) && LABEL),
      ...(isOffered(name, names) && LOAD),
      ...factsOfTps(name, names),
      ...(quantity && isBare(name) && factsOfHeading(quantity, name)),
      ...(unit && holdsUnnamedFigures(name, cells) && { kind: 'metric', unit }),
    };
    const stated = holdsTickets(name) ? LABEL : factsOf(profile ?? above, name);
    return [name, meaningOf(name, cells, { ...facts, ...stated }, profile?.otherwise)] as const;
  });
  return { profile, meanings: new Map(meanings) };
}

/** A column of dicts stays beside the columns that were made of their keys. */
function isUnpacked(name: string, { texts }: Cells, { columns }: Sheet): boolean {
  const [, key] = /^\{\s*['"]([^'"]+)/.exec(texts[1] ?? '') ?? [];
  return key !== undefined && (columns.has(key) || columns.has(`${name}.${key}`));
}

/** Beside the rate that was served, a plain `qps` is the one that was offered. */
function isOffered(name: string, names: readonly string[]): boolean {
  const served = /^(achieved|actual|measured)_(qps|rps|rate|req)|^request_throughput/;
  return /^(qps|rps|rate)$/i.test(name) && names.some((other) => served.test(keyOf(other)));
}

/** Whether TPS are tokens or transactions, only the other columns tell. */
function factsOfTps(name: string, names: readonly string[]): Facts {
  if (!/tps/i.test(name) || unitInName(name) !== 'tok/s') return {};
  const has = (term: RegExp) => names.some((each) => term.test(keyOf(each)));
  if (has(DATABASE) && !has(/tok|ttft|prompt/)) return { unit: 'tx/s' };
  return has(OF_LLMS) ? {} : { unit: '/s' };
}

function factsOfHeading(heading: string, name: string): Facts {
  const unit = unitInName(heading);
  const title = `${titleInName(heading) ?? heading}, ${name}`;
  return { kind: 'metric', unit, title, better: guessDirection(heading, unit) };
}

function broadly(kind: Kind): BroadKind {
  if (kind === 'metric') return kind;
  return isChosen({ kind }) && kind !== 'name' ? 'setting' : 'label';
}

const SAMPLED_ROWS = 50;

export function meaningOf(name: string, cells: Cells, facts: Facts = {}, otherwise?: Facts): Prior {
  const sample = range(Math.min(SAMPLED_ROWS, cells.length));
  const hasFigure = (form = /^/) =>
    sample.some((row) => isQuantityAt(cells, row) && form.test(`${cells.at(row)}`));
  // `precision` is bf16 in one file and 0.93 in the next.
  const isScore = /^precision$/i.test(name) && hasFigure(/^0\./);
  const named = isScore ? 'metric' : guessKind(name);
  const isResult = named === 'metric' && (hasFigure() || cells.isEmpty);
  const isSettled = facts.kind || facts.isGiven || isResult || isOrigin(name);
  const stated = isSettled ? facts : { ...facts, ...otherwise };
  const kind = stated.kind ? broadly(stated.kind) : stated.isGiven ? 'setting' : named;
  const holdsWords = kind === 'metric' && !hasFigure() && !cells.isEmpty;
  return {
    facts: stated,
    unit: stated.unit ?? parseName(name).unit,
    broadKind: kind,
    likelyKind: holdsWords ? 'setting' : (kind ?? (hasFigure(/\D/) ? 'metric' : 'setting')),
    keepsSpelling: named === 'label' || /version/i.test(name),
  };
}
