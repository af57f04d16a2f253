import { leavesOutTooMuch } from '../../engine/files';
import type { Recipe } from '../../engine/files';
import { createTable } from '../../engine/table';
import type { Table } from '../../engine/table';
import { L4_TABLE } from '../../io/builtin/l4';
import { ReadError } from '../../io/read/ReadError';
import { shortHash } from '../../io/saved/knownHashes';
import { askedBy, asksTheSame, encodeLink, parseLink } from '../../view/link/codec';
import type { DataRef } from '../../view/link/dataRef';
import { migrateLink } from '../../view/link/migrate';
import { BLANK_VIEW, withFields } from '../../view/view';
import type { View } from '../../view/view';
import type { Deciding } from '../../workers/readChosen';
import type { ChosenFile } from '../../workers/readingTasks';
import type { JobScheduler } from '../JobScheduler';
import type { ExplorerState, Gate, StatusStore, Store } from '../state';
import type { ViewActions } from '../viewActions';
import { arrivalOf, isBlankLink } from './arrival';
import type { Asks } from './arrival';
import { filesBehind, hasSameRows, inheritedFrom, statedFor, withOpenFiles } from './filesBehind';
import { BUILTIN, KeptTables, loader } from './KeptTables';
import { builtinRef, pageData, resolveLink, withoutDataKeys } from './pageTable';

/** Stands in the store while a link's table is awaited, so that nothing can show another one. */
export const NO_TABLE = createTable('', []);

/** Runs a change of the store. `HistorySync.follow` is one that keeps it out of the address. */
type Apply = (change: () => void) => void;

/** The coming and going of tables. */
export function tableActions(
  store: Store,
  status: StatusStore,
  scheduler: JobScheduler,
  { openTable, prepareTable, updateView }: ViewActions,
) {
  const kept = new KeptTables(status);
  const drafts = new WeakSet<Table>();
  /** The question of a decision file, while the page asks which of its files to use. */
  const waitingQuestions = new WeakMap<readonly ChosenFile[], Asks>();
  let loading = new AbortController();

  store.subscribe(({ source, data, asked, gesture }) => {
    const hash = source === L4_TABLE ? BUILTIN : data.from === 'hash' && data.hash;
    if (hash && source !== NO_TABLE && gesture === null && !asked.display.embed)
      kept.rememberView(hash, encodeLink(asked));
  });

  /** Ends the load that is under way, and gives the signal of the next. */
  function startLoading(): AbortSignal {
    loading.abort();
    loading = new AbortController();
    return loading.signal;
  }

  /** Shows a table that is at hand, in place of whatever was open or awaited. */
  function showTable(table: Table, data: DataRef, link = ''): void {
    loading.abort();
    if (table !== L4_TABLE) kept.remember(data, table);
    if (table !== store.getState().source) kept.noteOnScreen(table, data);
    openTable(table, data, link);
    status.setState({ gate: null, readError: null, carried: null });
  }

  /**
   * Shows the table and the view of a fragment: at once if the table is at hand, and otherwise
   * behind a gate until it has loaded. A table that cannot be had leaves the gate shut.
   */
  function showLink(fragment: string, apply: Apply = (change) => change()): void {
    const { data, link: stated } = resolveLink(fragment.replace(/^#/, ''));
    // A link that only names its table opens that in the view that it last had.
    const named = data.from === 'hash' && withoutDataKeys(stated) === '' ? data.hash : null;
    let link = named ? `${stated}&${kept.viewInMemory(named)}` : stated;
    const atHand = data.from === 'page' || data.from === 'builtin' ? L4_TABLE : kept.find(data);
    if (atHand !== store.getState().source) status.getState().reading?.cancel();
    const signal = startLoading();
    // The file at an address may have changed since the link was made.
    const linkFor = (table: Table) => migrateLink(link, data.from === 'url' ? undefined : table);
    const shaping = atHand && prepareTable(atHand, linkFor(atHand), signal);
    if (atHand && !shaping) return apply(() => showTable(atHand, data, linkFor(atHand)));

    const shut = (gate: Gate) =>
      signal.aborted || status.setState({ gate: { ...gate, link }, readError: null });
    const retry = () => showLink(fragment, apply);
    const cancel = () => {
      shut({ kind: 'failed', message: 'Loading was cancelled.', retry });
      loading.abort();
    };
    const askConsent = (url: URL) =>
      new Promise<void>((resolve) => {
        const agree = () => {
          shut({ kind: 'loading', cancel });
          resolve();
        };
        shut({ kind: 'consent', url, agree });
      });

    shut({ kind: 'loading', cancel });
    apply(() => {
      openTable(NO_TABLE, data, link);
      store.setState({ linkProblems: [] });
    });
    const load = async () => {
      if (named) link = `${stated}&${await kept.lastViewOf(named)}`;
      const table =
        atHand ?? (await (await loader()).loadLinkedTable(data, { link, signal, askConsent }));
      if (table) await (shaping ?? prepareTable(table, linkFor(table), signal));
      return table;
    };
    load()
      .then((table) => {
        if (signal.aborted) return;
        if (table) apply(() => showTable(table, data, linkFor(table)));
        else shut({ kind: 'missing' });
      })
      .catch((error: unknown) => {
        const hopeless = data.from === 'link' && error instanceof ReadError;
        shut({ kind: 'failed', message: messageOf(error), retry: hopeless ? undefined : retry });
      });
  }

  /**
   * Reads files into a table and shows it, or asks which of them to use. Until then, and if they
   * cannot be read or the user cancels, the open table and its view stay as they are. The newest
   * call wins. It gives the reason why they could not be read, if there is one.
   */
  async function readFiles(
    name: string,
    findFiles: (signal: AbortSignal) => Promise<readonly ChosenFile[]>,
    deciding: Deciding,
  ): Promise<string | undefined> {
    status.getState().reading?.cancel();
    const controller = new AbortController();
    const { signal } = controller;
    const cancel = () => {
      controller.abort();
      status.setState({ reading: null });
    };
    const onProgress = (fraction: number) =>
      status.setState({ reading: { name, fraction, cancel }, readError: null });
    onProgress(0);
    try {
      const [chosen, { readInWorker }] = await Promise.all([findFiles(signal), loader()]);
      const files = withOpenFiles(chosen, tableOfFiles());
      const link = status.getState().gate?.link ?? '';
      const source = { from: 'files', files, store: true, ...deciding } as const;
      const read = (await readInWorker(source, { link, signal, onProgress }))!;
      const { table, stored, asks } = read;
      filesBehind.set(table, files);
      if (leavesOutTooMuch(table.files!)) {
        if (asks) waitingQuestions.set(files, asks);
        status.setState({ reading: null, undecided: table, showsFiles: true });
        return undefined;
      }
      const hash = shortHash(read.hash);
      const state = store.getState();
      const isSameFiles = filesBehind.get(state.source) === files;
      // Other rules for the same files make no new results to compare, but may move the rows about.
      const { link: view, ...succession } = isSameFiles
        ? {
            link: encodeLink(
              hasSameRows(state.source, table) ? state.asked : withoutRows(state.asked),
            ),
          }
        : await arrivalOf(
            scheduler,
            state,
            status.getState(),
            {
              table,
              hash,
              lastView: await kept.lastViewOf(hash),
              asks: asks ?? waitingQuestions.get(files),
            },
            signal,
          );
      await prepareTable(table, view, signal);
      if (signal.aborted) return undefined;
      kept.noteStored(hash, stored!);
      showTable(table, { from: 'hash', hash }, view);
      status.setState({ reading: null, undecided: null, ...succession });
      if (isSameFiles) dropDraft(state, hash);
      return undefined;
    } catch (error) {
      if (signal.aborted) return undefined;
      status.setState({ reading: null });
      return messageOf(error);
    }
  }

  /** The table whose files the page shows. */
  const tableOfFiles = () => status.getState().undecided ?? store.getState().source;

  /** The steps on the way to the right rules must not push other tables out of storage. */
  function dropDraft({ source, data }: ExplorerState, successor: string): void {
    if (drafts.has(source) && data.from === 'hash' && data.hash !== successor)
      kept.forget(data.hash).catch(() => {});
    drafts.add(store.getState().source);
  }

  async function openFiles(
    name: string,
    findFiles: Parameters<typeof readFiles>[1],
  ): Promise<void> {
    const readError = await readFiles(name, findFiles, inheritedFrom(store.getState().source));
    if (readError) status.setState({ readError });
  }

  /** Reads the files that the page shows again, by other rules. Gives the reason if that fails. */
  function changeRecipe(recipe: Recipe): Promise<string | undefined> {
    const table = tableOfFiles();
    const deciding = statedFor(table, recipe, store.getState());
    return readFiles(table.name, async () => filesBehind.get(table)!, deciding);
  }

  /** Holds the open table to a stored one's decision: that table, and the question that it last had. */
  async function compareWith(hash: string): Promise<void> {
    const { signal } = kept.onScreen;
    const [link] = await Promise.all([kept.lastViewOf(hash), findOldTable(hash, signal)]);
    const before = status.getState().before?.table;
    const { source, data, asked } = store.getState();
    const old =
      before && !isBlankLink(link)
        ? askedBy(parseLink(migrateLink(link, before)), before).view
        : null;
    const isAsked = old !== null && !asksTheSame(old, BLANK_VIEW);
    const view = isAsked ? old : withoutRows(asked);
    const carried =
      before &&
      (await scheduler.compare('carryView', { before, baseline: hash, view, source }, signal));
    if (signal.aborted) return;
    if (!carried || !isAsked) {
      const { edits } = carried ? parseLink(carried.link).view.shape : asked.shape;
      return updateView(({ comparison }) => ({
        edits,
        comparison: { ...comparison, before: hash },
      }));
    }
    await prepareTable(source, carried.link, signal);
    if (signal.aborted) return;
    showTable(source, data, carried.link);
    status.setState({ carried: { from: before.name, lost: carried.lost } });
  }

  /** Brings the table that `before=` names into `status`, and keeps it stored until `signal` ends. */
  async function findOldTable(hash: string, signal: AbortSignal): Promise<void> {
    const { before, unstored } = status.getState();
    const known = before?.hash === hash ? before.table : kept.find({ from: 'hash', hash });
    const atHand = hash === BUILTIN ? L4_TABLE : known;
    const { loadOldTable, holdStored, whenOpened } = await loader();
    const table = atHand ?? (await loadOldTable(hash, signal).catch(() => null));
    const openedAt = await whenOpened(hash).catch(() => undefined);
    if (signal.aborted) return;
    status.setState({ before: { hash, table, openedAt } });
    if (table && table !== L4_TABLE && !unstored.includes(hash))
      await holdStored(hash, table, signal);
  }

  return {
    showLink,
    openFiles,
    changeRecipe,
    findOldTable,

    showFiles: () => status.setState({ showsFiles: true }),

    /** Files that make no one table yet are let go, and the open table stays as it was. */
    closeFiles: () => status.setState({ showsFiles: false, undecided: null }),

    compareWith,

    /** The open table is then what the next copy is compared with. */
    stopComparing: () =>
      updateView(({ comparison }) => ({ comparison: { ...comparison, before: null } })),

    dismissAwaited: () => status.setState({ awaited: null }),

    /** Drops a view that was carried over, and the comparison with it. */
    startAfresh: async () => {
      const { source, data } = store.getState();
      await prepareTable(source, '', kept.onScreen.signal);
      if (source === store.getState().source) showTable(source, data);
    },

    dismissCarried: () => status.setState({ carried: null }),

    showBuiltinTable: () => {
      status.getState().reading?.cancel();
      showTable(L4_TABLE, builtinRef(), kept.viewInMemory(BUILTIN));
    },

    showPageTable: () => showLink(kept.viewInMemory(shortHash(pageData()!.hash))),

    removeTable: (hash: string) => kept.remove(hash),

    showReadError: (error: unknown) => status.setState({ readError: messageOf(error) }),
    dismissReadError: () => status.setState({ readError: null }),
  };
}

const withoutRows = (view: View) => withFields(view, { selected: null, pins: [] });

/** A `ReadError` speaks for itself. Anything else is unforeseen, such as running out of memory. */
function messageOf(error: unknown): string {
  if (error instanceof ReadError) return error.message;
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}
