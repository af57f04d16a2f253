import { varies } from '../../engine/format';
import { Unanswerable } from '../../engine/problems';
import { shapedRowOf, sourceRowsOf } from '../../engine/shape/shaped';
import { cellText } from '../../engine/table';
import type { Table } from '../../engine/table';
import { Evaluator } from '../../view/Evaluator';
import { askedBy, asksTheSame, encodeLink, firstViewOf, parseLink } from '../../view/link/codec';
import { isWaiting } from '../../view/problemWords';
import { movePins } from '../../view/slices/rowSlices';
import { BLANK_VIEW, fieldsOf, withFields } from '../../view/view';
import type { View } from '../../view/view';
import { decide, withDefaultsFixed } from '../answer';
import { Comparer } from './Comparer';
import { inheritMeanings } from './inheritMeanings';

/** A view that outlives its table. */
export interface Carried {
  readonly link: string;
  /** What no longer applies, as sentences. */
  readonly lost: readonly string[];
}

/** A link's view for a table other than the one that it names. Null if that lacks its columns. */
export function carryLink({ source, link }: { source: Table; link: string }): Carried | null {
  const { view } = askedBy(parseLink(link), source);
  return hasColumns(view, new Evaluator(source)) ? { link: encodeLink(view), lost: [] } : null;
}

/** The objective must be there, or else every budget, or else every column that was corrected. */
function hasColumns(asked: View, evaluator: Evaluator): boolean {
  const waiting = evaluator.fit(asked, null).problems.filter(isWaiting);
  const isWhole = (...fields: string[]) =>
    !waiting.some(({ about }) => fields.includes(about!.field!));
  const { objective, budgets, scope, edits } = fieldsOf(asked);
  return (
    (objective !== null && isWhole('objective')) ||
    (budgets.size + scope.size > 0 && isWhole('budgets', 'scope')) ||
    (edits.size > 0 && isWhole('edits'))
  );
}

interface Succession {
  readonly before: Table;
  /** What a link calls the table to compare with: `before`, or the baseline that it was held to. */
  readonly baseline: string;
  readonly view: View;
  readonly source: Table;
}

/**
 * A table's whole view for the table that follows it, set to compare that with the baseline. Null if
 * the new table lacks the view's columns, or if there is nothing to keep or to compare.
 */
export function carryView({ before, baseline, view: old, source }: Succession): Carried | null {
  const oldEvaluator = new Evaluator(before);
  const answer = decide(oldEvaluator, { view: old }, null);
  const view = withFields(withDefaultsFixed(old, answer), {
    // One failed run would open another workload, and a scope would leave the others unjudged.
    apart: new Map([...old.shape.apart, ...workloadAmong(source, answer.result.table)]),
    edits: inheritMeanings(before, source, old.shape.edits),
    comparison: { ...old.display.comparison, before: baseline },
    selected: null,
    pins: [],
  });
  // Two tools may share a few columns, so corrections alone make no table a successor.
  const question = withFields(view, { edits: BLANK_VIEW.shape.edits });
  if (!sharesMostColumns(before, source) && !hasColumns(question, new Evaluator(source)))
    return null;
  try {
    const moved = withRowsMoved(view, old, new Comparer(oldEvaluator, source));
    return { link: encodeLink(moved.view), lost: moved.lost };
  } catch (error) {
    if (!(error instanceof Unanswerable)) throw error;
    // The comparison says why it cannot be made, where the user would expect one.
    if (old.display.comparison.before === null && asksTheSame(old, firstViewOf(before)))
      return null;
    const lost =
      old.display.pins.length > 0
        ? ['The pinned configs could not be found in the new table.']
        : [];
    return { link: encodeLink(view), lost };
  }
}

/** The cells that tell the workload that was shown from the others in `source`, which may be new. */
function workloadAmong(source: Table, shown: Table) {
  return shown.columns
    .filter((column) => column.kind === 'workload' && !varies(column))
    .filter(({ name }) => source.columns.some((now) => now.name === name && varies(now)))
    .map((column) => [column.name, cellText(column, 0)] as const);
}

function sharesMostColumns(before: Table, source: Table): boolean {
  const names = new Set(source.columns.map(({ name }) => name));
  return 2 * before.columns.filter(({ name }) => names.has(name)).length > before.columns.length;
}

/** Pins and the chosen row follow their configs. */
function withRowsMoved(view: View, { display: { pins, selected } }: View, comparer: Comparer) {
  const { match, before, after } = comparer.match(view);
  const move = (sourceRow: number) => {
    const row = match.rowNow[shapedRowOf(before, sourceRow) ?? -1] ?? -1;
    return row < 0 ? null : sourceRowsOf(after, row)[0]!;
  };
  const isLost = pins.some((row) => move(row) === null);
  return {
    view: withFields(view, {
      pins: movePins(pins, move),
      selected: selected === null ? null : move(selected),
    }),
    lost: isLost ? ['A pinned config is not in the new table.'] : [],
  };
}
