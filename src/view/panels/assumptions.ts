import { columnsOfKind } from '../../engine/configs';
import { countOf, formatNumber, withUnit } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Table } from '../../engine/table';
import { hasNetwork, networkTitle } from '../../sim/networks';
import {
  batchTargetMsOf,
  chunkOf,
  drawsOf,
  inForce,
  maxBatchOf,
  networkOf,
  ticksPerCallOf,
  USUAL_STEP_MS,
} from '../../sim/scenario';
import type { Scenario } from '../../sim/scenario';
import { TERM_TITLES, TERMS } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import { longestHorizonOf } from './caveats';
import { SLO_INPUTS } from './inputs';
import { isCost, isSimulated } from './offers';
import type { PanelsView } from './panelsSlice';
import { highestSpeedOf, isGiven, sloOf } from './targets';
import type { GivenSlo } from './targets';

const inMs = (value: number) => withUnit(formatNumber(value), 'ms');

/** What the panels' columns in this view rest on, as sentences. Empty when it has none of them. */
export function assumptionsInForce(table: Table, { columns, slo, scenario }: PanelsView): string[] {
  const sentences = [
    ...(columns.some(isCost) ? [describeSlos(table, slo), ...costAssumptions(table, slo)] : []),
    ...(columns.some(isSimulated) ? deploymentAssumptions(table, scenario) : []),
  ];
  return [...new Set(sentences)];
}

function describeSlos(table: Table, given: GivenSlo): string {
  const slo = sloOf(table)(given);
  const terms = TERMS.map((name) => {
    const penalty = name === 'speed' ? '' : `, penalty ${slo[`${name}Penalty`]}`;
    const target =
      name === 'speed' && hasSeveralSpeeds(table, given)
        ? 'by workload'
        : withUnit(formatNumber(slo[`${name}Target`]), SLO_INPUTS[`${name}Target`].unit);
    return `${TERM_TITLES[name]} ${target} (${isGiven(given, name) ? '' : 'assumed, '}weight ${slo[`${name}Weight`]}${penalty})`;
  });
  return `The SLO cost is against these targets: ${terms.join('; ')}.`;
}

/** A comparison holds every workload in one table. */
function hasSeveralSpeeds(table: Table, { speedTarget, assumedSpeeds }: GivenSlo): boolean {
  return !speedTarget && !!assumedSpeeds && columnsOfKind(table, 'workload').length > 0;
}

export function costAssumptions(table: Table, given: GivenSlo): string[] {
  const { speedTarget } = sloOf(table)(given);
  const speed = `${formatNumber(speedTarget)}/s`;
  const source = speedTarget === highestSpeedOf(table) ? "this table's highest, " : '';
  const assumed = hasSeveralSpeeds(table, given) ? "each workload's highest" : source + speed;
  const ofSpeed = `The speed target stands for the highest speed there is, and is assumed to be ${assumed}.`;
  return [...(isGiven(given, 'speed') ? [] : [ofSpeed]), ...termAssumptions(table)];
}

function termAssumptions(table: Table): string[] {
  const { kind, columns, unmeasured } = inputsOf(table);
  if (kind === 'action') {
    return [
      'The cost was made for language models. Reading actions as tokens is our own mapping: ' +
        'TTFT is the time of a call, and TPOT the time per action.',
      'On the device, success is assumed to be 100%, and is not judged.',
      ...tableAssumptions(table),
    ];
  }
  return [
    ...unmeasured.map(
      (name) =>
        `The table has no ${TERM_TITLES[name]}, so that term is left out, and is not judged.`,
    ),
    ...(columns.successRate
      ? []
      : ['The table has no success rate, so it is assumed to be 100%, and is not judged.']),
  ];
}

/** What a robot's table does not itself say. */
function tableAssumptions(table: Table): string[] {
  const { callTime, horizon } = inputsOf(table).columns;
  const sentences = callTime ? [`${titleOf(callTime)} is taken as the time of one call.`] : [];
  if (table.horizon === undefined) return sentences;
  return [
    ...sentences,
    horizon
      ? `Horizons come from ${titleOf(horizon)}, so the stated one of ${table.horizon} is not used.`
      : `Every config is assumed to have a horizon of ${table.horizon}.`,
  ];
}

export function deploymentAssumptions(table: Table, entered: Scenario): string[] {
  const scenario = inForce(entered);
  const { network, robots, ranks, seconds, controlHz } = scenario;
  const fleet =
    network === 'device'
      ? `each robot at ${controlHz} Hz with a device of its own`
      : `${countOf(robots, 'robot')} at ${controlHz} Hz on ${countOf(ranks, 'GPU rank')}`;
  return [
    `Deployed figures are simulated, not measured: ${fleet} for ${seconds} s.`,
    ...tableAssumptions(table),
    describeClient(scenario),
    describeNetwork(scenario),
    `A call sends ${countOf(scenario.payloadValues, 'value')}, and yields ` +
      `${describeChunk(table, scenario)} in ${countOf(scenario.replyBytes, 'byte')}.`,
    ...describeCompute(scenario),
    describeScheduler(scenario),
    'The action error from sending float16 or int8 is not modelled.',
  ];
}

function describeChunk(table: Table, scenario: Scenario): string {
  const column = inputsOf(table).columns.chunk;
  if (column && scenario.chunkActions === null)
    return `as many actions as its row's ${titleOf(column)}`;
  const chunk = chunkOf({ horizon: 0 }, scenario);
  const isRaised = chunkOf({ horizon: longestHorizonOf(table) }, scenario) > chunk;
  return `${countOf(chunk, 'action')}${isRaised ? ', or its horizon if that is longer,' : ''}`;
}

function describeClient(scenario: Scenario): string {
  const { client, controlHz, queue, seed } = scenario;
  if (client === 'prefetch') {
    return "A robot asks for its next chunk while it moves, as with LeRobot's real-time chunking.";
  }
  if (client === 'blocking') {
    return "A robot executes its horizon, then stops until the next chunk comes, as with openpi's client.";
  }
  const draws = drawsOf(scenario);
  return (
    `A robot calls ${formatNumber(controlHz / ticksPerCallOf(scenario))} times a second whatever its ` +
    `horizon, from a random phase (seed ${seed}), and its rank ` +
    `${queue === 'latest' ? 'keeps only its newest call' : 'serves every call in order'}.` +
    (draws > 1 ? ` Figures are over ${draws} draws of the phases; timelines show the first.` : '')
  );
}

function describeCompute(scenario: Scenario): string[] {
  const { backboneMs, slowdown, batchMs, batchCost, client, robots, ranks } = scenario;
  const targetMs = batchTargetMsOf(scenario);
  const aim = targetMs < Infinity ? `aims at ${inMs(targetMs)} a batch` : 'stays there';
  const batches = batchMs
    ? `Batches of 1, 2, … take the measured ${batchMs.map((ms) => formatNumber(ms)).join(', ')} ms, in place of every config's own call time`
    : `A config's time is taken as that of a call alone, whatever batch it was measured at. Each further call in a batch is assumed to add ${batchCost} of that time`;
  return [
    `Compute is the measured call time plus ${inMs(backboneMs)} of backbone, which the table ` +
      `does not measure${slowdown > 1 ? `; rank 1 takes ${slowdown} times as long` : ''}.`,
    ...(robots <= ranks && !batchMs && client !== 'periodic'
      ? []
      : [`${batches}, up to a batch of ${maxBatchOf(scenario)}, and the cap ${aim}.`]),
  ];
}

function describeNetwork(scenario: Scenario): string {
  const { network, trace, jitterMs, burstsPerMinute, burstDelayMs, burstSeconds, seed } = scenario;
  if (network === 'device') return 'The model runs on the robot, so nothing crosses a network.';
  if (network === 'local' && !trace)
    return 'The robots share their GPUs, with no network in between.';
  const { upMbps, downMbps, roundTripMs, congestionMs } = networkOf(scenario);
  const own = hasNetwork(network)
    ? `Each robot has its own link (${networkTitle(network)}): ` +
      `${formatNumber(upMbps)} Mbit/s up and ${formatNumber(downMbps)} down`
    : 'Each robot has its own link, on which a transfer takes no time';
  if (trace) {
    const samples = countOf(trace.roundTripsMs.length, 'round trip');
    const spacing = `${trace.stepMs === null ? 'assumed to be ' : ''}${inMs(trace.stepMs ?? USUAL_STEP_MS)} apart`;
    return `${own}, with ${samples} from ${trace.name} played in a loop, ${spacing}.`;
  }
  const noise = [
    jitterMs > 0 && `${inMs(jitterMs)} of mean jitter`,
    burstsPerMinute > 0 &&
      `${countOf(burstsPerMinute, 'burst')} a minute that add ${inMs(burstDelayMs)} for ${burstSeconds} s`,
  ].filter(Boolean);
  const congestion = congestionMs > 0 ? `, up to ${inMs(congestionMs)} of congestion` : '';
  const rest = noise.length > 0 ? `${noise.join(' and ')} (seed ${seed})` : 'no jitter or bursts';
  return `${own}, a round trip of ${inMs(roundTripMs)}${congestion}, and ${rest}.`;
}

function describeScheduler(scenario: Scenario): string {
  const { schedulerOn, defaultFormat, float16AboveMs, int8AboveMs, baseRho } = scenario;
  const analogy =
    scenario.client === 'prefetch'
      ? "Stretching the horizon by ρ is our own analogy to the original's sync interval."
      : 'This client does not stretch its horizon by ρ.';
  return schedulerOn
    ? `The scheduler sends ${defaultFormat}, then float16 above ${inMs(float16AboveMs)} and ` +
        `int8 above ${inMs(int8AboveMs)} of average network latency. ${analogy}`
    : `The scheduler is off: every call sends ${defaultFormat}, with ρ = ${baseRho}. ${analogy}`;
}
