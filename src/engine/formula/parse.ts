import jsep from 'jsep';
import { nearestName } from '../columnCheck';
import { findColumn, isNumberColumn } from '../table';
import type { Table } from '../table';
import { FUNCTIONS, OPERATORS } from './functions';
import type { Operation } from './functions';

/** Checked arithmetic. Its operations come from our own two lists, never from the text. */
export type Formula =
  | { readonly constant: number }
  | { readonly column: string; readonly values: Float64Array }
  | { readonly operation: Operation; readonly operands: readonly Formula[] };

const MOST_FORMULA_CHARACTERS = 400;
const MOST_DEPTH = 40;

export class FormulaError extends Error {
  constructor(index: number, problem: string) {
    super(`Character ${index + 1}: ${problem}`);
  }
}

// Columns of nested files have dots in their names, and may be called `true` or `null`.
jsep.addIdentifierChar('.');
jsep.addIdentifierChar('@');
jsep.removeAllLiterals();
for (const name of ['×', '÷']) jsep.addBinaryOp(name, jsep.binary_ops['*']!);
for (const name of Object.keys(jsep.binary_ops))
  if (!OPERATORS.has(name)) jsep.removeBinaryOp(name);
for (const name of Object.keys(jsep.unary_ops)) if (!OPERATORS.has(name)) jsep.removeUnaryOp(name);

/** A column's name as a formula must spell it. */
export function quoteName(name: string): string {
  return /^[a-z_][\w.@]*$/i.test(name) ? name : `"${name.replace(/["\\]/g, '\\$&')}"`;
}

/** Reads arithmetic over a table's number columns, or throws a `FormulaError`. */
export function parseFormula(text: string, table: Table): Formula {
  if (text.length > MOST_FORMULA_CHARACTERS) {
    const problem = `a formula holds at most ${MOST_FORMULA_CHARACTERS} characters. Split it into two columns.`;
    throw new FormulaError(MOST_FORMULA_CHARACTERS, problem);
  }

  // jsep keeps no positions, but tokens are visited from left to right, so a cursor finds them.
  let cursor = 0;
  const locate = (token: string) => {
    const index = text.indexOf(token, cursor);
    cursor = index + token.length;
    return index;
  };
  const refuseNext = (problem: string) =>
    new FormulaError(cursor + Math.max(0, text.slice(cursor).search(/[^\s)]/)), problem);

  function read(expression: jsep.Expression, depth: number): Formula {
    if (depth > MOST_DEPTH) throw refuseNext(`a formula nests at most ${MOST_DEPTH} operations.`);
    const node = expression as jsep.CoreExpression;
    const inner = (operand: jsep.Expression) => read(operand, depth + 1);
    switch (node.type) {
      case 'Literal': {
        const index = locate(node.raw);
        if (typeof node.value === 'string') return columnNamed(node.value, table, index);
        if (Number.isFinite(node.value)) return { constant: Number(node.value) };
        throw new FormulaError(index, `${node.raw} is not a finite number.`);
      }
      case 'Identifier':
        return columnNamed(node.name, table, locate(node.name));
      case 'ThisExpression':
        return columnNamed('this', table, locate('this'));
      case 'UnaryExpression':
      case 'BinaryExpression': {
        const left = node.type === 'BinaryExpression' ? inner(node.left) : { constant: 0 };
        locate(node.operator);
        const right = inner(node.type === 'BinaryExpression' ? node.right : node.argument);
        return { operation: OPERATORS.get(node.operator)!, operands: [left, right] };
      }
      case 'CallExpression': {
        const callee = node.callee as jsep.CoreExpression;
        if (callee.type !== 'Identifier') return refuseAfter(callee, depth);
        const operation = functionNamed(callee.name, node.arguments.length, locate(callee.name));
        return { operation, operands: node.arguments.map(inner) };
      }
      case 'Compound':
        if (!node.body[0]) throw refuseNext('the formula is empty.');
        return refuseAfter(node.body[0], depth);
      case 'SequenceExpression':
        return refuseAfter(node.expressions[0]!, depth);
      case 'ConditionalExpression':
        return refuseAfter(node.test, depth);
      case 'MemberExpression':
        return refuseAfter(node.object, depth);
      case 'ArrayExpression':
        throw new FormulaError(locate('['), `square brackets mean nothing here. ${QUOTE_HINT}`);
    }
  }

  function refuseAfter(first: jsep.Expression, depth: number): never {
    read(first, depth + 1);
    throw refuseNext(`expected +, -, * or / here. ${QUOTE_HINT}`);
  }

  return read(parseSyntax(text), 0);
}

/** The formula, or else what is wrong with it. */
export function readFormula(text: string, table: Table): Formula | string {
  try {
    return parseFormula(text, table);
  } catch (error) {
    if (error instanceof FormulaError) return error.message;
    throw error;
  }
}

const QUOTE_HINT = 'Put a name with spaces or symbols in double quotes.';

function parseSyntax(text: string): jsep.Expression {
  try {
    return jsep(text);
  } catch (error) {
    const { index, description } = error as { index: number; description: string };
    if (text[index] === '^' || text.slice(index - 1, index + 1) === '**') {
      throw new FormulaError(index, 'write a power as pow(a, b).');
    }
    throw new FormulaError(index, `${description[0]!.toLowerCase()}${description.slice(1)}.`);
  }
}

function columnNamed(name: string, table: Table, index: number): Formula {
  const column = findColumn(table, name);
  if (isNumberColumn(column)) return { column: name, values: column.values };
  if (column) throw new FormulaError(index, `${quoteName(name)} holds text, not numbers.`);
  const nearest = nearestName(table.columns.filter(isNumberColumn), name);
  const hint = nearest ? ` Did you mean ${quoteName(nearest)}?` : '';
  throw new FormulaError(index, `there is no column named ${quoteName(name)}.${hint}`);
}

function functionNamed(name: string, operandCount: number, index: number): Operation {
  const operation = FUNCTIONS.get(name);
  if (!operation) {
    const known = [...FUNCTIONS.keys()].join(', ');
    throw new FormulaError(index, `${name} is not a function. The functions are ${known}.`);
  }
  if (operandCount !== operation.length) {
    const wanted = operation.length === 1 ? 'one value' : 'two values';
    throw new FormulaError(index, `${name} takes ${wanted}, not ${operandCount}.`);
  }
  return operation;
}

/** The names of the columns that a formula reads. */
export function columnsReadBy(formula: Formula): string[] {
  if ('operands' in formula) return formula.operands.flatMap(columnsReadBy);
  return 'column' in formula ? [formula.column] : [];
}
