import { comparedGoals } from '../../engine/diff/findChanges';
import type { Match } from '../../engine/diff/matchConfigs';
import { firstFew } from '../../engine/format';
import { configName } from '../../engine/names';
import { tableWarnings } from '../../engine/problems';
import type { Problem } from '../../engine/problems';
import { findColumn, metricsOf } from '../../engine/table';
import type { Table } from '../../engine/table';
import { jsonCell, recordOf } from '../../io/export/json';
import { checkFilesAreChosen } from '../../io/read/WhichFiles';
import type { DiffResult, Row } from '../contract';
import { askQuestion, inCommandWords, withUncertaintiesIn } from '../question';
import type { Asked } from '../question';
import { premisesOf, rowOrNull, scopeJson, verdictJson } from '../results';
import { Comparer } from './Comparer';
import type { Comparison } from './Comparer';

/** Whether the decision that the options make on the old table holds in the new one. */
export function answerDiff(old: Table, now: Table, options: unknown) {
  const asked = askQuestion(old, options, 'diff');
  checkFilesAreChosen(now);
  return inCommandWords(() => {
    const comparer = new Comparer(asked.evaluator, withUncertaintiesIn(options, now));
    const comparison = comparer.compare(asked.question.view, ({ name }) => name);
    return { comparison, json: resultOf(comparison, asked) };
  });
}

function resultOf(comparison: Comparison, asked: Asked): DiffResult {
  const { terms, match, changes, groups, workloads } = comparison;
  const [before, after] = [comparison.before.result, comparison.after.result];
  const oldConfig = configReader(before.table, match);
  const pickNow = match.rowNow[before.pick ?? -1] ?? -1;
  const budgets = new Map([...before.budgets, ...after.budgets]);
  const { describe, question } = asked;
  const whole = {
    ...comparison.before,
    question,
    describe,
    result: { ...before, budgets, pick: null },
  };
  const premises = premisesOf(whole, [terms.objective]);
  return {
    ...verdictJson(comparison),
    before: rowOrNull(before.table, before.pick),
    after: rowOrNull(after.table, after.pick),
    beforeNow: pickNow < 0 ? null : recordOf(after.table, pickNow),
    changes: changes.map((change) => ({
      config: oldConfig(change.row),
      column: change.column,
      before: Number.isNaN(change.before) ? null : change.before,
      after: Number.isNaN(change.after) ? null : change.after,
      verdict: change.verdict,
    })),
    added: match.added.map(configReader(after.table, match)),
    removed: match.removed.map(oldConfig),
    ...(groups && { groups: groups.map((each) => ({ value: each.value, ...verdictJson(each) })) }),
    ...(workloads && {
      workloads: workloads.map((each) => ({
        scope: scopeJson(before.table, each.cells),
        ...verdictJson(each),
      })),
    }),
    objective: { ...terms.objective },
    tolerance: terms.tolerance,
    ...premises,
    warnings: [...new Set([...premises.warnings, ...warningsAbout(comparison).map(describe)])],
  };
}

/** The cells that identify a row's config. The changes of one config share them. */
function configReader(table: Table, { identity }: Match) {
  const columns = identity.flatMap((name) => findColumn(table, name) ?? []);
  // Filling a copy is several times quicker than building each record from its entries.
  const first = recordOf({ ...table, columns }, 0);
  const configs = Array<Row | null>(table.rowCount).fill(null);
  const read = (row: number) => {
    const config = { ...first };
    for (const column of columns) config[column.name] = jsonCell(column, row);
    return config;
  };
  return (row: number) => (configs[row] ??= read(row));
}

const MOST_COLUMNS_NAMED = 6;

/** What anyone should know before trusting the verdict, beyond what the old table warns of. */
export function warningsAbout(comparison: Comparison): Problem[] {
  const { match, terms } = comparison;
  const [before, after] = [comparison.before.result, comparison.after.result];
  const compared = comparedGoals(match, terms.objective).map(({ column }) => column);
  const lost = metricsOf(before.table)
    .filter(({ values, statisticOf }) => !statisticOf && values.some(Number.isFinite))
    .map(({ name }) => name)
    .filter((name) => !compared.includes(name));
  const named = firstFew(lost, MOST_COLUMNS_NAMED);
  const row = before.pick === null ? -1 : match.rowNow[before.pick]!;
  const sentences = [
    ...match.notes,
    ...(lost.length > 0 ? [`Not compared, as the new table has no figures: ${named}.`] : []),
    ...[...new Set([row, after.pick ?? -1])].flatMap((each) => {
      const caveat = after.table.caveats?.get(each)?.text;
      return caveat ? `${configName(after.table, each)}, in the new table: ${caveat}` : [];
    }),
  ];
  return [
    ...tableWarnings(after.table, comparison.after.problems),
    ...sentences.map((cause) => ({ cause })),
  ];
}
