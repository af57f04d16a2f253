import { GIVEN, HIGHER, LABEL, LOAD, LOWER, NAME, WORKLOAD } from './profile';
import type { Profile } from './profile';

const TTFT = /time_to_first_token(_ms)?_successful(_ms)?_(mean|(percentiles_)?p99)$/;
const TPOT = /inter_token_latency(_ms)?_successful(_ms)?_(mean|(percentiles_)?p99)$/;
const THROUGHPUT = /output_tokens_per_second_successful_mean$|successful_output_tokens_sec_mean$/;

/**
 * GuideLLM (https://github.com/vllm-project/guidellm), as JSON or as CSV with three header rows.
 * Request latency is in seconds. Its time per output token includes the first token, so the match
 * for TPOT is its inter-token latency.
 */
export const guidellm: Profile = {
  tool: 'GuideLLM',
  signature: [
    /(request_totals|request_counts)_successful$/,
    /^(metrics_\w+_successful_mean|run_info_run_id)$/,
  ],
  columns: [
    [TTFT, { role: 'ttft' }],
    [TPOT, { role: 'tpot' }],
    [THROUGHPUT, { role: 'throughput' }],
    [/_(count|total_sum|variance|percentiles)$/, LABEL],
    [/^(metrics_)?request_latency_successful/, { ...LOWER, unit: 's' }],
    [/_ms_successful|_successful_ms_/, { ...LOWER, unit: 'ms' }],
    [/requests_per_second_successful|successful_requests_sec/, { ...HIGHER, unit: 'req/s' }],
    [/tokens_per_second_successful|successful_\w+_tokens_sec/, { ...HIGHER, unit: 'tok/s' }],
    [/strategy_(rate|streams|max_concurrency)$/, LOAD],
    [/strategy(_type)?$|backend_model$/, GIVEN],
    [/^request_loader_data$|data_\d_(prompt|output)_tokens$|^args_data$/, WORKLOAD],
    [/^run_info_run_index$/, { ...NAME, title: 'Run' }],
    [/./, LABEL],
  ],
  untitled: /^(metrics|config|args)\.|\.successful|\.percentiles|_$/g,
  runName: /^run_info_run_index$/,
  metrics: [THROUGHPUT, TTFT, TPOT, /^success_rate$/],
  plots: [
    [/first_token.*p99/, TTFT],
    [/inter_token.*p99/, TPOT],
  ],
  // Requests still running when the time was up are neither successes nor failures.
  requests: {
    succeeded: /request_(totals|counts)_successful$/,
    failed: /request_(totals|counts)_errored$/,
    unfinished: /request_(totals|counts)_incomplete$/,
  },
  omit: /^requests$|^metrics\.(?!request_totals).*\.(errored|incomplete|total|pdf|cumulative_distribution_function)$|^metrics\.(text|image|video|audio)$|headers$/,
  layouts: ['listedPercentiles', 'listedLoads'],
};

/** Where the load is known, a run's number names nothing more. */
export const guidellmWithLoads: Profile = {
  ...guidellm,
  signature: [...guidellm.signature, /^strategy_(streams|rate)$/],
  columns: [[/^run_info_run_index$/, LABEL], ...guidellm.columns],
  runName: undefined,
};
