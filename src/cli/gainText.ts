import { formatCount, formatRatio } from '../engine/format';
import type { Answer } from '../query/answer';
import { decidingMetrics, describeGains, gainsOf } from '../query/gains';
import { alignColumns } from './alignColumns';
import { moreInJson } from './terminal';

const MOST_LISTED = 24;

/** The pick against its baseline, and each value's ratios. */
export function gainLines(answer: Answer): string[] {
  const [by] = answer.view.shape.baseline.keys();
  if (by === undefined) return [];
  const said = describeGains(answer, ({ name }) => name);
  const metrics = decidingMetrics(answer);
  const gains = gainsOf(answer).filter(({ column }) => metrics.includes(column));
  if (gains.length === 0) return said;
  const lines = gains
    .slice(0, MOST_LISTED)
    .map(({ value, column, ratio, low, high, ratios }) => [
      value || 'empty',
      column,
      formatRatio(ratio),
      ratios.length > 1 ? `${formatRatio(low)} to ${formatRatio(high)}` : '–',
      formatCount(ratios.length),
    ]);

  return [
    ...said,
    ...(said.length > 0 ? [''] : []),
    ...alignColumns([[by, 'metric', 'median ratio', 'range', 'pairs'], ...lines]),
    ...moreInJson(gains.length - lines.length),
  ];
}
