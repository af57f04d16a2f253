import { mean } from 'd3-array';
import { columnsOfKind } from '../../engine/configs';
import type { Match } from '../../engine/diff/matchConfigs';
import { briefNumber } from '../../engine/format';
import { isOtherLength, meanLengths } from '../../engine/lengths';
import { Unanswerable } from '../../engine/problems';
import { sourceRowsOf } from '../../engine/shape/shaped';
import type { Shaped } from '../../engine/shape/shaped';
import { splitWorkloads, workloadName } from '../../engine/shape/workloads';
import type { Table } from '../../engine/table';

/** Shorter prompts would pass for a gain. The configs that both tables have are compared, by workload. */
export function checkInputLengths(
  { rowNow }: Match,
  ...versions: readonly { runs: Table; shaped: Shaped }[]
): void {
  const [before, after] = versions.map(({ runs, shaped }) => {
    const lengths = meanLengths(runs, 'input');
    const lengthOf = (run: number) => (runs.failures.has(run) ? NaN : lengths![run]!);
    return lengths && ((row: number) => mean(sourceRowsOf(shaped, row), lengthOf) ?? NaN);
  });
  if (!before || !after) return;
  const { table } = versions[0]!.shaped;
  for (const { cells, rows } of splitWorkloads(table, columnsOfKind(table, 'workload'))) {
    const pairs = Array.from(rows)
      .filter((row) => rowNow[row]! >= 0)
      .map((row) => [before(row), after(rowNow[row]!)] as const)
      .filter((pair) => pair.every(Number.isFinite));
    const [was, is] = [0, 1].map((side) => mean(pairs, (pair) => pair[side]) ?? NaN) as [
      number,
      number,
    ];
    if (!isOtherLength(was, is)) continue;
    const place = cells.size > 0 ? ` for ${workloadName(table, cells)}` : '';
    throw new Unanswerable(
      `The mean input length${place} went from ${briefNumber(was)} to ${briefNumber(is)} tokens, so the two tables measured other work.`,
    );
  }
}
