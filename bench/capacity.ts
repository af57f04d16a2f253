/** Times the fleet's capacity search. It asks only for what older releases have too. */
import { range } from 'd3-array';
import { L4_TABLE } from '../src/io/builtin/l4';
import { findCapacity } from '../src/sim/capacity';
import { DEFAULT_SCENARIO } from '../src/sim/scenario';
import { REFERENCE_SLO } from '../src/sim/sloCost';
import { runToEnd } from '../src/sim/steps';
import { inputsOf } from '../src/sim/tableInputs';

export function timeCapacitySearches() {
  return range(L4_TABLE.rowCount).map((row) => {
    const config = inputsOf(L4_TABLE).configAt(row)!;
    const start = performance.now();
    const { robots } = runToEnd(findCapacity(config, DEFAULT_SCENARIO, REFERENCE_SLO));
    return { robots, ms: performance.now() - start };
  });
}
