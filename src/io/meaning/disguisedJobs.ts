import { extent, groups, pairs } from 'd3-array';
import { varies } from '../../engine/format';
import { isChosen, isPath } from '../../engine/meaning';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { isRateUnit } from '../read/cells/unitSpellings';
import { Design } from './Design';
import { effectsOf, resultsAmong, worsening } from './effects';
import { parseName } from './parseName';
import { fewValuesOf, looksPicked } from './values';
import { isSpeed, listsOtherFiles } from './workloads';
import * as terms from './terms';

/**
 * Jobs under the name of a rival or a setting. The name speaks against the cells here, so several
 * signs must agree, and even then the column is only asked about.
 */

const [SPAN_OF_TIMES, SPAN_OF_SIZES] = [20, 50];

export function findDisguisedJob(columns: readonly Column[]): Column | undefined {
  const varied = columns.filter((each) => isChosen(each) && !isPath(each) && varies(each));
  const results = resultsAmong(columns).filter(varies);
  return varied.find((column) => {
    const isOpen = column.kind === 'setting' || column.kind === 'name';
    if (!isOpen || column.role || column.sources?.kind === 'tool' || column.clue === 'steps')
      return false;
    if (column.type === 'text') return varied.length === 1 && isInputOfColumns(column, results);
    return (
      isLengthOfRun(column, results, columns) || (varied.length === 1 && isSize(column, columns))
    );
  });
}

function spanOf({ values }: NumberColumn): number {
  const [least = 0, most = 0] = extent(values);
  return least > 0 ? most / least : 0;
}

/** Files such as `a.smv` under `Model`, beside `BDD time` and `SAT time` and no score. */
function isInputOfColumns(column: TextColumn, results: readonly NumberColumn[]): boolean {
  if (!listsOtherFiles(column) || results.some((each) => each.better === 'max' && !isSpeed(each)))
    return false;
  const times = results.flatMap((result) => {
    const [, rival = '', quantity] = /^(.+)_([^_]+)$/.exec(parseName(result.name).bare) ?? [];
    const isRival = rival && !result.statistic && !terms.PART_OF_RUN.test(rival);
    return isRival && isSpeed(result) && spanOf(result) > SPAN_OF_TIMES
      ? { quantity, values: result.values }
      : [];
  });
  // A model is slower on one device than on another throughout, while solvers take turns to lead.
  const leads = (one: Float64Array, other: Float64Array) =>
    one.some((time, row) => time < other[row]!);
  return groups(times, ({ quantity }) => quantity).some(([, alike]) =>
    pairs(alike).some(([a, b]) => leads(a.values, b.values) && leads(b.values, a.values)),
  );
}

/** Nothing gains by it, and a time grows in step with it, as it does with the amount of work. */
function isSize(column: NumberColumn, columns: readonly Column[]): boolean {
  const values = fewValuesOf(column) ?? [];
  if (values.length < 3 || !looksPicked(values) || terms.BATCH.test(parseName(column.name).key))
    return false;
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
