import { countOf, firstFew, formatCount } from '../../engine/format';
import { memoizePer } from '../../engine/memoize';
import type { Column, NumberColumn, TextColumn } from '../../engine/table';
import { describeValues, valueRange } from '../../engine/valueRange';

export interface ValuesSummary {
  /** "0.09 to 4.47", or "bf16, int8, int4". */
  readonly values: string;
  /** What a reader might miss: how many values there are, or which cells are no measurement. */
  readonly gaps: string;
}

export const summarize = memoizePer((column: Column): ValuesSummary =>
  column.type === 'text' ? ofTexts(column) : ofNumbers(column),
);

const MOST_TEXTS = 4;

function ofTexts({ categories }: TextColumn): ValuesSummary {
  const texts = categories.slice(0, MOST_TEXTS + 1).map((text) => text.slice(0, 80) || '(empty)');
  return {
    values: firstFew(texts, MOST_TEXTS),
    gaps: `Text, ${countOf(categories.length, 'value')}`,
  };
}

function ofNumbers({ values, unreadable = new Map() }: NumberColumn): ValuesSummary {
  const range = valueRange(values);
  const { blank, infinite } = range;
  const gaps = [
    [unreadable.size, `unreadable (${unreadable.values().next().value})`],
    [blank - unreadable.size, 'empty'],
    [infinite, 'infinite'],
  ] as const;
  return {
    values: describeValues(range),
    gaps: gaps
      .flatMap(([count, what]) => (count > 0 ? `${formatCount(count)} ${what}` : []))
      .join(', '),
  };
}
