import { median, rollup } from 'd3-array';
import { withMeaning } from '../../engine/meaning';
import { metricsOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { freeName } from '../read/sheet';
import { guessDirection, statedDirection } from './directions';
import { concordance } from './effects';
import { withOutcomeLabels } from './failures';
import { withKindsByCells } from './kindsByCells';
import { withFirstKind } from './kindsByName';
import { parseName } from './parseName';
import { withPlainRole } from './plainRoles';
import type { DescribedSheet, Prior } from './priors';
import { requestCounts } from './requests';
import { withStages } from './stages';
import { withStatistic } from './statistics';
import { withSteps } from './steps';
import { COMPRESSION, FLOPS, OF_MODELS, SIZE_LEFT } from './terms';
import { toColumns } from './toColumns';
import { withUncertaintiesTied } from './uncertainties';
import { withUnitColumns } from './unitColumns';
import { titleInName } from './unitInName';

/** The deviation that is split off cells such as `404.67 ± 3.65`. */
const SPLIT_OFF: Prior = {
  facts: { kind: 'metric' },
  unit: '',
  broadKind: 'metric',
  likelyKind: 'metric',
  keepsSpelling: false,
};

/** Types each column, and gives it its kind, unit, direction and statistic. */
export function describeColumns(sheet: DescribedSheet): readonly Column[] {
  const { columns: cells, meanings, rowCount, profile } = sheet;
  const priorOf = (name: string) => meanings.get(name) ?? SPLIT_OFF;
  const typed = [...cells].flatMap(([name, each]) =>
    toColumns(name, each, rowCount, priorOf(name)).map((column) =>
      column.statisticOf ? { ...column, name: freeName(column.name, cells) } : column,
    ),
  );
  const listsModels = typed.some(({ name }) => OF_MODELS.test(parseName(name).key));
  const named = withUnitColumns(typed).map((column) => {
    const prior = priorOf(column.name);
    const first = column.clue ? column : withFirstKind(column, prior, profile !== undefined);
    return withPlainRole(withFacts(withGuesses(first, prior, listsModels), prior));
  });
  const marked = withStages(withOutcomeLabels(named, requestCounts(named, profile)));
  const settled = withSomeMetric(withKindsByCells(marked, priorOf), priorOf);
  const described = withUncertaintiesTied(settled.map(withPlainRole).map(withStatistic));
  return withSteps(withSharedDirections(described.map(withRatioDirection)));
}

function withGuesses(column: Column, prior: Prior, listsModels: boolean): Column {
  const { name, unit } = column;
  const isSpeed = !listsModels && FLOPS.test(parseName(name).key) && !name.includes('FLOPs');
  const better =
    column.type === 'number' && (isSpeed ? 'max' : (guessDirection(name, unit) ?? column.better));
  const title = titleInName(name);
  const guessed = withMeaning(column, 'name', {
    ...(better && { better }),
    ...(title && { title }),
  });
  if (!unit) return guessed;
  if (unit === prior.facts.unit) return withMeaning(guessed, 'tool', { unit });
  return withMeaning(guessed, unit === parseName(name).unit ? 'name' : 'cells', { unit });
}

/** An arrow in a name is its author's word, as a profile is a tool's. */
function withFacts(column: Column, { facts }: Prior): Column {
  const { isGiven: _isGiven, kind: _kind, unit: _unit, ...stated } = facts;
  const fields = Object.entries({ better: statedDirection(column.name), ...stated });
  return withMeaning(column, 'tool', Object.fromEntries(fields.filter(([, value]) => value)));
}

/** A compression ratio may be either size over the other, which the size that is left tells. */
function withRatioDirection(column: Column, _: number, columns: readonly Column[]): Column {
  if (column.type !== 'number' || !COMPRESSION.test(parseName(column.name).key)) return column;
  if (column.sources?.better !== 'name') return column;
  const sizes = metricsOf({ columns }).filter(({ name }) => SIZE_LEFT.test(parseName(name).bare));
  const trend = sizes.map((size) => concordance(column, size)).find((each) => Math.abs(each) > 0.9);
  if (trend) return withMeaning(column, 'cells', { better: trend > 0 ? 'min' : 'max' });
  // A share may be what is left or what was saved.
  if (column.unit === '%') return { ...column, better: undefined };
  return median(column.values)! < 1 ? withMeaning(column, 'cells', { better: 'min' }) : column;
}

/** `metrics.tools.value` is a score if it is a share, as `metrics.gsm8k.value` and all its other siblings are. */
function withSharedDirections(columns: readonly Column[]): Column[] {
  const shares = metricsOf({ columns }).filter(
    ({ name, unit, values }) =>
      AMONG_SIBLINGS.test(name) && !unit && !values.some((value) => value < 0 || value > 1),
  );
  const familyOf = ({ name }: Column) => name.replace(AMONG_SIBLINGS, '$1$2');
  const directions = rollup(
    shares,
    (all) => new Set(all.flatMap(({ better }) => better ?? [])),
    familyOf,
  );
  const open = new Set<Column>(shares.filter(({ better }) => !better));
  return columns.map((column) => {
    const [better, other] = (open.has(column) && directions.get(familyOf(column))) || [];
    return better && !other ? withMeaning(column, 'cells', { better }) : column;
  });
}

const AMONG_SIBLINGS = /^([^.]+)\.[^.]+(\.[^.]+)$/;

/** Numbers under unfamiliar names are results after all, if nothing else is. */
function withSomeMetric(columns: Column[], priorOf: (name: string) => Prior): Column[] {
  if (columns.some((column) => column.kind === 'metric')) return columns;
  const unnamed = columns.filter(({ type, name }) => type === 'number' && !priorOf(name).broadKind);
  return columns.map((column) =>
    column === unnamed.at(-1) || (unnamed.includes(column) && column.clue === 'swept')
      ? withMeaning(column, 'cells', { kind: 'metric', clue: 'measured' })
      : column,
  );
}
