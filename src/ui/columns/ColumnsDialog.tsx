import './columns.css';
import { ChevronLeft, ChevronRight, Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { CSSProperties } from 'react';
import { countOf, formatCount } from '../../engine/format';
import { Dialog } from '../kit/Dialog';
import { HeadedTable } from '../kit/HeadedTable';
import { IconButton } from '../kit/IconButton';
import { Segmented } from '../kit/Segmented';
import { useExplorer, useSession } from '../useExplorer';
import { FILTERS, findColumns } from './columnList';
import type { ColumnFilter } from './columnList';
import { ColumnRow } from './ColumnRow';
import { FormulaList } from './FormulaList';
import ComputedColumnDialog from './ComputedColumnDialog';

const PAGE_SIZE = 25;
const hidden = (heading: string) => <span className="visually-hidden">{heading}</span>;
const HEADINGS = [
  'Column',
  'Values',
  'Kind',
  'Unit',
  'Better',
  'Role',
  hidden('Details'),
  hidden('Undo'),
];

export default function ColumnsDialog({ onClose }: { onClose: () => void }) {
  const source = useExplorer((state) => state.source);
  const formulaCount = useExplorer((state) => state.view.shape.computed.length);
  const { store } = useSession();
  const [search, setSearch] = useState({ query: '', filter: 'all' as ColumnFilter, page: 0 });
  const { query, filter } = search;
  // Edits do not search again, so a row never vanishes from under the hand that changes it.
  const found = useMemo(
    () => findColumns({ ...store.getState(), source }, { query, filter }),
    [store, source, query, filter],
  );
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
  const page = Math.min(search.page, lastPage);
  const shown = found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const turn = (by: number) => setSearch({ ...search, page: page + by });

  return (
    <Dialog title={`Columns of ${source.name}`} wide onClose={onClose}>
      <p className="soft">
        {source.tool && `Read as results of ${source.tool}. `}A{' '}
        <span className="guess-sample">dashed</span> field is a guess. Runs that differ in a setting
        or a name compete, workloads get an answer each, and repeats are combined. A unit names what
        the numbers are in, and converts nothing.
      </p>
      <Formulas />
      <div className="columns-tools row wraps">
        <input
          className="input"
          type="search"
          aria-label="Find a column"
          placeholder="Find a column"
          value={query}
          onChange={(event) => setSearch({ filter, query: event.target.value, page: 0 })}
        />
        <Segmented
          label="Columns to list"
          options={FILTERS}
          value={filter}
          onChange={(value) => setSearch({ query, filter: value, page: 0 })}
        />
        <p className="soft at-end" role="status">
          {lastPage > 0 &&
            `${formatCount(page * PAGE_SIZE + 1)}–${formatCount(page * PAGE_SIZE + shown.length)} of `}
          {countOf(found.length, 'column')}
        </p>
        {lastPage > 0 && (
          <>
            <IconButton
              icon={ChevronLeft}
              framed
              label="Previous columns"
              disabled={page === 0}
              onClick={() => turn(-1)}
            />
            <IconButton
              icon={ChevronRight}
              framed
              label="Next columns"
              disabled={page === lastPage}
              onClick={() => turn(1)}
            />
          </>
        )}
      </div>
      <div
        className="columns-list"
        key={page}
        style={
          {
            '--rows': Math.min(source.columns.length, PAGE_SIZE),
            '--formulas': formulaCount,
          } as CSSProperties
        }
      >
        <HeadedTable headings={HEADINGS}>
          {shown.map((column) => (
            <ColumnRow key={column.name} asRead={column} />
          ))}
        </HeadedTable>
        {found.length === 0 && <p className="soft columns-none">No column matches.</p>}
      </div>
    </Dialog>
  );
}

/** The columns that the user computes from the others. */
function Formulas() {
  const [editor, setEditor] = useState<{ name?: string } | null>(null);
  return (
    <section className="columns-formulas" aria-label="Formulas">
      <div className="row wraps">
        <h3>Formulas</h3>
        <button className="button quiet" onClick={() => setEditor({})}>
          <Plus /> Add a formula
        </button>
      </div>
      <FormulaList onEdit={(name) => setEditor({ name })} />
      {editor && <ComputedColumnDialog name={editor.name} onClose={() => setEditor(null)} />}
    </section>
  );
}
