import { describe, expect, test } from 'vitest';
import { paretoscope } from '../../../test/cli';
import { readFixture, readText } from '../../../test/reading';
import { readLink, recordFor } from '../../../test/views';
import { front, pick } from '../../index';
import { encodeLink } from '../link/codec';

/** On 1k1k, a b200 takes 3.2 ms × √conc for a token, and a request is 1,000 tokens. */
const sweeps = await readFixture('sizing');
const PRICES = 'hw:h100=1.9,b200=5,mi300x=1.8';
const CHEAPEST = {
  scope: 'workload=1k1k',
  where: 'median_intvty>=50',
  minimize: 'usd_per_mtok',
  price: PRICES,
  demand: 100,
};
const RATES = `variant,request_rate,request_throughput,output_throughput,p99_ttft_ms
fp8,0.5,0.5,250,100
fp8,1,0.8,400,400
fp8,2,1,500,1600`;

describe('sizing', () => {
  test('gives replicas, GPUs and dollars from concurrency, latency and tensor parallelism', () => {
    const answer = pick(sweeps, CHEAPEST);
    expect(answer.pick).toMatchObject({
      hw: 'h100',
      conc: 16,
      replicas_needed: 100,
      gpus_needed: 200,
      usd_per_month: 277_400,
      usd_per_mtok: expect.closeTo(1.9 / ((500 * 3600) / 1e6), 9),
      tok_s_per_gpu: 500,
      tok_s_per_user: 62.5,
    });
    expect(answer.origins.gpus_needed).toBe('computed');
    expect(answer.warnings).toEqual([]);
    expect(answer).not.toHaveProperty('estimate');
    expect(pick(sweeps, { ...CHEAPEST, headroom: 20 }).pick.replicas_needed).toBe(125);
  });

  test('its columns are budgets, objectives and inputs of formulas', () => {
    const options = { ...CHEAPEST, calc: 'racks=ceil(gpus_needed / 72)' };
    const where = [CHEAPEST.where, 'gpus_needed<=100'];
    expect(pick(sweeps, { ...options, where }).pick).toMatchObject({ hw: 'b200', racks: 2 });
    const { front: rows } = front(sweeps, {
      ...options,
      minimize: ['gpus_needed', 'usd_per_month'],
    });
    expect(rows.map(({ hw }) => hw)).toEqual(['b200', 'h100']);
    expect(pick(sweeps, { maximize: 'tok_s_per_user' }).pick.tok_s_per_user).toBe(156.25);
    expect(pick(sweeps).pick).not.toHaveProperty('tok_s_per_user');
  });

  test('uses the achieved rate, refuses the offered one, and asks for the GPUs', async () => {
    const table = await readText(RATES);
    const options = { maximize: 'output_throughput', demand: 10 };
    const answer = pick(table, options);
    expect(answer.pick).toMatchObject({ request_rate: 2, replicas_needed: 10 });
    expect(answer.warnings).toEqual([
      expect.stringContaining('offered 2 req/s and served 1'),
      'gpus_needed needs the GPUs in one deployment. Give that with --gpus.',
    ]);
    expect(pick(table, { ...options, gpus: 4 }).pick).toMatchObject({
      gpus_needed: 40,
      tok_s_per_gpu: 125,
    });
    expect(() => pick(table, { ...options, rate: 'request_rate' })).toThrow(/was offered/);
  });

  test('counts the rate where only the requests and the time are given', async () => {
    const table = await readText('request_rate,completed,duration_s,mean_ttft_ms\n4,300,150,90');
    expect(pick(table, { demand: 9, minimize: 'replicas_needed' }).pick.replicas_needed).toBe(5);
  });

  test.each([
    ['num_gpus,tp', '8,2', 8],
    ['num_prefill_gpu,num_decode_gpu,prefill_tp', '4,8,2', 12],
    ['tensor_parallel_size,pp,data_parallel_size', '2,3,4', 24],
  ])('counts GPUs from %s', async (names, cells, gpus) => {
    const table = await readText(`name,${names},requests_per_s\na,${cells},5`);
    expect(pick(table, { demand: 5, minimize: 'gpus_needed' }).pick.gpus_needed).toBe(gpus);
  });

  test('comes after repeats are combined and before workloads stand side by side', async () => {
    const table = await readText('config,seed,requests_per_s\na,1,1\na,2,4\nb,1,1\nb,2,1');
    const fewest = { minimize: 'replicas_needed', demand: 6, combine: 'mean' };
    expect(pick(table, fewest).pick.replicas_needed).toBe(3);
    expect(pick(sweeps, { ...CHEAPEST, scope: [], across: 'workload' }).pick).toMatchObject({
      'gpus_needed@1k1k': 200,
      'gpus_needed@8k1k': 250,
      gpus_needed: 250,
    });
  });

  test("leaves a file's own column of the same name as it is", async () => {
    const table = await readText('name,requests_per_s,gpus_needed\na,2,7');
    const answer = pick(table, { minimize: 'gpus_needed', demand: 10, gpus: 2 });
    expect(answer.pick).toMatchObject({ replicas_needed: 5, gpus_needed: 7 });
    expect(answer.warnings).toEqual([expect.stringContaining("gpus_needed is the table's own")]);
  });

  test('names the rows without a price, and the prices without a row', () => {
    const answer = pick(sweeps, { ...CHEAPEST, price: 'hw: B200 = $5, h10=2' });
    expect(answer.pick.hw).toBe('b200');
    expect(answer.warnings).toEqual([
      expect.stringContaining('There is no price for hw h100, mi300x (7 rows)'),
      expect.stringContaining('names h10, which no row has as its hw'),
    ]);
    expect(pick(sweeps, { ...CHEAPEST, scope: ['workload=1k1k', 'hw=b200'] }).warnings).toEqual([]);
  });

  test.each([
    [{ demand: 0 }, '--demand 0: A demand is above 0'],
    [{ demand: -5 }, '--demand -5: A demand is above 0'],
    [{ demand: 'many' }, '--demand many: that is not a finite number'],
    [{ headroom: 100 }, '--headroom 100: Headroom is a per cent'],
    [{ gpus: 0 }, '--gpus 0: it must be above 0'],
    [{ gpus: 'tpp' }, 'Did you mean tp?'],
    [{ price: -1 }, '--price -1: it must be 0 or more'],
    [{ price: 'hx:b200=5' }, 'Did you mean hw?'],
    [{ price: 'b200=5' }, 'COLUMN:VALUE=PRICE'],
    [{ price: 'hw:h100=2,5,b200=5' }, 'with a point for decimals'],
    [{ price: 'hw:b200=cheap' }, '"cheap" is no price for b200'],
    [{ price: 'hw:b200=5,b200=4' }, 'b200 has two prices'],
    [{ price: undefined }, 'usd_per_mtok needs the dollars a GPU-hour. Give that with --price.'],
  ])('refuses %o', (change, message) => {
    expect(() => pick(sweeps, { ...CHEAPEST, ...change })).toThrow(message);
  });
});

describe('an estimate', () => {
  test('may lie on another curve, and derives its costs from what it interpolates', () => {
    const { pick: measured, estimate } = pick(sweeps, { ...CHEAPEST, estimate: true });
    expect(measured).toMatchObject({ hw: 'h100', conc: 16 });
    const tokens = Math.sqrt(39) / 0.0032;
    expect(estimate).toMatchObject({
      row: {
        hw: 'b200',
        conc: 39,
        output_tput_per_gpu: expect.closeTo(tokens, 3),
        usd_per_mtok: expect.closeTo(5e6 / 3600 / tokens, 6),
        gpus_needed: 52,
        usd_per_month: 52 * 5 * 730,
      },
      between: [16, 64],
      doubt: { usd_per_mtok: expect.closeTo(0, 6), median_intvty: expect.closeTo(0, 6) },
    });
  });

  test('keeps replicas whole in each workload that stands side by side', () => {
    const options = { ...CHEAPEST, scope: [], across: 'workload', where: 'median_intvty>=49' };
    expect(pick(sweeps, { ...options, estimate: true }).estimate.row).toMatchObject({
      hw: 'b200',
      conc: 26,
      'gpus_needed@1k1k': 63,
      gpus_needed: 79,
    });
  });

  test('gives the error of predicting a neighbour as its doubt, and none from two loads', async () => {
    const options = { maximize: 'output_throughput', where: 'p99_ttft_ms<=900', estimate: true };
    expect(pick(await readText(RATES), options).estimate).toMatchObject({
      row: { request_rate: expect.closeTo(1.5, 2) },
      doubt: { output_throughput: expect.closeTo(1 - Math.sqrt(250 * 500) / 400, 9) },
    });
    const short = await readText(RATES.replace(/\nfp8,1,.*/, ''));
    expect(pick(short, options).estimate.doubt).toEqual({
      output_throughput: null,
      p99_ttft_ms: null,
    });
  });

  test("passes the rate's doubt through sizing, where a slight shortfall adds a GPU", async () => {
    const rates = [
      [1, 1],
      [4, 3.6],
      [16, 9],
      [64, 12],
    ];
    const rows = rates.map(([load, rate]) => `${load},${rate},${10 * load}`).join('\n');
    const table = await readText(`concurrency,request_throughput,p99_ttft_ms\n${rows}`);
    const { row, doubt } = pick(table, {
      minimize: 'usd_per_month',
      where: ['p99_ttft_ms<=150', 'request_throughput>=0'],
      demand: 8,
      gpus: 1,
      price: 2,
      estimate: true,
    }).estimate;
    const short = row.request_throughput * (1 - doubt.request_throughput);
    expect([row.gpus_needed, Math.ceil(8 / short)]).toEqual([1, 2]);
    expect(doubt).toMatchObject({ usd_per_month: 1, gpus_needed: 1 });
  });

  test('says why there is none without a curve, and takes the mean of two runs at a load', async () => {
    const options = { maximize: 'score', where: 'latency_ms<=4', estimate: true };
    const table = await readText('batch,score,latency_ms\n1,1,1\n16,8,16\n16,24,16');
    expect(pick(table, options)).toMatchObject({
      estimate: null,
      warnings: expect.arrayContaining([expect.stringContaining('no load column varies')]),
    });
    expect(
      pick(table, {
        ...options,
        where: 'latency_ms<=4.5',
        link: '#kind.batch=load',
        combine: 'none',
      }),
    ).toMatchObject({
      estimate: { row: { batch: 4, score: expect.closeTo(4) } },
      warnings: expect.arrayContaining([expect.stringContaining('takes their mean')]),
    });
  });

  test('leaves the exit status to the measured rows, and names the run that confirms it', async () => {
    const budgets = ['--where', 'p99_ttft_ms<=900', '--where', 'output_throughput>=420'];
    const { status, stdout } = await paretoscope(
      ['pick', '-', '--maximize', 'output_throughput', ...budgets, '--estimate'],
      { input: RATES },
    );
    expect(status).toBe(1);
    expect(stdout).toMatch(/not measured\. To confirm it, run request rate 1\.(5|499)/);
    expect(stdout).toMatch(/request_throughput +≈ 0\.9/);
  });
});

test('a link keeps sizing and the estimate, and its record gives both with their command', () => {
  const link = `v=2&minimize=usd_per_mtok&min.median_intvty=50&scope.workload=1k1k&size.demand=100&size.price=${encodeURIComponent(PRICES)}&estimate=1`;
  const { view, problems } = readLink(link, sweeps);
  expect(problems).toEqual([]);
  expect(encodeLink(view)).toBe(link);
  const record = recordFor(link, sweeps);
  expect(record).toMatch(/The pick needs 100 replicas, 200 GPUs, \\?\$277,400 a month/);
  expect(record).toContain('### Estimate: b200 · TP 1 · concurrency 39');
  expect(record).toMatch(/--estimate \\\n {2}--demand 100 \\\n {2}--price '?hw:h100=1.9/);
});

test.each(['Request rate (req/s)', 'Offered load (req/s)', 'Target rate [QPS]'])(
  '%s is the offered rate: a load, and never what a replica serves',
  async (load) => {
    const table = await readText(`${load},Throughput (req/s),p99_ms\n1,1,10\n4,2,40\n`);
    const asked = { maximize: 'Throughput (req/s)', where: 'p99_ms<=20', estimate: true };
    expect(pick(table, asked).estimate).toMatchObject({
      load,
      between: [1, 4],
      row: { [load]: 2 },
    });
    expect(() => pick(table, { demand: 8, rate: load })).toThrow('the rate that was offered');
  },
);

test('beside a throughput, a bare qps does not size the fleet', async () => {
  const table = await readText('engine,qps,throughput (req/min),p99_ms\na,1,60,10\na,10,120,40\n');
  expect(pick(table, { demand: 10, minimize: 'replicas_needed' }).pick.replicas_needed).toBe(5);
});

test.each([
  ['request_rate,request_throughput', '10,5'],
  ['request_rate,requests_per_minute', '10,300'],
  ['Offered load (req/s),Throughput (req/s)', '10,5'],
])('under %s, a run that fell behind is marked', async (header, cells) => {
  const table = await readText(`${header},p99_ms\n${cells},40\n`);
  expect(table.caveats.get(0)).toEqual({
    kind: 'fellBehind',
    text: 'It did not keep up: it was offered 10 req/s and served 5.',
  });
});
