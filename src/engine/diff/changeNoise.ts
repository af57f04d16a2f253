/** The noise of a config's change from one table to the next. */
import { isChosen } from '../meaning';
import { memoizeLast, memoizePer } from '../memoize';
import { derivationOf, passedOn } from '../noise/derivation';
import { betterHalf, evidenceOf } from '../noise/evidence';
import type { Evidence, Reading, Sign } from '../noise/evidence';
import { medianInPlace } from '../noise/median';
import { moderate } from '../noise/moderate';
import { errorBeside, errorBetween, measuredNoise } from '../noise/noiseModel';
import type { Noise } from '../noise/noiseModel';
import { centreOf, errorShare, runsAt, seedsAt, sizeOf, spreadOf } from '../noise/runs';
import { narrower, NO_SCATTER, scaled } from '../noise/scatter';
import type { Scatter } from '../noise/scatter';
import { findColumn, getNumberColumn, isNumberColumn } from '../table';
import type { NumberColumn, Repeats } from '../table';
import type { Match } from './matchConfigs';

/** One column of both tables. Each function takes a row of the old one. */
export interface ChangeNoise {
  /** Whether any config's change can have a known noise. */
  readonly isKnown: () => boolean;
  /** For a limit that follows from the old figure, whose noise then counts too. */
  readonly againstOld: (row: number) => Evidence;
  /** For a fixed limit. */
  readonly againstBudget: (row: number) => Evidence;
  /** The standard error by which the old figure may have been luckier than its rivals'. */
  readonly luckBefore: (row: number) => number;
  /** Of the runs that share a seed or a number. */
  readonly paired: (row: number) => Paired | null;
}

interface Paired {
  readonly change: number;
  readonly error: Scatter;
  /** Whether every run of both tables is in a pair. */
  readonly isWhole: boolean;
}

export const changeNoiseOf = memoizePer((match: Match) => {
  const ofColumn = memoizePer((column: NumberColumn) => changeNoise(match, column));
  return (name: string): ChangeNoise => ofColumn(getNumberColumn(match.after, name));
});

function changeNoise(match: Match, now: NumberColumn): ChangeNoise {
  const { before, after, rowNow } = match;
  const { name } = now;
  const found = findColumn(before, name);
  // Only the new table may have a count of lost requests.
  const old = isNumberColumn(found) ? found : null;
  const [oldModel, newModel] = [measuredNoise(before), measuredNoise(after)];
  const [oldNoise, newNoise] = [old && oldModel.ofRows(name), newModel.ofRows(name)];
  const moves = memoizeLast(() => (old && !isChosen(now) ? movesOf(match, old, now) : null));
  const pairs = memoizeLast(() => old && pairsOf(match, old, now));
  // Where the noise is not that of the repeats, as when the file states it, pairs would miss it.
  const paired = (row: number) =>
    newNoise(rowNow[row]!).source === 'repeats' ? (pairs()?.(row) ?? null) : null;

  /** Both figures, with the noise of a single run taken from the others' moves if need be. */
  function sidesOf(row: number) {
    const is = newNoise(rowNow[row]!);
    const was = oldNoise?.(row) ?? { ...is, source: 'unknown', error: NO_SCATTER };
    const known = [is, was].find(({ source }) => source !== 'unknown');
    const moved = known ? null : moves()?.(row);
    const source: Evidence['source'] = known?.source ?? (moved ? 'moves' : 'unknown');
    if (!moved) return { was, is, source };
    // Both sides rest on the one estimate, so each has half of its degrees of freedom.
    const side = (noise: Noise): Noise => {
      const error = { sd: (moved.sd * Math.abs(noise.value)) / Math.SQRT2, df: moved.df / 2 };
      return { ...noise, source: 'others', error, unshared: error };
    };
    return { was: side(was), is: side(is), source };
  }

  return {
    paired,
    isKnown: memoizeLast(
      () => newModel.isKnownFor(name) || (!!old && oldModel.isKnownFor(name)) || !!moves(),
    ),
    againstOld(row) {
      const { was, is, source } = sidesOf(row);
      const from = typicalRun(was, old?.repeats, row);
      const to = typicalRun(is, now.repeats, rowNow[row]!);
      const { figures } = evidenceOf(is, is.error, now.repeats, rowNow[row]!);
      const beside = (figure: Noise): Reading => ({
        value: was.value + figure.value - from.value,
        error: errorBetween(from, figure),
      });
      const pair = paired(row);
      const readings = (sign: Sign) => [
        beside(to),
        ...(pair ? [{ value: was.value + pair.change, error: pair.error }] : []),
        ...betterHalf(figures, sign).map((half) => beside({ ...to, ...half })),
      ];
      return { source, runs: is.runs, figures, readings };
    },
    againstBudget(row) {
      const { was, is, source } = sidesOf(row);
      const own = errorBeside(is, was);
      const pair = paired(row);
      // What a seed did to the old figure too is no reason why the new one no longer fits.
      const error = narrower(
        source === 'moves' ? { ...own, df: 2 * own.df } : own,
        pair?.isWhole ? pair.error : null,
      );
      return { ...evidenceOf(is, error, now.repeats, rowNow[row]!), source };
    },
    luckBefore(row) {
      const own = oldNoise?.(row);
      if (own && own.source !== 'unknown') return own.unshared.sd;
      if (rowNow[row]! < 0) return 0;
      const { was, is } = sidesOf(row);
      return errorBeside(was, is).sd;
    },
  };
}

/** The worst of more runs is worse for that alone, so it is the runs' mean that is compared. */
function typicalRun(noise: Noise, repeats: Repeats | undefined, row: number): Noise {
  if (repeats?.rule !== 'worst' || noise.source !== 'repeats') return noise;
  const ratio = errorShare(noise.runs, 'mean') / errorShare(noise.runs, 'worst');
  const value = centreOf(runsAt(repeats, row), 'mean');
  return { ...noise, value, error: scaled(noise.error, ratio) };
}

function pairsOf(match: Match, old: NumberColumn, now: NumberColumn): ChangeNoise['paired'] | null {
  const { before, after, rowNow } = match;
  const derivation = derivationOf(after, now);
  if (derivation) {
    const inputs = derivation.inputs.map((name) => getNumberColumn(after, name));
    const errorsOf = inputs.map(({ name, repeats }) => {
      const { paired } = changeNoiseOf(match)(name);
      const isExact = !repeats && !measuredNoise(after).isKnownFor(name);
      return (row: number) => {
        const pair = paired(row);
        return pair?.isWhole ? pair.error : isExact ? NO_SCATTER : null;
      };
    });
    return (row) => {
      const other = rowNow[row]!;
      const errors = errorsOf.map((errorOf) => errorOf(row));
      if (errors.includes(null) || errors.every((error) => error === NO_SCATTER)) return null;
      const values = inputs.map((input) => input.values[other]!);
      const error = passedOn(derivation, other, values, errors as Scatter[]);
      return { change: now.values[other]! - old.values[row]!, error, isWhole: true };
    };
  }
  const [was, is] = [old.repeats, now.repeats];
  if (!was?.seeds || !is?.seeds) return null;
  const codeNow = new Map(is.seeds.names.map((name, code) => [name, code]));
  const codesNow = was.seeds.names.map((name) => codeNow.get(name) ?? -1);
  const rule = is.rule === 'median' ? is.rule : 'mean';

  /** The change of the pairs, and the spread of one pair's as a share of `size`, where there is one. */
  function measure(row: number) {
    const other = rowNow[row]!;
    if (other < 0) return null;
    const [oldRuns, newRuns] = [runsAt(was!, row), runsAt(is!, other)];
    const newSeeds = seedsAt(is!, other)!;
    const [from, to, partners]: [number[], number[], number[]] = [[], [], []];
    for (let at = 0; at < oldRuns.length; at++) {
      const partner = newSeeds.indexOf(codesNow[was!.seeds!.codes[was!.starts[row]! + at]!]!);
      if (partner < 0) continue;
      if (partners.includes(partner)) return null;
      partners.push(partner);
      from.push(oldRuns[at]!);
      to.push(newRuns[partner]!);
    }
    if (partners.length < 2) return null;
    const [oldSize, newSize] = [sizeOf(from, rule), sizeOf(to, rule)];
    const size = Math.sqrt(oldSize * newSize);
    const steps = to.map((run, at) =>
      size ? run / newSize - from[at]! / oldSize : run - from[at]!,
    );
    return {
      change: centreOf(to, rule) - centreOf(from, rule),
      spread: spreadOf(steps, rule)!,
      size,
      count: partners.length,
      isWhole: partners.length === Math.max(oldRuns.length, newRuns.length),
    };
  }
  const moderated = moderate(before.rowCount, (row) => {
    const own = measure(row);
    return own?.size ? own.spread : null;
  });
  return (row) => {
    const own = measure(row);
    if (!own) return null;
    const spread = own.size ? scaled(moderated(row)!, own.size) : own.spread;
    const { change, isWhole, count } = own;
    return { change, isWhole, error: scaled(spread, errorShare(count, rule)) };
  };
}

const FEWEST_OTHERS = 5;
/** A move this many median distances from the usual one is a change, and no noise. */
const MOST_DISTANCES = 8;

/**
 * With single runs: the standard deviation of the other configs' relative moves. It is taken around
 * their mean, since a loss that all of them share is a regression.
 */
function movesOf({ before, after, rowNow }: Match, old: NumberColumn, now: NumberColumn) {
  const moves = new Float64Array(before.rowCount);
  const measured: number[] = [];
  for (let row = 0; row < moves.length; row++) {
    const hasFailed = before.failures.has(row) || after.failures.has(rowNow[row]!);
    moves[row] = hasFailed ? NaN : Math.log(now.values[rowNow[row]!]! / old.values[row]!);
    if (Number.isFinite(moves[row])) measured.push(moves[row]!);
  }
  if (measured.length <= FEWEST_OTHERS) return null;
  const usual = medianInPlace(measured.slice());
  const reach = MOST_DISTANCES * medianInPlace(measured.map((move) => Math.abs(move - usual)));
  const isNoise = (move: number) => Math.abs(move - usual) <= reach;
  let [count, sum, squares] = [0, 0, 0];
  for (const move of measured) {
    if (!isNoise(move)) continue;
    count++;
    sum += move - usual;
    squares += (move - usual) ** 2;
  }
  return (row: number): Scatter => {
    const own = isNoise(moves[row]!) ? moves[row]! - usual : null;
    const others = count - Number(own !== null);
    const spread = squares - (own ?? 0) ** 2 - (sum - (own ?? 0)) ** 2 / others;
    return { sd: Math.sqrt(Math.max(0, spread) / (others - 1)), df: others - 1 };
  };
}
