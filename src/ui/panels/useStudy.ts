import { useMemo } from 'react';
import type { Subject } from '../../session/subject';
import type { Config, Scenario } from '../../sim/scenario';
import { inputsOf } from '../../sim/tableInputs';
import { useJob } from '../useJob';
import type { Job } from '../useJob';

export interface Study {
  /** What is simulated. Null when there is no config, or it cannot be. */
  readonly setting: readonly [Config, Scenario] | null;
  readonly run: Job<'run'>;
  readonly capacity: Job<'capacity'>;
}

/** The simulations of the chosen config that the panels and their dialogs share. */
export function useStudy({ table, row, panels }: Subject): Study {
  const { scenario, slo } = panels;
  const robot = Math.min(panels.robot, scenario.robots) - 1;
  const { callMs, horizon } = (row !== null && inputsOf(table).configAt(row)) || {};
  const setting = useMemo(
    () => (callMs && horizon ? ([{ callMs, horizon }, scenario] as const) : null),
    [callMs, horizon, scenario],
  );
  const withRobot = useMemo(() => setting && ([...setting, robot] as const), [setting, robot]);
  const withSlo = useMemo(() => setting && ([...setting, slo] as const), [setting, slo]);
  return { setting, run: useJob('run', withRobot), capacity: useJob('capacity', withSlo) };
}
