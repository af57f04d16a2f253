import { memoizeText } from '../../../engine/memoize';
import { guessKind } from '../../meaning/parseName';
import { isQuantity } from '../cells/quantity';

export type Labelled = readonly [label: string, value: string];

/** Lines of common tools that label their figures by position or by unit. */
const LINE_FORMS: readonly (readonly [RegExp, (...parts: string[]) => Labelled[]])[] = [
  // go test -bench
  [
    /^(Benchmark\S+)\s+\d+((?:\s+[\d.]+ \S+)+)$/,
    (name, figures) => [
      ['name', name],
      ...[...figures.matchAll(/(\S+) (\S+)/g)].map(([, value, unit]): Labelled => [unit!, value!]),
    ],
  ],
  // cargo bench, and Criterion's estimate between its bounds
  [
    /^test (\S+) +\.\.\. bench: +(\S+) ns\/iter \(\+\/- (\S+)\)/,
    (name, time, spread) => [
      ['name', name],
      ['time', `${time} ± ${spread} ns`],
    ],
  ],
  [
    /^(?:(\S.*?) +)?(time|thrpt): +\[[\d.]+ \S+ ([\d.]+ \S+) /,
    (name, label, value) => [
      ['name', name],
      [label === 'time' ? label : 'throughput', value],
    ],
  ],
  // wrk, and the percentiles of wrk and hey
  [
    /^(\d+) threads and (\d+) connections$/,
    (threads, connections) => [
      ['threads', threads],
      ['connections', connections],
    ],
  ],
  [
    /^Latency +(\S+s) +(\S+s) +(\S+s) +\S+%$/,
    (mean, spread, max) => [
      ['latency', `${mean} ± ${spread}`],
      ['latency max', max],
    ],
  ],
  [
    /^(\d+(?:\.\d*[1-9])?)[.0]*%(?: in)? +([\d.]+ ?(?:[mu]?s|secs))$/,
    (rank, value) => [[`latency p${rank}`, value]],
  ],
  // k6, under the names of its JSON summary
  [
    /^[✓✗]? ?(\w+)\.{2,}: +(avg=.*|\d+ +[\d.]+\/s|\S+ \w*B .*B\/s|[\d.]+%|\d+ +min=\d+ +max=\d+)(?: .*)?$/,
    (metric, figures) =>
      k6Figures(figures).map(([key, value]) => [`metrics.${metric}.${key}`, value]),
  ],
  // ping and its like: `rtt min/avg/max = 1.2/1.5/2.0 ms`
  [
    /^(\p{L}[\p{L} -]{0,40}) \(?((?:\w+\/)+\w+)\)? ?[:=] +((?:[\d.]+ ?\/ ?)+[\d.]+) ?(\S*)$/u,
    (title, labels, figures, unit) => {
      const [names, values] = [labels.split('/'), figures.split(/ ?\/ ?/)];
      if (names.length !== values.length) return [];
      return names.map((name, at) => [`${title} ${name}`, `${values[at]} ${unit}`.trim()]);
    },
  ],
];

function k6Figures(text: string): Labelled[] {
  const [, count, rate] = /^(\d+) +([\d.]+)\/s$/.exec(text) ?? [];
  if (count && rate) return Object.entries({ count, rate });
  if (text.endsWith('%')) return [['rate', text]];
  return Array.from(text.matchAll(/(\S+)=(\S+)/g), ([, key, value]) => [key!, value!]);
}

/** A label that says which figure of a quantity it is, but not of which. */
export const STATISTIC =
  /^(avg|average|mean|med(ian)?|min(imum)?|max(imum)?|std(dev)?|p\(?[\d.]+\)?)$/i;

const LONGEST_LINE = 2000;
const ONE_PAIR =
  /^[\s*•-]*([\p{L}\d][^:=]{0,79}?)[ .]*(?::\s+|\s*=\s*|:(?=\d[\d.]*(?: ?\p{L}+)?$))(\S.*)$/u;
const TITLED = /^([^:=]{1,80}?)[ .]*: +([\p{L}][\w()%.]{0,40} ?[:=].*)$/u;
/** Between pairs set apart by single spaces, a label is one word. */
const SEPARATORS = [
  /[,;|]\s+|(?<![:=\s])(?:\t|\s\s)\s*(?=\p{L}[^:=]{0,40}[:=])/u,
  /(?<![:=\s])\s+(?=[\p{L}_][\w./@()%-]{0,60}(?: ?=|: ))/u,
];
/** More pairs, the cells of a table, or a sentence. */
const NO_VALUE = /=|: |\t|\S {2,}\S|,[^\d ]|\d,\d+[.,]\d+,|(\S+ ){4}/;

/** What a line says as `label: value` or `label=value`. None unless all of it does, after a name at most. */
export function pairsOf(whole: string): Labelled[] {
  if (whole.length > LONGEST_LINE || !/[\s:=]/.test(whole)) return [];
  const line = whole
    .trim()
    .replaceAll('\u00a0', ' ')
    .replace(/\s{2,}/g, '  ');
  for (const [form, pairsIn] of LINE_FORMS) {
    const parts = form.exec(line)?.slice(1);
    if (parts) return pairsIn(...parts).filter(([, value]) => value);
  }
  if (!/[:=]/.test(line)) return [];
  // `Latency: min = 2 ms, max = 3 ms`
  const [, title, inner] = TITLED.exec(line) ?? [];
  // k6 sets a part of a metric in braces, which would take the place of the whole.
  if (title?.startsWith('{')) return [];
  const titled = inner ? plainPairsOf(inner) : [];
  return titled.length > 1 ? withTitle(title!, titled) : plainPairsOf(line);
}

function plainPairsOf(line: string): Labelled[] {
  for (const separator of SEPARATORS) {
    const [first, ...rest] = line.split(separator);
    const pairs = rest.map(pairIn);
    if (pairs.length === 0 || !pairs.every((pair) => pair !== undefined)) continue;
    const lead = pairIn(first!);
    if (lead) return [lead, ...pairs];
    if (pairs.length > 1 && !/[=,\t]|^[\d.]+\s|\s\s\d/.test(first!))
      return withTitle(first!.replace(/:$/, ''), pairs);
  }
  const pair = pairIn(line);
  return pair ? [pair] : [];
}

/** Before pairs may stand a run's name, what they measure (`Latency p50=3 p99=5`) or a mere verb. */
function withTitle(title: string, pairs: Labelled[]): Labelled[] {
  if (/^\p{Lu}\p{Ll}+ing$/u.test(title)) return pairs;
  const isNamedAsResult = guessKind(title) === 'metric';
  const hasStatistics = pairs.every(([label]) => STATISTIC.test(label));
  const isMeasure = isNamedAsResult && (hasStatistics || /^[\p{L} ()/]+$/u.test(title));
  return isMeasure
    ? pairs.map(([label, value]) => [`${title} ${label}`, value])
    : [['name', title], ...pairs];
}

const labelOf = memoizeText((name) => name.replace(/^percentile ?\(([\d.]+)%\)$/i, 'p$1'));

/** A remark may follow a figure, as in `0.2 [ms] (mean)`. */
function withoutRemark(text: string): string {
  if (!')],;.'.includes(text.at(-1)!)) return text;
  return text.replace(/ +\(.*\)$|[,;.]$/, '').replace(/\[(\S+)\]$/, '$1');
}

function pairIn(text: string): Labelled | undefined {
  const parts = ONE_PAIR.exec(text);
  if (!parts) return undefined;
  const [label, written] = [labelOf(parts[1]!), parts[2]!];
  const figure = withoutRemark(written);
  if (isQuantity(figure)) return [label, figure];
  // Progress, as in `Benchmarking sort: Analyzing`, is no fact about a run.
  const isProgress = /^\p{L}+ing \S/u.test(label) && /^\p{L}+ing\b/u.test(written);
  return isProgress || NO_VALUE.test(written) ? undefined : [label, written];
}
