import { metricOfRatio } from '../engine/baseline/ratios';
import { columnProblem } from '../engine/columnCheck';
import type { Problem } from '../engine/problems';
import { findColumn } from '../engine/table';
import type { Table } from '../engine/table';
import { PANEL_COLUMN_NAMES, whyUnavailable } from './panels/offers';
import type { Shape } from './shaping';
import { whyNotSized } from './sizing/needs';
import { whyNoGoodput } from './slices/requestLimitsSlice';

/** Where shaping took a column away, or lacks what it needs to add one, the cause. Else null. */
export function whyAbsent(
  column: string,
  table: Table,
  shape: Shape,
  source: Table,
): Problem | null {
  const { across, sizing } = shape;
  if (findColumn(table, column)) return null;
  const metric = metricOfRatio(column);
  if (metric !== null)
    return whyAbsent(metric, table, shape, source) ?? whyNoRatio(metric, table, shape);
  if (across.includes(column)) {
    return {
      cause: `the values of ${column} stand side by side, so no row has one. Name a column such as METRIC@VALUE.`,
    };
  }
  if (across.length === 0 && findColumn(table, column.split('@')[0]!)) {
    return {
      cause: `there is no column "${column}" while nothing stands side by side.`,
      remedies: [{ step: 'set the values side by side', means: 'across' }],
    };
  }
  const name = PANEL_COLUMN_NAMES.find((each) => each === column);
  const reason = name && whyUnavailable(table, name);
  if (reason)
    return { ...reason, cause: `${name} cannot be added to ${table.name}: ${reason.cause}` };
  return whyNoGoodput(column, source) ?? whyNotSized(column, table, sizing);
}

function whyNoRatio(metric: string, table: Table, { baseline }: Shape): Problem {
  const cause = columnProblem(table, metric, 'number');
  if (cause) return { cause };
  if (baseline.size > 0) return { cause: `${metric} is no metric, so it has no ratio.` };
  return { cause: 'there is no baseline.', remedies: [{ step: 'name one', means: 'baseline' }] };
}
