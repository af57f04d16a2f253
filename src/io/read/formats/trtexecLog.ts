/**
 * The log of TensorRT's trtexec (https://github.com/NVIDIA/TensorRT/tree/main/samples/trtexec): a row
 * for each run that was timed or that failed, with its flags as settings. The times of single
 * layers and iterations are left out.
 */
import type { Cell } from '../cells/Cells';
import { fileNameOf } from '../paths';
import { cutShort } from '../phrases';
import { DamagedFile, ReadError } from '../ReadError';
import { sheetOfRecords, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { linesOf } from './source';
import type { Source } from './source';

const SIGN = /&&&& (RUNNING|FAILED) TensorRT\.trtexec|GPU Compute Time: min = /;
const BANNER = /&&&& (RUNNING|PASSED|FAILED) TensorRT\.trtexec[^#]*(?:# (.*))?/;
const PREFIX = /^\s*(\[[^\]]{1,30}\] ?)+/;
const LONGEST_LINE = 4000;

/** What it times. Before release 8, each is a heading with a line for each statistic. */
const TIMES = new Map([
  ['latency', 'latency'],
  ['host latency', 'latency'],
  ['end-to-end host latency', 'end_to_end'],
  ['enqueue time', 'enqueue'],
  ['h2d latency', 'h2d'],
  ['gpu compute time', 'gpu_compute'],
  ['gpu compute', 'gpu_compute'],
  ['d2h latency', 'd2h'],
]);
const STATISTIC =
  /(min|max|mean|median|percentile)(?:\(([\d.]+)%\))?(?: =|:) ([\d.e+-]+) ms(?:.* at ([\d.]+)%)?/g;

const FACTS: readonly (readonly [string, RegExp])[] = [
  ['throughput_qps', /^[Tt]hroughput: ([\d.e+]+) qps/],
  ['device', /^Selected Device: (.+)/],
  ['tensorrt_version', /^TensorRT version: (\S+)/],
  ['precision', /^Precision: (.+)/],
  ['engine_mib', /^(?:Loaded engine size|Created engine with size): ([\d.]+) Mi?B/],
  ['build_s', /^Engine built in ([\d.]+) sec/],
  ['input_shape', /^(?:Created i|I)nput binding for .* with dimensions (\S+)/],
];
/** These only say what to print or where to put it. */
const IDLE_FLAG = /^(save|export|dump|verbose|profilingVerbosity|timingCache|percentile|avgRuns)/;

interface Run {
  readonly cells: Map<string, Cell>;
  readonly line: number;
  state: 'bare' | 'RUNNING' | 'PASSED' | 'FAILED';
  error?: string;
}

export function readTrtexecLog(text: string, { path }: Source): Sheet[] {
  if (!SIGN.test(text)) return [];
  const runs = runsIn(text);
  const isTimed = ({ cells }: Run) => cells.has('gpu_compute.mean_ms');
  const cut = runs.filter((run) => run.state === 'RUNNING' && !isTimed(run));
  const records = runs.filter((run) => isTimed(run) || run.state === 'FAILED').map(recordOf);
  const warnings = cut.map(({ line }) => cutShort(path, line, 'run'));
  if (records.length > 0)
    return [
      withWarnings(
        { ...sheetOfRecords(path, withInputRates(records)), isCut: cut.length > 0 },
        ...warnings,
      ),
    ];
  if (cut.length > 0) throw new DamagedFile(warnings[0]!);
  throw new ReadError(`${path} is a log of trtexec that times no inference.`);
}

function runsIn(text: string): Run[] {
  const runs: Run[] = [];
  let heading: string | undefined;
  for (const { text: whole, line } of linesOf(text)) {
    const content = whole.slice(0, LONGEST_LINE).replace(PREFIX, '').trim();
    const [, state, command] = BANNER.exec(content) ?? [];
    // A log that was cut down to its summaries has no banners.
    const isNextSummary =
      /Performance summary/.test(content) && runs.at(-1)?.cells.has('throughput_qps');
    if (state === 'RUNNING' || isNextSummary || runs.length === 0)
      runs.push({ cells: new Map(), line, state: 'bare' });
    const run = runs.at(-1)!;
    if (state) run.state = state as Run['state'];
    for (const [name, value] of flagsIn(command ?? '')) run.cells.set(name, value);
    if (/\[E\]|^Error\b/.test(whole.slice(0, 60))) run.error ??= content.slice(0, 200);

    const [label = ''] = content.toLowerCase().split(':', 1);
    const own = TIMES.get(label);
    if (own || /time/.test(label)) heading = own;
    const hasFigures = own !== undefined || /^(min|max|mean|median|percentile)$/.test(label);
    for (const [, statistic, rank, value, lateRank] of heading && hasFigures
      ? content.matchAll(STATISTIC)
      : []) {
      const name = statistic === 'percentile' ? `p${rank ?? lateRank}` : statistic;
      run.cells.set(`${heading}.${name}_ms`, Number(value));
    }
    for (const [name, pattern] of FACTS) {
      const value = run.cells.has(name) ? undefined : pattern.exec(content)?.[1];
      if (value) run.cells.set(name, value);
    }
  }
  return runs;
}

function flagsIn(command: string): [string, string][] {
  return [...command.matchAll(/ --(\w+)(?:=(\S+))?/g)].flatMap(([, flag, value = 'true']) =>
    IDLE_FLAG.test(flag!) ? [] : [[`args.${flag}`, value]],
  );
}

function recordOf({ cells, state, error }: Run): Map<string, Cell> {
  const model = cells.get('args.onnx') ?? cells.get('args.loadEngine');
  const record = new Map<string, Cell>(
    model ? [['model', fileNameOf(`${model}`)], ...cells] : cells,
  );
  // For an engine that it only loads, it prints the precision that it would have built with.
  if (cells.has('args.loadEngine')) record.delete('precision');
  const [, batch] = /^(\d+)x/.exec(`${cells.get('input_shape')}`) ?? [];
  if (batch && !cells.has('args.batch')) record.set('batch', batch);
  record.set('trtexec_error', state === 'FAILED' ? (error ?? 'It failed.') : '');
  return record;
}

/** A query is a whole batch, so where any batch is larger than 1 the inputs are counted too. */
function withInputRates(records: readonly Map<string, Cell>[]): readonly Map<string, Cell>[] {
  const batchOf = (record: Map<string, Cell>) => Number(record.get('batch')) || 1;
  if (records.every((record) => batchOf(record) === 1)) return records;
  return records.map((each) =>
    new Map(each).set('inputs_per_s', batchOf(each) * Number(each.get('throughput_qps'))),
  );
}
