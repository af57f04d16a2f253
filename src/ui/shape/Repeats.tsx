import { Layers, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { choicesOf } from '../../engine/choices';
import { columnsOfKind } from '../../engine/configs';
import { countOf, formatCount } from '../../engine/format';
import { isTail } from '../../engine/meaning';
import type { Combining } from '../../engine/shape/shaped';
import type { ShapeFacts } from '../../engine/shape/shapeFacts';
import { metricsOf, titleOf, titleWithin } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { selectShaped } from '../../session/selectors';
import { Select } from '../kit/Select';
import { tickedOf, withToggled } from '../kit/ticks';
import { useActions, useBetweenTables, useStatus } from '../useExplorer';

const MOST_COUNTED = 64;
/** More ticks than this are folded away. */
const MOST_IN_SIGHT = 12;

/** The columns that count the repeats. A date or an id, which is new on each run, does not. */
export function countersOf(runs: Table): Column[] {
  return columnsOfKind(runs, 'repeat').filter((column) => {
    const count = choicesOf(column)?.length ?? Infinity;
    return count <= MOST_COUNTED && (count < runs.rowCount || column.type === 'number');
  });
}

/** Says that configs were run more than once, and how their figures are made. */
export function Repeats({ facts, counters }: { facts: ShapeFacts; counters: readonly Column[] }) {
  const { setCombine } = useActions();
  const { combine, across, scope } = useBetweenTables((state) => state.view.shape);
  const { table, combinedBy } = useBetweenTables(selectShaped);
  const [fewest, most] = facts.runs;
  const limited = counters.filter(({ name }) => scope.has(name));
  const ticks = (columns: readonly Column[]) =>
    columns.map((counter) => <CountedRuns key={counter.name} counter={counter} />);
  if (most === 1 && !(combinedBy && limited.length > 0)) {
    return (
      limited.length > 0 && (
        <p>
          <Layers />
          Each config has one run
          {ticks(limited)}
        </p>
      )
    );
  }
  if (!combinedBy) {
    return (
      <p>
        <TriangleAlert className="warn" />
        Rows are single runs of {countOf(facts.configCount, 'config')}, so a lucky one can win.
        <button className="link" onClick={() => setCombine(combine ? null : 'worst-tail')}>
          Combine the repeats
        </button>
        {ticks(limited)}
      </p>
    );
  }
  const times = `${fewest < most ? `${formatCount(fewest)} to ` : ''}${countOf(most, 'time')}`;
  // Without a tail percentile, the two sorts of mean are one.
  const hasTails = metricsOf(table).some(isTail);
  const tails = metricsOf(table).some(({ isPooled }) => isPooled) ? 'pooled' : 'worst';
  return (
    <p>
      <Layers />
      {across.length > 0 ? 'Repeats are combined' : `Each config was run ${times}`}; figures are the
      <Select<Combining>
        label="Statistic of the repeats"
        options={[
          { value: 'worst-tail', label: hasTails ? `means, and ${tails} tails` : 'means' },
          ...(hasTails ? [{ value: 'mean', label: 'means' } as const] : []),
          { value: 'median', label: 'medians' },
        ]}
        value={combinedBy === 'mean' && !hasTails ? 'worst-tail' : combinedBy}
        onChange={setCombine}
      />
      {ticks(counters)}
      {across.length === 0 && (
        <button className="link" onClick={() => setCombine('none')}>
          Show the runs
        </button>
      )}
    </p>
  );
}

/** Unticking a value leaves that run of each config out, as for a warm-up. */
function CountedRuns({ counter }: { counter: Column }) {
  const { setScope } = useActions();
  const all = choicesOf(counter)!;
  const shown = useBetweenTables((state) => state.view.shape);
  // A tick shows at once, though a large table takes a moment to follow.
  const { scope } = useStatus((status) => status.shaping) ?? shown;
  const limits = scope.get(counter.name) ?? {};
  const counted = tickedOf(counter, all, limits);
  const [isUnfolded, setUnfolded] = useState(all.length <= MOST_IN_SIGHT);
  const toggle = (value: string) => {
    const excluded = withToggled(all, counted, limits, value);
    setScope(counter.name, excluded.length > 0 ? { excluded } : null);
  };
  return (
    <span className="counted-runs" role="group" aria-label={titleOf(counter)}>
      of {titleWithin(counter)}
      {isUnfolded ? (
        all.map((value) => (
          <label key={value}>
            <input
              type="checkbox"
              checked={counted.includes(value)}
              disabled={counted.length === 1 && counted[0] === value}
              onChange={() => toggle(value)}
            />
            {value || 'empty'}
          </label>
        ))
      ) : (
        <button className="link" onClick={() => setUnfolded(true)}>
          {counted.length < all.length ? `${counted.length} of ${all.length}` : `all ${all.length}`}
        </button>
      )}
    </span>
  );
}
