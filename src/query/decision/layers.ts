/** What is asked of a table comes in layers: its decision file's word, and over that the options. */
import { placeIn } from '../../engine/files';
import type { DecisionFile } from '../../engine/files';
import type { Table } from '../../engine/table';
import { shellWord } from '../../io/export/shellWord';
import { parseLink } from '../../view/link/codec';
import { fragmentOf } from '../../view/link/LinkReader';
import { checkOptions, OPTION_ENTRIES, takes } from '../checkOptions';
import type { CheckedOptions, OptionName } from '../checkOptions';
import type { Config } from '../contract';
import type { Command } from '../option';
import { UsageError } from '../UsageError';
import { checkDecision } from './schema';
import { columnsIn } from './statedUncertainties';

export interface Layer {
  readonly options: CheckedOptions;
  readonly columns: NonNullable<Config['columns']>;
  /** What to call an option, or one of its values, in an error. */
  readonly nameOf: (name: OptionName, value?: string) => string;
  readonly nameOfColumn: (name: string) => string;
}

/** The keys that only a decision file has, apart from the options. */
export function splitConfig(given: unknown): { decision?: DecisionFile; options: unknown } {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    return { options: given };
  const { files, split, join, columns, ...options } = given as Config;
  const keys = Object.entries({ files, split, join, columns }).filter(
    ([, value]) => value !== undefined,
  );
  return { options, ...(keys.length > 0 && { decision: checkDecision(Object.fromEntries(keys)) }) };
}

/** The lowest first. */
export function layersOf(source: Table, given: unknown, command: Command): Layer[] {
  const { decision: stated, options } = splitConfig(given);
  const read = source.decision?.recipe ?? {};
  for (const [key, value] of Object.entries(stated?.recipe ?? {})) {
    if (JSON.stringify(value) !== JSON.stringify(read[key as keyof typeof read]))
      throw new UsageError(`${key} says how files are read, so give the same object to read.`);
  }
  const top: Layer = {
    options: checkOptions(options, command),
    columns: stated ? columnsIn(stated) : {},
    nameOf: (name, value) => (value === undefined ? `--${name}` : `--${name} ${shellWord(value)}`),
    nameOfColumn: (name) => `columns.${name}`,
  };
  return source.decision ? [fileLayer(source.decision, top.options, command), top] : [top];
}

function fileLayer(decision: DecisionFile, over: CheckedOptions, command: Command): Layer {
  const [link] = over.link ?? [];
  const linked = link === undefined ? undefined : parseLink(fragmentOf(link).trim());
  const hasObjective = over.minimize ?? over.maximize ?? linked?.view.question.objective;
  // One file serves every command. A link that the page made holds a whole question of its own.
  const names = OPTION_ENTRIES.filter(([name, option]) => {
    const isReplaced =
      name === 'minimize' || name === 'maximize'
        ? hasObjective
        : name === 'require' && over.require;
    return takes(command, option) && !isReplaced && !linked?.isWhole;
  }).map(([name]) => name);
  const { question } = decision;
  return {
    options: checkOptions(Object.fromEntries(names.map((name) => [name, question[name]])), command),
    columns: columnsIn(decision),
    nameOf(name, value) {
      const at = [question[name]]
        .flat()
        .map(String)
        .indexOf(value ?? '');
      const place = decision.source ? `${placeIn(decision, name, at)}: ` : '';
      return `${place}${name}${value === undefined ? '' : ` ${shellWord(value)}`}`;
    },
    nameOfColumn: (name) => placeIn(decision, 'columns', name),
  };
}
