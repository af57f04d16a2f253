import { isChosen } from '../../../engine/meaning';
import { parseName } from '../../meaning/parseName';
import type { DescribedSheet, Prior } from '../../meaning/priors';
import { rowsOf } from '../sheet';
import { comparablesOf, idOf } from './families';

/** For each row of two sheets, a text that is equal where the rows are of one config. */
export interface Keys {
  readonly names: readonly string[];
  readonly left: readonly string[];
  readonly right: readonly string[];
}

const MOST_MATCHES = 16;

/**
 * The key is what identifies a config, its condition and its load, as far as both sheets have it.
 * While that leaves rows alike, any other shared column that tells them apart is added: a seed, an
 * id, a date. Undefined if the sheets do not describe the same configs.
 */
export function keysOf(left: DescribedSheet, right: DescribedSheet): Keys | undefined {
  const rightNames = new Map([...right.meanings.keys()].map((name) => [idOf(name), name]));
  // pandas' index is only the position again.
  const isShared = (name: string) => rightNames.has(idOf(name)) && name !== 'column 1';
  const shared = [...left.meanings.keys()].filter(isShared).map((name) => {
    const [meaning, other] = [left.meanings.get(name)!, rightNames.get(idOf(name))!];
    const keys = { names: [name], left: valuesOf(left, name), right: valuesOf(right, other) };
    const meanings = [meaning, right.meanings.get(other)!];
    // A label, such as an id, is a key only if the two sheets draw it from the same stock.
    const isForeign = meaning.likelyKind === 'label' && matchCount(keys) === 0;
    const isFirm = meanings.every((each) => identifies(name, each)) && !isForeign;
    return { keys, isFirm, isResult: meaning.likelyKind === 'metric' };
  });

  const none = { names: [], left: rowsOf(left).map(() => ''), right: rowsOf(right).map(() => '') };
  let keys = shared.flatMap((each) => (each.isFirm ? each.keys : [])).reduce<Keys>(both, none);
  for (const { keys: other, isFirm, isResult } of shared) {
    if (isFirm || (keys.names.length > 0 && isUnique(keys.left) && isUnique(keys.right))) continue;
    const finer = both(keys, other);
    const tellsMore = (['left', 'right'] as const).some(
      (side) => new Set(finer[side]).size > new Set(keys[side]).size,
    );
    const isKept = matchCount(finer) > (isResult ? matchCount(keys) - 1 : matchCount(keys) / 2);
    if (tellsMore && isKept && matchCount(finer) > 0) keys = finer;
  }
  if (keys.names.length === 0 || !namesConfigs(keys) || spellApart(keys)) return undefined;
  // What is the same on every row, such as the machine, is no part of how they were matched.
  const isConstant = (each: Keys) =>
    [each.left, each.right].every((side) => side.every((key) => key === each.left[0]));
  if (isConstant(keys)) return measureTheSame(left, right) ? undefined : keys;
  const constants = shared.flatMap((each) => (isConstant(each.keys) ? each.keys.names : []));
  return { ...keys, names: keys.names.filter((name) => !constants.includes(name)) };
}

/** As `qps` and `hnsw.4.qps` do: these are other runs on the same machine, in another layout. */
function measureTheSame(...sheets: DescribedSheet[]): boolean {
  const [one, other] = sheets.map(({ meanings }) =>
    [...meanings].flatMap(([name, { likelyKind }]) => {
      const { broadKind, statistic, key } = parseName(name.slice(name.lastIndexOf('.') + 1));
      return likelyKind === 'metric' && broadKind === 'metric' && !statistic ? key : [];
    }),
  );
  return one!.some((key) => other!.includes(key));
}

function identifies(name: string, { likelyKind, facts }: Prior): boolean {
  if (likelyKind === 'metric' || /^(file|table)$/.test(name)) return false;
  const known = facts.kind ?? parseName(name).sort;
  return known ? isChosen({ kind: known }) : likelyKind === 'setting';
}

function valuesOf(sheet: DescribedSheet, name: string): string[] {
  return rowsOf(sheet).map(comparablesOf(sheet.columns.get(name)!));
}

function both(a: Keys, b: Keys): Keys {
  return {
    names: [...a.names, ...b.names],
    left: a.left.map((key, row) => `${key}\n${b.left[row]}`),
    right: a.right.map((key, row) => `${key}\n${b.right[row]}`),
  };
}

/** How many rows have a match, on the side where fewer have. */
function matchCount({ left, right }: Keys): number {
  const [inLeft, inRight] = [new Set(left), new Set(right)];
  return Math.min(
    left.filter((key) => inRight.has(key)).length,
    right.filter((key) => inLeft.has(key)).length,
  );
}

function isUnique(values: readonly string[]): boolean {
  return new Set(values).size === values.length;
}

/** A key must name a config on at least one side, or else list the same runs on both. */
function namesConfigs({ names, left, right }: Keys): boolean {
  if (isUnique(right)) return true;
  const isSameRuns = left.length === right.length && new Set(left).size > left.length / 4;
  // Sharing only a folder, or many rows to a config, it is a log of requests or steps.
  const isByPath = names.every((name) => /^(folder$|file($|\.))/.test(name));
  const isDetail = right.length > (isByPath ? 1 : MOST_MATCHES) * new Set(right).size;
  return !isDetail && (isUnique(left) || isSameRuns);
}

const MOST_SPELLINGS = 20;

/** Whether what one side lacks, the other has under a longer name: `bf16` and `bf16-base`. A join would halve that config. */
function spellApart({ left, right }: Keys): boolean {
  const [inLeft, inRight] = [new Set(left), new Set(right)];
  if (inLeft.size !== inRight.size || inLeft.size > MOST_SPELLINGS) return false;
  const lacking = [...inLeft].filter((key) => !inRight.has(key));
  const extend = (long: string, short: string) =>
    long.startsWith(short) && /^[-_ ]\p{L}/u.test(long.slice(short.length));
  const added = [...inRight].filter((key) => !inLeft.has(key));
  return (
    added.length > 0 &&
    added.every((key) => lacking.some((other) => extend(key, other) || extend(other, key)))
  );
}
