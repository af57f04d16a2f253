import { range } from 'd3-array';
import { varies } from '../../engine/format';
import { isChosen, isPath, withMeaning } from '../../engine/meaning';
import type { Clue, Kind } from '../../engine/meaning';
import { allRows, keepRows } from '../../engine/partition';
import { cellsOf, cellText, isNumberColumn, lengthOf, metricsOf } from '../../engine/table';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { isOrigin } from '../profiles/profile';
import { isRateUnit } from '../read/cells/unitSpellings';
import { Design, namesEachRow, NEARLY_CROSSED, sizesOf } from './Design';
import { effectsOf, isNoise, isTrend } from './effects';
import { parseName } from './parseName';
import { Passes } from './Passes';
import type { Prior } from './priors';
import {
  countsUp,
  fewValuesOf,
  isCounting,
  isLadder,
  isPowerOfTwo,
  isRound,
  looksPicked,
} from './values';
import { holdsInputs, isSpeed, namesProblemSize, namesRivals } from './workloads';
import * as terms from './terms';

/**
 * Corrects the kinds that names suggested, by how each column's cells lie against the others. That
 * holds in any language. Where the cells leave a doubt, the kind that keeps rows apart is taken:
 * repeats that stay apart cost a little precision, while configs that are pooled give a wrong pick.
 */

type Finding = readonly [Kind, Clue] | undefined;

interface Case<C extends Column> {
  readonly column: C;
  readonly columns: readonly Column[];
  /** Takes a pass over the rows, so it is asked for last. */
  readonly design: () => Design;
  /** Most files list what was chosen first. Undefined in one that does not. */
  readonly place: 'settings' | 'results' | undefined;
  readonly prior: Prior;
}

export function withKindsByCells(
  given: readonly Column[],
  priorOf: (name: string) => Prior,
): Column[] {
  const columns = [...given];
  const passes = new Passes(given[0] ? lengthOf(given[0]) : 0);
  const placeOf = layoutOf(given);
  const examine = <C extends Column>(
    order: readonly number[],
    applies: (column: Column) => column is C,
    rule: (found: Case<C>) => Finding,
  ) => {
    for (const at of order) {
      const column = columns[at]!;
      const prior = priorOf(column.name);
      const isOpen = prior.facts.kind !== column.kind && !FINAL_CLUES.includes(column.clue);
      if (!isOpen || isPath(column) || !applies(column)) continue;
      let design: Design | undefined;
      const finding = rule({
        column,
        columns,
        design: () => (design ??= new Design(column, columns, passes)),
        place: placeOf(at),
        prior,
      });
      if (finding && finding[0] !== column.kind)
        columns[at] = withMeaning(column, 'cells', { kind: finding[0], clue: finding[1] });
    }
  };
  const forwards = range(columns.length);
  const isUnnamed = (at: number) => !priorOf(columns[at]!.name).broadKind;
  examine(forwards.slice(0, 2), isNumberColumn, findLeadingGrid);
  examine(forwards, isNumberColumn, findGivenSize);
  examine(forwards.toReversed(), isNumberColumn, findMeasured);
  // A result may follow from a choice, so the names that claim least are tried first.
  examine(forwards.filter(isUnnamed), isNumberColumn, findUnnamedChoice);
  examine(forwards, isNumberColumn, findChoiceNamedAsResult);
  examine(forwards.toReversed(), (column) => column.type === 'text', findRemark);
  examine(forwards, (column) => column.type === 'text', findCounterInWords);
  examine(forwards, (column) => column.type === 'text', findWorkload);
  examine(forwards, isNumberColumn, findNamedValue);
  examine(forwards, isNumberColumn, findProblemSize);
  examine(forwards, isNumberColumn, findTunedLength);
  examine(forwards, isNumberColumn, findFalseCounter);
  examine(forwards, isNumberColumn, findCounter);
  examine(forwards, isNumberColumn, findRowNumber);
  return columns;
}

const FINAL_CLUES: readonly (Clue | undefined)[] = ['outcome', 'stage', 'units', 'dates'];

function layoutOf(columns: readonly Column[]): (at: number) => Case<Column>['place'] {
  const isResult = ({ kind, name, unit }: Column) =>
    kind === 'metric' && (parseName(name).isSure || unit !== '');
  const first = columns.findIndex(isResult);
  const chosen = columns.flatMap((column, at) =>
    isChosen(column) && !isOrigin(column.name) && (at < first || mayBePicked(column)) ? at : [],
  );
  const before = chosen.filter((at) => at < first).length;
  if (first <= 0 || before < chosen.length - before) return () => undefined;
  return (at) => (at < first ? 'settings' : 'results');
}

function mayBePicked(column: Column): boolean {
  return column.type === 'text' || looksPicked(fewValuesOf(column) ?? [NaN]);
}

/** Two first columns that make a full grid were chosen, even as `error_type` and `error_rate`. */
function findLeadingGrid({ column, columns }: Case<NumberColumn>): Finding {
  const pair = columns.slice(0, 2).filter(isNumberColumn);
  const other = pair.find((each) => each !== column);
  if (column.kind !== 'metric' || !other || columns.length < 3) return undefined;
  const counts = pair.map((each) => {
    const values = fewValuesOf(each) ?? [];
    return looksPicked(values) || isLadder(values) ? values.length : 0;
  });
  const isGrid =
    counts.every((count) => count > 2) &&
    new Design(column, [{ ...other, kind: 'setting' }]).isGrid;
  return isGrid ? [chosenKindOf(column), 'crossed'] : undefined;
}

/** A size that came out would not be the same for one rival after another. */
function findGivenSize({ column, columns, design, place }: Case<NumberColumn>): Finding {
  const isSize =
    (place !== 'results' && namesProblemSize(column)) ||
    (!column.unit && parseName(column.name).key.endsWith('_size'));
  if (column.kind !== 'metric' || !isSize) return undefined;
  const values = fewValuesOf(column) ?? [];
  if (values.length < 2 || parseName(column.name).isSure) return undefined;
  const spansDecades = values.length > 2 && values.at(-1)! >= 100 * values[0]!;
  if (column === columns[0] && namesProblemSize(column) && spansDecades && looksPicked(values))
    return ['setting', 'swept'];
  if (values.length > column.values.length / 2) return undefined;
  const before = new Set(columns.slice(0, columns.indexOf(column)));
  const { crossing, follows } = design().among(
    (other) => other.type === 'text' || before.has(other),
  );
  const isShared =
    crossing >= NEARLY_CROSSED ||
    (place === 'settings' && crossing > 0 && !column.unit && namesProblemSize(column));
  return isShared && !follows ? ['setting', 'crossed'] : undefined;
}

/** A count such as `num_comparisons`, or a `requested_model_accuracy`, that nobody would pick. */
function findMeasured({ column, design, place, prior }: Case<NumberColumn>): Finding {
  const { isSure, key } = parseName(column.name);
  if (column.kind !== 'setting' || prior.facts.isGiven) return undefined;
  // In `time_parallel`, the word for a setting only says whose time it is.
  const isCost =
    terms.SPEED.test(key) && !terms.ASKED_FOR.test(key) && !terms.SETTINGS_GROUP.test(column.name);
  if (isCost && !fewValuesOf(column)?.every((value) => value % 1 === 0 || isRound(value)))
    return ['metric', 'measured'];
  // `Decode` is a length, unless its cells are so many a second.
  if (isRateUnit(column.unit) && !terms.ASKED_FOR.test(key) && !mayBePicked(column))
    return ['metric', 'measured'];
  if (isSure && (place === 'settings' || terms.SETTINGS_GROUP.test(column.name))) return undefined;
  const values = fewValuesOf(column);
  const areRound = values?.every(isRound);
  const isResult = () => {
    if (isSure) return !areRound && (values?.length ?? Infinity) > 5 && !design().isNeeded;
    if (areRound) return place === 'results' && design().splitsRepeats;
    if (design().crossing >= NEARLY_CROSSED && design().tellsApart) return false;
    if (terms.ASKED_FOR.test(key)) return !design().isNeeded;
    return place === 'results' || (place === undefined && design().splitsRepeats);
  };
  return isResult() ? ['metric', 'measured'] : undefined;
}

function chosenKindOf(column: NumberColumn): Kind {
  const { name, unit } = column;
  const { sort, key } = parseName(name);
  if (key === 'seq' && !countsUp(column)) return 'workload';
  if (sort === 'load' || /^(req|tx)\/(s|min)$/.test(unit)) return 'load';
  return sort === 'workload' ? sort : 'setting';
}

/** In `parameter,value`, the cells of the first column are the names of the second. */
function findNamedValue({ column, columns }: Case<NumberColumn>): Finding {
  if (column.kind !== 'setting' || !terms.NAMED_VALUE.test(parseName(column.name).key))
    return undefined;
  const names = columns[columns.indexOf(column) - 1];
  if (names?.type !== 'text') return undefined;
  const isAll = (kind: Kind) => names.categories.every((name) => parseName(name).sort === kind);
  const kind = (['workload', 'load'] as const).find(isAll);
  return kind && [kind, 'swept'];
}

/** The size of a problem, where runs that are otherwise alike differ in it. */
function findProblemSize({ column, design }: Case<NumberColumn>): Finding {
  if (column.kind !== 'setting' || !namesProblemSize(column) || !varies(column)) return undefined;
  const isSwept = design().isNeeded || design().apartFromFollowers().crossing > 0.5;
  return isSwept && !design().followsWorkloads ? ['workload', 'size'] : undefined;
}

/** Where nothing was timed, a limit such as `max_seq_len` was tuned, and makes no job easier. */
function findTunedLength({ column, columns }: Case<NumberColumn>): Finding {
  const isLimit = column.kind === 'workload' && parseName(column.name).bare.startsWith('max_');
  return isLimit && !metricsOf({ columns }).some(isSpeed) ? ['setting', 'swept'] : undefined;
}

/** More whole numbers than this, and not round ones, are counts that came out. */
const MOST_ODD_CHOICES = 24;

/** Numbers under a name that says nothing. */
function findUnnamedChoice({ column, design, place }: Case<NumberColumn>): Finding {
  if (column.kind !== 'metric' || column.unit) return undefined;
  const rowCount = column.values.length;
  if (column.name === 'column 1' && countsUp(column)) return ['label', 'id'];
  const chosen = (clue: Clue): Finding => [chosenKindOf(column), clue];
  if (rowCount > 3 && column.values[0]! <= 1 && countsUp(column)) return chosen('swept');
  const values = fewValuesOf(column);
  if (!values || values.length === 0) return undefined;
  const [areWhole, areRound] = [values.every(Number.isInteger), values.every(isRound)];
  const recur = values.length <= Math.min(rowCount / 2, areRound ? Infinity : MOST_ODD_CHOICES);
  if (values.length === 1)
    return recur && areWhole && place !== 'results' ? chosen('swept') : undefined;
  if (!recur && !areRound && !((areWhole || isLadder(values)) && place === 'settings'))
    return undefined;
  // Sizes are far apart, and counts that came out lie close together.
  if (!recur && !looksPicked(values) && values[0]! > Math.max(1000, values.at(-1)! / 4))
    return undefined;
  const { crossing, tellsApart, splitsRepeats } = design();
  if (tellsApart && crossing >= (place === 'results' ? 1 : NEARLY_CROSSED))
    return chosen('crossed');
  if (splitsRepeats && !(place === 'settings' && areRound)) return undefined;
  const isSwept =
    place === 'results'
      ? design().isNeeded && areRound && (recur || isLadder(values))
      : (recur &&
          (areRound ||
            (areWhole && (tellsApart || (place === 'settings' && design().followsOneText))))) ||
        (isLadder(values) && (design().isNeeded || (tellsApart && values.every(isPowerOfTwo)))) ||
        (place === 'settings' && (design().isNeeded || isLadder(values)));
  return isSwept ? chosen('swept') : undefined;
}

/** A `qps` that was offered, a `memory_gb` that was allowed, or a `delay_ms` that was injected. */
function findChoiceNamedAsResult({ column, columns, design, prior }: Case<NumberColumn>): Finding {
  const { isSure, statistic, broadKind } = parseName(column.name);
  if (column.kind !== 'metric' || prior.facts.better) return undefined;
  if (!broadKind && !column.unit) return undefined;
  const values = fewValuesOf(column);
  if (!values) return undefined;
  // Three configs do not each measure the very same odd figures, once each.
  const isEachOnce = () =>
    design().isGrid && design().configs.count > 2 && design().split.count === design().rowCount;
  if (!looksPicked(values) && !(2 * values.length < column.values.length && isEachOnce()))
    return undefined;
  // As in `latency.max_new_tokens`, a group of results may list what it was given.
  const leaf = parseName(column.name.replace(/.*\./, ''));
  if (column.name.includes('.') && leaf.broadKind === 'setting' && leaf.isSure && !column.unit)
    return ['setting', 'swept'];
  const results = metricsOf({ columns }).filter((each) => each === column || varies(each));
  if (statistic || results.length < 2) return undefined;
  const isFirst = results[0] === column;
  if (values.length < 2)
    return isFirst && !isSure && namesProblemSize(column) ? ['setting', 'swept'] : undefined;
  const { crossing, tellsApart, split } = design();
  // What stands after the results may be an output, which would hide a grid among the first columns.
  const leading = new Set(columns.slice(0, columns.indexOf(results[1]!)));
  const early = isFirst && values.length > 2 && design().among((other) => leading.has(other));
  if (early && early.isGrid && early.split.count === early.rowCount)
    return [chosenKindOf(column), 'crossed'];
  if (!tellsApart) return undefined;
  // A small table is crossed by chance, and so is a coarse figure over many repeats.
  const isGrid = design().isGrid && (split.count >= 6 || (isFirst && !isSure));
  if (isGrid && (isFirst || !isSure)) return [chosenKindOf(column), 'crossed'];
  if (isSure || !isFirst || !design().isNeeded) return undefined;
  if (crossing >= NEARLY_CROSSED) return [chosenKindOf(column), 'crossed'];
  const recur = values.length > 2 && values.length <= column.values.length / 3;
  return recur || isLadder(values) ? [chosenKindOf(column), 'swept'] : undefined;
}

const YES_OR_NO = /^(true|false|yes|no|y|n|pass(ed)?|ok|n\/a|-|\P{L}*)$/iu;
/** A sentence, a time of day or a process id, as a line of a log has. */
const PROSE = /(\S+\s+){4}\S|\d\d:\d\d:\d\d|\bpid\b/i;

const SENTENCES = /\p{Ll}[.!?]\s+\p{Lu}/u;

/** As in `1.4x faster`, with a gap where there was nothing to say. */
const FIGURE = /^([~+-]?\d+\.\d+[^\d.]*|baseline|\P{L}?)$/iu;

/** A text that is written about a run, and says nothing of what was run. */
function findRemark({ column, columns, design, place, prior }: Case<TextColumn>): Finding {
  if (column.clue !== 'text' || prior.facts.isGiven || !varies(column)) return undefined;
  const { categories, name } = column;
  if (place !== 'settings' && holdsReplies(column)) return ['label', 'remark'];
  const isFinding = place === 'results' && categories.every((text) => text && YES_OR_NO.test(text));
  const isProse =
    terms.REMARK.test(parseName(name).key) || categories.every((text) => !text || PROSE.test(text));
  const isCounter = (each: Column) => each.kind === 'repeat' && each.role !== 'date';
  const isFigure =
    place !== 'settings' && !prior.broadKind && categories.every((text) => FIGURE.test(text));
  if ((isFinding || isProse || isFigure) && !design().isNeeded) return ['label', 'remark'];
  const isOwn =
    place === 'results' &&
    !prior.broadKind &&
    2 * categories.length >= Math.max(6, design().configs.count);
  if (isOwn && design().follows && !column.role && !namesRivals(column)) return ['label', 'remark'];
  if (!columns.some(isCounter)) return undefined;
  const isEmpty = (row: number) => cellText(column, row) === '';
  return design().splitsRepeats && !design().recurs(isEmpty) ? ['label', 'remark'] : undefined;
}

/** What a model wrote differs from run to run, so it tells repeats apart as no setting does. */
function holdsReplies(column: TextColumn): boolean {
  const { categories, name } = column;
  if (terms.REPLY.test(parseName(name).bare)) return categories.some((text) => PROSE.test(text));
  const isParagraph = (text: string) => text.includes('\n') && SENTENCES.test(text);
  return (
    categories.length > MOST_ODD_CHOICES && categories.some(isParagraph) && !holdsInputs(column)
  );
}

/** An input that several configs were run on, unlike a `test` that only spells out each row's settings. */
function findWorkload({ column, design }: Case<TextColumn>): Finding {
  if (terms.WORKLOAD_OR_NAME.test(parseName(column.name).bare) && namesEachRow(column)) {
    const settings = design().among(({ kind }) => kind === 'setting');
    if (settings.configs.count > 1) return ['name', 'text'];
  }
  const isOpen = column.kind === 'setting' || column.kind === 'name';
  if (!isOpen || !varies(column) || !holdsInputs(column)) return undefined;
  const isEmpty = (row: number) => cellText(column, row) === '';
  return design().apartFromFollowers().recurs(isEmpty) ? ['workload', 'inputs'] : undefined;
}

/** A `trial` that is new on each row, or an `iteration` that is a stage of training. */
function findFalseCounter({ column, columns, design }: Case<NumberColumn>): Finding {
  const { key } = parseName(column.name);
  if (column.kind !== 'repeat' || !terms.VAGUE_COUNTER.test(key) || !varies(column))
    return undefined;
  const { cells, configs, rowCount } = design();
  if (cells.count === rowCount && (configs.count > 1 || terms.TRIAL.test(key))) {
    if (!design().isNeeded) return ['label', 'id'];
    const isRepeated = configs.count > 1 && new Set(sizesOf(configs)).size === 1;
    // What a search varied may be among the columns that were taken for results.
    return terms.TRIAL.test(key) && !isRepeated ? ['name', 'id'] : undefined;
  }
  if (!terms.ROUND.test(key)) return undefined;
  const values = fewValuesOf(column);
  const isAmount = values && values[0]! >= 10 && values.every(isRound);
  const hasTrend = cells.count > 3 && effectsOf(column, columns, design().configs).some(isTrend);
  return isAmount || hasTrend ? ['setting', 'swept'] : undefined;
}

/** Numbers 1, 2, 3 in each config, under an unknown name, that make no difference to any result. */
function findCounter({ column, columns, design, prior }: Case<NumberColumn>): Finding {
  if (column.kind !== 'setting' || prior.broadKind || column.sources?.kind !== 'cells')
    return undefined;
  const values = fewValuesOf(column);
  if (!values || values.length < 3 || !isCounting(values)) return undefined;
  const { crossing, split, rowCount } = design();
  if (crossing < NEARLY_CROSSED || split.count < rowCount) return undefined;
  const effects = effectsOf(column, columns, design().configs);
  const isCounter = terms.COUNTS_RUNS.test(parseName(column.name).key)
    ? !effects.some(isTrend)
    : effects.length > 0 && effects.every(isNoise);
  return isCounter ? ['repeat', 'counts'] : undefined;
}

const NUMBERED_RUN = /^((run|trial|rep|repeat|repetition|attempt)[ _#-]*\d+|warm.?up)$/i;

/** Headings such as `Run 1` and `Run 2`, which come again for each config or follow a warm-up. */
function findCounterInWords({ column, design }: Case<TextColumn>): Finding {
  if (!varies(column) || !column.categories.every((text) => NUMBERED_RUN.test(text)))
    return undefined;
  return column.stages || design().crossing >= NEARLY_CROSSED ? ['repeat', 'counts'] : undefined;
}

/** An `id` that counts the rows, in a table that has every config equally often. */
function findRowNumber({ column, columns, design }: Case<NumberColumn>): Finding {
  if (column.kind !== 'name' || column.clue || !countsUp(column)) return undefined;
  // The first config's size is far quicker to find than every config's, and seldom divides by chance.
  const settings = columns.filter((each) => each !== column && isChosen(each));
  if (lengthOf(column) % settings.reduce(alikeToFirst, allRows(lengthOf(column))).length > 0)
    return undefined;
  const { configs, rowCount } = design();
  const isRepeated =
    configs.count > 2 && configs.count < rowCount && new Set(sizesOf(configs)).size === 1;
  return isRepeated ? ['label', 'id'] : undefined;
}

/** Those of `rows` that have the first row's cell, unless that is a name which it has to itself. */
function alikeToFirst(rows: Uint32Array, column: Column): Uint32Array {
  const cells = cellsOf(column);
  const alike = keepRows(rows, (row) => cells[row] === cells[0] || Object.is(cells[row], cells[0]));
  return alike.length > 1 ? alike : rows;
}
