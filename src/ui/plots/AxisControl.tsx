import { isNumberColumn } from '../../engine/table';
import type { NumberColumn, Table } from '../../engine/table';
import { axisTitle } from '../kit/axisTitle';
import { OriginTag } from '../kit/OriginTag';
import { Select } from '../kit/Select';
import { allowsLog } from '../scales/axisScale';
import type { AxisScale } from '../scales/axisScale';
import { useActions } from '../useExplorer';

interface Props {
  index: number;
  name: 'x' | 'y';
  table: Table;
  column: NumberColumn;
  scale: AxisScale;
  hasOptions: boolean;
}

/** An axis's title, which is also where its column and scale are chosen. */
export function AxisControl({ index, name, table, column, scale, hasOptions }: Props) {
  const { setPlot } = useActions();
  const axis = `${name.toUpperCase()} axis of plot ${index + 1}`;
  const options = table.columns
    .filter(isNumberColumn)
    .map((each) => ({ value: each.name, label: axisTitle(each) }));
  const isLog = scale.type === 'log';
  const canLog = allowsLog(column.values);
  return (
    <div className={`axis-control ${name}`}>
      <Select
        label={axis}
        className="bare"
        options={options}
        value={column.name}
        onChange={(chosen) => setPlot(index, { [name]: chosen, [`${name}scale`]: undefined })}
      />
      {column.origin && <OriginTag origin={column.origin} />}
      {hasOptions ? (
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
