import { range } from 'd3-array';
import { memoizeList, memoizePer, memoizeText } from '../../../engine/memoize';
import { nameSameQuantity } from '../../meaning/parseName';
import type { BroadKind } from '../../meaning/parseName';
import type { DescribedSheet } from '../../meaning/priors';
import type { Cell, Cells } from '../cells/Cells';
import { isMissing, parseQuantity } from '../cells/quantity';
import { namesOf } from '../sheet';

/** Between files, `Latency Ms` and `latency_ms` are the same column. */
export const idOf = memoizeText((name) => name.toLowerCase().replace(/[\s_]+/g, ' '));

/** A cell in a form that is the same whichever format held it: `1.0` and 1, `True` and true. */
export function comparable(cell: Cell): string {
  const quantity = typeof cell === 'number' ? { value: cell, unit: '' } : parseQuantity(cell);
  if (!quantity) return isMissing(`${cell}`) ? '' : `${cell}`.toLowerCase().replace(/['"\s]/g, '');
  const { value, unit } = quantity;
  return (Number.isInteger(value) ? `${value}.0` : value.toPrecision(12)) + unit;
}

/** The same for each row of a column, whose texts are gone through once however often it is joined. */
export const comparablesOf = memoizePer((cells: Cells) => {
  const byCode = cells.texts.map(comparable);
  return (row: number) =>
    cells.codes[row] ? byCode[cells.codes[row]]! : comparable(cells.at(row));
});

export function cellsById({ columns }: DescribedSheet): Map<string, Cells> {
  return new Map([...columns].map(([name, cells]) => [idOf(name), cells]));
}

/** The kind of each column, by id. */
export function kindsOf({ meanings }: DescribedSheet): Map<string, BroadKind> {
  return new Map([...meanings].map(([name, { likelyKind }]) => [idOf(name), likelyKind]));
}

interface Traits {
  readonly sheet: DescribedSheet;
  readonly ids: ReadonlySet<string>;
  readonly metrics: ReadonlySet<string>;
  readonly isMeasured: boolean;
}

/** The same for the same quantity and columns, in any order. */
const headerOf = memoizeList(([quantity, ...names]: readonly string[]) =>
  JSON.stringify([quantity, names.map(idOf).sort()]),
);

/**
 * Sorts sheets into those that hold the same measurements, and so belong one under the other. Where
 * the user `wantsJoin`, half of them in common is too few.
 */
export function familiesOf(
  sheets: readonly DescribedSheet[],
  wantsJoin: boolean,
): DescribedSheet[][] {
  const families: { sheets: DescribedSheet[]; traits: Traits }[] = [];
  const byHeader = new Map<string, DescribedSheet[]>();
  // Where each file has metrics of its own, that spares comparing it with all the others.
  const metricsSoFar = new Set<string>();
  let areAllMeasured = true;
  for (const sheet of sheets) {
    const header = headerOf([sheet.quantity ?? '', ...sheet.columns.keys()]);
    if (!byHeader.has(header)) {
      const ids = new Set(namesOf(sheet).map(idOf));
      const metrics = new Set(
        [...kindsOf(sheet)].flatMap(([id, kind]) => (kind === 'metric' ? id : [])),
      );
      const isMeasured = [...sheet.columns].some(
        ([name, cells]) => !cells.isEmpty && metrics.has(idOf(name)),
      );
      const traits = { sheet, ids, metrics, isMeasured };
      areAllMeasured &&= isMeasured;
      const isNew = areAllMeasured && overlap(metrics, metricsSoFar) === 0;
      for (const id of metrics) metricsSoFar.add(id);
      let family = isNew
        ? undefined
        : families.find((each) => areAlike(each.traits, traits, wantsJoin));
      if (!family) families.push((family = { sheets: [], traits }));
      if (!family.traits.isMeasured) family.traits = traits;
      byHeader.set(header, family.sheets);
    }
    byHeader.get(header)!.push(sheet);
  }
  return families.map((family) => family.sheets);
}

function areAlike(a: Traits, b: Traits, wantsJoin: boolean): boolean {
  const [one, other] = [a.sheet.quantity, b.sheet.quantity];
  if (one && other && !nameSameQuantity(one, other)) return false;
  const tool = a.sheet.profile?.tool;
  const shared = overlap(a.metrics, b.metrics);
  if (wantsJoin ? shared > 0.5 : shared >= 0.5) return !addToEachOther(a, b);
  if (a.isMeasured && b.isMeasured) return false;
  if (!a.isMeasured && !b.isMeasured) return overlap(a.ids, b.ids) > 0.75;
  // A run that failed has its settings and its error, but none of the measurements.
  const { ids } = a.isMeasured ? b : a;
  const saysHowItWent = [...ids].some((id) => /^(error|status|state|failed)/.test(id));
  return (
    (tool !== undefined && tool === b.sheet.profile?.tool) ||
    (saysHowItWent && overlap(a.ids, b.ids) >= 0.5)
  );
}

const COMPARED_ROWS = 5000;

/** Each has metrics of its own, and what they share is only the same figures again: a model's size. */
function addToEachOther(a: Traits, b: Traits): boolean {
  const shared = [...a.metrics].filter((id) => b.metrics.has(id));
  const valuesOf = ({ sheet }: Traits, id: string) => {
    const cells = cellsById(sheet).get(id)!;
    const rows = range(Math.min(sheet.rowCount, COMPARED_ROWS));
    return new Set(rows.map((row) => comparable(cells.at(row))));
  };
  return (
    2 * shared.length <= Math.min(a.metrics.size, b.metrics.size) &&
    shared.every((id) => {
      const values = valuesOf(a, id);
      return values.size > 1 && overlap(values, valuesOf(b, id)) > 0.8;
    })
  );
}

/** The share of the smaller set that the other has too. */
function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const item of a) if (b.has(item)) shared++;
  return shared / Math.max(1, Math.min(a.size, b.size));
}
