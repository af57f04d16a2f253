/** The uncertainty that a file states beside a figure: a standard error, an interval, trials or a deviation. */
import { percentileOf } from '../meaning';
import type { Statistic } from '../meaning';
import { memoizePer } from '../memoize';
import { isNumberColumn, nameInRuns } from '../table';
import type { NumberColumn, Table } from '../table';
import { errorBehind, KNOWN_DF } from './scatter';
import type { Scatter } from './scatter';

type CellOf = (column: NumberColumn) => number;

export interface StatedNoise {
  /** The column that states it. */
  readonly holder: NumberColumn;
  /** The standard error of one run's figure, given a way to read that run's cells. */
  readonly errorOf: (cellOf: CellOf) => Scatter;
}

const statisticsIn = memoizePer(({ columns }: Table) =>
  columns.filter(isNumberColumn).filter(({ statisticOf }) => statisticOf),
);

export function statedNoiseOf(table: Table, column: NumberColumn): StatedNoise | null {
  const { name, worstOf } = column;
  // A statistic that is the same under every workload stays one column, for each of them.
  const names = worstOf ? [] : [name, nameInRuns(column)];
  const about = statisticsIn(table).filter(({ statisticOf }) => names.includes(statisticOf!));
  if (about.length === 0) return null;
  const find = (wanted: Statistic) => about.find(({ statistic }) => statistic === wanted);
  const [stderr, interval, trials] = [find('stderr'), find('interval'), find('trials')];
  const std = find('std') && !isOfRequests(table, column) ? find('std') : undefined;
  const known = (holder: NumberColumn): StatedNoise => ({
    holder,
    errorOf: (cellOf) => ({ sd: cellOf(holder), df: KNOWN_DF }),
  });
  if (stderr) return known(stderr);
  if (interval) {
    // Without a count of its samples, a wide interval is taken to be of many, which errs to the wide side.
    const dfOf = (cellOf: CellOf) => (trials && cellOf(trials) > 1 ? cellOf(trials) - 1 : KNOWN_DF);
    return {
      holder: interval,
      errorOf: (cellOf) => errorBehind(cellOf(interval), dfOf(cellOf), interval.confidence),
    };
  }
  if (std && trials)
    return {
      holder: std,
      errorOf: (cellOf) => ({
        sd: cellOf(trials) > 1 ? cellOf(std) / Math.sqrt(cellOf(trials)) : NaN,
        df: cellOf(trials) - 1,
      }),
    };
  // A count that is only a label is of samples, and no share of successes is out of it.
  if (trials?.kind === 'metric') return { holder: trials, errorOf: successError(column, trials) };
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
