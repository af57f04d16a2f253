import { greatest, group, range, sum } from 'd3-array';
import { memoizePer } from '../../../engine/memoize';
import { countBelow, sortedRows } from '../../../engine/sortedRows';
import type { DescribedSheet } from '../../meaning/priors';
import type { Cells } from '../cells/Cells';
import { fileNameOf, folderOf, withoutExtension } from '../paths';
import { listed } from '../phrases';
import { namesOf, rowsOf, withoutRows } from '../sheet';
import { cellsById, comparable, kindsOf } from './families';

/** Runs that are in the files twice: once on their own and once in a summary, or in two formats. */

type Sheets = readonly DescribedSheet[];

const MOST_COMPARED_ROWS = 200_000;
const MOST_HOLDERS = 8;
const SUMMARY_NAME = /summary|combined|merged|aggregate|(^|[_-])all[_.-]/i;

/** One stage of an ensemble is quicker than the whole, and would win. */
export function stagesAmong(sheets: Sheets): Set<DescribedSheet> {
  const paths = new Set(sheets.map(({ path }) => path));
  const stages = sheets.filter(({ path, profile }) => {
    const whole = profile?.stageFile?.exec(fileNameOf(path))?.[1];
    return whole && paths.has(path.slice(0, -fileNameOf(path).length) + whole);
  });
  return new Set(stages);
}

/** Of `run.json` and `run.csv` from one tool, the one with fewer columns. */
export function twinsAmong(sheets: Sheets): Set<DescribedSheet> {
  const runOf = ({ profile, path, rowCount }: DescribedSheet) =>
    `${profile!.tool}\n${rowCount}\n${withoutExtension(path)}`;
  const ofTools = sheets.filter(({ profile }) => profile);
  const twins = new Set<DescribedSheet>();
  if (new Set(ofTools.map(extensionOf)).size < 2) return twins;
  for (const alike of group(ofTools, runOf).values()) {
    const fullest = greatest(alike, ({ columns }) => columns.size)!;
    for (const sheet of alike) if (sheet.path !== fullest.path) twins.add(sheet);
  }
  return twins;
}

/**
 * Where one file repeats every run of another, those runs are kept once: from the summary if it
 * says more about them, else from their own file.
 */
export function withoutRepeats(family: Sheets, warnings: string[]): Sheets {
  const isSmall = sum(family, ({ rowCount }) => rowCount) <= MOST_COMPARED_ROWS;
  // Neither of two files of one standing and format repeats the other.
  const forms = new Set(family.map((sheet) => `${standing(sheet)}${extensionOf(sheet)}`));
  const keysOf = isSmall && forms.size > 1 ? rowKeys(family) : undefined;
  if (!keysOf) return family;

  // For each run, the fullest file that has it.
  const bySize = family.toSorted((a, b) => standing(b) - standing(a));
  const holders = new Map<string, { sheet: DescribedSheet; row: number }[]>();
  const dropped = new Map(family.map((sheet) => [sheet, new Set<number>()]));
  for (const sheet of bySize) {
    const keys = keysOf.get(sheet)!;
    const copies = (holders.get(keys[0]!) ?? [])
      .filter((holder) => repeats(holder.sheet, sheet))
      .map((holder) =>
        keys.map((key) => holders.get(key)?.find((each) => each.sheet === holder.sheet)),
      )
      .filter((rows) => rows.every((each) => each !== undefined));
    const fuller = copies.find((rows) => namedCount(rows[0]!.sheet) > namedCount(sheet));
    if (fuller) dropped.set(sheet, new Set(keys.keys()));
    for (const rows of copies) {
      if (rows !== fuller) for (const each of rows) dropped.get(each.sheet)!.add(each.row);
    }
    keys.forEach((key, row) => {
      const known = holders.get(key) ?? holders.set(key, []).get(key)!;
      if (known.length < MOST_HOLDERS && known.at(-1)?.sheet !== sheet) known.push({ sheet, row });
    });
  }
  // A file that goes whole has its fate to say so.
  const cut = [...dropped].flatMap(([{ path, rowCount }, { size }]) =>
    size > 0 && size < rowCount ? path : [],
  );
  if (cut.length > 0)
    warnings.push(
      `Runs that are in ${listed(cut)} and also in files of their own were counted once.`,
    );
  return family.flatMap((sheet) => {
    const gone = dropped.get(sheet)!;
    if (gone.size === 0) return sheet;
    return gone.size < sheet.rowCount ? withoutRows(sheet, (row) => gone.has(row)) : [];
  });
}

const MOST_COMPARED_PAIRS = 100_000;

/** Whether a table only quotes the figures of the runs, under other names and perhaps rounded. */
export function summarises(summary: DescribedSheet, runs: DescribedSheet): boolean {
  if (summary.rowCount * runs.rowCount > MOST_COMPARED_PAIRS) return false;
  const own = resultsIn(summary);
  const figuresAt = (row: number) =>
    [...new Set(own.map((cells) => Number(cells.at(row))))].filter((figure) => figure > 0);
  if (figuresAt(0).length < 2) return false;
  const measured = resultsIn(runs).map(numbersIn);
  return rowsOf(summary).every((row) => {
    const figures = figuresAt(row);
    const holders = figures.map((figure) => rowsRoundingTo(figure, measured));
    // Round figures, and one figure alone, agree by chance.
    const isPrecise = (figure: number) => figure !== Number(figure.toPrecision(2));
    const hasTwo = (run: number) => holders.filter((rows) => rows.has(run)).length > 1;
    const found = figures.filter(
      (figure, at) => isPrecise(figure) && [...holders[at]!].some(hasTwo),
    );
    return found.length > 0.8 * figures.filter(isPrecise).length;
  });
}

const numbersIn = memoizePer(
  (cells: Cells) => new Float64Array(range(cells.length).map((row) => Number(cells.at(row)))),
);

function resultsIn({ columns, meanings }: DescribedSheet): Cells[] {
  const results: Cells[] = [];
  meanings.forEach(({ likelyKind }, name) => {
    if (likelyKind === 'metric') results.push(columns.get(name)!);
  });
  return results;
}

function rowsRoundingTo(figure: number, columns: readonly Float64Array[]): Set<number> {
  const decimals = String(figure).split('.')[1]?.length ?? 0;
  const slack = Math.min(0.51 * 10 ** -decimals, figure / 100);
  const rows = new Set<number>();
  for (const values of columns) {
    const sorted = sortedRows(values);
    let at = countBelow(values, figure - slack);
    while (at < sorted.length && values[sorted[at]!]! <= figure + slack) rows.add(sorted[at++]!);
  }
  return rows;
}

function standing(sheet: DescribedSheet): number {
  return sheet.rowCount + (SUMMARY_NAME.test(fileNameOf(sheet.path)) ? 0.5 : 0);
}

function extensionOf({ path }: DescribedSheet): string {
  return path.slice(withoutExtension(path).length);
}

/** Two files of one size with the same figures may be two configs that only their paths tell apart. */
function repeats(summary: DescribedSheet, runs: DescribedSheet): boolean {
  const isSameTable =
    folderOf(summary.path) === folderOf(runs.path) && extensionOf(summary) !== extensionOf(runs);
  return summary.path !== runs.path && (standing(summary) > standing(runs) || isSameTable);
}

function namedCount(sheet: DescribedSheet): number {
  return namesOf(sheet).filter((name) => name !== 'column 1').length;
}

/** Each row by the settings and metrics that all the sheets have. */
function rowKeys(family: Sheets): Map<DescribedSheet, string[]> | undefined {
  const byId = family.map(cellsById);
  const shared = [...kindsOf(family[0]!)].filter(
    ([id, kind]) =>
      kind !== 'label' && id !== 'column 1' && byId.every((columns) => columns.has(id)),
  );
  if (shared.length < 2 || !shared.some(([, kind]) => kind === 'metric')) return undefined;
  const keyAt = (at: number, row: number) =>
    shared.map(([id]) => comparable(byId[at]!.get(id)!.at(row))).join('\n');
  return new Map(family.map((sheet, at) => [sheet, rowsOf(sheet).map((row) => keyAt(at, row))]));
}
