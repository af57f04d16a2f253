import { describeCell } from '../../engine/format';
import { isChosen } from '../../engine/meaning';
import { configName } from '../../engine/names';
import { titleOf } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { Dialog } from '../kit/Dialog';
import { OriginTag } from '../kit/OriginTag';
import { RunsOfConfig } from '../shape/RunsOfConfig';

const SECTIONS: Record<string, (column: Column) => boolean> = {
  Settings: isChosen,
  Metrics: ({ kind }) => kind === 'metric',
  Labels: ({ kind }) => kind === 'label' || kind === 'repeat',
};

interface Props {
  table: Table;
  row: number;
  onClose: () => void;
}

export default function AllValuesDialog({ table, row, onClose }: Props) {
  return (
    <Dialog title={configName(table, row)} onClose={onClose}>
      <RunsOfConfig row={row} />
      {Object.entries(SECTIONS).map(([heading, belongs]) => {
        const columns = table.columns.filter(belongs);
        if (columns.length === 0) return null;
        return (
          <div key={heading}>
            <h3>{heading}</h3>
            <dl className="all-values">
              {columns.map((column) => (
                <div key={column.name}>
                  <dt title={column.name}>
                    {titleOf(column)} {column.origin && <OriginTag origin={column.origin} />}
                  </dt>
                  <dd>{describeCell(column, row)}</dd>
                </div>
              ))}
            </dl>
          </div>
        );
      })}
    </Dialog>
  );
}
