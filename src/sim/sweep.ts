import type { RowInputs, Scenario } from './scenario';
import { simulate } from './simulate';
import { mapSteps } from './steps';
import type { Steps } from './steps';
import type { Summary } from './summary';

/** The summary of each config, or null where there is none. Equal configs are run once. */
export function sweep(
  configs: readonly (RowInputs | null)[],
  scenario: Scenario,
): Steps<(Summary | null)[]> {
  const known = new Map<string, Summary>();
  return mapSteps(configs, function* (config) {
    if (!config) return null;
    const key = `${config.callMs} ${config.horizon} ${config.chunk}`;
    if (!known.has(key)) known.set(key, (yield* simulate(config, scenario)).summary);
    return known.get(key)!;
  });
}
