/** Files with a record for each request. Such a file is one run, whose summary is a file beside it. */
import type { Requests, Time } from '../../engine/requests/requests';
import { sortedTimes, statisticOf } from '../../engine/requests/statistics';
import { unitFactor } from '../../engine/units';
import type { Cell } from '../read/cells/Cells';
import { numberOf, tpotOf, valueAt } from './RequestList';
import type { RequestList } from './RequestList';

/** The cell of the run's summary whose column has this key, as a number. */
type Figure = (key: RegExp) => number;

export interface LogFormat {
  /** As its profile names it. */
  readonly tool: string;
  /** Found near the start of such a file. */
  readonly start: RegExp;
  readonly isRecord: (record: unknown) => boolean;
  /** Adds a record's request, and gives when it began and ended, in seconds, if that is known. */
  readonly add: (record: unknown, list: RequestList) => readonly [number, number] | undefined;
  /** What the names of a run's files have after the part that they share. */
  readonly ending: RegExp;
  /** How many requests a summary counts, and for how many seconds its run lasted. */
  readonly sentIn: (figure: Figure) => number;
  readonly durationIn: (figure: Figure) => number;
  /** The figures of a run that has no summary, under the names that one would give them. */
  readonly summary: (requests: Requests, outputTokens: number) => [string, Cell][];
}

const STATISTICS = ['mean', 'median', 'p90', 'p95', 'p99', 'max'] as const;

/** Each statistic of a time, with the tools' name for it. */
function statisticsOf({ times }: Requests, time: Time, nameOfMean: string) {
  const own = times[time];
  const names: Record<string, string> = { mean: nameOfMean, median: 'p50' };
  return own
    ? STATISTICS.map((each) => [names[each] ?? each, statisticOf(sortedTimes(own), each)] as const)
    : [];
}

const NS = 1e-9;
const AIPERF_TIMES = {
  ttft: 'time_to_first_token',
  tpot: 'inter_token_latency',
  e2e: 'request_latency',
} as const;

/** AIPerf's `profile_export.jsonl`. Its inter-token latency is what others call TPOT. */
const aiperfLog: LogFormat = {
  tool: 'AIPerf',
  start: /"metadata"\s*:\s*\{[^]{0,2000}"(request_start|timestamp)_ns"/,
  isRecord: (record) =>
    valueAt(record, 'metrics') !== undefined &&
    ['request_start_ns', 'timestamp_ns'].some((key) => valueAt(record, 'metadata', key)),
  add(record, list) {
    const about = (key: string) => valueAt(record, 'metadata', key);
    if ((about('benchmark_phase') ?? about('credit_phase')) === 'warmup') return undefined;
    const figure = (name: string) => numberOf(valueAt(record, 'metrics', name, 'value'));
    const ms = (name: string) => {
      const unit = valueAt(record, 'metrics', name, 'unit');
      if (typeof unit !== 'string' || unit === 'ms') return figure(name);
      return figure(name) * (unitFactor(unit.replace('sec', 's').replace('us', 'µs'), 'ms') ?? NaN);
    };
    const e2e = ms(AIPERF_TIMES.e2e);
    if (valueAt(record, 'error') || about('was_cancelled') || Number.isNaN(e2e)) {
      list.addLost();
      return undefined;
    }
    const ttft = ms(valueAt(record, 'metrics', 'ttft') ? 'ttft' : AIPERF_TIMES.ttft);
    list.add(ttft, ms(AIPERF_TIMES.tpot), e2e, figure('output_sequence_length'));
    const start =
      NS *
      (figure('min_request_timestamp') ||
        numberOf(about('request_start_ns') ?? about('timestamp_ns')));
    return [start, start + e2e / 1000];
  },
  ending: /(_aiperf)?\.(jsonl?|csv)(\.gz)?$/,
  sentIn: (figure) =>
    figure(/^request_count(_avg|_requests)?$/) +
    (figure(/^error_request_count(_avg|_requests)?$/) || 0),
  durationIn: (figure) => figure(/^benchmark_duration(_avg|_sec)?$/),
  summary(requests, outputTokens) {
    const { sent, replies, duration = NaN } = requests;
    const metric = (name: string, unit: string, figures: (readonly [string, number])[]) =>
      figures.length === 0
        ? []
        : [['unit', unit] as const, ...figures].map(([key, cell]): [string, Cell] => [
            `${name}.${key}`,
            cell,
          ]);
    return [
      ...metric('request_throughput', 'requests/sec', [['avg', replies / duration]]),
      ...metric('output_token_throughput', 'tokens/sec', [['avg', outputTokens / duration]]),
      ...Object.entries(AIPERF_TIMES).flatMap(([time, name]) =>
        metric(name, 'ms', statisticsOf(requests, time as Time, 'avg')),
      ),
      ...metric('request_count', 'requests', [['avg', replies]]),
      ...metric('error_request_count', 'requests', [['avg', sent - replies]]),
      ...metric('benchmark_duration', 'sec', [['avg', duration]]),
    ];
  },
};

/** LLMPerf's `…_individual_responses.json`. Its own inter-token latency includes the first token. */
const llmPerfLog: LogFormat = {
  tool: 'LLMPerf',
  start: /^\s*\[\s*\{[^]{0,4000}"end_to_end_latency_s"/,
  isRecord: (record) =>
    ['ttft_s', 'error_code', 'number_output_tokens'].every(
      (key) => valueAt(record, key) !== undefined,
    ),
  add(record, list) {
    const figure = (key: string) => numberOf(valueAt(record, key));
    const [ttft, e2e] = [1000 * figure('ttft_s'), 1000 * figure('end_to_end_latency_s')];
    const tokens = figure('number_output_tokens');
    if (valueAt(record, 'error_code') === null)
      list.add(ttft, tpotOf(ttft, e2e, tokens), e2e, tokens);
    else list.addLost();
    return undefined;
  },
  ending: /(_individual_responses|_summary)?\.json(\.gz)?$/,
  sentIn: (figure) => figure(/^results_num_requests_started$/),
  durationIn: (figure) =>
    (60 * figure(/^results_num_completed_requests$/)) /
    figure(/^results_num_completed_requests_per_min$/),
  summary(requests) {
    const seconds = (time: Time, name: string) =>
      statisticsOf(requests, time, 'mean').map(([key, ms]): [string, Cell] => [
        `results_${name}_${key.replace(/^p/, 'quantiles_p')}`,
        ms / 1000,
      ]);
    return [
      ['num_concurrent_requests', ''],
      ...seconds('ttft', 'ttft_s'),
      ...seconds('e2e', 'end_to_end_latency_s'),
      ['results_num_requests_started', requests.sent],
      ['results_number_errors', requests.sent - requests.replies],
      ['results_num_completed_requests', requests.replies],
    ];
  },
};

export const LOG_FORMATS: readonly LogFormat[] = [aiperfLog, llmPerfLog];
