import { cellText, isNumberColumn, numberColumn } from '../../engine/table';
import type { Column } from '../../engine/table';
import type { Sheet } from '../read/sheet';
import {
  firstMatch,
  GIVEN,
  HIGHER,
  LABEL,
  LOWER,
  METRIC,
  NAME,
  REPEAT,
  SETTING,
  WORKLOAD,
} from './profile';
import type { Facts, Profile } from './profile';
import { rewritingCells } from './rewrite';

/** Benchmarks in one file are mostly rivals, so their names tell configs apart. */
const RIVAL = NAME;

/** hyperfine (https://github.com/sharkdp/hyperfine/tree/master/src/export). Times are in seconds. */
export const hyperfine: Profile = {
  tool: 'hyperfine',
  signature: [/^command$/, /^mean$/, /^user$/, /^system$/],
  columns: [
    [/^(mean|stddev|median|user|system|min|max)$/, { ...LOWER, unit: 's' }],
    [/^command$/, RIVAL],
    [/^parameters?_/, SETTING],
    [/^(times|memory_usage_byte|exit_codes)$/, LABEL],
  ],
  metrics: [/^mean$/, /^max$/, /^(user|system)$/],
  settings: [/^command$/],
  failures: [
    [
      /^exit_codes$/,
      // A run that a signal ended has no code.
      (codes) =>
        /[1-9]|null|[[ ][,\]]/.test(codes.replace(/[\d,]+ items/, 'all')) &&
        `It ended with exit codes ${codes}.`,
    ],
  ],
};

/** JMH writes the decimal mark of its locale, and never sets thousands apart. */
const withDecimalPoints = rewritingCells((text, key) =>
  /^(score|error)/.test(key) && /^\d+,\d+$/.test(text) ? Number(text.replace(',', '.')) : undefined,
);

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
    [/^score_(min|max|p\d[\d_]*)$|^gc_/, METRIC],
    [/^(cnt|samples)$/, { ...LABEL, statistic: 'trials' }],
    [/^benchmark$/, RIVAL],
    [/^mode$/, WORKLOAD],
    [/^params?_/, { ...GIVEN, unit: '' }],
    [/^(threads|jvm_args|jdk_version|vm_name)$/, GIVEN],
    [/./, LABEL],
  ],
  title: (name) => name.replace(/^(primaryMetric\.|params\.|Param: )/, ''),
  about: (name) => (/^(Error|Cnt|Samples)$/.test(name) ? 'Score' : undefined),
  metrics: [/^(primary_metric_)?score/],
  settings: [/^benchmark$/, /^params?_/],
  reshape: (sheets) => withDecimalPoints(sheets.map(withParamHeadings)),
  derive: samplesOf,
};

/** JMH's JSON does not count the samples. Each iteration is one, unless single calls were timed. */
function samplesOf(columns: readonly Column[]): Column[] {
  const [forks, iterations, mode] = [/^forks$/, /^measurement_iterations$/, /^mode$/].map((key) =>
    firstMatch(columns, [key]),
  );
  if (!isNumberColumn(forks) || !isNumberColumn(iterations) || !mode) return [];
  const counts = iterations.values.map((count, row) =>
    cellText(mode, row) === 'sample' ? NaN : count * Math.max(1, forks.values[row]!),
  );
  const meaning = {
    kind: 'label',
    statistic: 'trials',
    statisticOf: 'primaryMetric.score',
  } as const;
  return [numberColumn('samples', counts, { ...meaning, origin: 'computed' })];
}

/** The console heads a parameter `(size)`, where the CSV has `Param: size`. */
function withParamHeadings(sheet: Sheet): Sheet {
  const renamed = [...sheet.columns].map(
    ([name, cells]) => [name.replace(/^\((\w+)\)$/, 'Param: $1'), cells] as const,
  );
  return { ...sheet, columns: new Map(renamed) };
}

const COUNTED =
  /^(gen_?[012]|allocated\w*|alloc_ratio|exceptions|lock_contentions|completed_work_items)$/;

/** BenchmarkDotNet's summary (https://benchmarkdotnet.org). Its diagnosers write 0 as `-`. */
export const benchmarkDotNet: Profile = {
  tool: 'BenchmarkDotNet',
  signature: [/^method$/, /^mean$/, /^(allocated|gen_?0)$/],
  columns: [
    [/^method$/, RIVAL],
    [/^error$/, ERROR],
    [/^(mean|median)$/, LOWER],
    [COUNTED, LOWER],
  ],
  about: (name) => (name === 'Error' ? 'Mean' : undefined),
  metrics: [/^mean$/, /^allocated$/],
  reshape: rewritingCells((text, key) => (text === '-' && COUNTED.test(key) ? 0 : undefined)),
};

/** Google Benchmark's JSON (https://github.com/google/benchmark/blob/main/src/json_reporter.cc). */
export const googleBenchmark: Profile = {
  tool: 'Google Benchmark',
  signature: [/^real_time$/, /^cpu_time$/, /^time_unit$/],
  columns: [
    [/^(real|cpu)_time$/, LOWER],
    [/_per_second$/, HIGHER],
    [/^name$/, RIVAL],
    [/^repetition_index$/, REPEAT],
    [/^(context_|run_|aggregate_|iterations$|repetitions$)|_index$/, LABEL],
  ],
  metrics: [/^(real|cpu)_time$/, /_per_second$/],
  settings: [/^name$/],
};
