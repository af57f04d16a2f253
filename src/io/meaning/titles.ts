/**
 * A heading for each column whose name is a key: `ttft_p99_ms` is "p99 TTFT", beside its unit. A name
 * that was written for people stays as it is, and no two columns of a table share a title.
 */
import { rollup } from 'd3-array';
import { capitalised } from '../../engine/format';
import { withMeaning } from '../../engine/meaning';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { unitOf } from '../read/cells/unitSpellings';

const ACRONYMS = `
  API AUC CPU CPUs CUDA CV DP E2E EP F1 FID FLOPs FPS GFLOPs GMACs GPU GPUs GSM8K HTTP ID IO IOPS IoU ISL ITL KL KV
  LLM LoRA MACs MAE mAP MFU MMLU MRR MSE NDCG ROC OSL PP PSNR QPS RAM RMSE RPS RSS RTT SLO SSIM STEM TFLOPs TP TPOT TPS TTFT
  URL USD VLM VRAM WER`;

const SPELLINGS = new Map([
  ...ACRONYMS.trim()
    .split(/\s+/)
    .map((word) => [word.toLowerCase(), word] as const),
  ...Object.entries({
    acc: 'accuracy',
    avg: 'mean',
    conc: 'concurrency',
    ctx: 'context',
    e2el: 'E2E latency',
    err: 'error',
    hw: 'hardware',
    img: 'image',
    infer: 'inference',
    intvty: 'interactivity',
    lat: 'latency',
    len: 'length',
    mem: 'memory',
    param: 'parameter',
    ppl: 'perplexity',
    seq: 'sequence',
    top1: 'top-1',
    top5: 'top-5',
    tput: 'throughput',
  }),
]);
// As a word, `map` is a place and `stem` a part of one.
const ONLY_AS_WRITTEN = /^(map|stem)$/;

/** Where a file keeps a column, which says nothing of what it holds. */
const NESTING = /^((metrics|results?|summary|stats|params|config|args|file)[./])+|\.values?$/g;
/** A key, and what a join or a `±` in its cells put after it. */
const KEY = /^([a-z][\w./]*)( \(.+\)| ±)?$/i;
const BETWEEN_WORDS = /[_/]|(?<!\d)\.|\.(?!\d)|(?<=[a-z]{2})(?=[A-Z][a-z])/;
const RATE = /(^|_)(tokens?|toks?|samples|images)_(per_)?(s|sec|second)(?=_|$)/;
const STATISTIC = /^(p\d[\d.]*|mean|avg|median|min|max)$/;
/** `n`, `p99` and `ms` would mean something else with a capital. */
const TAKES_CAPITAL = /^(no |[a-z]{3}[a-z\d-]*( |$))/;
const LONGEST_KEY = 200;

export function withTitles(columns: readonly Column[]): Column[] {
  // Where short titles would clash, those columns say more, and at last give their keys.
  const fallbacks = [
    (column: Column) => titleFrom(column, { isBrief: false }),
    titleOf,
    ({ name }: Column) => name,
  ];
  let titles = columns.map((column) => titleFrom(column, { isBrief: true }));
  for (const fallback of fallbacks) {
    const counts = rollup(titles, ({ length }) => length, lowered);
    titles = titles.map((each, at) =>
      counts.get(lowered(each))! > 1 ? fallback(columns[at]!) : each,
    );
  }
  return columns.map((column, at) => {
    const title = titles[at]!;
    if (title === titleOf(column)) return column;
    return withMeaning(column, column.sources?.title ?? 'name', { title });
  });
}

const lowered = (text: string) => text.toLowerCase();

function titleFrom(column: Column, { isBrief }: { isBrief: boolean }): string {
  const written = titleOf(column);
  const [, whole, tail = ''] = (written.length <= LONGEST_KEY && KEY.exec(written)) || [];
  // The slash of `t/s` is no nesting.
  if (!whole || (whole.includes('/') && unitOf(whole.split('_').at(-1)!))) return written;
  const key = isBrief ? withRateNamed(whole.replace(NESTING, ''), column) : whole;
  const all = key.replace(/(?<=\bp\d\d|_p\d\d)_(?=\d(_|$))/, '.').split(BETWEEN_WORDS);
  const words = isBrief ? briefly(all.filter(Boolean), column) : all.filter(Boolean);
  const spelled = words.map((word) =>
    ONLY_AS_WRITTEN.test(word) ? word : (SPELLINGS.get(lowered(word)) ?? inSentence(word, key)),
  );
  const text = spelled.join(' ');
  if (!/[a-z]/i.test(text)) return written;
  return (TAKES_CAPITAL.test(text) ? capitalised(text) : text) + tail;
}

/** The humps of `requestLatency` are no capitals. */
function inSentence(word: string, key: string): string {
  return /^[A-Z][a-z]+$/.test(word) && word !== key ? lowered(word) : word;
}

/** `decode_tok_s` is a throughput, and its unit says of what. */
function withRateNamed(key: string, { unit, kind }: Column): string {
  if (kind !== 'metric' || !unit.includes('/s')) return key;
  return key.replace(RATE, /t(hrough)?put|speed|rate/.test(key) ? '' : '$1throughput');
}

/** Without the unit, which is shown beside it, and with the statistic first. */
function briefly(words: readonly string[], { unit, kind }: Column): string[] {
  const at = words.findLastIndex(
    (word, place) =>
      place > 0 && unitOf(word) === unit && ![words[place - 1], words[place + 1]].includes('per'),
  );
  const from = words[at - 1] === 'in' && at > 1 ? at - 1 : at;
  const rest = at < 0 ? [...words] : words.toSpliced(from, at - from + 1);
  if (/^(n|num)$/.test(rest[0]!) && /^[a-z]{3}/.test(rest[1] ?? '')) rest.shift();
  const endsInStatistic = kind === 'metric' && STATISTIC.test(rest.at(-1)!);
  return endsInStatistic ? [rest.pop()!, ...rest] : rest;
}
