import { GIVEN, HIGHER, LABEL, LOAD, LOWER, SETTING, WORKLOAD } from './profile';
import type { Profile } from './profile';

/**
 * `vllm bench serve` (https://docs.vllm.ai/en/latest/cli/bench/serve.html), as JSON or under its
 * console labels. Latencies cover only the requests that succeeded, and are 0 when none did.
 */
export const vllm: Profile = {
  tool: 'vLLM',
  signature: [
    /^(mean|median|p\d+)_ttft_ms$/,
    /^(output_throughput|output_token_throughput_tok_s|completed|successful_requests)$/,
  ],
  columns: [
    [/^output_(token_)?throughput/, { role: 'throughput' }],
    [/^request_throughput/, { role: 'requestRate' }],
    [/^mean_ttft_ms$/, { role: 'ttft' }],
    [/^mean_tpot_ms$/, { role: 'tpot' }],
    [
      /^(mean|median|std|p\d+(_\d+)?)_.*_ms$|^(min|max)_(ttft|tpot|itl|e2e\w*)_ms$/,
      { ...LOWER, unit: 'ms' },
    ],
    // SGLang records its server's arguments, and beside them its state.
    [
      /^server_info_(internal_states|\w*(seed|port|host|status|throughput|memory_usage|max_total_num_tokens|max_req_input_len)$)/,
      LABEL,
    ],
    [/^server_info_/, SETTING],
    [/^request_(throughput|goodput)/, { ...HIGHER, unit: 'req/s' }],
    [/throughput|tokens_per_s$/, { ...HIGHER, unit: 'tok/s' }],
    [/^(completed|successful_requests)$/, HIGHER],
    [/^failed(_requests)?$/, LOWER],
    [/^(benchmark_)?duration/, { ...LOWER, unit: 's' }],
    [/^(traffic_)?request_rate/, { ...LOAD, unit: 'req/s' }],
    [/^(max(imum)?_(request_)?)?concurrency$/, LOAD],
    [/^num_prompts$/, LABEL],
    [/^rtfx$/, { ...HIGHER, description: 'Seconds of audio handled in a second' }],
    [
      /^(random_|sharegpt_|sonnet_)?((input|output|prefix)_len|range_ratio)$|^dataset_name$/,
      WORKLOAD,
    ],
    [/^(total_|tokenizer_id|(max|peak)_concurrent_requests|server_info$)/, LABEL],
    [/^(input_lens|output_lens|ttfts|itls|start_times|errors)$/, LABEL],
    [
      /^(model_id|label|burstiness|max_(num|model|seq|batch|running|prefill)\w*|enable_\w+)$/,
      GIVEN,
    ],
  ],
  untitled: /^server_info\./,
  metrics: [
    /^output_(token_)?throughput/,
    /^(mean|p99)_ttft_ms$/,
    /^(mean|p99)_tpot_ms$/,
    /^success_rate$/,
  ],
  plots: [
    [/^p99_ttft/, /ttft/],
    [/^p99_tpot/, /tpot/, /itl/],
  ],
  settings: [/^(model_id|label)$/, /^(max_concurrency|maximum_request_concurrency|request_rate)$/],
  requests: {
    succeeded: /^(completed|successful_requests)$/,
    failed: /^failed(_requests)?$/,
    sent: /^num_prompts$/,
  },
  omit: /^generated_texts$/,
};

/** Embedding and reranking give no tokens, so there is only the time of the whole request. */
export const vllmPooling: Profile = {
  ...vllm,
  signature: [/^mean_e2el_ms$/, /^request_throughput/, /^(completed|successful_requests)$/],
  metrics: [/^request_throughput/, /^(mean|p99)_e2el_ms$/, /^success_rate$/],
  plots: [[/^p99/], [/^mean/]],
};

/**
 * SGLang's `bench_serving` (https://docs.sglang.ai/developer_guide/bench_serving.html). Only
 * its list of `errors` tells how many requests were sent, and older releases have no TPOT.
 */
export const sglang: Profile = {
  ...vllm,
  tool: 'SGLang',
  // The mean number of requests in flight, which came out of the run.
  columns: [[/^concurrency$/, LABEL], ...vllm.columns],
  signature: [/^(mean|median)_e2e_latency_ms$/, /_ttft_ms$/],
  metrics: [
    /^output_(token_)?throughput/,
    /^(median|p99)_ttft_ms$/,
    /^median_(tpot|itl)_ms$/,
    /^median_e2e_latency_ms$/,
    /^success_rate$/,
  ],
  // It counts the tokens that it asked for, even of a reply that was empty.
  failures: [
    {
      column: /^total_\w+_tokens_retokenized$/,
      cell: /^0$/,
      unless: [/^total_(output|generated)_tokens$/, /^0$/],
      text: 'Its replies held no text.',
    },
  ],
  settings: [/^(backend|tag)$/, /^(max_concurrency|(traffic_)?request_rate)$/],
};
