import { existsSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { distance } from 'fastest-levenshtein';
import { version } from '../../package.json';
import { parseNumberText } from '../engine/table';
import { ReadError } from '../io/read/ReadError';
import { UsageError } from '../query/UsageError';
import { COMMANDS, EXIT } from './commands';
import type { Request, Surroundings } from './commands';
import { DEFAULT_PORT } from './serve';
import { printable } from './terminal';

const FILES = 'files or folders, or - for standard input (default: the L4 table)';
const EXAMPLES = `
Examples:
  paretoscope runs/
  paretoscope inspect runs/
  paretoscope pick --minimize ms_per_action --where 'rmse<=0.05'
  paretoscope front runs/ --maximize output_throughput --minimize p99_ttft_ms --json
  paretoscope diff last-week/ today/ --where 'p99_ttft_ms<=500' --markdown
  paretoscope export runs/ --where 'p99_ttft_ms<=500' -o decision.html

Exit status: 0 success, 1 nothing fits or the decision does not hold, 2 bad input or usage.`;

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
    const expected = error instanceof UsageError || error instanceof ReadError;
    output.fail(expected ? error.message : ((error as Error).stack ?? String(error)));
    return EXIT.badInput;
  }
}

type Name = keyof typeof COMMANDS;
type Flags = Request['options'] & Omit<Request, 'paths' | 'options'>;

function addCommands(program: Command, perform: (name: Name, request: Request) => unknown): void {
  const add = (name: Name, files = FILES) =>
    program
      .command(name, { isDefault: name === 'serve' })
      .argument('[files...]', files)
      .action(async (paths: string[], { json, markdown, port, output, ...options }: Flags) => {
        await perform(name, { paths, options, json, markdown, port, output });
      });

  add('serve')
    .description('serve the page on 127.0.0.1 with the files open (the default)')
    .option('--port <number>', `0 for any (default: the first free from ${DEFAULT_PORT})`, portOf);
  add('inspect')
    .description('show how the files were read: columns, units, directions')
    .option('--json', 'print JSON');
  add('pick')
    .description('print the best config that fits, or what to loosen when none does')
    .option('--json', 'print JSON')
    .option(
      '--require <condition>',
      "exit with 1 unless the config with this 'COLUMN=VALUE' fits, or keeps to this limit; repeat for more",
      collect,
    );
  add('diff', 'the old results, then the new: each a file, a folder or -')
    .description("say whether the old results' pick still holds in the new ones, and what changed")
    .usage('OLD NEW [options]')
    .option('--tolerance <pct>', 'the change that does not count (default: 5)', percentOf)
    .option('--json', 'print JSON')
    .addOption(new Option('--markdown', 'print a summary for a pull request').conflicts('json'));
  add('front')
    .description('print the Pareto front of the configs that fit')
    .option('--json', 'print JSON');
  add('export')
    .description('write one HTML file with the app, the data and the view')
    .requiredOption('-o, --output <file>', 'the file to write, or - for standard output');
  program.commands.filter((command) => command.name() !== 'inspect').forEach(addViewOptions);
}

function addViewOptions(command: Command): void {
  const repeats = command.name() === 'front' ? '; repeat for each objective' : '';
  command
    .option('--minimize <column>', `make this column as low as it gets${repeats}`, collect)
    .option('--maximize <column>', `make this column as high as it gets${repeats}`, collect)
    .option(
      '--where <budget>',
      "'COLUMN<=VALUE', 'COLUMN>=VALUE' or 'COLUMN=VALUE', in the column's unit; repeat for more",
      collect,
    )
    .option('--scope <column=value>', 'keep to the runs with this value; repeat for more', collect)
    .option('--combine <statistic>', "mean or median: one row for a config's repeats")
    .option('--across <column>', "one row for a config across this column's values", collect)
    .option('--by <column>', 'a column that identifies a config; repeat for each', collect)
    .option('--group <column>', 'also give a pick for each value of this column')
    .option('--calc <name=formula>', 'add a computed column; repeat for more', collect)
    .option('--estimate', 'also search between the measured loads of each config')
    .option('--demand <req/s>', 'size a fleet that serves this many requests a second')
    .option('--rate <formula>', 'requests a second that one deployment serves (default: achieved)')
    .option(
      '--gpus <formula>',
      "GPUs in one deployment (default: the file's count, or tp × pp × dp)",
    )
    .option('--price <dollars>', "for a GPU-hour: a number, a column, or 'hw:b200=5,h200=2.5'")
    .option('--headroom <percent>', "of each replica's rate, kept spare (default: 0)")
    .option('--link <url>', 'take the view from a link; other options override it', once);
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

function percentOf(text: string): number {
  const percent = parseNumberText(text.replace(/%$/, ''));
  if (Number.isFinite(percent) && percent >= 0) return percent;
  throw new InvalidArgumentError('It takes a number of per cent, 0 or more.');
}

function portOf(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give one link only.');
  return value;
}
