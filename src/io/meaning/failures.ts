import { isChosen, withMeaning } from '../../engine/meaning';
import { distinctCells } from '../../engine/partition';
import { isNumberColumn, lengthOf } from '../../engine/table';
import type { Column, NumberColumn } from '../../engine/table';
import type { Profile } from '../profiles/profile';
import { isMissing } from '../read/cells/quantity';
import { isRateUnit } from '../read/cells/unitSpellings';
import { Design } from './Design';
import { isLatency, ownKeyOf } from './parseName';
import { successShares } from './requests';
import type { RequestCounts } from './requests';
import { isStaged } from './stages';
import { TRAFFIC } from './terms';
import { matchesOf } from './toolRules';

const BAD_STATUS =
  /^\W*(fail|error|crash|oom|(cuda )?out of memory|time[d ]*out|killed|abort|cancel|pruned|abandon|infeasible|early.?stop|skip|invalid|unsupported|idle)|❌/i;
const NO_ERROR = /^(ok|false|no|0|success|\[\]|\{\}|\[\d+ items\])$/i;
const [YES, NO] = [/^(true|yes|y|1|✅)$/i, /^(false|no|n|0|❌)$/i];

const CHECK = /^((is|all|check|tests?)_)?(passed|correct|verified|verify_ok|valid)$/;
const failedCheck = (name: string) => `It failed the check in column ${name}.`;

/** The columns that say how a run went in any table, and why it failed if a cell says so. */
const OUTCOMES: readonly (readonly [RegExp, (cell: string, name: string) => string | false])[] = [
  [
    /^((run|trial|job|exit|task|test|bench|benchmark)_)?(status|state|outcome|result)$/,
    (cell) => BAD_STATUS.test(cell) && `Its status is ${cell}.`,
  ],
  [/^(is_)?(success(ful)?|succeeded|ok)$/, (cell) => NO.test(cell) && 'It did not succeed.'],
  // As 0 and 1, these are scores to be averaged.
  [CHECK, (cell, name) => /^(false|no|fail(ed)?|❌)$/i.test(cell) && failedCheck(name)],
  [
    /^(correctness|verification|validation)$/,
    (cell, name) => /^(fail(ed)?|❌)$/i.test(cell) && failedCheck(name),
  ],
  [/^(is_)?feasible$/, (cell) => NO.test(cell) && 'It is marked as infeasible.'],
  [
    /^((is|was|has)_)?(failed|oom|out_of_memory|crashed|timed_out|skipped|pruned|error(_occurred)?)$/,
    (cell, name) => YES.test(cell) && `It is marked as failed, in column ${name}.`,
  ],
  [
    /^(exit|return)_?code$/,
    (cell) => /^-?[1-9]\d*$/.test(cell) && `It ended with exit code ${cell}.`,
  ],
  [
    /^(errors?|exception)(_(message|msg))?$|^(fail|failure|error)_reason$/,
    (cell) =>
      !(isMissing(cell) || NO_ERROR.test(cell) || !/\p{L}{2}/u.test(cell) || cell[0] === '[') &&
      `It ended with an error: ${cell.slice(0, 200)}`,
  ],
  [
    /(^|_)errors?(_|$)/,
    (cell) => BAD_STATUS.test(cell) && `It ended with an error: ${cell.slice(0, 200)}`,
  ],
];

/** Numbers say how a run went only as 0 and 1, or as an exit code. Else they count or measure. */
function outcomeRules(column: Column, counts: RequestCounts) {
  const key = ownKeyOf(column.name);
  const rules = OUTCOMES.filter(([pattern]) => pattern.test(key));
  if (column.kind === 'metric' && column.sources?.kind === 'tool') return [];
  if (rules.length === 0 || column.type === 'text' || key.endsWith('code')) return rules;
  const flags = rules.filter(([, reasonFor]) => reasonFor('0', '') || reasonFor('1', ''));
  const isFlag = flags.length > 0 && column.values.every((value) => !value || value === 1);
  return isFlag && !Object.values(counts).includes(column.values) ? flags : [];
}

/** How a run went is no part of its config, and nothing to choose by. */
export function withOutcomeLabels(columns: readonly Column[], counts: RequestCounts): Column[] {
  return columns.map((column) => {
    // `state` may as well be a setting, so a text must report some failure to count.
    const reports = outcomeRules(column, counts).some(
      ([, reasonFor]) =>
        column.type === 'number' || column.categories.some((cell) => reasonFor(cell, column.name)),
    );
    const isTried =
      reports && CHECK.test(ownKeyOf(column.name)) && new Design(column, columns).isGrid;
    return reports && !isTried
      ? withMeaning(column, 'cells', { kind: 'label', clue: 'outcome' })
      : column;
  });
}

/** Why each failed run failed. Losing only some requests is not failing. */
export function failuresOf(
  columns: readonly Column[],
  counts: RequestCounts,
  profile: Profile | undefined,
): Map<number, string> {
  const rowCount = lengthOf(columns[0]!);
  const reasons = new Map<number, string>();
  const statuses = columns.filter(
    ({ role, stages }) => role === 'stage' && stages?.some(({ stage }) => stage === 'unfinished'),
  );
  const isUnfinished = (row: number) => isStaged(statuses, row);
  const check = (reasonAt: (row: number) => string | false | undefined) => {
    for (let row = 0; row < rowCount; row++) {
      const reason = reasonAt(row);
      if (reason && !reasons.has(row) && !isUnfinished(row)) reasons.set(row, reason);
    }
  };
  for (const rule of profile?.failures ?? []) {
    for (const cellAt of matchesOf(rule, columns)) {
      check((row) => {
        const cell = cellAt(row);
        return cell && rule.text.replace('{}', () => cell);
      });
    }
  }
  for (const column of columns.filter((each) => !isChosen(each))) {
    for (const [, reasonFor] of outcomeRules(column, counts)) {
      const { texts, classOf } = distinctCells(column);
      const byCell = texts.map((text) => reasonFor(text, column.name));
      check((row) => byCell[classOf[row]!]);
    }
  }

  const metrics = columns.filter(isNumberColumn).filter(({ kind }) => kind === 'metric');
  for (const { unreadable } of metrics.filter((column) => column.unreadable)) {
    // `OOM` in place of a figure, in a run that has no other.
    check((row) => {
      const cell = unreadable!.get(row) ?? '';
      const isEmpty = () => metrics.every(({ values }) => !Number.isFinite(values[row]));
      return (
        cell !== '' && BAD_STATUS.test(cell) && isEmpty() && `It ended with ${cell.slice(0, 200)}.`
      );
    });
  }
  const latencies = metrics.filter(({ name }) => isLatency(name));
  const rates = metrics.filter(
    ({ name, unit, better }) =>
      better === 'max' &&
      ((isRateUnit(unit) && unit !== 'm/s') || /throughput/i.test(name)) &&
      !/goodput/i.test(name) &&
      (latencies.length > 0 || !TRAFFIC.test(ownKeyOf(name))),
  );
  const isServing = latencies.length > 0 || profile?.requests;
  for (const values of [isServing && counts.succeeded, successShares(columns)]) {
    if (values) check((row) => values[row] === 0 && 'Every request failed.');
  }
  if (rates.some(({ values }) => values.includes(0))) {
    const isNone = (group: NumberColumn[], row: number) =>
      group.every(({ values }) => !values[row]);
    const hasZero = (group: NumberColumn[], row: number) =>
      group.some(({ values }) => values[row] === 0);
    check((row) => {
      if (!hasZero(rates, row) || !isNone(rates, row) || !isNone(latencies, row)) return false;
      return hasZero(latencies, row)
        ? 'Its latency and throughput are both 0, so no request succeeded.'
        : 'Its throughput is 0, so it did no work.';
    });
  }
  return new Map([...reasons].toSorted(([a], [b]) => a - b));
}
