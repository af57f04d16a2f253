import { sheetOfRecords } from '../sheet';
import type { Sheet } from '../sheet';
import { linesOf } from './source';
import type { Source } from './source';

const HEADER = /^Benchmark +Time +CPU +Iterations/m;
const RUN =
  /^(?<Benchmark>\S.{0,500}?) +(?<Time>[\d.e+]+ [num]?s) +(?<CPU>[\d.e+]+ [num]?s) +(?<Iterations>\d+) *(?<UserCounters>.*)/;

/**
 * Google Benchmark's console (https://github.com/google/benchmark/blob/main/src/console_reporter.cc),
 * whose columns run into each other. A run's counters stay one text, and fits of complexity are lost.
 */
export function readGoogleBenchmarkLog(text: string, { path }: Source): Sheet[] {
  if (!HEADER.test(text)) return [];
  const records = [...linesOf(text)].flatMap(({ text: line }) => {
    const cells = Object.entries(RUN.exec(line)?.groups ?? {}).filter(([, cell]) => cell.trim());
    return cells.length > 0 ? new Map(cells) : [];
  });
  return records.length > 0 ? [sheetOfRecords(path, records)] : [];
}
