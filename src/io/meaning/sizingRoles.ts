import { greatest, least, range } from 'd3-array';
import { perSecondFactor } from '../../engine/curves/rates';
import { countOf, formatNumber } from '../../engine/format';
import { isChosen, withMeaning } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import { cellText, columnWithRole } from '../../engine/table';
import type { Column } from '../../engine/table';
import { isTimeUnit } from '../../engine/units';
import { isFilled } from './values';
import { keyOf, words } from './words';

/** The roles that sizing rests on, as names suggest them where the tool's profile gave none. */

/** Finds the columns that have no role yet, and whose key and cells fit. */
type Find = (pattern: RegExp, fits: (column: Column) => boolean) => Column[];
type Has = (role: Role) => boolean;

export function withSizingRoles(given: readonly Column[]): Column[] {
  const columns = [...given];
  const keys = columns.map(({ name }) => keyOf(name));
  const has: Has = (role) => columns.some((column) => column.role === role);
  const find: Find = (pattern, fits) =>
    columns.filter(
      (column, at) => !column.role && pattern.test(keys[at]!) && isFilled(column) && fits(column),
    );
  // Each is assigned before the next is looked for, so no column is found twice.
  for (const assignments of [rateRoles(find, has), gpuRoles(find, keys)]) {
    for (const [role, column] of assignments)
      if (column) columns[columns.indexOf(column)] = withMeaning(column, 'name', { role });
  }
  return columns;
}

type Assignments = Generator<readonly [Role, Column | undefined]>;

const RATE = words('(request)?(rate|qps|rps)');
const USERS = words(
  'conc concurrency users? clients streams vus connections (concurrent|parallel)_requests user_count',
);
const SERVED = words('(req|reqs|requests?)_(throughput|tput|rate) qps rps');
const NOT_SERVED = words(`
  offered target configured requested arrival ^request_?rate goodput fail\\w* err\\w* incomplete dropped
  variance cv peak`);
const OF_SUCCESSES = words('success\\w* completed ok request_throughput');

function* rateRoles(find: Find, has: Has): Assignments {
  const isLoad = ({ kind, type }: Column) => kind === 'load' && type === 'number';
  for (const column of find(RATE, isLoad)) yield ['offeredRate', column];
  if (!has('concurrency')) yield ['concurrency', plainest(find(USERS, isLoad))];
  if (has('requestRate') || has('replyRate')) return;

  const rates = find(/./, isServedRate);
  const rate =
    rates.find(({ statistic }) => statistic === 'mean') ??
    rates.find(({ name }) => OF_SUCCESSES.test(keyOf(name))) ??
    // Beside a throughput in requests, a bare `qps` is more likely the rate that was offered.
    rates.find(({ name }) => !/^(qps|rps)$/i.test(name)) ??
    (has('throughput') && !has('ttft') ? undefined : rates[0]);
  const isOfSuccesses = has('ttft') || OF_SUCCESSES.test(keyOf(rate?.name ?? ''));
  yield [isOfSuccesses ? 'requestRate' : 'replyRate', rate];
  if (rate || !has('ttft')) return;

  yield ['succeeded', plainest(find(/^(completed|successful_requests)$/, isCount))];
  const isTime = ({ unit }: Column) => has('succeeded') && isTimeUnit(unit);
  yield ['duration', plainest(find(/^(benchmark_)?duration(_|$)/, isTime))];
}

function isServedRate({ name, kind, unit, statistic = 'mean', sources }: Column): boolean {
  const key = keyOf(name);
  const isUncounted = unit === '' || unit === '/s';
  const isRate = isUncounted ? SERVED.test(key) : perSecondFactor(unit) !== undefined;
  // A tool's profile may know better than a name.
  const isOther = NOT_SERVED.test(sources?.kind === 'tool' ? key.replace('request_rate', '') : key);
  return (
    kind === 'metric' && isRate && !isOther && (statistic === 'mean' || statistic === 'median')
  );
}

const GPU_COUNT = /(^|_)((num|n|number_of)_?(total_)?gpus?|total_gpus|gpu_count)$|^(file_)?gpus$/;
const poolCount = (pool: string) => new RegExp(`(^|_)${pool}_gpu(s|_count)?$`);
/** Those of one pool, of the experts or of a draft model lie within the replica's own. */
const parallelSize = (short: string, long: string) =>
  new RegExp(
    `(^|_)(?<!(prefill|decode|moe|dense|draft|attn)_)(${short}|${long}_parallel(ism)?)(_size|_degree)?$`,
  );
const HARDWARE = words(
  '[tpde]p parallel(ism)?(?!_requests) gpus?(?!_(layers|memory)) nodes? replicas? instances? workers? prefill decode',
);

/** GPUs are tp × pp × pcp × dp (vllm/config/parallel.py in https://github.com/vllm-project/vllm). */
function* gpuRoles(find: Find, keys: readonly string[]): Assignments {
  const countIn = (pattern: RegExp) => plainest(find(pattern, isCount));
  const [prefill, decode] = [countIn(poolCount('prefill')), countIn(poolCount('decode'))];
  if (prefill && decode) {
    yield ['poolGpus', prefill];
    // InferenceMAX divides the output among the GPUs that decode.
    yield [keys.includes('output_tput_per_gpu') ? 'outputGpus' : 'poolGpus', decode];
  }
  yield [
    'gpus',
    plainest(find(GPU_COUNT, isCount).filter(({ name }) => !/prefill|decode/i.test(name))),
  ];

  const tensor = countIn(parallelSize('tp', 'tensor'));
  const pipeline = countIn(parallelSize('pp', 'pipeline'));
  yield ['parallelSize', tensor];
  // Alone, `pp` is more likely llama.cpp's prompt length.
  if (tensor || keyOf(pipeline?.name ?? '') !== 'pp') yield ['parallelSize', pipeline];
  yield ['parallelSize', countIn(parallelSize('pcp', '(prefill_)?context'))];
  const data = countIn(parallelSize('dp', 'data'));
  yield ['dataParallelSize', data];
  if (data) yield ['dpAttention', plainest(find(/(^|_)dp_att(ention|n)$/, () => true))];
  for (const column of find(HARDWARE, (each) => isCount(each) && isChosen(each)))
    yield ['hardwareCount', column];
}

/** Names the row that gains most from an output that is counted over fewer GPUs than it has. */
export function perPoolWarning(columns: readonly Column[]): string[] {
  const [output, others, own] = (['throughput', 'poolGpus', 'outputGpus'] as const).map((role) =>
    columnWithRole({ columns }, role),
  );
  if (!output || !others || !own) return [];
  const rows = range(own.values.length).filter(
    (row) => others.values[row]! > 0 && own.values[row]! > 0,
  );
  const best = greatest(rows, (row) => output.values[row]!);
  if (best === undefined) return [];
  const all = others.values[best]! + own.values[best]!;
  const [stated, spread] = [1, own.values[best]! / all].map((share) =>
    formatNumber(share * output.values[best]!, 3),
  );
  const device = columns.find(({ role }) => role === 'device');
  return [
    `In ${countOf(rows.length, 'row')}, ${output.name} is per decode GPU: the ${stated} of ` +
      `${device ? cellText(device, best) : `row ${best + 1}`} is ${spread} over all its ${all} GPUs. ` +
      'To compare them with other rows, use tput_per_gpu or tok_s_per_gpu, which count every GPU.',
  ];
}

function isCount(column: Column): boolean {
  const isOwn = column.kind !== 'workload' && column.unit === '';
  return isOwn && column.type === 'number' && !column.values.some((each) => each % 1);
}

/** Of `tp_size` and `states.0.tp_size`, the first. */
function plainest(columns: readonly Column[]): Column | undefined {
  return least(columns, ({ name }) => name.split('.').length);
}
