import { GIVEN, HIGHER, LABEL, LOAD, LOWER, REPEAT, WORKLOAD } from './profile';
import type { Profile } from './profile';

const TTFT = /^(time_to_first_token(_ms)?_(avg|p99)|(avg|p99)_time_to_first_token_ms)$/;
const TPOT = /^(inter_token_latency(_ms)?_(avg|p99)|(avg|p99)_inter_token_latency_ms)$/;
const THROUGHPUT = /^(avg_)?output_token_throughput(_tokens_sec|_per_sec)?(_avg)?$/;

/**
 * AIPerf (https://github.com/ai-dynamo/aiperf). A file is one run, and each metric states its unit.
 * Its inter-token latency is what others call TPOT, and its request count is of successes only.
 */
export const aiperf: Profile = {
  tool: 'AIPerf',
  signature: [
    /^(request_latency(_ms)?_avg|error_request_count_avg)$/,
    /^(request_throughput|error_request_count|error_summary)/,
  ],
  columns: [
    [TTFT, { role: 'ttft' }],
    [TPOT, { role: 'tpot' }],
    [THROUGHPUT, { role: 'throughput' }],
    [/^(avg_)?request_throughput(_requests_sec|_per_sec)?(_avg)?$/, { role: 'requestRate' }],
    [/_unit$|timestamp|_count$(?<!loadgen_request_count)|^total_|^error_/, LABEL],
    [/^input_config_.*_((input|output)_tokens_mean|[io]sl(_mean)?)$|^isl$|^osl$/, WORKLOAD],
    [
      /^(input_config_.*|parameters_)?(concurrency|request_rate)$|^input_config_phases_\d+_rate$/,
      LOAD,
    ],
    [/^input_config_.*(model_names|models_items_\d+_name|batch_size)$|^parameters_/, GIVEN],
    [/^benchmark_id$|^run_info_trial$/, REPEAT],
    [/^(input_config|run_info)|_(count|length)_(?!config)/, LABEL],
    [/throughput|goodput/, HIGHER],
    [/latency|^((avg|p\d+)_)?time_to_|power_usage|memory_used|energy/, LOWER],
    [/^telemetry|power_limit|total_memory/, LABEL],
  ],
  untitled: /^input_config\.(\w+\.)?/,
  metrics: [
    THROUGHPUT,
    TTFT,
    TPOT,
    /^success_rate$/,
    /^(request_latency(_ms)?_p99|p99_request_latency_ms)$/,
    /^request_throughput/,
    /^p99_gpu_memory_used/,
  ],
  plots: [
    [/first_token.*p99/, TTFT, /request_latency/],
    [/inter_token.*p99/, TPOT],
  ],
  settings: [/(concurrency|request_rate|model_names)$/],
  requests: {
    succeeded: /^request_count(_\w+)?(?<!unit)$/,
    failed: /^error_request_count(_\w+)?(?<!unit)$/,
    omitsZero: true,
  },
  failures: [{ column: /^was_cancelled$/, cell: /^true$/i, text: 'It was cancelled.' }],
  omit: /^telemetry.*\.(p\d+|min|std|count|current)$|^telemetry.*gpu_?([89]|\d\d+)$|headers?$/,
};

/** Its early releases kept the metrics under `records`, each with its own name, and TTFT as `ttft`. */
export const aiperfRecords: Profile = {
  ...aiperf,
  signature: [/^records_(request_latency|error_request_count)_avg$/],
  omit: new RegExp(`${aiperf.omit!.source}|^records\\.\\w+\\.(tag|header)$`),
  renames: [
    [/^records\./, ''],
    [/^ttft\./, 'time_to_first_token.'],
  ],
};

/** GenAI-Perf, which AIPerf grew out of. It does not count failed requests. */
export const genaiPerf: Profile = {
  ...aiperf,
  tool: 'GenAI-Perf',
  signature: [
    /^(config_name|input_config_(perf_analyzer|service_kind|subcommand)\w*)$/,
    /request_latency/,
  ],
  requests: { omitsZero: false },
};

const SWEPT_THROUGHPUT = /output_token_throughput_avg_mean$/;

/** The summary of a sweep, in which each statistic has a mean and a spread over the repeats. */
export const aiperfSweep: Profile = {
  tool: aiperf.tool,
  signature: [/request_latency_avg_mean$/, /request_throughput_avg_mean$/],
  columns: [
    [/time_to_first_token_avg_mean$/, { role: 'ttft' }],
    [/inter_token_latency_avg_mean$/, { role: 'tpot' }],
    [SWEPT_THROUGHPUT, { role: 'throughput' }],
    [
      /_(min|max|cv|unit|se|ci_low|ci_high)$|_std_(mean|std)$|_(count|length)_|^(metadata|best|pareto|num)_/,
      LABEL,
    ],
    [/throughput_per_user/, { unit: 'tok/s/user' }],
    [/token_throughput/, { unit: 'tok/s' }],
    [/request_throughput|goodput/, { unit: 'req/s' }],
    [/latency|time_to_/, { ...LOWER, unit: 'ms' }],
    ...aiperf.columns,
  ],
  untitled: /^(parameters|metrics)\.|[._]mean$/g,
  metrics: [
    SWEPT_THROUGHPUT,
    /(first_token|inter_token_latency)_(avg|p99)_mean$/,
    /request_latency_p99_mean$/,
  ],
  plots: aiperf.plots,
  // The tables below the first only name its best rows.
  layouts: ['firstTable'],
};

/** The CSV of both, in which metrics are rows and statistics are columns. */
export const aiperfCsv: Profile = {
  ...aiperf,
  signature: [/^metric$/, /^avg$/, /^p\d+$/],
  layouts: ['rowPerMetric'],
};
