/** What a link, an exported page or a record holds: what was shown, unless everything is asked for. */
import { withBudget } from '../engine/budgets';
import { hasRepeats, identifyBy, identityOf } from '../engine/configs';
import { fewestIdentifying, isFreeText } from '../engine/diff/identity';
import { warningsOf } from '../engine/fileWords';
import { countOf, firstFew } from '../engine/format';
import { isChosen } from '../engine/meaning';
import { namingColumnsOf } from '../engine/names';
import { distinctCells } from '../engine/partition';
import { withoutRequests } from '../engine/requests/withoutRequests';
import { shapedRowOf, takeRows } from '../engine/shape/shaped';
import { cellText, findColumn } from '../engine/table';
import type { Budgets, Column, Table } from '../engine/table';
import { L4_TABLE } from '../io/builtin/l4';
import { hasPrivateQuery } from '../view/link/addresses';
import { encodeLink } from '../view/link/codec';
import { PAGE_DATA } from '../view/link/dataRef';
import type { DataRef } from '../view/link/dataRef';
import { LinkReader } from '../view/link/LinkReader';
import type { Shared } from '../view/link/shareableLink';
import { planOf } from '../view/sizing/plan';
import { withPricesOf } from '../view/sizing/prices';
import type { Sizing } from '../view/sizing/sizingSlice';
import { keepsRequests } from '../view/slices/requestLimitsSlice';
import { movePins } from '../view/slices/rowSlices';
import { withFields } from '../view/view';
import type { View } from '../view/view';
import { pinnedView, spanning, withDefaultsFixed } from './answer';
import type { Answer } from './answer';

export interface Sharing extends Shared {
  /** Its view gives the same answer on it as was given on the whole. */
  readonly copy: { readonly source: Table; readonly asked: View };
  /** What stays behind unless everything is asked for. */
  readonly withheld: {
    readonly rowCount: number;
    readonly texts: readonly string[];
    readonly hasWarnings: boolean;
    readonly hasRequests?: boolean;
  };
}

/** The same for a command, which answers for every workload in scope, and so shares them all. */
export function sharingOfAll(answer: Answer, options: { everything?: boolean }): Sharing {
  const sharing = sharingOf(
    spanning(answer, () => true),
    PAGE_DATA,
    options,
  );
  // The defaults are left to the page, which takes them for each workload as the command did.
  const {
    shape: { panels },
    question: { objective },
  } = answer.question.view;
  // It opens on the workload that the command answers for, and names no other.
  const opened = answer.shaped.workload?.cells ?? [];
  const apart = new Map(answer.view.shape.apart.size > 0 ? opened : []);
  return {
    ...sharing,
    copy: { ...sharing.copy, asked: withFields(sharing.copy.asked, { panels, objective, apart }) },
  };
}

/** What a page shares of the answer that it shows. */
export function sharingOf(answer: Answer, data: DataRef, { everything = false } = {}): Sharing {
  const { source } = answer.evaluator;
  const pinned = pinnedView(answer);
  const view = withFields(pinned, {
    comparison: { ...pinned.display.comparison, before: null },
  });
  const { withheld, ...copy } = reducedCopy(answer, view);
  const whole = { source, asked: withDefaultsFixed(answer.question.view, answer) };
  if (everything) return { ...whole, data, copy: whole, withheld };
  const isSigned = data.from === 'url' && hasPrivateQuery(data.url);
  return { source, asked: view, data: isSigned ? PAGE_DATA : data, copy, withheld };
}

function reducedCopy(answer: Answer, view: View) {
  const {
    evaluator: { source },
    shaped,
    result,
  } = answer;
  // The built-in table is public, and a link names it without holding it.
  if (source === L4_TABLE)
    return { source, asked: view, withheld: { rowCount: 0, texts: [], hasWarnings: false } };
  const inScope = shaped.sourceRows?.rows.toSorted();
  const kept = inScope && inScope.length < source.rowCount ? takeRows(source, inScope) : null;
  const texts = freeTextOf(answer, view).map(({ name }) => name);
  const copy = withoutFileNotes(
    withRequestsLeft(kept?.table ?? source, answer, kept && inScope!),
    kept !== null,
  );
  const table = texts.length > 0 ? withoutTexts(copy, texts) : copy;
  const move = (row: number) => (kept ? shapedRowOf(kept, row) : row);
  const { selected, pins } = view.display;
  const { combine, scope, edits, sizing } = view.shape;
  const asked = withFields(view, {
    // Fewer rows could look more or less like repeats than all of them did.
    combine: combine ?? (kept && (shaped.combinedBy ?? (hasRepeats(result.table) ? 'none' : null))),
    scope: withValuesOf(table, scope),
    budgets: withValuesOf(table, view.question.budgets),
    edits: new Map([...edits].filter(([name]) => !texts.includes(name))),
    sizing: withPricesKept(table, sizing),
    selected: selected === null ? null : move(selected),
    pins: movePins(pins, move),
  });
  const hasWarnings = table.warnings !== source.warnings;
  return {
    source: table,
    asked,
    withheld: {
      rowCount: source.rowCount - table.rowCount,
      texts,
      hasWarnings,
      hasRequests: keepsRequests(source),
    },
  };
}

function withRequestsLeft(
  table: Table,
  { evaluator, view }: Answer,
  rows: Uint32Array | null,
): Table {
  if (!keepsRequests(table)) return table;
  const runs = identifyBy(evaluator.runs(view.shape), view.shape.by);
  return withoutRequests(table, rows ? takeRows(runs, rows).table : runs, view.shape.requestLimits);
}

/** The source's text columns that no part of the view uses, and that no config needs to be told apart. */
function freeTextOf({ evaluator, view, result: { table } }: Answer, asked: View): Column[] {
  const link = new LinkReader(encodeLink(withFields(asked, { edits: new Map() })));
  const { needed } = fewestIdentifying(identityOf(table), table.rowCount);
  const runs = evaluator.runs(view.shape);
  const pricedBy = view.shape.sizing && planOf(runs, view.shape.sizing).price?.keyedOn;
  const shown = [
    ...needed,
    ...(pricedBy ? [pricedBy] : []),
    ...namingColumnsOf(table).filter((column) => isChosen(column) || needed.length === 0),
  ];
  return runs.columns.filter((column) => {
    const { name, type, kind, role } = column;
    const isUsed = link.mentions(name) || shown.some((each) => each.name === name);
    if (type !== 'text' || isUsed || kind === 'repeat') return false;
    return isFreeText(column) || (kind === 'label' && !role);
  });
}

/** The reason for a failure quotes its run's error, which may be a whole log. */
function withoutTexts(table: Table, names: readonly string[]): Table {
  const errors = table.columns.filter(
    (column) => names.includes(column.name) && column.clue === 'outcome' && isFreeText(column),
  );
  const failures = [...table.failures].map(([row, reason]) => {
    const isQuoted = errors.some((column) => cellText(column, row) !== '');
    return [
      row,
      isQuoted ? 'It ended with an error, which this copy leaves out.' : reason,
    ] as const;
  });
  const columns = table.columns.filter(({ name }) => !names.includes(name));
  return { ...table, columns, failures: new Map(failures) };
}

/** Without the prices of what the table lacks. */
export function withPricesKept(table: Table, sizing: Sizing | null): Sizing | null {
  return sizing?.price ? { ...sizing, price: withPricesOf(table, sizing.price) } : sizing;
}

/** The fates and the rules name files that were left out, and a warning may quote any row. */
function withoutFileNotes(table: Table, lacksRows: boolean): Table {
  const { files, decision, ...rest } = table;
  const all = warningsOf(table);
  const kept = lacksRows ? [] : table.warnings;
  if (kept.length === all.length) return (files ?? decision) ? rest : table;
  const note = `Reading the files gave ${countOf(all.length - kept.length, kept.length > 0 ? 'more warning' : 'warning')}, which this copy leaves out.`;
  return { ...rest, warnings: [...kept, note] };
}

/** Without the values that the table lacks. A repeat's number tells nothing, and still marks a warm-up. */
export function withValuesOf(table: Table, budgets: Budgets): Budgets {
  return [...budgets].reduce((sofar, [name, { allowed, excluded }]) => {
    const column = findColumn(table, name);
    if (!column || column.kind === 'repeat' || !(allowed ?? excluded)) return sofar;
    const present = new Set(distinctCells(column).texts);
    const has = (text: string) => present.has(text) || column.type === 'number';
    return withBudget(sofar, name, {
      allowed: allowed?.filter(has),
      excluded: excluded?.filter(has),
    });
  }, budgets);
}

const MOST_NAMED = 6;

/** "3 rows out of scope" and "the free text in note, command". */
export function describeWithheld(withheld: Sharing['withheld']): string[] {
  const { rowCount, texts, hasWarnings, hasRequests } = withheld;
  return [
    ...(rowCount > 0 ? [`${countOf(rowCount, 'row')} out of scope`] : []),
    ...(texts.length > 0 ? [`the free text in ${firstFew(texts, MOST_NAMED)}`] : []),
    ...(hasRequests ? ['the times of single requests'] : []),
    ...(hasWarnings ? ['the warnings from reading the files'] : []),
  ];
}

export function describeCopy({ name, rowCount, columns }: Table): string {
  return `${countOf(rowCount, 'row')} and ${countOf(columns.length, 'column')} of ${name}`;
}

export const MAY_HOLD_SECRETS =
  'Free text may hold secrets. Those that were recognised have been removed, but read it before you share it.';
