import { mean, median, range, sum } from 'd3-array';
import type { Cell, Cells } from '../cells/Cells';
import { parseQuantity } from '../cells/quantity';
import { listed, quoted } from '../phrases';
import { rowsOf, withoutRows, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';

/** Under a table, these are never the name of a config. */
const TOTALS = `totals? totale[sn]? totaal totalt summe gesamt(summe|ergebnis)? insgesamt somme suma
  soma somma summa razem celkem toplam итого? всего (zwischen|teil)(summe|ergebnis) sub-?totals?
  [合总總小][计計] 总和 합계 총계 aggregated? overall`;
/** These may be: pooling is by `mean` or `max`. So the figures have to bear the label out. */
const AVERAGES = `sum averages? avg means? geo(metric)?[_.\\s]?mean median[ae]? médiane? mittel(wert)?
  durchschnitt schnitt ø moyenne m[eé]dia promedio gemiddelde? medel(värde)? średnia průměr ortalama
  среднее 平均[值値]? 均值 평균`;
/** These go only with a row of the others next to them. */
const COMPANIONS = 'min(imum)? max(imum)? std(dev)? st\\.?dev sd count';

const either = (words: string) => `(${words.split(/\s+/).join('|')})`;
const alone = (words: string) =>
  new RegExp(`^[>*=_ ]*(grand |gran )?${either(words)}( général| general| geral)?[ :.]*$`, 'i');
const TOTAL = alone(TOTALS);
const BARE_LABEL = alone(`${TOTALS} ${AVERAGES} ${COMPANIONS}`);
const SUMMARY = either(`${TOTALS} ${AVERAGES} all`);
/** Also `Average of 3` and `fp16 Total`. */
const SUMMARY_LABEL = new RegExp(`^[>*=_ ]*${SUMMARY}([ :.(]|$)| ${SUMMARY}[:.]?$`, 'i');

const LABEL_COLUMNS = 3;
const LONGEST_LABEL = 60;
/** In more rows than this, a word is the value of a setting. */
const MOST_AGGREGATES = 1000;

/** Leaves out the rows that sum up others. A total or an average must not compete as a config. */
export function withoutAggregates(sheet: Sheet): Sheet {
  if (sheet.rowCount < 2) return sheet;
  const found = new Map([...totalsOf(sheet), ...statisticRowsOf(sheet)]);
  if (found.size === 0 || found.size === sheet.rowCount) return sheet;
  const labels = [...new Set(found.values())].map((label) => (label ? quoted(label) : 'the last'));
  return withWarnings(
    withoutRows(sheet, (row) => found.has(row)),
    `${sheet.path}: rows of totals or statistics are no configs, so they were left out: ${listed(labels)}.`,
  );
}

/** With their labels. */
function totalsOf(sheet: Sheet): (readonly [number, string])[] {
  const columns = [...sheet.columns.values()];
  const last = sheet.rowCount - 1;
  const isLabel = (text: string) =>
    text !== '' &&
    text.length < LONGEST_LABEL &&
    (text.includes(' ') || !/\d/.test(text)) &&
    (SUMMARY_LABEL.test(text) || BARE_LABEL.test(text));
  const labels = labelsIn(columns.slice(0, LABEL_COLUMNS), isLabel);
  // A spreadsheet's row of sums often has no label.
  const isUnnamed = (row: number) => columns[0]!.at(row) === '' && !labels.has(row);
  if (last > 2 && isUnnamed(last) && !isUnnamed(last - 1)) labels.set(last, '');
  if (labels.size === 0 || labels.size > MOST_AGGREGATES) return [];

  const summariesIn = (rows: number[]) => columns.map((cells) => summariesOf(cells, rows));
  const whole = summariesIn(rowsOf(sheet).filter((row) => !labels.has(row)));
  const isUnique = (label: string) =>
    [...labels.values()].filter((each) => each === label).length === 1;
  const totals: (readonly [number, string])[] = [];
  for (let from = 0, start = 0; start <= last; start++) {
    if (!labels.has(start)) continue;
    let end = start;
    while (labels.has(end)) end++;
    const block = range(start, end).map((row) => [row, labels.get(row)!] as const);
    const above = summariesIn(range(from, start));
    const confirmed = block.filter(
      ([row, label]) =>
        (end > last && TOTAL.test(label) && isUnique(label)) ||
        [whole, above].some((summaries) => sumsUp(columns, row, summaries, label)),
    );
    // An average vouches for the minimum under it, unless the labels repeat as a setting's would.
    const vouches =
      confirmed.length > 0 && new Set(block.map(([, label]) => label)).size === block.length;
    totals.push(
      ...block.filter((each) => confirmed.includes(each) || (vouches && BARE_LABEL.test(each[1]))),
    );
    from = start = end;
  }
  return totals;
}

function labelsIn(columns: readonly Cells[], isLabel: (text: string) => boolean) {
  const labels = new Map<number, string>();
  for (const { texts, codes } of columns) {
    const found = texts.map(isLabel);
    if (found.includes(true))
      codes.forEach((code, row) => found[code] && labels.set(row, texts[code]!));
  }
  return labels;
}

/** What a row might say of a column. Of one that does not vary, any row would say the same. */
function summariesOf(cells: Cells, rows: readonly number[]): number[] {
  const values = rows.map((row) => valueOf(cells.at(row))).filter(Number.isFinite);
  if (values.every((value) => value === values[0])) return [];
  return [median(values)!, sum(values), mean(values)!, Math.exp(mean(values, Math.log)!)];
}

/** Whether enough of a row's figures are among the summaries, as far as their digits go. */
function sumsUp(
  columns: readonly Cells[],
  row: number,
  summaries: readonly number[][],
  label: string,
): boolean {
  // The median comes first. It is one of the rows' own values, so only its name lets it count.
  const first = /m[eé]dian/i.test(label) ? 0 : 1;
  let [hits, misses] = [0, 0];
  columns.forEach((cells, at) => {
    const stated = valueOf(cells.at(row));
    if (Number.isNaN(stated) || summaries[at]!.length === 0) return;
    const lastDigit = 10 ** -(String(stated).split('.')[1]?.length ?? 0);
    const slack = Math.min(Math.abs(stated) / 200, Math.max(lastDigit, Math.abs(stated) / 1e4));
    if (summaries[at]!.slice(first).some((each) => Math.abs(each - stated) <= slack)) hits++;
    else misses++;
  });
  if (/^(all)?$/i.test(label)) return hits > misses + 1;
  return SUMMARY_LABEL.test(label) && hits >= Math.max(1, misses);
}

function valueOf(cell: Cell): number {
  return typeof cell === 'number' ? cell : (parseQuantity(cell)?.value ?? NaN);
}

const SUFFIX = /^(.+)_(mean|median|stddev|cv|min|max|BigO|RMS)$/;

/** `NAME_mean` and `NAME_stddev` after the runs of `NAME`. Without those runs, the mean stands for them. */
function statisticRowsOf({ columns }: Sheet): Map<number, string> {
  const [names] = columns.values();
  if (!names?.texts.some((text) => text.endsWith('_stddev') || text.endsWith('_BigO')))
    return new Map();
  const all = new Set(names.texts);
  return labelsIn([names], (text) => {
    const [, run, statistic] = SUFFIX.exec(text) ?? [];
    if (!all.has(`${run}_stddev`) && !all.has(`${run}_BigO`)) return false;
    return statistic !== 'mean' || all.has(run!);
  });
}
