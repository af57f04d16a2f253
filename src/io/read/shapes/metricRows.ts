import { keyOf } from '../../meaning/words';
import type { Cell, Cells } from '../cells/Cells';
import { isQuantity } from '../cells/quantity';
import { unitOf } from '../cells/unitSpellings';
import { guessKind } from '../../meaning/parseName';
import { LIMITS } from '../limits';
import { listed } from '../phrases';
import { freeName, namesOf, sheetOfRecords, turnCounter, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';

/** Tables with a row for each metric, where one row's latency would compete with another's accuracy. */

const NAMES_METRICS =
  /^((metric|measure(ment)?|kpi|variable|stat(istic)?)s?(_name)?|metrik|kennzahl|指标)$/;
const VALUE = /^((metric_)?val(ue)?s?|result|score|mean|avg|average|wert|值)$/;
const SPREAD = /^(sem|se|sd|std_?(dev|err(or)?)?|stdev|err(or)?)$/;
const STATISTIC = /^(min(imum)?|max(imum)?|median|count|p\d[\d_]*|\d[\d_]*th\w*)$/;
const UNIT = /^units?$/;
const MAY_NAME_METRICS = /^(name|key|item|type|group|column_1)$/;
/** These may differ between the metrics of one run, and so may a row's number. */
const ASIDE = /^(time(stamp)?|date(time)?|description|notes?|direction|better|higher_is_better)$/;
const UNNAMED = /^((column|unnamed)_\d+|index|)$/;
const COMPARISON =
  /^(Δ|%|±)|\b(delta|diff(erence)?|change|improvement|speed-?up|ratio|gain|vs|winner|best|better|notes?|description)\b/i;

/** One row for each config, whether they were in a long table's rows or a transposed one's columns. */
export function withMetricColumns(sheet: Sheet): Sheet {
  return fromLong(sheet) ?? fromTransposed(sheet) ?? sheet;
}

function shareOfMetrics({ texts }: Cells): number {
  if (texts.length > LIMITS.columns) return 0;
  // The unit in `RTX 4090 24 GB` is that of its own figure.
  const isMetric = (text: string) =>
    !isQuantity(text) && guessKind(text.replace(/\b[\d.]+ ?\p{L}+$/u, '')) === 'metric';
  return texts.filter(isMetric).length / (texts.length - 1) || 0;
}

/** Under `metric` may also stand `cosine` and `l2`, and under `name` the configs `int8 time` and `fp16 time`. */
function namesMetrics(heading: string, cells: Cells): boolean {
  if (cells.texts.length <= 2) return false;
  if (NAMES_METRICS.test(keyOf(heading))) return shareOfMetrics(cells) > 0;
  if (!MAY_NAME_METRICS.test(keyOf(heading)) || shareOfMetrics(cells) <= 0.6) return false;
  const [first, ...others] = cells.texts.slice(1).map((text) => keyOf(text).split('_'));
  return !first!.some((word) => !unitOf(word) && others.every((words) => words.includes(word)));
}

function withUnit(cell: Cell, unit: Cell = ''): Cell {
  if (!unit || !unitOf(String(unit))) return cell;
  return isQuantity(`${cell} ${unit}`) ? `${cell} ${unit}` : cell;
}

function fromLong(sheet: Sheet): Sheet | undefined {
  const { path, columns } = sheet;
  const matching = (pattern: RegExp) => namesOf(sheet).filter((name) => pattern.test(keyOf(name)));
  const [values, spreads, [unit]] = [matching(VALUE), matching(SPREAD), matching(UNIT)];
  const figures = [...values, ...spreads, ...matching(STATISTIC)];
  const rest = namesOf(sheet).filter((name) => !figures.includes(name) && name !== unit);
  const naming = figures.length > 0 && rest.find((name) => namesMetrics(name, columns.get(name)!));
  if (!naming) return undefined;

  const isAside = (name: string) =>
    ASIDE.test(keyOf(name)) ||
    (UNNAMED.test(keyOf(name)) && !columns.get(name)!.texts.some((text) => /\p{L}/u.test(text)));
  const identity = rest.filter((name) => name !== naming && !isAside(name));
  const taken = new Set(identity);
  const at = (name: string, row: number) => columns.get(name)!.at(row);
  const records: Map<string, Cell>[] = [];
  const [runsOf, turnOf] = [new Map<string, Map<string, Cell>[]>(), turnCounter()];
  for (let row = 0; row < sheet.rowCount; row++) {
    const own = identity.map((name) => [name, at(name, row)] as const);
    const config = own.map(([, cell]) => cell).join('\0');
    const metric = freeName(String(at(naming, row)) || 'value', taken);
    // A metric that comes again for a config is of its next run.
    const repeat = turnOf(`${config}\0${metric}`);
    const runs = runsOf.get(config) ?? runsOf.set(config, []).get(config)!;
    if (repeat === runs.length) records.push((runs[repeat] = new Map(own)));
    for (const name of figures) {
      const suffix = name === values[0] ? '' : values[0] && name === spreads[0] ? ' ±' : `.${name}`;
      const cell = withUnit(at(name, row), unit && at(unit, row));
      if (cell !== '' || suffix === '') runs[repeat]!.set(metric + suffix, cell);
    }
  }
  if (records.length === sheet.rowCount) return undefined;
  return withWarnings(
    { ...sheet, ...sheetOfRecords(path, records), warnings: sheet.warnings },
    `${path} has a row for each metric, so each name in column ${naming} became a column.`,
  );
}

function fromTransposed(sheet: Sheet): Sheet | undefined {
  const { path, rowCount } = sheet;
  const [first, ...others] = sheet.columns;
  const [corner, names] = first!;
  if (names.texts.length !== rowCount + 1 || rowCount > LIMITS.columns) return undefined;
  const units = others.find(([name]) => UNIT.test(keyOf(name)))?.[1];
  const comparisons = others.filter(([name]) => COMPARISON.test(name)).map(([name]) => name);
  const configs = others.filter(([name, cells]) => cells !== units && !comparisons.includes(name));
  const isMeasured = ([name]: [string, Cells]) =>
    guessKind(name) === 'metric' || VALUE.test(keyOf(name));
  const isAnnounced = NAMES_METRICS.test(keyOf(corner));
  // Under a heading such as `loss`, two names like metrics may be configs all the same.
  const isClear =
    corner === 'column 1'
      ? rowCount > 1
      : rowCount > 2 || names.texts.some((text) => /[([]/.test(text));
  const share = shareOfMetrics(names);
  if (
    configs.length < 2 ||
    !(isAnnounced ? share > 0 : isClear && share >= 0.5 && guessKind(corner) !== 'metric')
  )
    return undefined;
  if (configs.filter(isMeasured).length >= (isAnnounced ? configs.length : 1)) return undefined;

  const heading = freeName('config', new Set(names.texts));
  const records = configs.map(([config, cells]) => {
    const figures = names.texts
      .slice(1)
      .map((name, row) => [name, withUnit(cells.at(row), units?.at(row))] as const);
    return new Map<string, Cell>([[heading, config], ...figures]);
  });
  const leftOut = comparisons.length > 0 ? ` That left out ${listed(comparisons)}.` : '';
  return withWarnings(
    { ...sheet, ...sheetOfRecords(path, records), warnings: sheet.warnings },
    `${path} has its metrics in rows and its configs in columns, so it was turned.${leftOut}`,
  );
}
