import { briefCell, describeCell, formatCount } from '../../engine/format';
import { configName } from '../../engine/names';
import { titleOf } from '../../engine/table';
import { selectResult } from '../../session/selectors';
import { statusOf } from '../configs/rowStatus';
import { useExplorer } from '../useExplorer';
import { pointOf } from './frame';
import type { PlotFrame } from './frame';

export function Tooltip({ frame, rows }: { frame: PlotFrame; rows: readonly number[] }) {
  const row = useExplorer(({ hovered }) => rows.find((each) => each === hovered));
  const result = useExplorer((state) => (row === undefined ? null : selectResult(state)));
  const point = row === undefined ? null : pointOf(frame, row);
  if (row === undefined || !result || !point) return null;

  // Above or below the point, and slid sideways so as to stay over the plot.
  const share = (point.x / frame.x.length) * 100;
  const isAbove = point.y > frame.y.length / 2;
  const transform = `translate(${-share}%, ${isAbove ? 'calc(-100% - 16px)' : '16px'})`;
  return (
    <div
      className="plot-tooltip card"
      role="tooltip"
      style={{ left: point.x, top: point.y, transform }}
    >
      <strong>{configName(result.table, row)}</strong>
      {[...new Set([frame.x.column, frame.y.column])].map((column, index) => (
        <span key={index}>
          <span className="soft">{titleOf(column)}</span>{' '}
          {describeCell(column, row, () => briefCell(column, row, result.budgets.get(column.name)))}
        </span>
      ))}
      <span>{statusOf(result, row).text}</span>
      {result.table.caveats?.has(row) && (
        <span className="warn">{result.table.caveats.get(row)!.text}</span>
      )}
      {rows.length > 1 && (
        <span className="soft">
          {formatCount(rows.indexOf(row) + 1)} of {formatCount(rows.length)} here. Click to step
          through them.
        </span>
      )}
    </div>
  );
}
