import { hasRepeats } from '../../engine/configs';
import { DECISION_FILE_NAME } from '../../engine/files';
import type { DecisionFile } from '../../engine/files';
import { SIDES } from '../../engine/lengths';
import { isChosen } from '../../engine/meaning';
import { columnWithRole, numberText } from '../../engine/table';
import type { Table } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { shellWord } from '../../io/export/shellWord';
import { tableHash } from '../../io/saved/tableHash';
import { encodeLink, LINK_VERSION } from '../../view/link/codec';
import { PAGE_DATA } from '../../view/link/dataRef';
import { shareableLink } from '../../view/link/shareableLink';
import { BLANK_VIEW, fieldsOf, withFields } from '../../view/view';
import type { View } from '../../view/view';
import { pinnedView, withUnitsKept } from '../answer';
import type { Answer } from '../answer';
import { OPTION_ENTRIES } from '../checkOptions';
import type { OptionName } from '../checkOptions';
import { withLoneStages } from '../diff/inheritMeanings';
import { runsBehind } from '../diff/judgeRuns';
import { withPricesKept, withValuesOf } from '../sharing';
import { requirementsOf, withWorkloadsKept } from './requirements';

export interface PickCommand {
  /** For a POSIX shell. */
  readonly text: string;
  /** What it reads. Empty when the table is built in, or is in the command itself. */
  readonly paths: readonly string[];
}

/** Stands for pasted text that is too long to go into the command. */
export const PASTED_FILE = 'pasted.txt';

/** The command that holds new results to this answer. Pasted results travel in it, as `copy`. */
export function gateCommand(answer: Answer, copy = answer.evaluator.source): PickCommand {
  const { evaluator, result, shaped } = answer;
  const pinned = withWorkloadsKept(pinnedView(answer), shaped);
  // Runs that stayed apart unasked must be asked for, or each of them would have to pass.
  const isApart = !shaped.combinedBy && hasRepeats(result.table);
  const units = withUnitsKept(pinned, answer, { isGate: true });
  const view = withFields(pinned, {
    ...(isApart && { combine: 'none' }),
    // A value that only an earlier table had was never shown with this one.
    budgets: withValuesOf(evaluator.source, pinned.question.budgets),
    sizing: withPricesKept(copy, pinned.shape.sizing),
    // A decision that was made on predictions alone may be held to predictions.
    edits: withLoneStages(evaluator.source, units, 'none'),
  });
  const runs = result.pick === null ? undefined : runsBehind(answer, result.pick);
  // A length that was set is in the scope or the requirements already.
  const lengths = SIDES.map((side) => {
    const [length, column] = [runs?.lengths[side], columnWithRole(result.table, `${side}Length`)];
    return length && !(column && isChosen(column)) ? numberText(Number(length.toPrecision(4))) : '';
  });
  const gate = {
    require: requirementsOf(result, view),
    failures: runs && shaped.combinedBy ? [String(runs.lost)] : [],
    lengths: lengths.some(Boolean) ? [lengths.join()] : [],
  };
  return pickCommand(copy, view, gate, evaluator.source.decision);
}

/**
 * The `paretoscope pick` command that gives the view's pick. Whatever an option can say exactly is
 * a flag, for people to read and edit. All else that can change the pick goes into `--link`.
 */
export function pickCommand(
  source: Table,
  view: View,
  gate: Partial<Record<OptionName, readonly string[]>> = {},
  decision = source.decision,
): PickCommand {
  const { told, rest } = toldOptions(source, view);
  const flags = OPTION_ENTRIES.flatMap(([name, { takes }]) => {
    const values = gate[name] ?? told.get(name) ?? [];
    return values.map((value) => (takes === 'switch' ? [`--${name}`] : [`--${name}`, value]));
  });
  const { paths, link } = locateData(source, rest);
  const config = decision && configToName(decision);
  if (config) flags.unshift(['--config', config]);
  // Even a link that says nothing sets the decision file's own question aside.
  if (link !== `v=${LINK_VERSION}` || decision) flags.push(['--link', `#${link}`]);
  const files = paths.map((path) => (path.startsWith('-') ? `./${path}` : path));
  const lines = [['paretoscope', 'pick', ...files], ...flags];
  return { text: lines.map((words) => words.map(shellWord).join(' ')).join(' \\\n  '), paths };
}

/** The values of the options that say a view exactly, and the `rest` of it that can change the pick. */
export function toldOptions(source: Table, view: View) {
  let rest = decidingParts(view);
  const told = new Map<OptionName, readonly string[]>();
  for (const [name, { tell }] of OPTION_ENTRIES) {
    const [values, unsaid] = tell?.(fieldsOf(rest), source) ?? [[], {}];
    rest = withFields(rest, unsaid);
    told.set(name, values);
  }
  return { told, rest };
}

/** The file at the top of an opened folder is found unasked. The page's own rules have to be saved. */
function configToName({ source, isChanged }: DecisionFile): string | undefined {
  if (isChanged || !source) return DECISION_FILE_NAME;
  return source.name.includes('/') ? undefined : source.name;
}

/** The view without what only shows or explains the pick, such as a row that new data may lack. */
function decidingParts({ shape, question }: View): View {
  const panels =
    shape.panels.columns.length > 0
      ? { ...shape.panels, stallsBefore: null }
      : BLANK_VIEW.shape.panels;
  const { objective, budgets, estimate, grouping } = question;
  const asked = { objective, budgets, estimate, panels, grouping: { ...grouping, versus: null } };
  return withFields({ ...BLANK_VIEW, shape }, asked);
}

function locateData(source: Table, view: View): { paths: readonly string[]; link: string } {
  const link = encodeLink(view);
  if (source.paths) return { paths: source.paths, link };
  if (tableHash(source) === tableHash(L4_TABLE)) return { paths: [], link };
  const { data, fragment } = shareableLink({ source, data: PAGE_DATA, asked: view });
  return data === 'contained' ? { paths: [], link: fragment } : { paths: [PASTED_FILE], link };
}
