import type { Change } from '../../engine/diff/findChanges';
import { figureBeside } from '../../engine/diff/judgeLimits';
import { countOf, formatCount, formatPercent } from '../../engine/format';
import { configName } from '../../engine/names';
import { getColumn, getNumberColumn, numberText } from '../../engine/table';
import type { Result } from '../../view/Evaluator';
import { metricsInPlay } from '../../view/inPlay';
import type { Comparison } from './Comparer';

/** A comparison in words, which the page, the terminal and Markdown each lay out in their own way. */
export type Listing = ReturnType<typeof listChanges>;

const HEADLINES = {
  holds: 'The decision holds',
  unsure: 'Unsure whether the decision holds',
  broken: 'The decision no longer holds',
};

/**
 * At most `most` of each list. A tool writes dozens of figures that move together, so the changes
 * are those of the metrics that the decision is about, unless there are none or `all` are asked for.
 */
export function listChanges(comparison: Comparison, { most, all }: { most: number; all: boolean }) {
  const { verdict, hasDecision, reason, view, terms, match, changes } = comparison;
  const [before, after] = [comparison.before.result, comparison.after.result];
  const inPlay = new Set(metricsInPlay(before.table, view).map(({ name }) => name));
  const leading = changes.filter(
    ({ column, row }) => inPlay.has(column) || after.table.failures.has(match.rowNow[row]!),
  );
  const listed = all || leading.length === 0 ? changes : leading;
  const named = ({ table }: Result, rows: readonly number[]) => ({
    count: rows.length,
    names: rows.slice(0, most).map((row) => configName(table, row)),
  });
  const goalOf = ({ table }: Result) => getNumberColumn(table, terms.objective.column);
  const pickOf = (result: Result, other: Result) => {
    const { table, pick } = result;
    if (pick === null) return null;
    const goal = goalOf(result);
    const rival = other.pick === null ? NaN : goalOf(other).values[other.pick]!;
    const figure = `${terms.label(goal)} ${figureBeside(goal, goal.values[pick]!, rival)}`;
    return { name: configName(table, pick), figure };
  };
  return {
    verdict,
    hasDecision,
    headline: hasDecision ? HEADLINES[verdict] : 'No decision to check',
    reason,
    oldPick: pickOf(before, after),
    newPick: pickOf(after, before),
    isSamePick: before.pick !== null && match.rowNow[before.pick] === after.pick,
    tally: describeTally(comparison),
    changeCount: changes.length,
    otherColumnCount: leading.length > 0 ? changes.length - leading.length : 0,
    changes: listed
      .slice(0, most)
      .sort(byShownSize)
      .map((change) => describeChange(comparison, change)),
    added: named(after, match.added),
    removed: named(before, match.removed),
  };
}

/** Changes that differ only by rounding go in the table's order. */
function byShownSize(a: Change, b: Change): number {
  return Math.fround(b.size) - Math.fround(a.size) || a.row - b.row;
}

function describeTally({ match, changes, noisyCount, terms }: Comparison): string {
  const shared = countOf(match.before.rowCount - match.removed.length, 'config');
  const rule = `by more than ${numberText(terms.tolerance)}%${noisyCount > 0 ? ' and more than noise' : ''}`;
  const noisy =
    noisyCount > 0
      ? ` Noise could explain ${countOf(noisyCount, 'move')} past that tolerance.`
      : '';
  if (changes.length === 0)
    return `No figure of the ${shared} in both tables changed ${rule}.${noisy}`;
  const counts = (['worse', 'better', 'changed'] as const).map((wanted) =>
    changes.reduce((sum, { verdict }) => sum + Number(verdict === wanted), 0),
  );
  const [worse, better, neither] = counts.map((count) => formatCount(count));
  const parts = counts[2]
    ? `${worse} worse, ${better} better and ${neither} with no known better direction`
    : `${worse} worse and ${better} better`;
  return `Of the ${shared} in both tables, ${countOf(changes.length, 'figure')} changed ${rule}: ${parts}.${noisy}`;
}

function describeChange({ match, terms, before: old }: Comparison, change: Change) {
  const { row, before, after, verdict, size } = change;
  const column = getColumn(match.before, change.column);
  const figure = (value: number, other: number) =>
    Number.isNaN(value) ? 'not measured' : figureBeside(column, value, other);
  const hasShare = !Number.isNaN(after - before) && before !== 0;
  return {
    config: configName(match.before, row),
    isOldPick: row === old.result.pick,
    column: `${terms.label(column)}${column.origin ? ` (${column.origin})` : ''}`,
    before: match.before.failures.has(row) ? 'failed' : figure(before, after),
    after: match.after.failures.has(match.rowNow[row]!) ? 'failed' : figure(after, before),
    share: hasShare ? `${after > before ? '+' : '-'}${formatPercent(size)}` : '',
    verdict,
  };
}
