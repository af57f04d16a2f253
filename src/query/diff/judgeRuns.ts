/** What leaves a verdict unsure, whatever the figures say. */
import { mean } from 'd3-array';
import { admitsUnmeasured } from '../../engine/budgets';
import { configsOf } from '../../engine/configs';
import { countsHardware } from '../../engine/deployment';
import { isDefining } from '../../engine/diff/identity';
import type { Judgement, Label } from '../../engine/diff/judgeLimits';
import type { Match } from '../../engine/diff/matchConfigs';
import { namesVersion, undated } from '../../engine/diff/versions';
import { damagedFiles } from '../../engine/files';
import type { FileFate } from '../../engine/files';
import { countOf, firstFew, formatNumber, varies } from '../../engine/format';
import { isOtherLength, meanLengths, SIDES } from '../../engine/lengths';
import type { Lengths } from '../../engine/lengths';
import { memoizePer } from '../../engine/memoize';
import { configName } from '../../engine/names';
import { withInputs } from '../../engine/noise/derivation';
import { allRows } from '../../engine/partition';
import { ATTAINMENT, GOODPUT } from '../../engine/requests/goodput';
import { isWhole } from '../../engine/requests/requests';
import { sourceRowsOf } from '../../engine/shape/shaped';
import { cellText, findColumn, metricsOf } from '../../engine/table';
import type { Column, NumberColumn, Table } from '../../engine/table';
import { keepsRequests } from '../../view/slices/requestLimitsSlice';
import type { Answer } from '../answer';
import { changeInPaths, wordGained } from './inPaths';

/** What is known of the runs behind one row. */
interface Runs {
  readonly count: number;
  /** Those that failed, or lack a figure that the decision rests on. */
  readonly lost: number;
  readonly lengths: Lengths;
}

const lengthsOf = memoizePer((table: Table) => SIDES.map((side) => meanLengths(table, side)));

export function runsBehind({ evaluator, view, shaped, result }: Answer, row: number): Runs {
  const table = evaluator.runs(view.shape);
  const rows = sourceRowsOf(shaped, row);
  const limited = [...result.budgets].filter(([, budget]) => !admitsUnmeasured(budget));
  const asked = [result.objective?.column ?? [], limited.map(([name]) => name)].flat();
  const names = withInputs(result.table, asked);
  const deciding = metricsOf(table).filter(({ name }) => names.includes(name));
  const needsRequests =
    keepsRequests(table) &&
    [ATTAINMENT, GOODPUT].some((name) => names.includes(name) && !findColumn(table, name));
  const good = rows.filter(
    (run) =>
      !table.failures.has(run) &&
      (!needsRequests || isWhole(table.requests?.byRow[run])) &&
      deciding.every((column) => hasMeasured(column, run)),
  );
  const [input, output] = lengthsOf(table).map((byRun) => mean(good, (run) => byRun?.[run]));
  return { count: rows.length, lost: rows.length - good.length, lengths: { input, output } };
}

/** Nothing takes no time, so a harness that writes 0 never started the work. */
function hasMeasured({ values, role }: NumberColumn, run: number): boolean {
  return Number.isFinite(values[run]) && !(values[run] === 0 && role === 'e2e');
}

const unsure = (reason: string): Judgement => ({ verdict: 'unsure', reason });

export function moreLost(name: string, { lost, count }: Runs, before: number): Judgement {
  return unsure(
    `${name} had ${lost} of its ${countOf(count, 'run')} fail or measure nothing, where ` +
      `${before || 'none'} did before. Running ${lost === 1 ? 'that' : 'those'} again would settle it.`,
  );
}

export function judgeLengths(name: string, was: Lengths, is: Lengths): Judgement | null {
  const side = SIDES.find((each) => isOtherLength(was[each], is[each]));
  if (!side) return null;
  const [texts, text] = side === 'input' ? ['prompts', 'prompt'] : ['replies', 'reply'];
  return unsure(
    `The ${texts} of ${name} now have ${formatNumber(is[side]!, 4)} tokens on average, where they had ` +
      `${formatNumber(was[side]!, 4)}, so it did other work. Measuring both with one length of ${text} would settle it.`,
  );
}

export function judgeRuns(
  before: Answer,
  pick: number,
  after: Answer,
  row: number,
): Judgement | null {
  const name = configName(before.result.table, pick);
  const change = changeInPaths(before, pick, after, row);
  if (change)
    return unsure(
      `${name} had ${change.was} in the names of its files, and now has ${change.is}. ` +
        'Measuring it as before would settle it, as would naming the files alike.',
    );
  const gained = wordGained(before, pick, after, row);
  if (gained)
    return unsure(
      `${name} now has ${gained} in the names of its files, so they may be of another config. ` +
        'Naming the files alike would settle it.',
    );
  const [was, is] = [runsBehind(before, pick), runsBehind(after, row)];
  if (is.lost > was.lost && is.lost / is.count > was.lost / was.count)
    return moreLost(name, is, was.lost);
  return judgeLengths(name, was.lengths, is.lengths);
}

/** Configs match by what tells them apart, so two rows that match may still differ in the rest. */
export function judgeMatch(match: Match, pick: number, label: Label): Judgement | null {
  const { before, after, rowNow } = match;
  const name = configName(before, pick);
  for (const column of before.columns.filter(isDefining)) {
    const now = findColumn(after, column.name);
    const [was, is] = [cellText(column, pick), now ? cellText(now, rowNow[pick]!) : ''];
    if (was !== '' && (now ? hasChanged(column, was, is) : isMissed(column)))
      return unsure(
        `${name} was measured with ${label(column)} ${was}, and now ${now ? `with ${is}` : 'nothing says with which'}. ` +
          'Measuring it as before would settle it, as would making that column a label.',
      );
  }
  const later = laterVersionOf(match, pick);
  if (later === undefined) return null;
  return unsure(
    `The new table has ${name} at its old version, and also as ${configName(after, later)}. ` +
      'Taking the old runs out of it would settle it.',
  );
}

/** A constant number of unknown name is as likely the id of a job. Workloads may match roughly. */
function hasChanged({ type, kind, sources }: Column, was: string, is: string): boolean {
  const isKnown = type === 'text' || sources?.kind !== 'cells';
  return isKnown && kind !== 'workload' && is !== '' && is.toUpperCase() !== was.toUpperCase();
}

/** A tool's own columns come and go with its releases, and with the names of its files. */
function isMissed(column: Column): boolean {
  const isOwn = column.sources?.kind !== 'tool' && (column.kind === 'workload' || varies(column));
  return isOwn || countsHardware(column);
}

/** Where new runs were appended to the old ones, an old pick is matched with itself. */
function laterVersionOf({ before, after, added, rowNow }: Match, pick: number): number | undefined {
  const later = otherVersionAmong(after, rowNow[pick]!, added);
  const wasAlone = () => otherVersionAmong(before, pick, allRows(before.rowCount)) === undefined;
  return later !== undefined && wasAlone() ? later : undefined;
}

/** One of these rows that differs from `row` only in a version, or in the date within a name. */
function otherVersionAmong(table: Table, row: number, rows: readonly number[] | Uint32Array) {
  const { identity } = configsOf(table);
  const cellOf = (column: Column, at: number) =>
    namesVersion(column) ? '' : undated(cellText(column, at));
  if (identity.every((column) => cellOf(column, row) === cellText(column, row))) return undefined;
  const isAlike = (other: number) =>
    identity.every((column) => cellOf(column, other) === cellOf(column, row));
  return rows.find((other) => other !== row && isAlike(other));
}

const MOST_FILES_NAMED = 3;

/** Any damaged file counts, since nothing says whose runs it held. */
export function judgeFiles(table: Table, old?: Table): Judgement | null {
  const files = new Set([...damagedFiles(table), ...(old ? noLongerRead(table, old) : [])]);
  const paths = [...files].map(({ path }) => path);
  if (paths.length === 0) return null;
  const [verb, them] = paths.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return unsure(
    `${countOf(paths.length, 'new file')} ${verb} damaged, so runs may be missing: ` +
      `${firstFew(paths, MOST_FILES_NAMED)}. Making ${them} again, or taking ${them} out, would settle it.`,
  );
}

/** A run that crashed may leave its error where its results were, and that looks like no damage. */
function noLongerRead({ files }: Table, old: Table): FileFate[] {
  const inFolder = ({ path }: FileFate) => path.slice(path.indexOf('/') + 1);
  const read = new Set(old.files?.fates.filter(({ why }) => !why).map(inFolder));
  const unread = files?.fates.filter(({ why }) => why === 'unreadable' || why === 'unrelated');
  return unread?.filter((file) => read.has(inFolder(file))) ?? [];
}
