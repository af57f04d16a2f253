import { groups, pairs } from 'd3-array';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { isRateUnit } from '../read/cells/unitSpellings';
import { parseName } from './parseName';
import { keyOf } from './words';
import * as terms from './terms';

/**
 * A table often runs each rival on several inputs. If those are taken for a setting, the pick is
 * whichever rival had the easiest input, so both the name and the cells are searched for a sign.
 */

const [MOST_VALUES, MOST_NAMES, LONGEST_NAME] = [2000, 200, 300];
const DATA_FILE =
  /\.(mp[34]|wav|flac|avi|mov|jpe?g|png|bmp|pdf|txt|csv|jsonl?|xml|sql|dat|in|cnf|mtx|tsp|gr|fa|fast[aq]|hdf5|parquet|pcap)$/i;
const WEIGHTS = /\.(onnx|gguf|pt[eh]?|safetensors|bin|tflite|engine|plan|ml\w+)$|\d[bm]\b/i;
const SENTENCE = /^\p{Lu}\S*( \S+){2,}[.?]$/u;

/** Whether the column seems to say what was run on, and not what was run. */
export function holdsInputs({ name, categories }: TextColumn): boolean {
  const { bare } = parseName(name);
  if (categories.length > MOST_VALUES || terms.RIVAL.test(bare)) return false;
  if (terms.INPUT.test(bare) || (bare.includes('_') && terms.PROBLEM_SIZE.test(bare))) return true;
  const texts = categories.filter(Boolean);
  const kindOf = (text: string) =>
    /[=(]/.test(text) ? undefined : terms.KIND_OF_INPUT.exec(keyOf(text))?.[2];
  const isMostly = (test: (text: string) => boolean) =>
    texts.length > 1 && texts.filter(test).length > (2 / 3) * texts.length;
  return (
    isMostly((text) => DATA_FILE.test(text)) ||
    isMostly((text) => SENTENCE.test(text)) ||
    (isMostly((text) => kindOf(text) !== undefined) && new Set(texts.map(kindOf)).size > 1)
  );
}

/** Whether it has a file of weights, or a count of them such as `7B`. */
export function listsWeights({ categories }: TextColumn): boolean {
  return categories.some((text) => WEIGHTS.test(text));
}

const BETWEEN_WORDS = [/[^\p{L}\d]+/u, /[^\p{L}\d]+|(?<=\p{L})(?=\p{Lu}\p{Ll})/u];

/** Whether two of its words swap places in several names, as they do where each rival has each job. */
export function joinsTwoNames({ categories }: TextColumn): boolean {
  return BETWEEN_WORDS.some((between) => {
    const gaps = categories.slice(0, MOST_NAMES).flatMap((name) => {
      const words = name.slice(0, LONGEST_NAME).split(between);
      return words.map((word, at) => ({ word, around: words.with(at, '*').join() }));
    });
    const swaps = groups(gaps, ({ around }) => around).flatMap(([, alike]) =>
      pairs(alike.map(({ word }) => word).sort(), (a, b) => `${a} ${b}`),
    );
    return new Set(swaps).size < swaps.length;
  });
}

export function namesProblemSize({ name }: Column): boolean {
  const { key, bare } = parseName(name);
  return terms.PROBLEM_SIZE.test(key) || terms.PROBLEM_SIZE.test(bare);
}

export function namesRivals({ name, kind }: Column): boolean {
  return kind !== 'metric' && terms.RIVAL.test(parseName(name).bare);
}

export function isSpeed({ name, unit, better }: NumberColumn): boolean {
  const isNamed = terms.SPEED.test(parseName(name).key);
  return better !== undefined && (unit ? isTimeUnit(unit) || isRateUnit(unit) || isNamed : isNamed);
}
