/**
 * Every option. The command's flags, the library's options and the record's command all come from
 * this table, so a new option is an entry here and the code that acts on its field of the view.
 */
import { Unanswerable } from '../engine/problems';
import { limitedTimes, TIMES } from '../engine/requests/requests';
import type { Time } from '../engine/requests/requests';
import { COMBININGS } from '../engine/shape/combineRepeats';
import { parseNumberText } from '../engine/table';
import type { Direction } from '../engine/table';
import { MOST_COMPUTED_COLUMNS, TOO_MANY_FORMULAS } from '../view/computedColumns';
import { NOT_A_NUMBER, notOneOf } from '../view/link/LinkReader';
import { NOTHING_GIVEN, NUMBER_CHECKS } from '../view/sizing/sizingSlice';
import type { Sizing } from '../view/sizing/sizingSlice';
import { toleranceProblem } from '../view/slices/displaySlices';
import { requestLimitProblem, TIME_KEYS } from '../view/slices/requestLimitsSlice';
import { option } from './option.js';
import type { Option } from './option.js';
import {
  askScope,
  askWhere,
  isPlain,
  isPrintable,
  parseCondition,
  splitAssignment,
  tellScope,
  tellWhere,
} from './where';

export const OPTIONS = {
  /** The column to make as low as it gets. `front` takes several. */
  minimize: objective('min', 'make this column as low as it gets; front takes several'),
  maximize: objective('max', 'make this column as high as it gets; front takes several'),
  /** `COLUMN=VALUE`: only these runs count. */
  scope: option({
    takes: 'texts',
    value: 'column=value',
    help: 'keep to the runs with this value; repeat for more',
    ask: askScope,
    tell: tellScope,
  }),
  /** Budgets: `COLUMN<=VALUE`, `COLUMN>=VALUE`, `COLUMN=VALUE` or `COLUMN!=VALUE`. */
  where: option({
    takes: 'texts',
    value: 'budget',
    help: "'COLUMN<=VALUE', or with >=, = or !=, in the column's unit; repeat for more",
    ask: askWhere,
    tell: tellWhere,
  }),
  /** How a config's repeats become one row: `worst-tail`, `mean`, `median` or `none`. */
  combine: option({
    takes: 'text',
    value: 'rule',
    help: "a config's repeats: mean, median or none (default: worst-tail, the mean but the worst p90 and up)",
    choices: COMBININGS,
    ask: (text) => ({ combine: oneOf(COMBININGS, text) }),
    tell: ({ combine }) => [combine ? [combine] : [], { combine: null }],
  }),
  /** Makes one row of a config's runs across this column's values, with `M@VALUE` for each metric. */
  across: columns('across', "one row for a config across this column's values"),
  /** The columns that identify a config, where the guess is wrong. */
  by: columns('by', 'a column that identifies a config; repeat for each'),
  /** Gives a pick for each value of this column too. */
  group: option({
    takes: 'text',
    value: 'column',
    help: 'also give a pick for each value of this column',
    ask: (groupBy) => ({ grouping: { groupBy, versus: null } }),
    tell: ({ grouping: { groupBy } }) =>
      groupBy !== null && isPlain(groupBy)
        ? [[groupBy], { grouping: { groupBy: null, versus: null } }]
        : null,
  }),
  /** `COLUMN=VALUE`: what ratios, and budgets such as `M>=0.95*baseline`, are relative to. */
  baseline: option({
    takes: 'texts',
    value: 'column=value',
    help: "compare with this value, all else equal; a budget may then be 'COLUMN>=0.95*baseline'",
    ask(text, { baseline }, runs) {
      const [item, value] = splitAssignment(text, 'COLUMN=VALUE', runs);
      if (baseline.has(item)) throw new Unanswerable(`a baseline has one value of ${item}.`);
      return { baseline: new Map([...baseline, [item, value]]), item };
    },
    tell: ({ baseline }) =>
      [...baseline].flat().every(isPlain)
        ? [[...baseline].map((cell) => cell.join('=')), { baseline: new Map() }]
        : null,
  }),
  /** `NAME=FORMULA`: a computed column. */
  calc: option({
    takes: 'texts',
    value: 'name=formula',
    help: 'add a computed column; repeat for more',
    ask(text, { computed }) {
      const [name, formula] = splitAssignment(text, 'NAME=FORMULA');
      const others = computed.filter((each) => each.name !== name);
      if (others.length === MOST_COMPUTED_COLUMNS) throw new Unanswerable(TOO_MANY_FORMULAS);
      return { computed: [...others, { name, formula, unit: '', better: 'min' }], item: name };
    },
  }),
  /** Limits in ms for each request: `ttft:500`, `tpot:50`, `e2el:5000`. They add `attainment` and `goodput`. */
  goodput: option({
    takes: 'texts',
    value: 'time:ms',
    help: 'add attainment and goodput, for requests within ttft:500, tpot:50 or e2el:5000; repeat for more',
    ask: (text, { requestLimits }) => ({
      requestLimits: {
        ...requestLimits,
        ...Object.fromEntries(
          text
            .trim()
            .split(/[\s,]+/)
            .map(requestLimitIn),
        ),
      },
    }),
    tell({ requestLimits: limits }) {
      const told = limitedTimes(limits ?? {}).map((time) => `${TIME_KEYS[time]}:${limits![time]}`);
      return told.length > 0 ? [told, { requestLimits: null }] : null;
    },
  }),
  /** Also searches between the measured loads of each config. */
  estimate: option({
    takes: 'switch',
    help: 'also search between the measured loads of each config',
    ask: (text) => ({ estimate: text === 'true' }),
    tell: ({ estimate }) => [estimate ? ['true'] : [], { estimate: false }],
  }),
  /** Requests a second to serve. */
  demand: sizing('demand', 'req/s', 'size a fleet that serves this many requests a second'),
  /** Requests a second that one deployment serves: a column or a formula. */
  rate: sizing(
    'rate',
    'formula',
    'requests a second that one deployment serves (default: achieved)',
  ),
  /** GPUs in one deployment: a number, a column or a formula. */
  gpus: sizing('gpus', 'formula', "GPUs in one deployment (default: by the file's own figures)"),
  /** Dollars a GPU-hour: a number, a column, or a list such as `hw:b200=5,h200=2.5`. */
  price: sizing('price', 'dollars', "for a GPU-hour: a number, a column, or 'hw:b200=5,h200=2.5'"),
  /** Per cent of each replica's rate that is kept spare. */
  headroom: sizing('headroom', 'percent', "of each replica's rate, kept spare (default: 0)"),
  /** For `pick`: a config, as `COLUMN=VALUE`, that must fit, and limits that it must keep to. */
  require: option({
    takes: 'texts',
    value: 'condition',
    help: "exit with 1, or 3 if unsure, unless the config with this 'COLUMN=VALUE' fits, or keeps to this limit; repeat for more",
    only: 'pick',
    ask: (text, _, runs) => ({ requirement: parseCondition(text, runs) }),
  }),
  /** With `require`: how many of that config's runs failed before. More leave it unsure. */
  failures: option({
    takes: 'figure',
    value: 'count',
    help: 'with --require: unsure if more of its runs than this failed',
    only: 'pick',
    ask: (text) => ({
      failures: numberIn(text, (count) =>
        Number.isInteger(count) && count >= 0 ? null : 'It takes a whole number, 0 or more.',
      ),
    }),
  }),
  /** With `require`: the mean tokens in and out of its requests before, as `2048,128`. Either may be blank. */
  lengths: option({
    takes: 'text',
    value: 'in,out',
    help: 'with --require: unsure if its mean tokens in or out moved from these by over a fifth',
    only: 'pick',
    ask(text) {
      const [, ...sides] = /^ *([\d.]*) *, *([\d.]*) *$/.exec(text) ?? [];
      if (!sides.some(Boolean))
        throw new Unanswerable('It takes two counts of tokens, as in 2048,128.');
      const [input, output] = sides.map((side) => (side ? numberIn(side, () => null) : undefined));
      return { lengths: { input, output } };
    },
  }),
  /** For `diff`: per cent by which a figure may move without counting as a change; 5 by default. */
  tolerance: option({
    takes: 'figure',
    value: 'percent',
    help: 'the change that does not count (default: 5)',
    only: 'diff',
    ask: (text) => ({
      comparison: { before: null, tolerance: numberIn(text.replace(/%$/, ''), toleranceProblem) },
    }),
  }),
  /** A link whose view the other options add to, or its `#…` part. */
  link: option({
    takes: 'text',
    value: 'url',
    help: 'take the view from a link; other options override it',
  }),
};

function objective(direction: Direction, help: string): Option<'texts'> {
  return {
    takes: 'texts',
    value: 'column',
    help,
    ask: (column) => ({ objective: { column, direction }, item: column }),
    tell: ({ objective: goal }) =>
      goal?.direction === direction && isPlain(goal.column)
        ? [[goal.column], { objective: null }]
        : null,
  };
}

function columns(field: 'across' | 'by', help: string): Option<'texts'> {
  return {
    takes: 'texts',
    value: 'column',
    help,
    ask: (name, sofar) => ({ [field]: [...new Set([...sofar[field], name])], item: name }),
    tell: (fields) => (fields[field].every(isPlain) ? [fields[field], { [field]: [] }] : null),
  };
}

function sizing(input: keyof Sizing, value: string, help: string): Option<'figure'> {
  const check = input === 'demand' || input === 'headroom' ? NUMBER_CHECKS[input] : null;
  return {
    takes: 'figure',
    value,
    help,
    ask: (text, sofar) => ({
      sizing: { ...(sofar.sizing ?? NOTHING_GIVEN), [input]: check ? numberIn(text, check) : text },
      item: input,
    }),
    tell(fields) {
      const given = fields.sizing?.[input] ?? null;
      if (given === null || !isPrintable(String(given))) return null;
      const rest = { ...fields.sizing!, [input]: null };
      const isAllSaid = Object.values(rest).every((each) => each === null);
      return [[String(given)], { sizing: isAllSaid ? null : rest }];
    },
  };
}

function requestLimitIn(text: string): [Time, number] {
  const [, key = '', ms] = /^(.*?):(.*?)(?:ms)?$/.exec(text.toLowerCase()) ?? [];
  const time = TIMES.find((each) => key === TIME_KEYS[each] || key === each);
  if (!time) throw new Unanswerable('Write ttft:MS, tpot:MS or e2el:MS, such as ttft:500.');
  return [time, numberIn(ms!, requestLimitProblem)];
}

function numberIn(text: string, check: (value: number) => string | null): number {
  const value = parseNumberText(text);
  const cause = Number.isFinite(value) ? check(value) : NOT_A_NUMBER;
  if (cause) throw new Unanswerable(cause);
  return value;
}

function oneOf<Choice extends string>(choices: readonly Choice[], text: string): Choice {
  const choice = choices.find((each) => each === text);
  if (!choice) throw new Unanswerable(notOneOf(choices));
  return choice;
}
