import { Columns2, Funnel, Tag } from 'lucide-react';
import { useCallback, useMemo } from 'react';
import { columnsOfKind } from '../../engine/configs';
import { countOf } from '../../engine/format';
import type { ShapeFacts } from '../../engine/shape/shapeFacts';
import { valuesAcross } from '../../engine/shape/sideBySide';
import { workloadsOf } from '../../engine/shape/workloads';
import { findColumn, titleIn, titleOf } from '../../engine/table';
import type { Table } from '../../engine/table';
import { selectRuns, selectShaped } from '../../session/selectors';
import { describeLeftOut, describeScope } from '../../view/describeShape';
import { BaselineNote } from '../baseline/BaselineNote';
import { Working } from '../kit/Working';
import { useActions, useBetweenTables, useExplorer, useStatus } from '../useExplorer';
import { NO_BUDGET, useBuilt, useJob } from '../useJob';
import { countersOf, Repeats } from './Repeats';
import { WorkloadChoice } from './WorkloadChoice';

/** How the rows were made from the runs: a sentence for each step that applies, with its action. */
export function ShapeNotes() {
  const { setAcross, setScope, forgetBy, editColumn, cancelShaping } = useActions();
  const runs = useExplorer(selectRuns);
  const { scope, across, by } = useBetweenTables((state) => state.view.shape);
  const { table, sourceRows, combinedBy, leftOut = [] } = useBetweenTables(selectShaped);
  const isShaping = useStatus((status) => status.shaping !== null);
  const workloads = useBuilt(
    useCallback(() => workloadsOf(runs, ({ name }) => across.includes(name)), [runs, across]),
    runs.rowCount,
  );
  const starts = combinedBy && sourceRows?.starts;
  const input = useMemo(() => ({ starts: starts ?? null }), [starts]);
  const facts = useJob('shapeFacts', input, { premiseOf: NO_BUDGET }).value;
  const counters = countersOf(runs);
  const titled = (name: string) => titleIn(runs, name);
  const hasChoice = (name: string) =>
    workloads?.[0]?.cells.has(name) ?? (!workloads && findColumn(runs, name)?.kind === 'workload');
  const otherScopes = [...scope].filter(
    ([name]) => !hasChoice(name) && !counters.some((counter) => counter.name === name),
  );
  return (
    <>
      {workloads?.[0] && <WorkloadChoice runs={runs} workloads={workloads} />}
      {leftOut.map((each) => (
        <p key={each.column + each.stage}>
          <Funnel />
          <span className="clipped">
            {describeLeftOut({ ...each, column: titled(each.column) })}
          </span>
          <button className="link" onClick={() => editColumn(each.column, { role: 'none' })}>
            Count {each.count === 1 ? 'it' : 'them'} too
          </button>
        </p>
      ))}
      {otherScopes.map(([name, limits]) => (
        <p key={name}>
          <Funnel />
          <span className="clipped">
            Only runs with {describeScope(titled(name), limits)} count.
          </span>
          <button className="link" onClick={() => setScope(name, null)}>
            Count all
          </button>
        </p>
      ))}
      {by.length > 0 && (
        <p>
          <Tag />
          <span className="clipped">A config is identified by {by.map(titled).join(', ')}.</span>
          <button className="link" onClick={forgetBy}>
            Use every setting
          </button>
        </p>
      )}
      {across.length > 0 && (
        <SideBySide table={table} across={across} titles={across.map(titled)} />
      )}
      {across.length === 0 && facts?.parallel && (
        <p>
          <Columns2 />
          The same configs ran {describePlaces(runs, facts.parallel)}.
          <button className="link" onClick={() => void setAcross([facts.parallel!.column])}>
            Set them side by side
          </button>
        </p>
      )}
      {facts && <Repeats facts={facts} counters={counters} />}
      <BaselineNote />
      {isShaping && (
        <Working task={`Shaping ${countOf(runs.rowCount, 'run')}`} onCancel={cancelShaping} />
      )}
    </>
  );
}

function SideBySide(props: { table: Table; across: readonly string[]; titles: string[] }) {
  const { table, across, titles } = props;
  const { takeApart, pickForEach } = useActions();
  const values = valuesAcross(table);
  const loads = columnsOfKind(table, 'load').map(titleOf);
  return (
    <p>
      <Columns2 />
      <span className="clipped" title={values.join(', ')}>
        Each row is one config across{' '}
        {values.length > 0 && values.length <= 3 ? values.join(' and ') : titles.join(' and ')}
        {loads.length > 0 && `, at the same ${loads.join(' and ')} in each`}.
      </span>
      {loads.length > 0 && (
        <button className="link" onClick={() => pickForEach(across[0]!)}>
          Pick for each instead
        </button>
      )}
      <button className="link" onClick={takeApart}>
        Take them apart
      </button>
    </p>
  );
}

function describePlaces(runs: Table, { column, count }: NonNullable<ShapeFacts['parallel']>) {
  const role = findColumn(runs, column)?.role;
  if (role === 'device') return `on ${countOf(count, role)}`;
  return role === 'file' || role === 'folder'
    ? `in ${countOf(count, role)}`
    : `under ${count} values of ${titleIn(runs, column)}`;
}
