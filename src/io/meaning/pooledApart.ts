import { varies } from '../../engine/format';
import { metricsOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { Design, namesEachRow } from './Design';
import { swayOf } from './effects';
import { parseName } from './parseName';
import { NOTE } from './terms';

/** Repeats seldom differ by a larger factor. */
const MOST_SWAY_OF_NOISE = 1.5;
const [MOST_ROWS, MOST_LABELS] = [2000, 12];

/**
 * A note such as `15 W mode` may be all that says why two runs are far apart. It stays a label,
 * since an export leaves labels out and notes may be private.
 */
export function pooledApartWarning(
  columns: readonly Column[],
  objective: string | undefined,
): string[] {
  const labels = columns.filter(
    (column) =>
      column.kind === 'label' &&
      column.type === 'text' &&
      column.codes.length <= MOST_ROWS &&
      varies(column) &&
      column.sources?.kind !== 'tool' &&
      (NOTE.test(parseName(column.name).key) || !(column.clue || namesEachRow(column))),
  );
  const result = metricsOf({ columns }).find(({ name }) => name === objective);
  return labels.slice(0, MOST_LABELS).flatMap((label) => {
    const design = new Design(label, columns);
    if (!result || label.type !== 'text' || !design.isNeeded) return [];
    if (swayOf(result, label, design.runs) <= MOST_SWAY_OF_NOISE) return [];
    return (
      `Runs that only ${label.name} tells apart are far apart in ${result.name}. ` +
      `They count as repeats of one config unless you make ${label.name} a setting.`
    );
  });
}
