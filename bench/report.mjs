// Holds the figures to their targets, and prints them in Markdown: all of them, or a summary.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { greatest, group } from 'd3-array';

const FRAME_MS = 1000 / 60;
export const [OURS, OLDER, QUICK] = ['Paretoscope', 'Older build', 'in a quick drag'];
const TOOLS = [OURS, OLDER, 'HiPlot', 'ECharts'];

/** A row of the table. Less is better. The summary has every row that has a target. */
export const line = (measure, value, unit, target, note) => ({
  measure,
  value,
  unit,
  target,
  note,
});

const isMissed = ({ value, target }) => value > target;

/** Rows with one target, for which the worst stands in the summary, beside any others that miss. */
export function worstOf(measure, lines) {
  const worst = greatest(lines, ({ value }) => value);
  if (!worst) return [];
  const name = `${measure}, worst of ${lines.length}: ${worst.measure}`;
  return lines.map((each) =>
    each === worst
      ? { ...each, measure: name }
      : { ...each, measure: `${measure}: ${each.measure}`, isDetail: !isMissed(each) },
  );
}

export const sizeName = (rowCount) => `${rowCount.toLocaleString('en-US')} rows`;
const pair = ({ p50, p95 }) => `${figure(p50)}/${figure(p95)}`;

export function dragLines(drags) {
  const find = (who, size) => drags.find((each) => each.who === who && each.size === size);
  const ratio = (measure, drag, other, target) => {
    if (!drag || !other) return [];
    const of = (at) => drag.work[at] / other.work[at];
    const note = `At p95 ${figure(of('p95'))}; CPU ${figure(drag.cpuMs / other.cpuMs)}`;
    return [line(measure, of('p50'), '', target, note)];
  };
  const steps = drags
    .filter(({ who }) => who === OURS || !TOOLS.includes(who))
    .map(({ who, size, work, fromInput, deferredMs, cpuMs, afterMs }) => {
      const note = `Median ${figure(work.p50)}; from the input ${pair(fromInput)}; between steps ${figure(deferredMs)}; CPU of all threads ${figure(cpuMs)}, and ${figure(afterMs)} after a round`;
      return line(who === OURS ? size : `${size} ${who}`, work.p95, 'ms', FRAME_MS, note);
    });
  const ofOlder = drags.flatMap((drag) =>
    drag.who === OLDER ? ratio(drag.size, find(OURS, drag.size), drag, 1) : [],
  );
  const [few, million] = [27, 1_000_000].map(sizeName);
  return [
    ...worstOf('Step, p95', steps),
    ...ratio('Step at 1M rows ÷ at 27', find(OURS, million), find(OURS, few), 1.4),
    ...ratio(`The same ${QUICK}`, find(QUICK, million), find(OURS, few), 2),
    ...worstOf("Step ÷ the older build's", ofOlder),
  ];
}

export function figure(value = NaN) {
  return value.toLocaleString(
    'en-US',
    value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

function tableOf(header, rows) {
  if (rows.length === 0) return [];
  return [header, header.map(() => '---'), ...rows]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

/** A step's work by size and tool. */
function gridOf(drags) {
  const byTools = drags.filter(({ who, rowCount }) => TOOLS.includes(who) && rowCount);
  const bySize = group(
    byTools.toSorted((a, b) => a.rowCount - b.rowCount),
    ({ size }) => size,
    ({ who }) => who,
  );
  const tools = TOOLS.filter((tool) => byTools.some(({ who }) => who === tool));
  const rows = [...bySize].map(([size, byTool]) => [
    size,
    ...tools.map((tool) => (byTool.has(tool) ? pair(byTool.get(tool)[0].work) : '')),
  ]);
  return tableOf(['Step, median/p95 ms', ...tools], rows);
}

export function formatReport({ machine, stolen, drags, lines, failures }, { isSummary } = {}) {
  const shown = lines.filter((each) => !isSummary || (each.target !== undefined && !each.isDetail));
  const rows = shown.map((each) => [
    each.measure,
    `${figure(each.value)} ${each.unit} ${isMissed(each) ? '**missed**' : ''}`.replace(/ +/g, ' '),
    each.target === undefined ? '' : figure(each.target),
    ...(isSummary ? [] : [each.note ?? '']),
  ]);
  return [
    `${machine}. The host took ${Math.ceil(100 * stolen)}% of the time.`,
    failures.map((name) => `**Failed:** ${name}.`),
    gridOf(drags),
    tableOf(['Measure', 'Result', 'At most', ...(isSummary ? [] : ['Also'])], rows),
  ]
    .flat()
    .join('\n\n');
}

/** Replaces what stands between the page's headings Figures and Method. */
export function writeReport(path, report) {
  const text = `\n${formatReport(report, { isSummary: true })}\n\n`;
  const page = readFileSync(path, 'utf8');
  writeFileSync(
    path,
    page.replace(/(?<=## Figures\n).*(?=## Method)/s, () => text),
  );
  execFileSync('npx', ['prettier', '--write', path]);
}
