import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answerTo, readLink, resultOf } from '../../../test/views';
import { configName } from '../../engine/names';
import { getColumn } from '../../engine/table';
import { diff, pick } from '../../index';
import { L4_TABLE } from '../../io/builtin/l4';
import { readTable } from '../../io/read/readTable';
import { readTrace } from '../../io/trace/readTrace';
import { configOf } from '../../query/decision/configOf';
import { gateCommand } from '../../query/record/pickCommand';
import { comparePolicies, verdictOf } from '../../sim/comparison';
import { DEFAULT_SCENARIO } from '../../sim/scenario';
import { REFERENCE_SLO, sloCost } from '../../sim/sloCost';
import { runToEnd } from '../../sim/steps';
import { inputsOf } from '../../sim/tableInputs';
import { encodeLink, firstViewOf } from '../link/codec';
import { withFields } from '../view';
import { assumptionsInForce } from './assumptions';
import { costingAt, describeStanding, originOf } from './costing';

const file = (path) => ({ path: path.split('/')[1], bytes: readFileSync(`test/fixtures/${path}`) });
const fixture = (name) => readTable([file(`panels/${name}`)]);
const typed = (text) => readTable([{ path: 'runs.csv', bytes: Buffer.from(text) }]);

function answer(table, link) {
  const { view, problems } = readLink(link, table);
  expect(problems).toEqual([]);
  const result = resultOf(table, view);
  return {
    ...result,
    name: configName(result.table, result.pick),
    values: (name) => [...getColumn(result.table, name).values],
    assumptions: assumptionsInForce(result.table, view.shape.panels).join(' '),
  };
}

const ON_DEVICE = 'link=device&add=stall_share';

describe('a table of call times', () => {
  const link = `${ON_DEVICE}&robot.chunk=16&robot.horizon=8`;

  test('needs only a horizon, and stalls where a call takes over 8 ticks', async () => {
    const table = await fixture('call-times.md');
    expect(readLink(ON_DEVICE, table).problems).toEqual([
      expect.stringMatching(/needs the execution horizon. Give one/),
    ]);
    const { values, assumptions } = answer(table, link);
    expect(values('stall_share').map((share) => share > 0)).toEqual([
      false,
      false,
      true,
      false,
      true,
    ]);
    expect(assumptions).toMatch(/E2E is taken as the time of one call.* a horizon of 8/);
  });

  test.each([
    'fleet.slowdown=2',
    'fleet.robots=64&fleet.ranks=1',
    'fleet.batch.ms=900',
    'trace.ms=500',
  ])('on the device takes no notice of %s, which counts where GPUs are shared', async (keys) => {
    const table = await fixture('call-times.md');
    const stalls = (text) => answer(table, text).values('stall_share');
    const shared = `${link.replace('device', 'local')}&fleet.batch=4`;
    expect(stalls(`${link}&${keys}`)).toEqual(stalls(link));
    expect(stalls(`${shared}&${keys}`)).not.toEqual(stalls(shared));
  });

  test.each([
    ['role.Backbone=callTime', [0, 0, 0, 0, 0]],
    ['calc.twice=Backbone*2&unit.twice=ms&role.twice=callTime', [0, 0, 0, 0, 1]],
    ['role.Backbone=timePerAction', [1, 0, 1, 1, 1]],
  ])('takes another column by %s', async (keys, stalls) => {
    const { values } = answer(await fixture('call-times.md'), `${link}&${keys}`);
    expect(values('stall_share').map(Math.sign)).toEqual(stalls);
  });

  test.each([
    ['model,call_ms,rmse\na,9,1', 'call_ms'],
    ['model,action_ms,e2e_total_ms,e2e_compute_ms\na,1,9,5', 'e2e_compute_ms'],
    ['model,latency_ms,top1\na,9,80', undefined],
    ['policy,throughput,e2e_ms\na,9,80', undefined],
  ])('in %j is %s', async (text, name) => {
    expect(inputsOf(answer(await typed(text), '').table).columns.callTime?.name).toBe(name);
  });
});

describe("a table's own chunk", () => {
  test('counts for each row', async () => {
    const table = await fixture('own-chunk-column.csv');
    const { count, name, assumptions } = answer(table, `${ON_DEVICE}&max.stall_share=0`);
    expect([count, name]).toEqual([1, expect.stringMatching(/^pi0/)]);
    expect(assumptions).toMatch(/yields as many actions as its row's/);
  });

  test('tells apart rows that are otherwise alike', async () => {
    const { values } = answer(await fixture('action-horizon.csv'), ON_DEVICE);
    expect(values('stall_share').map(Math.round)).toEqual([0, 20, 0]);
  });

  test('gives way to one that the user states, with a warning', async () => {
    const { values, table } = answer(
      await fixture('action-horizon.csv'),
      `${ON_DEVICE}&robot.chunk=50`,
    );
    expect(values('stall_share')).toEqual([0, 0, 0]);
    expect(table.warnings).toContainEqual(
      expect.stringMatching(/50 actions, in place of the table's/),
    );
  });

  test('is not guessed for a row that lacks it, and cuts a longer horizon', async () => {
    const { values, table } = answer(
      await typed('policy,call_ms,exec_horizon,chunk_size\na,90,8,\nb,40,20,10'),
      ON_DEVICE,
    );
    expect(values('stall_share').map(Math.round)).toEqual([NaN, 17]);
    expect(table.warnings).toContainEqual(expect.stringMatching(/longer than its row's .* is cut/));
  });
});

describe('the speed target', () => {
  const RUNS =
    'config,output_throughput,mean_ttft_ms,status\nquick,100,100,ok\nbusy,200,480,ok\nbroken,900,1,failed';

  test("is the table's highest, so that another system's speed does not choose the pick", async () => {
    const table = await typed(RUNS.replace('200', '110'));
    const { name, values, assumptions } = answer(table, 'minimize=slo_cost');
    expect(name).toBe('quick');
    expect(values('slo_cost')[1]).toBeCloseTo(0.4 + 0.2 * Math.exp(-0.12) + 0.1);
    expect(assumptions).toContain("this table's highest, 110/s");
    expect(answer(table, 'minimize=slo_cost&slo.speed=5300').name).toBe('busy');
  });

  test('does not follow a budget', async () => {
    const table = await typed(RUNS);
    const costs = (keys) => answer(table, `add=slo_cost&${keys}`).values('slo_cost');
    expect(costs('max.output_throughput=100')).toEqual(costs(''));
  });

  test("stays the old table's in a comparison, so that a slowdown all over is seen", async () => {
    const [old, slower] = await Promise.all(
      [RUNS, RUNS.replace('k,100', 'k,50').replace('200', '100')].map(typed),
    );
    expect(diff(old, slower, { minimize: 'slo_cost' }).holds).toBe(false);
    expect(diff(old, old, { minimize: 'slo_cost' }).holds).toBe(true);
    expect(gateCommand(answerTo('minimize=slo_cost', old)).text).toContain('slo.speed.assumed=200');
  });

  describe('of several workloads', () => {
    // Against the short prompts' 1100, `busy` would win the long ones too.
    const csv = (slowdown = 1) =>
      'config,input_len,output_throughput,mean_ttft_ms\nquick,128,1000,100\nbusy,128,1100,480\nidle,128,10,90\n' +
      `quick,4096,${100 / slowdown},100\nbusy,4096,${110 / slowdown},480`;
    const options = { minimize: 'slo_cost' };
    const namesIn = (parts) => parts.map((part) => part.pick.config);

    test("is each one's own, in a group, a comparison and the decision file too", async () => {
      const table = await typed(csv());
      expect(namesIn(pick(table, options).workloads)).toEqual(['quick', 'quick']);
      expect(namesIn(pick(table, { ...options, group: 'input_len' }).groups)).toEqual([
        'quick',
        'quick',
      ]);
      const config = configOf(answerTo('minimize=slo_cost', table));
      expect(pick(table, config).workloads).toEqual(pick(table, options).workloads);
      const { workloads, assumptions } = diff(table, await typed(csv(2)), options);
      expect(assumptions.join()).toContain("each workload's highest");
      expect(workloads.map(({ verdict }) => verdict)).toEqual(['holds', 'broken']);
      expect(workloads[1].reason).toMatch(/^quick/);
    });

    test('is shared for the one that was shown, and names no other', async () => {
      const table = await typed(csv());
      const { link } = configOf(answerTo('minimize=slo_cost', table));
      expect(link).toContain('4096');
      const { text } = gateCommand(answerTo(`${link.slice(1)}&minimize=slo_cost`, table));
      expect(text).toContain('slo.speed.assumed=1100');
      expect(text).not.toContain('4096');
    });
  });
});

describe('a horizon longer than the chunk', () => {
  test('raises a chunk that was not stated', async () => {
    const { values, assumptions } = answer(await fixture('long-horizon.csv'), ON_DEVICE);
    expect(values('stall_share')[0]).toBeCloseTo((100 * 3) / 103, 0);
    expect(assumptions).toContain('50 actions, or its horizon if that is longer');
  });

  test('is cut to one that was, with a warning', async () => {
    const { table } = answer(await fixture('long-horizon.csv'), `${ON_DEVICE}&robot.chunk=50`);
    expect(table.warnings).toContain(
      'A call yields 50 actions, so horizons of up to 100 are cut to that.',
    );
  });
});

describe('the SLO cost', () => {
  test('of an infinite TTFT is infinite', async () => {
    const { name, values } = answer(await fixture('infinite-ttft.csv'), 'minimize=slo_cost');
    expect([name, values('slo_cost')[1]]).toEqual(['good', Infinity]);
  });

  test('is no measurement for a row that lacks a term, and a failed run meets nothing', async () => {
    const table = await fixture('missing-ttft.csv');
    const result = answer(table, 'minimize=slo_cost');
    expect([result.pick, result.values('slo_cost')[4]]).toEqual([1, NaN]);
    expect(costingAt(result.table, 4, {}).total).toBeNaN();
    expect(result.table.warnings).toContainEqual(expect.stringMatching(/no TTFT or TPOT for e\b/));
    expect(answer(table, 'minimize=slo_cost&slo.ttft.weight=0').pick).toBe(4);
    expect(answer(table, 'minimize=slo_cost&slo.ttft=0').pick).toBe(4);
    const { terms } = sloCost(inputsOf(result.table).serviceAt(3), REFERENCE_SLO);
    expect(terms.map(({ status }) => status)).not.toContain('met');
  });

  test('leaves out a time that no run of a workload measured, unless the old runs did', async () => {
    const csv = (tpot) =>
      'config,output_len,throughput (tok/s),mean_ttft_ms,mean_tpot_ms\n' +
      `a,1,10,100,\nb,1,9,200,\na,128,900,100,${tpot}\nb,128,800,200,${tpot}\na,512,950,100,9\nb,512,850,200,9`;
    const [old, now] = await Promise.all([csv(20), csv('')].map(typed));
    const options = { minimize: 'slo_cost' };
    expect(pick(old, options).workloads.map((each) => each.pick.config)).toEqual(['a', 'a', 'a']);
    expect(diff(old, old, options).workloads.map(({ holds }) => holds)).toEqual([true, true, true]);
    expect(() => diff(old, now, options)).toThrow(/new table has no mean_tpot_ms/);
  });

  test('cannot be compared once a term is gone', async () => {
    const old = await typed('config,throughput (tok/s),mean_ttft_ms\na,100,400\nb,90,450');
    const now = await typed('config,throughput (tok/s)\na,80\nb,70');
    expect(() => diff(old, now, { minimize: 'slo_cost' })).toThrow(/new table has no mean_ttft_ms/);
    expect(() => diff(now, old, { minimize: 'slo_cost' })).toThrow(/old table has no mean_ttft_ms/);
    expect(diff(old, now, { minimize: 'slo_cost', link: '#slo.ttft.weight=0' }).verdict).toBe(
      'broken',
    );
  });

  test('judges no success that the table did not measure, and says so', async () => {
    const { table } = answer(await fixture('no-success.csv'), '');
    const given = { speedTarget: 5000, ttftTarget: 0.5, tpotTarget: 0.05, successTarget: 0.99 };
    const [whole, lacking] = [0, 1].map((row) => costingAt(table, row, given));
    expect(whole.terms.map(({ verdict }) => verdict)).toEqual(['met', 'met', 'met', null]);
    expect(originOf(whole, table)).toBe('assumed');
    expect([whole, lacking].map(describeStanding)).toEqual([
      'It meets your speed, TTFT and TPOT targets. Not measured, so not judged: success.',
      'It meets your speed target. Not measured, so not judged: TTFT, TPOT and success.',
    ]);
  });

  test('asks for the units of bare times, and then uses them', async () => {
    const table = await fixture('plain-names.csv');
    expect(readLink('add=slo_cost', table).problems).toEqual([
      expect.stringContaining('it needs the unit of ttft and tpot. Give it under Columns.'),
    ]);
    const { values } = answer(table, 'add=slo_cost&unit.ttft=ms&unit.tpot=ms');
    const terms = [
      (0.4 * Math.max(...values('throughput'))) / 1500,
      0.2 * Math.exp(2.4),
      0.3 * Math.exp(-0.3),
      0.1,
    ];
    expect(values('slo_cost')[2]).toBeCloseTo(terms.reduce((sum, term) => sum + term));
  });

  test('waits for a formula that has a role', async () => {
    const table = await typed('name,throughput,queue_ms,prefill_ms\na,5300,200,300');
    const link = 'add=slo_cost&calc.first=queue_ms%2Bprefill_ms&unit.first=ms&role.first=ttft';
    expect(answer(table, link).values('slo_cost')[0]).toBeCloseTo(0.4 + 0.2 + 0.1);
  });
});

describe('a lossy trace', () => {
  async function scenarioOn4g() {
    const { trace, notes } = await readTrace(file('traces/ping-lossy.txt'));
    return { ...DEFAULT_SCENARIO, network: '4g', trace: { ...trace, notes } };
  }

  test('keeps its loss in the link, and with the answer', async () => {
    const view = firstViewOf(L4_TABLE);
    const panels = {
      ...view.shape.panels,
      scenario: await scenarioOn4g(),
      columns: ['stall_share'],
    };
    const { table } = answer(L4_TABLE, encodeLink(withFields(view, { panels })));
    expect(table.warnings).toEqual([expect.stringMatching(/^ping-lossy.txt: 15 probes got no/)]);
  });

  test('has a verdict that says how much less fixed int8 stalls', async () => {
    const scenario = await scenarioOn4g();
    const comparison = runToEnd(comparePolicies(inputsOf(L4_TABLE).configAt(14), scenario));
    expect(verdictOf(comparison, scenario)).toMatch(/; fixed int8 stalls a third as much/);
  });
});
