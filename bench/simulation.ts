/** Times the simulations behind the side panels, on the built-in table. */
import { median, range } from 'd3-array';
import { configName } from '../src/engine/names';
import { L4_TABLE } from '../src/io/builtin/l4';
import { comparePolicies } from '../src/sim/comparison';
import { DEFAULT_SCENARIO } from '../src/sim/scenario';
import type { RowInputs } from '../src/sim/scenario';
import { simulateWatching } from '../src/sim/simulate';
import { runToEnd } from '../src/sim/steps';
import { inputsOf } from '../src/sim/tableInputs';

export interface SimulationTiming {
  readonly measure: string;
  readonly targetMs: number;
  /** Over the table's configs, each timed as the median of three runs. */
  readonly medianMs: number;
  readonly worstMs: number;
  readonly worstConfig: string;
}

function timeEveryConfig(measure: string, targetMs: number, work: (config: RowInputs) => void) {
  const timeOnce = (row: number) => {
    const start = performance.now();
    work(inputsOf(L4_TABLE).configAt(row)!);
    return performance.now() - start;
  };
  const times = range(L4_TABLE.rowCount).map((row) => median([row, row, row].map(timeOnce))!);
  const worstMs = Math.max(...times);
  const worstConfig = configName(L4_TABLE, times.indexOf(worstMs));
  return { measure, targetMs, medianMs: median(times)!, worstMs, worstConfig };
}

/** The run that the panels show, and the four that the scheduler's verdict compares. */
export function timeDefaultScenario(): SimulationTiming {
  return timeEveryConfig('Default scenario, with the comparison', 100, (config) => {
    runToEnd(simulateWatching(config, DEFAULT_SCENARIO, 0));
    runToEnd(comparePolicies(config, DEFAULT_SCENARIO));
  });
}

export function timeLargeFleet(): SimulationTiming {
  const scenario = { ...DEFAULT_SCENARIO, robots: 256, ranks: 16, seconds: 120 };
  return timeEveryConfig('256 robots on 16 ranks for 120 s', 1000, (config) => {
    runToEnd(simulateWatching(config, scenario, 0));
  });
}
