import { extent, groups, median, sort } from 'd3-array';
import { varies } from '../../engine/format';
import { isChosen, isPath, withMeaning } from '../../engine/meaning';
import { lengthOf } from '../../engine/table';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { Design } from './Design';
import { directionOfUnit } from './directions';
import { findDisguisedJob } from './disguisedJobs';
import { areTraded, effectsOf, resultsAmong, swayOf, worsening } from './effects';
import { guessKind, parseName } from './parseName';
import { Passes } from './Passes';
import { keyOf } from './words';
import { holdsInputs, isSpeed, joinsTwoNames, namesProblemSize, namesRivals } from './workloads';
import * as terms from './terms';

/** A setting rarely changes a speed by these factors for every rival alike. */
const FACTORS = { besideRivals: 2.5, bySize: 4, anyResult: 10, alone: 20 };
const [LEAST_SIZE, SPAN_OF_SIZES] = [100, 50];
const [MOST_ROWS, MOST_SUSPECTS] = [50_000, 12];

/**
 * Goes by what the settings of unknown name do to the results. One that only makes each config
 * slower is the size of a problem. The first that sways the results as a job would is suspected.
 */
export function withJobs(given: readonly Column[]): readonly Column[] {
  const rowCount = given[0] ? lengthOf(given[0]) : 0;
  if (rowCount > MOST_ROWS || given.some(({ suspicion }) => suspicion)) return given;
  const passes = new Passes(rowCount);
  // Headings and parameters are likelier jobs than the names of the rows are.
  const suspects = sort(
    given.filter(isUnknownChoice),
    ({ name, role }) => role !== 'section' && !terms.SETTINGS_GROUP.test(name),
  ).slice(0, MOST_SUSPECTS);
  let columns = given;
  let suspected: Column | undefined;
  for (const column of suspects) {
    const design = new Design(column, columns, passes);
    const followsKnown =
      !namesProblemSize(column) &&
      (design.among(namesRivals).follows ||
        columns.some((each) => isKnownChoice(each) && design.followsFrom(each)));
    if (design.followsWorkloads || followsKnown) continue;
    // A finer measure of the same size, as a grid's cells are of its side, would hide it.
    const finer = suspects.filter(
      (other) => other.type === 'number' && new Design(column, [other], passes).follows,
    );
    const apart = design
      .among((other) => !finer.includes(other))
      .apartFromFollowers(
        (other) => other.kind === 'workload' || (column.kind === 'name' && !isUnknownChoice(other)),
      );
    const sign =
      column.type === 'text'
        ? signInText(column, columns, apart)
        : signInSize(column, columns, apart);
    if (sign === 'open') suspected ??= column;
    if (sign !== 'sure') continue;
    const workload = withMeaning(column, 'cells', { kind: 'workload', clue: 'growth' });
    columns = columns.with(columns.indexOf(column), workload);
  }
  if (rowCount > 4 && hasRivalsAsColumns(columns))
    suspected ??= suspects.find((each) => columns.includes(each));
  suspected ??= findDisguisedJob(columns);
  return columns.map((column) =>
    column === suspected ? { ...column, suspicion: 'jobs' } : column,
  );
}

/** With `lru_time`, `lru_misses`, `fifo_time` and so on, what competes is columns, and the rows are their inputs. */
function hasRivalsAsColumns(columns: readonly Column[]): boolean {
  const saysWhatRowsAre = (each: Column) =>
    each.kind === 'workload' || terms.RIVAL.test(parseName(each.name).bare);
  if (columns.some((each) => saysWhatRowsAre(each) && varies(each))) return false;
  const names = resultsAmong(columns).flatMap(({ name, statistic }) => {
    const [, rival = '', quantity] = /^(.+)_([^_]+)$/.exec(parseName(name).bare) ?? [];
    const isRival =
      rival &&
      !statistic &&
      !guessKind(rival) &&
      !terms.PART_OF_RUN.test(rival) &&
      !terms.KIND_OF_INPUT.test(rival);
    return isRival ? { rival, quantity } : [];
  });
  const rivals = groups(names, ({ rival }) => rival).filter(([, own]) => own.length > 1);
  return groups(rivals, ([, own]) => own.map(({ quantity }) => quantity).join()).some(
    ([, alike]) => alike.length > 1 && rivals.length > 2,
  );
}

type Sign = 'sure' | 'open' | undefined;

function signInSize(column: NumberColumn, columns: readonly Column[], design: Design): Sign {
  const effects = effectsOf(column, columns, design.configs);
  const gains = effects.filter((each) => each.result.better && worsening(each) < 0.99);
  // What buys quality with time is a setting.
  if (gains.some(({ result }) => !isSpeed(result))) return undefined;
  const isLarge = column.values.some((value) => value >= LEAST_SIZE);
  // A tile's size has its best somewhere in the middle.
  const slows = (factor: number) =>
    effects.some((each) => isSpeed(each.result) && each.isSteady && worsening(each) > factor);
  if (isLarge && slows(FACTORS.bySize)) {
    // The effort of a search only slows it too, where recall is missing, but spans less than sizes do.
    const [least = 0, most = 0] = extent(column.values);
    const isPlain =
      most >= SPAN_OF_SIZES * least &&
      gains.every((each) => worsening(each) > 2 / 3) &&
      design.crossing >= 0.5;
    return isPlain ? 'sure' : 'open';
  }
  const swells = effects.some(({ result, growth }) => !result.better && growth > FACTORS.alone);
  return (isLarge && swells) || (gains.length === 0 && slows(FACTORS.anyResult))
    ? 'open'
    : undefined;
}

function signInText(column: TextColumn, columns: readonly Column[], design: Design): Sign {
  if (column.categories.every((text) => terms.TARGET.test(keyOf(text)))) return undefined;
  if (holdsInputs(column) && !design.follows) return 'open';
  const results = resultsAmong(columns).filter(varies);
  const speeds = results.filter(isSpeed);
  const swayOn = (result: NumberColumn) => swayOf(result, column, design.configs);
  const sways = speeds.slice(0, MOST_SUSPECTS).map(swayOn);
  const isBesideRivals =
    design.crossing > 0.5 && columns.some((other) => namesRivals(other) && varies(other));
  // Tables that each list the same rivals were set apart for a reason.
  const isSection = column.role === 'section';
  const listsRivals = (other: Column) =>
    other.type === 'text' && other !== column && isChosen(other) && !isPath(other) && varies(other);
  if (isSection && !design.follows && columns.some(listsRivals)) return 'open';
  // Of keys under keys, one level is mostly the rivals and another their jobs, in either order.
  const keys = columns.filter((each) => /^key( \(\d\))?$/.test(each.name) && listsRivals(each));
  const swaysAsJob = (result: NumberColumn) =>
    swayOf(result, column, new Design(column, keys).configs) > FACTORS.besideRivals;
  if (keys.some((each) => each !== column) && speeds.some(swaysAsJob)) return 'open';
  // Rivals that differ in quality may differ in speed by any factor. A larger job is worse in all.
  const tradesQuality = results.some(
    (result) =>
      !isSpeed(result) && (isScore(result) || speeds.some((speed) => areTraded(result, speed))),
  );
  // Rows that each have a size of their own did not do the same work.
  const hasOwnSize = columns.some(
    (other) =>
      namesProblemSize(other) &&
      isChosen(other) &&
      varies(other) &&
      new Design(other, [column]).followsOneText,
  );
  if (isSection || (column.sources?.kind === 'tool' && !tradesQuality))
    return sways.some((sway) => sway > FACTORS.besideRivals) ? 'open' : undefined;
  const factor = hasOwnSize ? FACTORS.besideRivals : FACTORS.alone;
  const isOpen = isBesideRivals
    ? median(sways)! > FACTORS.besideRivals ||
      results.some((each) => !isSpeed(each) && swayOn(each) > FACTORS.anyResult)
    : !tradesQuality && 2 * sways.filter((sway) => sway > factor).length > sways.length;
  return isOpen ? 'open' : undefined;
}

/** Unlike free memory, which is also better higher. */
function isScore({ better, unit }: NumberColumn): boolean {
  return better === 'max' && directionOfUnit(unit) !== 'min';
}

function isKnownChoice(column: Column): boolean {
  const { bare } = parseName(column.name.replace(terms.SETTINGS_GROUP, ''));
  const known = [terms.SETTING, terms.RIVAL, terms.ASKED_FOR, terms.WAIT];
  const isName = bare === 'name' || (column.kind === 'name' && column.sources?.kind === 'tool');
  return isChosen(column) && !isName && known.some((term) => term.test(bare));
}

function isUnknownChoice(column: Column): boolean {
  const { kind, role, name, sources } = column;
  const isOpen =
    sources?.kind !== 'tool' ||
    (column.type === 'number'
      ? terms.SETTINGS_GROUP.test(name)
      : kind === 'name' && joinsTwoNames(column));
  const isChoice = kind === 'setting' || (kind === 'name' && column.type === 'text');
  const isPlain = (!role || role === 'section') && column.clue !== 'steps';
  return isChoice && isOpen && !isKnownChoice(column) && isPlain && varies(column);
}
