import { existsSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { distance } from 'fastest-levenshtein';
import { version } from '../../package.json';
import { Unanswerable } from '../engine/problems';
import { ReadError } from '../io/read/ReadError';
import { WhichFiles } from '../io/read/WhichFiles';
import { OPTION_ENTRIES, takes } from '../query/checkOptions';
import type { Command as Asking } from '../query/option';
import { UsageError } from '../query/UsageError';
import { stepWatchers } from '../sim/steps';
import { describeProblem } from '../view/problemWords';
import { COMMANDS, EXIT } from './commands';
import type { Request, Surroundings } from './commands';
import { DEFAULT_PORT } from './defaultPort';
import { printable } from './terminal';

const FILES = 'files or folders, or - for standard input (default: the L4 table)';
const EXAMPLES = `
Examples:
  paretoscope runs/
  paretoscope inspect runs/
  paretoscope init runs/ > runs/paretoscope.yaml
  paretoscope pick --minimize ms_per_action --where 'rmse<=0.05'
  paretoscope front runs/ --maximize output_throughput --minimize p99_ttft_ms --json
  paretoscope diff last-week/ today/ --where 'p99_ttft_ms<=500' --markdown
  paretoscope export runs/ --where 'p99_ttft_ms<=500' -o decision.html

Exit status: 0 success, 1 nothing fits or the decision is broken, 2 bad input or usage,
3 unsure whether the decision holds.`;

/** Runs one command line and gives its exit status. It never throws. */
export async function run(args: readonly string[], around: Surroundings): Promise<number> {
  const { output } = around;
  let status: number = EXIT.success;
  let help = '';
  const program = new Command('paretoscope')
    .description('Choose a deployment config from measurements.')
    .usage('[command] [files...] [options]')
    .version(version)
    .addHelpText('afterAll', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => (help += text),
      writeErr: (text) => output.stderr.write(text),
      outputError: (text, write) => write(`${printable(text).trim()}\n`),
    });
  addCommands(program, async (name, request) => (status = await COMMANDS[name](request, around)));

  const showSimulation = (fraction: number) => output.progress.show('Simulating', fraction);
  stepWatchers.add(showSimulation);
  try {
    checkForMistypedCommand(program, args[0]);
    await program.parseAsync(args, { from: 'user' }).catch(async (error: unknown) => {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode === 0) await output.write(help);
      else status = EXIT.badInput;
    });
    return status;
  } catch (error) {
    // Even a fault of ours must not exit with 1, which a gate would read as "nothing fits".
    if (error instanceof WhichFiles)
      output.fail(error.question, (await import('./texts')).offerLines(error, args));
    else output.fail(wordsFor(error));
    return EXIT.badInput;
  } finally {
    stepWatchers.delete(showSimulation);
  }
}

function wordsFor(error: unknown): string {
  if (error instanceof Unanswerable) return describeProblem(error.problem, 'command');
  const isExpected = error instanceof UsageError || error instanceof ReadError;
  return isExpected ? error.message : ((error as Error).stack ?? String(error));
}

type Name = keyof typeof COMMANDS;
type Flags = Request['options'] & Omit<Request, 'paths' | 'options'>;

function addCommands(program: Command, perform: (name: Name, request: Request) => unknown): void {
  const add = (name: Name, files = FILES) =>
    program
      .command(name, { isDefault: name === 'serve' })
      .argument('[files...]', files)
      .option('--config <file>', 'a decision file (default: paretoscope.yaml in the folder)')
      .option('--only <pattern>', 'read only the files that match; repeat for more', collect)
      .action(async (paths: string[], flags: Flags) => {
        const { json, markdown, port, output, config, only, everything, ...options } = flags;
        const request = { paths, options, json, markdown, port, output, config, only, everything };
        await perform(name, request);
      });

  add('serve')
    .description('serve the page on 127.0.0.1 with the files open (the default)')
    .option('--port <number>', `0 for any (default: the first free from ${DEFAULT_PORT})`, portOf);
  add('inspect')
    .description('show how the files were read: columns, units, directions')
    .option('--link <url>', "apply a link's corrections to the columns", once)
    .option('--json', 'print JSON');
  add('init').description('print the decision file that states how the files are read today');
  add('pick')
    .description('print the best config that fits, or what to loosen when none does')
    .option('--json', 'print JSON');
  add('diff', 'the old results, then the new: each a file, a folder or -')
    .description("say whether the old results' pick still holds in the new ones, and what changed")
    .usage('OLD NEW [options]')
    .option('--json', 'print JSON')
    .addOption(new Option('--markdown', 'print a summary for a pull request').conflicts('json'));
  add('front')
    .description('print the Pareto front of the configs that fit')
    .option('--json', 'print JSON');
  add('export')
    .description('write one HTML file with the app, the data and the view')
    .option('--everything', 'also hold the rows out of scope, free text and warnings')
    .requiredOption('-o, --output <file>', 'the file to write, or - for standard output');
  program.commands.filter((command) => command.name() !== 'inspect').forEach(addOptions);
  program
    .command('schema')
    .description("print the decision file's JSON Schema, for an editor")
    .action(async () => {
      await perform('schema', { paths: [], options: {} });
    });
}

function addOptions(command: Command): void {
  for (const [name, option] of OPTION_ENTRIES) {
    if (!takes(command.name() as Asking, option)) continue;
    const flag = new Option(
      option.value ? `--${name} <${option.value}>` : `--${name}`,
      option.help,
    );
    if (option.takes === 'texts') flag.argParser(collect);
    else if (name === 'link') flag.argParser(once);
    command.addOption(flag);
  }
}

/** A first word that is no command is a file to serve, unless it is missing and looks like one. */
function checkForMistypedCommand(program: Command, word = ''): void {
  const names = program.commands.map((command) => command.name());
  if (!/^[a-z]+$/i.test(word) || names.includes(word) || existsSync(word)) return;
  const meant = names.find((name) => distance(name, word.toLowerCase()) <= 2);
  if (meant) throw new UsageError(`${word} is no command and no file. Did you mean ${meant}?`);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give one link only.');
  return value;
}
