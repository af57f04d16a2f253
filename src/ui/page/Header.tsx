import { Columns3, Moon, Sun } from 'lucide-react';
import { lazy, useState } from 'react';
import { countOf, formatCount } from '../../engine/format';
import { isInvented } from '../../engine/invented';
import { selectShaped, selectTable } from '../../session/selectors';
import { FilesButton } from '../files/FilesButton';
import { Deferred } from '../kit/Deferred';
import { IconButton } from '../kit/IconButton';
import { OpenButton } from '../open/OpenButton';
import { ShareButtons } from '../share/ShareButtons';
import { chooseTheme, useTheme } from '../theme/theme';
import { useExplorer } from '../useExplorer';

export function Header() {
  const source = useExplorer((state) => state.source);
  const rowCount = useExplorer((state) => selectTable(state).rowCount);
  const counted = useExplorer((state) => selectShaped(state).sourceRows?.rows.length ?? rowCount);
  const share = counted < source.rowCount ? `${formatCount(counted)} of ` : '';
  const runs = share + countOf(source.rowCount, 'run');
  const from = rowCount < source.rowCount ? ` from ${runs}` : '';
  const areRuns = useExplorer(({ view }) => view.shape.combine === 'none');
  const hasTable = source.columns.length > 0;
  const otherTheme = useTheme() === 'light' ? 'dark' : 'light';
  return (
    <header className="page-header row">
      <h1 className="row">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 2v9h4m6 3v7h9" />
          <circle cx="12" cy="11" r="5" />
        </svg>
        Paretoscope
      </h1>
      <p className="page-table clipped" title={source.name}>
        <strong>{source.name}</strong>
        {isInvented(source) && ' (invented)'}
        {hasTable && ` · ${areRuns ? runs : countOf(rowCount, 'config')}`}
        {!areRuns && from && <span className="word">{from}</span>}
      </p>
      <p className="page-purpose soft clipped">Drag a budget to see the best config that fits.</p>
      <div className="page-actions">
        <OpenButton />
        <FilesButton />
        {hasTable && <ColumnsButton />}
        {hasTable && <ShareButtons />}
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          framed
          label={`Switch to the ${otherTheme} theme`}
          onClick={() => chooseTheme(otherTheme)}
        />
      </div>
    </header>
  );
}

const ColumnsDialog = lazy(() => import('../columns/ColumnsDialog'));

function ColumnsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        <Columns3 /> Columns
      </button>
      <Deferred>{open && <ColumnsDialog onClose={() => setOpen(false)} />}</Deferred>
    </>
  );
}
