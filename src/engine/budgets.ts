import { assumedBetter } from './meaning';
import { allRows, keepRows } from './partition';
import { getColumn, isNumberColumn, parseNumberText } from './table';
import type { Budget, Budgets, Column, NumberColumn, Table } from './table';

export const SIDES = ['min', 'max'] as const;
export type Side = (typeof SIDES)[number];

export const NO_BUDGETS: Budgets = new Map();

export function hasBounds(budget: Budget): boolean {
  return budget.min !== undefined || budget.max !== undefined;
}

/** The part of a budget that goes by a cell's value, and not its size. Null if it has none. */
export function choiceOf({ allowed, excluded }: Budget): Budget | null {
  return allowed || excluded ? { allowed, excluded } : null;
}

/** Whether a cell that is no measurement passes the bounds. */
export function admitsUnmeasured(budget: Budget): boolean {
  return !hasBounds(budget) || budget.orUnknown === true;
}

/** The side that a column is usually limited on: at most for a cost, at least for a gain. */
export function looseSide(column: Column): Side {
  return oppositeSide(assumedBetter(column));
}

/** Gives the worst of a column's figures. */
export function worseOf(column: Column): (...figures: number[]) => number {
  return Math[looseSide(column)];
}

export function oppositeSide(side: Side): Side {
  return side === 'min' ? 'max' : 'min';
}

export function sameBudget(a: Budget = {}, b: Budget = {}): boolean {
  const rest = (each: Budget) => JSON.stringify([each.allowed, each.excluded, each.orUnknown]);
  return a === b || (a.min === b.min && a.max === b.max && rest(a) === rest(b));
}

export function sameBudgets(a: Budgets, b: Budgets): boolean {
  return a.size === b.size && [...a].every(([name, budget]) => sameBudget(budget, b.get(name)));
}

/** Merges `change` into a column's budget. A limit set to `undefined` is lifted. */
export function withBudget(budgets: Budgets, column: string, change: Budget): Budgets {
  const { min, max, allowed, excluded, orUnknown } = { ...budgets.get(column), ...change };
  const budget: Budget = {
    ...(min !== undefined && { min }),
    ...(max !== undefined && { max }),
    ...(allowed && { allowed }),
    ...(excluded?.length && { excluded }),
    ...(orUnknown && { orUnknown }),
  };
  if (Object.keys(budget).length === 0) return withoutBudget(budgets, column);
  return new Map(budgets).set(column, budget);
}

/** Adds `limits` to a column's budget, so that a row must meet both. */
export function withTighter(budgets: Budgets, column: string, limits: Budget): Budgets {
  const { min = -Infinity, max = Infinity, allowed, excluded = [] } = budgets.get(column) ?? {};
  return withBudget(budgets, column, {
    ...limits,
    ...(limits.min !== undefined && { min: Math.max(min, limits.min) }),
    ...(limits.max !== undefined && { max: Math.min(max, limits.max) }),
    allowed: allowed?.filter((text) => limits.allowed?.includes(text) ?? true) ?? limits.allowed,
    excluded: [...new Set([...excluded, ...(limits.excluded ?? [])])],
  });
}

export function withoutBudget(budgets: Budgets, column: string): Budgets {
  const rest = new Map(budgets);
  rest.delete(column);
  return rest;
}

/**
 * Whether a row meets one column's budget. Bounds are inclusive and exact, and a cell that is no
 * measurement fails every bound. Equality can still select an infinite or empty cell.
 */
export function budgetTest(column: Column, budget: Budget): (row: number) => boolean {
  const passesUnmeasured = admitsUnmeasured(budget);
  if (column.type === 'text') {
    const [allowed, excluded] = [
      budget.allowed && new Set(budget.allowed),
      new Set(budget.excluded),
    ];
    const passes = column.categories.map(
      (text) => passesUnmeasured && (allowed?.has(text) ?? true) && !excluded.has(text),
    );
    return (row) => passes[column.codes[row]!]!;
  }
  const { values } = column;
  const { min = -Infinity, max = Infinity } = budget;
  const [allowed, excluded] = [budget.allowed, budget.excluded].map(
    (each) => each && numbersIn(each),
  );
  return (row) => {
    const value = values[row]!;
    if (!(Number.isFinite(value) ? value >= min && value <= max : passesUnmeasured)) return false;
    return (!allowed || allowed.has(value)) && !excluded?.has(value);
  };
}

/** NaN stands for an empty cell, so only `''` may bring it in, and not a typo. */
function numbersIn(texts: readonly string[]): Set<number> {
  const readable = texts.filter((text) => text === '' || !Number.isNaN(parseNumberText(text)));
  return new Set(readable.map(parseNumberText));
}

/** The rows that meet every budget and did not fail, in table order, by a plain scan. */
export function feasibleRows(table: Table, budgets: Budgets): Uint32Array {
  const tests = [...budgets].map(([name, budget]) => budgetTest(getColumn(table, name), budget));
  const fits = (row: number) => tests.every((meets) => meets(row)) && !table.failures.has(row);
  return keepRows(allRows(table.rowCount), fits);
}

/** One limit that a row breaks. One that comes from a worker has only its column's name. */
export type Breach<Of = Column> =
  | { readonly column: Of; readonly side: Side; readonly limit: number; readonly value: number }
  | { readonly column: Of; readonly side: 'allowed' | 'unmeasured' };

export function breachesOf(table: Table, budgets: Budgets, row: number): Breach[] {
  return [...budgets].flatMap(([name, budget]) => {
    const column = getColumn(table, name);
    const value = column.type === 'number' ? column.values[row]! : NaN;
    const [{ min, max }, choice] = [budget, choiceOf(budget)];
    const breaches: Breach[] = [];
    if (Number.isFinite(value)) {
      if (min !== undefined && value < min)
        breaches.push({ column, side: 'min', limit: min, value });
      if (max !== undefined && value > max)
        breaches.push({ column, side: 'max', limit: max, value });
    } else if (!admitsUnmeasured(budget)) {
      breaches.push({ column, side: 'unmeasured' });
    }
    if (choice && !budgetTest(column, choice)(row)) breaches.push({ column, side: 'allowed' });
    return breaches;
  });
}

/**
 * The worst of several figures only guards one side, so a limit on the other goes to each of them.
 * It is also unknown as soon as one of them is, so a limit that lets the unknown pass does too.
 */
export function inEveryOne(table: Table, budgets: Budgets): Budgets {
  return table.columns.filter(isNumberColumn).reduce((sofar, column) => {
    const { name, worstOf = [] } = column;
    const { orUnknown, ...limits } = budgets.get(name) ?? {};
    const sides: readonly Side[] = orUnknown ? SIDES : [assumedBetter(column)];
    return sides.reduce((outer, side) => {
      const limit = limits[side];
      if (limit === undefined) return outer;
      const tighter = Math[oppositeSide(side)];
      return worstOf.reduce((each, part) => {
        const own = each.get(part);
        const change = { [side]: tighter(limit, own?.[side] ?? limit), ...(!own && { orUnknown }) };
        return withBudget(each, part, change);
      }, outer);
    }, sofar);
  }, budgets);
}

/** For each row the worst of `parts`, which is no measurement as soon as one of them is none. */
export function worstFigures(column: Column, parts: readonly NumberColumn[]): Float64Array {
  const worse = worseOf(column);
  const worst = parts[0]!.values.slice();
  for (const { values } of parts) {
    for (let row = 0; row < worst.length; row++)
      worst[row] = Number.isFinite(values[row]) ? worse(worst[row]!, values[row]!) : NaN;
  }
  return worst;
}
