import { memo } from 'react';
import { isNumberColumn } from '../../engine/table';
import type { NumberColumn } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { axisTitle } from '../kit/axisTitle';
import { OriginTag } from '../kit/OriginTag';
import { Select } from '../kit/Select';
import { allowsLog } from '../scales/axisScale';
import type { AxisScale } from '../scales/axisScale';
import { useActions, useBetweenTables } from '../useExplorer';

interface Props {
  index: number;
  name: 'x' | 'y';
  column: NumberColumn;
  scale: AxisScale;
  hasOptions: boolean;
  isRanking: boolean;
}

/** An axis's title, which is also where its column and scale are chosen. */
export function AxisControl({ index, name, column, scale, hasOptions, isRanking }: Props) {
  const { setPlot } = useActions();
  const axis = `${name.toUpperCase()} axis of plot ${index + 1}`;
  const isLog = scale.type === 'log';
  const canLog = allowsLog(column.values);
  return (
    <div className={`axis-control ${name}`}>
      {isRanking && <span className="soft">Ranked by</span>}
      <AxisChoice {...{ index, name }} label={axis} value={column.name} />
      {column.origin && <OriginTag origin={column.origin} />}
      {hasOptions && !isRanking ? (
        <button
          className="button quiet"
          aria-label={`Log scale on the ${axis}`}
          aria-pressed={isLog}
          disabled={!canLog}
          title={canLog ? 'Log scale' : 'A log scale cannot show these values'}
          onClick={() => setPlot(index, { [`${name}scale`]: isLog ? 'linear' : 'log' })}
        >
          log
        </button>
      ) : (
        isLog && (
          <span className="soft">
            log<span className="word"> scale</span>
          </span>
        )
      )}
    </div>
  );
}

const AxisChoice = memo(function AxisChoice(
  props: Pick<Props, 'index' | 'name'> & { label: string; value: string },
) {
  const { index, name, label, value } = props;
  const { setPlot } = useActions();
  const options = useBetweenTables(selectTable)
    .columns.filter(isNumberColumn)
    .map((each) => ({ value: each.name, label: axisTitle(each) }));
  return (
    <Select
      {...{ label, options, value }}
      className="bare"
      onChange={(chosen) => setPlot(index, { [name]: chosen, [`${name}scale`]: undefined })}
    />
  );
});
