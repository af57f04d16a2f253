/** The decision file that states today's guesses. It gives the answer that no file gives. */
import { choicesIn, DECISION_FILE_NAME, leavesOutTooMuch } from '../../engine/files';
import type { FileRule, Filing } from '../../engine/files';
import { reasonFor } from '../../engine/fileWords';
import { countOf, firstFew, varies } from '../../engine/format';
import { isDirectionOpen, isPath } from '../../engine/meaning';
import type { Field } from '../../engine/meaning';
import { findColumn } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { ReadError } from '../../io/read/ReadError';
import { coveringPatterns } from '../../io/recipe/coveringPatterns';
import { tableHash } from '../../io/saved/tableHash';
import { leadingMetrics } from '../../view/firstView';
import { describeSource, guessedFields } from '../../view/meaningWords';
import type { ColumnStatement, Config } from '../contract';
import { askQuestion } from '../question';
import { configOf } from './configOf';
import { writeDecision } from './writeDecision';
import type { Comments } from './writeDecision';

type Notes = NonNullable<Comments['entries']>[number][];

/** Reads the same files again, joined on these columns. */
type Rejoin = (on: readonly string[]) => Promise<Table>;

const HEADING = `Save this as ${DECISION_FILE_NAME} beside the results. A comment marks each guess: correct it, or delete the comment.`;

export async function initDecision(
  source: Table,
  options: unknown,
  rejoin: Rejoin,
): Promise<string> {
  const { files: filing, decision } = source;
  const earlier = decision?.source?.text;
  const top = earlier?.trim() ? undefined : HEADING;
  if (filing && leavesOutTooMuch(filing)) {
    const config = { ...decision?.recipe, ...decision?.question, ...(options as Config) };
    return writeDecision(config, earlier, { top, bottom: choicesToUncomment(filing) });
  }

  const answer = askQuestion(source, options, 'pick');
  const stated = configOf(answer);
  const notes: Notes = [];
  const files = [...(stated.files ?? [])];
  for (const rule of filing ? skipsOf(filing) : [])
    notes.push([
      ['files', files.push(rule) - 1],
      'a guess: nothing stacks or joins it with the other files',
    ]);
  const joins = stated.join ? { remarks: [] } : await joinOf(source, rejoin, notes);
  const runs = answer.evaluator.runs(answer.view.shape);
  const columns = { ...stated.columns };
  const { objective } = answer.result;
  // A stated direction would make an objective where there is none.
  const isStated = (field: Field) => field !== 'better' || objective !== null;
  for (const column of runs.columns.filter((each) => matters(each, runs))) {
    const fields = guessedFields(column).filter(
      (field) => isWorthStating(column, field) && isStated(field),
    );
    if (fields.length === 0) continue;
    const guesses = Object.fromEntries(fields.map((field) => [field, column[field]]));
    columns[column.name] = { ...(guesses as ColumnStatement), ...columns[column.name] };
    notes.push([['columns', column.name], describeGuesses(column, fields)]);
  }

  if (objective && !answer.question.view.question.objective) {
    const column = findColumn(answer.result.table, objective.column)!;
    const remark = isDirectionOpen(column) ? 'a guess, and so is its direction' : 'a guess';
    notes.push([[objective.direction === 'min' ? 'minimize' : 'maximize'], remark]);
  }
  const { join = joins.on, ...question } = stated;
  const bottom = [
    ...(objective
      ? []
      : ['Nothing says what to optimise. Add minimize: COLUMN, or maximize: COLUMN.']),
    ...(stated.where ? [] : [budgetExample(runs, objective?.column)]),
    ...joins.remarks,
    ...remarksOn(filing),
  ];
  const config = { files, split: stated.split, join, ...question, columns };
  return writeDecision({ ...config, files }, earlier, {
    top,
    entries: notes,
    bottom: bottom.join('\n'),
  });
}

/** As there is no good guess, none is stated, and the file asks as no file does. */
function choicesToUncomment(filing: Filing): string {
  const all = filing.fates.map(({ path }) => path);
  const choices = choicesIn(filing).flatMap(({ files, rowCount, metrics }) => {
    const patterns = coveringPatterns(
      files.map(({ path }) => path),
      all,
    );
    const rules = patterns.map((match) => `{ match: '${match.replaceAll("'", "''")}' }`);
    return [
      '',
      `${countOf(files.length, 'file')}, ${countOf(rowCount, 'row')}: ${firstFew(metrics, 3)}`,
      `files: [{ match: '**', skip: true }, ${rules.join(', ')}]`,
    ];
  });
  return [
    'These files make several tables, and nothing joins those. Uncomment the files to use. Or name',
    "a part of their paths, as in { match: '{config}/speed.json' }, and add join: [config].",
    ...choices,
  ].join('\n');
}

/** A file that cannot be read gets no rule, as a gate should hear of it. */
function skipsOf({ fates }: Filing): FileRule[] {
  const unrelated = fates.flatMap(({ path, why }) => (why === 'unrelated' ? path : []));
  const all = fates.map(({ path }) => path);
  return unrelated.length > 0
    ? coveringPatterns(unrelated, all).map((match) => ({ match, skip: true }))
    : [];
}

/** A guessed join may pair rows in ways that a stated one does not, and then it is only described. */
async function joinOf(source: Table, rejoin: Rejoin, notes: Notes) {
  const on = [...new Set(source.files?.families.flatMap(({ joinedOn = [] }) => joinedOn))];
  if (on.length === 0) return { remarks: [] };
  const again = await rejoin(on).catch((error: unknown) => {
    if (!(error instanceof ReadError)) throw error;
  });
  if (!again || tableHash(again) !== tableHash(source))
    return {
      remarks: [
        `By a guess, files were joined on ${on.join(', ')}. To state that, add join: [COLUMN].`,
      ],
    };
  notes.push([['join'], 'a guess']);
  return { on, remarks: [] };
}

/** Whether a wrong guess about the column could change the answer, or what the table opens on. */
function matters(column: Column, runs: Table): boolean {
  if (column.origin || isPath(column)) return false;
  if (column.kind === 'metric') return leadingMetrics(runs).some((each) => each === column);
  // A list, such as the ends of an interval, could be nothing but a label.
  const isList = column.type === 'text' && column.categories.every((text) => /^(\[|$)/.test(text));
  return varies(column) && !(isList && column.kind === 'label');
}

function isWorthStating({ kind, sources }: Column, field: Field): boolean {
  if (field === 'kind') return kind !== 'metric' || sources?.kind === 'cells';
  return field === 'better' || field === 'unit';
}

function describeGuesses(column: Column, fields: readonly Field[]): string {
  return [...new Set(fields.map((field) => describeSource(column, field)))].join('; ');
}

function budgetExample(runs: Table, objective: string | undefined): string {
  const other = leadingMetrics(runs).find(({ name }) => name !== objective);
  const example = `${other?.name ?? 'COLUMN'}${other?.better === 'max' ? '>=' : '<='}LIMIT`;
  return `Budgets go under where, as in where: [${JSON.stringify(example)}]`;
}

const MOST_REMARKS = 10;

function remarksOn(filing: Filing | undefined): string[] {
  const others =
    filing?.fates.filter(({ why }) => why && why !== 'unrelated' && why !== 'skipped') ?? [];
  return [
    ...others
      .slice(0, MOST_REMARKS)
      .map((file) => `Left out: ${file.fault ?? `${file.path}, as ${reasonFor(file)}`}`),
    ...(others.length > MOST_REMARKS
      ? [`And ${countOf(others.length - MOST_REMARKS, 'more file')}.`]
      : []),
  ];
}
