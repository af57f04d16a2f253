import { formatCount } from '../../engine/format';
import { formatMs, formatShare } from '../../sim/figures';
import { aggregateOf, RANK_FIGURES } from '../../sim/rankRecorder';
import type { RankFigure, RankReading } from '../../sim/rankRecorder';
import type { Run } from '../../sim/simulate';
import { HeadedTable } from '../kit/HeadedTable';

interface Props {
  ranks: Run['ranks'];
  readings: readonly RankReading[];
}

const HEADINGS = ['Rank', 'Batch latency', 'Batch size', 'Running', 'Robots', 'Busy overall'];

/** The aggregate that every rank steers by, then each rank's own recorder. */
export function RankTable({ ranks, readings }: Props) {
  const worst = aggregateOf(readings);
  return (
    <div className="panel-scroll rank-table" tabIndex={0}>
      <HeadedTable className="sheet of-figures panel-table" headings={HEADINGS}>
        <tr className="stressed">
          <th scope="row">Worst of {worst.validRanks}</th>
          {RANK_FIGURES.map((figure) => (
            <td key={figure}>
              <span className="rank-setter">{rankName(worst.setBy[figure])}:</span>{' '}
              {formatRankFigure(figure, worst[figure])}
            </td>
          ))}
          <td colSpan={2} />
        </tr>
        {readings.map((reading, rank) => (
          <tr key={rank}>
            <th scope="row">
              Rank {rank + 1}{' '}
              {reading.latency === null && <span className="soft">no batch yet</span>}
            </th>
            {RANK_FIGURES.map((figure) => (
              <td key={figure} className={worst.setBy[figure] === rank ? 'stressed' : undefined}>
                {formatRankFigure(figure, reading[figure])}
              </td>
            ))}
            <td>{ranks[rank]!.robots}</td>
            <td>{formatShare(ranks[rank]!.busyShare)}</td>
          </tr>
        ))}
      </HeadedTable>
    </div>
  );
}

function formatRankFigure(figure: RankFigure, value: number | null): string {
  if (value === null) return '–';
  return figure === 'latency' ? formatMs(value) : formatCount(value);
}

function rankName(index: number | null): string {
  return index === null ? 'no rank' : `rank ${index + 1}`;
}
