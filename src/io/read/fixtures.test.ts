import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellsOf, fixtureFiles, readFixture, readText } from '../../../test/reading';
import { configsOf } from '../../engine/configs';
import { warningsOf } from '../../engine/fileWords';
import { isGuess } from '../../engine/meaning';
import { namingColumnsOf } from '../../engine/names';
import { toCsv } from '../export/csv';
import { toJson } from '../export/json';
import { ReadError } from './ReadError';

/**
 * Every file or folder in a tool's folder of fixtures, or in a folder of `reading`, is one case.
 * After a change to what they read as, run this with `-u` and review the snapshots' diff.
 */
const inside = (path) =>
  readdirSync(new URL(`../../../test/fixtures/${path}`, import.meta.url), { withFileTypes: true });
const foldersIn = (path) =>
  inside(path).flatMap((entry) => (entry.isDirectory() ? `${path}${entry.name}/` : []));
const CASES = [...foldersIn(''), ...foldersIn('reading/')]
  .filter((folder) => !/^(v\d|cases|traces|reading|panels|configs|sizing)\/$/.test(folder))
  .flatMap((folder) => inside(folder).map(({ name }) => folder + name));

const SHOWN_ROWS = 12;

function dump(table) {
  const { rowCount, tool, firstView, columns, failures, caveats = [] } = table;
  const describeColumn = (column) => {
    const { name, kind, unit, better, role, statistic, statisticOf, title } = column;
    const facts = [
      kind,
      unit,
      kind === 'metric' && `${better ?? 'no direction'}${isGuess(column, 'better') ? '?' : ''}`,
      role,
      column.stages?.map(({ text, stage }) => `${text} is ${stage}`).join(', '),
      statisticOf ? `${statistic} of ${statisticOf}` : statistic && `the ${statistic}`,
      title && JSON.stringify(title),
    ];
    const cells = cellsOf(table, name).slice(0, SHOWN_ROWS);
    const shown = cells.map((cell) => (typeof cell === 'string' ? JSON.stringify(cell) : cell));
    return `${name} (${facts.filter(Boolean).join(', ')}): ${shown.join(' ')}`;
  };
  return [
    `${rowCount} rows from ${tool ?? 'no known tool'}, on ${firstView.objective?.column}`,
    `${configsOf(table).count} configs, named by ${
      namingColumnsOf(table)
        .map(({ name }) => name)
        .join(', ') || 'their rows'
    }`,
    ...columns.map(describeColumn),
    ...[...failures].map(([row, reason]) => `Row ${row + 1} failed: ${reason}`),
    ...[...caveats].map(([row, { text }]) => `Row ${row + 1}: ${text}`),
    ...warningsOf(table).map((warning) => `Warning: ${warning}`),
  ].join('\n');
}

const gistOf = (table, hasUnits = true) =>
  table.columns.map(({ name, unit }) => [name, hasUnits && unit, cellsOf(table, name)]);

test.each(CASES)('%s reads as its snapshot, under any name, and from its exports', async (path) => {
  const table = await readFixture(path).catch((error) => {
    if (!(error instanceof ReadError)) throw error;
    return error;
  });
  const isRefused = table instanceof ReadError;
  await expect(`${isRefused ? `Refused: ${table.message}` : dump(table)}\n`).toMatchFileSnapshot(
    `__snapshots__/${path.replaceAll('/', '-')}.txt`,
  );
  if (isRefused) return;

  // In a folder the names are data, and so is a workload such as `8k1k` in one.
  const files = fixtureFiles(path);
  const isNameData = files[0].path !== path || /\dk\d+k/.test(path);
  const renamed = isNameData ? table : await readText(files[0].bytes);
  expect(gistOf(renamed)).toEqual(gistOf(table));

  const exported = (write) => readText([...write(table, Array(table.rowCount).keys())].join(''));
  expect(gistOf(await exported(toCsv))).toEqual(gistOf(table));
  expect(gistOf(await exported(toJson), false)).toEqual(gistOf(table, false));
});
