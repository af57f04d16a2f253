import { columnsOfKind } from '../../engine/configs';
import type { Estimate } from '../../engine/curves/estimate';
import { withAchievedRate } from '../../engine/curves/rates';
import { runnerUp } from '../../engine/explain/tie';
import { countOf, formatNumber, withUnit } from '../../engine/format';
import { configName } from '../../engine/names';
import { NAME_THE_SETTINGS } from '../../engine/problems';
import type { Problem } from '../../engine/problems';
import { getColumn, getNumberColumn } from '../../engine/table';
import type { Table } from '../../engine/table';
import type { Result } from '../Evaluator';
import type { View } from '../view';
import { curvesIn } from './estimating';
import { whyNotSized } from './needs';
import { fleetColumns, HOURS_A_MONTH, planOf } from './plan';
import type { Sizing } from './sizingSlice';

/** The sentences on fleets and estimates that the page, the record and the command line share. */

function dollars(amount: number): string {
  const digits = amount >= 100 ? 0 : 2;
  return amount >= 0.1
    ? `$${amount.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits })}`
    : `$${formatNumber(amount, 2)}`;
}

/** "114 replicas", "228 GPUs" and "$832,200 a month", as far as they are known. */
export function fleetFigures(table: Table, row: number): string[] {
  return fleetColumns(table).flatMap(({ name, values }) => {
    const value = values[row]!;
    if (!Number.isFinite(value) || name === 'usd_per_mtok') return [];
    if (name === 'usd_per_month') return `${dollars(value)} a month`;
    return countOf(value, name === 'gpus_needed' ? 'GPU' : 'replica');
  });
}

/** What sizing took for granted. */
export function describeSizing(table: Table, sizing: Sizing | null): string[] {
  if (!sizing) return [];
  const { rate, gpus, price } = planOf(table, sizing);
  const { demand, headroom } = sizing;
  return [
    demand &&
      `The demand is ${formatNumber(demand)} req/s, shared evenly among replicas` +
        `${rate ? ` that each serve ${rate.text}` : ''}, with ` +
        `${headroom ? `${formatNumber(headroom)}% of that` : 'nothing'} kept spare.`,
    (demand ?? price) && gpus && `GPUs in one replica: ${gpus.text}.`,
    price &&
      `Dollars a GPU-hour, as given: ${price.text}. A month has ${HOURS_A_MONTH} hours, and ` +
        'the cost of a token is that of an output token at full use.',
  ].filter((sentence) => typeof sentence === 'string');
}

/** Where the view asks for a fleet, a cost or an estimate that cannot be given in full. */
export function sizingProblems(table: Table, { shape, question }: View): Problem[] {
  const { sizing } = shape;
  const hasCost = fleetColumns(table).some(({ name }) => name.startsWith('usd'));
  const wanted = [
    ...(sizing?.demand ? ['gpus_needed'] : sizing?.headroom ? ['replicas_needed'] : []),
    ...(sizing?.price && !hasCost ? ['usd_per_mtok'] : []),
  ];
  const warnings = wanted.flatMap((name) => whyNotSized(name, table, sizing) ?? []);
  if (!question.estimate) return warnings;
  const curves = curvesIn(table, shape);
  const isAveraged = curves.some(({ runs }) => runs.some((rows) => rows.length > 1));
  const averaging = 'Where a config has several runs at one load, its curve takes their mean.';
  if (isAveraged) return [...warnings, { cause: averaging }];
  if (curves.length > 0) return warnings;
  const lack: Problem =
    columnsOfKind(table, 'load').length > 0
      ? {
          cause: `${NO_CURVE}: no config has good runs at two neighbouring loads.`,
          remedies: [NAME_THE_SETTINGS],
        }
      : {
          cause: `${NO_CURVE}: no load column varies.`,
          remedies: [{ step: 'give one the kind load', means: 'kind' }],
        };
  return [...warnings, lack];
}

export const NO_CURVE = 'There is no curve to estimate on';

/**
 * What an estimate is read by: its load, the achieved rate, the objective, each limited column and
 * the fleet. An estimated figure has fewer digits than a measured one, and a sign that says so.
 */
export function estimateFigures(estimate: Estimate, table: Table) {
  const named = [estimate.load, ...estimate.doubt.keys()].map((name) => getColumn(table, name));
  return withAchievedRate(table, [...new Set([...named, ...fleetColumns(table)])]).map((column) => {
    const value = getNumberColumn(estimate.table, column.name).values[0]!;
    const isResult = column.kind === 'metric' && !Number.isNaN(value);
    const figure = isResult ? `≈ ${formatNumber(value, 4)}` : formatNumber(value);
    const doubt = isResult ? estimate.doubt.get(column.name) : undefined;
    return { column, figure: withUnit(figure, column.unit), doubt: describeDoubt(doubt) };
  });
}

function describeDoubt(doubt: number | null | undefined): string {
  if (doubt === undefined) return '';
  return doubt === null ? '± unknown' : `±${formatNumber(Number((100 * doubt).toFixed(2)), 2)}%`;
}

/** The run that would confirm the estimate, and what is doubtful about those that it rests on. */
export function describeConfirmation(estimate: Estimate, table: Table): string[] {
  const { name, load, between, neighbours, doubt } = estimate;
  const [low, high] = between.map((each) => formatNumber(each));
  const { values } = getNumberColumn(table, load);
  const caveats = neighbours.flatMap((row) => {
    const caveat = table.caveats?.get(row);
    return caveat ? `Of the run at ${formatNumber(values[row]!)}: ${caveat.text}` : [];
  });
  return [
    `It is interpolated between the runs at ${load} ${low} and ${high}, not measured. To confirm it, run ${name}.`,
    [...doubt.values()].some((each) => each !== null)
      ? 'Each ± is the error of leaving out one of those runs and predicting it from the others, or what that does to a figure computed from it.'
      : 'The curve has too few loads to tell how far off it may be.',
    ...caveats,
  ];
}

export const NO_BETTER_ESTIMATE = 'No point between two loads fits and does better.';

/** The fleets of the pick and of the runner-up. */
export function describeNeeds({ table, filter, objective, pick }: Result): string[] {
  if (pick === null || !objective || fleetColumns(table).length === 0) return [];
  const second = runnerUp(filter, objective);
  const [own, rival] = [pick, second].map(
    (row) => row !== null && fleetFigures(table, row).join(', '),
  );
  return [
    ...(own ? [`The pick needs ${own}.`] : []),
    ...(rival ? [`The runner-up, ${configName(table, second!)}, needs ${rival}.`] : []),
  ];
}
