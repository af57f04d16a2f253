import type { Table } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { asksTheSame, firstViewOf } from '../../view/link/codec';
import { linkOf } from '../HistorySync';
import type { ExplorerState, Status } from '../state';

/** How a table that was just read opens. */
interface Arrival extends Partial<Pick<Status, 'before' | 'carried'>> {
  readonly link: string;
  readonly problem?: string;
}

/** A link that waits for its table, or else the open table, hands its view on if it can. */
export async function arrivalOf(
  state: ExplorerState,
  { gate }: Status,
  { table, hash, opening }: { table: Table; hash: string; opening: string },
  signal: AbortSignal,
): Promise<Arrival> {
  if ('hash' in state.data && state.data.hash === hash)
    return { link: gate?.link ?? linkOf(state) };
  if (state.source === L4_TABLE && asksTheSame(state.view, firstViewOf(L4_TABLE)))
    return { link: opening };
  const { carryOpenView, runDiffTask } = await import('./comparing');
  if (gate) {
    const kept = await runDiffTask('carryLink', { source: table, link: gate.link }, signal);
    if (kept) return { link: kept.link, carried: { from: null, lost: kept.lost, opening } };
    const problem = `${table.name} is not the data that the link is about, so its view was left out.`;
    return { link: opening, problem: gate.kind === 'missing' ? problem : undefined };
  }
  const kept = await carryOpenView(state, table, signal);
  if (!kept) return { link: opening };
  const { link, lost, before } = kept;
  return { link, before, carried: { from: state.source.name, lost, opening } };
}
