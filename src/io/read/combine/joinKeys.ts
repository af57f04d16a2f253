import { isChosen } from '../../../engine/meaning';
import { parseName } from '../../meaning/parseName';
import type { DescribedSheet, Prior } from '../../meaning/priors';
import { rowsOf } from '../sheet';
import { comparablesOf, idOf } from './families';
import type { JoinedSheet } from './JoinedSheet';
import { Keys } from './Keys';

const MOST_MATCHES = 16;

/**
 * The key is what identifies a config, its condition and its load, as far as both sheets have it.
 * While that leaves rows alike, any other shared column that tells them apart is added: a seed, an
 * id, a date. Undefined if the sheets do not describe the same configs.
 */
export function keysOf(
  left: JoinedSheet,
  right: DescribedSheet,
): { keys: Keys; names: readonly string[] } | undefined {
  const rightNames = new Map([...right.meanings.keys()].map((name) => [idOf(name), name]));
  // pandas' index is only the position again.
  const names = left.namesWithIds(rightNames.keys()).filter((name) => name !== 'column 1');
  const shared = names.map((name) => {
    const [meaning, other] = [left.meanings.get(name)!, rightNames.get(idOf(name))!];
    const keys = Keys.of([name], valuesOf(left, name), valuesOf(right, other));
    const meanings = [meaning, right.meanings.get(other)!];
    // A label, such as an id, is a key only if the two sheets draw it from the same stock.
    const isForeign = meaning.likelyKind === 'label' && keys.matchCount === 0;
    const isFirm = meanings.every((each) => identifies(name, each)) && !isForeign;
    return { name, keys, isFirm, isResult: meaning.likelyKind === 'metric' };
  });

  const [first, ...firm] = shared.flatMap((each) => (each.isFirm ? each.keys : []));
  const blanks = (sheet: DescribedSheet) => rowsOf(sheet).map(() => '');
  let keys = firm.reduce((a, b) => a.and(b), first ?? Keys.of([], blanks(left), blanks(right)));
  for (const { keys: other, isFirm, isResult } of shared) {
    if (isFirm || (keys.names.length > 0 && keys.left.isUnique && keys.right.isUnique)) continue;
    const finer = keys.and(other);
    const tellsMore =
      finer.left.keyCount > keys.left.keyCount || finer.right.keyCount > keys.right.keyCount;
    const isKept = finer.matchCount > (isResult ? keys.matchCount - 1 : keys.matchCount / 2);
    if (tellsMore && isKept && finer.matchCount > 0) keys = finer;
  }
  if (keys.names.length === 0 || !namesConfigs(keys) || spellApart(keys)) return undefined;
  if (keys.isConstant) return measureTheSame(left, right) ? undefined : { keys, names: keys.names };
  // What is the same on every row, such as the machine, is no part of how they were matched.
  const constants = shared.flatMap((each) => (each.keys.isConstant ? each.name : []));
  return { keys, names: keys.names.filter((name) => !constants.includes(name)) };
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

/** A key must name a config on at least one side, or else list the same runs on both. */
function namesConfigs({ names, left, right }: Keys): boolean {
  if (right.isUnique) return true;
  const [leftRows, rightRows] = [left.classOf.length, right.classOf.length];
  const isSameRuns = leftRows === rightRows && left.keyCount > leftRows / 4;
  // Sharing only a folder, or many rows to a config, it is a log of requests or steps.
  const isByPath = names.every((name) => /^(folder$|file($|\.))/.test(name));
  const isDetail = rightRows > (isByPath ? 1 : MOST_MATCHES) * right.keyCount;
  return !isDetail && (left.isUnique || isSameRuns);
}

const MOST_SPELLINGS = 20;

/** Whether what one side lacks, the other has under a longer name: `bf16` and `bf16-base`. A join would halve that config. */
function spellApart(keys: Keys): boolean {
  const { keyCount } = keys.left;
  if (keyCount !== keys.right.keyCount || keyCount > MOST_SPELLINGS) return false;
  const [lacking, added] = [keys.textsOnlyIn('left'), keys.textsOnlyIn('right')];
  const extend = (long: string, short: string) =>
    long.startsWith(short) && /^[-_ ]\p{L}/u.test(long.slice(short.length));
  return (
    added.length > 0 &&
    added.every((key) => lacking.some((other) => extend(key, other) || extend(other, key)))
  );
}
