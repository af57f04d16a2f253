/** Times the simulations behind the side panels, on the built-in table. */
import { median, range } from 'd3-array';
import { L4_TABLE } from '../src/io/builtin/l4';
import { comparePolicies } from '../src/sim/comparison';
import { DEFAULT_SCENARIO } from '../src/sim/scenario';
import { simulateWatching } from '../src/sim/simulate';
import { runToEnd } from '../src/sim/steps';
import { inputsOf } from '../src/sim/tableInputs';

/** The time of the slowest config, each timed as the median of three runs. */
function timeSlowest(work: (config: Config) => void): number {
  const timeOnce = (row: number) => {
    const start = performance.now();
    work(inputsOf(L4_TABLE).configAt(row)!);
    return performance.now() - start;
  };
  const times = range(L4_TABLE.rowCount).map((row) => median([row, row, row].map(timeOnce))!);
  return Math.max(...times);
}

/** The run that the panels show, and the four that the scheduler's verdict compares. */
export function timeDefaultScenario(): number {
  return timeSlowest((config) => {
    runToEnd(simulateWatching(config, DEFAULT_SCENARIO, 0));
    runToEnd(comparePolicies(config, DEFAULT_SCENARIO));
  });
}

export function timeLargeFleet(): number {
  const scenario = { ...DEFAULT_SCENARIO, robots: 256, ranks: 16, seconds: 120 };
  return timeSlowest((config) => {
    runToEnd(simulateWatching(config, scenario, 0));
  });
}
