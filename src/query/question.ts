/** The command's and the library's door: from options to an answer, or to an error in their words. */
import { hasBounds } from '../engine/budgets';
import { columnProblem } from '../engine/columnCheck';
import { Unanswerable } from '../engine/problems';
import type { Problem, ViewPart } from '../engine/problems';
import { findColumn } from '../engine/table';
import type { Objective, Table } from '../engine/table';
import { describeUnitChange } from '../engine/units';
import { namesFiles, pathColumnIn, withColumnsInPaths } from '../io/read/combine/pathCells';
import { ReadError } from '../io/read/ReadError';
import { checkFilesAreChosen } from '../io/read/WhichFiles';
import { withColumnEdit } from '../view/columnEdits';
import { Evaluator } from '../view/Evaluator';
import { layOver } from '../view/layOver';
import { askedBy, encodeLink, parseLink } from '../view/link/codec';
import { fragmentOf } from '../view/link/LinkReader';
import { describeProblem, nameInLink } from '../view/problemWords';
import { withColumnsItNames } from '../view/reconcile';
import { BLANK_VIEW, fieldsOf, reusing, withFields } from '../view/view';
import type { Fields, View } from '../view/view';
import { whyAbsent } from '../view/whyAbsent';
import { decide, workloadAnswers } from './answer';
import type { Answer, Question } from './answer';
import { OPTION_ENTRIES } from './checkOptions';
import type { Config } from './contract';
import { layersOf, splitConfig } from './decision/layers';
import type { Layer } from './decision/layers';
import { columnsIn, withStatedUncertainties } from './decision/statedUncertainties';
import type { Command, Said } from './option';
import { UsageError } from './UsageError';

/** One value of one option, as it was typed and as it was understood. */
interface Saying extends Said {
  readonly typed: string;
}

/** An answer, and the words in which to tell its problems to whoever typed these options. */
export interface Asked extends Answer {
  readonly describe: (problem: Problem) => string;
}

/** The page applies what it can of a faulty question. A gate must not, so this throws. */
export function askQuestion(given: Table, options: unknown, command: Command): Asked {
  checkFilesAreChosen(given);
  const source = withUncertaintiesIn(options, given);
  const layers = layersOf(source, options, command);
  const evaluator = new Evaluator(withRequiredColumns(source, layers));
  const { question, sayings } = understand(evaluator, layers, command);
  const describe = (problem: Problem) =>
    describeProblem(problem, 'command', (about) => typedFor(about, sayings, layers));

  const answer = decide(evaluator, question);
  const others = workloadAnswers(answer).flatMap(({ shaped }) => shaped.problems);
  const refused = [...answer.problems, ...others].find(({ dropped }) => dropped);
  if (refused) throw new UsageError(describe(refused));
  for (const saying of sayings) checkColumn(saying, answer);
  return { ...answer, describe };
}

/** A rerun of some files lacks the columns of what their names now share, such as `file.conc`. */
function withRequiredColumns(table: Table, layers: readonly Layer[]): Table {
  const said = layers.map((layer) => layer.options);
  if (!said.some(({ require }) => require)) return table;
  const names = said
    .flatMap(({ require = [], scope = [], where = [] }) => [...require, ...scope, ...where])
    .flatMap((text) => pathColumnIn(text) ?? []);
  const wanted = [...new Set(names)].map((name) => ({ name, kind: 'setting', unit: '' }) as const);
  return withColumnsInPaths(table, wanted);
}

/** The view that a table's decision file asks for, for the page to apply what it can of. */
export function linkOfDecision(source: Table): string {
  try {
    const layers = layersOf(source, {}, 'front');
    return encodeLink(understand(new Evaluator(source), layers, 'front').question.view);
  } catch (error) {
    // To the page this is a file that cannot be read.
    throw error instanceof UsageError ? new ReadError(error.message) : error;
  }
}

/** For a table that was not read with these options, such as one from `fromRows`. */
export function withUncertaintiesIn(options: unknown, table: Table): Table {
  const { decision } = splitConfig(options);
  const isNew =
    decision &&
    JSON.stringify(columnsIn(decision)) !== JSON.stringify(table.decision?.question.columns);
  return isNew ? withStatedUncertainties(table, decision) : table;
}

/** Runs `work`, and throws what makes it unanswerable in the command's words. */
export function inCommandWords<Value>(work: () => Value, typed?: string): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Unanswerable)) throw error;
    const words = describeProblem(error.problem, 'command');
    throw new UsageError(typed ? `${typed}: ${words}` : words);
  }
}

/** The table's runs, with the corrections that its decision file and these options make to their columns. */
export function correctedRuns(given: Table, { link, columns }: Config): Table {
  const source = withUncertaintiesIn({ columns }, given);
  const layers = layersOf(source, { link, columns }, 'pick').map((layer) => ({
    ...layer,
    options: { link: layer.options.link },
  }));
  if (layers.every((layer) => !layer.options.link && Object.keys(layer.columns).length === 0))
    return source;
  const evaluator = new Evaluator(source);
  const { question, sayings } = understand(evaluator, layers, 'pick');
  const fault = decide(evaluator, question).problems.find(({ about }) => about?.field === 'edits');
  if (fault)
    throw new UsageError(
      describeProblem(fault, 'command', (about) => typedFor(about, sayings, layers)),
    );
  return evaluator.runs(question.view.shape);
}

/** Within a layer, its link comes first, then its corrections to columns, then its other options. */
function understand(evaluator: Evaluator, layers: readonly Layer[], command: Command) {
  const sayings: Saying[] = [];
  let view = BLANK_VIEW;
  for (const layer of layers) {
    const corrections = correctionsOf(layer);
    view = layOver(layOver(view, linkedFields(layer, evaluator.source)), fieldsSaid(corrections));
    const said = sayingsOf(layer, evaluator.runs(view.shape));
    view = layOver(view, fieldsSaid(said));
    sayings.push(...corrections, ...said);
  }
  return { question: questionOf(view, sayings, command), sayings };
}

function linkedFields(
  { options: { link: [link] = [] }, nameOf }: Layer,
  source: Table,
): Partial<Fields> {
  if (link === undefined) return {};
  const fragment = fragmentOf(link).trim();
  if (fragment === '')
    throw new UsageError(`${nameOf('link')}: It has no view: nothing follows a #.`);
  const { view, problems } = askedBy(parseLink(fragment), source);
  const faults = problems
    .filter(({ dropped }) => dropped)
    .map((each) => describeProblem(each, 'command'));
  if (faults.length > 0) throw new UsageError(`${nameOf('link')}: ${faults.join(' ')}`);
  const blank = new Map(Object.entries(fieldsOf(BLANK_VIEW)));
  const fields = Object.entries(fieldsOf(reusing(BLANK_VIEW, view)));
  return Object.fromEntries(fields.filter(([name, value]) => value !== blank.get(name)));
}

function correctionsOf({ columns, nameOfColumn }: Layer): Saying[] {
  let { edits } = BLANK_VIEW.shape;
  return Object.entries(columns).flatMap(([item, statement]) => {
    const { stderr: _stderr, interval: _interval, trials: _trials, ...edit } = statement;
    if (Object.keys(edit).length === 0) return [];
    edits = withColumnEdit(edits, item, edit);
    return { edits, item, typed: nameOfColumn(item) };
  });
}

function sayingsOf({ options, nameOf }: Layer, runs: Table): Saying[] {
  let sofar = fieldsOf(BLANK_VIEW);
  return OPTION_ENTRIES.flatMap(([name, { ask }]) =>
    (ask ? (options[name] ?? []) : []).map((value) => {
      const typed = nameOf(name, value);
      const said = inCommandWords(() => ask!(value, sofar, runs), typed);
      sofar = { ...sofar, ...said };
      return { ...said, typed };
    }),
  );
}

function fieldsSaid(sayings: readonly Saying[]): Partial<Fields> {
  const said = sayings.map(
    ({ typed: _t, item: _i, requirement: _r, failures: _f, lengths: _l, ...fields }) => fields,
  );
  return Object.assign({}, ...said);
}

function questionOf(stated: View, sayings: readonly Saying[], command: Command): Question {
  const objectives = objectivesOf(sayings, command);
  const [objective, ...others] = objectives;
  const view = objective ? withFields(stated, { objective }) : stated;
  const required = sayings.flatMap(({ requirement }) => requirement ?? []);
  const earlier = sayings.filter(({ failures, lengths }) => failures !== undefined || lengths);
  if (earlier[0] && required.length === 0)
    throw new UsageError(`${earlier[0].typed}: it counts only with --require.`);
  const { failures, lengths }: Said = Object.assign({}, ...earlier);

  const { controls, edits, across } = fieldsOf(view);
  const withOthers = withFields(view, {
    controls: [...new Set([...controls, ...others.map(({ column }) => column)])],
    // Side by side, which figure is the worst depends on the direction.
    edits: (across.length > 0 ? others : []).reduce(
      (sofar, { column, direction }) => withColumnEdit(sofar, column, { better: direction }),
      edits,
    ),
  });
  const named = required.map(({ column }) => column);
  return { view: withColumnsItNames(withOthers, named), objectives, required, failures, lengths };
}

function objectivesOf(sayings: readonly Saying[], command: Command): Objective[] {
  const all = sayings.flatMap(({ objective }) => objective ?? []);
  const byColumn = new Map(all.map((objective) => [objective.column, objective]));
  const both = all.find(({ column, direction }) => byColumn.get(column)!.direction !== direction);
  if (both) throw new UsageError(`Either minimize ${both.column} or maximize it.`);
  if (byColumn.size > 1 && command !== 'front') {
    throw new UsageError(
      'A pick has one objective. Make the others budgets with --where, or use paretoscope front.',
    );
  }
  return [...byColumn.values()];
}

/** What a view has no field for, and so does not check: a further objective, or a requirement. */
function checkColumn({ typed, objective, requirement }: Saying, answer: Answer): void {
  const { column: name, budget = { min: 0 } } = { ...objective, ...requirement };
  if (name === undefined || (namesFiles(name) && 'allowed' in budget)) return;
  const { evaluator, view, result } = answer;
  const { formerUnit, unit = '' } = (requirement && findColumn(result.table, name)) ?? {};
  const cause =
    columnProblem(result.table, name, hasBounds(budget) ? 'number' : undefined) ??
    (formerUnit !== undefined && describeUnitChange(name, formerUnit, unit));
  if (!cause) return;
  const problem = whyAbsent(name, result.table, view.shape, evaluator.source) ?? { cause };
  throw new UsageError(`${typed}: ${describeProblem(problem, 'command')}`);
}

/** Where a part of the view came from: the options that said it, or else the link. */
function typedFor(about: ViewPart, sayings: readonly Saying[], layers: readonly Layer[]): string {
  const { field = '', item } = about;
  // A budget on which runs count has become a scope, and a further objective a control.
  const fields = { scope: ['scope', 'budgets'], controls: ['objective'] }[field] ?? [field];
  const own = sayings.filter(
    (saying) =>
      fields.some((each) => each in saying) &&
      (item === undefined || saying.item === undefined || saying.item === item),
  );
  const link = layers.findLast(({ options }) => options.link)?.nameOf('link') ?? '--link';
  return own.map(({ typed }) => typed).join(' ') || `${link}: ${nameInLink(about)}`;
}
