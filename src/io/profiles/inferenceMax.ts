import { GIVEN, HIGHER, LABEL, LOAD, LOWER, WORKLOAD } from './profile';
import type { Profile } from './profile';

/**
 * InferenceMAX (https://github.com/InferenceMAX/InferenceMAX/blob/main/utils/process_result.py).
 * Its times are in seconds. Interactivity is 1 ÷ TPOT, so `std_intvty` is no spread of anything.
 */
export const inferenceMax: Profile = {
  tool: 'InferenceMAX',
  signature: [/^tput_per_gpu$/, /^conc$/, /^hw$/],
  columns: [
    [/^output_tput_per_gpu$/, { role: 'throughput' }],
    [/^tput_per_gpu$/, { description: 'Input and output tokens a second, for each GPU' }],
    [/tput_per_gpu$/, { ...HIGHER, unit: 'tok/s/GPU' }],
    [/^std_intvty$/, LABEL],
    [
      /_intvty$/,
      { ...HIGHER, unit: 'tok/s/user', description: 'Interactivity: how fast one user is served' },
    ],
    [/_(ttft|tpot|itl|e2el)$/, { ...LOWER, unit: 's' }],
    [/^conc$/, LOAD],
    [/^[io]sl$/, WORKLOAD],
    [/^(hw|framework|precision|ep|(prefill|decode)_(tp|ep|num_workers)|num_\w+_gpu)$/, GIVEN],
    [/(^|_)[dp]cp_size$/, GIVEN],
  ],
  metrics: [/^tput_per_gpu$/, /^median_intvty$/, /^median_e2el$/, /^(median|p99)_ttft$/],
  plots: [[/intvty/], [/e2el/]],
  settings: [/^hw$/, /^precision$/, /^tp$/, /^conc$/],
};

const OUTPUT = /^request_metrics_throughput_output_tokens_per_second$/;

/**
 * The agentic runs of InferenceX, as it is now called (utils/agentic/aggregation in
 * https://github.com/SemiAnalysisAI/InferenceX). Every figure for each GPU is over all of them. Its
 * total of requests includes warm-ups, and so says nothing of failures.
 */
export const inferenceXAgentic: Profile = {
  tool: 'InferenceX',
  signature: [/^request_metrics_latency_ttft/, /^conc$/, /^hw$/],
  columns: [
    [OUTPUT, { role: 'throughput' }],
    [/^request_metrics_qps_mean$/, { ...HIGHER, role: 'requestRate', unit: 'req/s' }],
    [/^request_metrics_latency_ttft_/, { role: 'ttft' }],
    [/^request_metrics_latency_tpot_/, { role: 'tpot' }],
    [/^request_metrics_latency_e2el_/, { role: 'e2e' }],
    [/_intvty_std$/, LABEL],
    [/_intvty_/, { ...HIGHER, unit: 'tok/s/user' }],
    [/^request_metrics_latency_/, { ...LOWER, unit: 's' }],
    [/^request_metrics_throughput_per_gpu_/, { ...HIGHER, unit: 'tok/s/GPU' }],
    [/^request_metrics_throughput_\w+_per_second$/, { ...HIGHER, unit: 'tok/s' }],
    [/^scenario_type$/, WORKLOAD],
    [/^(request_(metrics|accounting)|server_metrics|num_requests)_/, LABEL],
    ...inferenceMax.columns,
  ],
  untitled: /^request_metrics\.(latency\.|throughput\.)?/,
  metrics: [/per_gpu_total_tput_tps$/, /_intvty_p50$/, /_e2el_p50$/, /_ttft_(p50|p90)$/],
  plots: inferenceMax.plots,
  settings: inferenceMax.settings,
  requests: { succeeded: /^num_requests_successful$/ },
};
