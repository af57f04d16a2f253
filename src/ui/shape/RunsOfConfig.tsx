import { useShallow } from 'zustand/shallow';
import { columnsOfKind } from '../../engine/configs';
import { countOf, formatCell, formatCount } from '../../engine/format';
import { sourceRowsOf } from '../../engine/shape/shaped';
import { cellText, nameInRuns } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectMetricsInPlay, selectRuns, selectShaped } from '../../session/selectors';
import { axisTitle } from '../kit/axisTitle';
import { HeadedTable } from '../kit/HeadedTable';
import { useExplorer } from '../useExplorer';

const MOST_LISTED = 50;

/** The runs that a row was made from, as they were measured. Nothing for a row that is one run. */
export function RunsOfConfig({ row }: { row: number }) {
  const runs = useExplorer(selectRuns);
  const rows = useExplorer(useShallow((state) => sourceRowsOf(selectShaped(state), row)));
  const inPlay = useExplorer(selectMetricsInPlay).map(nameInRuns);
  if (rows.length < 2) return null;
  const listed = rows.slice(0, MOST_LISTED);
  const differs = (column: Column) =>
    listed.some((each) => cellText(column, each) !== cellText(column, rows[0]!));
  const columns = [
    ...columnsOfKind(runs, 'workload', 'repeat', 'name').filter(differs),
    ...runs.columns.filter(({ name }) => inPlay.includes(name)),
  ];
  return (
    <div className="runs-of-config" role="group" aria-label="Runs of this config" tabIndex={0}>
      <h3>Its {countOf(rows.length, 'run')}</h3>
      <HeadedTable className="sheet" headings={['Row', ...columns.map(axisTitle)]}>
        {listed.map((each) => (
          <tr key={each}>
            <th scope="row">
              {formatCount(each + 1)}
              {runs.failures.has(each) && (
                <span className="soft"> failed: {runs.failures.get(each)}</span>
              )}
            </th>
            {columns.map((column) => (
              <td key={column.name}>{formatCell(column, each)}</td>
            ))}
          </tr>
        ))}
      </HeadedTable>
      {rows.length > MOST_LISTED && (
        <p className="soft">And {formatCount(rows.length - MOST_LISTED)} more.</p>
      )}
    </div>
  );
}
