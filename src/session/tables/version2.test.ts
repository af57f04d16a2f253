import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { folderWith, paretoscope } from '../../../test/cli';
import { commandIn } from '../../../test/commands';
import { LINKS, revive, STORED, textOf } from '../../../test/fixtures/v2/version2';
import { answerTo, readLink } from '../../../test/views';
import { getColumn } from '../../engine/table';
import { pick, read } from '../../index';
import { L4_TABLE } from '../../io/builtin/l4';
import { unpackTable } from '../../io/saved/packTable';
import { OLD_TABLE_ID, PAGE_DATA_ID } from '../../io/saved/pageIds';
import { fromSaved } from '../../io/saved/savedTable';
import { shortHashOf, tableHash } from '../../io/saved/tableHash';
import { pickOutcome } from '../../query/results';
import { encodeLink } from '../../view/link/codec';
import { readDataRef } from '../../view/link/dataRef';
import { LinkReader } from '../../view/link/LinkReader';
import { migrateLink } from '../../view/link/migrate';
import { unpackLinkedTable } from '../../view/link/shareableLink';
import { SCENARIO_INPUTS, SLO_INPUTS } from '../../view/panels/inputs';
import { BLANK_VIEW, fieldsOf } from '../../view/view';

const [{ hash: HASH }, SAVED, LAST_VIEW] = Object.values(STORED);
const stored = () => fromSaved(revive(SAVED));

/**
 * At 128 tokens, three of fp8's four requests have a TTFT within 220 ms, in a run of a second. With
 * a fifth kept spare, 30 requests a second take ten such replicas, of two GPUs at $3 an hour.
 */
const PICK = {
  precision: 'fp8',
  runs: 2,
  p99_ttft_ms: 250,
  attainment: 0.75,
  goodput: 3,
  'score/baseline': 0.9875,
  replicas_needed: 10,
  usd_per_month: 43_800,
};

function expectWhole(table) {
  expect(shortHashOf(table)).toBe(HASH);
  expect(table).toMatchObject({ name: 'results', rowCount: 8, tool: 'vLLM', paths: ['results'] });
  // No field that was saved may be lost or changed.
  expect(table.columns).toMatchObject(SAVED.header.columns);
  expect(table).toMatchObject({ files: SAVED.header.files, decision: SAVED.header.decision });
  expect(getColumn(table, 'p99_ttft_ms')).toMatchObject({ role: 'ttft', statistic: 'p99' });
  expect(getColumn(table, 'questions')).toMatchObject({
    statistic: 'trials',
    statisticOf: 'score',
  });
  expect([...getColumn(table, 'output_throughput').values]).toEqual([
    22, 22, 11, 11, 44, 44, 22, 22,
  ]);
  expect(table.files.fates.map(({ fate }) => fate)).toEqual(['read', 'joined', 'left out']);
  expect([...table.requests.byRow[4].times.ttft]).toEqual([100, 110, 150, 250]);
}

function opened(link) {
  const data = readDataRef(new LinkReader(link));
  const table =
    data.from === 'link' ? unpackLinkedTable(data) : data.from === 'page' ? L4_TABLE : stored();
  return { data, table, link: migrateLink(link, table) };
}

const answerOf = ({ link, table }) => pickOutcome(answerTo(link, table)).json;

test.each(Object.keys(LINKS))('every key of the link "%s" is read, and applies', (name) => {
  const { data, table, link } = opened(LINKS[name]);
  const { asked, problems } = readLink(link, table);
  expect(problems).toEqual([]);
  const keysOf = (fragment) =>
    fragment
      .split('&')
      .filter((key) => !/^(v|packed)=/.test(key))
      .sort();
  expect(keysOf(encodeLink(asked, { source: table, data }))).toEqual(keysOf(LINKS[name]));
});

test('the links leave out no field of the view, and no input of a panel', () => {
  const views = Object.values(LINKS)
    .map(opened)
    .map(({ link, table }) => fieldsOf(readLink(link, table).asked));
  const unused = Object.entries(fieldsOf(BLANK_VIEW)).filter(([field, blank]) =>
    views.every((view) => isDeepStrictEqual(view[field], blank)),
  );
  // No link has these two, which only fitting sets.
  expect(unused.map(([field]) => field)).toEqual(['opensOn', 'ratioOf']);
  const panels = new URLSearchParams(LINKS.panels);
  const inputs = Object.values({ ...SCENARIO_INPUTS, ...SLO_INPUTS });
  expect(inputs.filter(({ key }) => !panels.has(key))).toEqual([]);
});

test('a link with everything holds the whole table, and gives its pick', () => {
  const everything = opened(LINKS.everything);
  expectWhole(everything.table);
  // It sizes by goodput: 30 ÷ (3 × 0.8), rounded up.
  const sized = { replicas_needed: 13, usd_per_month: 56_940, per_gpu: 1.5 };
  expect(answerOf(everything).pick).toMatchObject({ ...PICK, ...sized });
});

test('a link with only what was shown gives the same pick, without the requests', () => {
  const shared = opened(LINKS.shared);
  expect(shared.table.rowCount).toBe(4);
  expect(shared.table.requests.fixedLimits).toEqual({ ttft: 220, tpot: 20, e2e: 900 });
  expect(answerOf(shared)).toMatchObject({ rows: 2, feasible: 1, pick: PICK });
});

test("links set workloads side by side, and keep each one's speed target", () => {
  expect(answerOf(opened(LINKS.sideBySide))).toMatchObject({
    feasible: 1,
    pick: { precision: 'fp8', 'p99_ttft_ms@2048': 450, output_throughput: 22 },
  });
  const costs = answerOf(opened(LINKS.speeds)).workloads.map((each) => each.pick.slo_cost);
  // Speed and success are on target, and TPOT is a fifth of its own.
  const costAt = (ttft) => 0.5 + 0.2 * Math.exp(3 * (ttft / 300 - 1)) + 0.3 * Math.exp(3 * -0.8);
  expect(costs).toEqual([153.75, 278.75].map((ttft) => expect.closeTo(costAt(ttft), 9)));
});

test('a stored table opens whole, in its last view, and still asks its decision file', () => {
  expectWhole(stored());
  expect(answerOf({ link: migrateLink(LAST_VIEW), table: stored() }).pick).toMatchObject(PICK);
  expect(pick(stored()).budgets).toEqual({ score: { min: 0.7 } });
});

test('an exported page holds its table, its view and the old table', () => {
  const [own, old] = [PAGE_DATA_ID, OLD_TABLE_ID].map((id) => {
    const block = new RegExp(`id="${id}" data-hash="(.*?)"(?: data-link="(.*?)")?>(.*?)<`);
    const [, hash, link = '', packed] = block.exec(textOf('page.html'));
    const table = unpackTable(packed);
    expect(tableHash(table)).toBe(hash);
    return { table, link: migrateLink(link.replaceAll('&#38;', '&'), table) };
  });
  expectWhole(own.table);
  expect(answerOf(own).pick).toMatchObject(PICK);
  expect(new URLSearchParams(own.link).get('before')).toBe(shortHashOf(old.table));
  expect(getColumn(old.table, 'output_throughput').values[4]).toBe(88);
});

test("an exported decision file and a record's command give the same pick", async () => {
  const names = ['runs.jsonl', 'accuracy.csv', 'warmup.csv'];
  const folder = folderWith({
    ...Object.fromEntries(names.map((name) => [name, textOf(`results/${name}`)])),
    'paretoscope.yaml': textOf('paretoscope.yaml'),
  });
  expect((await paretoscope(['pick', folder, '--json'])).json.pick).toMatchObject(PICK);
  const command = commandIn(textOf('record.md')).with(1, folder);
  expect(await paretoscope([...command, '--json'])).toMatchObject({
    status: 0,
    json: { pick: PICK, required: { verdict: 'holds' } },
  });
});

test.each(['configs.csv', 'configs.json'])('the exported %s opens again', async (name) => {
  const table = await read({ name, bytes: new TextEncoder().encode(textOf(name)) });
  expect(pick(table, { maximize: 'goodput' })).toMatchObject({ rows: 2, pick: PICK });
});
