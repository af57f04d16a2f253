/** Budgets and scopes as the options spell them, both ways. */
import { metricOfRatio, ratioName } from '../engine/baseline/ratios';
import { SIDES, withBudget, withoutBudget, withTighter } from '../engine/budgets';
import { Unanswerable } from '../engine/problems';
import { findColumn, numberText, parseNumberText } from '../engine/table';
import type { Budget, Budgets, Table } from '../engine/table';
import { NOT_A_NUMBER } from '../view/link/LinkReader';
import type { Fields } from '../view/view';
import type { Condition, Said, Told } from './option';

const OPERATORS = { min: '>=', max: '<=', allowed: '=', excluded: '!=' } as const;
type Limit = keyof typeof OPERATORS;

/** Also those that are refused, so that `a=<1` is not taken for the value `<1`. */
const OPERATOR = /(?=(<=|>=|==|!=|=<|=>|=|<|>))/g;

/**
 * A name may itself hold an operator, as `a&b=c` does, so the text is split after the longest name
 * that `table` has. With no such name it is split at its last operator.
 */
export function parseCondition(text: string, table: Table): Condition {
  const splits = [...text.matchAll(OPERATOR)].map(({ index, 1: operator = '' }) => {
    const name = text.slice(0, index);
    const column = findColumn(table, name) ? name : name.trim();
    return { column, operator, value: text.slice(index + operator.length) };
  });
  const split =
    splits.findLast(({ column }) => findColumn(table, column)) ??
    splits.findLast(({ column }) => !/[<>=!]$/.test(column));
  if (!split) throw new Unanswerable('write it as COLUMN<=VALUE, or with >=, = or !=.');
  const { column, operator, value } = split;
  const found = findColumn(table, column);
  const isCell = (cell: string) => found?.type === 'text' && found.categories.includes(cell);
  // A cell may start with what looks like the rest of an operator, or with a space.
  const whole = operator.slice(1) + value;
  if (operator.startsWith('=') && isCell(whole))
    return { text, column, budget: { allowed: [whole] } };

  const limit = (Object.keys(OPERATORS) as Limit[]).find((each) => OPERATORS[each] === operator);
  if (!limit)
    throw new Unanswerable(`use <=, >=, = or != in place of ${operator}. Budgets are inclusive.`);
  const cell = isCell(value) ? value : value.trim();
  const number = parseNumberText(cell);
  const isBound = limit === 'min' || limit === 'max';
  if (isBound && /baseline/i.test(cell))
    return { text, column: ratioName(column), budget: { [limit]: shareIn(cell) } };
  const isReadable = isBound
    ? Number.isFinite(number) || found?.type === 'text'
    : !Number.isNaN(number) || cell === '' || found?.type !== 'number';
  if (isReadable) return { text, column, budget: { [limit]: isBound ? number : [cell] } };
  const unit = found?.unit ? `, in ${found.unit}` : '';
  throw new Unanswerable(`${NOT_A_NUMBER} Give the number alone${unit}.`);
}

/** `0.95*baseline`, `baseline*0.95`, `95% of baseline`, or `baseline` alone. */
function shareIn(text: string): number {
  const [, before, after] = /^(?:(.+?)\s*(?:[*x×]|of)?\s*)?baseline(?:\s*[*x×](.+))?$/i.exec(
    text,
  ) ?? ['', '', ''];
  const factor = before ?? after ?? '1';
  const share = parseNumberText(factor.replace(/%$/, 'e-2'));
  if (Number.isFinite(share) && !(before && after)) return share;
  throw new Unanswerable('write a share of the baseline as in 0.95*baseline.');
}

/** Every bound must hold, and several values of one column are alternatives. */
function withCondition(budgets: Budgets, { column, budget }: Omit<Condition, 'text'>): Budgets {
  if (!budget.allowed) return withTighter(budgets, column, budget);
  const allowed = new Set([...(budgets.get(column)?.allowed ?? []), ...budget.allowed]);
  return withBudget(budgets, column, { allowed: [...allowed] });
}

export function askWhere(text: string, { budgets, scope }: Fields, runs: Table): Said {
  const condition = parseCondition(text, runs);
  const { column: item, budget } = condition;
  return budget.allowed && findColumn(runs, item)?.kind === 'workload'
    ? { scope: withCondition(scope, condition), item }
    : { budgets: withCondition(budgets, condition), item };
}

export function askScope(text: string, { scope }: Fields, runs: Table): Said {
  const [column, value] = splitAssignment(text, 'COLUMN=VALUE', runs);
  return { scope: withCondition(scope, { column, budget: { allowed: [value] } }), item: column };
}

/** A column's name may itself hold `=`, so the longest name that `table` has comes first. */
export function splitAssignment(text: string, form: string, table?: Table): [string, string] {
  const places = [...text.matchAll(/=/g)].map(({ index }) => index);
  const named = places.findLast((place) => table && findColumn(table, text.slice(0, place)));
  if (named !== undefined) return [text.slice(0, named), text.slice(named + 1)];
  const [at] = places;
  if (at === undefined || /[<>!]$/.test(text.slice(0, at)))
    throw new Unanswerable(`write it as ${form}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

export function tellWhere({ budgets }: Fields, runs: Table): Told {
  const told = [...budgets].filter(([name, budget]) => canBeTold(runs, name, budget));
  const unsaid = told.reduce((rest, [name]) => withoutBudget(rest, name), budgets);
  return [told.flatMap(([name, budget]) => conditionsOf(name, budget)), { budgets: unsaid }];
}

export function tellScope({ scope }: Fields, runs: Table): Told {
  const told = [...scope].filter(
    ([name, limits]) => limits.allowed && canBeTold(runs, name, limits),
  );
  const unsaid = told.reduce(
    (rest, [name]) => withBudget(rest, name, { allowed: undefined }),
    scope,
  );
  return [
    told.flatMap(([name, { allowed }]) => conditionsOf(name, { allowed })),
    { scope: unsaid },
  ];
}

function conditionsOf(name: string, budget: Budget): string[] {
  const metric = metricOfRatio(name);
  const bounds = SIDES.flatMap((side) =>
    budget[side] === undefined
      ? []
      : `${metric ?? name}${OPERATORS[side]}${numberText(budget[side])}${metric ? '*baseline' : ''}`,
  );
  const values = (['allowed', 'excluded'] as const).flatMap((limit) =>
    (budget[limit] ?? []).map((value) => `${name}${OPERATORS[limit]}${value}`),
  );
  return [...bounds, ...values];
}

function canBeTold({ columns }: Table, name: string, budget: Budget): boolean {
  const { allowed, excluded = [], orUnknown } = budget;
  const hasLookalike = columns.some((other) => other.name.startsWith(name) && !isPlain(other.name));
  const words = [name, ...(allowed ?? []), ...excluded];
  return !hasLookalike && !orUnknown && allowed?.length !== 0 && words.every(isPlain);
}

export function isPrintable(text: string): boolean {
  return !/[\p{C}\p{Zl}\p{Zp}]/u.test(text);
}

/** Whether an option gives this text back as it is. */
export function isPlain(text: string): boolean {
  return text === text.trim() && !/[<>=!]/.test(text) && isPrintable(text);
}
