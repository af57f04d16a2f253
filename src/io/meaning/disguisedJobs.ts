import { extent } from 'd3-array';
import { varies } from '../../engine/format';
import { isChosen, isPath } from '../../engine/meaning';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { isRateUnit } from '../read/cells/unitSpellings';
import { Design } from './Design';
import { effectsOf, isNoise, resultsAmong, swayOf, worsening } from './effects';
import { parseName } from './parseName';
import { fewValuesOf, looksPicked } from './values';
import { isSpeed, listsWeights } from './workloads';
import * as terms from './terms';

/**
 * Jobs under the name of a rival or a setting. The name speaks against the cells here, so several
 * signs must agree, and even then the column is only asked about.
 */

const [SPAN_OF_TIMES, SPAN_OF_SIZES] = [100, 50];

export function findDisguisedJob(columns: readonly Column[]): Column | undefined {
  const varied = columns.filter((each) => isChosen(each) && !isPath(each) && varies(each));
  const results = resultsAmong(columns).filter(varies);
  return varied.find((column) => {
    const isOpen = column.kind === 'setting' || column.kind === 'name';
    if (!isOpen || column.role || column.sources?.kind === 'tool' || column.clue === 'steps')
      return false;
    if (column.type === 'text') return isInput(column, results, columns);
    if (varied.length === 1 && isSize(column, columns)) return true;
    return [isLengthOfRun, isCutOff, isMix].some((test) => test(column, results, columns));
  });
}

/** A search for more neighbours is another job, and its recall another figure. A classifier's `k` is tuned. */
function isCutOff({ name }: NumberColumn, results: readonly NumberColumn[]): boolean {
  if (!terms.CUT_OFF.test(parseName(name).key)) return false;
  const has = (term: RegExp) => results.some((each) => term.test(parseName(each.name).key));
  return has(terms.OF_SEARCH) && !has(terms.OF_CLASSIFIER) && results.some(isSpeed);
}

/** Two shares that make a whole, and that change a speed, say what the traffic was made of. */
function isMix(column: NumberColumn, _: unknown, columns: readonly Column[]): boolean {
  const next = columns[columns.indexOf(column) + 1];
  if (next?.type !== 'number' || next.kind !== 'setting') return false;
  const addUpTo = (whole: number) =>
    column.values.every((share, row) => Math.abs(share + next.values[row]! - whole) < 1e-6);
  if (![1, 100].some(addUpTo)) return false;
  const { configs } = new Design(column, columns).apartFromFollowers();
  return effectsOf(column, columns, configs).some((each) => isSpeed(each.result) && !isNoise(each));
}

function spanOf({ values }: NumberColumn): number {
  const [least = 0, most = 0] = extent(values);
  return least > 0 ? most / least : 0;
}

/** A `model` may be a mesh or a puzzle. Then nothing scores it, and its times span decades. */
function isInput(
  column: TextColumn,
  results: readonly NumberColumn[],
  columns: readonly Column[],
): boolean {
  if (!terms.RIVAL_OR_INPUT.test(parseName(column.name).bare) || listsWeights(column)) return false;
  const isOfNetwork = (result: NumberColumn) =>
    terms.OF_NETWORKS.test(parseName(result.name).key) ||
    (result.better === 'max' && !isSpeed(result));
  const speeds = results.filter(isSpeed);
  if (speeds.length === 0 || results.some(isOfNetwork)) return false;
  const { configs } = new Design(column, columns).apartFromFollowers();
  return speeds.every((speed) => swayOf(speed, column, configs) > SPAN_OF_TIMES);
}

/** Nothing gains by it, and a time grows in step with it, as it does with the amount of work. */
function isSize(column: NumberColumn, columns: readonly Column[]): boolean {
  const values = fewValuesOf(column) ?? [];
  // A batch is slower by design, and so is a longer wait.
  if (isTimeUnit(column.unit) || terms.BATCH.test(parseName(column.name).key)) return false;
  if (values.length < 3 || !looksPicked(values)) return false;
  const { configs } = new Design(column, columns);
  const effects = effectsOf(column, columns, configs);
  if (effects.some((each) => each.result.better && worsening(each) < 0.9)) return false;
  // Where a file names neither its rows nor its figures, their growth is all there is to go by.
  const unnamed = effects.filter(({ result, growth }) => !result.better && growth > 1);
  if (column.kind === 'name') return 2 * unnamed.length > effects.length && spanOf(column) >= 4;
  // A rate that holds up shows a load, under which each request only waits its turn.
  if (effects.some(({ result, growth }) => result.better === 'max' && growth > 0.5)) return false;
  const [own] = effectsOf(column, [{ ...column, kind: 'metric' }], configs);
  const keepsStep = effects.some(
    (each) => isSpeed(each.result) && each.agreement > 0.8 && worsening(each) > own!.growth / 2,
  );
  return keepsStep && spanOf(column) >= SPAN_OF_SIZES;
}

/** A time that each config ran for, since a count divided by it gives a rate. */
function isLengthOfRun(
  column: NumberColumn,
  results: readonly NumberColumn[],
  columns: readonly Column[],
): boolean {
  if (!isTimeUnit(column.unit) || new Design(column, columns).follows) return false;
  const gives = (count: NumberColumn, rate: NumberColumn) => {
    const values = column.values.map((time, row) => count.values[row]! / time / rate.values[row]!);
    return Math.abs(spanOf({ ...column, values }) - 1) < 0.02;
  };
  const rates = results.filter(({ unit }) => isRateUnit(unit));
  return results.some((count) => !count.unit && rates.some((rate) => gives(count, rate)));
}
