import { findColumn, numberText, parseNumberText } from '../../engine/table';
import { NETWORK_NAMES } from '../../sim/networks';
import { CLIENTS, DEFAULT_SCENARIO, QUEUES, sizeProblem } from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import { WIRE_FORMATS } from '../../sim/scheduler';
import type { LinkReader } from '../link/LinkReader';
import type { Slice } from '../slices/slice';
import {
  BATCH_TIME,
  batchTimesProblem,
  disordersIn,
  readInput,
  SCENARIO_INPUTS,
  SLO_INPUTS,
  STALL_LIMIT,
  WATCHED_ROBOT,
} from './inputs';
import type { NumberInput } from './inputs';
import { isSimulated, isUsersOwn, PANEL_COLUMN_NAMES, whyUnavailable } from './offers';
import type { PanelColumnName } from './offers';
import type { GivenSlo } from './targets';
import { readTraceKeys, writeTraceKeys } from './traceKeys';

export interface PanelsView {
  readonly slo: GivenSlo;
  readonly scenario: Scenario;
  /** The robot whose timeline shows, counted from 1. */
  readonly robot: number;
  /** The columns asked for, in the order of `PANEL_COLUMN_NAMES`. */
  readonly columns: readonly PanelColumnName[];
  /** What forbidding stalls replaced: the user's own limit, or `none` for no slider at all. */
  readonly stallsBefore: number | 'none' | null;
}

export const panelsSlice: Slice<'shape', PanelsView> = {
  section: 'shape',
  read(link) {
    for (const name of link.all('add')) {
      if (PANEL_COLUMN_NAMES.some((known) => known === name)) continue;
      link.reject('add', name, `it takes ${PANEL_COLUMN_NAMES.join(', ')}`);
    }
    return {
      slo: { ...readNumbers(link, SLO_INPUTS), ...readAssumedSpeeds(link) },
      scenario: readScenario(link),
      robot: readInput(link, WATCHED_ROBOT) ?? 1,
      // Naming a column anywhere asks for it.
      columns: PANEL_COLUMN_NAMES.filter((name) => link.mentions(name)),
      stallsBefore: readStallsBefore(link),
    };
  },
  write({ slo, scenario, robot, columns, stallsBefore }, params) {
    for (const name of columns) params.append('add', name);
    writeNumbers(params, SLO_INPUTS, slo, {});
    for (const [cells, speed] of slo.assumedSpeeds ?? [])
      params.set(SPEED_OF + cells, numberText(speed));
    writeScenario(scenario, params);
    if (robot !== 1) params.set(WATCHED_ROBOT.key, String(robot));
    if (stallsBefore !== null && columns.includes('stall_share'))
      params.set(STALL_LIMIT.key, String(stallsBefore));
  },
  fit(panels, { table, drop, has }) {
    const columns = panels.columns.filter((name) => {
      const column = findColumn(table, name);
      if (column) return !isUsersOwn(column);
      if (whyUnavailable(table, name)) return has('add', name);
      const cause = `${name} cannot be added: a formula with a role is computed from it.`;
      return drop('add', cause, { item: name });
    });
    // The fleet stays as it was entered, and its columns wait until it is within the limits.
    const problem = columns.some(isSimulated) && sizeProblem(panels.scenario);
    if (problem) drop(SCENARIO_INPUTS.robots.key, `nothing can be simulated: ${problem}.`);
    return columns.length === panels.columns.length ? panels : { ...panels, columns };
  },
};

const SPEED_OF = `${SLO_INPUTS.assumedSpeed.key}.`;

function readAssumedSpeeds(link: LinkReader): GivenSlo {
  const speeds = link.each(SPEED_OF, (key) => readInput(link, { ...SLO_INPUTS.assumedSpeed, key }));
  return speeds.size > 0 ? { assumedSpeeds: speeds } : {};
}

function readStallsBefore(link: LinkReader): PanelsView['stallsBefore'] {
  const isLimit = (text: string) => Number.isFinite(parseNumberText(text));
  const text = link.text(STALL_LIMIT.key, (given) =>
    given === 'none' || isLimit(given) ? null : 'it takes a number, or none',
  );
  return text === undefined ? null : text === 'none' ? text : parseNumberText(text);
}

function readScenario(link: LinkReader): Scenario {
  let scenario: Scenario = {
    ...DEFAULT_SCENARIO,
    ...readNumbers(link, SCENARIO_INPUTS),
    network: link.oneOf('link', NETWORK_NAMES) ?? DEFAULT_SCENARIO.network,
    schedulerOn: link.oneOf('scheduler', ['on', 'off']) !== 'off',
    defaultFormat: link.oneOf('scheduler.format', WIRE_FORMATS) ?? DEFAULT_SCENARIO.defaultFormat,
    client: link.oneOf('robot.client', CLIENTS) ?? DEFAULT_SCENARIO.client,
    queue: link.oneOf('fleet.queue', QUEUES) ?? DEFAULT_SCENARIO.queue,
    batchMs: readBatchTimes(link),
    trace: readTraceKeys(link),
  };
  for (const { names, problem } of disordersIn(scenario)) {
    const given = names.find((name) => scenario[name] !== DEFAULT_SCENARIO[name])!;
    link.reject(SCENARIO_INPUTS[given].key, String(scenario[given]), problem);
    for (const name of names) scenario = { ...scenario, [name]: DEFAULT_SCENARIO[name] };
  }
  return scenario;
}

function readBatchTimes(link: LinkReader): number[] | null {
  const timesIn = (text: string) => text.split('_').map(parseNumberText);
  const text = link.text(BATCH_TIME.key, (given) => batchTimesProblem(timesIn(given)));
  return text === undefined ? null : timesIn(text);
}

function writeScenario(scenario: Scenario, params: URLSearchParams): void {
  const { network, schedulerOn, defaultFormat, client, queue, batchMs, trace } = scenario;
  if (network !== DEFAULT_SCENARIO.network) params.set('link', network);
  if (!schedulerOn) params.set('scheduler', 'off');
  if (defaultFormat !== DEFAULT_SCENARIO.defaultFormat)
    params.set('scheduler.format', defaultFormat);
  if (client !== DEFAULT_SCENARIO.client) params.set('robot.client', client);
  if (queue !== DEFAULT_SCENARIO.queue) params.set('fleet.queue', queue);
  writeNumbers(params, SCENARIO_INPUTS, scenario, DEFAULT_SCENARIO);
  if (batchMs) params.set(BATCH_TIME.key, batchMs.join('_'));
  if (trace) writeTraceKeys(trace, params);
}

type Inputs<Name extends string> = Readonly<Record<Name, NumberInput>>;

/** Only those that the link gives. */
function readNumbers<Name extends string>(link: LinkReader, inputs: Inputs<Name>) {
  const given: Partial<Record<Name, number>> = {};
  for (const name of Object.keys(inputs) as Name[]) {
    const value = readInput(link, inputs[name]);
    if (value !== undefined) given[name] = value;
  }
  return given;
}

function writeNumbers<Name extends string>(
  params: URLSearchParams,
  inputs: Inputs<Name>,
  values: Partial<Record<NoInfer<Name>, number | null>>,
  defaults: Partial<Record<NoInfer<Name>, number | null>>,
): void {
  for (const name of Object.keys(inputs) as Name[]) {
    if (values[name] !== defaults[name]) params.set(inputs[name].key, numberText(values[name]!));
  }
}
