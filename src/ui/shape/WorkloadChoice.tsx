import { Pin } from 'lucide-react';
import { useMemo } from 'react';
import { countOf, formatCount } from '../../engine/format';
import { isGuess } from '../../engine/meaning';
import { MOST_SIDE_BY_SIDE } from '../../engine/shape/sideBySide';
import { isOfWorkload, workloadName } from '../../engine/shape/workloads';
import type { Workload } from '../../engine/shape/workloads';
import { getColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { Select } from '../kit/Select';
import { useActions, useExplorer } from '../useExplorer';

/** More options than this make a menu slow to open. */
const MOST_OFFERED = 5000;

/** Says which workload is on screen, and offers the other ways. */
export function WorkloadChoice({
  runs,
  workloads,
}: {
  runs: Table;
  workloads: readonly Workload[];
}) {
  const { keepToWorkload, setAcross, pickForEach, editColumn } = useActions();
  const table = useExplorer(selectTable);
  const across = useExplorer(({ view }) => view.shape.across);
  const isEmbedded = useExplorer(({ view }) => view.display.embed);
  const shown = useMemo(
    () => workloads.findIndex(({ cells }) => isOfWorkload(table, cells)),
    [table, workloads],
  );
  const options = useMemo(
    () =>
      workloads.flatMap(({ cells, rows }, at) =>
        at < MOST_OFFERED || at === shown
          ? {
              value: String(at),
              label: `${workloadName(runs, cells)} (${countOf(rows.length, 'run')})`,
            }
          : [],
      ),
    [runs, workloads, shown],
  );
  const columns = [...workloads[0]!.cells.keys()];
  const first = getColumn(runs, columns[0]!);
  // With one config in each, there is nothing to choose between unless the guess was wrong.
  const mayBeRivals = table.rowCount === 1 && columns.length === 1 && isGuess(first, 'kind');
  return (
    <p>
      <Pin />
      One of {formatCount(workloads.length)} workloads is in scope:
      <Select
        label="Workload"
        value={String(shown)}
        onChange={(chosen) => keepToWorkload(workloads[Number(chosen)]!.cells)}
        options={options}
      />
      {mayBeRivals && (
        <button className="link" onClick={() => editColumn(first.name, { kind: 'setting' })}>
          Let them compete
        </button>
      )}
      {!isEmbedded && (
        <button className="link" onClick={() => pickForEach(first.name)}>
          Pick for each
        </button>
      )}
      {workloads.length <= MOST_SIDE_BY_SIDE && (
        <button className="link" onClick={() => void setAcross([...across, ...columns])}>
          Set them side by side
        </button>
      )}
    </p>
  );
}
