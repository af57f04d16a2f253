import './diff.css';
import { CircleCheck, CircleHelp, CircleX, History, Info, TriangleAlert, X } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { Status } from '../../session/state';
import { describeStored } from '../kit/describeStored';
import { FirstItems } from '../kit/FirstItems';
import { IconButton } from '../kit/IconButton';
import { useActions, useStatus } from '../useExplorer';
import { useJob } from '../useJob';
import { ChangesDialog } from './ChangesDialog';
import { Arrow } from './Moves';

/** Whether the old table's decision holds, and what became of its view. */
export default function Comparison({ hash }: { hash: string | null }) {
  const carried = useStatus((status) => status.carried);
  return (
    <section className="comparison card" aria-label="What changed">
      {hash !== null && <Verdict key={hash} hash={hash} />}
      {carried && <KeptView {...carried} />}
    </section>
  );
}

const LOOKS = {
  holds: { tone: 'good', icon: CircleCheck },
  unsure: { tone: 'warn', icon: CircleHelp },
  broken: { tone: 'bad', icon: CircleX },
} as const;

function Verdict({ hash }: { hash: string }) {
  const { findOldTable, stopComparing } = useActions();
  const old = useStatus(({ before }) => (before?.hash === hash ? before : null));
  useEffect(() => {
    const shown = new AbortController();
    void findOldTable(hash, shown.signal);
    return () => shown.abort();
  }, [findOldTable, hash]);
  const [isOpen, setIsOpen] = useState(false);
  const [all, setAll] = useState(false);
  const before = old?.table;
  const input = useMemo(() => (before ? { before, all } : null), [before, all]);
  const { value: listing, current } = useJob('changes', input);
  const close = <IconButton icon={X} label="Stop comparing" onClick={stopComparing} />;

  if (old && !old.table) {
    return (
      <Line icon={Info} actions={close}>
        This link compares with an old table that is not in this browser. Open the old files and
        then the new ones, or ask for an HTML export with everything, which holds both.
      </Line>
    );
  }
  const name = old?.table?.name ?? 'the old table';
  const baseline = before && (
    <span className="comparison-baseline soft small">
      The old table is {name} ({describeStored({ ...old, rowCount: before.rowCount })}), and each
      new copy is compared with it.{' '}
      <button className="link" onClick={stopComparing}>
        Accept the open table instead
      </button>
    </span>
  );
  if (listing === undefined)
    return (
      <Line icon={History} actions={close}>
        Comparing with {name}… <progress className="appears-late" aria-label="Comparing" />
      </Line>
    );
  if (typeof listing === 'string') {
    return (
      <Line tone="warn" icon={TriangleAlert} actions={close}>
        <strong>This cannot be compared with {name}.</strong> {listing}
        {baseline}
      </Line>
    );
  }
  const { verdict, hasDecision, headline, reason, newPick, isSamePick } = listing;
  const actions = (
    <>
      <MovesKey />
      <button className="button" onClick={() => setIsOpen(true)}>
        Show the changes
      </button>
      {close}
    </>
  );
  return (
    <>
      <Line
        {...(hasDecision ? LOOKS[verdict] : { tone: 'warn', icon: Info })}
        actions={actions}
        isBusy={!current}
      >
        <strong>{headline}.</strong> {reason}
        {!isSamePick && newPick && ` The pick is now ${newPick.name}.`}
        {baseline}
      </Line>
      {isOpen && (
        <ChangesDialog {...{ name, listing, all, setAll }} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}

function MovesKey() {
  return (
    <span
      className="moves-key row soft small"
      title="On the plots, from the old figures to the new"
    >
      {(['worse', 'better'] as const).map((verdict) => (
        <span key={verdict} className="row">
          <svg viewBox="-1 -8 24 16" aria-hidden="true">
            <Arrow from={[0, 0]} to={[27, 0]} verdict={verdict} />
          </svg>
          {verdict}
        </span>
      ))}
    </span>
  );
}

const MOST_LOSSES_LISTED = 6;

function KeptView({ from, lost }: NonNullable<Status['carried']>) {
  const { startAfresh, dismissCarried } = useActions();
  return (
    <Line
      tone={lost.length > 0 ? 'warn' : undefined}
      icon={History}
      actions={<IconButton icon={X} label="Dismiss" onClick={dismissCarried} />}
    >
      {from === null
        ? 'These files are not quite the table that the link names, but they have its columns, so its view applies.'
        : `The budgets and the view are kept from ${from}.`}{' '}
      <button className="link" onClick={() => void startAfresh()}>
        Start afresh
      </button>
      {lost.length > 0 && (
        <FirstItems
          label="What no longer applies"
          shown={lost.slice(0, MOST_LOSSES_LISTED)}
          count={lost.length}
        />
      )}
    </Line>
  );
}

interface LineProps {
  tone?: 'good' | 'warn' | 'bad';
  icon: LucideIcon;
  actions: ReactNode;
  isBusy?: boolean;
  children: ReactNode;
}

function Line({ tone, icon: Icon, actions, isBusy = false, children }: LineProps) {
  return (
    <div className="comparison-line" data-tone={tone}>
      <Icon className={tone} />{' '}
      <div
        className={isBusy ? 'comparison-text lagging' : 'comparison-text'}
        aria-live="polite"
        aria-busy={isBusy}
      >
        {children}
      </div>
      <div className="comparison-actions row at-end">{actions}</div>
    </div>
  );
}
