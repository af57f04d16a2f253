import './share.css';
import { range } from 'd3-array';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount } from '../../engine/format';
import { titleOf } from '../../engine/table';
import { decisionRecord } from '../../query/record/decisionRecord';
import { answerOf } from '../../session/answerOf';
import { fileNameFor, oldTableOf, rowsFile } from '../../session/downloads';
import { selectMetricsInPlay, selectResult, selectTable } from '../../session/selectors';
import type { CallOptions } from '../../workers/WorkerClient';
import { SaveDecisionButton } from '../files/SaveDecisionButton';
import { Dialog } from '../kit/Dialog';
import { Notice } from '../kit/Notice';
import { usePlotCount } from '../plots/usePlotCount';
import { usePlotSetup } from '../plots/usePlotSetup';
import { useExplorer, useSession, useStatus } from '../useExplorer';
import { useJob } from '../useJob';
import { CopyField } from './CopyField';
import { plotImage } from './plotImage';
import { SaveButton } from './SaveButton';
import type { SavedFile } from './SaveButton';
import { SavePageButton } from './SavePageButton';
import { SharedContents, useSharing } from './SharedContents';

export default function ExportDialog({ onClose }: { onClose: () => void }) {
  const explorer = useSession();
  const { table, count, objective } = useExplorer(selectResult);
  const metrics = useExplorer(selectMetricsInPlay);
  const choice = useSharing();
  const [showsRecord, setShowsRecord] = useState(false);
  const isSimulating = table.columns.some((column) => column.pending);
  const hasRows = count > 0 && !isSimulating;
  const plotCount = usePlotCount();
  return (
    <Dialog title="Export" onClose={onClose}>
      {isSimulating && <Notice>The figures can be exported once the simulation has ended.</Notice>}
      <SharedContents choice={choice} />
      <div className="exports">
        <Offer title="Interactive page" note="The app, the data and this view. Works offline.">
          <SavePageButton primary choice={choice} />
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
        {showsRecord && objective && !isSimulating && <DecisionRecord {...choice} />}
        <Offer
          title="Decision file"
          note="How the files are read, your corrections and this question. Keep it beside the results."
        >
          <SaveDecisionButton>Download YAML</SaveDecisionButton>
        </Offer>
        <FormatsOffer
          title="Configs that fit"
          note={`${formatCount(count)} of ${formatCount(table.rowCount)}, with every column.`}
          disabled={!hasRows}
          formats={['csv', 'json']}
          make={(format, options) => rowsFile(explorer, 'feasible', format, options)}
        />
        <FormatsOffer
          title="Pareto front"
          note={`Within the budgets, on ${metrics.map(titleOf).join(', ') || 'no metric'}.`}
          disabled={!hasRows || metrics.length === 0}
          formats={['csv', 'json']}
          make={(format, options) => rowsFile(explorer, 'front', format, options)}
        />
        {range(plotCount).map((index) => (
          <PlotOffer key={index} index={index} isAlone={plotCount === 1} disabled={isSimulating} />
        ))}
      </div>
    </Dialog>
  );
}

function Offer({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <div className="export-offer actions">
      <div>
        <h3>{title}</h3>
        <p className="soft small">{note}</p>
      </div>
      {children}
    </div>
  );
}

interface FormatsProps<Format> {
  title: string;
  note: string;
  disabled: boolean;
  formats: readonly Format[];
  make: (format: Format, options: CallOptions) => Promise<SavedFile>;
}

/** One thing to download, with a button for each format. */
function FormatsOffer<Format extends string>(props: FormatsProps<Format>) {
  const { title, note, disabled, formats, make } = props;
  return (
    <Offer title={title} note={note}>
      {formats.map((format) => (
        <SaveButton
          key={format}
          label={`${title} as ${format.toUpperCase()}`}
          disabled={disabled}
          make={(options) => make(format, options)}
        >
          {format.toUpperCase()}
        </SaveButton>
      ))}
    </Offer>
  );
}

function PlotOffer(props: { index: number; isAlone: boolean; disabled: boolean }) {
  const { index, isAlone, disabled } = props;
  const table = useExplorer(selectTable);
  const explorer = useSession();
  const { x, y } = usePlotSetup(index);
  return (
    <FormatsOffer
      title={isAlone ? 'Plot' : `Plot ${index + 1}`}
      note={`${titleOf(y.column)} against ${titleOf(x.column)}.`}
      disabled={disabled}
      formats={['png', 'svg']}
      make={async (format) => ({
        name: fileNameFor(table, `-plot-${index + 1}.${format}`),
        blob: await plotImage(explorer, index, format),
      })}
    />
  );
}

function DecisionRecord({ shared, old }: ReturnType<typeof useSharing>) {
  const state = useExplorer((all) => all);
  const before = useStatus((status) => oldTableOf(state.asked, status.before));
  const input = useMemo(() => (before ? { before, all: false } : null), [before]);
  const { value: listing, current } = useJob('changes', input);
  const record = useMemo(() => {
    const verdict = before && listing !== undefined ? { oldName: old?.name, listing } : undefined;
    return decisionRecord(answerOf(state), shared, { page: location.href, verdict });
  }, [state, shared, old, before, listing]);
  if (!current) return <p className="soft">Comparing with {before!.name}…</p>;
  const make = async () => ({
    name: fileNameFor(state.source, '-decision.md'),
    blob: new Blob([record], { type: 'text/markdown' }),
  });
  return (
    <CopyField label="Decision record" text={record} rows={12} action="Copy record">
      <SaveButton make={make}>Download Markdown</SaveButton>
    </CopyField>
  );
}
