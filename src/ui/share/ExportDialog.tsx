import './share.css';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount } from '../../engine/format';
import { isNumberColumn, titleOf } from '../../engine/table';
import { fileNameFor, rowsFile } from '../../session/downloads';
import type { RowSet } from '../../session/downloads';
import { selectMetricsInPlay, selectResult, selectTable } from '../../session/selectors';
import { Dialog } from '../kit/Dialog';
import { Notice } from '../kit/Notice';
import { usePlotSetup } from '../plots/usePlotSetup';
import { useExplorer, useSession } from '../useExplorer';
import { DecisionRecord } from './DecisionRecord';
import { plotImage } from './plotImage';
import { SaveButton } from './SaveButton';
import { SavePageButton } from './SavePageButton';

export default function ExportDialog({ onClose }: { onClose: () => void }) {
  const { table, count, objective } = useExplorer(selectResult);
  const metrics = useExplorer(selectMetricsInPlay);
  const [showsRecord, setShowsRecord] = useState(false);
  const isSimulating = table.columns.some((column) => column.pending);
  const hasRows = count > 0 && !isSimulating;
  const plots = table.columns.some(isNumberColumn) ? [0, 1] : [];
  return (
    <Dialog title="Export" onClose={onClose}>
      {isSimulating && <Notice>The figures can be exported once the simulation has ended.</Notice>}
      <div className="exports">
        <Offer title="Interactive page" note="The app, all the data and this view. Works offline.">
          <SavePageButton primary />
        </Offer>
        <Offer title="Decision record" note="Markdown for a pull request, with a command for CI.">
          <button
            className="button"
            aria-expanded={showsRecord}
            disabled={isSimulating || !objective}
            onClick={() => setShowsRecord(!showsRecord)}
          >
            {showsRecord ? 'Hide record' : 'Show record'}
          </button>
        </Offer>
        {showsRecord && objective && !isSimulating && <DecisionRecord />}
        <RowsOffer
          set="feasible"
          title="Configs that fit"
          note={`${formatCount(count)} of ${formatCount(table.rowCount)}, with every column.`}
          disabled={!hasRows}
        />
        <RowsOffer
          set="front"
          title="Pareto front"
          note={`Within the budgets, on ${metrics.map(titleOf).join(', ') || 'no metric'}.`}
          disabled={!hasRows || metrics.length === 0}
        />
        {plots.map((index) => (
          <PlotOffer key={index} index={index} disabled={isSimulating} />
        ))}
      </div>
    </Dialog>
  );
}

function Offer({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <div className="export-offer">
      <div>
        <h3>{title}</h3>
        <p className="soft small">{note}</p>
      </div>
      {children}
    </div>
  );
}

function RowsOffer(props: { set: RowSet; title: string; note: string; disabled: boolean }) {
  const { set, title, note, disabled } = props;
  const explorer = useSession();
  return (
    <Offer title={title} note={note}>
      {(['csv', 'json'] as const).map((format) => (
        <SaveButton
          key={format}
          label={`${title} as ${format.toUpperCase()}`}
          disabled={disabled}
          make={() => rowsFile(explorer, set, format)}
        >
          {format.toUpperCase()}
        </SaveButton>
      ))}
    </Offer>
  );
}

function PlotOffer({ index, disabled }: { index: number; disabled: boolean }) {
  const table = useExplorer(selectTable);
  const explorer = useSession();
  const { x, y } = usePlotSetup(index);
  const title = `Plot ${index + 1}`;
  return (
    <Offer title={title} note={`${titleOf(y.column)} against ${titleOf(x.column)}.`}>
      {(['png', 'svg'] as const).map((format) => (
        <SaveButton
          key={format}
          label={`${title} as ${format.toUpperCase()}`}
          disabled={disabled}
          make={async () => ({
            name: fileNameFor(table, `-plot-${index + 1}.${format}`),
            blob: await plotImage(explorer, index, format),
          })}
        >
          {format.toUpperCase()}
        </SaveButton>
      ))}
    </Offer>
  );
}
