/**
 * This folder decides what each column means, and nothing above `io` decides it again.
 *
 * Its evidence, strongest first, after the user's own word:
 * 1. The tool. A profile states meanings, and so does an arrow or a unit that the file spells out.
 * 2. The cells: their type and unit, how they lie against the other columns (kindsByCells.ts), and
 *    what they do to the results (steps.ts, jobs.ts).
 * 3. The name, parsed once (parseName.ts) by one table of words (terms.ts).
 *
 * Each field keeps its source, and stays empty where nothing speaks for a value. A kind that the
 * evidence leaves open gets a `suspicion`, which every door asks about. The steps run the
 * other way round, so that stronger evidence corrects weaker: priors.ts before files are combined,
 * describeColumns.ts once all the cells are in, and then roles, failures and the first view here.
 */
import { countOf } from '../../engine/format';
import type { RequestsOfRuns } from '../../engine/requests/requests';
import { createTable } from '../../engine/table';
import type { Column, Table } from '../../engine/table';
import { convertUnit } from '../../engine/units';
import { parseQuantity } from '../read/cells/quantity';
import { numbered, quoted } from '../read/phrases';
import { withoutEmptyReplies } from '../requests/emptyReplies';
import { withRoles } from './assignRoles';
import { chooseFirstView } from './chooseFirstView';
import { withDerived } from './derived';
import { describeColumns } from './describeColumns';
import { failuresOf } from './failures';
import { withJobs } from './jobs';
import { withLengthGroups } from './lengths';
import { isLatency } from './parseName';
import { withoutPlaceholders } from './placeholders';
import { pooledApartWarning } from './pooledApart';
import type { DescribedSheet } from './priors';
import { caveatsOf, requestCounts, withSuccessRate } from './requests';
import { perPoolWarning } from './sizingRoles';
import { withOneSpelling } from './spellings';
import { withTitles } from './titles';
import { toolWarning } from './toolRules';
import { splitByUnit } from './unitColumns';

const MOST_WARNINGS = 30;

/** A described sheet as a table: typed columns, roles, failures and a first view. */
export function toTable(name: string, sheet: DescribedSheet, requests?: RequestsOfRuns): Table {
  const { profile } = sheet;
  const spelled = describeColumns(sheet).map(withOneSpelling);
  const typed = spelled.map(({ column }) => column);
  const savedCounts = requestCounts(typed, profile);
  const { columns: read, derived: lengths } = withLengthGroups(typed, savedCounts);
  const split = splitByUnit(read);
  const derived = [lengths, ...split.values()].flat();
  const saved = { columns: withRoles(derived.reduce(withDerived, read)), counts: savedCounts };
  const { counts, ...real } = withoutEmptyReplies(saved, requests);
  const described = withSuccessRate(real.columns, counts, profile);
  const failures = failuresOf(described, counts, profile);
  const caveats = caveatsOf(described, counts, failures, profile);
  const measured = withoutPlaceholders(described, failures);
  const columns = withJobs(measured.columns);
  const mixed = new Set([...split.keys()].map((column) => column.name));
  const firstView = chooseFirstView(
    columns.filter((column) => !mixed.has(column.name)),
    profile,
  );
  const leading = columns.filter((column) => firstView.metrics?.includes(column.name));
  const warnings = [
    ...toolWarning(columns, profile),
    ...perPoolWarning(columns),
    ...real.warnings,
    ...pooledApartWarning(columns, firstView.metrics?.[0]),
    ...measured.warnings,
    ...[...split].map(
      ([column, parts]) =>
        `${column.name} holds figures that are better higher and others that are better lower. ` +
        `Choose by ${parts.map((part) => part.name).join(' or ')}.`,
    ),
    ...sheet.warnings,
    ...spelled.flatMap((each) => each.warnings),
    ...described.flatMap((column) => unreadableWarning(name, column, failures)),
    ...leading.flatMap((column) => freeLunchWarning(column, failures)),
  ];
  return createTable(name, withTitles(columns), {
    failures,
    ...(caveats.size > 0 && { caveats }),
    ...(requests && { requests }),
    warnings: shortened([...new Set(warnings)]),
    firstView,
    ...(profile && { tool: profile.tool }),
  });
}

function unreadableWarning(place: string, column: Column, failures: Table['failures']): string[] {
  if (column.type !== 'number') return [];
  const cells = [...(column.unreadable ?? [])].filter(([row]) => !failures.has(row));
  const rows = cells.map(([row]) => row + 1);
  const text = cells[0]?.[1];
  if (text === undefined) return [];
  return [
    `${place}, ${numbered('row', rows)}: ${quoted(text)} in column ${column.name} ` +
      `${faultOf(text, column.unit)}, so it counts as no measurement. Fix the cell or leave it empty.`,
  ];
}

function faultOf(text: string, unit: string): string {
  if (parseQuantity(text)) return `is not clearly in ${unit || 'the unit of the others'}`;
  return parseQuantity(text, ',') ? 'has a decimal comma, unlike the others' : 'is not a number';
}

/** Nothing runs in no time or on no energy, but only the user can say what such a 0 means. */
function freeLunchWarning(column: Column, failures: ReadonlyMap<number, string>): string[] {
  const isCost =
    isLatency(column.name) || /energy/i.test(column.name) || convertUnit(1, column.unit, 'J');
  if (column.type !== 'number' || !isCost) return [];
  const zeros = column.values.filter((value, row) => value === 0 && !failures.has(row)).length;
  if (zeros === 0) return [];
  return [
    `${column.name} is 0 in ${countOf(zeros, 'row')}, which often means that a run failed. ` +
      'To leave such rows out, give it a lower limit.',
  ];
}

function shortened(warnings: string[]): string[] {
  const rest = warnings.length - MOST_WARNINGS;
  return rest > 1
    ? [...warnings.slice(0, MOST_WARNINGS), `There are ${countOf(rest, 'more warning')}.`]
    : warnings;
}
