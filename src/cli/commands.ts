import type { Readable } from 'node:stream';
import { DECISION_FILE_NAME, leavesOutTooMuch } from '../engine/files';
import { warningsOf } from '../engine/fileWords';
import { tableWarnings } from '../engine/problems';
import { WhichFiles } from '../io/read/WhichFiles';
import type { DiffOptions, Options } from '../query/contract';
import { readDecided } from '../query/decision/readDecided';
import { DECISION_SCHEMA } from '../query/decision/schema';
import { inspectionOf } from '../query/inspection';
import type { Command } from '../query/option';
import { askQuestion, correctedRuns } from '../query/question';
import type { Asked } from '../query/question';
import { frontOutcome, pickOutcome } from '../query/results';
import { UsageError } from '../query/UsageError';
import type { Output } from './Output';
import { readFiles } from './readFiles';
import { decisionFilesIn, loadFiles, openSource } from './source';
import type { FileFlags } from './source';
import { printable } from './terminal';

export const EXIT = { success: 0, nothingFits: 1, badInput: 2 } as const;
const EXIT_BY_VERDICT = { holds: 0, broken: 1, unsure: 3 } as const;

/** All that the commands take from the process around them. */
export interface Surroundings {
  readonly stdin: Readable;
  readonly output: Output;
  /** Where the built page is. */
  readonly siteFolder: string;
  /** Stops the server. */
  readonly signal?: AbortSignal;
}

export interface Request extends FileFlags {
  readonly paths: readonly string[];
  readonly options: Options & DiffOptions;
  readonly json?: boolean;
  readonly markdown?: boolean;
  readonly port?: number;
  /** The file to write. */
  readonly output?: string;
  readonly everything?: boolean;
}

/** Each command does its work and gives its exit status. What only it needs, it loads itself. */
export const COMMANDS = {
  async inspect(request, around) {
    const { source } = await open(request, around);
    const runs = correctedRuns(source, request.options);
    if (source.files && leavesOutTooMuch(source.files))
      around.output.warn([`${new WhichFiles(source.files).question} This is the first of them.`]);
    await report(inspectionOf(runs), ({ inspectText }) => inspectText(runs), request, around);
    return EXIT.success;
  },

  async init(request, around) {
    const loaded = await loadFiles(request.paths, request, around);
    const { source, link } = await openSource(loaded, request.options.link, reading(around));
    const { recipe = {}, question = {} } = loaded.decision ?? {};
    const rejoin = (join: readonly string[]) =>
      readDecided(loaded.files, { recipe: { ...recipe, join }, question }, reading(around));
    const { initDecision } = await import('../query/decision/initDecision');
    const text = await initDecision(source, { ...request.options, link }, rejoin);
    await around.output.write(text.replace(/.+/g, printable));
    return EXIT.success;
  },

  async schema(_, { output }) {
    const { toJsonSchema } = await import('@valibot/to-json-schema');
    // What JSON Schema cannot say, such as that a pattern is well formed, is left to the command.
    const schema = toJsonSchema(DECISION_SCHEMA, { errorMode: 'ignore' });
    await output.write(`${JSON.stringify({ title: DECISION_FILE_NAME, ...schema }, null, 2)}\n`);
    return EXIT.success;
  },

  async pick(request, around) {
    const answer = await ask('pick', request, around);
    const outcome = pickOutcome(answer);
    const { json } = outcome;
    await report(json, ({ pickText }) => pickText(answer, outcome), request, around);
    if (json.required?.holds === false) return EXIT_BY_VERDICT[json.required.verdict];
    const isAnswered = [json, ...(json.workloads ?? [])].every(({ pick }) => pick);
    return isAnswered ? EXIT.success : EXIT.nothingFits;
  },

  async front(request, around) {
    const answer = await ask('front', request, around);
    const outcome = frontOutcome(answer);
    const { json } = outcome;
    await report(json, ({ frontText }) => frontText(answer, outcome), request, around);
    const isAnswered = [json, ...(json.workloads ?? [])].every(({ front }) => front.length > 0);
    return isAnswered ? EXIT.success : EXIT.nothingFits;
  },

  async diff(request, around) {
    const { paths, options, markdown } = request;
    if (paths.length !== 2)
      throw new UsageError('Give two files or folders, the old results first: diff OLD NEW.');
    if (paths.every((path) => path === '-'))
      throw new UsageError('Only one of the two tables can come from standard input.');
    const { source: old } = await open({ ...request, paths: [paths[0]!], options: {} }, around);
    // A change to the new folder's decision file must not move the goal that it is judged by.
    const now = await readDecided(
      await readFiles([paths[1]!], around),
      old.decision,
      reading(around, 'Reading the new results'),
    );
    const unheeded = old.decision ? [] : await decisionFilesIn([paths[1]!]);
    around.output.warn([
      ...unheeded.map(
        ({ path }) =>
          `${path} was not used, as diff takes the old folder's. Name it with --config.`,
      ),
      ...warningsOf(now),
    ]);
    around.output.progress.show('Comparing');
    const { answerDiff } = await import('../query/diff/answerDiff');
    const { comparison, json } = answerDiff(old, now, options);
    await report(
      json,
      ({ diffMarkdown, diffText }) => (markdown ? diffMarkdown : diffText)(comparison, json),
      request,
      around,
    );
    return EXIT_BY_VERDICT[json.verdict];
  },

  async export(request, around) {
    const { exportAnswer } = await import('./pageCommands');
    await exportAnswer(await askForPage('export', request, around), request, around);
    return EXIT.success;
  },

  async serve(request, around) {
    const { serveAnswer } = await import('./pageCommands');
    await serveAnswer(await askForPage('serve', request, around), request, around);
    return EXIT.success;
  },
} satisfies Record<string, (request: Request, around: Surroundings) => Promise<number>>;

function reading({ output }: Surroundings, task = 'Reading') {
  return { onProgress: (fraction: number) => output.progress.show(task, fraction) };
}

async function open(request: Request, around: Surroundings) {
  const { paths, options } = request;
  const { source, link, note } = await openSource(
    await loadFiles(paths, request, around),
    options.link,
    reading(around),
  );
  // Where the command is about to ask which files to use, what is doubtful about its guess is noise.
  if (!(source.files && leavesOutTooMuch(source.files)))
    around.output.warn([...warningsOf(source), ...(note ? [note] : [])]);
  return { source, options: { ...options, link } };
}

async function ask(command: Command, request: Request, around: Surroundings): Promise<Asked> {
  const { source, options } = await open(request, around);
  around.output.progress.show('Answering');
  return askQuestion(source, options, command);
}

async function askForPage(command: Command, request: Request, around: Surroundings) {
  const answer = await ask(command, request, around);
  around.output.warn(tableWarnings(answer.result.table, answer.problems).map(answer.describe));
  return answer;
}

async function report(
  answer: { readonly warnings: readonly string[] },
  text: (writers: typeof import('./texts')) => string[],
  { json }: Request,
  { output }: Surroundings,
): Promise<void> {
  output.warn(answer.warnings);
  await (json ? output.printJson(answer) : output.print(text(await import('./texts'))));
}
