import { isInvented } from '../../engine/invented';
import type { Table } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { asksTheSame, encodeLink, firstViewOf } from '../../view/link/codec';
import { readDataRef } from '../../view/link/dataRef';
import { LinkReader } from '../../view/link/LinkReader';
import { migrateLink } from '../../view/link/migrate';
import { BLANK_VIEW } from '../../view/view';
import { linkOf } from '../HistorySync';
import type { JobScheduler } from '../JobScheduler';
import type { ExplorerState, Status } from '../state';
import { BUILTIN } from './KeptTables';

/** How a table that was just read opens. */
interface Arrival extends Partial<Pick<Status, 'before' | 'carried' | 'awaited'>> {
  readonly link: string;
}

/** The view that a table's decision file asks for, and whether the table has opened on it before. */
export interface Asks {
  readonly link: string;
  readonly isKnown: boolean;
}

interface Arriving {
  readonly table: Table;
  readonly hash: string;
  /** The link of the view that it last had, if any. */
  readonly lastView: string;
  readonly asks?: Asks;
}

export function isBlankLink(link: string): boolean {
  return link === '' || migrateLink(link) === encodeLink(BLANK_VIEW);
}

/**
 * Its view is the first of these that there is: that of a link which waits for this very table, that
 * of a new decision file, its own last one, that of a link which waits for one like it, and that of the table which it follows.
 */
export async function arrivalOf(
  scheduler: JobScheduler,
  state: ExplorerState,
  status: Status,
  { table, hash, lastView, asks }: Arriving,
  signal: AbortSignal,
): Promise<Arrival> {
  const { gate } = status;
  const isWanted = (link: string) => {
    const data = readDataRef(new LinkReader(link));
    return 'hash' in data && data.hash === hash;
  };
  const awaited = gate ? { link: gate.link, isApplied: false } : status.awaited;
  if (awaited && isWanted(awaited.link))
    return { link: migrateLink(awaited.link, table), awaited: null };
  const isFileAgain = table.decision?.source?.text === state.source.decision?.source?.text;
  if (asks && !asks.isKnown && !isFileAgain) return { link: asks.link, awaited };
  const first = asks?.link ?? '';
  if (!gate && isWanted(linkOf(state))) return { link: linkOf(state) };
  if (!isBlankLink(lastView)) return { link: migrateLink(lastView, table), awaited };

  const linked =
    awaited &&
    !awaited.isApplied &&
    (await scheduler.compare('carryLink', { source: table, link: awaited.link }, signal));
  if (linked)
    return {
      link: linked.link,
      carried: { from: null, lost: [] },
      awaited: { ...awaited, isApplied: true },
    };
  const { source: old, asked: view } = state;
  // An example is no earlier measurement of the user's own results.
  if (
    gate ||
    isInvented(old) !== isInvented(table) ||
    (old === L4_TABLE && asksTheSame(view, firstViewOf(L4_TABLE)))
  )
    return { link: first, awaited };

  const { shortHashOf } = await import('../../io/saved/tableHash');
  // The old table stays the baseline through any number of new copies, until the user accepts one.
  const held = view.display.comparison.before;
  const isHeld =
    held !== null && held !== hash && !(status.before?.hash === held && !status.before.table);
  const baseline = isHeld ? held : old === L4_TABLE ? BUILTIN : shortHashOf(old);
  const kept = await scheduler.compare(
    'carryView',
    { before: old, baseline, view, source: table },
    signal,
  );
  if (!kept) return { link: first };
  const carried = { from: old.name, lost: kept.lost };
  return { link: kept.link, carried, ...(!isHeld && { before: { hash: baseline, table: old } }) };
}
