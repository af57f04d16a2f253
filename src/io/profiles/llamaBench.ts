import { GIVEN, HIGHER, LABEL, LOAD, LOWER, WORKLOAD } from './profile';
import type { Facts, Profile } from './profile';

const OUTPUT_SHARE: Facts = {
  ...LABEL,
  role: 'outputShare',
  unit: 'fraction',
  origin: 'computed',
  description: "The share of a test's tokens that it generates",
};

/**
 * llama-bench (https://github.com/ggml-org/llama.cpp/tree/master/tools/llama-bench). Each test of a
 * config is a row of its own, and the speeds of different tests do not compare.
 */
export const llamaBench: Profile = {
  tool: 'llama-bench',
  signature: [/^avg_ts$/, /^n_(prompt|gen)$/],
  columns: [
    [/^avg_ts$/, { ...HIGHER, unit: 'tok/s', role: 'throughput', title: 'Throughput' }],
    [/^stddev_ts$/, { ...LOWER, unit: 'tok/s', title: 'Std throughput' }],
    [/^avg_ns$/, { title: 'Time' }],
    [/^stddev_ns$/, { title: 'Std time' }],
    [/^(avg|stddev)_ns$/, { ...LOWER, unit: 'ns' }],
    [/^model_size$/, { ...LOWER, unit: 'B', description: 'Size of the weights, not peak memory' }],
    [/^(samples_|build_|test_time|model_n_params|model_filename)/, { ...LABEL, unit: '' }],
    [
      /^test(_computed)?$/,
      {
        ...WORKLOAD,
        origin: 'computed',
        description: 'Prompt processing (pp) or text generation (tg), at a depth (d) of context',
      },
    ],
    [/^output_share$/, OUTPUT_SHARE],
    // The test names these three.
    [/^n_(prompt|gen|depth)$/, LABEL],
  ],
  otherwise: GIVEN,
  metrics: [/^avg_ts$/, /^avg_ns$/, /^model_size$/],
  settings: [
    /^(model_type|backends|n_gpu_layers|type_[kv]|flash_attn|n_u?batch|n_threads)$/,
    /^test$/,
  ],
  layouts: ['llamaTests'],
};

export const llamaBenchMarkdown: Profile = {
  tool: llamaBench.tool,
  signature: [/^t_s$/, /^test$/],
  columns: [
    [/^t_s$/, { ...HIGHER, unit: 'tok/s', role: 'throughput' }],
    [/^size$/, LOWER],
    [/^params$/, LABEL],
    [/^test$/, WORKLOAD],
    [/^output_share$/, OUTPUT_SHARE],
  ],
  otherwise: GIVEN,
  metrics: [/^t_s$/, /^size$/],
  layouts: ['llamaTests'],
};

/** llama-batched-bench, which decodes `B` sequences at once. Its JSON Lines call that `pl`. */
export const llamaBatchedBench: Profile = {
  tool: 'llama-batched-bench',
  signature: [/^pp$/, /^tg$/, /^(b|pl)$/, /^(s_tg_t_s|speed_tg)$/],
  columns: [
    [/^(s|speed)_tg/, { role: 'throughput' }],
    [/^(pp|tg)$/, WORKLOAD],
    [/^(b|pl)$/, LOAD],
    [/^n_kv$/, LABEL],
    [/^(s|speed)(_|$)/, { ...HIGHER, unit: 'tok/s' }],
    [/^t(_|$)/, { ...LOWER, unit: 's' }],
  ],
  otherwise: GIVEN,
  metrics: [/^(s|speed)_tg/, /^(s|speed)_pp/, /^t_pp/, /^t_tg/],
  settings: [/^(b|pl)$/],
};
