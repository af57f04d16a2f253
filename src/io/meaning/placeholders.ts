import { groups } from 'd3-array';
import { countOf } from '../../engine/format';
import { isNumberColumn } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';
import { convertUnit } from '../../engine/units';
import { listed } from '../read/phrases';
import { directionOfUnit } from './directions';
import { isLatency, isSpread } from './parseName';
import { ITL, TPOT, TTFT } from './terms';
import { keyOf, words } from './words';

/** Tools write 0 or -1 for a figure that they could not take. It shows, but is no measurement. */

interface Placeholder {
  readonly value: number;
  /** Why it is no measurement, to follow "did not measure it". */
  readonly cause: string;
  /** In which rows of this column the value is a placeholder, if in any. */
  rowsIn(column: NumberColumn, all: readonly NumberColumn[]): ((row: number) => boolean) | false;
}

const TOKEN_TIME = words(`${TTFT} ${TPOT} ${ITL} itl`);
const NO_TIME = words(`
  count n num variance violations? miss(es|ed)? over fail(ed|ures?)? rate ratio pct percent slo sla ok
  met pass(ed)? delta diff change`);
/** Tokens that arrive together have no time between them. */
const SHORTEST_GAPS = new RegExp(`^(?=.*(${ITL}|itl)).*${words('min p([0-4]\\d*|5)').source}`);
const UPPER_PERCENTILE = words('p(5[1-9]|[6-9]\\d)(_?\\d+)?');
const everyRow = () => true;

const PLACEHOLDERS: readonly Placeholder[] = [
  {
    value: 0,
    cause: ', as happens without streaming or with outputs of one token',
    rowsIn({ name }) {
      const key = keyOf(name);
      return TOKEN_TIME.test(key) && !NO_TIME.test(key) && !SHORTEST_GAPS.test(key) && everyRow;
    },
  },
  {
    value: 0,
    cause: ', since the median is above that',
    rowsIn({ name }, all) {
      const key = keyOf(name);
      const centres = ['median', 'p50', ...(isLatency(name) ? ['mean', 'avg'] : [])].map((word) =>
        key.replace(UPPER_PERCENTILE, `$1${word}_`).replace(/_$/, ''),
      );
      const median = all.find((each) => centres.includes(keyOf(each.name)));
      return median !== undefined && median.name !== name && ((row) => median.values[row]! > 0);
    },
  },
  {
    value: 0,
    cause: ', since nothing runs on no power',
    rowsIn: ({ name, unit }) =>
      (convertUnit(1, unit, 'W') !== undefined || /^(avg_|mean_)?power$/.test(keyOf(name))) &&
      !/min|delta|diff|idle/i.test(name) &&
      everyRow,
  },
  {
    value: -1,
    cause: ', since it cannot be negative',
    rowsIn: ({ name, unit, values, better }) =>
      (better === 'min' || directionOfUnit(unit) !== undefined) &&
      !/delta|diff|change|gain|offset/i.test(name) &&
      values.every((value) => !(value < 0) || value === -1) &&
      everyRow,
  },
];

const SUSPECT_VALUES = [...new Set(PLACEHOLDERS.map(({ value }) => value))];

export function withoutPlaceholders(
  columns: readonly Column[],
  failures: ReadonlyMap<number, string>,
): { columns: Column[]; warnings: string[] } {
  const figures = columns
    .filter(isNumberColumn)
    .filter(({ name, kind }) => kind === 'metric' && !isSpread(name));
  const found: { placeholder: Placeholder; name: string; row: number }[] = [];
  const cleared = columns.map((column) => {
    if (column.type !== 'number' || !figures.includes(column)) return column;
    const unreadable = new Map(column.unreadable);
    let { values } = column;
    const present = SUSPECT_VALUES.filter((value) => column.values.includes(value));
    for (const placeholder of PLACEHOLDERS) {
      const applies = present.includes(placeholder.value) && placeholder.rowsIn(column, figures);
      if (!applies) continue;
      values = values.map((value, row) => {
        if (value !== placeholder.value || failures.has(row) || !applies(row)) return value;
        unreadable.set(row, `${value}`);
        found.push({ placeholder, name: column.name, row });
        return NaN;
      });
    }
    return unreadable.size > (column.unreadable?.size ?? 0)
      ? { ...column, values, unreadable }
      : column;
  });
  const warnings = groups(found, ({ placeholder }) => placeholder).map(
    ([{ value, cause }, cells]) =>
      `${countOf(new Set(cells.map(({ row }) => row)).size, 'run')} with ${value} for ` +
      `${listed([...new Set(cells.map(({ name }) => name))])} did not measure it${cause}. ` +
      'Those cells count as no measurement.',
  );
  return { columns: cleared, warnings };
}
