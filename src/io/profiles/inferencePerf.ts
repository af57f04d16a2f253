import { HIGHER, LABEL, LOAD, LOWER } from './profile';
import type { Profile } from './profile';

const THROUGHPUT = /^successes_throughput_output_tokens_per_sec$/;

/**
 * The report of a stage of inference-perf (https://github.com/kubernetes-sigs/inference-perf).
 * Times are in seconds, and its rates are of the requests that succeeded.
 */
export const inferencePerf: Profile = {
  tool: 'inference-perf',
  signature: [/^load_summary_count$/, /^successes_count$/, /^failures_count$/],
  columns: [
    [THROUGHPUT, { role: 'throughput' }],
    [/^successes_throughput_requests_per_sec$/, { role: 'requestRate' }],
    [/^successes_latency_time_to_first_token/, { role: 'ttft' }],
    [/^successes_latency_time_per_output_token/, { role: 'tpot' }],
    [/^successes_latency_request_latency/, { role: 'e2e' }],
    [/^successes_latency_/, { ...LOWER, unit: 's' }],
    [/^successes_throughput_/, HIGHER],
    [/^load_summary_requested_rate$/, { ...LOAD, unit: 'req/s' }],
    [/^load_summary_concurrency$/, LOAD],
    [/^(load_summary|successes|failures|benchmark_time)_/, LABEL],
  ],
  untitled: /^(successes\.(latency|throughput)|load_summary)\./,
  metrics: [THROUGHPUT, /latency_time_(to_first|per_output)_token_(mean|p99)$/, /^success_rate$/],
  plots: [
    [/first_token_p99$/, /first_token/],
    [/latency_time_per_output_token_p99$/, /per_output_token/],
  ],
  requests: { succeeded: /^successes_count$/, failed: /^failures_count$/ },
};
