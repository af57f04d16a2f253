import { CircleX, DatabaseZap, TriangleAlert } from 'lucide-react';
import { lazy, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { countOf } from '../../engine/format';
import { selectRuns, selectWarnings } from '../../session/selectors';
import { SkippedFilesNote } from '../files/FilesButton';
import { Deferred } from '../kit/Deferred';
import { KindQuestion } from '../shape/KindQuestion';
import { ShapeNotes } from '../shape/ShapeNotes';
import { OffersSlot } from '../sizing/slots';
import { useExplorer, useStatus } from '../useExplorer';

const NotesDialog = lazy(() => import('./NotesDialog'));

/** Whatever the user should know of the open table before trusting its pick. Empty, it is hidden. */
export function TableNotices() {
  const hash = useExplorer(({ data }) => (data.from === 'hash' ? data.hash : ''));
  const unstored = useStatus((status) => status.unstored.includes(hash));
  const [open, setOpen] = useState(false);
  const warnings = useExplorer(useShallow(selectWarnings));
  // Of every run, since one that failed may not even say which workload it was of.
  const { failures } = useExplorer(selectRuns);
  return (
    <section className="table-notices card" aria-label="Notes on the table">
      <KindQuestion />
      <ShapeNotes />
      <OffersSlot />
      <SkippedFilesNote />
      {failures.size > 0 && (
        <p>
          <CircleX className="bad" />
          <button className="link" onClick={() => setOpen(true)}>
            {countOf(failures.size, 'failed run')}
          </button>
        </p>
      )}
      {warnings.length > 0 && (
        <p className="first-warning">
          <TriangleAlert className="warn" />
          <button className="link" onClick={() => setOpen(true)}>
            {countOf(warnings.length, 'warning')}
          </button>
          <span className="soft clipped" title={warnings[0]}>
            {warnings[0]}
          </span>
        </p>
      )}
      {unstored && (
        <p className="soft" role="status">
          <DatabaseZap /> Not stored: a reload will close this table.
        </p>
      )}
      <Deferred>{open && <NotesDialog onClose={() => setOpen(false)} />}</Deferred>
    </section>
  );
}
