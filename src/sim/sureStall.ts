import { chunkOf } from './scenario';
import type { RowInputs, Scenario } from './scenario';

/** Why the client leaves a config no slack on any network, and what would give it some; else null. */
export function sureStall(config: RowInputs, scenario: Scenario, subject = 'It') {
  const { client, callsPerSecond, controlHz } = scenario;
  const chunk = chunkOf(config, scenario);
  if (client === 'blocking')
    return { cause: 'A blocking client stands still until each reply comes.' };
  if (client === 'periodic' && callsPerSecond * chunk <= controlHz) {
    const cause = 'It calls too seldom to have an action to spare, so any delay stalls it.';
    return { cause, remedy: 'Call more often.' };
  }
  if (client === 'prefetch' && config.horizon >= chunk) {
    const cause = `${subject} runs all ${chunk} actions of a call before asking for more, so any delay stalls it.`;
    return { cause, remedy: 'Try a shorter horizon.' };
  }
  return null;
}
