import { findColumn, parseNumberText } from '../engine/table';
import type { Table } from '../engine/table';
import { columnProblem } from '../engine/columnCheck';
import { UsageError } from './UsageError';

/** One `--where`, with the link key that says the same. */
export interface Condition {
  readonly flag: string;
  readonly text: string;
  readonly column: string;
  readonly key: 'min' | 'max' | 'in';
  readonly value: string;
}

const KEYS = new Map<string, Condition['key']>([
  ['<=', 'max'],
  ['>=', 'min'],
  ['=', 'in'],
]);

/** Also those that are refused, so that `a!=1` is not taken for a column named `a!`. */
const OPERATOR = /(?=(<=|>=|==|!=|=<|=>|=|<|>))/g;

/**
 * A name may itself hold an operator, as `a&b=c` does, so the text is split after the longest name
 * that `table` has. With no such name it is split at its last operator, for the error to name.
 */
export function parseCondition(text: string, table: Table, flag = 'where'): Condition {
  const refuse = (reason: string) => refusal({ flag, text }, reason);
  const splits = [...text.matchAll(OPERATOR)].map(({ index, 1: operator = '' }) => {
    const name = text.slice(0, index);
    const column = findColumn(table, name) ? name : name.trim();
    return { column, operator, value: text.slice(index + operator.length) };
  });
  const split =
    splits.findLast(({ column }) => findColumn(table, column)) ??
    splits.findLast(({ column }) => !/[<>=!]$/.test(column));
  if (!split) throw refuse('write it as COLUMN<=VALUE, COLUMN>=VALUE or COLUMN=VALUE.');
  const { column, operator, value } = split;
  const found = findColumn(table, column);
  const isCell = (cell: string) => found?.type === 'text' && found.categories.includes(cell);
  // A cell may start with what looks like the rest of an operator, or with a space.
  const cell = operator.slice(1) + value;
  if (operator.startsWith('=') && isCell(cell))
    return { flag, text, column, key: 'in', value: cell };
  const key = KEYS.get(operator);
  if (!key) throw refuse(`use <=, >= or = in place of ${operator}. Budgets are inclusive.`);
  return { flag, text, column, key, value: value.trim() };
}

/** Throws unless `table` can be held to the condition exactly as it was written. */
export function checkCondition(condition: Condition, table: Table): void {
  const { column: name, key, value } = condition;
  const problem = columnProblem(table, name, key === 'in' ? undefined : 'number');
  if (problem) throw refusal(condition, problem);
  const column = findColumn(table, name);
  if (column?.type !== 'number') return;
  const number = parseNumberText(value);
  if (key === 'in' ? value === '' || !Number.isNaN(number) : Number.isFinite(number)) return;
  const unit = column.unit && `, in ${column.unit}`;
  throw refusal(condition, `"${value}" is not a finite number. Give the number alone${unit}.`);
}

/**
 * Writes conditions into a link, each in place of the link's own limit of that kind. Among the
 * conditions, every bound must hold, and several values of one column are alternatives.
 */
export function writeConditions(conditions: readonly Condition[], params: URLSearchParams): void {
  for (const { key, column } of conditions) {
    params.delete(`${key}.${column}`);
    if (key === 'in') params.delete('none', column);
  }
  for (const { key, column, value } of conditions) {
    const name = `${key}.${column}`;
    const earlier = params.get(name);
    const tighter = key === 'max' ? Math.min : Math.max;
    if (key === 'in' || earlier === null) params.append(name, value);
    else params.set(name, String(tighter(parseNumberText(earlier), parseNumberText(value))));
  }
}

function refusal({ flag, text }: Pick<Condition, 'flag' | 'text'>, reason: string): UsageError {
  return new UsageError(`--${flag} '${text}': ${reason}`);
}
