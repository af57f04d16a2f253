import { memoizePer } from '../memoize';
import { allRows, keepRows } from '../partition';
import type { Repeats } from '../table';
import { moderate } from './moderate';
import { centreOf, runsAt, sizeOf, spreadOf } from './runs';
import { narrower, scaled } from './scatter';
import type { Scatter } from './scatter';

/** The standard deviation of one run of a config, in the column's unit. */
interface RunNoise {
  readonly whole: Scatter;
  /** Less what a seed or a run's number does to every config alike, as a warm-up does. */
  readonly unshared: Scatter;
}

/** For each config, from its own runs and those of all the others. Null where they cannot tell. */
export const repeatNoise = memoizePer((repeats: Repeats) => {
  const { rule, counts } = repeats;
  const sizes = new Float64Array(counts.length).map((_, at) => sizeOf(runsAt(repeats, at), rule));
  const whole = moderate(counts.length, (config) => {
    const own = sizes[config]! > 0 ? spreadOf(runsAt(repeats, config), rule) : null;
    return own && scaled(own, 1 / sizes[config]!);
  });
  const unshared = repeats.seeds && moderate(counts.length, spreadsBesideSeeds(repeats, sizes));
  return (config: number): RunNoise | null => {
    const size = sizes[config]!;
    const relative = size > 0 ? whole(config) : null;
    if (!relative) {
      const own = spreadOf(runsAt(repeats, config), rule);
      return own && { whole: own, unshared: own };
    }
    // A config that ran once may have had any seed's luck.
    const rest = counts[config]! > 1 ? unshared?.(config) : null;
    return {
      whole: scaled(relative, size),
      unshared: scaled(narrower(relative, rest ?? null), size),
    };
  };
});

/** A config's relative spread, once each seed's mean effect on all the configs is taken out. */
function spreadsBesideSeeds(repeats: Repeats, sizes: Float64Array) {
  const { rule, figures, starts, counts, seeds } = repeats;
  const { codes, names } = seeds!;
  const configs = keepRows(allRows(counts.length), (at) => sizes[at] !== 0 && counts[at]! > 1);
  const uses = new Uint32Array(names.length);
  // By run, how far it is from its config's centre, as a share of the size.
  const shares = new Float64Array(figures.length);
  for (const config of configs) {
    const centre = centreOf(runsAt(repeats, config), rule);
    for (let run = starts[config]!, end = run + counts[config]!; run < end; run++) {
      shares[run] = (figures[run]! - centre) / sizes[config]!;
      uses[codes[run]!]!++;
    }
  }
  let effects = new Float64Array(names.length);
  /** Gives `visit` each run of the config with its offset from a config that had every seed. */
  const eachOffset = (config: number, visit: (offset: number, seed: number) => void) => {
    const [start, count] = [starts[config]!, counts[config]!];
    let lift = 0;
    for (let run = start; run < start + count; run++) lift += effects[codes[run]!]! / count;
    for (let run = start; run < start + count; run++)
      visit(shares[run]! * (1 + lift) + lift, codes[run]!);
  };
  // A config that lacks a seed lacks its effect in its own mean, which later passes allow for.
  const passes = counts.every((count) => count === effects.length) ? 1 : 3;
  for (let pass = 0; pass < passes; pass++) {
    const sums = new Float64Array(effects.length);
    for (const config of configs) eachOffset(config, (offset, seed) => (sums[seed]! += offset));
    effects = sums.map((sum, seed) => sum / uses[seed]!);
  }
  return (config: number): Scatter | null => {
    if (sizes[config] === 0 || counts[config]! < 2) return null;
    const rests = Array<number>(counts[config]!);
    // Each run is part of its own seed's mean, which takes that share of its freedom.
    let [free, at] = [0, 0];
    eachOffset(config, (offset, seed) => {
      rests[at++] = offset - effects[seed]!;
      free = free + 1 - 1 / uses[seed]!;
    });
    free /= rests.length;
    const { sd, df } = spreadOf(rests, rule)!;
    return free > 0 ? { sd: sd / Math.sqrt(free), df: df * free } : null;
  };
}
