import { columnProblem } from '../engine/columnCheck';
import { messagesOf } from '../engine/shape/shaped';
import { findColumn, objectiveOf } from '../engine/table';
import type { Objective, Table } from '../engine/table';
import { Evaluator } from '../view/Evaluator';
import type { Result } from '../view/Evaluator';
import { leadingMetrics } from '../view/firstView';
import { encodeLink, fitLink, LINK_VERSION, lossesOf, parseLink } from '../view/link/codec';
import { PANEL_COLUMN_NAMES, whyUnavailable } from '../view/panels/offers';
import { SIZING_INPUTS } from '../view/sizing/sizingSlice';
import { whyNotSized } from '../view/sizing/sizingWords';
import { OBJECTIVE_KEYS } from '../view/slices/budgetSlices';
import { withFields } from '../view/view';
import type { View } from '../view/view';
import type { Options } from './contract';
import { checkOptions } from './options';
import type { CheckedOptions } from './options';
import { UsageError } from './UsageError';
import { checkCondition, parseCondition, writeConditions } from './where';

/** What was asked, in the page's own terms, with its answer. */
export interface Question {
  readonly source: Table;
  readonly evaluator: Evaluator;
  readonly view: View;
  /** The same, with a limit on a repeat's number not yet turned into this table's own repeats. */
  readonly portable: View;
  readonly result: Result;
  /** Those that the options name. The first is also the view's. */
  readonly objectives: readonly Objective[];
  readonly required: readonly string[];
  readonly warnings: readonly string[];
}

/**
 * The options are written into the link, and the page's codec reads the result, so every door gives
 * one answer. The page applies what it can of a faulty link; a gate must not, so this throws.
 */
export function askQuestion(source: Table, given: Options): Question {
  const options = checkOptions(given);
  const evaluator = new Evaluator(source);
  const linked = shapedView(options, evaluator);
  const linkedTable = evaluator.shaped(linked.view.shape, null).table;
  const conditions = options.where.map((text) => parseCondition(text, linkedTable));
  const objectives = objectivesOf(options);
  const params = new URLSearchParams(encodeLink(linked.view));
  writeConditions(conditions, params);
  writeObjectives(objectives, params);

  const parsed = parseLink(params.toString());
  const { view: fitted, problems } = fitLink(parsed, evaluator);
  const simulated = evaluator.simulate(fitted);
  const isNamed = objectives.length > 0 || linked.namesObjective;
  const view = isNamed
    ? fitted
    : withMeasuredObjective(fitted, evaluator.result(fitted, simulated));
  const result = evaluator.result(view, simulated);

  const { table } = result;
  for (const { column } of [...conditions, ...objectives]) {
    const lack = whyAbsent(column, table, view.shape);
    if (lack) throw new UsageError(lack);
  }
  for (const condition of conditions) checkCondition(condition, table);
  for (const objective of objectives) checkObjective(objective, table);
  const unmet = lossesOf(problems).join(' ');
  // A limit on a repeat's number has become a scope, so it is put back into the flag's words.
  if (unmet) throw new UsageError(unmet.replace(/^scope\./, '--where ').replace(/=(?=[≤≥])/, ' '));

  const warnings = messagesOf(problems);
  const { shape, question } = parsed.view;
  const portable = withFields(view, { scope: shape.scope, budgets: question.budgets });
  const required = options.require;
  return { source, evaluator, view, portable, result, objectives, required, warnings };
}

/** The link's view, shaped as the options say. Its table has the columns that `--where` can name. */
function shapedView(options: CheckedOptions, evaluator: Evaluator) {
  const asked = new URLSearchParams(options.link ?? `v=${LINK_VERSION}`);
  const flagOf = writeShaping(options, evaluator.source, asked);
  const group = asked.get('group');
  if (group !== null && asked.getAll('across').includes(group))
    throw new UsageError(spentBy(group));
  const { view, problems } = fitLink(parseLink(asked.toString()), evaluator);
  const flagged = problems.find(({ key, dropped }) => dropped && flagOf.has(key));
  if (flagged) {
    const { key, message } = flagged;
    throw new UsageError(`--${message.replace(/^(size\.)?\w+[.=]/, `${flagOf.get(key)} `)}`);
  }
  const lost = lossesOf(problems);
  if (lost.length > 0) throw new UsageError(`--link: ${lost.join(' ')}`);
  return { view, namesObjective: asked.has('minimize') || asked.has('maximize') };
}

/** The table's default gives way where the workload that was asked for is measured in another way. */
function withMeasuredObjective(view: View, { table, filter, objective, pick }: Result): View {
  const column =
    objective &&
    pick === null &&
    leadingMetrics(table).find(({ name }) => filter.countMeasured(name) > 0);
  return column ? withFields(view, { objective: objectiveOf(column) }) : view;
}

/** Writes each option in place of the link's keys for it, and gives the option behind each key. */
function writeShaping(options: CheckedOptions, source: Table, params: URLSearchParams) {
  const pairs = (['scope', 'calc'] as const).flatMap((option) =>
    options[option].map((text) => {
      const [name, value] = splitAssignment(option, text, source);
      return { option, key: `${option}.${name}`, value };
    }),
  );
  const plain = [
    ...(['combine', 'across', 'by', 'group'] as const).map((option) => ({ option, key: option })),
    ...SIZING_INPUTS.map((option) => ({ option, key: `size.${option}` })),
  ].flatMap((each) => [options[each.option] ?? []].flat().map((value) => ({ ...each, value })));
  if (options.estimate !== undefined) params.set('estimate', options.estimate ? '1' : '0');
  const entries = [...pairs, ...plain];
  for (const { key } of entries) params.delete(key);
  for (const { key, value } of entries) params.append(key, value);
  return new Map(entries.map(({ key, option }) => [key, option]));
}

/** A column's name may itself hold `=`, so the longest name that the table has comes first. */
function splitAssignment(option: 'scope' | 'calc', text: string, source: Table): [string, string] {
  const places = [...text.matchAll(/=/g)].map(({ index }) => index);
  const at =
    places.findLast((place) => option === 'scope' && findColumn(source, text.slice(0, place))) ??
    places[0];
  const name = text.slice(0, at);
  if (at !== undefined && findColumn(source, name)) return [name, text.slice(at + 1)];
  if (at !== undefined && !/[<>!]$/.test(name)) return [name.trim(), text.slice(at + 1).trim()];
  throw new UsageError(
    `--${option} '${text}': write it as ${option === 'scope' ? 'COLUMN=VALUE' : 'NAME=FORMULA'}.`,
  );
}

function objectivesOf({ minimize, maximize }: CheckedOptions): Objective[] {
  const both = minimize.find((column) => maximize.includes(column));
  if (both !== undefined) throw new UsageError(`Either minimize ${both} or maximize it.`);
  return [
    ...[...new Set(minimize)].map((column) => ({ column, direction: 'min' as const })),
    ...[...new Set(maximize)].map((column) => ({ column, direction: 'max' as const })),
  ];
}

function writeObjectives([first, ...others]: readonly Objective[], params: URLSearchParams): void {
  if (!first) return;
  for (const key of Object.values(OBJECTIVE_KEYS)) params.delete(key);
  params.set(OBJECTIVE_KEYS[first.direction], first.column);
  for (const { column, direction } of others) {
    params.append('show', column);
    // Side by side, which figure is the worst depends on it.
    if (params.has('across')) params.set(`better.${column}`, direction);
  }
}

/** Where shaping took a column away, or lacks what it needs to add one, a sentence that says so. */
function whyAbsent(column: string, table: Table, { across, sizing }: View['shape']): string | null {
  if (across.includes(column)) return spentBy(column);
  const name = PANEL_COLUMN_NAMES.find((each) => each === column && !findColumn(table, each));
  const reason = name && whyUnavailable(table, name);
  if (reason) return `${name} cannot be added to ${table.name}: ${reason}.`;
  return whyNotSized(column, table, sizing);
}

function checkObjective({ column, direction }: Objective, table: Table): void {
  const problem = columnProblem(table, column, 'number');
  if (problem) throw new UsageError(`--${OBJECTIVE_KEYS[direction]} ${column}: ${problem}`);
}

export function checkOneObjective({ objectives }: Question): void {
  if (objectives.length > 1) {
    throw new UsageError(
      'A pick has one objective. Make the others budgets with --where, or use paretoscope front.',
    );
  }
}

function spentBy(column: string): string {
  return `--across has set the values of ${column} side by side, so no row has one. Name a column such as METRIC@VALUE, or keep to some values with --scope.`;
}

export function checkNothingRequired({ required }: Question): void {
  if (required.length > 0) throw new UsageError('--require: Only pick takes it.');
}
