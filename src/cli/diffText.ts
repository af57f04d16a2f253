import { formatCount } from '../engine/format';
import { markdownList, markdownTable, markdownText } from '../io/export/markdown';
import type { DiffResult } from '../query/contract';
import type { Comparison } from '../query/diff/Comparer';
import { listChanges } from '../query/diff/listChanges';
import type { Listing } from '../query/diff/listChanges';
import { alignColumns } from './alignColumns';
import { assumptionLines } from './answerText';
import { moreInJson, paragraphs } from './terminal';

export function diffText(comparison: Comparison, json: DiffResult): string[] {
  const listing = listChanges(comparison, { most: 20, all: false });
  const rows = changeRows(listing);
  const table = rows.length > 1 ? alignColumns(rows, (at) => at >= 2 && at <= 4) : [];
  return paragraphs([
    [`${listing.headline}.`, listing.reason],
    factsOf(listing, json),
    [listing.tally],
    [...table, ...moreInJson(listing.changeCount - listing.changes.length)],
    assumptionLines(json),
  ]);
}

/** Short enough for a comment on a pull request. */
export function diffMarkdown(comparison: Comparison, json: DiffResult): string[] {
  const listing = listChanges(comparison, { most: 10, all: false });
  const rows = changeRows(listing);
  const notes = [...json.warnings, ...json.assumptions];
  const blocks = [
    `### ${listing.headline}`,
    // A name that starts with `-` or `1.` must not start a list.
    `**Why:** ${markdownText(listing.reason)}`,
    markdownList(factsOf(listing, json)),
    markdownText(listing.tally),
    rows.length > 1 && markdownTable(rows),
    ...moreInJson(listing.changeCount - listing.changes.length).map(markdownText),
    markdownList(notes.slice(0, 10).map((note) => `Note: ${note}`)),
  ];
  return blocks.filter(Boolean).join('\n\n').split('\n');
}

const MOST_FAILING_LISTED = 8;

function factsOf(
  { oldPick, newPick, added, removed }: Listing,
  { groups = [], workloads = [] }: DiffResult,
) {
  const [broken = [], unsure = []] = ['broken', 'unsure'].map((wanted) =>
    workloads.filter(({ verdict }) => verdict === wanted),
  );
  const failing = [...broken, ...unsure];

  const tally = (word: string, { length }: readonly unknown[]) =>
    length > 0 ? [`${word} in ${length} of ${workloads.length} workloads.`] : [];
  const pick = (each: Listing['oldPick']) =>
    each ? `${each.name} (${each.figure})` : 'nothing fits';
  const configs = (verb: string, { count, names }: Listing['added']) => {
    const more = count > names.length ? `; and ${formatCount(count - names.length)} more` : '';
    return count > 0 ? [`${verb}: ${names.join('; ')}${more}`] : [];
  };
  return [
    `Old pick: ${pick(oldPick)}`,
    `New pick: ${pick(newPick)}`,
    ...configs('Added', added),
    ...configs('Removed', removed),
    ...groups.map(({ value, reason }) => `For ${value || 'empty'}: ${reason}`),
    ...tally('Broken', broken),
    ...tally('Unsure', unsure),
    ...(failing.length > 1
      ? new Set(failing.slice(0, MOST_FAILING_LISTED).map(({ reason }) => reason))
      : []),
    ...moreInJson(failing.length - MOST_FAILING_LISTED),
  ];
}

function changeRows({ changes }: Listing): string[][] {
  const fields = ['config', 'column', 'before', 'after', 'share', 'verdict'] as const;
  const rows = changes.map((change) => fields.map((field) => change[field]));
  return [['config', 'column', 'old', 'new', 'change', 'verdict'], ...rows];
}
