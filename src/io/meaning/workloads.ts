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

const MOST_VALUES = 2000;
const DATA_FILE =
  /\.(mp[34]|wav|flac|avi|mov|jpe?g|png|bmp|pdf|txt|csv|jsonl?|xml|sql|dat|in|cnf|mtx|tsp|gr|fa|fast[aq]|hdf5|parquet|pcap)$/i;
/** Weights, programs and their options, which are what competes. */
const RIVAL_FILE =
  /^(onnx|ort|gguf|ggml|pte?|pth|ckpt|safetensors|bin|tflite|lite|pb|keras|hdf|engine|plan|trt|ml\w+|torchscript|pkl|joblib|npz|model|weights|param|xml|rknn|hef|dlc|om|nemo|llamafile|c|cc|cpp|cu|rs|go|java|jar|py|jl|[mc]?[jt]s|sh|exe|out|so|dll|wasm|ya?ml|json|toml|ini|cfg|conf|ai|com|io|net|org)$/i;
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

/** Whether all its values are files of one type, and no type that a rival is kept in. */
export function listsOtherFiles({ categories }: TextColumn): boolean {
  const types = new Set(categories.map((text) => /\w\.([a-z]{2,})$/.exec(text)?.[1]));
  const [type] = types;
  return types.size === 1 && type !== undefined && !RIVAL_FILE.test(type);
}

export function namesProblemSize({ name }: Column): boolean {
  const { key, bare } = parseName(name);
  return terms.PROBLEM_SIZE.test(key) || terms.PROBLEM_SIZE.test(bare);
}

export function namesRivals({ name }: Column): boolean {
  return terms.RIVAL.test(parseName(name).bare);
}

export function isSpeed({ name, unit, better }: NumberColumn): boolean {
  const isNamed = terms.SPEED.test(parseName(name).key);
  return better !== undefined && (unit ? isTimeUnit(unit) || isRateUnit(unit) || isNamed : isNamed);
}
