import { GIVEN, HIGHER, LABEL, LOAD, LOWER, METRIC } from './profile';
import type { Profile } from './profile';

/**
 * Triton Model Analyzer (https://github.com/triton-inference-server/model_analyzer). "Satisfies
 * Constraints" is about the limits of that profiling run, so it marks no failure.
 */
export const modelAnalyzer: Profile = {
  tool: 'Triton Model Analyzer',
  signature: [/^model_config_path$/, /latency|throughput|^gpu_/],
  columns: [
    [/^(concurrency|request_rate)$/, LOAD],
    [/^(model_config_path|instance_group|batch|model)$/, GIVEN],
    [/^satisfies_constraints$/, LABEL],
    [/^output_token_throughput/, { unit: 'tok/s' }],
    [/throughput/, HIGHER],
    [/latency|first_token|memory_usage|ram_usage|power/, LOWER],
    [/utilization/, METRIC],
  ],
  metrics: [/^throughput/, /^p99_latency/, /latency/, /^gpu_memory_usage/, /^gpu_power/],
  plots: [[/latency/], [/memory/]],
  settings: [/^model_config_path$/, /^(batch|concurrency|request_rate)$/],
  // With several models a cell reads `421.0, [184.5,236.5]`: all together, then one by one.
  rewrites: [[/./, /^([\d.]+), \[[^\]]*\]$/, '$1']],
};

/** Model Analyzer also measures the server with no model in it. */
export const idleTriton: Profile = {
  tool: modelAnalyzer.tool,
  signature: [/^model$/, /^gpu_uuid$/, /^gpu_memory_usage_mb$/],
  columns: [],
  refusal: {
    column: /^Model$/,
    cell: /^triton-server$/,
    text: '{} measures the idle server, which is no config.',
  },
};

/**
 * `perf_analyzer -f` (https://github.com/triton-inference-server/perf_analyzer/blob/main/src/report_writer.cc).
 * Every time is in microseconds, though no header says so.
 */
export const perfAnalyzer: Profile = {
  tool: 'perf_analyzer',
  signature: [/^inferences_second$/, /^(client_send|p\d+_latency)$/],
  columns: [
    [/^inferences_second$/, { ...HIGHER, unit: 'infer/s', role: 'throughput' }],
    [/throughput/, HIGHER],
    [/^(concurrency|request_rate)$/, LOAD],
    [/gpu_utilization$/, { ...METRIC, unit: 'fraction' }],
    [/gpu_power_usage$/, { ...LOWER, unit: 'W' }],
    [/gpu_memory_usage$/, { ...LOWER, unit: 'B' }],
    [/^total_gpu_memory$/, { ...LABEL, unit: 'B' }],
    [
      /latency|^(client|server|network)_|^(request_response|response_wait)$/,
      { ...LOWER, unit: 'µs' },
    ],
  ],
  metrics: [/^inferences_second$/, /^p99_latency$/, /^(p50|p95|avg)_latency$/],
  plots: [[/^p99/, /latency/], [/^p50/]],
  stageFile: /^.+?_v\d+\.(.+)$/,
  layouts: ['figurePerGpu'],
};
