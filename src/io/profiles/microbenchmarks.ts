import { GIVEN, HIGHER, LABEL, LOWER, METRIC, NAME, REPEAT, SETTING, WORKLOAD } from './profile';
import type { Facts, Profile } from './profile';

/** hyperfine (https://github.com/sharkdp/hyperfine/tree/master/src/export). Times are in seconds. */
export const hyperfine: Profile = {
  tool: 'hyperfine',
  signature: [/^command$/, /^mean$/, /^user$/, /^system$/],
  columns: [
    [/^(mean|stddev|median|user|system|min|max)$/, { ...LOWER, unit: 's' }],
    [/^command$/, NAME],
    [/^parameters?_/, SETTING],
    [/^(times|memory_usage_byte|exit_codes)$/, LABEL],
  ],
  metrics: [/^mean$/, /^max$/, /^(user|system)$/],
  settings: [/^command$/],
  // A run that a signal ended has no code.
  failures: [
    {
      column: /^exit_codes$/,
      cell: /[1-9](?![\d,]* items)|null|[[ ][,\]]/,
      text: 'It ended with exit codes {}.',
    },
  ],
};

/** JMH and BenchmarkDotNet give half a 99.9% confidence interval, not a standard deviation. */
const ERROR: Facts = { ...LOWER, statistic: 'interval', confidence: 0.999 };

/**
 * JMH (https://github.com/openjdk/jmh), as JSON, CSV or on the console. The score's unit says whether it is a time
 * or a throughput.
 */
export const jmh: Profile = {
  tool: 'JMH',
  signature: [/^benchmark$/, /^mode$/, /^(primary_metric_)?score(_error|$)/, /units?$/],
  columns: [
    [/^(primary_metric_)?score$|^secondary_metrics_.*_score$/, METRIC],
    [/^(primary_metric_)?score_error|^error$/, ERROR],
    [/^(error|cnt|samples)$/, { statisticOf: 'Score' }],
    [/^primary_metric_samples$/, { statisticOf: '.score', origin: 'computed' }],
    [/^score_(min|max|p\d[\d_]*)$|^gc_/, METRIC],
    [/^(cnt|(primary_metric_)?samples)$/, { ...LABEL, statistic: 'trials' }],
    [/^benchmark$/, NAME],
    [/^mode$/, WORKLOAD],
    [/^params?_/, { ...GIVEN, unit: '' }],
    [/^(threads|jvm_args|jdk_version|vm_name)$/, GIVEN],
    [/./, LABEL],
  ],
  untitled: /^(primaryMetric\.|params\.|Param: )/,
  metrics: [/^(primary_metric_)?score/],
  settings: [/^benchmark$/, /^params?_/],
  // The console heads a parameter `(size)`, where the CSV has `Param: size`.
  renames: [[/^\((\w+)\)$/, 'Param: $1']],
  // It writes the decimal mark of its locale, and never sets thousands apart.
  rewrites: [[/^(score|error)/, /^(\d+),(\d+)$/, '$1.$2']],
  layouts: ['jmhSamples'],
};

const COUNTED =
  /^(gen_?[012]|allocated\w*|alloc_ratio|exceptions|lock_contentions|completed_work_items)$/;

/** BenchmarkDotNet's summary (https://benchmarkdotnet.org). Its diagnosers write 0 as `-`. */
export const benchmarkDotNet: Profile = {
  tool: 'BenchmarkDotNet',
  signature: [/^method$/, /^mean$/, /^(allocated|gen_?0|ratio_?sd|launch_count)$/],
  columns: [
    [/^method$/, NAME],
    [/^error$/, { ...ERROR, statisticOf: 'Mean' }],
    [/^(mean|median)$/, LOWER],
    [COUNTED, LOWER],
  ],
  metrics: [/^mean$/, /^allocated$/],
  rewrites: [[COUNTED, /^-$/, '0']],
};

/** Google Benchmark's JSON (https://github.com/google/benchmark/blob/main/src/json_reporter.cc). */
export const googleBenchmark: Profile = {
  tool: 'Google Benchmark',
  signature: [/^real_time$/, /^cpu_time$/, /^time_unit$/],
  columns: [
    [/^(real|cpu)_time$/, LOWER],
    [/_per_second$/, HIGHER],
    [/^name$/, NAME],
    [/^repetition_index$/, REPEAT],
    [/^(context_|run_|aggregate_|iterations$|repetitions$)|_index$/, LABEL],
  ],
  metrics: [/^(real|cpu)_time$/, /_per_second$/],
  settings: [/^name$/],
};

export const googleBenchmarkConsole: Profile = {
  tool: googleBenchmark.tool,
  signature: [/^benchmark$/, /^time$/, /^cpu$/, /^iterations$/],
  columns: [
    [/^(time|cpu)$/, LOWER],
    [/^benchmark$/, NAME],
    [/^(iterations|user_counters)$/, LABEL],
  ],
  metrics: [/^(time|cpu)$/],
  settings: [/^benchmark$/],
};

/** pytest-benchmark's JSON (https://pytest-benchmark.readthedocs.io). Only the tests of a group are rivals. */
export const pytestBenchmark: Profile = {
  tool: 'pytest-benchmark',
  signature: [/^fullname$/, /^stats_mean$/, /^stats_rounds$/],
  columns: [
    [/^stats_(min|max|mean|stddev|median|iqr)$/, { ...LOWER, unit: 's' }],
    [/^stats_ops$/, { ...HIGHER, unit: 'ops/s' }],
    [/^stats_rounds$/, { ...LABEL, statistic: 'trials', statisticOf: '.mean' }],
    [/^name$/, NAME],
    [/^group$/, WORKLOAD],
    [/^params_/, GIVEN],
    [/^(?!extra_info_)/, LABEL],
  ],
  untitled: /^(stats|params|extra_info)\./,
  metrics: [/^stats_mean$/, /^stats_max$/],
  settings: [/^name$/],
};
