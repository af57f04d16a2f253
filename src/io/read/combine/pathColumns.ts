import { memoizeText } from '../../../engine/memoize';
import { guessKind, parseName } from '../../meaning/parseName';
import type { DescribedSheet } from '../../meaning/priors';
import { LABEL, NAME, REPEAT, WORKLOAD } from '../../profiles/profile';
import type { Facts } from '../../profiles/profile';
import type { Cell } from '../cells/Cells';
import { sharedStart, withoutExtension } from '../paths';
import { namesOf } from '../sheet';
import { comparable } from './families';

/** A column with one cell for each sheet. */
export interface SheetColumn {
  readonly name: string;
  readonly cells: readonly Cell[];
  readonly facts?: Facts;
}

/** A date has both of its hyphens or neither, unlike the lengths in `2048-1024`. */
const DATE_IN_PATH = /(?<!\d)20\d\d(-?)[01]\d\1[0-3]\d([T_-]\d\d[-_:]?\d\d([-_:]?\d\d)?)?(?!\d)/g;
const NAMED_VALUE = /^([a-z]{2,})(\d+(?:\.\d+)?)$|^([a-z]+)=(.+)$/i;
const NUMBER = /^\d+(\.\d+)?$/;
const FIGURE = /^([a-z]?)(\d+(?:\.\d+)?|inf)([a-z]{0,3})$/i;
/** Thousands of tokens in and out, as in `8k1k`. */
const LENGTHS = /^\d+k\d+k$/i;
/** `test1` and `test2` may be two configs or two repeats. */
const VAGUE = /^(results?|test)$/i;

type Tokens = readonly (readonly string[])[];

/**
 * Sweeps often record a setting only in the path, as `1p3d_conc32_in2048_20250914.json` does. This
 * gives `file.conc` and `file.in` where every path has them, and what else differs as `file.variant`.
 * `sayAll` is true when these and the files' own columns hold all that tells the paths apart.
 */
export function columnsInPaths(sheets: readonly DescribedSheet[]) {
  const fileCount = new Set(sheets.map(({ path }) => path)).size;
  const stems = sheets.map(({ path }) => withoutExtension(path));
  const tokens = stems.map(tokensOf);
  const named = namedValues(tokens.map(paired), (name) => !VAGUE.test(name));
  // A lone workload is kept, or results for another one would compare as a change.
  const columns = named.columns.filter(
    ({ cells, facts }) => (differ(cells) || facts === WORKLOAD) && !isKnown(cells, sheets),
  );
  if (fileCount === 1) return { columns, sayAll: false };

  // A variant for every file says no more than the file's name.
  const isShared = (cells: readonly string[]) => new Set(cells).size < fileCount;
  const config = differingParts(withoutKnownFigures(named.rest, sheets));
  const sayAll = isShared(config) && new Set(stems).size === fileCount;
  // Links name `file.variant` by its values, so it keeps them even where they hold a load.
  const whole = differingParts(namedValues(tokens, () => true).rest);
  const hasWhole = differ(whole) && isShared(whole);
  const isConfig = whole.every((each, at) => each === config[at]);
  if (hasWhole)
    columns.push({ name: 'file.variant', cells: whole, facts: isConfig ? NAME : LABEL });
  if (differ(config) && isShared(config) && !isConfig) {
    const dashed = config.map((each) => each.replaceAll('_', '-'));
    const cells = dashed.every((each, at) => stems[at]!.includes(each)) ? dashed : config;
    const name = hasWhole ? 'file.config' : 'file.variant';
    columns.push({ name, cells, facts: NAME });
  }
  return { columns, sayAll };
}

function tokensOf(stem: string): string[] {
  return stem
    .replace(DATE_IN_PATH, '')
    .split(/[_/ ,]+|(?<!\de)-+/)
    .filter(Boolean);
}

export function tokensInPath(path: string): string[] {
  return paired(tokensOf(withoutExtension(path)));
}

/** `conc` is `32` in `1p3d_conc32.json`. */
export function valuesInPath(path: string): ReadonlyMap<string, string> {
  return new Map(tokensInPath(path).map(pairOf) as [string, string][]);
}

function differ(cells: readonly Cell[]): boolean {
  return cells.some((cell) => cell !== cells[0]);
}

/** Makes one token of `run_2` or `batch_8`, and gives `8k1k` its name. */
function paired(tokens: readonly string[]): string[] {
  const joined: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if (LENGTHS.test(token)) joined.push(`workload=${token}`);
    else if (NUMBER.test(tokens[at + 1] ?? '') && takesNumber(token))
      joined.push(`${token}=${tokens[++at]}`);
    else joined.push(token);
  }
  return joined;
}

const takesNumber = memoizeText(
  (word) =>
    /^[a-z]+$/i.test(word) &&
    (parseName(`file.${word}`).sort !== undefined ||
      (guessKind(word) === 'setting' && !parseName(word).sort)),
);

const pairOf = memoizeText((token) => NAMED_VALUE.exec(token)?.slice(1).filter(Boolean) ?? []);

/** A column for each name that has a value in every path, and the tokens that are left. */
function namedValues(tokens: Tokens, accepts: (name: string) => boolean) {
  const values = tokens.map((list) => new Map(list.map(pairOf) as [string, string][]));
  const names = [...values[0]!.keys()].filter(
    (name) => name && accepts(name) && values.every((each) => each.has(name)),
  );
  const columns = names.map((name): SheetColumn => {
    const cells = values.map((each) => each.get(name)!);
    if (name === 'workload' && LENGTHS.test(cells[0]!)) return { name, cells, facts: WORKLOAD };
    const own = `file.${name}`;
    return { name: own, cells, ...(parseName(own).sort === 'repeat' && { facts: REPEAT }) };
  });
  const rest = tokens.map((list, at) =>
    list.filter((token) => {
      const [name = '', value] = pairOf(token);
      return !names.includes(name) || values[at]!.get(name) !== value;
    }),
  );
  return { columns, rest };
}

/** Without the `32` of `baseline-32`, or the `8.0qps`, that a setting inside each file repeats. */
function withoutKnownFigures(tokens: Tokens, sheets: readonly DescribedSheet[]): Tokens {
  let rest = tokens;
  for (const [name, { likelyKind }] of sheets[0]!.meanings) {
    if (likelyKind !== 'setting') continue;
    const placeIn = (list: readonly string[], at: number) => {
      const value = firstCell(name, sheets[at]!);
      return list.findLastIndex((token) => comparable(FIGURE.exec(token)?.[2] ?? '_') === value);
    };
    if (!rest.every((list, at) => placeIn(list, at) >= 0)) continue;
    if (differ(sheets.map((sheet) => firstCell(name, sheet))))
      rest = rest.map((list, at) => list.toSpliced(placeIn(list, at), 1));
  }
  return rest;
}

function differingParts(tokens: Tokens): string[] {
  const start = sharedStart(tokens);
  const tails = tokens.map((list) => list.slice(start).toReversed());
  const end = sharedStart(tails);
  return tails.map((list) => list.slice(end).toReversed().join('_'));
}

function firstCell(name: string, { columns }: DescribedSheet): string {
  return comparable(columns.get(name)?.at(0) ?? '');
}

/** Whether a column of the files holds these values already. */
function isKnown(values: readonly Cell[], sheets: readonly DescribedSheet[]): boolean {
  return namesOf(sheets[0]!).some((name) =>
    sheets.every((sheet, at) => firstCell(name, sheet) === comparable(values[at]!)),
  );
}
