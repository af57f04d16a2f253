import { memo } from 'react';
import { useShallow } from 'zustand/shallow';
import { metricOfRatio, ratioOf } from '../../engine/baseline/ratios';
import { briefCell, briefNumber, describeCell, formatRatio, shownUnit } from '../../engine/format';
import { columnWithRole, titleOf } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { selectMetricsInPlay } from '../../session/selectors';
import { keyAndDescription } from '../kit/axisTitle';
import { longestCell } from '../kit/longestCell';
import { OriginTag } from '../kit/OriginTag';
import { thoseThatFit } from '../kit/thoseThatFit';
import { useExplorer } from '../useExplorer';
import { useSize } from '../useSize';

interface Props {
  table: Table;
  row: number;
  objective: string;
}

interface Figure {
  readonly title: string;
  readonly key?: string;
  readonly unit: string;
  readonly figure: string;
  readonly inFull?: string;
  /** To the baseline, where there is one. */
  readonly ratio?: number;
  readonly origin?: Column['origin'];
  /** The characters kept free for the figure, whichever row it is of. */
  readonly room: number;
  /** The lowest stay where there is no room for all. */
  readonly rank: number;
}

const CALL_TIME_ROOM = 5;
const RATIO_PX = 54;
const GAP_PX = 14;
const MOST_TITLE_PX = 210;

/** As many of the pick's metrics as the line holds: the objective, then those with a limit. */
export const Figures = memo(function Figures({ table, row, objective }: Props) {
  const metrics = useExplorer(selectMetricsInPlay).toSorted(
    (a, b) => Number(b.name === objective) - Number(a.name === objective),
  );
  const limited = useExplorer(
    useShallow(({ view }) =>
      [...view.question.budgets.keys()].map((name) => metricOfRatio(name) ?? name),
    ),
  );
  const [sizeRef, { width }] = useSize();
  const figures = metrics.flatMap((column): Figure[] => [
    {
      title: titleOf(column),
      key: keyAndDescription(column),
      unit: shownUnit(column.unit),
      figure: column.pending ? '…' : briefCell(column, row),
      inFull: describeCell(column, row),
      ratio: ratioOf(table, column.name)?.values[row],
      origin: column.origin,
      room: longestCell(column),
      rank: column.name === objective ? 0 : limited.includes(column.name) ? 1 : 2,
    },
    ...(column.role === 'timePerAction' ? callTimeOf(table, row) : []),
  ]);
  const shown = thoseThatFit(figures, width + GAP_PX, (each) => widthOf(each) + GAP_PX);
  return (
    <dl ref={sizeRef} className="figures" aria-label="Metrics of the pick">
      {shown.map((each, at) => (
        <div key={at} style={{ flexBasis: widthOf(each) }}>
          <dt title={each.key ?? each.title}>
            <span className="clipped">{each.title}</span>
            {each.origin && <OriginTag origin={each.origin} />}
          </dt>
          <dd title={each.inFull}>
            <strong>{each.figure}</strong> {each.unit}
            {Number.isFinite(each.ratio) && (
              <span className="figure-ratio" title="Of the baseline's">
                {formatRatio(each.ratio!)}
              </span>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
});

function widthOf({ title, unit, origin, room, ratio }: Figure): number {
  const heading = Math.min(MOST_TITLE_PX, title.length * 6.6) + (origin ? 68 : 0);
  return Math.ceil(
    Math.max(heading, room * 10 + (unit.length + 1) * 6.2 + (ratio === undefined ? 0 : RATIO_PX)),
  );
}

/** What a deadline cares about: the time per action, times the actions executed from one call. */
function callTimeOf(table: Table, row: number): Figure[] {
  const time = columnWithRole(table, 'timePerAction');
  const horizon = columnWithRole(table, 'horizon')?.values[row] ?? table.horizon;
  if (!time || horizon === undefined || columnWithRole(table, 'callTime')) return [];
  const figure = briefNumber(time.values[row]! * horizon, 3);
  const unit = time.unit.split('/')[0]!;
  return [{ title: 'Time per call', unit, figure, room: CALL_TIME_ROOM, rank: 3 }];
}
