import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { configName, shortName } from '../../engine/names';
import type { Subject } from '../../session/subject';
import { inputsOf } from '../../sim/tableInputs';
import { simulationCaveats } from '../../view/panels/caveats';
import { OriginTag } from '../kit/OriginTag';
import type { Origin } from '../kit/OriginTag';
import { Region } from '../kit/Region';
import type { Study } from './useStudy';

export type DialogName = 'slo' | 'compression' | 'fleet' | 'setup';

/** What every panel and its dialog is given. */
export interface PanelProps {
  subject: Subject;
  study: Study;
  openDialog: (dialog: DialogName | null) => void;
}

interface Props extends PanelProps {
  name: string;
  dialog: Exclude<DialogName, 'setup'>;
  origin: Origin;
  children: ReactNode;
}

/** A side panel's frame, around a figure, a chart and a sentence. Its dialog has the inputs. */
export function Panel({ name, dialog, origin, subject, openDialog, children }: Props) {
  const { table, panels } = subject;
  const [caveat] = origin === 'simulated' ? simulationCaveats(table, panels.scenario) : [];
  // Both simulated cards have it, and the first says it in words.
  const mark = caveat && (
    <TriangleAlert className="caveat-mark" role="img" aria-hidden={false} aria-label="Caveat">
      <title>{caveat.text}</title>
    </TriangleAlert>
  );
  const aside = (
    <>
      <OriginTag origin={origin} />
      {caveat && dialog === 'fleet' && mark}
      <button
        className="button quiet at-end"
        aria-label={`${name} details`}
        onClick={() => openDialog(dialog)}
      >
        Details
      </button>
    </>
  );
  return (
    <Region name={name} className={`panel ${dialog}-panel`} aside={aside}>
      <NotThePick subject={subject} />
      {children}
      {caveat && dialog !== 'fleet' && (
        <p className="panel-caveat">
          {mark} {caveat.brief}
        </p>
      )}
    </Region>
  );
}

const FOLLOWING = { pick: 'Pick', selected: 'Selected', waiting: 'Last pick', closest: 'Closest' };
/** In characters: what a panel's line holds beside one of those words. */
const LONGEST_NAME = 34;

/** It sits on the card's edge, so that nothing moves when it comes. */
function NotThePick({ subject: { table, row, following } }: { subject: Subject }) {
  if (row === null || following === 'pick') return null;
  const name = shortName(table, row);
  return (
    <p className="panel-following on-edge clipped">
      <span data-following={following}>{FOLLOWING[following]}</span>{' '}
      {name.length <= LONGEST_NAME ? name : 'config, named in Details'}
    </p>
  );
}

/** The config that a dialog is about, by its whole name. */
export function Following({ subject }: { subject: Subject }) {
  const { table, row, following } = subject;
  return row === null ? (
    <p className="panel-following soft">{whyNoRow(subject)}</p>
  ) : (
    <p className="panel-following">
      <span data-following={following}>{FOLLOWING[following]}</span> {configName(table, row)}
    </p>
  );
}

export function whyNoRow({ row, following }: Subject): string | undefined {
  if (row !== null) return undefined;
  return following === 'waiting'
    ? 'Waiting for the pick…'
    : 'There is no pick. Click a row to see it here.';
}

/** Why a chosen config has no simulated figures, if so. */
export function whyNoRun({ table, row, panels }: Subject, { error }: { error?: string }) {
  const { configAt, columns } = inputsOf(table);
  if (row === null || configAt(row, panels.scenario)) return error;
  if (table.failures.has(row)) return 'This run failed, so it is not simulated.';
  return `This row needs a time above 0, and a horizon${columns.chunk ? ' and a chunk' : ''} of at least 1.`;
}

export function Figure({
  value,
  busy,
  children,
}: {
  value: string;
  busy?: boolean;
  children: ReactNode;
}) {
  return (
    <p className="panel-figure" aria-busy={busy}>
      <strong>{value}</strong> {children}
    </p>
  );
}
