import { abridged } from '../engine/controls';
import { capitalised } from '../engine/format';
import type { Means, Problem, Remedy, ViewPart } from '../engine/problems';
import { titleIn } from '../engine/table';
import type { Table } from '../engine/table';

/** The library speaks as the command does, and an embed and a record as the page does. */
export type Door = 'command' | 'page';

const MEANS: Record<Means, Record<Door, string>> = {
  objective: { command: 'with --minimize or --maximize', page: 'under Budgets' },
  scope: { command: 'with --scope', page: 'under Budgets' },
  combine: { command: 'with --combine mean', page: 'above the pick' },
  by: { command: 'with --by', page: 'under Columns' },
  across: { command: 'with --across', page: 'above the pick' },
  group: { command: 'with --group', page: 'under Groups' },
  baseline: { command: 'with --baseline', page: 'with the flag on a row or a setting' },
  kind: { command: "with --link '#kind.COLUMN=KIND'", page: 'under Columns' },
  role: { command: "with --link '#role.COLUMN=ROLE'", page: 'under Columns' },
  unit: { command: "with --link '#unit.COLUMN=UNIT'", page: 'under Columns' },
  horizon: { command: "with --link '#robot.horizon=N'", page: 'under the budgets' },
  goodput: { command: 'with --goodput', page: 'under Budgets' },
  demand: { command: 'with --demand', page: 'under GPUs and prices' },
  rate: { command: 'with --rate', page: 'under GPUs and prices' },
  gpus: { command: 'with --gpus', page: 'under GPUs and prices' },
  price: { command: 'with --price', page: 'under GPUs and prices' },
};

/** The cause and the remedies, after whatever `nameOf` calls the part that is at fault. */
export function describeProblem(
  { cause, remedies = [], about }: Problem,
  door: Door,
  nameOf: (about: ViewPart) => string = nameInLink,
): string {
  const wordsFor = (means: Remedy['means']) =>
    new Set([means].flat().map((each) => MEANS[each][door]));
  const steps = remedies
    .map(({ step, means }) => `${step} ${[...wordsFor(means)].join(' and ')}`)
    .join(', or ');
  const advice = steps && ` ${capitalised(steps)}.`;
  return `${about ? `${nameOf(about)}: ` : ''}${cause}${advice}`;
}

export function nameInLink({ key, value }: ViewPart): string {
  return [key, value].flatMap((text) => (text === undefined ? [] : abridged(text, 60))).join('=');
}

/** The fields that can change a pick, and what the page calls an entry of each. */
const DECIDING: Readonly<Record<string, (item: string) => string>> = {
  objective: (column) => `The objective ${column}`,
  budgets: (column) => `The budget on ${column}`,
  scope: (column) => `Keeping to some values of ${column}`,
  edits: (column) => `The correction of ${column}`,
  computed: (column) => `The formula for ${column}`,
  panels: (column) => `The column ${column}`,
  by: (column) => `Identifying configs by ${column}`,
  across: (column) => `Setting ${column} side by side`,
  grouping: (column) => `Grouping by ${column}`,
  baseline: (column) => `The baseline in ${column}`,
  noise: (column) => `The noise of ${column}`,
  requestLimits: () => 'The limits on each request',
  sizing: (input) => (input === 'gpus' ? 'The count of GPUs' : `The ${input}`),
};

/** Whether the problem keeps a part of the question, and not of the display, out of force. */
export function isWaiting({ dropped, about }: Problem): boolean {
  // A panel's own input is in force all the while, and its card says what is wrong with it.
  const isPanelInput = about?.field === 'panels' && about.item === undefined;
  return dropped === true && !isPanelInput && Object.hasOwn(DECIDING, about?.field ?? '');
}

/** The problem in the page's words, with the columns of `table` by their titles. */
export function describeOnPage(problem: Problem, table: Table): string {
  return describeProblem(problem, 'page', (about) => nameOnPage(about, table));
}

function nameOnPage(about: ViewPart, table: Table): string {
  const { field = '', item, value } = about;
  const name = DECIDING[field]?.(titleIn(table, item ?? value ?? '')) ?? nameInLink(about);
  const isOneValue = ['budgets', 'scope', 'baseline'].includes(field) && value !== undefined;
  return isOneValue ? `${name}, at ${value || 'empty'}` : name;
}
