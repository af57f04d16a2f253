import { GIVEN, HIGHER, LABEL, LOAD, LOWER, WORKLOAD } from './profile';
import type { Profile } from './profile';

/**
 * aiconfigurator (https://github.com/ai-dynamo/aiconfigurator). Times are in ms, and its request
 * rate is the one that a config would serve.
 */
export const aiconfigurator: Profile = {
  tool: 'aiconfigurator',
  signature: [/^tokens_s_gpu$/, /^tokens_s_user$/, /^num_total_gpus$/],
  columns: [
    [/^tokens_s$/, { role: 'throughput' }],
    [/^(ttft|tpot)$|_latency$/, { ...LOWER, unit: 'ms' }],
    [/^request_rate$/, { ...HIGHER, unit: 'req/s' }],
    [/(tokens|seq)_s(_|$)/, HIGHER],
    [/memory$/, { ...LOWER, unit: 'GB' }],
    [/^(isl|osl|prefix)$/, WORKLOAD],
    [/^concurrency$/, LOAD],
    [/^(global_)?bs$/, LABEL],
    [/^(balance_score|num_\w+_reqs|(num|gen)_tokens)$/, LABEL],
  ],
  otherwise: GIVEN,
  metrics: [/^tokens_s_gpu$/, /^tokens_s_user$/, /^(ttft|tpot)$/],
  plots: [[/user/], [/ttft/]],
  settings: [/^(system|backend)$/, /parallel$/, /^concurrency$/],
  warning: 'aiconfigurator predicts these figures. Measure a config before you rely on it.',
};
