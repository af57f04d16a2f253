import { describe, expect, test } from 'vitest';
import { cellsOf, readFiles, readText } from '../../../test/reading';
import {
  aiperfRecords,
  aiperfSummary,
  EMPTY,
  FAILED,
  guidellmReport,
  jsonLines,
  llmPerfFiles,
  replies,
  vllmRun,
} from '../../../test/requests';
import { allThatIsIn } from '../../../test/unpacking';
import { MOST_REQUESTS } from '../../engine/requests/requests';
import { getColumn } from '../../engine/table';
import { JsonScanner } from '../read/formats/JsonScanner';
import { packTable, unpackTable } from '../saved/packTable';
import { fromSaved, toSaved } from '../saved/savedTable';
import { tableHash } from '../saved/tableHash';
import { RequestStore } from './RequestStore';

const json = JSON.stringify;
const REQUESTS = [...replies(57, 200), { ttft: 300, gap: 0, tokens: 1 }, FAILED];
const KEPT = {
  kind: 'whole',
  sent: 4,
  replies: 3,
  duration: 10,
  times: {
    ttft: Float64Array.of(57, 200, 300),
    tpot: Float64Array.of(10, 10, NaN),
    e2e: Float64Array.of(157, 300, 300),
  },
};
const aiperfFiles = (requests, folder = 'run') => ({
  [`${folder}/profile_export.jsonl`]: jsonLines(aiperfRecords(requests)),
  [`${folder}/profile_export_aiperf.json`]: json(aiperfSummary(requests)),
});
const { mean_e2el_ms: mean, ...sglang } = vllmRun(REQUESTS);

describe.each(
  Object.entries({
    vLLM: { 'run.json': json(vllmRun(REQUESTS), null, 2) },
    SGLang: {
      'run.jsonl': jsonLines([{ ...sglang, mean_e2e_latency_ms: mean, num_prompts: undefined }]),
    },
    AIPerf: aiperfFiles(REQUESTS),
    GuideLLM: { 'benchmarks.json': json(guidellmReport(REQUESTS)) },
    LLMPerf: llmPerfFiles(REQUESTS),
  }),
)('%s', (tool, files) => {
  test('gives one run, with its requests in the one form', async () => {
    const table = await readFiles(files);
    expect(table).toMatchObject({ tool, rowCount: 1 });
    expect(table.requests).toEqual({ byRow: [KEPT] });
    expect(cellsOf(table, 'success_rate')).toEqual([0.75]);
    expect(table.files.fates.map(({ fate }) => fate)).not.toContain('left out');
  });

  test('keeps no prompt or reply, and its requests come back from the saved form', async () => {
    const table = await readFiles(files);
    expect(allThatIsIn(packTable(table))).not.toMatch(/PRIVATE|kept_requests/);
    for (const back of [
      unpackTable(packTable(table)),
      fromSaved(structuredClone(toSaved(table))),
    ]) {
      expect(back.requests).toEqual(table.requests);
      expect(tableHash(back)).toBe(tableHash(table));
    }
  });
});

describe('a file of requests', () => {
  test('is one run by itself too, less its warm-up', async () => {
    const records = [...aiperfRecords(replies(9000), 'warmup'), ...aiperfRecords(REQUESTS)];
    const table = await readText(jsonLines(records));
    expect(table).toMatchObject({ tool: 'AIPerf', rowCount: 1 });
    expect(cellsOf(table, 'time_to_first_token.p50')).toEqual([200]);
    expect(table.requests.byRow[0].duration).toBeCloseTo(2.3, 6);
    const [alone] = Object.values(llmPerfFiles(REQUESTS));
    expect(cellsOf(await readText(alone), 'results_ttft_s_quantiles_p50')).toEqual([0.2]);
  });

  test('goes to the summary of its own folder, or of its own name', async () => {
    const firstTtfts = ({ requests }) => requests.byRow.map(({ times }) => times.ttft[0]);
    const folders = await readFiles({
      ...aiperfFiles(replies(1, 3), 'c1'),
      ...aiperfFiles(replies(10, 30), 'c10'),
    });
    expect([cellsOf(folders, 'time_to_first_token.avg'), firstTtfts(folders)]).toEqual([
      [2, 20],
      [1, 10],
    ]);
    const names = await readFiles({
      ...llmPerfFiles(replies(1, 3), 'c1'),
      ...llmPerfFiles(replies(10, 30), 'c10'),
    });
    expect([cellsOf(names, 'results_ttft_s_mean'), firstTtfts(names)]).toEqual([
      [0.002, 0.02],
      [1, 10],
    ]);
  });

  test("finds an early AIPerf's summary, which has its metrics under records", async () => {
    const { time_to_first_token: ttft, ...others } = aiperfSummary(REQUESTS);
    const summary = json({ records: { ttft, ...others }, was_cancelled: false });
    const table = await readFiles({
      ...aiperfFiles(REQUESTS),
      'run/profile_export_aiperf.json': summary,
    });
    expect(table.requests.byRow).toEqual([KEPT]);
    expect(getColumn(table, 'time_to_first_token.avg').role).toBe('ttft');
  });

  test('that is cut short is only a sample of its run', async () => {
    const files = aiperfFiles(REQUESTS);
    const cut = files['run/profile_export.jsonl'].slice(0, -20);
    const table = await readFiles({ ...files, 'run/profile_export.jsonl': cut });
    expect(table.requests.byRow).toEqual([{ kind: 'sample' }]);
  });
});

test("a list that is shorter than its run's count is a sample, and unfinished requests were sent", async () => {
  const runOf = async (options) =>
    (await readText(json(guidellmReport(REQUESTS, options)))).requests.byRow[0];
  expect(await runOf({ listed: 2 })).toEqual({ kind: 'sample' });
  expect(await runOf({ incomplete: 3 })).toMatchObject({ sent: 7, replies: 3 });
});

test('requests stay with their run through a stack, a join and the key of a harness', async () => {
  const { ttfts: _, ...plain } = vllmRun(replies(5), { label: 'b' });
  const runs = [vllmRun(replies(1), { label: 'a' }), plain, vllmRun(replies(3), { label: 'c' })];
  const firstTtfts = ({ requests }) => requests.byRow.map((run) => run?.times.ttft[0]);
  const joined = await readFiles({
    ...Object.fromEntries(runs.map((run) => [`${run.label}.json`, json(run)])),
    'accuracy.csv': 'label,accuracy\nc,0.7\nb,0.8\na,0.9\n',
  });
  expect([cellsOf(joined, 'accuracy'), firstTtfts(joined)]).toEqual([
    [0.9, 0.8, 0.7],
    [1, undefined, 3],
  ]);
  const nested = await readText(jsonLines(runs.map((results, tp) => ({ tp, results }))));
  expect(firstTtfts(nested)).toEqual([1, undefined, 3]);
});

test("vLLM's own end times are used, with or without its other details", async () => {
  const { ttfts, itls, ...run } = { ...vllmRun(replies(100, 200)), latencies: [0.3, 0.5] };
  const timesIn = async (record) => (await readText(json(record))).requests?.byRow[0].times;
  expect((await timesIn({ ...run, ttfts, itls })).tpot).toEqual(Float64Array.of(20, 30));
  expect(await timesIn(run)).toEqual({ e2e: Float64Array.of(300, 500) });
  expect(await timesIn({ ...run, completed: 1, failed: 1 })).toBeUndefined();
});

test('empty replies are lost, and the figures that they distort are those of the real replies', async () => {
  const runs = [
    vllmRun([...replies(100, 300), EMPTY, EMPTY], { label: 'a' }),
    { ...vllmRun(replies(100, 300), { label: 'b' }), mean_ttft_ms: 201 },
  ];
  const table = await readText(jsonLines(runs));
  const names = ['success_rate', 'completed', 'request_throughput', 'mean_ttft_ms', 'mean_e2el_ms'];
  expect(names.map((name) => cellsOf(table, name))).toEqual([
    [0.5, 1],
    [2, 2],
    [0.2, 0.2],
    [200, 201],
    [300, 300],
  ]);
  expect(getColumn(table, 'mean_ttft_ms').origin).toBe('computed');
  expect(getColumn(table, 'mean_tpot_ms').origin).toBeUndefined();
  expect(table.warnings).toContainEqual(expect.stringContaining('counted 2 empty replies'));
});

test('a run of nothing but empty replies has failed', async () => {
  const runs = [vllmRun([EMPTY, EMPTY], { label: 'a' }), vllmRun(replies(1, 2), { label: 'b' })];
  expect([...(await readText(jsonLines(runs))).failures.keys()]).toEqual([0]);
});

test('tables with the same cells and other requests have other hashes', async () => {
  const run = vllmRun(replies(100, 300));
  const [one, other] = [
    await readText(json(run)),
    await readText(json({ ...run, ttfts: [0.2, 0.2] })),
  ];
  expect(tableHash(one)).not.toBe(tableHash(other));
  expect(() =>
    fromSaved({ ...toSaved(one), cells: toSaved(one).cells.with(-1, new Float64Array(1)) }),
  ).toThrow('its requests do not fit it');
});

test('requests past the limit are refused, with the file that passed it', () => {
  const store = new RequestStore();
  store.keep('a.json', { ...KEPT, sent: MOST_REQUESTS });
  expect(() => store.keep('b.json', KEPT)).toThrow(
    'With b.json, the files are over the limit of 20,000,000 requests',
  );
});

test('a long list reads the same whether or not JSON.parse can take it', () => {
  const scan = (text) =>
    [...new JsonScanner(`{"a": ${text}, "b": 1}`, 'run').records()][0].get('a');
  const numbers = Array.from({ length: 100 }, (_, at) => at / 7 - 1e-9);
  for (const list of [
    numbers,
    [numbers, [], numbers],
    [[numbers]],
    [numbers, 'text'],
    [1, [numbers, null]],
  ])
    expect(scan(json(list))).toEqual(list);
  expect(scan(`[${numbers.join()}, NaN]`)).toEqual([...numbers, NaN]);
  expect(scan(`[${numbers.join()},]`)).toEqual(numbers);
  const long = `${'x'.repeat(60)}"it's\\${'y'.repeat(60)}`;
  expect(scan(json([long]))).toEqual([long]);
  expect(() => scan(`${'['.repeat(500)}${']'.repeat(500)}`)).toThrow('nested deeper');
});

test.each([
  [
    'its keys in another order',
    (all) => jsonLines(all.map((each) => Object.fromEntries(Object.entries(each).reverse()))),
  ],
  ['its numbers in quotes', (all) => jsonLines(all).replace(/"value":([\d.]+)/g, '"value":"$1"')],
  ['its records in a list', (all) => JSON.stringify(all)],
  ['a comment above', (all) => `// exported\n${jsonLines(all)}`],
])('a file of requests reads the same with %s', async (_, written) => {
  const records = aiperfRecords(REQUESTS);
  const [plain, other] = await Promise.all(
    [jsonLines, written].map((write) => readText(write(records))),
  );
  expect(other.columns).toEqual(plain.columns);
});
