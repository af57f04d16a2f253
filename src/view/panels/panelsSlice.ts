import { findColumn, numberText, parseNumberText } from '../../engine/table';
import { LINK_NAMES } from '../../sim/links';
import { CLIENTS, DEFAULT_SCENARIO, mostRobots, QUEUES, sizeProblem } from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import { WIRE_FORMATS } from '../../sim/scheduler';
import { REFERENCE_SLO, TERMS } from '../../sim/sloCost';
import type { SloSettings, TermName } from '../../sim/sloCost';
import type { LinkReader } from '../link/LinkReader';
import type { Slice } from '../slices/slice';
import {
  BATCH_TIME,
  batchTimesProblem,
  disordersIn,
  readInput,
  SCENARIO_INPUTS,
  SLO_INPUTS,
  WATCHED_ROBOT,
} from './inputs';
import type { NumberInput } from './inputs';
import { isUsersOwn, PANEL_COLUMN_NAMES, whyUnavailable } from './offers';
import type { PanelColumnName } from './offers';
import { readTraceKeys, writeTraceKeys } from './traceKeys';

export interface PanelsView {
  readonly slo: SloSettings;
  /** The terms whose target the user set, be it to the reference value. The others are assumed. */
  readonly ownTargets: readonly TermName[];
  readonly scenario: Scenario;
  /** The robot whose timeline shows, counted from 1. */
  readonly robot: number;
  /** The columns asked for, in the order of `PANEL_COLUMN_NAMES`. */
  readonly columns: readonly PanelColumnName[];
}

export const panelsSlice: Slice<'shape', PanelsView> = {
  section: 'shape',
  read(link) {
    for (const name of link.all('add')) {
      if (PANEL_COLUMN_NAMES.some((known) => known === name)) continue;
      link.reject('add', name, `it takes ${PANEL_COLUMN_NAMES.join(', ')}`);
    }
    const given = readNumbers(link, SLO_INPUTS);
    return {
      slo: { ...REFERENCE_SLO, ...given },
      ownTargets: TERMS.filter((name) => `${name}Target` in given),
      scenario: readScenario(link),
      robot: readInput(link, WATCHED_ROBOT) ?? 1,
      // Naming a column anywhere asks for it.
      columns: PANEL_COLUMN_NAMES.filter((name) => link.mentions(name)),
    };
  },
  write({ slo, ownTargets, scenario, robot, columns }, params) {
    for (const name of columns) params.append('add', name);
    const unassumed = Object.fromEntries(ownTargets.map((name) => [`${name}Target`, null]));
    writeNumbers(params, SLO_INPUTS, slo, { ...REFERENCE_SLO, ...unassumed });
    writeScenario(scenario, params);
    if (robot !== 1) params.set(WATCHED_ROBOT.key, String(robot));
  },
  fit(panels, { table, drop }) {
    const columns = panels.columns.filter((name) => {
      const column = findColumn(table, name);
      const reason = whyUnavailable(table, name) ?? 'a formula with a role is computed from it';
      if (!column) drop('add', `${name} cannot be added: ${reason}.`);
      return column && !isUsersOwn(column);
    });
    return columns.length === panels.columns.length ? panels : { ...panels, columns };
  },
};

function readScenario(link: LinkReader): Scenario {
  let scenario: Scenario = {
    ...DEFAULT_SCENARIO,
    ...readNumbers(link, SCENARIO_INPUTS),
    link: link.oneOf('link', LINK_NAMES) ?? DEFAULT_SCENARIO.link,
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
  const problem = sizeProblem(scenario);
  if (!problem) return scenario;

  link.reject(SCENARIO_INPUTS.robots.key, String(scenario.robots), problem);
  return { ...scenario, robots: Math.min(DEFAULT_SCENARIO.robots, mostRobots(scenario)) };
}

function readBatchTimes(link: LinkReader): number[] | null {
  const timesIn = (text: string) => text.split('_').map(parseNumberText);
  const text = link.text(BATCH_TIME.key, (given) => batchTimesProblem(timesIn(given)));
  return text === undefined ? null : timesIn(text);
}

function writeScenario(scenario: Scenario, params: URLSearchParams): void {
  const { link, schedulerOn, defaultFormat, client, queue, batchMs, trace } = scenario;
  if (link !== DEFAULT_SCENARIO.link) params.set('link', link);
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
  values: Record<NoInfer<Name>, number | null>,
  defaults: Record<NoInfer<Name>, number | null>,
): void {
  for (const name of Object.keys(inputs) as Name[]) {
    if (values[name] !== defaults[name]) params.set(inputs[name].key, numberText(values[name]!));
  }
}
