import './requests.css';
import { range, sum } from 'd3-array';
import { memo, useMemo } from 'react';
import { briefCell, countOf, formatPercent, withUnit } from '../../engine/format';
import { configName } from '../../engine/names';
import { ATTAINMENT, GOODPUT } from '../../engine/requests/goodput';
import { findColumn, isNumberColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import { selectResult, selectSelected, selectShaped } from '../../session/selectors';
import { Select } from '../kit/Select';
import { useActions, useAtRest, useBetweenTables, useExplorer } from '../useExplorer';
import { contendersOf, requestsOfRow } from './contenders';
import { ShareChart } from './ShareChart';
import type { Contender } from './ShareChart';
import { timeRangesOf } from './timeRanges';

/** Past this, a rival is chosen in the table. */
const MOST_LISTED = 200;

/** How the pick's requests lie against each limit, beside a rival's. */
export default function RequestsTab() {
  const source = useExplorer((state) => state.source);
  const result = useExplorer(selectResult);
  const selected = useExplorer(selectSelected);
  const limits = useExplorer(({ view }) => view.shape.requestLimits);
  const { table, pick } = result;
  // A limit changes the figures, and not which runs a row has.
  const resting = useBetweenTables(selectShaped);
  const hasRequests = (row: number) => requestsOfRow(source, resting, row).length > 0;
  const { first, rival } = contendersOf(result, selected, hasRequests);
  const hasPick = pick !== null;
  const contenders = useMemo(() => {
    const contender = (row: number | null, part: Contender['part']) =>
      row === null ? [] : [{ row, part, runs: requestsOfRow(source, resting, row) }];
    return [...contender(first, hasPick ? 'pick' : 'best'), ...contender(rival, 'rival')];
  }, [source, resting, first, rival, hasPick]);
  if (first === null) return <p className="soft">None of these configs kept its requests.</p>;

  return (
    <div className="requests-tab">
      <div className="request-keys">
        {contenders.map((each) => (
          <Key key={each.part} table={table} contender={each} other={first} />
        ))}
      </div>
      <p className="request-axis soft small">
        Share of the requests sent that came within each time
      </p>
      <div className="request-charts">
        {timeRangesOf(source.requests!).map((each) => (
          <ShareChart
            key={each.time}
            time={each.time}
            limit={limits?.[each.time]}
            contenders={contenders}
          />
        ))}
      </div>
    </div>
  );
}

const PARTS = { pick: 'Pick', best: 'Best, though none fits', rival: 'Rival' };

function Key({ table, contender, other }: { table: Table; contender: Contender; other: number }) {
  const { row, part, runs } = contender;
  const [share, rate] = [ATTAINMENT, GOODPUT].map((name) => {
    const column = findColumn(table, name);
    return isNumberColumn(column) && Number.isFinite(column.values[row]) ? column : undefined;
  });
  const sent = sum(runs, (run) => run.sent);
  const lost = sent - sum(runs, (run) => run.replies);
  const counts = `${countOf(sent, 'request')}${runs.length > 1 ? ` in ${runs.length} runs` : ''}`;
  const name = configName(table, row);
  return (
    <div className="request-key" data-part={part}>
      <span className="request-key-part small">{PARTS[part]}</span>
      {part === 'rival' && table.rowCount > 2 && table.rowCount <= MOST_LISTED ? (
        <RivalChoice rival={row} other={other} />
      ) : (
        <strong className="clipped" title={name}>
          {name}
        </strong>
      )}
      <span className="request-key-figures soft clipped">
        {share && <b>{formatPercent(share.values[row]!, 3)} good</b>}
        {rate && <b>{withUnit(briefCell(rate, row), rate.unit)}</b>}
        <span>{sent > 0 ? counts : 'Its requests were not kept'}</span>
        {lost > 0 && <span>{formatPercent(lost / sent)} lost</span>}
      </span>
    </div>
  );
}

const RivalChoice = memo(function RivalChoice({ rival, other }: { rival: number; other: number }) {
  const { selectRow } = useActions();
  const { table } = useAtRest(selectShaped);
  const all = useMemo(
    () =>
      range(table.rowCount).map((row) => ({ value: String(row), label: configName(table, row) })),
    [table],
  );
  return (
    <Select
      label="Rival"
      className="bare"
      options={all.toSpliced(other, 1)}
      value={String(rival)}
      onChange={(row) => selectRow(Number(row))}
    />
  );
});
