import { pairs } from 'd3-array';
import { varies } from '../../engine/format';
import { meanLengths } from '../../engine/lengths';
import { withMeaning } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import { partitionByAll } from '../../engine/partition';
import { columnWithRole, isNumberColumn, numberColumn } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';
import { firstMatch } from '../profiles/profile';
import { Design } from './Design';
import { parseName } from './parseName';
import type { RequestCounts } from './requests';
import { isLadder } from './values';

/**
 * Runs with other lengths of input or output ran other workloads. Many tools record only the
 * lengths that came about, and those differ a little from run to run.
 */

const SIDES = [
  {
    side: 'input',
    name: 'input_length',
    each: /^((mean|avg|average|random|sonnet)_)?((input|prompt)_(tokens|token_count|(sequence_)?len(gth)?)|isl)(_tokens|_successful)?(_(avg|mean))*$/,
    total: /(^|_)total_(input|prompt)_tokens$/,
    /** Lengths further apart than this factor, with none between them, are two workloads. */
    gap: 1.35,
    /** A template adds the same few tokens to prompts of any set length, so their steps stay round. */
    roundSteps: [256, 500],
  },
  {
    side: 'output',
    name: 'output_length',
    each: /^((mean|avg|average|random|sonnet)_)?(output_(sequence_)?len(gth)?|osl)(_tokens)?(_(avg|mean))*$/,
    total: /(^|_)total_(output|generated)_tokens$/,
    // One model says more than another in answer to the same prompts.
    gap: 1.9,
    roundSteps: [],
  },
] as const;

type Spacing = (typeof SIDES)[number];

/** Tokens that were counted, unlike a length that was set. */
const COUNTED = /^(input|prompt|output)_tokens$/;
const NOMINAL = /random|sonnet/;
/** A chat template alone adds about this many tokens. */
const LEAST_GAP = 32;
const LEAST_STEP = 1.2;

/** Keeps measured lengths out of configs, and adds a workload column where they fall into groups. */
export function withLengthGroups(given: readonly Column[], { succeeded }: RequestCounts) {
  const settled = given.map((column): Column => {
    const key = parseName(column.name).bare;
    const isLength = COUNTED.test(key) || SIDES.some(({ each }) => each.test(key));
    if (column.type !== 'number' || !isLength || isStated(column) || !isMeasured(column))
      return column;
    if (wereSwept(column, given))
      return withMeaning(column, 'cells', { kind: 'workload', clue: 'crossed' });
    return withMeaning(column, 'cells', {
      kind: key.includes('output') ? 'metric' : 'label',
      clue: 'lengths',
    });
  });
  const columns = withLengthRoles(settled, succeeded);
  const derived: NumberColumn[] = [];
  for (const spacing of SIDES) {
    const { side, name } = spacing;
    const own = columnWithRole({ columns }, `${side}Length`);
    if (own?.kind === 'workload' && varies(own)) continue;
    const lengths = meanLengths({ columns }, side);
    const groups = lengths && typicalLengths(lengths, spacing);
    const workloads = [...columns, ...derived].filter(
      (other) => other.kind === 'workload' && other.name !== name,
    );
    if (!groups || tellApart(workloads, groups)) continue;
    derived.push(
      numberColumn(name, groups, {
        kind: 'workload',
        unit: 'tokens',
        origin: 'computed',
        description: "A request's typical length, among the runs with lengths like this one's",
      }),
    );
  }
  return { columns, derived };
}

export function withLengthRoles(columns: readonly Column[], succeeded?: Float64Array): Column[] {
  const numbers = columns
    .filter(isNumberColumn)
    .filter(({ values }) => values.some(Number.isFinite));
  const roles = new Map<Column | undefined, Role>();
  for (const { side, name, each, total } of SIDES) {
    // Our own column of groups is in an export, and holds only their typical lengths.
    const others = numbers.filter((column) => column.name !== name);
    const sum = succeeded && firstMatch(others, [total]);
    // SGLang writes its `random_input_len` even for a data set that ignores it.
    const given = sum
      ? others.filter((column) => !NOMINAL.test(column.name))
      : [...others, ...numbers];
    const own = firstMatch(given, [each], (text) => parseName(text).bare);
    roles.set(own, `${side}Length`).set(sum, `${side}Tokens`);
    if (sum)
      roles.set(
        numbers.find(({ values }) => values === succeeded),
        'succeeded',
      );
  }
  return columns.map((column) => {
    const role = !column.role && roles.get(column);
    return role ? withMeaning(column, 'name', { role }) : column;
  });
}

function isStated({ kind, sources }: Column): boolean {
  return kind !== 'metric' && sources?.kind === 'tool';
}

const isRound = (length: number) => length === 1 || length % 8 === 0 || length % 10 === 0;

/** Lengths that someone chose are round, or at least well apart. */
function isMeasured({ name, values }: NumberColumn): boolean {
  const lengths = distinctLengths(values);
  if (COUNTED.test(parseName(name).bare)) return !lengths.every(isRound);
  return pairs(lengths).some(([a, b]) => b < 1.05 * a && !(isRound(a) && isRound(b)));
}

/** However close they lie, lengths were chosen if they step evenly or each config ran at each. */
function wereSwept(column: NumberColumn, columns: readonly Column[]): boolean {
  const { crossing, tellsApart } = new Design(column, columns);
  return tellsApart && (crossing === 1 || isLadder([...distinctLengths(column.values)]));
}

function distinctLengths(values: Float64Array): Float64Array {
  const lengths = Float64Array.from(new Set(values));
  return lengths.filter((each) => each > 0 && each < Infinity).sort();
}

/** By row, the median of its group of lengths. Undefined if there is one group. */
function typicalLengths(lengths: Float64Array, spacing: Spacing): Float64Array | undefined {
  const groups = groupsOf(distinctLengths(lengths), spacing);
  if (groups.length < 2) return undefined;
  const typical = new Map<number, number>();
  for (const group of groups) {
    for (const length of group) typical.set(length, Math.round(group[group.length >> 1]!));
  }
  return lengths.map((length) => typical.get(length) ?? NaN);
}

/** Cuts rising lengths at each wide gap, and cuts a chain of small steps before it grows long. */
function groupsOf(rising: Float64Array, { gap, roundSteps }: Spacing): Float64Array[] {
  // A mean over many requests is round only where each request was given that length.
  const wereSet = rising.every(isRound);
  const starts = [0];
  for (let at = 1; at < rising.length; at++) {
    const [first, last, next] = [rising[starts.at(-1)!]!, rising[at - 1]!, rising[at]!];
    const isFar = next > Math.min(gap * last, gap * gap * first) && next > first + LEAST_GAP;
    const isRoundStep = roundSteps.some((step) => isNearMultiple(next - last, step));
    if (isFar || ((wereSet || isRoundStep) && next > LEAST_STEP * last)) starts.push(at);
  }
  return starts.map((start, at) => rising.subarray(start, starts[at + 1]));
}

/** Tokenising a generated prompt again moves its length by a few tokens, or a thousandth. */
function isNearMultiple(tokens: number, step: number): boolean {
  const multiple = step * Math.max(1, Math.round(tokens / step));
  return Math.abs(tokens - multiple) <= Math.max(4, tokens / 1000);
}

/** Whether rows that agree in these columns are always of one group. */
function tellApart(columns: readonly Column[], groups: Float64Array): boolean {
  const { classOf } = partitionByAll(columns, groups.length);
  const seen: number[] = [];
  return groups.every(
    (group, row) => Number.isNaN(group) || (seen[classOf[row]!] ??= group) === group,
  );
}
