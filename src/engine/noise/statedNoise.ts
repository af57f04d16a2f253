/** The doubt that a file states beside a figure: a standard error, an interval, trials or a deviation. */
import { percentileOf } from '../meaning';
import type { Statistic } from '../meaning';
import { memoizePer } from '../memoize';
import { isNumberColumn } from '../table';
import type { NumberColumn, Table } from '../table';
import { KNOWN_DF, marginOf } from './scatter';
import type { Scatter } from './scatter';

export interface StatedNoise {
  /** The column that states it. */
  readonly by: NumberColumn;
  /** The standard error of one run's figure, given a way to read that run's cells. */
  readonly errorOf: (cellOf: (column: NumberColumn) => number) => Scatter;
}

const ERRORS_PER_INTERVAL = marginOf({ sd: 1, df: KNOWN_DF });

const statisticsIn = memoizePer(({ columns }: Table) =>
  columns.filter(isNumberColumn).filter(({ statisticOf }) => statisticOf),
);

export function statedNoiseOf(table: Table, column: NumberColumn): StatedNoise | null {
  const { name, at, worstOf } = column;
  // A statistic that is the same under every workload stays one column, for each of them.
  const names = worstOf ? [] : at ? [name, name.slice(0, -at.length - 1)] : [name];
  const about = statisticsIn(table).filter(({ statisticOf }) => names.includes(statisticOf!));
  if (about.length === 0) return null;
  const find = (wanted: Statistic) => about.find(({ statistic }) => statistic === wanted);
  const [stderr, interval, trials] = [find('stderr'), find('interval'), find('trials')];
  const std = find('std') && !isOfRequests(table, column) ? find('std') : undefined;
  const known = (by: NumberColumn, divisor = 1): StatedNoise => ({
    by,
    errorOf: (cellOf) => ({ sd: cellOf(by) / divisor, df: KNOWN_DF }),
  });
  if (stderr) return known(stderr);
  if (interval) return known(interval, ERRORS_PER_INTERVAL);
  if (std && trials)
    return {
      by: std,
      errorOf: (cellOf) => ({
        sd: cellOf(trials) > 1 ? cellOf(std) / Math.sqrt(cellOf(trials)) : NaN,
        df: cellOf(trials) - 1,
      }),
    };
  if (trials) return { by: trials, errorOf: successError(column, trials) };
  return std ? known(std) : null;
}

/**
 * A deviation beside percentiles of the same quantity is of one run's requests. It says nothing of
 * how far their mean would move in another run.
 */
function isOfRequests({ columns }: Table, centre: NumberColumn): boolean {
  const isPercentile = (column: Pick<NumberColumn, 'statistic'>) =>
    percentileOf(column) !== undefined;
  return (
    !isPercentile(centre) && columns.some((each) => isPercentile(each) && each.unit === centre.unit)
  );
}

/** Agresti and Coull's: two successes and two failures are added, so that 10 of 10 is not certain. */
function successError(column: NumberColumn, trials: NumberColumn): StatedNoise['errorOf'] {
  const measured = (test: (value: number, row: number) => boolean) =>
    (column.repeats?.figures ?? column.values).every(
      (value, row) => !Number.isFinite(value) || test(value, row),
    );
  const most = trials.values.reduce((a, b) => (b > a ? b : a), 0);
  const isShare = column.unit !== '%' && measured((value) => value <= 1);
  const isCount =
    column.unit !== '%' && measured((value) => Number.isInteger(value) && value <= most);
  return (cellOf) => {
    const count = cellOf(trials);
    const full = isShare ? 1 : isCount ? count : 100;
    const share = cellOf(column) / full;
    const adjusted =
      count > 0 && share >= 0 && share <= 1 ? (share * count + 2) / (count + 4) : NaN;
    return { sd: full * Math.sqrt((adjusted * (1 - adjusted)) / (count + 4)), df: KNOWN_DF };
  };
}
