import { useMemo } from 'react';
import type { Subject } from '../../session/subject';
import { inForce } from '../../sim/scenario';
import type { RowInputs, Scenario } from '../../sim/scenario';
import type { SloSettings } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import { costingAt } from '../../view/panels/costing';
import type { Costing } from '../../view/panels/costing';
import { sloOf } from '../../view/panels/targets';
import { useJob } from '../useJob';
import type { Job } from '../useJob';

export interface Study {
  /** What is simulated. Null when there is no config, or it cannot be. */
  readonly simulated: readonly [RowInputs, Scenario] | null;
  readonly slo: SloSettings;
  /** Of the row's own figures. */
  readonly costing: Costing | undefined;
  readonly run: Job<'run'>;
  readonly capacity: Job<'capacity'>;
}

/** All that the cards and their dialogs show of the chosen config. */
export function useStudy({ table, row, panels }: Subject): Study {
  const scenario = inForce(panels.scenario);
  const slo = sloOf(table)(panels.slo);
  const inputs = inputsOf(table);
  const robot = Math.min(panels.robot, scenario.robots) - 1;
  const { callMs, horizon, chunk } = (row !== null && inputs.configAt(row, scenario)) || {};
  const simulated = useMemo(
    () => (callMs && horizon ? ([{ callMs, horizon, chunk }, scenario] as const) : null),
    [callMs, horizon, chunk, scenario],
  );
  const withRobot = useMemo(
    () => simulated && ([...simulated, robot] as const),
    [simulated, robot],
  );
  // Robots with their own devices share nothing, so they have no capacity to find.
  const withSlo = useMemo(
    () => (simulated && simulated[1].network !== 'device' ? ([...simulated, slo] as const) : null),
    [simulated, slo],
  );
  const costing = useMemo(
    () => (row === null ? undefined : costingAt(table, row, panels.slo)),
    [table, row, panels.slo],
  );
  return {
    simulated,
    slo,
    costing,
    run: useJob('run', withRobot),
    capacity: useJob('capacity', withSlo),
  };
}
