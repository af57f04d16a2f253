import { GIVEN, HIGHER, LABEL, LOAD, LOWER, WORKLOAD } from './profile';
import type { Profile } from './profile';

/** Locust's CSV (https://github.com/locustio/locust/blob/master/locust/stats.py). Times are in ms, and like its rate include failures. */
export const locust: Profile = {
  tool: 'Locust',
  signature: [/request_count$/, /failure_count$/, /median_response_time$/],
  columns: [
    [/response_time$|^\d+(_\d+)?$/, { ...LOWER, unit: 'ms' }],
    [/^requests_s$/, { ...HIGHER, role: 'throughput' }],
    [/^(type|name)$/, WORKLOAD],
    [/^user_count$/, LOAD],
    [/request_count$|content_size$/, LABEL],
  ],
  metrics: [/^requests_s$/, /^(50|99)$/, /^success_rate$/],
  settings: [/^(name|user_count)$/],
  requests: { failed: /failure_count$/, sent: /request_count$/, measuresFailed: true },
};

/** JMeter's Aggregate Report and Summary Report. Times are in ms. */
export const jmeter: Profile = {
  tool: 'JMeter',
  signature: [/^label$/, /^samples$/, /^average$/, /^error$/, /^throughput$/],
  columns: [
    [/^(average|median|min|max|std_dev|\d+_line)$/, { ...LOWER, unit: 'ms' }],
    [/^throughput$/, { ...HIGHER, unit: 'req/s' }],
    [/^error$/, LOWER],
    [/^(samples|avg_bytes)$/, LABEL],
  ],
  metrics: [/^throughput$/, /^average$/, /^99_line$/, /^error$/],
  requests: { sent: /^samples$/, measuresFailed: true },
};

const THROUGHPUT = /^results_mean_output_throughput/;

/**
 * The summaries of LLMPerf (https://github.com/ray-project/llmperf). Its inter-token latency
 * includes the first token.
 */
export const llmPerf: Profile = {
  tool: 'LLMPerf',
  signature: [/^results_ttft_s_mean$/, /^num_concurrent_requests$/],
  columns: [
    [THROUGHPUT, { role: 'throughput' }],
    [/^(mean|stddev)_(input|output)_tokens$/, WORKLOAD],
    [/^num_concurrent_requests$/, LOAD],
    [/^results_(number_\w+_tokens|num_requests_started|error_code)|^(name|version)$/, LABEL],
    [/^results_num_completed/, HIGHER],
    [/^model$/, GIVEN],
  ],
  untitled: /^results_|_quantiles/g,
  metrics: [THROUGHPUT, /(ttft|inter_token_latency)_s_(mean|quantiles_p99)$/, /^success_rate$/],
  plots: [[/ttft.*p99/], [/inter_token.*p99/]],
  requests: {
    failed: /number_errors$/,
    sent: /num_requests_started$/,
    succeeded: /num_completed_requests$/,
  },
};
