/** Where noise could have decided the pick: against a rival, or against a budget. */
import { hasBounds } from '../budgets';
import { describeBudget, formatCount, listOf } from '../format';
import type { Filter } from '../liveFilter';
import { isChosen } from '../meaning';
import { configName, differingName } from '../names';
import { callBudget, errorBetweenRivals, noiseModel } from '../noise/noiseModel';
import type { NoiseModel, NoiseOptions } from '../noise/noiseModel';
import { marginOf } from '../noise/scatter';
import { keepRows } from '../partition';
import { rowComparator } from '../pick';
import { getColumn, titleOf } from '../table';
import type { Budgets, Objective, Table } from '../table';

/** Each is null where the noise is unknown, or nothing fits. */
export interface CloseCalls {
  /** The other rows that fit and are within noise of the pick: how many, and the best few. */
  readonly tied: { readonly count: number; readonly rows: readonly number[] } | null;
  /** The columns whose budget lies within the pick's 95% interval. */
  readonly close: readonly string[] | null;
  /** Whether any of the noise is the user's assumption. */
  readonly isAssumed: boolean;
}

interface Request {
  readonly objective: Objective;
  readonly options: NoiseOptions;
}

const MOST_TIED = 20;

export function closeCalls(filter: Filter, { objective, options }: Request): CloseCalls {
  const { table, budgets } = filter;
  const pick = filter.pick(objective);
  if (pick === null) return { tied: null, close: null, isAssumed: false };
  const model = noiseModel(table, options, budgets);
  const goal = model.ofRows(objective.column)(pick);
  // A setting is exact, and a figure that is missing has no interval.
  const bounded = [...budgets]
    .filter(([name, budget]) => hasBounds(budget) && !isChosen(getColumn(table, name)))
    .map(([name, budget]) => ({ name, budget, noise: model.ofRows(name)(pick) }))
    .filter(({ noise }) => !Number.isNaN(noise.value));
  const close = bounded.filter(({ noise, budget }) => callBudget(noise, budget) === 'close');
  const sources = bounded.map(({ noise }) => noise.source);
  const isKnown =
    close.length > 0 || !(bounded.length > 0 ? sources : [goal.source]).includes('unknown');
  return {
    tied: goal.source === 'unknown' ? null : tiedWith(filter, model, objective, pick),
    close: isKnown ? close.map(({ name }) => name) : null,
    isAssumed: [goal.source, ...sources].includes('assumed'),
  };
}

/** It is the interval of the difference that counts. Two figures' own overlap long after it clears 0. */
function tiedWith(filter: Filter, model: NoiseModel, objective: Objective, pick: number) {
  const noiseOf = model.ofRows(objective.column);
  const picked = noiseOf(pick);
  const tied = keepRows(filter.rows(), (row) => {
    const rival = noiseOf(row);
    const distance = Math.abs(rival.value - picked.value);
    return row !== pick && distance <= marginOf(errorBetweenRivals(picked, rival));
  });
  const compare = rowComparator(filter.table, objective);
  const rows: number[] = [];
  for (const row of tied) {
    if (rows.length === MOST_TIED && compare(row, rows.at(-1)!) > 0) continue;
    rows.splice(rows.findLastIndex((better) => compare(better, row) < 0) + 1, 0, row);
    rows.length = Math.min(rows.length, MOST_TIED);
  }
  return { count: tied.length, rows };
}

const MOST_NAMED = 3;

export const UNKNOWN_TIES = 'Its noise is unknown, so it may be tied with others.';

/** A sentence on any budget that is close, and one on ties, which tells "none" from "not known". */
export function describeCloseCalls(
  table: Table,
  budgets: Budgets,
  objective: Objective,
  { tied, close, isAssumed }: CloseCalls,
  nameOf = configName,
): string[] {
  const column = getColumn(table, objective.column);
  const noise = isAssumed ? 'the assumed noise' : 'noise';
  const limits = (close ?? []).map((name) =>
    describeBudget(getColumn(table, name), budgets.get(name)!),
  );
  const ofBudgets =
    limits.length > 0 ? [`Too close to call against ${listOf(limits)}, given ${noise}.`] : [];
  if (!tied) return [...ofBudgets, ...(isChosen(column) ? [] : [UNKNOWN_TIES])];
  if (tied.count === 0)
    return [
      ...ofBudgets,
      `No other config that fits is within ${noise} of it on ${titleOf(column)}.`,
    ];
  const shown = tied.rows.slice(0, tied.count > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const rest = tied.count - shown.length;
  const names = [
    ...new Set(shown.map((row) => nameOf(table, row))),
    ...(rest > 0 ? [`${formatCount(rest)} others`] : []),
  ];
  return [...ofBudgets, `Tied with ${listOf(names)}: within ${noise} on ${titleOf(column)}.`];
}

/** The same as one line, for the page. */
export function closeCallWords(filter: Filter, request: Request) {
  const calls = closeCalls(filter, request);
  return {
    text: describeCloseCalls(filter.table, filter.budgets, request.objective, calls, (table, row) =>
      differingName(table, row, filter.pick(request.objective)!),
    ).join(' '),
    isClose: !!(calls.tied?.count || calls.close?.length),
  };
}
