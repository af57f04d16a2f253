/** What one setting does when all else is equal. */
import { median } from 'd3-array';
import { allRows, distinctCells, keepRows, orderByClass } from '../partition';
import { findColumn, getNumberColumn, isNumberColumn } from '../table';
import type { Table } from '../table';
import { pairingOf } from './pairing';
import type { Baseline } from './pairing';
import { ratioColumn } from './ratios';

/** A row of one of the tables, and of its columns the one that stands side by side, if any. */
export interface Place {
  readonly table: number;
  readonly row: number;
  readonly at?: string;
}

export interface Gain {
  /** The cell text of the baseline's column. */
  readonly value: string;
  readonly column: string;
  /** The median of `ratios`. */
  readonly ratio: number;
  readonly low: number;
  readonly high: number;
  readonly ratios: readonly number[];
  readonly lowest: Place;
  readonly highest: Place;
}

/** Beyond this, a column names configs and is no setting. */
const MOST_GAIN_VALUES = 1000;

type GainSum = { -readonly [Key in Exclude<keyof Gain, 'ratio' | 'ratios'>]: Gain[Key] } & {
  ratios: number[];
};

/** For each other value of the baseline's column and each metric, the ratios in all these workloads. */
export function gainsOver(
  tables: readonly Table[],
  baseline: Baseline,
  metrics: readonly string[],
): Gain[] {
  const [name = '', ...others] = baseline.keys();
  const tallies = new Map<string, Map<string, GainSum>>();
  for (const [index, table] of tables.entries()) {
    const setting = findColumn(table, name);
    if (!setting || others.length > 0) continue;
    const values = distinctCells(setting);
    if (values.count > MOST_GAIN_VALUES + 1) return [];
    const { isBaseline } = pairingOf(table)(baseline);
    const { rows, starts } = orderByClass(
      values,
      keepRows(allRows(table.rowCount), (row) => !isBaseline(row)),
    );
    for (const column of metrics) {
      for (const { values: ratios, at } of partsOf(table, column).map(
        ratioColumn(table)(baseline),
      )) {
        values.texts.forEach((value, each) => {
          const own = tallies.get(value) ?? new Map<string, GainSum>();
          tallies.set(value, own);
          let tally = own.get(column);
          for (const row of rows.subarray(starts[each], starts[each + 1])) {
            const ratio = ratios[row]!;
            if (Number.isNaN(ratio)) continue;
            if (!tally || ratio < tally.low || ratio > tally.high) {
              const place = { table: index, row, at };
              tally ??= {
                value,
                column,
                ratios: [],
                low: ratio,
                high: ratio,
                lowest: place,
                highest: place,
              };
              if (ratio < tally.low) [tally.low, tally.lowest] = [ratio, place];
              if (ratio > tally.high) [tally.high, tally.highest] = [ratio, place];
            }
            tally.ratios.push(ratio);
          }
          if (tally) own.set(column, tally);
        });
      }
    }
  }
  return [...tallies.values()]
    .flatMap((own) => metrics.flatMap((column) => own.get(column) ?? []))
    .map((tally) => ({ ...tally, ratio: median(tally.ratios)! }));
}

/** Side by side, each value is a pair of its own. */
function partsOf(table: Table, name: string) {
  const column = findColumn(table, name);
  if (!isNumberColumn(column)) return [];
  return column.worstOf?.map((part) => getNumberColumn(table, part)) ?? [column];
}
