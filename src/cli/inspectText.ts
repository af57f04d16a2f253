import { countOf, formatCount } from '../engine/format';
import type { Field } from '../engine/meaning';
import type { Column, NumberColumn, Table } from '../engine/table';
import { describeValues, valueRange } from '../engine/valueRange';
import { describeSource, guessedFields } from '../view/meaningWords';
import { alignColumns } from './alignColumns';
import { fateLines } from './filesText';
import { paragraphs } from './terminal';

const MOST_LISTED = 5;

export function inspectText(table: Table): string[] {
  const { name, tool, rowCount, columns, failures } = table;
  const size = `${countOf(rowCount, 'row')}, ${countOf(columns.length, 'column')}`;
  return paragraphs([
    [`${name}: ${size}${tool ? `, written by ${tool}` : ''}.`],
    alignColumns([
      ['column', 'kind', 'unit', 'better', 'role', 'statistic', 'values'],
      ...columns.map(columnCells),
    ]),
    table.files ? fateLines(table.files) : [],
    guessLines(columns),
    failureLines(failures),
  ]);
}

/** Each field as a link spells it, and with `?` after a guess. */
function columnCells(column: Column): string[] {
  const guesses = guessedFields(column);
  const cell = (field: Field) => `${column[field] ?? ''}${guesses.includes(field) ? '?' : ''}`;
  return [
    column.name,
    cell('kind'),
    cell('unit'),
    column.kind === 'metric' ? cell('better') || 'none' : '',
    cell('role'),
    cell('statistic'),
    column.type === 'number' ? describeNumbers(column) : describeTexts(column.categories),
  ];
}

const MOST_REASONS = 10;
/** That a text is a setting, or unknown numbers a metric, needs no reason. */
const PLAIN_CLUES: readonly Column['clue'][] = ['text', 'measured', 'empty'];

function guessLines(columns: readonly Column[]): string[] {
  const guessed = columns.filter((column) => guessedFields(column).length > 0);
  if (guessed.length === 0) return [];
  const reasons = guessed
    .filter(({ sources, clue }) => sources?.kind === 'cells' && !PLAIN_CLUES.includes(clue))
    .map((column) => `  ${column.name} is a ${column.kind}, ${describeSource(column, 'kind')}.`);
  return [
    "A ? marks a guess. Correct one under Columns, or with --link 'kind.COLUMN=workload&better.COLUMN=max'.",
    ...reasons.slice(0, MOST_REASONS),
  ];
}

function describeNumbers({ values }: NumberColumn): string {
  const range = valueRange(values);
  const unmeasured = range.min === null ? 0 : range.blank + range.infinite;
  const gaps = unmeasured > 0 ? `; ${formatCount(unmeasured)} with no measurement` : '';
  return describeValues(range) + gaps;
}

const LONGEST_TEXT = 30;

function describeTexts(categories: readonly string[]): string {
  const listed = categories
    .slice(0, MOST_LISTED)
    .map((text) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text || '–'));
  const rest = categories.length - listed.length;
  return `${listed.join(', ')}${rest > 0 ? ` and ${formatCount(rest)} more` : ''}`;
}

function failureLines(failures: Table['failures']): string[] {
  if (failures.size === 0) return [];
  const listed = [...failures].slice(0, MOST_LISTED);
  return [
    `${countOf(failures.size, 'run')} failed and can never fit:`,
    ...listed.map(([row, reason]) => `  row ${row + 1}: ${reason}`),
    ...(failures.size > listed.length ? ['  …; --json lists them all.'] : []),
  ];
}
