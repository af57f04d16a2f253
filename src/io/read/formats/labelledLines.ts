import { mode, sum } from 'd3-array';
import { guessKind } from '../../meaning/parseName';
import { isQuantity, parseQuantity } from '../cells/quantity';
import { checkTableSize } from '../limits';
import { cutShort } from '../phrases';
import { DamagedFile } from '../ReadError';
import { freeName, sheetOfRecords, withWarnings } from '../sheet';
import type { Sheet } from '../sheet';
import { pairsOf, STATISTIC } from './pairs';
import type { Labelled } from './pairs';
import { linesOf } from './source';
import type { Source } from './source';

/** Reports made of `label: value` or `label=value`, with a run on each line or a pair on each. */

const BANNER = /= Serving Benchmark Result =/;
/** Only this bar tells how many requests were sent. Those of other steps have a label before them. */
const PROGRESS = /(?<!: )100%\|[^|]{0,400}\| (\d+)\//;

/** The block that vLLM and SGLang print after each run, amid any other output. */
export function readServingReport(text: string, { path }: Source): Sheet[] {
  if (!BANNER.test(text)) return [];
  const reports = [...servingReportsOf(text)];
  // A report that was pasted may lack no more than its closing rule.
  const whole = reports.find(({ isClosed }) => isClosed) ?? reports[0]!;
  const isCut = ({ cells, isClosed }: Report) =>
    !isClosed && (cells.size < whole.cells.size || endsInCutFigure(cells));
  const cut = reports.filter(isCut);
  if (cut.length === reports.length) throw new DamagedFile(cutShort(path, cut[0]!.line, 'report'));
  const records = reports.filter((report) => !isCut(report)).map(({ cells }) => cells);
  const warnings = cut.map(({ line }) => cutShort(path, line, 'report'));
  return [withWarnings({ ...sheetOfRecords(path, records), isCut: cut.length > 0 }, ...warnings)];
}

interface Report {
  readonly cells: Map<string, string>;
  readonly line: number;
  readonly isClosed: boolean;
}

function* servingReportsOf(text: string): Generator<Report> {
  let report: Report | undefined;
  let [indent, sent] = [0, ''];
  for (const { text: content, line } of linesOf(text)) {
    const startsRun = BANNER.test(content);
    if (startsRun || content.includes('==========')) {
      if (report) yield { ...report, isClosed: !startsRun };
      const cells = new Map(sent ? [['num_prompts', sent]] : []);
      report = startsRun ? { cells, line, isClosed: false } : undefined;
      if (startsRun) sent = '';
      indent = content.indexOf('==');
    }
    sent = PROGRESS.exec(content)?.[1] ?? sent;
    // Whatever stands before the banner stands before each of its lines.
    const [, label, value] = /^([^:]+): +(\S+|not set)$/.exec(content.slice(indent).trim()) ?? [];
    if (label && value) report?.cells.set(label, value === 'not set' ? 'inf' : value);
  }
  if (report) yield report;
}

/** Times are printed with decimals, so a last one without any has lost its end. */
function endsInCutFigure(cells: ReadonlyMap<string, string>): boolean {
  const [before, last] = [...cells].slice(-2);
  return !!last?.[0].endsWith('(ms)') && /^\d+\.?$/.test(last[1]) && before![1].includes('.');
}

const SNIFFED_CHARACTERS = 2 ** 13;

/** A text in which most lines with figures are such pairs, and no two of the others look like rows. */
export function readLabelledLines(text: string, source: Source): Sheet[] {
  const tail = text.slice(SNIFFED_CHARACTERS).slice(-SNIFFED_CHARACTERS);
  const sample = text.slice(0, SNIFFED_CHARACTERS) + tail;
  if (!/[^\S\n]|[:=]/.test(sample)) return [];
  const lines = sample.split('\n');
  const isLabelled = lines.map((line) => pairsOf(line).some(([, value]) => isQuantity(value)));
  const count = isLabelled.filter(Boolean).length;
  if (2 * count <= lines.filter((line) => /\d/.test(line)).length) return [];
  const widths = lines.map((line, at) => (isLabelled[at] ? 0 : widthAsRow(line)));
  const hasRows = widths.some((width, at) => width > 0 && width === widths[at + 1]);
  return hasRows ? [] : readLabelledLinesInLog(text, source);
}

/** 0 for a line with too few figures to be a table's row. */
function widthAsRow(line: string): number {
  const words = line.trim().split(/[\s,;|]+/);
  return 3 * words.filter(isQuantity).length >= words.length ? words.length : 0;
}

interface Line {
  readonly pairs: readonly Labelled[];
  readonly line: number;
  /** The last line of other text above it, and the last such as `== fp16 ==` or `## fp16`. */
  readonly remark: string;
  readonly heading: string;
  /** The last line above it with options such as `--fp16`. */
  readonly command: string;
}

type Run = { readonly cells: Map<string, string>; readonly first: Line };

/** Such pairs among any other output, which only counts once no table has been found. */
export function readLabelledLinesInLog(text: string, source: Source): Sheet[] {
  const { path } = source;
  const lines = linesWithPairs(text, source);
  const counts = new Map<string, number>();
  const results = new Set<string>();
  for (const pair of pairsIn(lines)) {
    counts.set(pair[0], (counts.get(pair[0]) ?? 0) + 1);
    if (!results.has(pair[0]) && isResult(pair)) results.add(pair[0]);
  }
  if (sum(results, (label) => counts.get(label)) < 2) return [];
  checkTableSize(path, 0, counts.size);
  const configs = counts.size === lines.length && configsIn([...pairsIn(lines)]);
  if (configs) return [sheetOfRecords(path, configs)];

  // Each run gives most results once, so a label that comes as often starts a run when it comes again.
  const runCount = runCountOf([...results], counts);
  const marksRuns = (label: string) =>
    runCount > 1 && counts.get(label)! >= runCount && counts.get(label)! < 2 * runCount;
  /** What was said before the first run holds for each run after it, until it is said again. */
  const context = new Map<string, string>();
  const runs: Run[] = [];
  for (const line of lines) {
    const marks = line.pairs.map(([label]) => label).filter(marksRuns);
    const isContext =
      runs.length === 0 ? runCount > 1 : line.pairs.every(([label]) => context.has(label));
    if (isContext && marks.length === 0) {
      for (const [label, value] of line.pairs) context.set(label, value);
      continue;
    }
    if (runs.length === 0 || marks.some((label) => runs.at(-1)!.cells.has(label))) {
      checkTableSize(path, runs.push({ cells: new Map(context), first: line }), context.size);
    }
    const { cells } = runs.at(-1)!;
    for (const [label, value] of line.pairs) {
      checkTableSize(path, 0, cells.set(freeName(label, cells), value).size);
    }
  }
  const cut = cutRunOf(text, runs);
  const sheet = sheetOfRecords(path, named(cut ? runs.slice(0, -1) : runs));
  return [
    withWarnings({ ...sheet, isCut: Boolean(cut) }, cut && cutShort(path, cut.first.line, 'run')),
  ];
}

function* pairsIn(lines: readonly Line[]): Generator<Labelled> {
  for (const { pairs } of lines) yield* pairs;
}

/** `fp16: 4.5 ms` over `int8: 2.5 ms` names configs, not results. */
function configsIn(pairs: readonly Labelled[]) {
  const units = new Set(pairs.map(([, value]) => parseQuantity(value)?.unit));
  if (units.size !== 1 || pairs.some(([label]) => guessKind(label) === 'metric')) return false;
  return pairs.map(([name, value]) => new Map(Object.entries({ name, value })));
}

/** How often most results come. Those of a heading, such as a device's memory, have no say. */
function runCountOf(results: readonly string[], counts: ReadonlyMap<string, number>): number {
  const firstOfRuns = results.findIndex(
    (label) => counts.get(label)! > 1 && !STATISTIC.test(label),
  );
  const inRuns = results.slice(Math.max(0, firstOfRuns));
  return mode(inRuns.map((label) => counts.get(label)!).toSorted((a, b) => b - a));
}

/** The last run, if the text stops in the middle of a line of it, before it has all its results. */
function cutRunOf(text: string, runs: readonly Run[]): Run | undefined {
  const [before, last] = runs.slice(-2);
  const endsInFigure = /[\d.]/.test(text.at(-1)!);
  return endsInFigure && last && last.cells.size < before!.cells.size ? last : undefined;
}

/** After any prompt, a program and within a few words an option. */
const COMMAND = /^(?:\S{0,80}[$#>+] )? *((?:[\w./=-]{1,200} ){1,4}--[a-z])/;

function linesWithPairs(text: string, { path, onProgress }: Source): Line[] {
  const lines: Line[] = [];
  let [remark, heading, command] = ['', '', ''];
  for (const { text: content, line } of linesOf(text, onProgress)) {
    const pairs = pairsOf(content);
    if (pairs.length > 0)
      checkTableSize(path, lines.push({ pairs, line, remark, heading, command }), 1);
    else if (/\p{L}/u.test(content)) {
      remark = content.slice(0, 200).replace(/^[\s=#*-]+|[\s=#*:.-]+$/g, '');
      if (/^\s*(#|[=*-]{2})/.test(content)) heading = remark;
      if (COMMAND.test(content)) command = content.slice(0, 500).replace(COMMAND, '$1').trim();
    }
  }
  return lines;
}

function isResult([label, value]: Labelled): boolean {
  return (
    isQuantity(value) &&
    (STATISTIC.test(label) || /\d ?\p{L}/u.test(value) || guessKind(label) === 'metric')
  );
}

/** Runs are named by what stands above them, where that differs. */
function named(runs: readonly Run[]): Map<string, string>[] {
  const hasNames = runs.some(({ cells }) => cells.has('name'));
  const above = (['heading', 'command', 'remark'] as const).find((kind) =>
    runs.some(({ first }) => first[kind] !== runs[0]!.first[kind]),
  );
  return runs.map(({ cells, first }) => {
    // A long name is printed on a line of its own.
    if (hasNames && !cells.has('name')) cells.set('name', first.remark);
    const isWanted = above === 'heading' || (above && !hasNames);
    return isWanted ? new Map([['section', first[above]], ...cells]) : cells;
  });
}
