import { memoizeList } from '../../../engine/memoize';
import { keyOf } from '../../meaning/words';
import type { Cell } from '../cells/Cells';
import { isQuantity } from '../cells/quantity';
import { namesOf, rowsOf, sheetOfRecords, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';

/** `NAME:LABEL`. Before version 1.37, `NAME:·LABEL`, or for a percentile `NAME:METHOD·LABEL`. */
const SECONDARY = /^([^:]+):(?:[^·]*·)?(.+)$/;

const jmhColumnsAmong = memoizeList((names: readonly string[]) =>
  [/^benchmark$/, /^score$/, /^units?$/].map((key) => names.find((name) => key.test(keyOf(name)))),
);

/**
 * JMH prints a benchmark's percentiles and its profilers' figures as further rows, each with a unit
 * of its own (XSVResultFormat.java in https://github.com/openjdk/jmh). They become its columns.
 */
export function withSecondaryColumns(sheet: Sheet): Sheet {
  const { path, columns } = sheet;
  const [benchmark, score, unit] = jmhColumnsAmong(namesOf(sheet));
  if (!benchmark || !score || !unit) return sheet;
  if (!columns.get(benchmark)!.texts.some((text) => SECONDARY.test(text))) return sheet;

  const at = (name: string, row: number) => `${columns.get(name)!.at(row)}`;
  const records: Map<string, Cell>[] = [];
  for (const row of rowsOf(sheet)) {
    const [, owner, label] = SECONDARY.exec(at(benchmark, row)) ?? [];
    const primary = records.at(-1);
    if (label && primary && primary.get(benchmark) === owner) {
      const figure = `${at(score, row)} ${at(unit, row)}`;
      primary.set(headingOf(label, score), isQuantity(figure) ? figure : at(score, row));
    } else records.push(new Map([...columns].map(([name, cells]) => [name, cells.at(row)])));
  }
  if (records.length === sheet.rowCount) return sheet;
  return withWarnings(
    { ...sheet, ...sheetOfRecords(path, records), warnings: sheet.warnings },
    `${path}: rows such as NAME:p0.99 hold further figures of a benchmark, so they became its columns.`,
  );
}

/** `p0.999` is the score's p99.9. */
function headingOf(label: string, score: string): string {
  if (!/^p[01]\.\d+$/.test(label)) return label;
  const rank = Number(`${label.slice(1)}e2`);
  return `${score} ${{ 0: 'min', 100: 'max' }[rank] ?? `p${rank}`}`;
}
