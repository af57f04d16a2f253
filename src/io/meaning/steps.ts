import { maxIndex, pairs } from 'd3-array';
import { varies } from '../../engine/format';
import { isChosen, withMeaning } from '../../engine/meaning';
import type { Partition } from '../../engine/partition';
import { cellsOf, isNumberColumn, textColumn } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';
import { withDerived } from './derived';
import { Design, sizesOf } from './Design';
import { drifts, effectsOf, isTrend } from './effects';
import { parseName } from './parseName';
import { CLOCK, ROUND, STEP, STEP_OR_SETTING } from './terms';
import { countsUp } from './values';

/**
 * A log has a row for each step of a run, and those rows are no configs. Among several runs, each
 * competes with its last step. Steps that change nothing are repeats, and a lone run is doubted.
 */
export function withSteps(columns: readonly Column[]): readonly Column[] {
  for (const column of columns.filter(isNumberColumn)) {
    const { bare } = parseName(column.name);
    // A vague counter that is still a repeat or an id has shown no trend.
    const isVague = ROUND.test(bare) && (column.kind === 'repeat' || column.kind === 'label');
    const isStep = STEP.test(bare) && !isVague && !column.role && column.kind !== 'workload';
    const isNamed = isStep || CLOCK.test(bare);
    const runs = (isNamed || isUnknownCounter(column)) && runsOf(column, columns, isStep);
    if (!runs) continue;
    const moves = effectsOf(column, columns, runs).some((each) => drifts(each) || isTrend(each));
    // A sweep counts up too, but then the results move.
    if (moves && !isNamed) continue;
    const as = (kind: Column['kind'], more?: Partial<Column>) =>
      columns.with(
        columns.indexOf(column),
        withMeaning(column, 'cells', { kind, clue: 'steps', ...more }),
      );
    if (runs.count === 1) return as('setting', { suspicion: 'steps' });
    if (!isStep || !moves) return as('repeat');
    // Seeds that stopped early, each at a step of its own, are still repeats of one config.
    const hasSeeds = columns.some(
      (each) => each.kind === 'repeat' && each.role !== 'date' && varies(each),
    );
    const isRagged = new Set(sizesOf(runs)).size > 1;
    return withDerived(as(hasSeeds && isRagged ? 'label' : 'setting'), lastSteps(column, runs));
  }
  return columns;
}

/** As a `frame` is, or the `id` of a request. */
function isUnknownCounter(column: NumberColumn): boolean {
  const isOpen =
    column.kind === 'name' || (column.kind === 'setting' && column.sources?.kind === 'cells');
  return (
    isOpen &&
    column.sources?.kind !== 'tool' &&
    column.values.length <= MOST_COUNTED &&
    countsUp(column)
  );
}

const FEWEST = { steps: 3, strides: 5, unsure: 12, ticks: 20 };
const [SAMPLED_ROWS, MOST_COUNTED] = [2000, 50_000];

/** The runs in which the column rises by even steps from its start. Undefined if it does not. */
function runsOf(column: NumberColumn, columns: readonly Column[], isStep: boolean) {
  const { values } = column;
  const rises = pairs(values.subarray(0, SAMPLED_ROWS), (a, b) => b > a);
  const isInOrder = rises.filter(Boolean).length >= (isStep ? 0.6 : 0.9) * rises.length;
  if (!varies(column) || !(isInOrder || isStep)) return undefined;
  const runs = isInOrder
    ? risingStretches(values)
    : new Design(column, columns).apartFromFollowers(({ kind }) => kind === 'repeat').runs;
  const longest = maxIndex(sizesOf(runs));
  const steps = values.filter((_, row) => runs.classOf[row] === longest).subarray(0, SAMPLED_ROWS);
  const strides = pairs(steps, (a, b) => b - a).sort((a, b) => a - b);
  const stride = strides[strides.length >> 1]!;
  const isEven =
    strides.filter((each) => Math.abs(each / stride - 1) < 0.2).length >= 0.75 * strides.length;
  const isSure = !STEP_OR_SETTING.test(parseName(column.name).bare);
  const fewest = isStep
    ? FEWEST[!isSure ? 'unsure' : stride === 1 ? 'steps' : 'strides']
    : FEWEST.ticks;
  if (!isEven || steps.length < fewest || !(stride > 0) || steps[0]! > 2 * stride) return undefined;
  // In a sweep, a time that was measured may rise evenly too.
  const changes = (other: Column) =>
    other !== column &&
    isChosen(other) &&
    cellsOf(other).some(
      (cell, row, all) =>
        runs.classOf[row] === runs.classOf[row - 1] && !Object.is(cell, all[row - 1]),
    );
  return isStep || !columns.some(changes) ? runs : undefined;
}

/** Unlike the settings, these also tell a run whose learning rate follows a schedule. */
function risingStretches(values: Float64Array): Partition {
  let count = 0;
  const classOf = new Uint32Array(values.length);
  for (let row = 0; row < values.length; row++)
    classOf[row] = values[row]! > values[row - 1]! ? count - 1 : count++;
  return { classOf, count };
}

function lastSteps({ name, values }: NumberColumn, { classOf, count }: Partition): Column {
  const lasts = new Float64Array(count);
  values.forEach((value, row) => (lasts[classOf[row]!] = value));
  const codes = classOf.map((run, row) => Number(Object.is(values[row], lasts[run])));
  const column = textColumn(`is_last_${parseName(name).bare}`, [], {
    kind: 'label',
    role: 'stage',
    stages: [{ text: 'false', stage: 'earlyStep' }],
    origin: 'computed',
    description: `Whether this ${name} is the last of its run`,
  });
  return { ...column, categories: ['false', 'true'], codes };
}
